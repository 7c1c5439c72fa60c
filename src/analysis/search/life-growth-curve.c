/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/search/life-growth-curve.h"

#include "analysis/search/life-haul.h"

#include <math.h>

/* The last whole octave is compared with the one this many before it. A replicator's population
 * rises and falls within each, but its mean grows by the same factor from one to the next. */
#define OCTAVES 2

static double
get_mean (const LifeGrowthCurve *self, guint octave)
{
  return (double) self->sums[octave] / self->counts[octave];
}

const char *
life_growth_curve_classify (const LifeGrowthCurve *self)
{
  /* Each holds while the population is a lower power of the time than this */
  static const struct
  {
    double power;
    const char *code;
  } classes[] = { { 0.15, LIFE_UNDECIDED_CODE },
                  { 0.65, "zz_REPLICATOR" },
                  { 1.1, "zz_LINEAR" },
                  { 1.9, "zz_EXPLOSIVE" } };
  const guint late = MAX (self->octave, OCTAVES + 1) - 1, early = late - OCTAVES;
  double power;

  if (self->counts[early] == 0 || self->counts[late] == 0)
    return LIFE_UNDECIDED_CODE;
  power = log2 (get_mean (self, late) / MAX (get_mean (self, early), 1)) / OCTAVES;
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    if (power < classes[i].power)
      return classes[i].code;
  return "zz_QUADRATIC";
}
