/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/document/life-recovery.h"

#include "core/life-error.h"
#include "engine/life-team.h"
#include "model/document/life-document-private.h"
#include "model/document/life-recovery-store.h"
#include "model/life-model-private.h"
#include "model/life-task.h"

#include <errno.h>
#include <glib/gi18n.h>

/* Milliseconds from a change to the start of writing it. */
#define DELAY 1000
/* A run that merely goes on is written less often, so that this takes a small part of a core. */
#define RUN_DELAY 3000
#define RUN_SHARE 20
/* Drawing while it runs makes an edit at every generation, so only the latest are kept. */
#define MAX_EDITS 200
#define MAX_EDITED_CELLS (1 << 23)

struct _LifeRecovery
{
  GObject parent_instance;
  LifeDocument *document;
  LifeModel *model;
  LifeRecoveryStore *store;

  gboolean stored;  /* There may be something on disk */
  gboolean busy;    /* The store is in use on a thread */
  gboolean changed; /* Since the last write began */
  GCancellable *writing;
  gboolean failing, closed;
  guint timeout;
  gint64 due;
  guint run_delay;

  GTask *closing;
  gboolean keep;
};

typedef struct
{
  LifeRecoveryStore *store;
  gsize memory;
  LifeWork *work; /* To write; NULL to remove */
  char *id;       /* To read */
  gboolean closes;
  gint64 cost; /* Microseconds of processor time that writing took */
} Errand;

G_DEFINE_FINAL_TYPE (LifeRecovery, life_recovery, G_TYPE_OBJECT)

GStrv
life_recovery_list (void)
{
  return life_recovery_store_list ();
}

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->work, life_work_free);
  g_free (errand->id);
  g_free (errand);
}

static void
run_errand (LifeRecovery *self, Errand errand, GTask *task, LifeThreadFunc func)
{
  errand.store = self->store;
  errand.memory = life_model_get_budget (self->model);
  self->busy = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_memdup2 (&errand, sizeof errand), errand_free);
  life_task_run (task, func, (GDestroyNotify) life_work_free);
}

/* A generation may have taken long to reach, so a crash keeps it too. */
static gboolean
has_work (LifeRecovery *self)
{
  if (self->closing)
    return self->keep && life_document_get_modified (self->document);
  return life_document_get_modified (self->document) || life_document_has_moved (self->document);
}

/* The first edit and the last always stay, and so does the one that the present follows from. */
static GPtrArray *
gather_edits (LifeModel *model)
{
  LifeTimeline *timeline = life_model_get_timeline (model);
  const LifePattern *base =
      life_timeline_get_edit (timeline, life_model_get_pattern (model)->generation);
  g_autoptr (GPtrArray) all = life_timeline_dup_edits (timeline);
  GPtrArray *kept = g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  double cells = 0;

  for (guint i = all->len; i-- > 0;)
    {
      const LifePattern *edit = all->pdata[i];

      cells += (double) life_cells_count (edit->cells);
      if (i == 0 || i + 1 == all->len || edit == base
          || (kept->len < MAX_EDITS && cells <= MAX_EDITED_CELLS))
        g_ptr_array_insert (kept, 0, life_pattern_ref (edit));
    }
  return kept;
}

static LifeWork *
gather_work (LifeRecovery *self)
{
  GFile *file = life_document_get_file (self->document);
  LifeWork *work = g_new (LifeWork, 1);

  *work = (LifeWork){
    gather_edits (self->model),
    life_pattern_ref (life_model_get_pattern (self->model)),
    file ? g_file_get_uri (file) : NULL,
    g_strdup (self->document->source->etag),
    life_document_get_modified (self->document),
  };
  return work;
}

static gpointer
write_store (gpointer data, GCancellable *cancellable, GError **error)
{
  const gint64 began = life_get_thread_time ();
  Errand *errand = data;

  if (errand->work)
    life_recovery_store_write (errand->store, errand->work,
                               &(LifeJob){ cancellable, errand->memory, .threads = 1 }, error);
  else
    life_recovery_store_remove (errand->store, error);
  errand->cost = life_get_thread_time () - began;
  return NULL;
}

static void store_written (GObject *object, GAsyncResult *result, gpointer data);

static void
write_now (LifeRecovery *self)
{
  g_autoptr (GTask) task = NULL;

  self->writing = g_cancellable_new ();
  task = g_task_new (self, self->writing, store_written, NULL);
  self->changed = FALSE;
  self->stored = has_work (self);
  run_errand (
      self,
      (Errand){ .work = self->stored ? gather_work (self) : NULL, .closes = self->closing != NULL },
      task, write_store);
}

static void
timed_out (gpointer data)
{
  LifeRecovery *self = data;

  self->timeout = 0;
  write_now (self);
}

static void
write_within (LifeRecovery *self, guint delay)
{
  const gint64 now = g_get_monotonic_time ();
  const gint64 due = now + (gint64) delay * 1000;

  if (self->closed || (!self->stored && !has_work (self))
      || (self->changed && self->due <= due && (self->timeout || self->busy)))
    return;

  self->due = self->changed ? MIN (self->due, due) : due;
  self->changed = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (!self->busy)
    self->timeout = g_timeout_add_once ((guint) (MAX (self->due - now, 0) / 1000), timed_out, self);
}

static void
write_soon (LifeRecovery *self)
{
  /* What was saved must not come back as unsaved. */
  write_within (self, has_work (self) ? DELAY : 0);
}

static void
pattern_changed (LifeRecovery *self)
{
  write_within (self, life_model_get_running (self->model) ? self->run_delay : DELAY);
}

static void
carry_on (LifeRecovery *self)
{
  self->busy = FALSE;
  if (self->closing)
    write_now (self);
  else if (self->changed)
    write_within (self, self->run_delay);
}

/* The names of the store's files would mean nothing to the user, so only the cause stays. */
static void
explain_failure (GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);
  const char *colon = g_strrstr (cause->message, ": ");

  g_set_error (error, cause->domain, cause->code, "%s %s",
               _ ("Unsaved work could not be kept safe."), colon ? colon + 2 : cause->message);
}

static void
store_written (GObject *object, GAsyncResult *result, gpointer data)
{
  LifeRecovery *self = LIFE_RECOVERY (object);
  const Errand *errand = g_task_get_task_data (G_TASK (result));
  g_autoptr (GTask) closing = errand->closes ? g_steal_pointer (&self->closing) : NULL;
  const gboolean was_failing = self->failing;
  g_autoptr (GError) error = NULL;

  g_task_propagate_pointer (G_TASK (result), &error);
  g_clear_object (&self->writing);
  self->failing = error && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  self->stored |= error != NULL;
  self->closed = closing && !error;
  self->run_delay = MAX (RUN_DELAY, errand->cost / 1000 * RUN_SHARE);
  carry_on (self);
  /* A full disk may get room, but a pattern past a limit stays so. */
  if (error && error->domain != LIFE_ERROR)
    write_within (self, self->run_delay);

  if (error)
    explain_failure (&error);
  if (closing && error)
    g_task_return_error (closing, g_steal_pointer (&error));
  else if (closing)
    g_task_return_boolean (closing, TRUE);
  else if (error && self->failing && !was_failing)
    life_model_give_notice (self->model, LIFE_NOTICE_ERROR, error->message);
}

void
life_recovery_close_async (LifeRecovery *self, gboolean keep, GAsyncReadyCallback callback,
                           gpointer data)
{
  if (self->closing)
    {
      g_task_report_new_error (self, callback, data, NULL, G_IO_ERROR, G_IO_ERROR_CANCELLED, "%s",
                               g_strerror (EALREADY));
      return;
    }

  self->closing = g_task_new (self, NULL, callback, data);
  self->keep = keep;
  if (!self->busy)
    write_now (self);
  else if (self->changed || !has_work (self))
    g_cancellable_cancel (self->writing);
}

gboolean
life_recovery_close_finish (LifeRecovery *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static gpointer
read_store (gpointer data, GCancellable *cancellable, GError **error)
{
  const Errand *errand = data;

  return life_recovery_store_read (errand->store, errand->id,
                                   &(LifeJob){ cancellable, errand->memory }, error);
}

static void
resume_work (LifeRecovery *self, const LifeWork *work)
{
  g_autoptr (GFile) file = work->uri ? g_file_new_for_uri (work->uri) : NULL;
  /* Anything drawn while the work was being read stays within reach of Undo. */
  const gboolean untouched = !life_model_can_undo (self->model);

  life_document_adopt (self->document, work->edits->pdata[0], file, work->etag);
  life_model_resume (self->model, work->edits, work->present);
  life_document_set_modified (self->document, work->modified);
  if (untouched)
    life_model_clear_history (self->model);
  life_model_announce (self->model);
  self->stored = TRUE;
  /* A window that closed before it showed the work has not discarded it. */
  self->keep = TRUE;
}

static void
store_read (GObject *object, GAsyncResult *result, gpointer data)
{
  LifeRecovery *self = LIFE_RECOVERY (object);
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (LifeWork) work = g_task_propagate_pointer (G_TASK (result), &error);

  if (work)
    resume_work (self, work);
  carry_on (self);
  if (work)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
life_recovery_restore_async (LifeRecovery *self, const char *id, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (!self->busy);
  task = g_task_new (self, cancellable, store_read, g_task_new (self, NULL, callback, data));
  run_errand (self, (Errand){ .id = g_strdup (id) }, task, read_store);
}

gboolean
life_recovery_restore_finish (LifeRecovery *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
life_recovery_finalize (GObject *object)
{
  LifeRecovery *self = LIFE_RECOVERY (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  life_recovery_store_free (self->store);
  g_object_unref (self->document);
  G_OBJECT_CLASS (life_recovery_parent_class)->finalize (object);
}

static void
life_recovery_class_init (LifeRecoveryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_recovery_finalize;
}

static void
life_recovery_init (LifeRecovery *self)
{
  self->store = life_recovery_store_new ();
  self->run_delay = RUN_DELAY;
}

LifeRecovery *
life_recovery_new (LifeDocument *document)
{
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  LifeRecovery *self = g_object_new (LIFE_TYPE_RECOVERY, NULL);

  self->document = g_object_ref (document);
  self->model = life_document_get_model (document);
  g_signal_connect_object (self->model, "notify::pattern", G_CALLBACK (pattern_changed), self,
                           flags);
  g_signal_connect_object (self->model, "notify::running", G_CALLBACK (write_soon), self, flags);
  g_signal_connect_object (self->model, "edited", G_CALLBACK (write_soon), self, flags);
  g_signal_connect_object (document, "notify::busy", G_CALLBACK (write_soon), self, flags);
  return self;
}
