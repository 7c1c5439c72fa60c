/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-entry-dialog.h"

#include "core/life-text.h"
#include "render/life-painter.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 64

struct _LifeEntryDialog
{
  AdwWindow parent_instance;

  GTask *task; /* NULL once it has its answer */
  GPtrArray *entries;

  AdwWindowTitle *title;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (LifeEntryDialog, life_entry_dialog, ADW_TYPE_WINDOW)

static void
answer (LifeEntryDialog *self, const LifeLoaded *loaded)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  if (task)
    g_task_return_pointer (task, loaded ? life_loaded_copy (loaded) : NULL,
                           (GDestroyNotify) life_loaded_free);
}

static void
activate_cb (LifeEntryDialog *self, guint position)
{
  const LifeEntry *entry = self->entries->pdata[position];

  if (!entry->loaded)
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pattern"), entry->error);
      return;
    }
  answer (self, entry->loaded);
  gtk_window_close (GTK_WINDOW (self));
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pattern)
{
  const LifeStyle style = life_widget_get_style (GTK_WIDGET (area));

  life_paint_thumbnail (cr, pattern, width, height, &style);
}

static char *
describe (const LifeEntry *entry)
{
  g_autofree char *count = NULL;
  LIFE_NUMBER (population);

  if (!entry->loaded)
    return g_utf8_make_valid (entry->error->message, -1);
  life_cells_get_population (entry->loaded->pattern->cells, population);
  count = life_number_format_short (population);
  /* Translators: the second %s is a rule, such as B3/S23 */
  return g_strdup_printf (
      ngettext ("%s cell, %s", "%s cells, %s", life_number_to_plural (population)), count,
      life_rule_get_name (entry->loaded->pattern->rule));
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  g_autofree char *shown = life_text_shorten (text, LIFE_MAX_MESSAGE_LENGTH);

  return g_object_new (GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_MIDDLE, "css-classes", (const char *[]){ style, NULL },
                       NULL);
}

static void
bind_cb (LifeEntryDialog *self, GtkListItem *item)
{
  const LifeEntry *entry = self->entries->pdata[gtk_list_item_get_position (item)];
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));
  g_autofree char *detail = describe (entry);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes",
                                 (const char *[]){ "pattern", NULL }, NULL);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *thumbnail = g_object_new (
      GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIZE, "content-height", THUMBNAIL_SIZE,
      "overflow", GTK_OVERFLOW_HIDDEN, "css-classes", (const char *[]){ "thumbnail", NULL }, NULL);

  if (entry->loaded)
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (thumbnail), draw_thumbnail,
                                    life_pattern_ref (entry->loaded->pattern),
                                    (GDestroyNotify) life_pattern_unref);
  gtk_box_append (GTK_BOX (words), label_new (name, "heading"));
  gtk_box_append (GTK_BOX (words), label_new (detail, entry->loaded ? "dim-label" : "error"));
  gtk_box_append (GTK_BOX (row), thumbnail);
  gtk_box_append (GTK_BOX (row), words);
  gtk_list_item_set_child (item, row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (row)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean
life_entry_dialog_close_request (GtkWindow *window)
{
  answer (LIFE_ENTRY_DIALOG (window), NULL);
  return GTK_WINDOW_CLASS (life_entry_dialog_parent_class)->close_request (window);
}

static void
life_entry_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (LIFE_ENTRY_DIALOG (object)->entries);
  G_OBJECT_CLASS (life_entry_dialog_parent_class)->finalize (object);
}

static void
life_entry_dialog_class_init (LifeEntryDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = life_entry_dialog_finalize;
  GTK_WINDOW_CLASS (class)->close_request = life_entry_dialog_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-entry-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, title);
  gtk_widget_class_bind_template_child (widget_class, LifeEntryDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
life_entry_dialog_init (LifeEntryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkSelectionModel *
list_names (const GPtrArray *entries)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const char *name = ((const LifeEntry *) entries->pdata[i])->name;

      gtk_string_list_take (names,
                            *name ? g_strdup (name) : g_strdup_printf (_ ("Pattern %u"), i + 1));
    }
  return GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (names)));
}

void
life_choose_entry_async (GtkWidget *parent, const LifeLoaded *loaded, const char *name,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (parent, NULL, callback, data);
  g_autoptr (GtkSelectionModel) names = NULL;
  g_autofree char *count = NULL;
  g_autofree char *subtitle = NULL;
  LifeEntryDialog *self;

  if (!loaded->entries || !life_widget_is_in_window (parent))
    {
      g_task_return_pointer (task, life_loaded_copy (loaded), (GDestroyNotify) life_loaded_free);
      return;
    }
  self = g_object_new (LIFE_TYPE_ENTRY_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  self->task = g_steal_pointer (&task);
  self->entries = g_ptr_array_ref (loaded->entries);
  names = list_names (self->entries);
  count = g_strdup_printf (ngettext ("%u pattern", "%u patterns", self->entries->len),
                           self->entries->len);
  subtitle = g_strjoin (" · ", count, name, NULL);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_list_view_set_model (self->list, names);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

LifeLoaded *
life_choose_entry_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
