/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The range engine runs Larger than Life, on the endless plane, between walls and on a torus.
 *
 * Layout. Cells are bits, in plots that exist only where they are needed (life-range-plots.h). A
 * plot is several times wider and higher than the range, so that most of what a step reads is its
 * own.
 *
 * Sleep. A cell can change only if something within its range has just changed. Each plot notes the
 * box around its changes, and that box, grown by the range, wakes cells for the next step. Under a
 * rule whose odd and even steps differ, every cell that is not empty counts as a change.
 *
 * A step. The awake part of a plot and its surroundings are copied into a window, which is the only
 * place where edges matter. The kernel turns that into tables of running sums, and each count is a
 * few of those added up (life-range-plan.h). Results go to a second copy of the plot, so plots can
 * be stepped in any order, on any thread.
 *
 * Stopping. Nothing is committed until every awake plot has been stepped. A generation that is
 * interrupted thus leaves the last one whole, and is taken up again where it stopped. */

#include "config.h"

#include "core/life-error.h"
#include "engine/life-backend.h"
#include "engine/life-pages.h"
#include "engine/life-team.h"
#include "engine/range/life-range-plots.h"

#include <glib/gi18n.h>

#define LEAST_PLOT_WIDTH 256
#define MOST_PLOT_SIDE 1024
#define RANGES_PER_PLOT 8
/* Filling the tables and testing a count take as long as this many taps. */
#define STEP_TAPS 16
/* Bytes of taps in a generation, about 200 microseconds of them, from which threads pay. */
#define THREAD_WORK 30000000

typedef struct
{
  LifeBackend backend;
  const LifeRangeKernel *kernel;
  LifeRangePlan *plan;
  LifeRangePlots *plots;
  gsize budget;
  gboolean odd;

  GArray *changes;    /* LifeRect values that have yet to wake their surroundings */
  GPtrArray *awake;   /* Plots */
  GPtrArray *stepped; /* Those that were awake a generation ago, until they are tidied */

  /* Each worker has the plan's tables, and then a window. */
  LifeTeam *team;
  guint8 *spaces;
  gsize space_size, n_spaces;
} Range;

typedef struct
{
  Range *self;
  const LifeJob *job;
  gint64 deadline;
  gsize first; /* This plot is stepped however late it is, so that every call gets somewhere */
} Task;

static gboolean
range_supports (const LifePattern *pattern)
{
  LifeGrid grid = pattern->grid;

  return life_rule_is_range_rule (pattern->rule) && life_rule_fit_grid (pattern->rule, &grid, NULL);
}

static void
range_free (LifeBackend *backend)
{
  Range *self = (Range *) backend;

  g_clear_pointer (&self->team, life_team_free);
  life_pages_free (self->spaces, self->n_spaces * self->space_size);
  g_ptr_array_unref (self->stepped);
  g_ptr_array_unref (self->awake);
  g_array_unref (self->changes);
  life_range_plots_free (self->plots);
  life_range_plan_free (self->plan);
  g_free (self);
}

static gint64
choose_plot_side (gint64 wanted, gint64 grid_side)
{
  gint64 side = LIFE_TILE_SIDE;

  while (side < MIN (wanted, MOST_PLOT_SIDE) && (grid_side == 0 || side < grid_side))
    side *= 2;
  return side;
}

static gint64
round_up (gint64 value, gint64 unit)
{
  return (value + unit - 1) / unit * unit;
}

static LifeStrips
lay_out_window (const LifeRect *rect, guint64 *words)
{
  const gsize column_size = round_up (rect->height, LIFE_RANGE_ROWS);

  return (LifeStrips){ words, column_size, column_size * rect->width / 64 };
}

/* Helpers get at most half the budget. */
static gboolean
allocate (Range *self, const LifeRect *plot, guint threads)
{
  const LifeRangePlan *plan = self->plan;
  const LifeRect window = life_range_plan_get_window (plan, plot);

  self->space_size = plan->tables_size
                     + lay_out_window (&window, NULL).plane_size * sizeof (guint64)
                           * MAX (plan->planes, plan->layers);
  if (self->space_size > self->budget)
    return FALSE;
  self->n_spaces = CLAMP (self->budget / 2 / self->space_size, 1, threads);
  self->spaces = life_pages_new (self->n_spaces * self->space_size);
  self->team = life_team_new (self->n_spaces);
  life_range_plots_set_room (self->plots, self->budget - self->n_spaces * self->space_size);
  return self->spaces != NULL;
}

static gboolean
load_tile (const LifeNode *tile, gint64 x, gint64 y, gpointer data)
{
  const Task *task = data;
  LifeRect place;

  if (!life_job_check (task->job, NULL)
      || !life_range_plots_add_tile (task->self->plots, tile, x, y, &place))
    return FALSE;
  g_array_append_val (task->self->changes, place);
  return TRUE;
}

static LifeBackend *
range_load (const LifePattern *pattern, LifeIsa isa, const LifeJob *job, GError **error)
{
  const gint64 side = (gint64) life_rule_get_range (pattern->rule) * RANGES_PER_PLOT;
  const LifeRect plot = { 0, 0,
                          choose_plot_side (MAX (side, LEAST_PLOT_WIDTH), pattern->grid.width),
                          choose_plot_side (side, pattern->grid.height) };
  LifeRect bounds;
  Range *self;

  if (!life_cells_get_rect (pattern->cells, &bounds))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("A cell lies past the limit of 2^60 from the origin"));
      return NULL;
    }

  self = g_new0 (Range, 1);
  self->backend.class = &life_range_backend;
  self->kernel = LIFE_PICK_KERNEL (life_range_kernel, isa);
  self->plan = life_range_plan_new (pattern->rule, plot.width, plot.height);
  self->plots = life_range_plots_new (&pattern->grid, plot.width, plot.height, self->plan->planes,
                                      self->kernel);
  self->budget = life_job_get_memory (job);
  self->odd = life_pattern_is_odd (pattern);
  self->changes = g_array_new (FALSE, FALSE, sizeof (LifeRect));
  self->awake = g_ptr_array_new ();
  self->stepped = g_ptr_array_new ();

  if (allocate (self, &plot, life_job_get_threads (job))
      && life_cells_foreach_tile (pattern->cells, NULL, load_tile, &(Task){ self, job }))
    return &self->backend;

  if (life_job_check (job, error))
    life_set_memory_error (error, self->budget);
  range_free (&self->backend);
  return NULL;
}

static gboolean
wake (Range *self, GError **error)
{
  const gint64 reach = (gint64) self->plan->reach;

  for (guint i = 0; i < self->changes->len; i++)
    {
      const LifeRect around = life_rect_grow (&g_array_index (self->changes, LifeRect, i), reach);

      if (!life_range_plots_wake (self->plots, &around, self->awake))
        return life_set_memory_error (error, self->budget);
    }
  for (guint i = 0; i < self->stepped->len; i++)
    life_range_plots_tidy (self->plots, self->stepped->pdata[i]);
  g_array_set_size (self->changes, 0);
  g_ptr_array_set_size (self->stepped, 0);
  return TRUE;
}

/* The awake part of @plot, in whole words and whole groups of rows. */
static LifeRect
get_patch_rect (const LifePlot *plot)
{
  const LifeRect *awake = &plot->awake;
  const gint64 left = awake->x / 64 * 64, height = round_up (awake->height, LIFE_RANGE_ROWS);

  return (LifeRect){ left, MIN (awake->y, (gint64) plot->cells.column_size - height),
                     round_up (awake->x + awake->width, 64) - left, height };
}

static void
step_plot (gsize index, guint worker, gpointer data)
{
  const Task *task = data;
  const Range *self = task->self;
  const LifeRangePlan *plan = self->plan;
  LifePlot *plot = self->awake->pdata[index];

  if (plot->stepped || !life_job_check (task->job, NULL)
      || (index != task->first && task->deadline != G_MAXINT64
          && g_get_monotonic_time () > task->deadline))
    return;

  guint8 *space = self->spaces + worker * self->space_size;
  const LifeRect rect = get_patch_rect (plot);
  LifeRect window = life_range_plan_get_window (plan, &rect);
  const LifeRangePatch patch = {
    .rect = rect,
    .grid = life_range_plots_get_extent (self->plots, plot),
    .odd = self->odd,
    .cells = plot->cells,
    .next = plot->next,
    .window = lay_out_window (&window, (guint64 *) (space + plan->tables_size)),
    .tables = space,
  };

  /* The rest of the window's last word is never tapped. */
  window.width = rect.width + 2 * (rect.x - window.x);
  window.x += plot->x;
  window.y += plot->y;
  memset (patch.window.words, 0, patch.window.plane_size * plan->planes * sizeof (guint64));
  life_range_plots_read (self->plots, &window, &patch.window);
  plot->stepped = self->kernel->step (plan, &patch, &plot->changed, task->job);
}

/* The first awake plot from @index on that has not been stepped, or else their number. */
static gsize
find_unstepped (const Range *self, gsize index)
{
  while (index < self->awake->len && ((const LifePlot *) self->awake->pdata[index])->stepped)
    index++;
  return index;
}

/* FALSE if it was stopped. */
static gboolean
step_plots (Range *self, gint64 deadline, const LifeJob *job)
{
  const LifeRangePlan *plan = self->plan;
  Task task = { self, job, deadline, find_unstepped (self, 0) };
  double cells = 0;

  for (gsize i = task.first; i < self->awake->len; i++)
    {
      const LifeRect rect = get_patch_rect (self->awake->pdata[i]);

      cells += (double) (rect.width * rect.height);
    }

  if (cells * (double) (plan->lane_size * (plan->shapes[0].n_taps + STEP_TAPS)) >= THREAD_WORK)
    life_team_run (self->team, self->awake->len, step_plot, &task);
  else
    for (gsize i = task.first; i < self->awake->len; i++)
      step_plot (i, 0, &task);
  return find_unstepped (self, task.first) == self->awake->len;
}

static void
commit (Range *self)
{
  GPtrArray *spare = self->stepped;

  for (guint i = 0; i < self->awake->len; i++)
    {
      LifePlot *plot = self->awake->pdata[i];
      const LifeRect change = { plot->x + plot->changed.x, plot->y + plot->changed.y,
                                plot->changed.width, plot->changed.height };

      life_range_plots_commit (self->plots, plot);
      if (!life_rect_is_empty (&change))
        g_array_append_val (self->changes, change);
    }
  self->stepped = self->awake;
  self->awake = spare;
  self->odd = !self->odd;
}

static gboolean
range_advance (LifeBackend *backend, mpz_ptr remaining, gint64 deadline, const LifeJob *job,
               GError **error)
{
  Range *self = (Range *) backend;

  while (mpz_sgn (remaining) > 0)
    {
      if (!wake (self, error))
        return FALSE;
      if (self->awake->len == 0)
        {
          /* Nothing will ever change, so odd and even no longer matter. */
          mpz_set_ui (remaining, 0);
          break;
        }
      if (!step_plots (self, deadline, job))
        return life_job_check (job, error);
      commit (self);
      mpz_sub_ui (remaining, remaining, 1);
      if (deadline != G_MAXINT64 && g_get_monotonic_time () > deadline)
        break;
    }
  return TRUE;
}

static LifeCells *
range_get_cells (LifeBackend *backend, GError **error)
{
  Range *self = (Range *) backend;
  LifeCells *cells = life_range_plots_get_cells (self->plots);

  if (!cells)
    life_set_memory_error (error, self->budget);
  return cells;
}

const LifeBackendClass life_range_backend = {
  .supports = range_supports,
  .load = range_load,
  .advance = range_advance,
  .get_cells = range_get_cells,
  .free = range_free,
};
