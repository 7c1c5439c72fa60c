/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the grid says of the cell that is pointed at, on screen and to assistive technology. */

#include "config.h"

#include "render/life-explain.h"
#include "ui/grid/life-grid-view-private.h"

#include <glib/gi18n.h>

gboolean
life_grid_view_get_pointed_cell (LifeGridView *self, LifeCell *cell)
{
  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);

  *cell = self->cursor;
  if (self->drag != LIFE_DRAG_NONE || life_editor_get_floating (self->editor, NULL))
    return FALSE;
  if (!self->has_cursor
      && !(self->has_pointer
           && life_viewport_get_cell (self->viewport, self->pointer_x, self->pointer_y, &cell->x,
                                      &cell->y)))
    return FALSE;
  return life_rect_contains (&grid, cell->x, cell->y);
}

static char *
make_hint (LifeGridView *self, LifeRect *rect)
{
  g_autoptr (LifeCells) object = NULL;
  char *name = NULL;
  LifeCell cell;

  *rect = (LifeRect){ 0 };
  if (!life_grid_view_get_pointed_cell (self, &cell))
    return NULL;
  if (self->explain)
    {
      *rect = (LifeRect){ cell.x - 1, cell.y - 1, 3, 3 };
      return life_explain_cell (self->pattern, cell.x, cell.y);
    }

  if (self->finder)
    object = self->finder (cell.x, cell.y, &name, self->finder_data);
  if (object)
    life_cells_get_rect (object, rect);
  return name;
}

static char *
describe_rect (const char *format, const LifeRect *rect)
{
  g_autofree char *width = life_number_format_int (rect->width);
  g_autofree char *height = life_number_format_int (rect->height);
  g_autofree char *x = life_number_format_int (rect->x);
  g_autofree char *y = life_number_format_int (rect->y);

  return g_strdup_printf (format, width, height, x, y);
}

static char *
describe_cursor (LifeGridView *self)
{
  const guint8 state = life_cells_get (self->pattern->cells, self->cursor.x, self->cursor.y);
  g_autofree char *name = life_rule_get_state_name (self->pattern->rule, state);
  g_autofree char *x = life_number_format_int (self->cursor.x);
  g_autofree char *y = life_number_format_int (self->cursor.y);
  /* Translators: the last %s is the cell's state, such as "Alive" */
  g_autofree char *place = g_strdup_printf (_ ("Column %s, row %s: %s"), x, y, name);

  return g_strjoin (". ", place, self->hint, NULL);
}

static char *
make_description (LifeGridView *self)
{
  LifeRect rect;

  if (life_editor_get_floating (self->editor, &rect))
    return describe_rect (_ ("Pasting %s by %s cells at column %s, row %s"), &rect);
  if (life_editor_get_selection (self->editor, &rect))
    return describe_rect (_ ("Selected %s by %s cells at column %s, row %s"), &rect);
  if (self->has_cursor)
    return describe_cursor (self);
  return g_strdup (_ ("The arrow keys move the cell cursor, and Enter toggles the cell"));
}

/* Takes over @text. FALSE if it is what @kept says already. */
static gboolean
replace_text (char **kept, char *text)
{
  g_autofree char *old = *kept;

  *kept = text;
  return g_strcmp0 (old, text) != 0;
}

void
life_grid_view_update_hint (LifeGridView *self)
{
  /* The hint's place can change while its words stay, and this is how its label hears of it. */
  if (replace_text (&self->hint, make_hint (self, &self->hint_rect)) || self->hint)
    {
      g_object_notify (G_OBJECT (self), "hint");
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  if (replace_text (&self->description, make_description (self)))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    self->description, -1);
}

LifeBox
life_grid_view_get_hint_box (LifeGridView *self)
{
  return life_viewport_get_box (self->viewport, &self->hint_rect);
}

void
life_grid_view_set_object_finder (LifeGridView *self, LifeObjectFinder finder, gpointer data)
{
  self->finder = finder;
  self->finder_data = data;
}
