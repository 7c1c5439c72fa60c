/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Running a rule backwards. */

#pragma once

#include "analysis/solve/life-solution.h"

/* Fails for a rule that is not served or a problem that is too large. It does not search, so it
 * suits the main thread. */
gboolean life_can_find_predecessor (const LifePattern *pattern, const LifeSolveOptions *options,
                                    const LifeJob *job, GError **error);

/* Looks for a pattern of few cells whose live cells become exactly those of @pattern. Its
 * generation is so much earlier, but not below 0, and it has no trails or marks.
 *
 * With a region, only the cells in it must come out exactly. The live cells outside it stay in the
 * answer, and others may be added within the margin. */
LifeSolution *life_find_predecessor (const LifePattern *pattern, const LifeSolveOptions *options,
                                     const LifeJob *job, GError **error);
