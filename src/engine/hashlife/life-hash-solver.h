/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One step of HashLife, of any length, which can be put down and taken up again. */

#pragma once

#include "core/life-job.h"
#include "core/life-number.h"
#include "core/rule/life-rule.h"
#include "engine/hashlife/life-byte-leaves.h"
#include "engine/hashlife/life-hash-store.h"
#include "engine/kernel/life-isa.h"

typedef struct _LifeSolver LifeSolver;

typedef enum
{
  LIFE_SOLVER_DONE,
  LIFE_SOLVER_PAUSED, /* By the deadline */
  LIFE_SOLVER_FAILED,
} LifeSolverStatus;

LifeSolver *life_solver_new (LifeStore *store, const LifeRule *rule, LifeByteLeaves *byte_leaves,
                             LifeIsa isa);
void life_solver_free (LifeSolver *self);

/* Asks for the centre of the store's root, @generations after one that is @odd or not. They must be
 * fewer than 2^(root_level - 1). */
void life_solver_start (LifeSolver *self, mpz_srcptr generations, gboolean odd);
/* Once done, it sets @centre to a square of root_level. Otherwise it can be called again. */
LifeSolverStatus life_solver_run (LifeSolver *self, gint64 deadline, const LifeJob *job,
                                  LifeId *centre, GError **error);
/* Drops the step in hand, keeping what it has learnt. */
void life_solver_abandon (LifeSolver *self);
