/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/life-document-private.h"

#include "formats/life-format.h"
#include "model/life-file-name.h"
#include "model/life-model-private.h"
#include "model/life-task.h"

#include <glib/gi18n.h>

#define PROGRESS_STEPS 1000
#define PROGRESS_INTERVAL 100 /* Milliseconds */
#define NEVER_SAVED G_MAXUINT64

/* Where one of the documents that undo can return to came from. */
typedef struct
{
  guint64 document;
  GFile *file;
  char *etag;
  guint64 saved_revision;
  mpz_t saved_generation;
} Source;

/* An open or a save. */
typedef struct
{
  GFile *file;
  LifeJob job;
  GCancellable *outer; /* The caller's, which cancels the job's */
  gulong outer_handler;

  LifePattern *pattern; /* The rest is for saving */
  Source *source;
  guint64 revision;
  LifeSaveFlags flags;
  char *etag;
} Transfer;

struct _LifeDocument
{
  GObject parent_instance;
  LifeModel *model;
  GHashTable *sources;
  Source *source; /* Of the pattern on show */

  GCancellable *opening;
  GQueue
      saves; /* GTask values; the first is under way, and each needs the etag of the one before */
  guint n_transfers;
  guint progress_source;
  gint progress; /* Atomic, in PROGRESS_STEPS */

  /* As last announced */
  GFile *file;
  char *title;
  gboolean modified;
};

enum
{
  PROP_FILE = 1,
  PROP_TITLE,
  PROP_MODIFIED,
  PROP_BUSY,
  PROP_PROGRESS,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifeDocument, life_document, G_TYPE_OBJECT)

static void
source_free (gpointer data)
{
  Source *source = data;

  g_clear_object (&source->file);
  g_free (source->etag);
  mpz_clear (source->saved_generation);
  g_free (source);
}

static Source *
add_source (LifeDocument *self, guint64 document, const LifePattern *pattern)
{
  Source *source = g_new0 (Source, 1);

  source->document = source->saved_revision = document;
  mpz_init_set (source->saved_generation, pattern->generation);
  g_hash_table_replace (self->sources, &source->document, source);
  return source;
}

static char *
make_title (const LifePattern *pattern, GFile *file)
{
  if (*pattern->name)
    return g_strdup (pattern->name);
  return file ? life_file_get_stem (file) : g_strdup (_ ("Untitled"));
}

static void
update (LifeDocument *self)
{
  const LifeState *state = &self->model->state;
  const LifePattern *pattern = state->pattern;
  g_autofree char *title = NULL;
  gboolean modified;

  self->source = g_hash_table_lookup (self->sources, &state->document);
  if (!self->source)
    self->source = add_source (self, state->document, pattern);

  /* A blank, untitled grid is no work to lose. */
  modified = state->revision != self->source->saved_revision
             && (self->source->file || !life_cells_is_empty (pattern->cells) || *pattern->comments
                 || life_model_can_step_back (self->model));
  title = make_title (pattern, self->source->file);

  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->file, self->source->file))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILE]);
  if (g_strcmp0 (title, self->title) != 0)
    {
      g_free (self->title);
      self->title = g_steal_pointer (&title);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
    }
  if (modified != self->modified)
    {
      self->modified = modified;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

void
life_document_adopt (LifeDocument *self, const LifePattern *pattern, GFile *file, const char *etag)
{
  /* Loading takes the next revision. */
  Source *source = add_source (self, self->model->last_revision + 1, pattern);

  g_set_object (&source->file, file);
  source->etag = g_strdup (etag);
  life_model_load (self->model, pattern);
}

void
life_document_set_modified (LifeDocument *self, gboolean modified)
{
  self->source->saved_revision = modified ? NEVER_SAVED : self->model->state.revision;
  update (self);
}

static void
store_progress (double fraction, gpointer data)
{
  g_atomic_int_set ((gint *) data, (gint) (fraction * PROGRESS_STEPS));
}

static gboolean
announce_progress (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_PROGRESS]);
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
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
    }
  return inner;
}

static void
end_transfer (LifeDocument *self, GTask *task, GError *error)
{
  if (--self->n_transfers == 0)
    {
      g_clear_handle_id (&self->progress_source, g_source_remove);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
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
  const Source *source = transfer->source;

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
      Source *source = transfer->source;

      g_set_object (&source->file, transfer->file);
      g_free (source->etag);
      source->etag = etag;
      source->saved_revision = transfer->revision;
      mpz_set (source->saved_generation, transfer->pattern->generation);
    }
  if (self->saves.head)
    start_save (self->saves.head->data);
  update (self);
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

static gboolean
get_format (GFile *file, LifeFormat *format)
{
  g_autofree char *name = g_file_get_basename (file);
  gboolean compressed;

  return life_format_for_saving (name, format, &compressed, NULL);
}

gboolean
life_document_can_save (LifeDocument *self)
{
  LifeFormat format;

  return self->file && get_format (self->file, &format);
}

char *
life_document_suggest_name (LifeDocument *self)
{
  g_autofree char *stem = NULL;

  if (life_document_can_save (self))
    return g_file_get_basename (self->file);
  stem = self->file ? life_file_get_stem (self->file) : life_file_stem_from_name (self->title);
  return g_strconcat (stem, ".rle", NULL);
}

char *
life_document_describe_loss (LifeDocument *self, GFile *file)
{
  LifeFormat format;
  LifeLoss loss;

  if (!get_format (file, &format))
    return NULL;
  loss = life_format_get_loss (format, life_model_get_pattern (self->model));
  return loss == LIFE_LOSS_NONE ? NULL : life_format_describe_loss (format, loss);
}

LifeModel *
life_document_get_model (LifeDocument *self)
{
  return self->model;
}

GFile *
life_document_get_file (LifeDocument *self)
{
  return self->file;
}

const char *
life_document_get_etag (LifeDocument *self)
{
  return self->source->etag;
}

const char *
life_document_get_title (LifeDocument *self)
{
  return self->title;
}

gboolean
life_document_get_modified (LifeDocument *self)
{
  return self->modified;
}

gboolean
life_document_has_moved (LifeDocument *self)
{
  return mpz_cmp (life_model_get_pattern (self->model)->generation, self->source->saved_generation)
         != 0;
}

static void
life_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeDocument *self = LIFE_DOCUMENT (object);

  if (id == PROP_FILE)
    g_value_set_object (value, self->file);
  else if (id == PROP_TITLE)
    g_value_set_string (value, self->title);
  else if (id == PROP_MODIFIED)
    g_value_set_boolean (value, self->modified);
  else if (id == PROP_BUSY)
    g_value_set_boolean (value, self->n_transfers > 0);
  else
    g_value_set_double (value, (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS);
}

static void
life_document_finalize (GObject *object)
{
  LifeDocument *self = LIFE_DOCUMENT (object);

  g_hash_table_unref (self->sources);
  g_clear_object (&self->opening);
  g_clear_object (&self->file);
  g_free (self->title);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_document_parent_class)->finalize (object);
}

static void
life_document_class_init (LifeDocumentClass *class)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_document_get_property;
  object_class->finalize = life_document_finalize;

  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
life_document_init (LifeDocument *self)
{
  self->sources = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, source_free);
}

LifeDocument *
life_document_new (LifeModel *model)
{
  LifeDocument *self = g_object_new (LIFE_TYPE_DOCUMENT, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "notify::pattern", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
