/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proof that a pattern has settled, in a form that can be run backwards to find since when. */

#pragma once

#include "analysis/life-verdict.h"
#include "analysis/settle/life-probe.h"

/* Generations further apart than this are not compared. */
#define LIFE_MAX_LOOKBACK ((gint64) 1 << 48)

typedef struct _LifeSettleProof LifeSettleProof;

/* NULL unless the first pattern of @probe has surely settled. The probe's length sets how hard to
 * try. Unless @thorough, it gives up at once if the population shows no rhythm. */
LifeSettleProof *life_settle_proof_new (const LifeProbe *probe, gboolean thorough,
                                        const LifeJob *job);
void life_settle_proof_free (LifeSettleProof *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSettleProof, life_settle_proof_free)

/* The verdict on the run that led here, and in @first (which may be NULL) its first settled
 * generation. @earlier holds generations of that run, the first of them its start, in order; any
 * that are later than the proof's own are ignored. NULL if the search had to stop. */
LifeVerdict *life_settle_proof_conclude (LifeSettleProof *self, const LifePattern *const *earlier,
                                         guint n_earlier, LifePattern **first);
