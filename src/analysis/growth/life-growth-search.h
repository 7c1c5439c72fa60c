/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding out whether a run grows for ever, and how. */

#pragma once

#include "analysis/life-machine.h"
#include "core/life-job.h"
#include "core/life-pattern.h"

/* One thread uses it at a time. */
typedef struct _LifeGrowthSearch LifeGrowthSearch;

/* Does no work. Unless @patient, it stops for good after a fixed effort. */
LifeGrowthSearch *life_growth_search_new (const LifePattern *start, gboolean patient);
void life_growth_search_free (LifeGrowthSearch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeGrowthSearch, life_growth_search_free)

/* Goes on from where it last stopped, until about @limit generations from the start. A run that
 * has become regular by then is followed as far as its proof needs. NULL unless growth is proved.
 */
LifeMachine *life_growth_search_run (LifeGrowthSearch *self, gint64 limit, const LifeJob *job);
