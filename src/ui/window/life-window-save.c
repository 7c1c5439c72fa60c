/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving. A save goes: choose a file, confirm what its format loses, write, and on some
 * failures ask and go round again. One GTask travels through all of it. */

#include "config.h"

#include "core/life-error.h"
#include "formats/life-format.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-files.h"
#include "ui/window/life-window-private.h"

#include <glib/gi18n.h>

static void choose_file (GTask *task, const char *name);
static void write_file (GTask *task, LifeSaveFlags flags);

static LifeWindow *
get_window (GTask *task)
{
  return g_task_get_source_object (task);
}

static void
finish (GTask *task, gboolean success)
{
  g_task_return_boolean (task, success);
  g_object_unref (task);
}

static void
choose_again_as (GTask *task, LifeFormat format)
{
  g_autofree char *name = g_file_get_basename (g_task_get_task_data (task));
  g_autofree char *renamed = life_name_for_format (name, format);

  choose_file (task, renamed);
}

static void
response_cb (AdwMessageDialog *dialog, const char *response, GTask *task)
{
  g_signal_handlers_disconnect_by_data (dialog, task);
  if (g_str_equal (response, "write"))
    write_file (task, LIFE_SAVE_DEFAULT);
  else if (g_str_equal (response, "overwrite"))
    write_file (task, LIFE_SAVE_OVERWRITE);
  else if (g_str_equal (response, "elsewhere"))
    choose_file (task, NULL);
  else if (g_str_equal (response, "rle"))
    choose_again_as (task, LIFE_FORMAT_RLE);
  else if (g_str_equal (response, "macrocell"))
    choose_again_as (task, LIFE_FORMAT_MACROCELL);
  else
    finish (task, FALSE);
}

/* Offers Cancel, then a @risky response if there is one, then the @advised one. */
static void
ask (GTask *task, const char *heading, const char *body, const char *risky, const char *risky_label,
     const char *advised, const char *advised_label, GCallback callback)
{
  AdwMessageDialog *dialog = life_question_new (GTK_WIDGET (get_window (task)), heading, body);

  if (risky)
    {
      adw_message_dialog_add_response (dialog, risky, risky_label);
      adw_message_dialog_set_response_appearance (dialog, risky, ADW_RESPONSE_DESTRUCTIVE);
    }
  adw_message_dialog_add_response (dialog, advised, advised_label);
  adw_message_dialog_set_response_appearance (dialog, advised, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, advised);
  g_signal_connect (dialog, "response", callback, task);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
report_failure (GTask *task, const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);
  g_autofree char *name = g_file_get_basename (g_task_get_task_data (task));
  LifeFormat format = LIFE_FORMAT_RLE;

  life_format_from_name (name, &format, NULL);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask (task, _ ("File Changed on Disk"),
         _ ("Something else has changed this file since you opened it. Replacing it loses those "
            "changes."),
         "overwrite", _ ("_Replace"), "elsewhere", _ ("Save _As…"), G_CALLBACK (response_cb));
  else if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_LIMIT) && format != LIFE_FORMAT_MACROCELL)
    ask (task, _ ("Pattern Too Large for This Format"), message, NULL, NULL, "macrocell",
         _ ("Save as _Macrocell…"), G_CALLBACK (response_cb));
  else
    ask (task, _ ("Could Not Save the File"), message, NULL, NULL, "elsewhere", _ ("Save _As…"),
         G_CALLBACK (response_cb));
}

static void
written_cb (GObject *document, GAsyncResult *result, gpointer task)
{
  LifeWindow *self = get_window (task);
  g_autoptr (GError) error = NULL;
  const gboolean saved = life_document_save_finish (self->document, result, &error);

  g_clear_object (&self->saving);
  g_application_release (g_application_get_default ());
  if (saved)
    life_recent_add (g_task_get_task_data (task));
  if (saved || self->closing || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    finish (task, saved);
  else
    report_failure (task, error);
}

static void
write_file (GTask *task, LifeSaveFlags flags)
{
  LifeWindow *self = get_window (task);

  g_clear_object (&self->saving);
  self->saving = g_cancellable_new ();
  g_application_hold (g_application_get_default ());
  life_document_save_async (self->document, g_task_get_task_data (task), flags, self->saving,
                            written_cb, task);
}

static void
save_to (GTask *task, GFile *file)
{
  g_autofree char *loss = life_document_describe_loss (get_window (task)->document, file);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  if (loss)
    ask (task, _ ("Save Without Some Details?"), loss, "write", _ ("_Save Anyway"), "rle",
         _ ("Save as _RLE…"), G_CALLBACK (response_cb));
  else
    write_file (task, LIFE_SAVE_DEFAULT);
}

static void
chosen_cb (GObject *window, GAsyncResult *result, gpointer task)
{
  g_autoptr (GFile) file = life_choose_file_finish (result);

  if (file)
    save_to (task, file);
  else
    finish (task, FALSE);
}

/* A NULL @name is the document's own. */
static void
choose_file (GTask *task, const char *name)
{
  LifeWindow *self = get_window (task);
  GFile *tried = g_task_get_task_data (task);
  g_autofree char *suggested = life_document_suggest_name (self->document);
  GtkFileChooser *chooser =
      life_file_chooser_new (GTK_WIDGET (self), _ ("Save Pattern"), GTK_FILE_CHOOSER_ACTION_SAVE);

  life_chooser_start_beside (chooser, tried ? tried : life_document_get_file (self->document));
  life_chooser_offer_formats (chooser, name ? name : suggested);
  life_choose_file_async (GTK_WIDGET (self), chooser, chosen_cb, task);
}

static void
begin_save (GTask *task, gboolean save_as)
{
  LifeDocument *document = get_window (task)->document;

  if (save_as || !life_document_can_save (document))
    choose_file (task, NULL);
  else
    save_to (task, life_document_get_file (document));
}

void
life_window_save_async (LifeWindow *self, gboolean save_as, GAsyncReadyCallback callback,
                        gpointer data)
{
  begin_save (g_task_new (self, NULL, callback, data), save_as);
}

static void
save_changes_response_cb (AdwMessageDialog *dialog, const char *response, GTask *task)
{
  g_signal_handlers_disconnect_by_data (dialog, task);
  get_window (task)->asking = FALSE;
  if (g_str_equal (response, "save"))
    begin_save (task, FALSE);
  else
    finish (task, g_str_equal (response, "discard"));
}

void
life_window_ask_to_save_async (LifeWindow *self, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (self, NULL, callback, data);
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."),
                                           life_document_get_title (self->document));

  if (self->asking)
    {
      finish (task, FALSE);
      return;
    }
  self->asking = TRUE;
  ask (task, _ ("Save Changes?"), body, "discard", _ ("_Discard"), "save",
       life_document_can_save (self->document) ? _ ("_Save") : _ ("Save _As…"),
       G_CALLBACK (save_changes_response_cb));
}

gboolean
life_window_save_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

gboolean
life_window_has_changed_file (LifeWindow *self)
{
  return life_document_get_modified (self->document) && life_document_get_file (self->document);
}

gboolean
life_window_has_drawing (LifeWindow *self)
{
  return life_document_get_modified (self->document) && !life_document_get_file (self->document)
         && !life_cells_is_empty (life_model_get_pattern (self->model)->cells);
}
