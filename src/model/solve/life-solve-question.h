/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One step of a tab's search for a past or a stabilisation, as a question for a query. */

#pragma once

#include "analysis/solve/life-solution.h"
#include "commands/work/life-query.h"

typedef enum
{
  LIFE_SOLVING_NOTHING,
  LIFE_SOLVING_PAST,
  LIFE_SOLVING_STABILITY,
} LifeSolving;

typedef struct
{
  LifeSolution *solution;
  LifePattern *future;    /* What a past becomes; else NULL */
  gboolean leaves_litter; /* That is not the selection and what the other cells alone become */
} LifeSolveAnswer;

/* The result is a LifeSolveAnswer. It copies what @options point to. @nearer, which may be NULL, is
 * a past of @pattern that is one generation short. */
void life_ask_solution (LifeQuery *query, LifeSolving kind, const LifePattern *pattern,
                        const LifeSolveOptions *options, const LifePattern *nearer);
