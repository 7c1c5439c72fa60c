/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/growth/life-survey.h"

#include "analysis/shape/life-plain.h"
#include "core/life-difference.h"
#include "core/life-edit.h"
#include "core/life-tile-map.h"

static LifeSurveyTile *
get_tile (LifeSurvey *self, gint64 x, gint64 y)
{
  const LifeSurveyTile key = { x, y };
  LifeSurveyTile *tile = g_hash_table_lookup (self->tiles, &key);

  if (!tile)
    g_hash_table_add (self->tiles, tile = g_memdup2 (&key, sizeof key));
  return tile;
}

static gboolean
note_occupied (const LifeNode *tile, gint64 x, gint64 y, gpointer self)
{
  get_tile (self, x, y)->occupied = TRUE;
  return TRUE;
}

LifeSurvey *
life_survey_new (LifeEngine *engine, const LifePattern *before, gint64 time, gint64 period,
                 const LifeCell *start, const LifeJob *job)
{
  g_autoptr (LifePattern) now = life_plain_step (engine, period, job, NULL);
  LifePattern *after = now ? life_plain_step (engine, period, job, NULL) : NULL;
  LifeSurvey *self;

  if (!after)
    return NULL;
  self = g_new0 (LifeSurvey, 1);
  self->before = life_pattern_ref (before);
  self->now = g_steal_pointer (&now);
  self->after = after;
  self->period = period;
  self->time = time + period;
  self->start = *start;
  self->tiles = life_tile_map_new (g_free);
  life_cells_foreach_tile (self->now->cells, NULL, note_occupied, self);
  return self;
}

void
life_survey_free (LifeSurvey *self)
{
  life_pattern_unref (self->before);
  life_pattern_unref (self->now);
  life_pattern_unref (self->after);
  g_hash_table_unref (self->tiles);
  g_free (self);
}

typedef struct
{
  LifeSurvey *survey;
  guint32 past, ahead;
} Marks;

static gboolean
tiles_are_equal (const LifeNode *a, const LifeNode *b)
{
  return a && b && a->planes == b->planes
         && memcmp (life_node_rows (a), life_node_rows (b),
                    sizeof (guint64) * LIFE_TILE_SIDE * a->planes)
                == 0;
}

static void
mark_difference (const LifeNode *a, const LifeNode *b, gint64 x, gint64 y, gpointer data)
{
  const Marks *marks = data;

  if (!tiles_are_equal (a, b))
    {
      LifeSurveyTile *tile = get_tile (marks->survey, x, y);

      tile->past |= marks->past;
      tile->ahead |= marks->ahead;
    }
}

static void
compare (Marks *marks, const LifePattern *pattern, gint64 dx, gint64 dy)
{
  const LifeCells *now = marks->survey->now->cells;
  g_autoptr (LifeCells) moved = life_cells_translate (pattern->cells, dx, dy);
  g_autoptr (LifeCells) other = life_cells_align (moved, now->origin_x, now->origin_y);

  life_cells_foreach_difference (now, other, mark_difference, marks);
}

void
life_survey_add_hub (LifeSurvey *self, const LifeMotion *hub)
{
  const LifeMotion lap = life_motion_over (hub, self->period);
  const guint32 bit = 1U << self->n_hubs;

  self->hubs[self->n_hubs++] = *hub;
  compare (&(Marks){ self, .past = bit }, self->before, lap.dx, lap.dy);
  compare (&(Marks){ self, .ahead = bit }, self->after, -lap.dx, -lap.dy);
}

static gboolean
strays_from (const LifeSurveyTile *tile, guint32 hubs)
{
  return tile->occupied && (hubs & ~(tile->past | tile->ahead)) == 0;
}

const LifeSurveyTile *
life_survey_find_stray (const LifeSurvey *self)
{
  const LifeSurveyTile *furthest = NULL;
  double record = -1;
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      const LifeSurveyTile *tile = key;
      const double x = (double) (tile->x - self->start.x);
      const double y = (double) (tile->y - self->start.y);

      if (strays_from (tile, (1U << self->n_hubs) - 1) && x * x + y * y > record)
        {
          record = x * x + y * y;
          furthest = tile;
        }
    }
  return furthest;
}

guint32
life_survey_find_needless (const LifeSurvey *self)
{
  guint32 needless = 0;

  for (guint hub = 0; hub < self->n_hubs; hub++)
    {
      const guint32 others = ((1U << self->n_hubs) - 1) & ~needless & ~(1U << hub);
      gboolean needed = FALSE;
      GHashTableIter iter;
      gpointer tile;

      g_hash_table_iter_init (&iter, self->tiles);
      while (!needed && g_hash_table_iter_next (&iter, &tile, NULL))
        needed = strays_from (tile, others);
      needless |= needed ? 0 : 1U << hub;
    }
  return needless;
}

LifeCell
life_survey_locate (const LifeSurvey *self, const LifeMotion *hub)
{
  return (LifeCell){ self->start.x + hub->dx * self->time / hub->period,
                     self->start.y + hub->dy * self->time / hub->period };
}
