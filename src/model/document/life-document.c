/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/life-document.h"

#include "commands/life-object.h"
#include "commands/work/life-task.h"
#include "core/life-text.h"
#include "formats/life-file-error.h"
#include "model/document/life-file-name.h"
#include "model/edit/life-clipboard.h"

#include <glib/gi18n.h>

struct _LifeDocument
{
  GObject parent_instance;
  LifeController *controller;
  LifeModel *model;
  LifeUndoStack *undo_stack;

  /* GTask values. The first is under way, and each needs the etag of the one before. */
  GQueue saves;
  guint n_transfers;
  double progress;

  /* As last announced */
  GFile *file;
  char *title;
  gboolean edited, modified;

  LifeDocumentOrigin *origin; /* The one that @exercise was read from */
  LifeExercise *exercise;
};

typedef struct
{
  GFile *file;
  LifePattern *pattern;
  LifeDocumentOrigin *origin;
  LifeSaveFlags flags;
  char *etag;
} Save;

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

static LifeDocumentOrigin *
get_origin (LifeDocument *self)
{
  return life_undo_stack_get_origin (self->undo_stack);
}

/* An untitled, blank grid with no past is no work, whatever was done to it. */
static gboolean
is_blank (LifeDocument *self, const LifePattern *document)
{
  return !get_origin (self)->file && life_cells_is_empty (document->cells) && !*document->comments
         && mpz_cmp (document->generation,
                     life_timeline_get_first (life_undo_stack_get_timeline (self->undo_stack)))
                == 0;
}

static void
update_exercise (LifeDocument *self)
{
  g_autoptr (LifeDocumentOrigin) before = self->origin;
  g_autoptr (GError) error = NULL;

  self->origin = life_document_origin_ref (get_origin (self));
  if (self->origin == before)
    return;
  g_clear_pointer (&self->exercise, life_exercise_free);
  if (self->origin->original && !self->origin->scripted)
    self->exercise = life_exercise_read (self->origin->original, &error);
  self->origin->is_lesson = self->exercise != NULL;
  if (self->exercise && !self->exercise->is_answer)
    self->origin->shares_file = TRUE;
  if (error)
    life_controller_give_notice (self->controller, LIFE_NOTICE_WARNING, error->message);
}

static char *
make_title (LifeDocument *self, const LifePattern *document)
{
  const LifeDocumentOrigin *origin = get_origin (self);

  /* The answers of a class all have one title. */
  if (self->exercise)
    return self->exercise->is_answer && origin->file && !origin->shares_file
               ? life_file_get_stem (origin->file)
               : g_strdup (self->exercise->title);
  if (*document->name)
    return life_text_shorten (document->name, LIFE_MAX_TITLE_LENGTH);
  if (origin->file)
    return life_file_get_stem (origin->file);
  if (origin->borrowed && *origin->borrowed->name && !life_cells_is_empty (document->cells))
    /* Translators: %s is the name of a pattern from the library */
    return g_strdup_printf (_ ("%s (edited)"), origin->borrowed->name);
  return g_strdup (origin->random ? _ ("Random soup") : _ ("Untitled"));
}

static void
update (LifeDocument *self)
{
  const LifeDocumentOrigin *origin = get_origin (self);
  g_autoptr (LifePattern) document = life_undo_stack_dup_document (self->undo_stack);
  const gboolean blank = is_blank (self, document);
  g_autofree char *title = NULL;
  gboolean modified;

  update_exercise (self);
  title = make_title (self, document);
  self->edited = !blank && !self->exercise && life_document_origin_differs (origin, document);
  modified = self->edited || (origin->scratch && !blank && !self->exercise);

  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->file, origin->file))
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
life_document_get_title (LifeDocument *self)
{
  return self->title;
}

const LifeExercise *
life_document_get_exercise (LifeDocument *self)
{
  return self->exercise;
}

char *
life_document_dup_name (LifeDocument *self)
{
  return self->file ? life_file_get_shown_name (self->file) : g_strdup (self->title);
}

gboolean
life_document_get_modified (LifeDocument *self)
{
  return self->modified;
}

gboolean
life_document_has_work (LifeDocument *self)
{
  return self->edited;
}

gboolean
life_document_has_unsaved_answer (LifeDocument *self)
{
  const LifeDocumentOrigin *origin = get_origin (self);
  g_autoptr (LifePattern) document = life_undo_stack_dup_document (self->undo_stack);

  return self->exercise && !self->exercise->course_id
         && !life_cells_equal (
             document->cells, (origin->restored ? self->exercise->start : origin->original)->cells);
}

gboolean
life_document_has_moved (LifeDocument *self)
{
  const LifeTimeline *timeline = life_undo_stack_get_timeline (self->undo_stack);

  return life_timeline_has_aside (timeline)
         || mpz_cmp (life_undo_stack_get_pattern (self->undo_stack)->generation,
                     life_timeline_get_latest_edit (timeline)->generation)
                != 0;
}

gboolean
life_document_is_saving (LifeDocument *self)
{
  return self->saves.length > 0;
}

/* Transfers */

void
life_document_show_progress (gpointer self, double fraction)
{
  LIFE_DOCUMENT (self)->progress = fraction;
  g_object_notify_by_pspec (self, properties[PROP_PROGRESS]);
}

gboolean
life_document_get_busy (LifeDocument *self)
{
  return self->n_transfers > 0;
}

static void
count_transfers (LifeDocument *self, int change)
{
  self->n_transfers += change;
  self->progress = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
task_completed (LifeDocument *self)
{
  count_transfers (self, -1);
}

void
life_document_wait_for (LifeDocument *self, GTask *task)
{
  count_transfers (self, 1);
  life_listen (task, "notify::completed", task_completed, self);
}

void
life_document_open (LifeDocument *self, const LifeLoaded *loaded, GFile *file)
{
  g_autoptr (LifeDocumentOrigin) origin = life_document_origin_new (NULL);

  life_document_origin_set_file (origin, file, loaded->etag, loaded->pattern);
  origin->shares_file = loaded->is_excerpt;
  life_run_command (self->controller, "load",
                    &(LifeArgument){ .pattern = loaded->pattern, .origin = origin });
  life_tell_of_loading (self->controller, loaded);
}

/* Saving */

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

  return self->file && !get_origin (self)->shares_file && get_format (self->file, &format);
}

char *
life_document_suggest_name (LifeDocument *self)
{
  g_autofree char *stem = NULL;

  if (life_document_can_save (self))
    return g_file_get_basename (self->file);
  if (self->exercise)
    {
      stem = life_file_stem_from_name (self->title);
      /* Translators: the name of a file, in which %s is the title of an exercise */
      return g_strdup_printf (_ ("%s (answer).rle"), stem);
    }
  stem = self->file && !get_origin (self)->shares_file ? life_file_get_stem (self->file)
                                                       : life_file_stem_from_name (self->title);
  return g_strconcat (stem, ".rle", NULL);
}

LifePattern *
life_document_dup_pattern (LifeDocument *self, LifeSaveFlags flags)
{
  g_autoptr (LifePattern) pattern =
      flags & LIFE_SAVE_PRESENT ? life_pattern_ref (life_undo_stack_get_pattern (self->undo_stack))
                                : life_undo_stack_dup_document (self->undo_stack);

  return self->exercise ? life_exercise_note_start (self->exercise, pattern)
                        : g_steal_pointer (&pattern);
}

mpz_srcptr
life_document_get_replaced_start (LifeDocument *self, LifeSaveFlags flags)
{
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (self, flags);
  mpz_srcptr start = get_origin (self)->file_generation;

  return self->file && mpz_cmp (start, pattern->generation) != 0 ? start : NULL;
}

char *
life_document_describe_loss (LifeDocument *self, GFile *file, LifeSaveFlags flags)
{
  g_autoptr (LifePattern) pattern = life_document_dup_pattern (self, flags);
  LifeFormat format;

  return get_format (file, &format) ? life_format_describe_loss (format, pattern) : NULL;
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_object_unref (save->file);
  life_pattern_unref (save->pattern);
  life_document_origin_unref (save->origin);
  g_free (save->etag);
  g_free (save);
}

static gpointer
write_file (gpointer data, const LifeJob *job, GError **error)
{
  const Save *save = data;
  char *etag = NULL;

  life_save_file (save->pattern, save->file, save->etag, &etag, job, error);
  return etag;
}

static void
start_save (LifeDocument *self)
{
  static const LifeTaskClass class = { write_file, g_free, LIFE_SHARE_SAVE,
                                       .progress = life_document_show_progress };
  GTask *task = self->saves.head->data;
  Save *save = g_task_get_task_data (task);
  const LifeDocumentOrigin *origin = save->origin;

  if (!(save->flags & LIFE_SAVE_OVERWRITE) && origin->file
      && g_file_equal (origin->file, save->file))
    save->etag = g_strdup (origin->etag);
  life_task_run (task, &class, life_controller_get_budget (self->controller));
}

/* A saved generation becomes the document, unless that would drop a later edit. */
static gboolean
can_keep_present (LifeDocument *self, const Save *save)
{
  const LifeTimeline *timeline = life_undo_stack_get_timeline (self->undo_stack);

  return save->pattern == life_undo_stack_get_pattern (self->undo_stack)
         && !life_timeline_has_aside (timeline)
         && mpz_cmp (save->pattern->generation,
                     life_timeline_get_latest_edit (timeline)->generation)
                > 0;
}

static void
file_written (GObject *object, GAsyncResult *result, gpointer data)
{
  LifeDocument *self = LIFE_DOCUMENT (object);
  g_autoptr (GTask) task = data;
  g_autoptr (GTask) inner = g_queue_pop_head (&self->saves);
  const Save *save = g_task_get_task_data (inner);
  GError *error = NULL;
  g_autofree char *etag = g_task_propagate_pointer (inner, &error);

  if (!error)
    life_document_origin_set_file (save->origin, save->file, etag, save->pattern);
  if (self->saves.head)
    start_save (self);
  if (!error && can_keep_present (self, save))
    life_run_command (self->controller, "keep-present", NULL);
  update (self);
  count_transfers (self, -1);

  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
life_document_save_async (LifeDocument *self, GFile *file, LifeSaveFlags flags,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task =
      g_task_new (self, cancellable, file_written, g_task_new (self, NULL, callback, data));
  const Save save = { g_object_ref (file), life_document_dup_pattern (self, flags),
                      life_document_origin_ref (get_origin (self)), flags };

  /* What has been done must not be reported as cancelled. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_memdup2 (&save, sizeof save), save_free);
  g_queue_push_tail (&self->saves, task);
  count_transfers (self, 1);
  if (self->saves.length == 1)
    start_save (self);
}

gboolean
life_document_save_finish (LifeDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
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
    g_value_set_boolean (value, life_document_get_busy (self));
  else
    g_value_set_double (value, self->progress);
}

static void
life_document_finalize (GObject *object)
{
  LifeDocument *self = LIFE_DOCUMENT (object);

  g_clear_object (&self->file);
  g_free (self->title);
  g_clear_pointer (&self->exercise, life_exercise_free);
  life_document_origin_unref (self->origin);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_document_parent_class)->finalize (object);
}

static void
life_document_class_init (LifeDocumentClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_document_get_property;
  object_class->finalize = life_document_finalize;

  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, LIFE_PARAM_READ);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, LIFE_PARAM_READ);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, LIFE_PARAM_READ);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, LIFE_PARAM_READ);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, LIFE_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
life_document_init (LifeDocument *self)
{
}

LifeDocument *
life_document_new (LifeModel *model)
{
  LifeDocument *self = g_object_new (LIFE_TYPE_DOCUMENT, NULL);

  self->model = g_object_ref (model);
  self->controller = life_model_get_controller (model);
  self->undo_stack = life_controller_get_undo_stack (self->controller);
  life_listen (self->controller, "edited", update, self);
  update (self);
  return self;
}
