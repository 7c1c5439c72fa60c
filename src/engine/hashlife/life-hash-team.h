/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Threads that work on one step of HashLife together. */

#pragma once

#include "engine/hashlife/life-stream-solver.h"

typedef struct _LifeHashTeam LifeHashTeam;

/* @leader and @store must outlive it. @threads counts the caller's, and is 0 for all processors. */
LifeHashTeam *life_hash_team_new (LifeStore *store, LifeSolver *leader, guint threads);
void life_hash_team_free (LifeHashTeam *self);

/* As life_stream_solver_run() on @streams, which uses the leader. If that is NULL, the leader has
 * been started on the store's root, and this is as life_solver_run(). */
LifeSolverStatus life_hash_team_run (LifeHashTeam *self, LifeStreamSolver *streams, guint8 tag,
                                     gint64 deadline, const LifeJob *job,
                                     LifeId centres[LIFE_N_LAYERS], GError **error);
/* The questions that all have had to work out. */
guint64 life_hash_team_get_work (const LifeHashTeam *self);
