/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding the generation from which a run is only still lifes, oscillators and ships that never
 * disturb one another again or, on a finite grid, at which the whole grid's cycle begins. */

#pragma once

#include "analysis/life-verdict.h"
#include "core/life-job.h"
#include "core/life-pattern.h"

#define LIFE_DEFAULT_SETTLE_LIMIT 100000

/* Follows one run, by whichever of its generations it is shown. One thread uses it at a time. */
typedef struct _LifeSettleSearch LifeSettleSearch;

/* @start is where the run begins: make a new search after each edit. Does no work. */
LifeSettleSearch *life_settle_search_new (const LifePattern *start);
void life_settle_search_free (LifeSettleSearch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSettleSearch, life_settle_search_free)

/* Whether enough time has passed since the last examination to keep their cost below a tenth of
 * the run's. Free. While running, examine only when this says so; on pausing, examine closely. */
gboolean life_settle_search_is_due (const LifeSettleSearch *self);

/* Looks at @pattern, which is @start or any later generation of the run, in any order and at any
 * distance. If it has settled, returns the verdict with its exact generation, which is never later
 * than @pattern's; the search has then done its work. So it does if the run is proved to grow for
 * ever. NULL if that is not confirmed, if the pattern is too large to tell, or if @job was
 * cancelled. This may take long: call it on a worker. */
LifeVerdict *life_settle_search_examine (LifeSettleSearch *self, const LifePattern *pattern,
                                         const LifeJob *job);
/* The same with more effort, for a generation at which the run has stopped. */
LifeVerdict *life_settle_search_examine_closely (LifeSettleSearch *self, const LifePattern *pattern,
                                                 const LifeJob *job);

/* Runs @start for at most @limit generations. Returns the first settled generation and sets
 * @verdict or, having given up, returns the generation at the limit and sets @verdict to NULL.
 * A pattern that is or grows too large to examine is a LIFE_ERROR_LIMIT. */
LifePattern *life_run_until_settled (const LifePattern *start, guint64 limit, LifeVerdict **verdict,
                                     const LifeJob *job, GError **error);
