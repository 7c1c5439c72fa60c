/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes censuses of a model's pattern on a worker, and only when asked.
 *
 * Signal: changed ()   There is a new census or error, or the last one no longer holds */

#pragma once

#include "analysis/census/life-census.h"
#include "model/inspect/life-watcher.h"

#define LIFE_TYPE_CENSUS_TAKER (life_census_taker_get_type ())
G_DECLARE_FINAL_TYPE (LifeCensusTaker, life_census_taker, LIFE, CENSUS_TAKER, GObject)

/* Work under way holds a reference, so call life_census_taker_stop() before dropping yours.
 * @watcher tells it of long periods, and may be NULL. */
LifeCensusTaker *life_census_taker_new (LifeModel *model, LifeWatcher *watcher);

/* Asks for a census of the pattern on show within @area (NULL for all), unless there is one. During
 * a run, one under way is finished first, and the worker rests between them. */
void life_census_taker_request (LifeCensusTaker *self, const LifeRect *area);
void life_census_taker_stop (LifeCensusTaker *self);

/* The latest, perhaps of another generation but not from before an edit. Either may be NULL. */
const LifeCensus *life_census_taker_get_census (LifeCensusTaker *self);
const GError *life_census_taker_get_error (LifeCensusTaker *self);
