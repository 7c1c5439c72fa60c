/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the user is working on the grid, and with what: the pointer, the cell cursor of the
 * keyboard, and the tool.
 *
 * Properties:
 *   tool           LifeTool, writable
 *   pen            guint, writable: the state that the draw tool sets
 *   pointed-cell   LifeCell or NULL, notified when the pointer or the cell cursor moves
 *   lasso          GArray of LifeCell */
#pragma once

#include "commands/life-commands.h"
#include "model/learn/life-prediction.h"
#include "model/view/life-camera.h"

typedef enum
{
  LIFE_TOOL_DRAW,
  LIFE_TOOL_SELECT,
  LIFE_TOOL_PAN,
  LIFE_TOOL_LASSO,
  LIFE_TOOL_FILL,
} LifeTool;

#define LIFE_TYPE_TOOL (life_tool_get_type ())
GType life_tool_get_type (void);

#define LIFE_TYPE_CURSOR (life_cursor_get_type ())
G_DECLARE_FINAL_TYPE (LifeCursor, life_cursor, LIFE, CURSOR, GObject)

LifeCursor *life_cursor_new (LifeController *controller, LifeCamera *camera,
                             LifePrediction *prediction);
LifeTool life_cursor_get_tool (LifeCursor *self);
guint8 life_cursor_get_pen (LifeCursor *self);

/* The pointer is at this pixel. If it @moved there, and not the grid under it, floating cells
 * follow it and the cell cursor goes. */
void life_cursor_set_pointer (LifeCursor *self, double x, double y, gboolean moved);
void life_cursor_unset_pointer (LifeCursor *self);
/* Floating cells stop following the pointer. */
void life_cursor_pin_floating (LifeCursor *self);
void life_cursor_set_dragging (LifeCursor *self, gboolean dragging);

/* The cell cursor, or NULL while it is hidden. */
const LifeCell *life_cursor_get_cell (LifeCursor *self);
void life_cursor_set_cell (LifeCursor *self, const LifeCell *cell);

/* The cell under the cursor or else the pointer. FALSE if there is none, or it is off the grid. */
gboolean life_cursor_get_pointed_cell (LifeCursor *self, LifeCell *cell);

/* These three act at the cell cursor if it is in sight, else the pointer, else the middle. */
void life_cursor_zoom (LifeCursor *self, int steps);
void life_cursor_float (LifeCursor *self, const LifePattern *pattern);
void life_cursor_add_label (LifeCursor *self, const char *text);
/* Floats it in full view, and not at the pointer. A grid that is too small becomes endless. */
void life_cursor_float_text (LifeCursor *self, const LifePattern *text);

/* Arrows move the paste, else the selection, else the cell cursor. */
void life_cursor_press_arrow (LifeCursor *self, int dx, int dy, gboolean selecting);
void life_cursor_press_enter (LifeCursor *self);
/* FALSE if there was nothing to let go of. */
gboolean life_cursor_press_escape (LifeCursor *self);

/* The LifeCell corners of the lasso that is being drawn. */
const GArray *life_cursor_get_lasso (LifeCursor *self);
void life_cursor_extend_lasso (LifeCursor *self, LifeCell corner);
/* Fills from @cell with the pen, as far as the selection or else the view reaches. */
void life_cursor_fill (LifeCursor *self, LifeCell cell);

/* Selects the rectangle that has these corners. */
void life_cursor_select (LifeCursor *self, LifeCell from, LifeCell to);
