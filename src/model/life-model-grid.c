/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes to what the cells live on and by: size, edges, rule and notes; and whole new patterns. */

#include "config.h"

#include "model/life-model-private.h"

#include "core/life-edit.h"
#include "engine/life-engine.h"

#include <glib/gi18n.h>

/* Microseconds that a run waits after cells were cut off, in case the grid grows again. */
#define RESIZE_HOLD 1500000
/* How far a picked pattern is run to see whether it repeats. */
#define MAX_PICK_PERIOD 2000
#define MAX_PICK_TIME 300000

LifeEdges
life_grid_get_edges (const LifeGrid *grid)
{
  if (life_grid_is_endless (grid))
    return LIFE_EDGES_ENDLESS;
  if (!life_grid_is_finite (grid) || grid->shift_x || grid->shift_y)
    return LIFE_EDGES_OTHER;
  if (grid->topology == LIFE_TOPOLOGY_TORUS)
    return LIFE_EDGES_WRAP;
  return grid->topology == LIFE_TOPOLOGY_PLANE ? LIFE_EDGES_WALLS : LIFE_EDGES_OTHER;
}

static LifeGrid
make_grid (int width, int height, LifeEdges edges)
{
  if (edges == LIFE_EDGES_ENDLESS)
    return LIFE_GRID_ENDLESS;
  return (LifeGrid){ edges == LIFE_EDGES_WALLS ? LIFE_TOPOLOGY_PLANE : LIFE_TOPOLOGY_TORUS, width,
                     height };
}

LifePattern *
life_blank_pattern_new (int width, int height, LifeEdges edges)
{
  const LifeGrid grid = make_grid (width, height, edges);

  return life_pattern_new (NULL, NULL, &grid);
}

/* Centres the cells along each side of their grid that is endless. */
static LifePattern *
centre (const LifePattern *pattern)
{
  g_autoptr (LifeCells) cells = NULL;
  LifeRect rect;

  if (life_grid_is_finite (&pattern->grid) || !life_cells_get_rect (pattern->cells, &rect))
    return life_pattern_ref (pattern);
  cells =
      life_cells_translate (pattern->cells, pattern->grid.width ? 0 : -(rect.x + rect.width / 2),
                            pattern->grid.height ? 0 : -(rect.y + rect.height / 2));
  return life_pattern_with_cells (pattern, cells);
}

static LifePattern *
move_to_grid (const LifePattern *pattern, const LifeGrid *grid)
{
  g_autoptr (LifePattern) centred = NULL;

  if (life_grid_is_endless (grid) || life_grid_equal (grid, &pattern->grid))
    return life_pattern_with_grid (pattern, grid);
  centred = centre (pattern);
  return life_pattern_with_grid (centred, grid);
}

char *
life_describe_cut (const LifeCells *whole, const LifeCells *cut)
{
  g_autofree char *number = NULL;
  LIFE_NUMBER (lost);
  LIFE_NUMBER (left);

  life_cells_get_population (whole, lost);
  life_cells_get_population (cut, left);
  mpz_sub (lost, lost, left);
  if (mpz_sgn (lost) == 0)
    return NULL;
  number = life_number_format_short (lost);
  return g_strdup_printf (
      ngettext ("%s cell was cut off", "%s cells were cut off", life_number_to_plural (lost)),
      number);
}

static void
change_grid (LifeModel *self, const LifeGrid *grid)
{
  g_autoptr (LifePattern) resized = NULL;
  g_autofree char *cut = NULL;

  if (life_grid_equal (grid, &self->state.pattern->grid))
    return;
  if (self->gesture != LIFE_GESTURE_RESIZE)
    {
      g_clear_pointer (&self->uncut, life_pattern_unref);
      self->uncut = life_pattern_ref (self->state.pattern);
    }

  resized = move_to_grid (self->uncut, grid);
  cut = life_describe_cut (self->uncut->cells, resized->cells);
  self->pace.held_until = cut ? g_get_monotonic_time () + RESIZE_HOLD : 0;
  life_model_apply (self, resized, &(LifeEdit){ .gesture = LIFE_GESTURE_RESIZE, .cut_off = cut });
}

void
life_model_resize (LifeModel *self, int width, int height)
{
  const LifeGrid *present = &self->state.pattern->grid;
  LifeGrid grid = { life_grid_is_endless (present) ? LIFE_TOPOLOGY_TORUS : present->topology,
                    MAX (width, 1), MAX (height, 1) };

  if (grid.width == present->width && grid.height == present->height)
    return;
  if (grid.topology == LIFE_TOPOLOGY_SPHERE)
    grid.width = grid.height = grid.width != present->width ? grid.width : grid.height;
  /* A shift stays for as long as the side that it slides along. */
  if (grid.width == present->width)
    grid.shift_x = present->shift_x;
  if (grid.height == present->height)
    grid.shift_y = present->shift_y;
  change_grid (self, &grid);
}

void
life_model_set_edges (LifeModel *self, LifeEdges edges)
{
  const LifeGrid grid = make_grid (self->width, self->height, edges);

  if (edges != LIFE_EDGES_OTHER)
    change_grid (self, &grid);
}

LifeEdges
life_model_get_edges (LifeModel *self)
{
  return self->edges;
}

void
life_model_set_rule (LifeModel *self, const LifeRule *rule, const LifeGrid *grid)
{
  const LifePattern *present = self->state.pattern;
  g_autoptr (LifePattern) resized = move_to_grid (present, grid ? grid : &present->grid);
  g_autoptr (LifePattern) pattern = NULL;
  g_autofree char *cut = NULL;

  if (life_rule_equal (rule, present->rule) && life_grid_equal (&resized->grid, &present->grid))
    return;
  cut = life_describe_cut (present->cells, resized->cells);
  pattern = life_pattern_with_rule (resized, rule);
  life_model_apply (self, pattern, &(LifeEdit){ .cut_off = cut });
}

void
life_model_set_notes (LifeModel *self, const char *name, const char *author, const char *comments)
{
  const LifePattern *present = self->state.pattern;
  g_autoptr (LifePattern) pattern = life_pattern_with_notes (present, name, author, comments);

  if (!life_pattern_notes_equal (pattern, present))
    life_model_apply (self, pattern, &(LifeEdit){ .kind = LIFE_EDIT_NOTES });
}

void
life_model_load (LifeModel *self, const LifePattern *pattern)
{
  life_model_halt (self);
  life_model_apply (self, pattern, &(LifeEdit){ .kind = LIFE_EDIT_LOAD });
}

/* Whether cells within @rect are safe from the edges, wherever on a torus they may be. */
static gboolean
has_room (const LifeRect *rect, const LifeGrid *grid)
{
  const LifeRect whole = life_grid_get_rect (grid);
  const gint64 margin = grid->topology == LIFE_TOPOLOGY_PLANE ? 0 : 1;
  const LifeRect inner = { whole.x + margin, whole.y + margin, whole.width - 2 * margin,
                           whole.height - 2 * margin };

  if (life_grid_get_edges (grid) == LIFE_EDGES_WRAP)
    return rect->width <= inner.width && rect->height <= inner.height;
  return life_rect_contains (&inner, rect->x, rect->y)
         && life_rect_contains (&inner, rect->x + rect->width - 1, rect->y + rect->height - 1);
}

/* Runs @pattern on the plane until it repeats, and checks that every phase has room on @grid. */
static gboolean
behaves_on (const LifePattern *pattern, const LifeGrid *grid, const LifeJob *job)
{
  const gint64 deadline = g_get_monotonic_time () + MAX_PICK_TIME;
  const LifeRect whole = life_grid_get_rect (grid);
  g_autoptr (LifeEngine) engine = life_engine_new (pattern, NULL);
  LIFE_NUMBER (one);
  LifeRect start;

  if (!life_cells_get_rect (pattern->cells, &start) || !has_room (&start, grid)
      || !life_rect_contains (&whole, start.x, start.y))
    return FALSE;

  mpz_set_ui (one, 1);
  for (int period = 1; period <= MAX_PICK_PERIOD; period++)
    {
      g_autoptr (LifePattern) phase = NULL;
      g_autoptr (LifeCells) moved = NULL;
      LifeRect rect;

      if (life_engine_advance (engine, one, job, NULL))
        phase = life_engine_get_pattern (engine, job, NULL);
      if (!phase || !life_cells_get_rect (phase->cells, &rect) || !has_room (&rect, grid))
        return FALSE;
      /* Every short period is found, however busy the machine. */
      if (period > MAX_PICK_PERIOD / 10 && g_get_monotonic_time () > deadline)
        return FALSE;
      if (life_cells_count (phase->cells) != life_cells_count (pattern->cells)
          || (life_rule_alternates (pattern->rule) && period % 2))
        continue;

      moved = life_cells_translate (pattern->cells, rect.x - start.x, rect.y - start.y);
      if (life_cells_equal (moved, phase->cells))
        return (rect.x == start.x && rect.y == start.y)
               || life_grid_get_edges (grid) == LIFE_EDGES_WRAP;
    }
  return FALSE;
}

static LifePattern *
fit_pick (const LifePattern *present, gconstpointer data, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) picked = centre (data);

  if (life_grid_is_endless (&picked->grid) && life_grid_is_finite (&present->grid)
      && behaves_on (picked, &present->grid, job))
    return life_pattern_with_grid (picked, &present->grid);
  return g_steal_pointer (&picked);
}

void
life_model_pick (LifeModel *self, const LifePattern *pattern)
{
  life_model_halt (self);
  life_model_edit (self, &(LifeEdit){ .kind = LIFE_EDIT_PICK }, TRUE, fit_pick,
                   life_pattern_ref (pattern), (GDestroyNotify) life_pattern_unref);
}
