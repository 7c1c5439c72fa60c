/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The further measures of a periodic pattern that a forum post gives. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"

typedef struct
{
  gint64 width, height;      /* Around all phases of an oscillator; the most that a ship takes */
  double strict_volatility;  /* The share of an oscillator's cells that need the whole period */
  char *min_rule, *max_rule; /* NULL unless the rule is isotropic and the grid is endless */
} LifeDetails;

/* NULL if the period is too long to go through. */
LifeDetails *life_details_measure (const LifePattern *pattern, guint64 period, gboolean moves,
                                   const LifeJob *job);
void life_details_free (LifeDetails *self);
