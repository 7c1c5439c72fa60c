/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Getting about by wheel, touchpad and two fingers. */

#include "ui/grid/life-grid-view-private.h"

#include <math.h>

#define PIXELS_PER_NOTCH 40

static gboolean
scroll_cb (LifeGridView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (scroll);
  const GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  const gboolean in_notches =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  /* X11 counts a touchpad in notches too. */
  const gboolean is_wheel =
      in_notches && !(device && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD);
  const double unit = in_notches ? PIXELS_PER_NOTCH : 1;

  if (is_wheel && modifiers & GDK_SHIFT_MASK)
    life_grid_view_pan (self, -(dx + dy) * unit, 0);
  else if (modifiers & GDK_CONTROL_MASK || (is_wheel && dy != 0))
    {
      const double notches = trunc (self->wheel - dy * unit / PIXELS_PER_NOTCH);

      self->wheel -= dy * unit / PIXELS_PER_NOTCH + notches;
      self->has_cursor = FALSE;
      if (notches != 0)
        life_grid_view_zoom (self, (int) notches);
    }
  else
    life_grid_view_pan (self, -dx * unit, -dy * unit);
  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (LifeGridView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  /* The first finger was not drawing after all. */
  if (self->drag == LIFE_DRAG_STROKE)
    life_model_cancel_stroke (self->model);
  self->drag = LIFE_DRAG_NONE;
  /* They will never see that finger lift, and would take no other until they had */
  gtk_event_controller_reset (GTK_EVENT_CONTROLLER (self->drag_gesture));
  gtk_event_controller_reset (GTK_EVENT_CONTROLLER (self->click_gesture));

  self->pinch_zoom = self->viewport->zoom;
  gtk_gesture_get_bounding_box_center (gesture, &self->pinch_x, &self->pinch_y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_update_cb (LifeGridView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  const double scale = gtk_gesture_zoom_get_scale_delta (GTK_GESTURE_ZOOM (gesture));
  double x;
  double y;

  if (scale <= 0 || !gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;
  life_viewport_pan (self->viewport, x - self->pinch_x, y - self->pinch_y);
  life_viewport_zoom_to (self->viewport, self->pinch_zoom + log2 (scale), x, y);
  self->pinch_x = x;
  self->pinch_y = y;
  life_grid_view_moved (self);
}

void
life_grid_view_init_scrolling (LifeGridView *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);

  /* It must see the second finger before the drag does, which would end the stroke. */
  gtk_event_controller_set_propagation_phase (pinch, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "update", G_CALLBACK (pinch_update_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), pinch);
}
