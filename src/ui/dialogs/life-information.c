/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-information.h"

#include "core/life-text.h"
#include "ui/common/life-dialogs.h"

#include <glib/gi18n.h>

struct _LifeInformation
{
  AdwWindow parent_instance;

  LifeController *controller;

  GtkEditable *name, *author;
  GtkTextBuffer *comments;
  AdwPreferencesGroup *facts;
};

G_DEFINE_FINAL_TYPE (LifeInformation, life_information, ADW_TYPE_WINDOW)

static void
add_fact (LifeInformation *self, const char *title, const char *text)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  g_autofree char *shown = life_text_shorten (text, LIFE_MAX_MESSAGE_LENGTH);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", shown, "selectable", TRUE, "ellipsize",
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

static void
show_note (GtkEditable *field, const char *note)
{
  g_autofree char *shown = life_text_shorten (note, LIFE_MAX_MESSAGE_LENGTH);

  gtk_editable_set_text (field, shown);
}

/* A note that was too long to show stays whole, unless it was edited. */
static const char *
read_note (GtkEditable *field, const char *note)
{
  g_autofree char *shown = life_text_shorten (note, LIFE_MAX_MESSAGE_LENGTH);

  return g_str_equal (gtk_editable_get_text (field), shown) ? note : gtk_editable_get_text (field);
}

/* For the pattern's own comments, and for whatever is pasted into them. */
static void
insert_text_cb (GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length)
{
  g_autofree char *folded = life_text_fold (text, length);

  if (strlen (folded) == (gsize) length)
    return;
  g_signal_stop_emission_by_name (buffer, "insert-text");
  g_signal_handlers_block_by_func (buffer, insert_text_cb, NULL);
  gtk_text_buffer_insert (buffer, place, folded, -1);
  g_signal_handlers_unblock_by_func (buffer, insert_text_cb, NULL);
}

/* Closing keeps what was typed, as one step of undo. */
static gboolean
life_information_close_request (GtkWindow *window)
{
  LifeInformation *self = LIFE_INFORMATION (window);
  const LifePattern *pattern = life_controller_get_pattern (self->controller);
  g_autofree char *folded = NULL;
  g_autofree char *comments = NULL;
  g_autoptr (LifePattern) noted = NULL;

  g_object_get (self->comments, "text", &folded, NULL);
  comments = life_text_unfold (folded);
  noted = life_pattern_with_notes (
      pattern, read_note (self->name, pattern->name), read_note (self->author, pattern->author),
      gtk_text_buffer_get_modified (self->comments) ? comments : pattern->comments);
  life_run_command (self->controller, "set-notes", &(LifeArgument){ .pattern = noted });
  return GTK_WINDOW_CLASS (life_information_parent_class)->close_request (window);
}

static void
life_information_dispose (GObject *object)
{
  g_clear_object (&LIFE_INFORMATION (object)->controller);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_INFORMATION);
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
  g_signal_connect (self->comments, "insert-text", G_CALLBACK (insert_text_cb), NULL);
}

void
life_information_present (LifePage *page)
{
  LifeInformation *self = g_object_new (LIFE_TYPE_INFORMATION, NULL);

  self->controller = g_object_ref (life_page_get_controller (page));

  const LifePattern *pattern = life_controller_get_pattern (self->controller);

  show_note (self->name, pattern->name);
  show_note (self->author, pattern->author);
  gtk_text_buffer_set_text (self->comments, pattern->comments, -1);
  gtk_text_buffer_set_modified (self->comments, FALSE);
  add_facts (self, pattern, life_document_get_file (life_page_get_document (page)));
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_present (GTK_WINDOW (self));
}
