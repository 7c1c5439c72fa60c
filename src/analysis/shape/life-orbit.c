/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-orbit.h"

#include <math.h>

/* What swells beyond this, as a multiple of its start, is taken to be exploding. */
#define SWELLING 8
#define SWELLING_SLACK 256

void
life_orbit_free (LifeOrbit *self)
{
  g_ptr_array_unref (self->phases);
  g_free (self);
}

static void
measure_box (LifeOrbit *self)
{
  self->left = self->top = INFINITY;
  self->right = self->bottom = -INFINITY;
  for (guint time = 0; time < self->period; time++)
    {
      const LifeRect rect = life_shape_get_rect (self->phases->pdata[time]);
      const double x = (double) rect.x - (double) self->dx * time / self->period;
      const double y = (double) rect.y - (double) self->dy * time / self->period;

      self->left = fmin (self->left, x);
      self->top = fmin (self->top, y);
      self->right = fmax (self->right, x + (double) rect.width - 1);
      self->bottom = fmax (self->bottom, y + (double) rect.height - 1);
    }
}

static LifeMotion
find_shortest (const LifeOrbit *self, const LifeRule *rule)
{
  const LifeMotion cycle = { self->period, self->dx, self->dy };
  LifeMotion half;

  if (!life_motion_get_half (&cycle, rule, &half))
    return cycle;
  for (gint64 time = 0; time < half.period; time++)
    {
      const LifeShape *early = self->phases->pdata[time];
      const LifeShape *late = self->phases->pdata[time + half.period];

      if (early->len != late->len || !life_shape_contains (late, early, half.dx, half.dy))
        return cycle;
    }
  return half;
}

/* @shape, at @time, is @earlier come back after @period. Goes round once more to note it all. */
static LifeOrbit *
record (LifeStepper *stepper, LifeShape *shape, const LifeShape *earlier, guint time, guint period,
        const LifeGrid *grid)
{
  g_autoptr (LifeOrbit) self = g_new0 (LifeOrbit, 1);

  self->period = period;
  self->dx = shape->spots[0].x - earlier->spots[0].x;
  self->dy = shape->spots[0].y - earlier->spots[0].y;
  self->on_grid = grid != NULL;
  self->phases = g_ptr_array_new_with_free_func ((GDestroyNotify) life_shape_free);

  for (; self->phases->len < period; time++)
    {
      if (time % period == self->phases->len)
        {
          LifeShape *phase = life_shape_copy (shape);
          const gint64 laps = time / period;

          life_shape_translate (phase, -laps * self->dx, -laps * self->dy);
          g_ptr_array_add (self->phases, phase);
        }
      if (self->phases->len < period && !life_stepper_step (stepper, shape, time, grid, NULL))
        return NULL;
    }
  measure_box (self);
  self->shortest = find_shortest (self, stepper->rule);
  return g_steal_pointer (&self);
}

static gboolean
repeats (const LifeStepper *stepper, const LifeShape *shape, const LifeShape *earlier, guint period,
         const LifeGrid *grid)
{
  return (grid ? life_shape_equal (shape, earlier) : life_shape_alike (shape, earlier))
         && life_rule_allows_motion (stepper->rule, period, 0, 0);
}

gsize
life_orbit_get_most_cells (const LifeShape *start)
{
  return SWELLING * start->len + SWELLING_SLACK;
}

guint
life_orbit_get_last_marker (guint horizon)
{
  return horizon < 2 ? 0 : 1U << (g_bit_storage (horizon / 2) - 1);
}

/* Each generation is compared with the start, and with a later one that is renewed at powers of
 * two, as in Brent's method. */
LifeOrbit *
life_orbit_find (LifeStepper *stepper, const LifeShape *start, const LifeGrid *grid, guint horizon)
{
  g_autoptr (LifeShape) shape = life_shape_copy (start);
  g_autoptr (LifeShape) marker = NULL;
  guint marked = 0;

  for (guint time = 1; time <= marked + horizon; time++)
    {
      if (!life_stepper_step (stepper, shape, time - 1, grid, NULL) || shape->len == 0
          || shape->len > life_orbit_get_most_cells (start))
        return NULL;
      if (repeats (stepper, shape, start, time, grid))
        return record (stepper, shape, start, time, time, grid);
      if (marker && repeats (stepper, shape, marker, time - marked, grid))
        return record (stepper, shape, marker, time, time - marked, grid);
      if (time >= 2 * marked && time <= life_orbit_get_last_marker (horizon))
        {
          g_clear_pointer (&marker, life_shape_free);
          marker = life_shape_copy (shape);
          marked = time;
        }
    }
  return NULL;
}

LifeRect
life_orbit_get_box (const LifeOrbit *self, gint64 x, gint64 y)
{
  const gint64 left = (gint64) floor (self->left);
  const gint64 top = (gint64) floor (self->top);

  return (LifeRect){ x + left, y + top, (gint64) ceil (self->right) - left + 1,
                     (gint64) ceil (self->bottom) - top + 1 };
}

void
life_orbit_place (const LifeOrbit *self, gint64 x, gint64 y, gint64 time, guint32 label,
                  LifeShape *shape)
{
  const gint64 laps = time / self->period - (time % self->period < 0);

  life_shape_add (shape, life_orbit_get_phase (self, time), x + laps * self->dx,
                  y + laps * self->dy, label);
}
