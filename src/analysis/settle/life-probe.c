/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/settle/life-probe.h"

#include "analysis/shape/life-plain.h"
#include "core/life-edit.h"
#include "core/life-error.h"

#include <glib/gi18n.h>
#include <math.h>

/* What a generation costs however few its cells, counted in cells. */
#define OVERHEAD 128
/* Making a tile costs this much, unless it has so many cells that they have paid for it. Streams of
 * gliders have not. */
#define TILE_COST 256
#define USUAL_TILE_CELLS 32
/* Generations in a row whose populations must recur for a rhythm. */
#define BEAT 4
#define MANY_CELLS 1000000
/* Fewer cells are cheap to examine. More are still rising if they have gained this share. */
#define FEW_CELLS 2000
#define CLEAR_RISE 8
#define NEAR ((gint64) 1 << 30)

gboolean
life_check_examinable (const LifePattern *pattern, guint64 max_cells, GError **error)
{
  LifeRect rect;

  if (life_rule_fills_space (pattern->rule)
      || life_rule_get_parities (pattern->rule) & LIFE_PARITY_CELL)
    return life_fail (
        error, LIFE_ERROR_UNSUPPORTED,
        life_rule_fills_space (pattern->rule)
            ? _ ("A pattern cannot be analysed under a rule in which empty space comes alive")
            : _ ("A pattern cannot be analysed under a rule for triangles"));
  if (life_cells_count (pattern->cells) > max_cells)
    {
      g_autofree char *limit = life_number_format_int ((gint64) max_cells);

      return life_fail (error, LIFE_ERROR_LIMIT,
                        ngettext ("The pattern is too large to analyse: the limit is %s cell",
                                  "The pattern is too large to analyse: the limit is %s cells",
                                  max_cells),
                        limit);
    }
  if (!life_cells_get_rect (pattern->cells, &rect))
    return life_fail (error, LIFE_ERROR_LIMIT,
                      _ ("The pattern is too wide to analyse: some cells lie more than 2^60 "
                         "from the origin"));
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
  const LifeRule *rule = pattern->rule;
  const gint64 reached = 1 + life_rule_get_reach (rule, 2) / LIFE_TILE_SIDE;
  const gint64 tiles = life_count_tiles (pattern->cells, LIFE_MAX_EXAMINED_CELLS);

  return life_rule_get_step_cost (rule)
         * (tiles + (life_rule_is_long_range (rule) ? reached * reached : 0));
}

gboolean
life_is_swelling (const LifePattern *earlier, const LifePattern *later)
{
  const guint64 before = life_cells_count (earlier->cells);

  return life_cells_count (later->cells) > MAX (before + before / CLEAR_RISE, FEW_CELLS);
}

/* HashLife gains nothing on single steps, and is slow to show each of them, unless the pattern is a
 * vast one that repeats itself. */
LifeEngine *
life_engine_new_for_single_steps (const LifePattern *pattern)
{
  const LifeRect near = { -NEAR, -NEAR, 2 * NEAR, 2 * NEAR };
  LifeRect rect;
  const gboolean is_near =
      life_grid_is_endless (&pattern->grid) && life_cells_count (pattern->cells) < MANY_CELLS
      && life_cells_get_rect (pattern->cells, &rect) && life_rect_contains (&near, rect.x, rect.y)
      && life_rect_contains (&near, rect.x + rect.width, rect.y + rect.height);
  LifeEngineKind kind = is_near ? life_engine_find_steady (pattern) : LIFE_ENGINE_AUTO;

  if (kind == LIFE_ENGINE_SPARSE && life_cells_are_large_and_thin (pattern->cells))
    kind = LIFE_ENGINE_HASHLIFE;
  return life_engine_new (pattern, &(LifeEngineOptions){ kind });
}

static gboolean
has_moved_by (const LifePattern *early, const LifePattern *late, const LifeRect *window,
              const LifeMotion *motion)
{
  const LifeRect all = LIFE_RECT_REACH;
  g_autoptr (LifeCells) moved = life_cells_translate (late->cells, -motion->dx, -motion->dy);

  return life_cells_equal_within (moved, early->cells, window ?: &all);
}

LifeMotion
life_halve_cycle (const LifePattern *pattern, const LifeRect *window, const LifeMotion *cycle,
                  const LifeJob *job)
{
  g_autoptr (LifeEngine) leader = NULL;
  g_autoptr (LifeEngine) follower = NULL;
  LifeMotion half;

  if (!life_motion_get_half (cycle, pattern->rule, &half))
    return *cycle;
  leader = life_engine_new_for_single_steps (pattern);
  follower = life_engine_new_for_single_steps (pattern);
  for (gint64 time = 0; time < half.period; time++)
    {
      g_autoptr (LifePattern) late = life_plain_step (leader, time ? 1 : half.period, job, NULL);
      g_autoptr (LifePattern) early = life_plain_step (follower, time > 0, job, NULL);

      if (!early || !late || !has_moved_by (early, late, window, &half))
        return *cycle;
    }
  return half;
}

/* Of the last pattern. That of no cells if it has too many. */
static const LifeSummary *
summarise (LifeProbe *self)
{
  if (life_cells_count (self->last->cells) <= LIFE_MAX_EXAMINED_CELLS)
    life_summary_update (&self->summary, self->last->cells);
  else
    life_summary_clear (&self->summary);
  return &self->summary;
}

/* The last population, but with higher states counting for more: a circuit's never changes. */
static guint64
weigh (LifeProbe *self)
{
  const LifeCells *cells = self->last->cells;

  return life_cells_count (cells)
         + (cells->root && cells->root->planes > 1 ? summarise (self)->surplus : 0);
}

static guint64
get_noted_weight (const LifeProbe *self, guint time)
{
  return g_array_index (self->populations, guint64, time);
}

LifeProbe *
life_probe_new (const LifePattern *pattern)
{
  LifeProbe *self = g_new0 (LifeProbe, 1);

  self->first = life_pattern_ref (pattern);
  self->last = life_pattern_ref (pattern);
  self->engine = life_engine_new_for_single_steps (pattern);
  self->populations = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_array_append_vals (self->populations, &(guint64){ weigh (self) }, 1);
  return self;
}

void
life_probe_free (LifeProbe *self)
{
  g_array_unref (self->populations);
  life_pattern_unref (self->first);
  life_pattern_unref (self->last);
  life_engine_free (self->engine);
  life_summary_clear (&self->summary);
  g_free (self);
}

/* Narrows [*first, *last] to the laps in which something at [start, start + length) covers @place,
 * if it moves by @shift in each. */
static void
narrow_laps (gint64 place, gint64 start, gint64 length, gint64 shift, double *first, double *last)
{
  if (shift != 0)
    {
      const double a = (double) (place - start) / (double) shift;
      const double b = (double) (place - start - length) / (double) shift;

      *first = fmax (*first, fmin (a, b));
      *last = fmin (*last, fmax (a, b));
    }
  else if (place < start || place >= start + length)
    *last = -1;
}

/* Whether the live cells of the first generation, moving by (dx, dy) in each @period, could ever
 * come near a wall. Across a tube, all places count as one. */
static gboolean
may_meet_wall (const LifeProbe *self, const LifePattern *live, guint period, gint64 dx, gint64 dy)
{
  g_autoptr (LifeCells) walls = life_plain_get_walls (self->first);
  g_autoptr (GArray) list =
      life_cells_count (walls) <= MANY_CELLS ? life_cells_list (walls, NULL) : NULL;
  LifeRect rect;

  life_cells_get_rect (live->cells, &rect);
  rect = life_rect_grow (&rect, (gint64) period + 1);
  for (guint i = 0; list && i < list->len; i++)
    {
      const LifeCell *wall = &g_array_index (list, LifeCell, i);
      double first = 0, last = INFINITY;

      if (live->grid.width == 0)
        narrow_laps (wall->x, rect.x, rect.width, dx, &first, &last);
      if (live->grid.height == 0)
        narrow_laps (wall->y, rect.y, rect.height, dy, &first, &last);
      if (first <= last)
        return TRUE;
    }
  return !list;
}

/* Whether @later, at @time, is the first generation, moved along no finite side and towards no
 * wall. */
static gboolean
has_returned (LifeProbe *self, const LifePattern *later, guint time)
{
  const LifeGrid *grid = &self->first->grid;
  g_autoptr (LifePattern) was = life_pattern_without_history (self->first);
  g_autoptr (LifePattern) is = life_pattern_without_history (later);
  gint64 dx, dy;

  if (!life_pattern_find_shift (was, is, &dx, &dy) || (grid->width != 0 && dx != 0)
      || (grid->height != 0 && dy != 0)
      || ((dx != 0 || dy != 0) && life_plain_has_walls (later)
          && may_meet_wall (self, was, time, dx, dy)))
    return FALSE;
  self->dx = dx;
  self->dy = dy;
  return TRUE;
}

static guint64
get_cost (const LifeProbe *self)
{
  return life_cells_count (self->last->cells) + OVERHEAD;
}

static gboolean
advance (LifeProbe *self, guint generations, const LifeJob *job, GError **error)
{
  LifePattern *next = life_plain_step (self->engine, generations, job, error);

  if (!next)
    return FALSE;
  life_pattern_unref (self->last);
  self->last = next;
  self->length += generations;
  self->spent += generations * MIN (get_cost (self), G_MAXUINT32);
  return TRUE;
}

static gboolean
goes_on (const LifeProbe *self, guint horizon, guint64 effort)
{
  return self->length < horizon && self->spent <= effort && self->period == 0;
}

static gboolean
note_next (LifeProbe *self, const LifeJob *job, GError **error)
{
  if (!advance (self, 1, job, error))
    return FALSE;
  g_array_append_vals (self->populations, &(guint64){ weigh (self) }, 1);
  return TRUE;
}

/* For a generation that has been noted. */
static void
check_for_return (LifeProbe *self)
{
  if (get_noted_weight (self, self->length) == get_noted_weight (self, 0)
      && has_returned (self, self->last, self->length))
    self->period = self->length;
}

gboolean
life_probe_run (LifeProbe *self, guint horizon, guint64 effort, const LifeJob *job, GError **error)
{
  while (goes_on (self, horizon, effort))
    {
      if (!note_next (self, job, error))
        return FALSE;
      check_for_return (self);
    }
  return TRUE;
}

gboolean
life_find_period (const LifePattern *pattern, guint max_period, guint64 effort, LifePhaseFunc func,
                  gpointer data, LifeMotion *motion, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) plain = life_plain_pattern (pattern);
  g_autoptr (LifeProbe) probe = life_probe_new (plain);

  *motion = (LifeMotion){ 0 };
  while (goes_on (probe, max_period, effort))
    {
      if (!life_probe_run (probe, probe->length + 1, effort, job, error))
        return FALSE;
      if (func && !func (probe->last, probe->length, data))
        return TRUE;
    }
  *motion = (LifeMotion){ probe->period, probe->dx, probe->dy };
  return TRUE;
}

/* Skimming. To make a pattern costs far more than to step it. So the first generations are noted
 * one by one, and then only one in each stride is made. If the first generation has come back
 * within that stride, the one that is made is among those noted, and its digest tells which. A
 * cycle of the population shows in the same way, by a few generations in a row. */

/* The same for the same live cells, wherever they lie. */
static guint64
get_digest (LifeProbe *self)
{
  g_autoptr (LifePattern) live = NULL;
  g_auto (LifeSummary) summary = { 0 };

  if (!life_plain_has_walls (self->last)
      || life_cells_count (self->last->cells) > LIFE_MAX_EXAMINED_CELLS)
    return life_summary_get_digest (summarise (self));
  live = life_pattern_without_history (self->last);
  life_summary_update (&summary, live->cells);
  return life_summary_get_digest (&summary);
}

/* Steps again from @earlier, at @time, to each generation since that may be like the first. */
static gboolean
find_return (LifeProbe *self, const LifePattern *earlier, guint time, const LifeJob *job,
             GError **error)
{
  const guint64 weight = weigh (self), digest = get_digest (self);
  g_autoptr (LifeEngine) engine = NULL;

  for (guint noted = self->length - time; noted-- > 0 && self->period == 0;)
    if (self->digests[noted] == digest && get_noted_weight (self, noted) == weight)
      {
        g_autoptr (LifePattern) later = NULL;

        engine = engine ?: life_engine_new_for_single_steps (earlier);
        if (!(later = life_plain_step (engine, self->length - noted - time, job, error)))
          return FALSE;
        time = self->length - noted;
        if (has_returned (self, later, time))
          {
            life_pattern_unref (self->last);
            self->last = g_steal_pointer (&later);
            self->period = self->length = time;
          }
      }
  return TRUE;
}

/* Whether the @length populations of @beat came in a row among the first generations, as the start
 * of a whole beat. */
static gboolean
was_noted (const LifeProbe *self, const guint64 *beat, guint length)
{
  for (guint i = 0; i + BEAT <= self->populations->len; i++)
    if (memcmp (&g_array_index (self->populations, guint64, i), beat, length * sizeof *beat) == 0)
      return TRUE;
  return FALSE;
}

/* Goes on for @stride generations, and notes if the last few are a beat. Those after one that does
 * not fit are not made. */
static gboolean
listen_for_beat (LifeProbe *self, guint stride, const LifeJob *job, GError **error)
{
  guint64 beat[BEAT];

  for (guint length = 1; length <= BEAT; length++)
    {
      if (!advance (self, length > 1 ? 1 : stride - BEAT + 1, job, error))
        return FALSE;
      beat[length - 1] = weigh (self);
      if (!was_noted (self, beat, length))
        return length == BEAT || advance (self, BEAT - length, job, error);
    }
  self->beat_at = self->length;
  return TRUE;
}

static void
pay_for_tiles (LifeProbe *self, guint n_patterns)
{
  const gint64 population = (gint64) MIN (life_cells_count (self->last->cells), MANY_CELLS);
  const gint64 n_tiles = population < MANY_CELLS ? summarise (self)->n_tiles : 0;

  self->spent += TILE_COST * MAX (n_tiles - population / USUAL_TILE_CELLS, 0) * n_patterns;
}

gboolean
life_probe_skim (LifeProbe *self, guint horizon, guint64 effort, const LifeJob *job, GError **error)
{
  if (self->length == 0)
    self->digests[0] = get_digest (self);
  while (goes_on (self, MIN (horizon, LIFE_PROBE_STRIDE + BEAT), effort))
    {
      guint64 digest;

      if (!note_next (self, job, error))
        return FALSE;
      digest = get_digest (self);
      if (self->length < LIFE_PROBE_STRIDE)
        self->digests[self->length] = digest;
      if (digest == self->digests[0])
        check_for_return (self);
      pay_for_tiles (self, 1);
    }

  while (goes_on (self, horizon, effort))
    {
      g_autoptr (LifePattern) earlier = life_pattern_ref (self->last);
      const guint time = self->length, stride = MIN (horizon - time, LIFE_PROBE_STRIDE);
      const gboolean listens = self->beat_at == 0 && stride >= BEAT;

      if (!(listens ? listen_for_beat : advance) (self, stride, job, error))
        return FALSE;
      pay_for_tiles (self, listens ? BEAT : 1);
      if (!find_return (self, earlier, time, job, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
life_probe_has_rhythm (const LifeProbe *self)
{
  const guint64 *counts = &g_array_index (self->populations, guint64, 0);
  const guint length = self->populations->len;

  if (self->beat_at != 0 && self->beat_at <= self->length / 2 + 2 * LIFE_PROBE_STRIDE)
    return TRUE;
  for (guint period = 1; 2 * period < length; period++)
    if (memcmp (counts, counts + period, (length - period) * sizeof *counts) == 0)
      return TRUE;
  return FALSE;
}
