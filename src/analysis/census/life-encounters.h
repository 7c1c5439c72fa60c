/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether objects that each repeat alone also leave one another alone. */

#pragma once

#include "analysis/census/life-part.h"

#define LIFE_NEVER G_MAXINT64

/* The cells at @time of those LifePart in @parts that have an orbit, had they never met. */
LifeShape *life_parts_predict (const GPtrArray *parts, const LifeGrid *grid, gint64 time);

/* These two find the parts that do not go on as they would alone, mark them as restless, and look
 * only at parts with an orbit. Their answers hold only if the stepper has not halted. */

/* Whether any of the parts that stay in place disturb each other. */
gboolean life_parts_find_friction (GPtrArray *parts, LifeStepper *stepper);
/* The first time from @from to before @to, which may be LIFE_NEVER, at which a ship meets
 * something, or else LIFE_NEVER. Ships are followed on the plane, whatever the grid. */
gint64 life_parts_find_collision (GPtrArray *parts, LifeStepper *stepper, gint64 from, gint64 to);
