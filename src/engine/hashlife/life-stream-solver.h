/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One step of HashLife on a pattern in two layers, so that streams of ships can pass one another
 * for nothing. */

#pragma once

#include "engine/hashlife/life-hash-solver.h"

typedef struct _LifeStreamSolver LifeStreamSolver;

gboolean life_stream_solver_supports (const LifeRule *rule);
/* All but @rule must outlive it. */
LifeStreamSolver *life_stream_solver_new (LifeStore *store, LifeSolver *solver,
                                          const LifeSchedule *schedule, const LifeRule *rule,
                                          LifeIsa isa);
void life_stream_solver_free (LifeStreamSolver *self);

/* As life_solver_run(), for both layers of the store's root and the schedule's @tag. If the store
 * has to be collected, all that it has learnt is lost, and it pauses. */
LifeSolverStatus life_stream_solver_run (LifeStreamSolver *self, guint8 tag, gint64 deadline,
                                         const LifeJob *job, LifeId centres[LIFE_N_LAYERS],
                                         GError **error);
/* After a run: whether much of a pattern is streams that pass. Its @layers are quads of @level. */
gboolean life_stream_solver_pays (LifeStreamSolver *self, const LifeQuad layers[LIFE_N_LAYERS],
                                  guint level);
/* Forgets all that it has learnt. */
void life_stream_solver_forget (LifeStreamSolver *self);
