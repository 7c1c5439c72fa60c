/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The objects that repeat only as a whole, so that looking at each part alone fails: a loop
 * of Herschels, or a Cordership and its debris. */
#pragma once

#include "analysis/census/life-separation.h"

/* Some cells that come back by themselves, though no part of them does. */
typedef struct
{
  LifeShape *cells;
  LifeMotion motion;
} LifeRecurringSet;

/* Each of the @parts of @pattern that does not repeat alone may do so with all that bears on it.
 * Moves those into the result, an array of LifeRecurringSet. It tries each of the @motions, or with
 * none, that of the whole if a short look finds one. */
GArray *life_take_cycles (const LifePattern *pattern, GPtrArray *parts, const LifeMotion *motions,
                          guint n_motions, const LifeJob *job);
