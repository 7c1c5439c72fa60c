/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One step of HashLife on a pattern in two layers, so that streams of ships can pass one another
 * for nothing. */

#pragma once

#include "engine/hashlife/life-hash-solver.h"
#include "engine/hashlife/life-ship-lanes.h"

typedef struct _LifeStreamSolver LifeStreamSolver;

gboolean life_stream_solver_supports (const LifeRule *rule);
/* All that it is given must outlive it. */
LifeStreamSolver *life_stream_solver_new (LifeStore *store, LifeSolver *solver,
                                          const LifeSchedule *schedule, const LifeRule *rule,
                                          LifeIsa isa);
/* For another thread, with a @solver of its own. It can follow any leader on the same store. */
LifeStreamSolver *life_stream_solver_new_helper (const LifeStreamSolver *leader,
                                                 LifeSolver *solver);
void life_stream_solver_free (LifeStreamSolver *self);

/* As life_solver_run(), for both layers of the store's root and the schedule's @tag. If the store
 * has to be collected, all that it has learnt is lost, and it pauses. */
LifeSolverStatus life_stream_solver_run (LifeStreamSolver *self, guint8 tag, gint64 deadline,
                                         const LifeJob *job, LifeId centres[LIFE_N_LAYERS],
                                         GError **error);
/* After a run. */
LifeShipLanes *life_stream_solver_get_lanes (LifeStreamSolver *self);
/* Forgets all that it has learnt. */
void life_stream_solver_forget (LifeStreamSolver *self);

/* A round follows a run of the leader that paused with no collection. The leader first makes room
 * for @extra more in each table, and each helper then follows it. */
gboolean life_stream_solver_begin_round (LifeStreamSolver *self, gsize extra);
void life_stream_solver_follow (LifeStreamSolver *self, const LifeStreamSolver *leader);
/* As life_solver_share(). */
gboolean life_stream_solver_share (LifeStreamSolver *self, guint8 tag, LifeRound *round,
                                   LifeId centres[LIFE_N_LAYERS]);
