/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening and saving a document, on a thread. */

#include "config.h"

#include "model/document/life-document-private.h"

#include "formats/life-format.h"
#include "model/life-model-private.h"
#include "model/life-task.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL 100 /* Milliseconds */

/* An open or a save. */
typedef struct
{
  GFile *file;
  LifeJob job;
  GCancellable *outer; /* The caller's, which cancels the job's */
  gulong outer_handler;

  LifePattern *pattern; /* The rest is for saving */
  LifeSource *source;
  guint64 revision;
  LifeSaveFlags flags;
  char *etag;
} Transfer;

static void
store_progress (double fraction, gpointer data)
{
  g_atomic_int_set ((gint *) data, (gint) (fraction * LIFE_PROGRESS_STEPS));
}

static gboolean
announce_progress (gpointer self)
{
  g_object_notify (self, "progress");
  return G_SOURCE_CONTINUE;
}

static void
transfer_free (gpointer data)
{
  Transfer *transfer = data;

  g_cancellable_disconnect (transfer->outer, transfer->outer_handler);
  g_clear_object (&transfer->outer);
  g_object_unref (transfer->job.cancellable);
  g_object_unref (transfer->file);
  g_clear_pointer (&transfer->pattern, life_pattern_unref);
  g_free (transfer->etag);
  g_free (transfer);
}

static void
pass_on_cancel (GCancellable *outer, gpointer inner)
{
  g_cancellable_cancel (inner);
}

/* The task for the thread. @done gets the caller's task as its data. */
static GTask *
begin_transfer (LifeDocument *self, GFile *file, GTask *task, GAsyncReadyCallback done)
{
  GTask *inner = g_task_new (self, NULL, done, task);
  Transfer *transfer = g_new0 (Transfer, 1);

  transfer->file = g_object_ref (file);
  transfer->job = (LifeJob){ g_cancellable_new (), life_model_get_budget (self->model), 0,
                             store_progress, &self->progress };
  if (g_set_object (&transfer->outer, g_task_get_cancellable (task)))
    transfer->outer_handler = g_cancellable_connect (transfer->outer, G_CALLBACK (pass_on_cancel),
                                                     transfer->job.cancellable, NULL);
  g_task_set_task_data (inner, transfer, transfer_free);
  /* What has been done must not be reported as cancelled. */
  g_task_set_check_cancellable (task, FALSE);

  if (self->n_transfers++ == 0)
    {
      g_atomic_int_set (&self->progress, 0);
      self->progress_source = g_timeout_add (PROGRESS_INTERVAL, announce_progress, self);
      g_object_notify (G_OBJECT (self), "busy");
    }
  return inner;
}

static void
end_transfer (LifeDocument *self, GTask *task, GError *error)
{
  if (--self->n_transfers == 0)
    {
      g_clear_handle_id (&self->progress_source, g_source_remove);
      g_object_notify (G_OBJECT (self), "busy");
    }
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

static gpointer
read_file (gpointer data, GCancellable *cancellable, GError **error)
{
  const Transfer *transfer = data;

  return life_load_file (transfer->file, &transfer->job, error);
}

static void
tell_of_dropped_cells (LifeDocument *self, guint64 dropped)
{
  g_autofree char *number = life_number_format_int ((gint64) MIN (dropped, G_MAXINT64));
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s cell lay outside the file’s grid, and was left out",
                "%s cells lay outside the file’s grid, and were left out", dropped),
      number);

  life_model_give_notice (self->model, LIFE_NOTICE_GRID_CHANGED, text);
}

static void
file_read (GObject *object, GAsyncResult *result, gpointer task)
{
  LifeDocument *self = LIFE_DOCUMENT (object);
  const Transfer *transfer = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;
  g_autoptr (LifeLoaded) loaded = g_task_propagate_pointer (G_TASK (result), &error);

  if (loaded && life_job_check (&transfer->job, &error))
    {
      life_document_adopt (self, loaded->pattern, transfer->file, loaded->etag);
      if (loaded->dropped > 0)
        tell_of_dropped_cells (self, loaded->dropped);
    }
  end_transfer (self, task, error);
}

void
life_document_open_async (LifeDocument *self, GFile *file, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) inner =
      begin_transfer (self, file, g_task_new (self, cancellable, callback, data), file_read);
  const Transfer *transfer = g_task_get_task_data (inner);

  g_cancellable_cancel (self->opening);
  g_set_object (&self->opening, transfer->job.cancellable);
  life_task_run (inner, read_file, (GDestroyNotify) life_loaded_free);
}

gboolean
life_document_open_finish (LifeDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static gpointer
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  const Transfer *transfer = data;
  char *etag = NULL;

  life_save_file (transfer->pattern, transfer->file, transfer->etag, &etag, &transfer->job, error);
  return etag;
}

static void
start_save (GTask *inner)
{
  Transfer *transfer = g_task_get_task_data (inner);
  const LifeSource *source = transfer->source;

  if (!(transfer->flags & LIFE_SAVE_OVERWRITE) && source->file
      && g_file_equal (source->file, transfer->file))
    transfer->etag = g_strdup (source->etag);
  life_task_run (inner, write_file, g_free);
}

static void
file_written (GObject *object, GAsyncResult *result, gpointer task)
{
  LifeDocument *self = LIFE_DOCUMENT (object);
  g_autoptr (GTask) inner = g_queue_pop_head (&self->saves);
  const Transfer *transfer = g_task_get_task_data (inner);
  GError *error = NULL;
  char *etag = g_task_propagate_pointer (inner, &error);

  if (!error)
    {
      LifeSource *source = transfer->source;

      g_set_object (&source->file, transfer->file);
      g_free (source->etag);
      source->etag = etag;
      source->saved_revision = transfer->revision;
      mpz_set (source->saved_generation, transfer->pattern->generation);
    }
  if (self->saves.head)
    start_save (self->saves.head->data);
  life_document_update (self);
  end_transfer (self, task, error);
}

void
life_document_save_async (LifeDocument *self, GFile *file, LifeSaveFlags flags,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *inner =
      begin_transfer (self, file, g_task_new (self, cancellable, callback, data), file_written);
  Transfer *transfer = g_task_get_task_data (inner);

  transfer->pattern = life_pattern_ref (life_model_get_pattern (self->model));
  transfer->source = self->source;
  transfer->revision = self->model->state.revision;
  transfer->flags = flags;
  g_queue_push_tail (&self->saves, inner);
  if (self->saves.length == 1)
    start_save (inner);
}

gboolean
life_document_save_finish (LifeDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
