/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The population of every generation of a run, without the cost of making each one's cells. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"

/* The generations that are counted at once */
#define LIFE_TRACE_STRIDE 4

/* One thread uses it at a time. */
typedef struct _LifePopulationTrace LifePopulationTrace;

/* @pattern is on the endless plane, under a rule that the soup runner supports. @job must outlive
 * the trace. NULL for want of memory, or if @job is cancelled. */
LifePopulationTrace *life_population_trace_new (const LifePattern *pattern, const LifeJob *job);
void life_population_trace_free (LifePopulationTrace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifePopulationTrace, life_population_trace_free)

/* Counts the cells, in whatever state, of the present generation and the next ones, and moves on to
 * the first that it has not counted. FALSE for want of memory, or if the job is cancelled. */
gboolean life_population_trace_step (LifePopulationTrace *self,
                                     guint64 populations[LIFE_TRACE_STRIDE]);
/* Those of the present generation. NULL for want of memory. */
LifeCells *life_population_trace_get_cells (LifePopulationTrace *self);
