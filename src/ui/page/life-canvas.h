/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid with the controls that float over it. Its workspace is set once. */

#pragma once

#include "model/life-workspace.h"

#include "ui/page/life-progress.h"
#include <adwaita.h>

/* What may lie over the grid. */
typedef struct
{
  gboolean shows_verdict;
  gboolean welcomes;       /* It says what Life is */
  gboolean offers_lessons; /* And has a button for them */
  gboolean sets_task;      /* Only the simplest tools are needed */
} LifeCanvasMode;

#define LIFE_TYPE_CANVAS (life_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LifeCanvas, life_canvas, LIFE, CANVAS, AdwBin)

void life_canvas_focus_grid (LifeCanvas *self);
LifeProgress *life_canvas_get_progress (LifeCanvas *self);
void life_canvas_set_mode (LifeCanvas *self, LifeCanvasMode mode);
