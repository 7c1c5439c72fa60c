/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/life-recovery.h"

#include "commands/life-object.h"
#include "commands/work/life-task.h"
#include "core/life-error.h"
#include "engine/life-thread-pool.h"
#include "model/document/life-recovery-store.h"

#include <glib/gi18n.h>

/* Milliseconds from a change to the start of writing it. */
#define DELAY 1000
/* A run that merely goes on is written less often, so that this takes a small part of a core. */
#define RUN_DELAY 3000
#define RUN_SHARE 20
/* Drawing while it runs makes an edit at every generation, so only the latest are kept. */
#define MAX_EDITS 200
#define MAX_EDITED_CELLS (1 << 23)
/* Bytes that restored edits may take even when the budget is spent. */
#define LEAST_ROOM (16 << 20)

struct _LifeRecovery
{
  GObject parent_instance;
  LifeDocument *document;
  LifeModel *model;
  LifeController *controller; /* The model's */
  GPtrArray *stores;          /* One for each piece of work, oldest first */
  LifeKeep keep;

  gboolean stored;       /* There may be something on disk */
  gboolean changed;      /* Since the last write began */
  gboolean reading;      /* The store is being read on a thread */
  GCancellable *writing; /* Set while it is being written on a thread */
  gboolean failing, closed;
  guint timeout;
  gint64 due;
  guint run_delay;
  GPtrArray *closers; /* GTask values that wait for all changes to be written */
};

typedef struct
{
  GPtrArray *stores;
  GPtrArray *works; /* To write. Any further stores are emptied. */
  gint64 cost;      /* Microseconds of processor time that writing took */
  char *id;         /* Of the store to read */
  gsize memory;     /* Bytes for the document and the present */
  gsize room;       /* Bytes for the earlier edits */
} Errand;

G_DEFINE_FINAL_TYPE (LifeRecovery, life_recovery, G_TYPE_OBJECT)

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->works, g_ptr_array_unref);
  g_free (errand->id);
  g_free (errand);
}

static void
run_errand (LifeRecovery *self, Errand errand, GTask *task, const LifeTaskClass *class)
{
  errand.stores = self->stores;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_memdup2 (&errand, sizeof errand), errand_free);
  life_task_run (task, class, life_controller_get_budget (self->controller));
}

static gboolean
is_busy (LifeRecovery *self)
{
  return self->reading || self->writing;
}

static GArray *
list_replaced_work (LifeRecovery *self)
{
  return life_undo_stack_list_replaced_work (life_controller_get_undo_stack (self->controller));
}

static gboolean
has_replaced_work (LifeRecovery *self)
{
  g_autoptr (GArray) replaced = list_replaced_work (self);

  return self->keep >= LIFE_KEEP_EDITS && replaced->len > 0;
}

static gboolean
has_present_work (LifeRecovery *self)
{
  return (self->keep >= LIFE_KEEP_EDITS
          && (life_document_get_modified (self->document)
              || life_document_get_exercise (self->document)))
         || (self->keep >= LIFE_KEEP_RUNS && life_document_has_moved (self->document));
}

static gboolean
has_work (LifeRecovery *self)
{
  return has_present_work (self) || has_replaced_work (self);
}

gboolean
life_recovery_is_at_risk (LifeRecovery *self)
{
  return self->failing && (life_document_has_work (self->document) || has_replaced_work (self));
}

/* The first edit and the last always stay, and so do those on either side of the present. */
static void
gather_milestones (LifeWork *work, const LifeTimeline *timeline)
{
  const LifePattern *base = life_timeline_get_edit (timeline, work->present->generation);
  g_autoptr (GArray) milestones = life_timeline_dup_milestones (timeline);
  const LifeMilestone *all = &g_array_index (milestones, LifeMilestone, 0);
  guint recent = milestones->len - 1;
  double cells = (double) life_cells_count (all[recent].pattern->cells);
  gboolean skipped = FALSE;

  for (; recent > 0 && milestones->len - recent < MAX_EDITS; recent--)
    {
      cells += (double) life_cells_count (all[recent - 1].pattern->cells);
      if (cells > MAX_EDITED_CELLS)
        break;
    }

  work->milestones = life_milestones_new ();
  for (guint i = 0; i < milestones->len; i++)
    {
      const gboolean stays =
          i == 0 || i >= recent || all[i].pattern == base || all[i - 1].pattern == base;

      if (all[i].pattern == base)
        work->base = work->milestones->len;
      if (stays)
        life_milestones_append (work->milestones, all[i].pattern, all[i].follows_gap || skipped);
      skipped = !stays;
    }
}

static LifeWork *
work_new (const LifeDocumentOrigin *origin, const LifePattern *present)
{
  LifeWork *work = life_work_new ();

  work->present = life_pattern_ref (present);
  work->uri = origin->file ? g_file_get_uri (origin->file) : NULL;
  work->etag = g_strdup (origin->etag);
  mpz_set (work->file_generation, origin->file_generation);
  work->shares_file = origin->shares_file;
  work->borrowed = origin->borrowed && life_pattern_notes_equal (origin->borrowed, present);
  work->source = origin->borrowed ? g_strdup (origin->borrowed->name) : NULL;
  return work;
}

/* What comes back takes its notes from the present. */
static void
note_start (LifeWork *work, LifeDocument *lesson)
{
  g_autoptr (LifePattern) answer = life_document_dup_pattern (lesson, LIFE_SAVE_DEFAULT);
  g_autoptr (LifePattern) present = work->present;

  work->present = life_pattern_with_notes_of (present, answer);
}

static GPtrArray *
gather_works (LifeRecovery *self)
{
  const LifeDocumentOrigin *origin =
      life_undo_stack_get_origin (life_controller_get_undo_stack (self->controller));
  GPtrArray *works = g_ptr_array_new_with_free_func ((GDestroyNotify) life_work_free);
  g_autoptr (GArray) replaced = list_replaced_work (self);
  LifeWork *work;

  for (guint i = 0; self->keep >= LIFE_KEEP_EDITS && i < replaced->len; i++)
    {
      const LifeReplacedWork *each = &g_array_index (replaced, LifeReplacedWork, i);

      work = work_new (each->origin, each->document);
      work->milestones = life_milestones_new ();
      life_milestones_append (work->milestones, each->document, FALSE);
      work->modified = TRUE;
      g_ptr_array_add (works, work);
    }
  if (!has_present_work (self))
    return works;

  work = work_new (origin, life_model_get_pattern (self->model));
  gather_milestones (work, life_model_get_timeline (self->model));
  work->modified = life_document_get_modified (self->document);
  work->scratch = origin->scratch && !life_document_has_work (self->document);
  if (life_document_get_exercise (self->document))
    note_start (work, self->document);
  g_ptr_array_add (works, work);
  return works;
}

/* Work only ever moves to an earlier store, so it is written there before its old one changes. */
static gpointer
write_store (gpointer data, const LifeJob *job, GError **error)
{
  const gint64 began = life_get_thread_time ();
  Errand *errand = data;
  gboolean done = TRUE;

  while (errand->stores->len < errand->works->len)
    g_ptr_array_add (errand->stores, life_recovery_store_new ());
  for (guint i = 0; done && i < errand->stores->len; i++)
    done = i < errand->works->len ? life_recovery_store_write (errand->stores->pdata[i],
                                                               errand->works->pdata[i], job, error)
                                  : life_recovery_store_remove (errand->stores->pdata[i], error);
  errand->cost = life_get_thread_time () - began;
  return NULL;
}

static void store_written (GObject *object, GAsyncResult *result, gpointer data);

static void
write_now (LifeRecovery *self)
{
  static const LifeTaskClass class = { write_store, NULL, LIFE_SHARE_SAVE, .threads = 1 };
  g_autoptr (GTask) task = NULL;

  self->writing = g_cancellable_new ();
  task = g_task_new (self, self->writing, store_written, NULL);
  self->changed = FALSE;
  self->stored = has_work (self);
  run_errand (self, (Errand){ .works = gather_works (self) }, task, &class);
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
      || (self->changed && self->due <= due && (self->timeout || is_busy (self))))
    return;

  self->due = self->changed ? MIN (self->due, due) : due;
  self->changed = TRUE;
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (!is_busy (self))
    self->timeout = g_timeout_add_once ((guint) (MAX (self->due - now, 0) / 1000), timed_out, self);
}

static void
write_soon (LifeRecovery *self)
{
  /* What was saved must not come back as unsaved. */
  write_within (self, has_work (self) ? DELAY : 0);
}

static void
timeline_changed (LifeRecovery *self)
{
  write_within (self, life_model_get_running (self->model) ? self->run_delay : DELAY);
}

static void
transfer_ended (LifeRecovery *self)
{
  write_within (self, life_document_get_modified (self->document) ? DELAY : 0);
}

static void
carry_on (LifeRecovery *self)
{
  if (self->changed && self->closers->len > 0)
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
finish_closing (LifeRecovery *self, const GError *error)
{
  g_autoptr (GPtrArray) closers = self->closers;

  self->closers = g_ptr_array_new_with_free_func (g_object_unref);
  self->closed = !error;
  for (guint i = 0; i < closers->len; i++)
    if (error)
      g_task_return_error (closers->pdata[i], g_error_copy (error));
    else
      g_task_return_boolean (closers->pdata[i], TRUE);
}

static void
store_written (GObject *object, GAsyncResult *result, gpointer data)
{
  LifeRecovery *self = LIFE_RECOVERY (object);
  const Errand *errand = g_task_get_task_data (G_TASK (result));
  const gboolean closes = self->closers->len > 0 && !self->changed;
  const gboolean was_failing = self->failing;
  g_autoptr (GError) error = NULL;

  g_task_propagate_pointer (G_TASK (result), &error);
  g_clear_object (&self->writing);
  self->failing = error && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  self->stored |= error != NULL;
  g_object_notify (object, "at-risk");
  self->run_delay = MAX (RUN_DELAY, errand->cost / 1000 * RUN_SHARE);
  carry_on (self);
  /* A full disk may get room, but a pattern past a limit stays so. */
  if (error && error->domain != LIFE_ERROR)
    write_within (self, self->run_delay);

  if (error)
    explain_failure (&error);
  if (closes)
    finish_closing (self, error);
  else if (error && self->failing && !was_failing)
    life_controller_give_notice (self->controller, LIFE_NOTICE_ERROR, error->message);
}

void
life_recovery_close_async (LifeRecovery *self, LifeKeep keep, GAsyncReadyCallback callback,
                           gpointer data)
{
  const gboolean had_work = has_work (self);

  g_ptr_array_add (self->closers, g_task_new (self, NULL, callback, data));
  self->keep = keep;
  self->changed |= self->closed || self->reading || has_work (self) != had_work;
  self->closed = FALSE;
  if (!is_busy (self))
    write_now (self);
  else if (self->changed)
    g_cancellable_cancel (self->writing);
}

gboolean
life_recovery_close_finish (LifeRecovery *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
life_recovery_reopen (LifeRecovery *self)
{
  self->keep = LIFE_KEEP_RUNS;
  self->closed = FALSE;
  write_within (self, 0);
}

static gpointer
read_store (gpointer data, const LifeJob *job, GError **error)
{
  const Errand *errand = data;
  LifeJob generous = *job;

  generous.memory = errand->memory;
  return life_recovery_store_read (errand->stores->pdata[0], errand->id, errand->room, &generous,
                                   error);
}

static LifeDocumentOrigin *
make_origin (const LifeWork *work)
{
  const LifePattern *latest =
      g_array_index (work->milestones, LifeMilestone, work->milestones->len - 1).pattern;
  g_autoptr (LifePattern) document = life_pattern_with_notes_of (latest, work->present);
  LifeDocumentOrigin *origin =
      life_document_origin_new (work->modified && !work->scratch ? NULL : document);

  origin->scratch = work->scratch;
  origin->restored = TRUE;
  origin->file = work->uri ? g_file_new_for_uri (work->uri) : NULL;
  origin->etag = g_strdup (work->etag);
  mpz_set (origin->file_generation, work->file_generation);
  origin->shares_file = work->shares_file;
  if (work->borrowed)
    origin->borrowed = life_pattern_ref (work->present);
  else if (work->source)
    origin->borrowed = life_pattern_with_notes (work->present, work->source, NULL, NULL);
  return origin;
}

static void
store_read (GObject *object, GAsyncResult *result, gpointer data)
{
  LifeRecovery *self = LIFE_RECOVERY (object);
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (LifeWork) work = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (LifeDocumentOrigin) origin = work ? make_origin (work) : NULL;

  if (work)
    {
      life_player_halt (life_controller_get_player (self->controller));
      life_undo_stack_resume (life_controller_get_undo_stack (self->controller), origin,
                              work->milestones, work->base, work->present);
      self->stored = TRUE;
      life_controller_announce_edit (self->controller);
    }
  self->reading = FALSE;
  carry_on (self);
  if (work)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
life_recovery_restore_async (LifeRecovery *self, const char *id, GAsyncReadyCallback callback,
                             gpointer data)
{
  static const LifeTaskClass class = { read_store, (GDestroyNotify) life_work_free,
                                       LIFE_SHARE_FILE };
  LifeBudget *budget = life_controller_get_budget (self->controller);
  const gsize total = life_budget_get_total (budget), held = life_budget_get_held (budget);
  /* The budget may have been lowered since, and the work must still come back. */
  const gsize ceiling = MAX (total, 2 * life_default_memory ());
  Errand errand = { .memory = MAX (ceiling - MIN (held, ceiling), LEAST_ROOM),
                    .room = MAX ((total - MIN (held, total)) / 4, LEAST_ROOM) };
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (!is_busy (self));
  errand.id = g_strdup (id);
  self->reading = TRUE;
  task = g_task_new (self, NULL, store_read, g_task_new (self, NULL, callback, data));
  run_errand (self, errand, task, &class);
}

gboolean
life_recovery_restore_finish (LifeRecovery *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
life_recovery_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, life_recovery_is_at_risk (LIFE_RECOVERY (object)));
}

static void
life_recovery_finalize (GObject *object)
{
  LifeRecovery *self = LIFE_RECOVERY (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_ptr_array_unref (self->stores);
  g_ptr_array_unref (self->closers);
  g_object_unref (self->document);
  G_OBJECT_CLASS (life_recovery_parent_class)->finalize (object);
}

static void
life_recovery_class_init (LifeRecoveryClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_recovery_get_property;
  object_class->finalize = life_recovery_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("at-risk", NULL, NULL, FALSE, LIFE_PARAM_READ));
}

static void
life_recovery_init (LifeRecovery *self)
{
  self->stores = g_ptr_array_new_with_free_func ((GDestroyNotify) life_recovery_store_free);
  g_ptr_array_add (self->stores, life_recovery_store_new ());
  self->keep = LIFE_KEEP_RUNS;
  self->run_delay = RUN_DELAY;
  self->closers = g_ptr_array_new_with_free_func (g_object_unref);
}

LifeRecovery *
life_recovery_new (LifeDocument *document)
{
  LifeRecovery *self = g_object_new (LIFE_TYPE_RECOVERY, NULL);

  self->document = g_object_ref (document);
  self->model = life_document_get_model (document);
  self->controller = life_model_get_controller (self->model);
  life_listen (self->model, "notify::timeline", timeline_changed, self);
  life_listen (self->model, "notify::running", write_soon, self);
  life_listen (self->controller, "edited", write_soon, self);
  life_listen (document, "notify::busy", transfer_ended, self);
  return self;
}
