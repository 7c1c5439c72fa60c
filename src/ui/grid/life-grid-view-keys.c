/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid by keyboard. Arrows move the paste, else the selection, else the cell cursor; with
 * Shift they select, and with Ctrl they take long strides. */

#include "ui/grid/life-grid-view-private.h"

#include <math.h>

#define LONG_STRIDE 10
/* Far out a step is a pixel, up to a number of cells that leaves sums of coordinates in range. */
#define MAX_STEP_LEVEL 54

/* FALSE if the cursor was hidden or out of sight, and has only now appeared. */
static gboolean
show_cursor (LifeGridView *self)
{
  const LifeRect visible = life_viewport_get_rect (self->viewport);
  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);

  if (self->has_cursor && life_rect_contains (&visible, self->cursor.x, self->cursor.y)
      && life_rect_contains (&grid, self->cursor.x, self->cursor.y))
    return TRUE;
  life_grid_view_get_target (self, &self->cursor.x, &self->cursor.y);
  self->has_cursor = TRUE;
  return FALSE;
}

static void
move_cursor (LifeGridView *self, gint64 dx, gint64 dy)
{
  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);

  self->cursor.x = CLAMP (self->cursor.x + dx, grid.x, grid.x + grid.width - 1);
  self->cursor.y = CLAMP (self->cursor.y + dy, grid.y, grid.y + grid.height - 1);
  life_grid_view_reveal (self, &(LifeRect){ self->cursor.x, self->cursor.y, 1, 1 });
}

static void
extend_selection (LifeGridView *self, gint64 dx, gint64 dy)
{
  if (!show_cursor (self) || !self->extending || !life_editor_get_selection (self->editor, NULL))
    self->anchor = self->cursor;
  self->extending = TRUE;
  move_cursor (self, dx, dy);
  life_grid_view_select_to (self, &self->cursor);
}

static void
press_arrow (LifeGridView *self, int dx, int dy, GdkModifierType modifiers)
{
  const gint64 step = (gint64) exp2 (CLAMP (floor (-self->viewport->zoom), 0, MAX_STEP_LEVEL))
                      * (modifiers & GDK_CONTROL_MASK ? LONG_STRIDE : 1);
  const gboolean floating = life_editor_get_floating (self->editor, NULL) != NULL;
  LifeRect rect;

  if (!floating && modifiers & GDK_SHIFT_MASK)
    extend_selection (self, dx * step, dy * step);
  else if (floating || life_editor_get_selection (self->editor, NULL))
    {
      self->extending = self->has_cursor = FALSE;
      self->ghost_is_pinned = TRUE;
      life_editor_move (self->editor, dx * step, dy * step);
      if (life_editor_get_floating (self->editor, &rect)
          || life_editor_get_selection (self->editor, &rect))
        life_grid_view_reveal (self, &rect);
    }
  else
    {
      show_cursor (self);
      move_cursor (self, dx * step, dy * step);
    }
}

static void
press_enter (LifeGridView *self)
{
  if (life_editor_get_floating (self->editor, NULL))
    life_editor_place (self->editor);
  else if (life_editor_get_selection (self->editor, NULL))
    life_editor_select (self->editor, NULL);
  else if (show_cursor (self))
    life_model_toggle_cell (self->model, self->cursor.x, self->cursor.y, self->pen);
}

/* FALSE if there was nothing to let go of. */
static gboolean
press_escape (LifeGridView *self)
{
  if (life_editor_get_floating (self->editor, NULL))
    life_editor_drop_floating (self->editor);
  else if (life_editor_get_selection (self->editor, NULL))
    life_editor_select (self->editor, NULL);
  else if (self->has_cursor)
    self->has_cursor = FALSE;
  else
    return FALSE;
  return TRUE;
}

static gboolean
key_pressed_cb (LifeGridView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      press_arrow (self, -1, 0, modifiers);
      break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      press_arrow (self, 1, 0, modifiers);
      break;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      press_arrow (self, 0, -1, modifiers);
      break;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      press_arrow (self, 0, 1, modifiers);
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
      press_enter (self);
      break;
    case GDK_KEY_Escape:
      if (!press_escape (self))
        return GDK_EVENT_PROPAGATE;
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  life_grid_view_refresh (self);
  return GDK_EVENT_STOP;
}

void
life_grid_view_init_keys (LifeGridView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
