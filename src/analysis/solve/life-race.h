/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Several ways to solve one puzzle, side by side until one has an answer.
 *
 * Each lane has a thread, so that it can be written as a plain loop, but they take turns: no more
 * run at once than the job has threads. The caller does not wait for those that lose, as a large
 * solver can be slow to notice and to free. */

#pragma once

#include "analysis/solve/life-sat.h"

typedef struct
{
  LifeSolved outcome;
  guint8 *cells; /* If found: every layer. What is still free is of no account. */
  GArray *core;  /* For a Garden of Eden: sites of the last layer that have no parent */
} LifeFinding;

void life_finding_clear (LifeFinding *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeFinding, life_finding_clear)

#define LIFE_FINDING_NONE ((LifeFinding){ LIFE_SOLVED_UNKNOWN })

typedef struct
{
  LifeFinding (*run) (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch);
  guint variant;
  gboolean explains; /* It goes on after "impossible", as it may find the reason */
} LifeLane;

/* @deadline is in monotonic time. If the job is cancelled, the outcome is unknown. */
LifeFinding life_race (const LifePuzzle *puzzle, const LifeLane *lanes, guint n_lanes,
                       gint64 deadline, const LifeJob *job);
