/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A pattern dragged over the grid shows as a ghost, and stays as one when it is dropped. */

#include "ui/grid/life-grid-view-private.h"

static void
show_drop (LifeGridView *self, const GValue *value, double x, double y)
{
  LifeCell cell;

  life_viewport_get_cell (self->viewport, x, y, &cell.x, &cell.y);
  if (self->ghost_is_preview)
    life_editor_float_to (self->editor, cell.x, cell.y);
  else
    life_editor_float (self->editor, g_value_get_boxed (value), cell.x, cell.y);
  self->ghost_is_preview = self->ghost_is_pinned = TRUE;
}

static GdkDragAction
drop_motion_cb (LifeGridView *self, double x, double y, GtkDropTarget *target)
{
  if (gtk_drop_target_get_value (target))
    show_drop (self, gtk_drop_target_get_value (target), x, y);
  return GDK_ACTION_COPY;
}

static gboolean
drop_cb (LifeGridView *self, const GValue *value, double x, double y)
{
  show_drop (self, value, x, y);
  self->ghost_is_preview = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return TRUE;
}

static void
drop_leave_cb (LifeGridView *self)
{
  if (self->ghost_is_preview)
    life_editor_drop_floating (self->editor);
  self->ghost_is_preview = FALSE;
}

void
life_grid_view_init_dropping (LifeGridView *self)
{
  GtkDropTarget *target = gtk_drop_target_new (LIFE_TYPE_PATTERN, GDK_ACTION_COPY);

  gtk_drop_target_set_preload (target, TRUE);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (drop_motion_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (drop_leave_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
