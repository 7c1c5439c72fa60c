/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid with the controls that float over it.
 *
 * Properties, write only:
 *   editor   LifeEditor, set once
 *   banner   a widget for the top of the grid, shown while nothing else needs that place */

#pragma once

#include "ui/grid/life-grid-view.h"
#include "ui/page/life-progress.h"

#include <adwaita.h>

#define LIFE_TYPE_CANVAS (life_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LifeCanvas, life_canvas, LIFE, CANVAS, AdwBin)

LifeGridView *life_canvas_get_view (LifeCanvas *self);
LifeProgress *life_canvas_get_progress (LifeCanvas *self);
/* Gives the window the actions zoom-in, zoom-out, zoom-fit, follow, explain, tool and
 * export-picture. The buttons use them with the prefix "win". */
void life_canvas_add_actions (LifeCanvas *self, GActionMap *window);
