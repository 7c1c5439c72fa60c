/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One step of HashLife, of any length, which can be put down and taken up again. */

#pragma once

#include "core/life-job.h"
#include "engine/hashlife/life-hash-round.h"
#include "engine/hashlife/life-hash-schedule.h"
#include "engine/hashlife/life-hash-store.h"
#include "engine/hashlife/life-leaf-stepper.h"

typedef struct _LifeSolver LifeSolver;

typedef enum
{
  LIFE_SOLVER_DONE,
  LIFE_SOLVER_PAUSED, /* By the deadline */
  LIFE_SOLVER_FAILED,
} LifeSolverStatus;

/* It takes over @stepper. */
LifeSolver *life_solver_new (LifeStore *store, const LifeSchedule *schedule,
                             LifeLeafStepper *stepper);
/* For another thread. @leader must outlive it. */
LifeSolver *life_solver_new_helper (const LifeSolver *leader);
void life_solver_free (LifeSolver *self);

/* Asks for the centres of the first @n_quads open quads of @level. */
void life_solver_start (LifeSolver *self, guint level, guint n_quads, guint8 tag);
/* Once done, they are that level's open answers. Otherwise it can be called again. */
LifeSolverStatus life_solver_run (LifeSolver *self, gint64 deadline, const LifeJob *job,
                                  GError **error);
/* Drops the step in hand, keeping what it has learnt. */
void life_solver_abandon (LifeSolver *self);

/* Where it is asked, and answers. */
LifeQuestions *life_solver_get_open (LifeSolver *self, guint level);

/* In a pause: whether a level above the one at work has more than its present batch to do. */
gboolean life_solver_has_work_to_spare (const LifeSolver *self);
/* Gives a helper the step that @leader has in hand, unless it has that already. */
void life_solver_follow (LifeSolver *self, const LifeSolver *leader);
/* As life_solver_run(), while other solvers work on the same store, which has not been collected
 * since this one was started or run. It ends the round if a table must grow. TRUE once it is done.
 */
gboolean life_solver_share (LifeSolver *self, LifeRound *round);

LifeLeafStepper *life_solver_get_stepper (LifeSolver *self);
/* All of it so far. Whoever drives the solver adds its own. */
LifeEffort *life_solver_get_effort (LifeSolver *self);
