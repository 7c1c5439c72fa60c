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
                         LifeLoop *loop, const LifeJob *job, GError **error);

/* The next frame. It reports no progress of its own. */
LifePattern *life_loop_step (LifeEngine *engine, const LifeJob *job, GError **error);
