/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-information.h"

#include <glib/gi18n.h>

struct _LifeInformation
{
  AdwWindow parent_instance;

  LifeEditor *editor;

  GtkEditable *name, *author;
  GtkTextBuffer *comments;
  AdwPreferencesGroup *facts;
};

G_DEFINE_FINAL_TYPE (LifeInformation, life_information, ADW_TYPE_WINDOW)

static void
add_fact (LifeInformation *self, const char *title, const char *text)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, NULL);

  gtk_widget_add_css_class (label, "dim-label");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  adw_preferences_group_add (self->facts, row);
}

static void
add_facts (LifeInformation *self, const LifePattern *pattern, GFile *file)
{
  g_autoptr (LifeBounds) bounds = life_cells_get_bounds (pattern->cells);
  g_autofree char *width = life_number_format_short (bounds->width);
  g_autofree char *height = life_number_format_short (bounds->height);
  g_autofree char *size = g_strdup_printf ("%s × %s", width, height);
  g_autofree char *rule = life_rule_and_grid_to_string (pattern->rule, &pattern->grid);
  g_autofree char *place = file ? g_file_get_parse_name (file) : NULL;

  add_fact (self, _ ("Size"), size);
  add_fact (self, _ ("Rule"), rule);
  if (place)
    add_fact (self, _ ("File"), place);
}

/* Closing keeps what was typed, as one step of undo. */
static gboolean
life_information_close_request (GtkWindow *window)
{
  LifeInformation *self = LIFE_INFORMATION (window);
  const LifePattern *pattern = life_model_get_pattern (life_editor_get_model (self->editor));
  const char *name = gtk_editable_get_text (self->name);
  const char *author = gtk_editable_get_text (self->author);
  g_autofree char *comments = NULL;

  g_object_get (self->comments, "text", &comments, NULL);
  if (!g_str_equal (name, pattern->name) || !g_str_equal (author, pattern->author)
      || !g_str_equal (comments, pattern->comments))
    life_editor_set_notes (self->editor, name, author, comments);
  return GTK_WINDOW_CLASS (life_information_parent_class)->close_request (window);
}

static void
life_information_dispose (GObject *object)
{
  g_clear_object (&LIFE_INFORMATION (object)->editor);
  G_OBJECT_CLASS (life_information_parent_class)->dispose (object);
}

static void
life_information_class_init (LifeInformationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_information_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = life_information_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-information.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeInformation, name);
  gtk_widget_class_bind_template_child (widget_class, LifeInformation, author);
  gtk_widget_class_bind_template_child (widget_class, LifeInformation, comments);
  gtk_widget_class_bind_template_child (widget_class, LifeInformation, facts);
}

static void
life_information_init (LifeInformation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_information_present (GtkWindow *parent, LifeWorkspace *workspace)
{
  LifeInformation *self = g_object_new (LIFE_TYPE_INFORMATION, "transient-for", parent, NULL);

  self->editor = g_object_ref (life_workspace_get_editor (workspace));

  const LifePattern *pattern = life_model_get_pattern (life_editor_get_model (self->editor));

  gtk_editable_set_text (self->name, pattern->name);
  gtk_editable_set_text (self->author, pattern->author);
  gtk_text_buffer_set_text (self->comments, pattern->comments, -1);
  add_facts (self, pattern, life_document_get_file (life_workspace_get_document (workspace)));
  gtk_window_present (GTK_WINDOW (self));
}
