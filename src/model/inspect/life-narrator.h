/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts a tab into words, for someone who cannot see it. It tells where a step or a run has ended,
 * and is quiet during a run.
 *
 * Property: discreet (gboolean, writable)   It keeps verdicts and names back, as a task needs
 *
 * Signals, each with the text:
 *   told (const char *)        Unasked
 *   described (const char *)   After life_narrator_describe() */

#pragma once

#include "model/inspect/life-watcher.h"

#define LIFE_TYPE_NARRATOR (life_narrator_get_type ())
G_DECLARE_FINAL_TYPE (LifeNarrator, life_narrator, LIFE, NARRATOR, GObject)

LifeNarrator *life_narrator_new (LifeModel *model, LifeWatcher *watcher);
/* Says what is on the grid, through the census. A few cells are also given one by one. */
void life_narrator_describe (LifeNarrator *self);
