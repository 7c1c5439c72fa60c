/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which file the pattern on show belongs to, and whether it differs from it. */

#include "config.h"

#include "model/document/life-document-private.h"

#include "formats/life-format.h"
#include "model/document/life-file-name.h"
#include "model/life-model-private.h"

#include <glib/gi18n.h>

#define NEVER_SAVED G_MAXUINT64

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
  LifeSource *source = data;

  g_clear_object (&source->file);
  g_free (source->etag);
  mpz_clear (source->saved_generation);
  g_free (source);
}

static LifeSource *
add_source (LifeDocument *self, guint64 document, const LifePattern *pattern)
{
  LifeSource *source = g_new0 (LifeSource, 1);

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

void
life_document_update (LifeDocument *self)
{
  const LifeState *state = &self->model->state;
  const LifePattern *pattern = state->pattern;
  LifeTimeline *timeline = life_model_get_timeline (self->model);
  g_autofree char *title = NULL;
  gboolean modified;

  self->source = g_hash_table_lookup (self->sources, &state->document);
  if (!self->source)
    self->source = add_source (self, state->document, pattern);

  /* A blank, untitled grid is no work to lose. */
  modified =
      state->revision != self->source->saved_revision
      && (self->source->file || !life_cells_is_empty (pattern->cells) || *pattern->comments
          || mpz_cmp (life_timeline_get_last (timeline), life_timeline_get_first (timeline)) > 0);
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
  LifeSource *source = add_source (self, self->model->last_revision + 1, pattern);

  g_set_object (&source->file, file);
  source->etag = g_strdup (etag);
  life_model_load (self->model, pattern);
}

void
life_document_set_modified (LifeDocument *self, gboolean modified)
{
  self->source->saved_revision = modified ? NEVER_SAVED : self->model->state.revision;
  life_document_update (self);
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
    g_value_set_double (value, (double) g_atomic_int_get (&self->progress) / LIFE_PROGRESS_STEPS);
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
  g_signal_connect_object (model, "notify::pattern", G_CALLBACK (life_document_update), self,
                           G_CONNECT_SWAPPED);
  life_document_update (self);
  return self;
}
