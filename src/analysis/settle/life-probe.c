/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/settle/life-probe.h"

#include "analysis/shape/life-plain.h"
#include "core/life-error.h"

#include <glib/gi18n.h>

/* What a generation costs however few its cells, counted in cells. */
#define OVERHEAD 128
/* How much longer a tile takes under a table or a long range. */
#define SLOW_RULE_COST 8
#define NEAR ((gint64) 1 << 30)

gboolean
life_check_examinable (const LifePattern *pattern, guint64 max_cells, GError **error)
{
  LifeRect rect;

  if (life_rule_fills_space (pattern->rule)
      || life_rule_get_parities (pattern->rule) & LIFE_PARITY_CELL)
    {
      g_set_error_literal (
          error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
          life_rule_fills_space (pattern->rule)
              ? _ ("A pattern cannot be analysed under a rule in which empty space comes alive")
              : _ ("A pattern cannot be analysed under a rule for triangles"));
      return FALSE;
    }
  if (life_cells_count (pattern->cells) > max_cells)
    {
      g_autofree char *limit = life_number_format_int ((gint64) max_cells);

      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                   ngettext ("The pattern is too large to analyse: the limit is %s cell",
                             "The pattern is too large to analyse: the limit is %s cells",
                             max_cells),
                   limit);
      return FALSE;
    }
  if (!life_cells_get_rect (pattern->cells, &rect))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("The pattern is too wide to analyse: some cells lie more than 2^60 "
                              "from the origin"));
      return FALSE;
    }
  return TRUE;
}

static gboolean
count_down (const LifeNode *tile, gint64 x, gint64 y, gpointer left)
{
  return --*(gint64 *) left > 0;
}

gint64
life_count_tiles (const LifeCells *cells, gint64 enough)
{
  gint64 left = enough;

  life_cells_foreach_tile (cells, NULL, count_down, &left);
  return enough - left;
}

gint64
life_estimate_step_cost (const LifePattern *pattern)
{
  const gint64 range = life_rule_get_range (pattern->rule);
  const gint64 reached = 1 + 2 * range / LIFE_TILE_SIDE;
  const gint64 tiles = life_count_tiles (pattern->cells, LIFE_MAX_EXAMINED_CELLS);

  if (range > 1)
    return SLOW_RULE_COST * (tiles + reached * reached);
  return life_rule_get_tree (pattern->rule) ? SLOW_RULE_COST * tiles : tiles;
}

/* HashLife gains nothing on single steps, and is slow to show each of them. */
LifeEngine *
life_engine_new_for_single_steps (const LifePattern *pattern)
{
  const LifeRect near = { -NEAR, -NEAR, 2 * NEAR, 2 * NEAR };
  LifeRect rect;
  const gboolean is_near = life_grid_is_endless (&pattern->grid)
                           && life_cells_get_rect (pattern->cells, &rect)
                           && life_rect_contains (&near, rect.x, rect.y)
                           && life_rect_contains (&near, rect.x + rect.width, rect.y + rect.height);

  return life_engine_new (pattern, &(LifeEngineOptions){ is_near ? life_engine_find_steady (pattern)
                                                                 : LIFE_ENGINE_AUTO });
}

LifeProbe *
life_probe_new (const LifePattern *pattern)
{
  LifeProbe *self = g_new0 (LifeProbe, 1);
  const guint64 population = life_cells_count (pattern->cells);

  self->first = life_pattern_ref (pattern);
  self->last = life_pattern_ref (pattern);
  self->engine = life_engine_new_for_single_steps (pattern);
  self->populations = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_array_append_val (self->populations, population);
  return self;
}

void
life_probe_free (LifeProbe *self)
{
  g_array_unref (self->populations);
  life_pattern_unref (self->first);
  life_pattern_unref (self->last);
  life_engine_free (self->engine);
  g_free (self);
}

/* Whether the last generation is the first, moved along no finite side. */
static gboolean
has_returned (LifeProbe *self)
{
  const LifeGrid *grid = &self->first->grid;
  gint64 dx, dy;

  if (!life_pattern_find_shift (self->first, self->last, &dx, &dy) || (grid->width != 0 && dx != 0)
      || (grid->height != 0 && dy != 0))
    return FALSE;
  self->dx = dx;
  self->dy = dy;
  return TRUE;
}

gboolean
life_probe_run (LifeProbe *self, guint horizon, guint64 effort, const LifeJob *job, GError **error)
{

  for (guint time = self->populations->len;
       time <= horizon && self->spent <= effort && self->period == 0; time++)
    {
      LifePattern *next = life_plain_step (self->engine, 1, job, error);
      guint64 population;

      if (!next)
        return FALSE;
      life_pattern_unref (self->last);
      self->last = next;
      population = life_cells_count (next->cells);
      g_array_append_val (self->populations, population);
      self->spent += population + OVERHEAD;
      if (has_returned (self))
        self->period = time;
    }
  return TRUE;
}

gboolean
life_probe_has_rhythm (const LifeProbe *self)
{
  const guint64 *counts = &g_array_index (self->populations, guint64, 0);
  const guint length = self->populations->len;

  for (guint period = 1; 2 * period < length; period++)
    if (memcmp (counts, counts + period, (length - period) * sizeof *counts) == 0)
      return TRUE;
  return FALSE;
}
