/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-puzzle.h"

#include "analysis/shape/life-plain.h"
#include "core/life-edit.h"
#include "core/life-error.h"

#include <glib/gi18n.h>

/* A clause with its watches and its share of what is learnt, and the counters of a cell. */
#define BYTES_PER_CLAUSE 120
#define BYTES_PER_CELL 3000

/* What a question comes to, before any work is done for each cell. */
typedef struct
{
  LifeCells *live;    /* All of the pattern's */
  LifeCells *subject; /* Those that are selected */
  GArray *seeds;      /* Of LifeRect */
  guint margin, radius;
  gsize bytes;
  LifeClauses clauses;
} Plan;

static void
plan_clear (Plan *self)
{
  g_clear_pointer (&self->live, life_cells_unref);
  g_clear_pointer (&self->subject, life_cells_unref);
  g_clear_pointer (&self->seeds, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)

static double
measure_box (const LifeRect *box, guint radius, const LifeGrid *grid)
{
  const LifeRect whole = life_grid_get_rect (grid), grown = life_rect_grow (box, radius);

  return (double) MIN (grown.width, whole.width) * (double) MIN (grown.height, whole.height);
}

/* Makes each cell a seed, for objects that lie far apart. Returns a bound on the sites. */
static double
seed_cells (Plan *self, const LifeGrid *grid)
{
  g_autoptr (GArray) cells = life_cells_list (self->subject, NULL);
  LifeRect run = { 0 };
  double area = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      const LifeCell *cell = &g_array_index (cells, LifeCell, i);
      const LifeRect seed = { cell->x, cell->y, 1, 1 }, joined = life_rect_enclose (&run, &seed);

      /* The list goes tile by tile, so runs of it lie close together. */
      if (MAX (joined.width, joined.height) > 64)
        {
          area += measure_box (&run, self->radius, grid);
          run = seed;
        }
      else
        run = joined;
      g_array_append_val (self->seeds, seed);
    }
  return area + measure_box (&run, self->radius, grid);
}

static gboolean
check_question (const LifePattern *pattern, const LifeSolveOptions *options, GError **error)
{
  if (!life_rule_is_simple (life_rule_without_history (pattern->rule)))
    return life_fail (error, LIFE_ERROR_UNSUPPORTED,
                      _ ("This search needs a rule with two states, a range of 1 and no B0"));
  if (options->generations < 1 || options->generations > LIFE_MAX_SOLVE_GENERATIONS)
    return life_fail (error, LIFE_ERROR_LIMIT, _ ("A search spans from 1 to %d generations"),
                      LIFE_MAX_SOLVE_GENERATIONS);
  if (options->margin < LIFE_DEFAULT_MARGIN || options->margin > LIFE_MAX_SOLVE_MARGIN)
    return life_fail (error, LIFE_ERROR_LIMIT, _ ("The margin must be from 0 to %d cells"),
                      LIFE_MAX_SOLVE_MARGIN);
  return TRUE;
}

static gboolean
refuse_size (GError **error)
{
  return life_fail (error, LIFE_ERROR_LIMIT,
                    _ ("This is too large to search: try fewer cells, fewer generations or a "
                       "smaller margin"));
}

static gboolean
plan_init (Plan *self, LifePuzzleKind kind, const LifePattern *pattern,
           const LifeSolveOptions *options, const LifeJob *job, GError **error)
{
  const guint depth = options->generations;
  const LifeRect whole = life_grid_get_rect (&pattern->grid), reach = LIFE_RECT_REACH;
  LifeRect box = options->region ? life_rect_intersect (options->region, &whole) : whole, grown;
  g_autoptr (LifePattern) plain = NULL;
  double area;

  if (!check_question (pattern, options, error))
    return FALSE;
  plain = life_plain_pattern (pattern);
  if (life_plain_has_walls (plain))
    return life_fail (error, LIFE_ERROR_UNSUPPORTED, _ ("This search cannot work around walls"));
  self->live = life_cells_ref (plain->cells);
  self->subject = life_solve_options_select (options, self->live);
  if (kind == LIFE_PUZZLE_CYCLE && life_cells_is_empty (self->subject))
    return life_refuse (error, _ ("There are no live cells to stabilise"));
  if (life_cells_count (self->subject) > LIFE_MAX_SOLVE_CELLS)
    return refuse_size (error);
  if (kind != LIFE_PUZZLE_CONE && !life_cells_get_rect (self->subject, &box))
    return life_refuse_reach (error);
  if (kind == LIFE_PUZZLE_CONE && life_rect_is_empty (&box))
    return life_refuse (error, _ ("The selection is outside the grid"));
  /* An empty grid has a past too. */
  if (life_rect_is_empty (&box))
    box = (LifeRect){ 0, 0, 1, 1 };

  self->margin = options->margin;
  if (options->margin == LIFE_DEFAULT_MARGIN)
    self->margin = kind == LIFE_PUZZLE_CYCLE ? 4 : MIN (depth + 3, LIFE_MAX_SOLVE_MARGIN);
  if (kind == LIFE_PUZZLE_CYCLE)
    self->radius = self->margin + 1;
  else
    self->radius = depth + (kind == LIFE_PUZZLE_PAST ? self->margin : 0);

  self->seeds = g_array_new (FALSE, FALSE, sizeof (LifeRect));
  area = measure_box (&box, self->radius, &pattern->grid);
  if (area * depth > LIFE_MAX_SOLVE_CELLS && kind != LIFE_PUZZLE_CONE)
    area = seed_cells (self, &pattern->grid);
  else
    g_array_append_val (self->seeds, box);
  if (area * depth > LIFE_MAX_SOLVE_CELLS)
    return refuse_size (error);
  grown = life_rect_grow (&box, self->radius + 1);
  if (!life_rect_covers (&reach, &grown))
    return life_refuse_reach (error);

  life_clauses_init (&self->clauses, plain->rule);
  self->bytes = (gsize) area * depth * (BYTES_PER_CELL + self->clauses.length * BYTES_PER_CLAUSE);
  /* A search for a past has a second solver, one generation deep, for a Garden of Eden. */
  if (self->bytes + (kind == LIFE_PUZZLE_CYCLE ? 0 : self->bytes / depth)
      > life_job_get_memory (job))
    return life_set_memory_error (error, life_job_get_memory (job));
  return TRUE;
}

gboolean
life_puzzle_check (LifePuzzleKind kind, const LifePattern *pattern, const LifeSolveOptions *options,
                   const LifeJob *job, GError **error)
{
  g_auto (Plan) plan = { 0 };

  return plan_init (&plan, kind, pattern, options, job, error);
}

static void
fill_past (LifePuzzle *self, int number, const Plan *plan)
{
  const LifeSite *site = &self->board->sites[number];
  const guint last = self->n_layers - 1;
  const gboolean is_live = life_cells_get (plan->live, site->x, site->y) != 0;

  for (guint layer = 0; layer < last; layer++)
    if (site->distance <= self->margin + layer || (self->kind == LIFE_PUZZLE_CONE && layer > 0))
      self->cells[life_puzzle_index (self, layer, number)] = LIFE_CELL_FREE;
  if (is_live && site->distance == 0)
    self->cells[life_puzzle_index (self, last, number)] = LIFE_CELL_LIVE;
  /* A cell that is not selected stays. */
  if (is_live && life_cells_get (plan->subject, site->x, site->y) == 0)
    self->cells[life_puzzle_index (self, 0, number)] = LIFE_CELL_LIVE;
}

static gboolean
is_near (const LifeCells *cells, const LifeSite *site, const LifeGrid *grid)
{
  for (int i = 0; i < 81 && !life_cells_is_empty (cells); i++)
    {
      /* In two steps, as an edge can only be crossed by one cell at a time. */
      gint64 x = site->x + i % 3 - 1, y = site->y + i / 3 % 3 - 1;

      if (!life_grid_wrap (grid, &x, &y))
        continue;
      x += i / 9 % 3 - 1;
      y += i / 27 - 1;
      if (life_grid_wrap (grid, &x, &y) && life_cells_get (cells, x, y) != 0)
        return TRUE;
    }
  return FALSE;
}

static void
fill_cycle (LifePuzzle *self, int number, const Plan *plan, const LifePattern *pattern,
            const LifeCells *others)
{
  const LifeSite *site = &self->board->sites[number];
  const guint8 state = life_cells_get (pattern->cells, site->x, site->y);
  const gboolean is_kept = life_cells_get (plan->subject, site->x, site->y) != 0;

  if (!is_kept
      && (site->distance > self->margin
          || life_rule_get_state_role (pattern->rule, state) == LIFE_ROLE_MARKED_EMPTY
          || is_near (others, site, &pattern->grid)))
    return;
  for (guint layer = 0; layer < self->n_layers; layer++)
    self->cells[life_puzzle_index (self, layer, number)] =
        is_kept && layer == 0 ? LIFE_CELL_LIVE : LIFE_CELL_FREE;
}

/* Only its live cells count, or the next answer would be this one with a stray cell beside it. */
static void
avoid (LifePuzzle *self, const LifePattern *earlier)
{
  GArray *sites = life_sites_new ();

  for (int i = 0; i < (int) self->board->length; i++)
    if (life_rule_state_is_live (
            earlier->rule,
            life_cells_get (earlier->cells, self->board->sites[i].x, self->board->sites[i].y))
        && self->cells[i] == LIFE_CELL_FREE)
      g_array_append_val (sites, i);
  g_ptr_array_add (self->avoid, sites);
}

LifePuzzle *
life_puzzle_new (LifePuzzleKind kind, const LifePattern *pattern, const LifeSolveOptions *options,
                 const LifeJob *job, GError **error)
{
  g_auto (Plan) plan = { 0 };
  g_autoptr (LifePuzzle) self = NULL;
  g_autoptr (LifeCells) others = NULL;
  LifeBoard *board;

  if (!plan_init (&plan, kind, pattern, options, job, error)
      || !(board = life_board_new (&pattern->grid, plan.seeds, plan.radius, job, error)))
    return NULL;
  self = g_atomic_rc_box_new (LifePuzzle);
  *self = (LifePuzzle){
    .kind = kind,
    .board = board,
    .clauses = g_memdup2 (&plan.clauses, sizeof plan.clauses),
    .margin = plan.margin,
    .n_layers = options->generations + (kind != LIFE_PUZZLE_CYCLE),
    .avoid = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .bytes = plan.bytes,
  };
  self->cells = g_malloc0 (life_puzzle_count_cells (self));

  others = life_cells_subtract (plan.live, plan.subject);
  for (int site = 0; site < (int) board->length && life_job_check (job, NULL); site++)
    if (kind == LIFE_PUZZLE_CYCLE)
      fill_cycle (self, site, &plan, pattern, others);
    else
      fill_past (self, site, &plan);
  for (guint i = 0; options->avoid && i < options->avoid->len && life_job_check (job, NULL); i++)
    avoid (self, options->avoid->pdata[i]);
  return life_job_check (job, error) ? g_steal_pointer (&self) : NULL;
}

LifePuzzle *
life_puzzle_ref (const LifePuzzle *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear (gpointer data)
{
  LifePuzzle *self = data;

  life_board_free (self->board);
  g_free (self->clauses);
  g_free (self->cells);
  g_ptr_array_unref (self->avoid);
}

void
life_puzzle_unref (LifePuzzle *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
life_puzzle_is_tied (const LifePuzzle *self, guint layer, int site)
{
  if (self->kind == LIFE_PUZZLE_CYCLE)
    return TRUE;
  return layer > 0
         && (self->kind == LIFE_PUZZLE_PAST
             || self->board->sites[site].distance + layer < self->n_layers);
}

void
life_puzzle_copy_sites (const LifePuzzle *self, const GArray *sites, const guint8 *from, guint8 *to)
{
  for (guint layer = 0; layer < self->n_layers; layer++)
    for (guint i = 0; i < sites->len; i++)
      {
        const gsize index = life_puzzle_index (self, layer, life_sites_get (sites, i));

        to[index] = from[index];
      }
}

GArray *
life_puzzle_list_live (const LifePuzzle *self, const guint8 *cells, guint layer)
{
  GArray *live = life_sites_new ();

  for (int site = 0; site < (int) self->board->length; site++)
    if (cells[life_puzzle_index (self, layer, site)] == LIFE_CELL_LIVE)
      g_array_append_val (live, site);
  return live;
}

LifeCells *
life_puzzle_place (const LifePuzzle *self, const GArray *sites)
{
  g_autofree LifeCell *list = g_new (LifeCell, sites->len);

  for (guint i = 0; i < sites->len; i++)
    {
      const LifeSite *site = &self->board->sites[life_sites_get (sites, i)];

      list[i] = (LifeCell){ site->x, site->y, 1 };
    }
  return life_cells_new_from_list (list, sites->len);
}
