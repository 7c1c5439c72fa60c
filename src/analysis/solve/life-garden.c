/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-garden.h"

/* Known orphans are about a dozen cells wide, and each such square lies within one window. */
#define TILE_SIDE 14
#define WINDOW_RADIUS 7
#define WINDOW_CONFLICTS 20000

/* Two layers, with all the first free. The caller frees the cells. */
static LifePuzzle
make_last_step (const LifePuzzle *puzzle)
{
  const guint length = puzzle->board->length;
  LifePuzzle step = *puzzle;

  step.n_layers = 2;
  step.cells = g_malloc_n (length, 2);
  memset (step.cells, LIFE_CELL_FREE, length);
  memcpy (step.cells + length, puzzle->cells + life_puzzle_index (puzzle, puzzle->n_layers - 1, 0),
          length);
  return step;
}

/* Those of @sites that are given, lie within @distance, and have all their block on the board: a
 * proof must not take what is beyond for dead. */
static GArray *
list_given (const LifePuzzle *step, const GArray *sites, guint distance)
{
  GArray *given = life_sites_new ();

  for (guint i = 0; i < sites->len; i++)
    {
      const int number = life_sites_get (sites, i);
      const LifeSite *site = &step->board->sites[number];
      gboolean counts = site->distance <= distance && life_puzzle_is_tied (step, 1, number);

      for (int k = 0; k < 9; k++)
        counts = counts && site->around[k] != LIFE_SITE_BEYOND;
      if (counts)
        g_array_append_val (given, number);
    }
  return given;
}

/* NULL unless they are proved to have no parent. */
static GArray *
find_orphan (const LifePuzzle *step, const GArray *sites, guint distance, int conflicts,
             const LifeSatWatch *watch)
{
  g_autoptr (GArray) given = list_given (step, sites, distance);
  g_autoptr (LifeSat) sat = life_sat_new (step, step->cells, 0, watch);

  life_sat_tie (sat, given);
  return life_sat_solve (sat, conflicts) == LIFE_SAT_NO ? g_steal_pointer (&given) : NULL;
}

LifeFinding
life_lane_garden (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch)
{
  const LifePuzzle step = make_last_step (puzzle);
  g_autoptr (GArray) all = life_board_list_all (puzzle->board);
  g_autoptr (GPtrArray) tiles = life_board_list_tiles (puzzle->board, TILE_SIDE);
  GArray *core = NULL;

  for (guint i = 0; tiles->len > 9 && i < tiles->len && !core && watch->carry_on (watch->data); i++)
    {
      g_autoptr (GArray) window = life_board_grow (puzzle->board, tiles->pdata[i], WINDOW_RADIUS);

      core = find_orphan (&step, window, 0, WINDOW_CONFLICTS, watch);
    }
  if (!core)
    core = find_orphan (&step, all, 0, LIFE_SAT_NO_LIMIT, watch);
  /* Some need the dead cells around them. */
  if (!core)
    core = find_orphan (&step, all, G_MAXUINT, LIFE_SAT_NO_LIMIT, watch);
  g_free (step.cells);
  return core ? (LifeFinding){ LIFE_SOLVED_GARDEN_OF_EDEN, .core = core } : LIFE_FINDING_NONE;
}

void
life_garden_shrink (const LifePuzzle *puzzle, GArray *core, const LifeSatWatch *watch)
{
  const LifePuzzle step = make_last_step (puzzle);
  const guint8 *given = step.cells + puzzle->board->length;
  g_autofree guint8 *open = life_puzzle_dup_cells (&step);
  g_autoptr (LifeSat) sat = life_sat_new (&step, open, 0, watch);
  guint n_needed = 0;

  /* The cells are assumed, so that the solver can say which it used. */
  memset (open, LIFE_CELL_FREE, life_puzzle_count_cells (&step));
  life_sat_tie (sat, core);
  while (n_needed < core->len && watch->carry_on (watch->data))
    {
      guint n_kept = n_needed;

      for (guint i = 0; i < core->len; i++)
        if (i != n_needed)
          life_sat_assume (sat, 1, life_sites_get (core, i), given[life_sites_get (core, i)]);
      if (life_sat_solve (sat, LIFE_SAT_NO_LIMIT) != LIFE_SAT_NO)
        {
          n_needed++;
          continue;
        }
      for (guint i = n_needed + 1; i < core->len; i++)
        if (life_sat_is_to_blame (sat, 1, life_sites_get (core, i),
                                  given[life_sites_get (core, i)]))
          g_array_index (core, int, n_kept++) = life_sites_get (core, i);
      g_array_set_size (core, n_kept);
    }
  g_free (step.cells);
}
