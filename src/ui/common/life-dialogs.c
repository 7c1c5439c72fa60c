/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-dialogs.h"

#include "commands/life-object.h"
#include "core/life-text.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

#define CHOOSER_LINGER_MS 5000

static AdwMessageDialog *
message_new (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body);

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  return ADW_MESSAGE_DIALOG (dialog);
}

gboolean
life_widget_is_in_window (GtkWidget *widget)
{
  GtkRoot *root = widget ? gtk_widget_get_root (widget) : NULL;

  return root && gtk_widget_get_realized (GTK_WIDGET (root));
}

gpointer
life_take_side_window (GtkWindow *owner, GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *window = NULL;

  for (const GList *link = windows; link; link = link->next)
    if (G_OBJECT_TYPE (link->data) == type)
      window = link->data;
  window = window ?: g_object_new (type, NULL);
  gtk_window_group_add_window (gtk_window_get_group (owner), window);
  return window;
}

void
life_dialog_fit (GtkWindow *dialog, GtkWidget *parent)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int width, height;

  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_window_get_default_size (dialog, &width, &height);
  /* At launch, a file may need a dialog before the window has a size. */
  if (gtk_widget_get_width (window) > 0)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (window)),
                                 MIN (height, gtk_widget_get_height (window)));
}

void
life_hand_over_action (GtkWidget *dialog, const char *action, GVariant *parameter)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  g_autoptr (GVariant) kept = parameter ? g_variant_ref (parameter) : NULL;

  gtk_window_close (GTK_WINDOW (dialog));
  gtk_widget_activate_action_variant (GTK_WIDGET (parent), action, kept);
}

/* GTK 4.8 can keep a popover that had the focus for ever, and go on to look for a tooltip in it. */
static void
drop_popover (GtkWidget *popover)
{
  g_autoptr (GtkWidget) kept = g_object_ref (popover);

  if (!gtk_widget_get_parent (popover))
    return;
  gtk_widget_unparent (popover);
  g_object_run_dispose (G_OBJECT (kept));
}

static gboolean
unparent_cb (gpointer popover)
{
  drop_popover (popover);
  return G_SOURCE_REMOVE;
}

/* A menu activates its item only after it has closed, and needs its parent for that. */
static void
popover_closed_cb (GtkWidget *popover)
{
  life_focus_grid (popover);
  g_idle_add_full (G_PRIORITY_DEFAULT, unparent_cb, g_object_ref (popover), g_object_unref);
}

void
life_close_popovers (GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_popdown (GTK_POPOVER (child));
}

void
life_pop_up_once (GtkPopover *popover, GtkWidget *parent)
{
  life_close_popovers (parent);
  gtk_widget_set_parent (GTK_WIDGET (popover), parent);
  g_signal_connect_after (popover, "closed", G_CALLBACK (popover_closed_cb), NULL);
  life_listen (parent, "unrealize", drop_popover, popover);
  gtk_popover_popup (popover);
}

void
life_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || !life_widget_is_in_window (parent))
    return;

  g_autofree char *body = life_text_shorten (error->message, LIFE_MAX_MESSAGE_LENGTH);
  AdwMessageDialog *dialog = message_new (parent, heading, body);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

AdwMessageDialog *
life_question_new (GtkWidget *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = message_new (parent, heading, body);

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  return dialog;
}

static char *
dup_name (AdwMessageDialog *dialog)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));

  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

static void
name_changed_cb (AdwMessageDialog *dialog)
{
  g_autofree char *name = dup_name (dialog);

  adw_message_dialog_set_response_enabled (dialog, "accept", *name != '\0');
}

static void
name_response_cb (AdwMessageDialog *dialog, const char *response, GTask *task)
{
  g_signal_handlers_disconnect_by_data (dialog, task);
  g_task_return_pointer (task, g_str_equal (response, "accept") ? dup_name (dialog) : NULL, g_free);
  g_object_unref (task);
}

typedef struct
{
  const char *heading, *field, *verb;
  GAsyncReadyCallback callback;
  gpointer data;
} Question;

static void
ask (GtkWidget *parent, const Question *question, const char *name, const char *body)
{
  AdwMessageDialog *dialog = life_question_new (parent, question->heading, body);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "placeholder-text",
                                   question->field, "activates-default", TRUE, NULL);
  GTask *task = g_task_new (parent, NULL, question->callback, question->data);

  g_task_set_task_data (task, g_memdup2 (question, sizeof *question), g_free);
  life_set_accessible_name (entry, question->field);
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_add_response (dialog, "accept", question->verb);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  name_changed_cb (dialog);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (name_changed_cb), dialog);
  g_signal_connect (dialog, "response", G_CALLBACK (name_response_cb), task);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

void
life_ask_name_async (GtkWidget *parent, const char *heading, const char *field, const char *verb,
                     const char *name, GAsyncReadyCallback callback, gpointer data)
{
  ask (parent, &(Question){ heading, field, verb, callback, data }, name, NULL);
}

void
life_ask_name_again (GAsyncResult *result, const char *name, const char *reason)
{
  GtkWidget *parent = g_task_get_source_object (G_TASK (result));
  g_autofree char *body = life_text_shorten (reason, LIFE_MAX_MESSAGE_LENGTH);

  if (life_widget_is_in_window (parent))
    ask (parent, g_task_get_task_data (G_TASK (result)), name, body);
}

char *
life_ask_name_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GtkFileChooser *
life_file_chooser_new (GtkWidget *parent, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (parent)), action, NULL, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  return GTK_FILE_CHOOSER (chooser);
}

static void
chooser_response_cb (GtkFileChooser *chooser, int response, GTask *task)
{
  GListModel *files = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  /* GTK 4.22 touches a freed chooser if that was still reading its folder */
  g_timeout_add_once (CHOOSER_LINGER_MS, g_object_unref, g_object_ref (chooser));
  g_signal_handlers_disconnect_by_func (chooser, chooser_response_cb, task);
  g_task_return_pointer (task, files, g_object_unref);
  g_object_unref (task);
}

void
life_choose_file_async (GtkWidget *parent, GtkFileChooser *chooser, GAsyncReadyCallback callback,
                        gpointer data)
{
  GTask *task = g_task_new (parent, NULL, callback, data);

  g_task_set_task_data (task, chooser, g_object_unref);
  g_signal_connect (chooser, "response", G_CALLBACK (chooser_response_cb), task);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GListModel *
life_choose_files_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GFile *
life_choose_file_finish (GAsyncResult *result)
{
  g_autoptr (GListModel) files = life_choose_files_finish (result);

  return files ? g_list_model_get_item (files, 0) : NULL;
}

AdwToast *
life_toast_new (const char *text)
{
  g_autofree char *valid = life_text_shorten (text, LIFE_MAX_MESSAGE_LENGTH);
  /* A toast's own title is markup, and is cut to one line */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", valid, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, "heading");
  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
}
