/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cycle that a shape falls into when it runs alone. */

#pragma once

#include "analysis/life-kind.h"
#include "analysis/shape/life-periods.h"
#include "analysis/shape/life-stepper.h"

typedef struct
{
  guint period; /* Even, under a rule that alternates */
  gint64 dx, dy;
  LifeMotion shortest; /* Of the cells alone, which under such a rule may be half of that */
  /* LifeShape for the times 0 to period - 1. If the shape took a while to enter the cycle, these
   * are what would have been there had it been in the cycle all along. */
  GPtrArray *phases;
  /* The box that holds every phase, as seen at time 0 by one who travels along. */
  double left, top, right, bottom;
  gboolean on_grid;     /* It needs the grid's edges, and so is tied to its place */
  gboolean indivisible; /* An attempt to split it has failed */
} LifeOrbit;

/* Runs @start on @grid or, for NULL, on the plane, looking for a period of up to @horizon.
 * NULL if it finds none, or the shape dies. */
LifeOrbit *life_orbit_find (LifeStepper *stepper, const LifeShape *start, const LifeGrid *grid,
                            guint horizon);
/* That search gives up at more cells than this, or @horizon generations after its last marker. */
gsize life_orbit_get_most_cells (const LifeShape *start);
guint life_orbit_get_last_marker (guint horizon);
void life_orbit_free (LifeOrbit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeOrbit, life_orbit_free)

static inline gboolean
life_orbit_moves (const LifeOrbit *self)
{
  return self->dx != 0 || self->dy != 0;
}

static inline const LifeShape *
life_orbit_get_phase (const LifeOrbit *self, gint64 time)
{
  return self->phases->pdata[life_floor_mod (time, self->period)];
}

/* The whole cells that its box covers at time 0, if its origin is (x, y). */
LifeRect life_orbit_get_box (const LifeOrbit *self, gint64 x, gint64 y);
/* Adds to @shape, unsorted, the cells at any @time of an orbit whose origin is (x, y). */
void life_orbit_place (const LifeOrbit *self, gint64 x, gint64 y, gint64 time, guint32 label,
                       LifeShape *shape);
