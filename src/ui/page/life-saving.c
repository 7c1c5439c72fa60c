/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A save goes: choose the generation, choose a file, confirm what would be lost, write, and on some
 * failures ask and go round again. One GTask travels through all of it. */

#include "ui/page/life-saving.h"

#include "core/life-error.h"
#include "formats/life-file-error.h"
#include "formats/life-golly-limits.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-files.h"

#include <glib/gi18n.h>

typedef struct
{
  LifeDocument *document; /* The page's */
  GFile *file;            /* NULL until one is chosen */
  LifeSaveFlags flags;
  gboolean may_replace_start;
  char *remark; /* For when it is saved. It may be NULL. */
} Saving;

typedef struct
{
  const char *id, *label;
  AdwResponseAppearance appearance;
} Answer;

static void response_cb (AdwMessageDialog *dialog, const char *response, GTask *task);

static void
saving_free (gpointer data)
{
  g_clear_object (&((Saving *) data)->file);
  g_free (((Saving *) data)->remark);
  g_free (data);
}

static void
finish (GTask *task, gboolean success)
{
  g_task_return_boolean (task, success);
  g_object_unref (task);
}

/* Offers Cancel, then the @other answer if it has an id, then the advised one. */
static void
ask (GTask *task, const char *heading, const char *body, Answer other, const char *advised,
     const char *advised_label)
{
  LifePage *page = g_task_get_source_object (task);
  AdwMessageDialog *dialog;

  if (!life_widget_is_in_window (GTK_WIDGET (page)))
    {
      finish (task, FALSE);
      return;
    }
  life_page_present (page);
  dialog = life_question_new (GTK_WIDGET (page), heading, body);
  if (other.id)
    {
      adw_message_dialog_add_response (dialog, other.id, other.label);
      adw_message_dialog_set_response_appearance (dialog, other.id, other.appearance);
    }
  adw_message_dialog_add_response (dialog, advised, advised_label);
  adw_message_dialog_set_response_appearance (dialog, advised, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, advised);
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), task);
  gtk_window_present (GTK_WINDOW (dialog));
}

static Answer
risky (const char *id, const char *label)
{
  return (Answer){ id, label, ADW_RESPONSE_DESTRUCTIVE };
}

static void
report_failure (GTask *task, const GError *error)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autofree char *message = g_utf8_make_valid (error->message, -1);
  g_autofree char *name = life_file_get_shown_name (saving->file);
  g_autofree char *changed = g_strdup_printf (
      _ ("Something else has changed “%s” since you opened it. Replacing it loses those changes."),
      name);
  LifeFormat format = LIFE_FORMAT_RLE;

  life_format_from_name (name, &format, NULL);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask (task, _ ("File Changed on Disk"), changed, risky ("overwrite", _ ("_Replace")),
         "elsewhere", _ ("Save _As…"));
  else if (g_error_matches (error, LIFE_ERROR, LIFE_ERROR_LIMIT) && format != LIFE_FORMAT_MACROCELL)
    ask (task, _ ("Pattern Too Large for This Format"), message, (Answer){ 0 }, "macrocell",
         _ ("Save as _Macrocell…"));
  else
    ask (task, _ ("Could Not Save the File"), message, (Answer){ 0 }, "elsewhere", _ ("Save _As…"));
}

static void
written_cb (GObject *document, GAsyncResult *result, gpointer task)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  const gboolean saved = life_document_save_finish (saving->document, result, &error);

  g_application_release (g_application_get_default ());
  if (saved)
    life_recent_add (saving->file);
  if (saved && saving->remark)
    life_page_toast (g_task_get_source_object (task), saving->remark);
  if (saved || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    finish (task, saved);
  else
    report_failure (task, error);
}

static void
write_file (GTask *task, LifeSaveFlags more)
{
  const Saving *saving = g_task_get_task_data (task);

  g_application_hold (g_application_get_default ());
  life_document_save_async (saving->document, saving->file, saving->flags | more,
                            life_page_get_cancellable (g_task_get_source_object (task)), written_cb,
                            task);
}

static void
confirm_loss (GTask *task)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autofree char *loss =
      life_document_describe_loss (saving->document, saving->file, saving->flags);
  g_autofree char *name = life_file_get_shown_name (saving->file);
  g_autofree char *heading = g_strdup_printf (_ ("Save “%s” Without Some Details?"), name);

  if (loss)
    ask (task, heading, loss, risky ("write", _ ("_Save Anyway")), "rle", _ ("Save as _RLE…"));
  else
    write_file (task, LIFE_SAVE_DEFAULT);
}

/* Asked only of a file that has just been chosen, since it opens here all the same. */
static void
confirm_for_golly (GTask *task)
{
  Saving *saving = g_task_get_task_data (task);
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (saving->document, saving->flags);
  g_autofree char *name = life_file_get_shown_name (saving->file);
  g_autofree char *heading = g_strdup_printf (_ ("Golly May Not Open “%s”"), name);
  g_autofree char *warning = NULL;
  const Answer anyway = { "write", _ ("_Save Anyway") };
  LifeFormat format;
  gboolean compressed;

  g_clear_pointer (&saving->remark, g_free);
  if (life_format_from_name (name, &format, &compressed)
      && !(warning = life_warn_of_golly (pattern, format, compressed)))
    saving->remark = life_warn_of_golly_3 (pattern, format);
  if (!warning)
    {
      confirm_loss (task);
      return;
    }

  g_autofree char *loss = life_format_describe_loss (format, pattern);
  g_autofree char *body = g_strjoin ("\n\n", warning, loss, NULL);

  if (!life_find_format_for_golly (pattern, &format))
    ask (task, heading, body, (Answer){ 0 }, anyway.id, anyway.label);
  else if (format == LIFE_FORMAT_RLE)
    ask (task, heading, body, anyway, "plain-rle", _ ("Save as _RLE…"));
  else
    ask (task, heading, body, anyway, "macrocell", _ ("Save as _Macrocell…"));
}

static void
chosen_cb (GObject *page, GAsyncResult *result, gpointer task)
{
  Saving *saving = g_task_get_task_data (task);
  g_autoptr (GFile) file = life_choose_save_file_finish (result);

  if (!file)
    {
      finish (task, FALSE);
      return;
    }
  g_set_object (&saving->file, file);
  confirm_for_golly (task);
}

/* A NULL @name is the document's own. */
static void
choose_file (GTask *task, const char *name)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autofree char *suggested = life_document_suggest_name (saving->document);

  life_choose_save_file_async (g_task_get_source_object (task),
                               saving->file ? saving->file
                                            : life_document_get_file (saving->document),
                               name ? name : suggested, chosen_cb, task);
}

static void
choose_again_as (GTask *task, LifeFormat format, gboolean may_compress)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autofree char *name = g_file_get_basename (saving->file);
  g_autofree char *renamed = life_name_for_format (name, format);

  if (!may_compress && g_str_has_suffix (renamed, ".gz"))
    *strrchr (renamed, '.') = '\0';
  choose_file (task, renamed);
}

static char *
format_generation (LifeDocument *document, LifeSaveFlags flags)
{
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (document, flags);

  return life_number_format_short (pattern->generation);
}

static void
confirm_start (GTask *task, mpz_srcptr start)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autofree char *name = life_document_dup_name (saving->document);
  g_autofree char *held = life_number_format_short (start);
  g_autofree char *saved = format_generation (saving->document, saving->flags);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” starts at generation %s. Saving there puts generation %s in its place."), name, held,
      saved);

  ask (task, _ ("Replace the File’s Start?"), body, risky ("replace", _ ("_Replace")), "elsewhere",
       _ ("Save _As…"));
}

/* Once it is known which generation. */
static void
find_file (GTask *task)
{
  const Saving *saving = g_task_get_task_data (task);
  mpz_srcptr start = life_document_get_replaced_start (saving->document, saving->flags);

  if (!saving->file)
    choose_file (task, NULL);
  else if (start && !saving->may_replace_start)
    confirm_start (task, start);
  else
    confirm_loss (task);
}

static void
choose_generation (GTask *task)
{
  const Saving *saving = g_task_get_task_data (task);
  const gboolean replaces =
      saving->file && life_document_get_replaced_start (saving->document, LIFE_SAVE_PRESENT);
  g_autofree char *name = life_document_dup_name (saving->document);
  g_autofree char *edited = format_generation (saving->document, LIFE_SAVE_DEFAULT);
  g_autofree char *present = format_generation (saving->document, LIFE_SAVE_PRESENT);
  const gboolean is_edited = life_document_has_work (saving->document);
  g_autofree char *facts = g_strdup_printf (
      is_edited ? _ ("“%s” was last edited at generation %s, and now shows generation %s.")
                : _ ("“%s” starts at generation %s, and now shows generation %s."),
      name, edited, present);
  g_autofree char *body = g_strjoin (
      " ", facts, replaces ? _ ("Saving this generation replaces the file’s start.") : NULL, NULL);

  ask (task, _ ("Save Which Generation?"), body,
       (Answer){ "present", _ ("This _Generation"),
                 replaces ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_DEFAULT },
       "edited", is_edited ? _ ("As _Edited") : _ ("The _Start"));
}

static void
response_cb (AdwMessageDialog *dialog, const char *response, GTask *task)
{
  Saving *saving = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (dialog, task);
  if (g_str_equal (response, "present"))
    {
      saving->flags = LIFE_SAVE_PRESENT;
      saving->may_replace_start = TRUE;
      find_file (task);
    }
  else if (g_str_equal (response, "edited"))
    find_file (task);
  else if (g_str_equal (response, "replace"))
    confirm_loss (task);
  else if (g_str_equal (response, "write"))
    write_file (task, LIFE_SAVE_DEFAULT);
  else if (g_str_equal (response, "overwrite"))
    write_file (task, LIFE_SAVE_OVERWRITE);
  else if (g_str_equal (response, "elsewhere"))
    choose_file (task, NULL);
  else if (g_str_equal (response, "rle") || g_str_equal (response, "plain-rle"))
    choose_again_as (task, LIFE_FORMAT_RLE, g_str_equal (response, "rle"));
  else if (g_str_equal (response, "macrocell"))
    choose_again_as (task, LIFE_FORMAT_MACROCELL, TRUE);
  else
    finish (task, g_str_equal (response, "discard"));
}

static GTask *
begin (LifePage *page, gboolean save_as, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (page, NULL, callback, data);
  Saving *saving = g_new0 (Saving, 1);

  saving->document = life_page_get_document (page);
  if (!save_as && life_document_can_save (saving->document))
    saving->file = g_object_ref (life_document_get_file (saving->document));
  g_task_set_task_data (task, saving, saving_free);
  return task;
}

void
life_save_page_async (LifePage *page, gboolean save_as, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = begin (page, save_as, callback, data);

  /* An answer is what Check judges, however far it has run. */
  if (!life_document_has_moved (life_page_get_document (page))
      || life_document_get_exercise (life_page_get_document (page)))
    {
      find_file (task);
      return;
    }
  /* So that the generation named is the one saved */
  life_player_halt (life_controller_get_player (life_page_get_controller (page)));
  choose_generation (task);
}

void
life_ask_to_save_async (LifePage *page, const char *reason, GAsyncReadyCallback callback,
                        gpointer data)
{
  LifeDocument *document = life_page_get_document (page);
  g_autofree char *name = life_document_dup_name (document);
  g_autofree char *fact = g_strdup_printf (_ ("“%s” has changes that are not saved."), name);
  g_autofree char *body = g_strjoin (" ", fact, reason, NULL);

  ask (begin (page, FALSE, callback, data), _ ("Save Changes?"), body,
       risky ("discard", _ ("_Discard")), "edited",
       life_document_can_save (document) ? _ ("_Save") : _ ("Save _As…"));
}

gboolean
life_saving_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
