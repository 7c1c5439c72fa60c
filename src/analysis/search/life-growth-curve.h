/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Catagolue's classes for what grows and does not repeat, from the populations of a run. They are
 * estimates, here as there. */

#pragma once

#include <glib.h>

/* No younger run can be classified. */
#define LIFE_GROWTH_CURVE_LEAST_AGE 128

/* More cells than the oscillators of any soup gain and lose */
#define LIFE_WIDEST_SWING 1000

/* Start with all zeroes. An octave is the generations from one power of two to the next. */
typedef struct
{
  guint64 sums[32];
  guint counts[32];
  guint octave; /* The latest */
} LifeGrowthCurve;

/* Whether a population has fallen from @peak by more than any oscillator or puffer accounts for. */
static inline gboolean
life_is_collapse (guint64 peak, guint64 population)
{
  return population + LIFE_WIDEST_SWING < peak / 2;
}

/* In order of @age, which is less than 2^31. */
static inline void
life_growth_curve_add (LifeGrowthCurve *self, guint64 age, guint64 population)
{
  self->octave = g_bit_storage (age);
  self->sums[self->octave] += population;
  self->counts[self->octave]++;
}

/* "zz_REPLICATOR", "zz_LINEAR", "zz_EXPLOSIVE" or "zz_QUADRATIC", or else the code of what is
 * undecided. */
const char *life_growth_curve_classify (const LifeGrowthCurve *self);
