/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-lanes.h"

#include "analysis/solve/life-thinning.h"

/* The effort that a guess gets before another is tried, in conflicts. */
#define CLOSE_CONFLICTS 20000
#define TILE_CONFLICTS 5000
#define STEP_CONFLICTS 8000
#define MAX_DOUBLINGS 12

#define TILE_SIDE 12
#define MAX_TILE_RADIUS 32
/* A parent that keeps this close to its child stays compact. */
#define STEP_RADIUS 2
#define STEP_THINNING_SIDE 4

/* The order of the variables steers the solver more than its own seed does. */
static void
shuffle (GArray *sites, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  for (int i = (int) sites->len - 1; i > 0; i--)
    {
      const int other = g_rand_int_range (random, 0, i + 1), site = life_sites_get (sites, i);

      g_array_index (sites, int, i) = life_sites_get (sites, other);
      g_array_index (sites, int, other) = site;
    }
}

/* On a yes, @cells becomes the answer. */
static LifeSatAnswer
solve_all (const LifePuzzle *puzzle, guint8 *cells, guint style, int conflicts,
           const LifeSatWatch *watch)
{
  g_autoptr (GArray) all = life_board_list_all (puzzle->board);
  g_autoptr (LifeSat) sat = life_sat_new (puzzle, cells, style, watch);
  LifeSatAnswer answer;

  if (style >= LIFE_STYLE_SEED)
    shuffle (all, style);
  life_sat_tie (sat, all);
  life_sat_demand_whole (sat);
  answer = life_sat_solve (sat, conflicts);
  if (answer == LIFE_SAT_YES)
    life_sat_read (sat, cells);
  return answer;
}

static LifeFinding
found (guint8 **cells)
{
  return (LifeFinding){ LIFE_SOLVED_FOUND, g_steal_pointer (cells) };
}

LifeFinding
life_lane_whole (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch)
{
  g_autofree guint8 *cells = life_puzzle_dup_cells (puzzle);
  const LifeSatAnswer answer = solve_all (puzzle, cells, variant, LIFE_SAT_NO_LIMIT, watch);

  if (answer == LIFE_SAT_YES)
    return found (&cells);
  return (LifeFinding){ answer == LIFE_SAT_NO ? LIFE_SOLVED_IMPOSSIBLE : LIFE_SOLVED_UNKNOWN };
}

LifeFinding
life_lane_close (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch)
{
  const guint given_layer = puzzle->kind == LIFE_PUZZLE_CYCLE ? 0 : puzzle->n_layers - 1;
  g_autoptr (GArray) given = life_puzzle_list_live (puzzle, puzzle->cells, given_layer);

  for (guint radius = MIN (puzzle->n_layers, 2);
       radius <= puzzle->margin && watch->carry_on (watch->data); radius++)
    {
      g_autoptr (GArray) close = life_board_grow (puzzle->board, given, radius);
      g_autofree guint8 *cells = life_puzzle_dup_cells (puzzle);

      for (gsize i = 0; i < life_puzzle_count_cells (puzzle); i++)
        if (cells[i] == LIFE_CELL_FREE)
          cells[i] = LIFE_CELL_DEAD;
      life_puzzle_copy_sites (puzzle, close, puzzle->cells, cells);
      if (solve_all (puzzle, cells, variant, CLOSE_CONFLICTS << MIN (radius, MAX_DOUBLINGS), watch)
          == LIFE_SAT_YES)
        return found (&cells);
    }
  return LIFE_FINDING_NONE;
}

typedef struct
{
  const LifePuzzle *puzzle;
  const LifeSatWatch *watch;
  guint style;
  guint8 *cells;   /* Decided in the block of each site that is done, and otherwise as given */
  guint8 *is_done; /* By site: it follows the rule */
} Sweep;

static gboolean
touches_done (const Sweep *self, int site)
{
  const int *around = self->puzzle->board->sites[site].around;

  for (int k = 0; k < 9; k++)
    if (around[k] >= 0 && self->is_done[around[k]])
      return TRUE;
  return FALSE;
}

/* Solves @window afresh. It reaches back, to mend what does not fit, and ahead of @tile, so that
 * what is kept can be carried on. */
static gboolean
sweep_tile (Sweep *self, const GArray *tile, const GArray *window, int conflicts)
{
  const LifePuzzle *puzzle = self->puzzle;
  g_autoptr (GArray) rim = life_board_grow (puzzle->board, window, 1);
  g_autoptr (GArray) tied = g_array_copy ((GArray *) window);
  g_autoptr (GArray) kept = life_sites_new ();
  g_autofree guint8 *trial = g_memdup2 (self->cells, life_puzzle_count_cells (puzzle));
  g_autoptr (LifeSat) sat = life_sat_new (puzzle, trial, self->style, self->watch);

  for (guint i = window->len; i < rim->len; i++)
    if (self->is_done[life_sites_get (rim, i)])
      g_array_append_vals (tied, &g_array_index (rim, int, i), 1);
  life_puzzle_copy_sites (puzzle, window, puzzle->cells, trial);
  life_sat_tie (sat, tied);
  life_sat_demand_whole (sat);
  if (life_sat_solve (sat, conflicts) != LIFE_SAT_YES)
    return FALSE;

  life_sat_read (sat, trial);
  for (guint i = 0; i < tile->len; i++)
    self->is_done[life_sites_get (tile, i)] = TRUE;
  for (guint i = 0; i < window->len; i++)
    if (touches_done (self, life_sites_get (window, i)))
      g_array_append_vals (kept, &g_array_index (window, int, i), 1);
  life_puzzle_copy_sites (puzzle, kept, trial, self->cells);
  return TRUE;
}

LifeFinding
life_lane_sweep (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch)
{
  g_autoptr (GPtrArray) tiles = life_board_list_tiles (puzzle->board, TILE_SIDE);
  g_autofree guint8 *cells = life_puzzle_dup_cells (puzzle);
  g_autofree guint8 *is_done = g_malloc0 (puzzle->board->length);
  Sweep sweep = { puzzle, watch, variant, cells, is_done };

  for (guint i = 0; i < tiles->len; i++)
    for (guint tries = 0;; tries++)
      {
        const guint radius = puzzle->n_layers + 1 + 2 * tries;
        g_autoptr (GArray) window = life_board_grow (puzzle->board, tiles->pdata[i], radius);

        if (sweep_tile (&sweep, tiles->pdata[i], window,
                        TILE_CONFLICTS << MIN (tries, MAX_DOUBLINGS)))
          break;
        if (radius > MAX_TILE_RADIUS || !watch->carry_on (watch->data))
          return LIFE_FINDING_NONE;
      }
  return found (&cells);
}

/* Finds @layer of @cells from the next. */
static gboolean
step_back (const LifePuzzle *puzzle, guint8 *cells, guint layer, guint style, int conflicts,
           const LifeSatWatch *watch)
{
  const guint length = puzzle->board->length;
  /* Some of the margin is left for the steps to come. */
  const guint margin = puzzle->margin - MIN (layer, puzzle->margin / 2);
  guint8 *parent = cells + life_puzzle_index (puzzle, layer, 0);
  g_autoptr (GArray) child = life_puzzle_list_live (puzzle, cells, layer + 1);
  g_autoptr (GArray) close = life_board_grow (puzzle->board, child, STEP_RADIUS);
  g_autofree guint8 *open = NULL;
  LifePuzzle step = *puzzle;

  memset (parent, LIFE_CELL_DEAD, length);
  for (guint i = 0; i < close->len; i++)
    if (puzzle->board->sites[life_sites_get (close, i)].distance <= margin)
      parent[life_sites_get (close, i)] = LIFE_CELL_FREE;
  step.n_layers = 2;
  open = g_memdup2 (parent, life_puzzle_count_cells (&step));
  step.cells = open;
  step.avoid = layer == 0 ? puzzle->avoid : NULL;
  if (solve_all (&step, parent, style, conflicts, watch) != LIFE_SAT_YES)
    return FALSE;
  if (layer > 0)
    life_thin (&step, parent, STEP_THINNING_SIDE, watch);
  return TRUE;
}

LifeFinding
life_lane_steps (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch)
{
  g_autofree guint8 *cells = life_puzzle_dup_cells (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (variant);
  guint style = variant;

  for (int conflicts = STEP_CONFLICTS; watch->carry_on (watch->data);
       conflicts = MIN (conflicts + STEP_CONFLICTS / 16, STEP_CONFLICTS << MAX_DOUBLINGS))
    {
      guint layer = puzzle->n_layers - 1;

      while (layer > 0 && step_back (puzzle, cells, layer - 1, style, conflicts, watch))
        layer--;
      if (layer == 0)
        return found (&cells);
      style = g_rand_int_range (random, 1, G_MAXUINT16) * LIFE_STYLE_SEED + LIFE_STYLE_STEADY;
    }
  return LIFE_FINDING_NONE;
}
