/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/view/life-drag.h"

#include "core/life-lattice.h"

#include <glib/gi18n.h>
#include <math.h>

/* Further out, a stroke could not be seen and might be millions of cells long. */
#define MIN_DRAWING_ZOOM (-4)
#define CLICK_SLACK 4

struct _LifeDrag
{
  LifeWorkspace *workspace;
  LifeCursor *cursor; /* These two are the workspace's */
  LifeController *controller;
  LifeDragKind kind;
  double x, y, dx, dy;
  gboolean dragged; /* It has gone too far to be a click */
  LifeCell anchor;  /* Where a selection began, by which cell it is held, or where the pen is */
};

static gboolean
is_close_enough (LifeWorkspace *workspace)
{
  return life_workspace_get_viewport (workspace)->zoom >= MIN_DRAWING_ZOOM;
}

LifeDragKind
life_drag_choose (LifeWorkspace *workspace, LifeTool tool, double x, double y)
{
  LifeController *controller = life_workspace_get_controller (workspace);
  LifeRect selection;
  LifeCell cell;
  const gboolean reachable =
      life_viewport_get_cell (life_workspace_get_viewport (workspace), x, y, &cell.x, &cell.y);

  if (life_controller_get_floating (controller, NULL))
    return LIFE_DRAG_MOVE;
  if (tool == LIFE_TOOL_PAN || life_controller_is_lent (controller))
    return LIFE_DRAG_PAN;
  if (!reachable || (tool == LIFE_TOOL_DRAW && !is_close_enough (workspace)))
    return LIFE_DRAG_PAN_INSTEAD;
  if (tool == LIFE_TOOL_DRAW)
    return life_prediction_is_active (life_workspace_get_prediction (workspace)) ? LIFE_DRAG_GUESS
                                                                                 : LIFE_DRAG_STROKE;
  if (tool == LIFE_TOOL_FILL)
    return LIFE_DRAG_FILL;
  if (life_controller_get_selection (controller, &selection)
      && life_rect_contains (&selection, cell.x, cell.y))
    return LIFE_DRAG_MOVE;
  return tool == LIFE_TOOL_LASSO ? LIFE_DRAG_LASSO : LIFE_DRAG_SELECT;
}

/* Draws on from the anchor. Undo ends the stroke, though the button is still down. */
static void
draw_to (LifeDrag *self, LifeCell cell)
{
  const LifeCell from = self->anchor;

  self->anchor = (LifeCell){ cell.x, cell.y, from.state };
  if (life_undo_stack_is_in_transaction (life_controller_get_undo_stack (self->controller)))
    life_run_command (self->controller, "draw-line", &(LifeArgument){ self->anchor, from });
}

/* A stroke is one step of undo. One that begins on a cell in the pen's state erases. */
static void
begin_stroke (LifeDrag *self)
{
  const LifeCells *cells = life_controller_get_pattern (self->controller)->cells;
  const guint8 pen = life_cursor_get_pen (self->cursor);

  self->anchor.state = life_cells_get (cells, self->anchor.x, self->anchor.y) == pen ? 0 : pen;
  life_controller_begin_transaction (self->controller);
  draw_to (self, self->anchor);
}

LifeDrag *
life_drag_begin (LifeWorkspace *workspace, LifeDragKind kind, double x, double y)
{
  LifeCursor *cursor = life_workspace_get_cursor (workspace);
  LifeDrag *self = g_new (LifeDrag, 1);

  *self = (LifeDrag){
    g_object_ref (workspace), cursor, life_workspace_get_controller (workspace), kind, x, y
  };
  life_viewport_get_cell (life_workspace_get_viewport (workspace), x, y, &self->anchor.x,
                          &self->anchor.y);
  life_cursor_set_cell (cursor, NULL);
  life_cursor_set_dragging (cursor, TRUE);
  if (kind == LIFE_DRAG_STROKE)
    begin_stroke (self);
  if (kind == LIFE_DRAG_GUESS)
    life_prediction_toggle (life_workspace_get_prediction (workspace), self->anchor);
  if (kind == LIFE_DRAG_LASSO)
    life_cursor_extend_lasso (cursor, self->anchor);
  return self;
}

LifeDragKind
life_drag_get_kind (const LifeDrag *self)
{
  return self->kind;
}

static void
move_to (LifeDrag *self, LifeCell cell)
{
  const LifeRule *rule = life_controller_get_pattern (self->controller)->rule;
  const LifeCell by = { cell.x - self->anchor.x, cell.y - self->anchor.y };

  if ((by.x == 0 && by.y == 0) || !life_lattice_allows_shift (rule, by.x, by.y))
    return;
  life_cursor_pin_floating (self->cursor);
  life_run_command (self->controller, "move", &(LifeArgument){ .cell = by });
  self->anchor = cell;
}

void
life_drag_update (LifeDrag *self, double dx, double dy)
{
  LifeCell cell = { 0 };

  life_viewport_get_cell (life_workspace_get_viewport (self->workspace), self->x + dx, self->y + dy,
                          &cell.x, &cell.y);
  self->dragged |= hypot (dx, dy) > CLICK_SLACK;
  if (self->kind == LIFE_DRAG_PAN || self->kind == LIFE_DRAG_PAN_INSTEAD)
    life_camera_pan (life_workspace_get_camera (self->workspace), dx - self->dx, dy - self->dy);
  else if (self->kind == LIFE_DRAG_STROKE && is_close_enough (self->workspace)
           && (cell.x != self->anchor.x || cell.y != self->anchor.y))
    draw_to (self, cell);
  else if (self->kind == LIFE_DRAG_SELECT && self->dragged)
    life_cursor_select (self->cursor, self->anchor, cell);
  else if (self->kind == LIFE_DRAG_LASSO)
    life_cursor_extend_lasso (self->cursor, cell);
  else if (self->kind == LIFE_DRAG_MOVE && self->dragged)
    move_to (self, cell);
  self->dx = dx;
  self->dy = dy;
}

static void
click (LifeDrag *self)
{
  if (self->kind == LIFE_DRAG_SELECT || self->kind == LIFE_DRAG_LASSO)
    life_run_command (self->controller, "select-none", NULL);
  else if (self->kind == LIFE_DRAG_FILL)
    life_cursor_fill (self->cursor, self->anchor);
  else if (self->kind == LIFE_DRAG_MOVE && life_controller_get_floating (self->controller, NULL))
    life_run_command (self->controller, "place", NULL);
  else if (self->kind == LIFE_DRAG_PAN_INSTEAD)
    life_controller_give_notice (self->controller, LIFE_NOTICE_WARNING,
                                 is_close_enough (self->workspace)
                                     ? _ ("Cells this far from the origin cannot be edited")
                                     : _ ("Zoom in to draw"));
  else if (self->kind == LIFE_DRAG_PAN && life_cursor_get_tool (self->cursor) == LIFE_TOOL_PAN)
    /* A finger cannot hover, so this is its way to ask about a cell */
    life_cursor_set_cell (self->cursor, &self->anchor);
}

void
life_drag_release (LifeDrag *self)
{
  if (!self->dragged)
    click (self);
  else if (self->kind == LIFE_DRAG_LASSO)
    life_run_command (self->controller, "select-within",
                      &(LifeArgument){ .corners = life_cursor_get_lasso (self->cursor) });
  life_drag_stop (self);
}

void
life_drag_stop (LifeDrag *self)
{
  if (self->kind == LIFE_DRAG_STROKE)
    life_controller_end_transaction (self->controller);
  life_cursor_set_dragging (self->cursor, FALSE);
  g_object_unref (self->workspace);
  g_free (self);
}

void
life_drag_cancel (LifeDrag *self)
{
  if (self->kind == LIFE_DRAG_STROKE)
    life_controller_cancel_transaction (self->controller);
  life_drag_stop (self);
}
