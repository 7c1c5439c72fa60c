/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Planning an animation: how many frames it takes to loop, and how much room. */

#pragma once

#include "engine/life-engine.h"

#define LIFE_MAX_PICTURE_FRAMES 10000

typedef struct
{
  guint frames;
  gboolean repeats; /* The frame after the last is the first again, moved by (dx, dy) */
  gint64 dx, dy;
  /* Around the cells of every frame, for a viewer who moves steadily by (dx, dy) over the loop.
   * Empty if there are no cells, or some lie beyond LIFE_REACH. */
  LifeRect rect;
} LifeLoop;

/* With @frames of 0, looks for a period of the whole pattern, or of just the cells in @window,
 * which may be NULL. A spaceship counts as repeating only without one. */
gboolean life_loop_plan (const LifePattern *pattern, const LifeRect *window, guint frames,
                         guint step, LifeLoop *loop, const LifeJob *job, GError **error);

/* For a pattern that grows. If it is a gun, sets @window around it and @loop for that, and returns
 * it with its streams run out of sight. Otherwise NULL. */
LifePattern *life_loop_plan_gun (const LifePattern *pattern, guint step, LifeRect *window,
                                 LifeLoop *loop, const LifeJob *job);
/* The next frame, @step generations on. It reports no progress of its own. */
LifePattern *life_loop_step (LifeEngine *engine, guint step, const LifeJob *job, GError **error);
