/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/library/life-pattern-row.h"

#include "commands/life-object.h"
#include "ui/common/life-thumbnail.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

struct _LifePatternRow
{
  GtkBox parent_instance;

  LifeBudget *budget;
  LifeLibraryItem *item, *current;
  GCancellable *reading; /* NULL until the row has come into sight */
  LifePattern *pattern;  /* NULL until it has been read */

  GtkWidget *picture;
  LifeThumbnail *thumbnail;
  GtkLabel *name, *behaviour, *description;
  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE (LifePatternRow, life_pattern_row, GTK_TYPE_BOX)

static void
update (LifePatternRow *self)
{
  if (!self->item)
    return;

  const gboolean current = self->current == self->item;
  const char *name = life_library_item_get_name (self->item);
  const char *behaviour = life_library_item_get_behaviour (self->item);
  const char *description = life_library_item_get_description (self->item);

  gtk_label_set_text (self->name, name);
  life_label_set_optional_text (self->behaviour,
                                *behaviour ? behaviour : life_library_item_get_author (self->item));
  life_label_set_optional_text (self->description, current ? description : "");
  life_widget_set_css_class (GTK_WIDGET (self), "current", current);
  /* It is the list's own row that takes the focus, and that a screen reader speaks */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, behaviour, -1);
}

/* Setting a tooltip's text asks X11 where the pointer is: too slow for hundreds of rows. */
static gboolean
query_tooltip_cb (LifePatternRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip,
                  GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (widget == GTK_WIDGET (self->menu_button))
    text = g_strdup (_ ("Pattern Menu"));
  else if (self->item && self->item != self->current)
    text = g_strstrip (g_strjoin ("\n", life_library_item_get_name (self->item),
                                  life_library_item_get_description (self->item), NULL));
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
read_cb (GObject *item, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifePatternRow) self = data;
  /* A file that cannot be read keeps a blank thumbnail, and picking it tells why */
  g_autoptr (LifePattern) pattern =
      life_library_item_load_finish (LIFE_LIBRARY_ITEM (item), result, NULL);

  if (!pattern || self->pattern || self->item != LIFE_LIBRARY_ITEM (item))
    return;
  self->pattern = g_steal_pointer (&pattern);
  life_thumbnail_set_pattern (self->thumbnail, self->pattern);
}

/* The list keeps many more rows than fit on the screen. */
static void
read_if_in_sight (LifePatternRow *self)
{
  GtkWidget *window = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  const int height = gtk_widget_get_height (window);
  graphene_rect_t bounds;

  if (!self->item || self->reading || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || !gtk_widget_compute_bounds (GTK_WIDGET (self), window, &bounds)
      || bounds.origin.y < -height / 2.0 || bounds.origin.y > height * 1.5)
    return;
  self->reading = g_cancellable_new ();
  life_library_item_load_async (self->item, self->budget, TRUE, self->reading, read_cb,
                                g_object_ref (self));
}

static void
life_pattern_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  read_if_in_sight (LIFE_PATTERN_ROW (widget));
  GTK_WIDGET_CLASS (life_pattern_row_parent_class)->snapshot (widget, snapshot);
}

/* The row's new place is known only when it is next drawn. */
static void
scrolled_cb (LifePatternRow *self)
{
  if (self->item && !self->reading)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GdkContentProvider *
prepare_drag_cb (LifePatternRow *self, double x, double y, GtkDragSource *source)
{
  /* On X11, GTK never ends a drag that a finger began. A long press gives the menu instead. */
  if (gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (source)))
    {
      /* Or lifting the finger would pick the pattern */
      gtk_gesture_set_state (GTK_GESTURE (source), GTK_EVENT_SEQUENCE_CLAIMED);
      return NULL;
    }
  if (!self->pattern)
    return NULL;

  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (self->picture);
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);
  g_autoptr (LifePattern) part = life_library_item_make_part (self->item, self->pattern);

  gtk_drag_source_set_icon (source, icon, 0, 0);
  return gdk_content_provider_new_typed (LIFE_TYPE_PATTERN, part);
}

static void
add_menu_item (LifePatternRow *self, GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  g_autofree char *uri = g_file_get_uri (life_library_item_get_file (self->item));

  g_menu_item_set_action_and_target (item, action, "s", uri);
  g_menu_append_item (menu, item);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  LifePatternRow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  add_menu_item (self, menu, _ ("_Add to the Grid"), "library.stamp");
  if (life_library_item_get_removable (self->item))
    {
      add_menu_item (self, menu, _ ("_Rename…"), "library.rename");
      add_menu_item (self, menu, _ ("Re_move"), "library.remove");
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
long_press_cb (LifePatternRow *self, double x, double y, GtkGesture *gesture)
{
  /* Or lifting the finger would pick the pattern */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_menu_button_popup (self->menu_button);
}

static void
life_pattern_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&LIFE_PATTERN_ROW (object)->current, g_value_get_object (value));
  update (LIFE_PATTERN_ROW (object));
}

static void
life_pattern_row_dispose (GObject *object)
{
  life_pattern_row_set_item (LIFE_PATTERN_ROW (object), NULL);
  g_clear_object (&LIFE_PATTERN_ROW (object)->current);
  g_clear_object (&LIFE_PATTERN_ROW (object)->budget);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PATTERN_ROW);
  G_OBJECT_CLASS (life_pattern_row_parent_class)->dispose (object);
}

static void
life_pattern_row_class_init (LifePatternRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_pattern_row_dispose;
  widget_class->snapshot = life_pattern_row_snapshot;
  G_OBJECT_CLASS (klass)->set_property = life_pattern_row_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("current", NULL, NULL, LIFE_TYPE_LIBRARY_ITEM, G_PARAM_WRITABLE));

  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-pattern-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePatternRow, picture);
  gtk_widget_class_bind_template_child (widget_class, LifePatternRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, LifePatternRow, name);
  gtk_widget_class_bind_template_child (widget_class, LifePatternRow, behaviour);
  gtk_widget_class_bind_template_child (widget_class, LifePatternRow, description);
  gtk_widget_class_bind_template_child (widget_class, LifePatternRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
  gtk_widget_class_bind_template_callback (widget_class, prepare_drag_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popup);
  gtk_widget_class_bind_template_callback (widget_class, long_press_cb);
}

static void
life_pattern_row_init (LifePatternRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}

GtkWidget *
life_pattern_row_new (LifeBudget *budget, GtkAdjustment *scrolling)
{
  LifePatternRow *self = g_object_new (LIFE_TYPE_PATTERN_ROW, NULL);

  self->budget = g_object_ref (budget);
  life_listen (scrolling, "value-changed", scrolled_cb, self);
  life_listen (scrolling, "changed", scrolled_cb, self);
  return GTK_WIDGET (self);
}

void
life_pattern_row_set_item (LifePatternRow *self, LifeLibraryItem *item)
{
  if (self->item)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->pattern, life_pattern_unref);
  g_set_object (&self->item, item);
  if (!item)
    return;
  g_signal_connect_swapped (item, "read", G_CALLBACK (update), self);
  life_thumbnail_set_pattern (self->thumbnail, NULL);
  update (self);
}
