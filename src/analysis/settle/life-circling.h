/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/census/life-encounters.h"

/* The period of a finite grid on which ships go round, confirmed by running it. @parts are all the
 * LifePart of @pattern, each with an orbit. 0 if a ship hits something, or if the period is too
 * long for the effort that @horizon stands for. */
gint64 life_find_circling_period (const LifePattern *pattern, const GPtrArray *parts, guint horizon,
                                  const LifeJob *job);
