/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the verdict on a model's run up to date, on a thread that takes at most a tenth of the
 * time.
 *
 * Properties:
 *   verdict               string, read only: "Oscillator, period 15"; "" until one is confirmed
 *   pause-when-settled    gboolean */

#pragma once

#include "model/life-model.h"

#define LIFE_TYPE_WATCHER (life_watcher_get_type ())
G_DECLARE_FINAL_TYPE (LifeWatcher, life_watcher, LIFE, WATCHER, GObject)

LifeWatcher *life_watcher_new (LifeModel *model);

const char *life_watcher_get_verdict (LifeWatcher *self);
/* The generation at which the run settled, for life_model_jump(); NULL while there is no verdict.
 */
mpz_srcptr life_watcher_get_generation (LifeWatcher *self);

/* Looks ahead at full speed, as the model's LIFE_ACTIVITY_SETTLING, and goes to where the run
 * settles. A notice says how it ended. */
void life_watcher_run_until_settled (LifeWatcher *self);
