/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Completing cells to a still life or an oscillator. */

#pragma once

#include "analysis/solve/life-solution.h"

/* Fails for a rule that is not served, no live cells or a problem that is too large. It does not
 * search, so it suits the main thread. */
gboolean life_can_stabilise (const LifePattern *pattern, const LifeSolveOptions *options,
                             const LifeJob *job, GError **error);

/* Keeps the live cells, and adds as few as it can find so that the period is exactly
 * options->generations. Every phase lies within the margin, and leaves marked empty cells empty.
 *
 * With a region, the live cells in it are stabilised as if alone. Those outside stay in the answer,
 * and nothing is added within two cells of them. */
LifeSolution *life_stabilise (const LifePattern *pattern, const LifeSolveOptions *options,
                              const LifeJob *job, GError **error);
