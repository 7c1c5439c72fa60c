/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tools, by mouse or one finger. */

#include "config.h"

#include "ui/grid/life-grid-view-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Further out, a stroke could not be seen and might be millions of cells long. */
#define MIN_DRAWING_ZOOM (-4)
#define CLICK_SLACK 4

static LifeCell
get_cell (LifeGridView *self, double x, double y)
{
  LifeCell cell = { 0 };

  life_viewport_get_cell (self->viewport, x, y, &cell.x, &cell.y);
  return cell;
}

static gboolean
is_floating (LifeGridView *self)
{
  return life_editor_get_floating (self->editor, NULL) != NULL;
}

/* What a drag from a pixel would do with @tool. */
static LifeDrag
choose_drag (LifeGridView *self, LifeTool tool, double x, double y)
{
  LifeRect selection;
  LifeCell cell;
  const gboolean reachable = life_viewport_get_cell (self->viewport, x, y, &cell.x, &cell.y);

  if (is_floating (self))
    return LIFE_DRAG_MOVE;
  if (tool == LIFE_TOOL_PAN || !reachable)
    return LIFE_DRAG_PAN;
  if (tool == LIFE_TOOL_DRAW)
    return self->viewport->zoom < MIN_DRAWING_ZOOM ? LIFE_DRAG_PAN : LIFE_DRAG_STROKE;
  if (life_editor_get_selection (self->editor, &selection)
      && life_rect_contains (&selection, cell.x, cell.y))
    return LIFE_DRAG_MOVE;
  return LIFE_DRAG_SELECT;
}

void
life_grid_view_update_pointer_shape (LifeGridView *self)
{
  static const char *const shapes[] = {
    [LIFE_DRAG_STROKE] = "default",
    [LIFE_DRAG_SELECT] = "crosshair",
    [LIFE_DRAG_MOVE] = "move",
    [LIFE_DRAG_PAN] = "grab",
  };
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));
  const char *shape;
  guint index;

  if (self->drag != LIFE_DRAG_NONE)
    shape = self->drag == LIFE_DRAG_PAN ? "grabbing" : shapes[self->drag];
  else if (life_grid_view_find_switch (self, self->pointer_x, self->pointer_y, &index))
    shape = "pointer";
  else
    shape = shapes[choose_drag (self, self->tool, self->pointer_x, self->pointer_y)];

  if (!cursor || !g_str_equal (gdk_cursor_get_name (cursor), shape))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), shape);
}

void
life_grid_view_select_to (LifeGridView *self, const LifeCell *corner)
{
  const LifeCell *anchor = &self->anchor;

  life_editor_select (self->editor,
                      &(LifeRect){ MIN (anchor->x, corner->x), MIN (anchor->y, corner->y),
                                   ABS (anchor->x - corner->x) + 1,
                                   ABS (anchor->y - corner->y) + 1 });
}

static void
drag_begin_cb (LifeGridView *self, double x, double y, GtkGestureSingle *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (gesture);
  const GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  guint index;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->has_cursor = self->extending = self->dragged = FALSE;
  self->drag_x = self->drag_y = 0;
  self->anchor = get_cell (self, x, y);

  if (button != GDK_BUTTON_PRIMARY)
    self->drag = button == GDK_BUTTON_MIDDLE ? LIFE_DRAG_PAN : LIFE_DRAG_NONE;
  else if (life_grid_view_find_switch (self, x, y, &index))
    g_signal_emit_by_name (self, "pin-activated", index);
  else
    self->drag =
        choose_drag (self, modifiers & GDK_SHIFT_MASK ? LIFE_TOOL_SELECT : self->tool, x, y);

  if (self->drag == LIFE_DRAG_STROKE)
    {
      const guint8 state = life_cells_get (self->pattern->cells, self->anchor.x, self->anchor.y);

      life_model_begin_stroke (self->model, self->anchor.x, self->anchor.y,
                               state == self->pen ? 0 : self->pen);
    }
  life_grid_view_refresh (self);
}

static void
drag_update_cb (LifeGridView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;
  LifeCell cell;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  cell = get_cell (self, x + dx, y + dy);
  self->dragged |= hypot (dx, dy) > CLICK_SLACK;

  if (self->drag == LIFE_DRAG_PAN)
    life_grid_view_pan (self, dx - self->drag_x, dy - self->drag_y);
  else if (self->drag == LIFE_DRAG_STROKE && self->viewport->zoom >= MIN_DRAWING_ZOOM)
    life_model_continue_stroke (self->model, cell.x, cell.y);
  else if (self->drag == LIFE_DRAG_SELECT && self->dragged)
    life_grid_view_select_to (self, &cell);
  else if (self->drag == LIFE_DRAG_MOVE && self->dragged
           && (cell.x != self->anchor.x || cell.y != self->anchor.y))
    {
      self->ghost_is_pinned = TRUE;
      life_editor_move (self->editor, cell.x - self->anchor.x, cell.y - self->anchor.y);
      self->anchor = cell;
    }
  self->drag_x = dx;
  self->drag_y = dy;
}

static void
finish_click (LifeGridView *self, LifeDrag drag, guint button)
{
  if (drag == LIFE_DRAG_SELECT)
    life_editor_select (self->editor, NULL);
  else if (drag == LIFE_DRAG_MOVE && is_floating (self))
    life_editor_place (self->editor);
  else if (drag == LIFE_DRAG_PAN && self->tool == LIFE_TOOL_DRAW && button == GDK_BUTTON_PRIMARY)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s",
                                self->viewport->zoom < MIN_DRAWING_ZOOM
                                    ? _ ("Zoom in to draw")
                                    : _ ("Cells this far from the origin cannot be edited"));
  else if (drag == LIFE_DRAG_PAN && self->tool == LIFE_TOOL_PAN)
    {
      /* A finger cannot hover, so this is its way to ask about a cell */
      self->has_cursor = TRUE;
      self->cursor = self->anchor;
    }
}

static void
drag_end_cb (LifeGridView *self, double dx, double dy, GtkGestureSingle *gesture)
{
  const LifeDrag drag = self->drag;

  self->drag = LIFE_DRAG_NONE;
  if (drag == LIFE_DRAG_STROKE)
    life_model_end_stroke (self->model);
  else if (!self->dragged)
    finish_click (self, drag, gtk_gesture_single_get_current_button (gesture));
  life_grid_view_refresh (self);
}

static void
drag_cancel_cb (LifeGridView *self)
{
  self->dragged = TRUE;
}

static void
pressed_cb (LifeGridView *self, int n_presses, double x, double y)
{
  const LifeCell cell = get_cell (self, x, y);
  g_autoptr (LifeCells) object = NULL;
  g_autofree char *name = NULL;

  if (n_presses != 2 || self->tool != LIFE_TOOL_SELECT || !self->finder || is_floating (self))
    return;
  object = self->finder (cell.x, cell.y, &name, self->finder_data);
  if (object)
    {
      life_editor_select_object (self->editor, object);
      self->drag = LIFE_DRAG_MOVE;
    }
}

/* GTK repeats the last motion whenever the layout changes, which can shift the grid under it. */
static gboolean
note_motion (LifeGridView *self, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const graphene_point_t before = self->pointer_in_window;

  self->has_pointer = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  return gtk_widget_compute_point (widget, GTK_WIDGET (gtk_widget_get_root (widget)),
                                   &GRAPHENE_POINT_INIT (x, y), &self->pointer_in_window)
         && !graphene_point_near (&before, &self->pointer_in_window, 0.01F);
}

static void
motion_cb (LifeGridView *self, double x, double y)
{
  const gboolean had_pointer = self->has_pointer;
  const LifeCell before =
      self->has_cursor ? self->cursor : get_cell (self, self->pointer_x, self->pointer_y);
  const LifeCell cell = get_cell (self, x, y);

  if (!note_motion (self, x, y) || (had_pointer && cell.x == before.x && cell.y == before.y))
    return;

  /* The window may only have come up under the pointer */
  if (had_pointer)
    self->has_cursor = FALSE;
  if (is_floating (self) && !self->ghost_is_pinned && self->drag == LIFE_DRAG_NONE)
    life_editor_float_to (self->editor, cell.x, cell.y);
  life_grid_view_refresh (self);
}

static void
leave_cb (LifeGridView *self)
{
  self->has_pointer = FALSE;
  life_grid_view_refresh (self);
}

void
life_grid_view_init_pointer (LifeGridView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->drag_gesture = drag;
  self->click_gesture = click;

  /* The controller added last runs first, so a double click overrules the drag that it starts. */
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (drag_cancel_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (widget, motion);
}
