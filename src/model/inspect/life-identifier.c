/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/life-identifier.h"

#include "commands/life-object.h"
#include "formats/life-format.h"
#include "model/inspect/life-identity-facts.h"

#include <glib/gi18n.h>

/* What forums allow in one post. */
#define MAX_POST_SIZE 100000

struct _LifeIdentifier
{
  LifeQuery parent_instance;
  LifeModel *model;
  LifeWatcher *watcher;
  gboolean wanted;
  char *subject;
};

G_DEFINE_FINAL_TYPE (LifeIdentifier, life_identifier, LIFE_TYPE_QUERY)

static gpointer
work (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  return life_identify (question->pattern, *(const guint *) question->options, job, error);
}

/* A format that takes the generation. */
static const char *
choose_subject (LifeIdentifier *self)
{
  const LifePattern *whole = life_controller_get_pattern (life_model_get_controller (self->model));

  if (!life_controller_get_selection (life_model_get_controller (self->model), NULL))
    return _ ("The whole grid, at generation %s");
  return life_grid_is_endless (&whole->grid)
             ? _ ("The selection by itself, at generation %s")
             : _ ("The selection by itself on the endless plane, at generation %s");
}

static void
identify (LifeIdentifier *self)
{
  static const LifeQuestionKind kind = { work, (GDestroyNotify) life_identity_free,
                                         LIFE_SHARE_ANALYSIS, .options_size = sizeof (guint) };
  g_autoptr (LifePattern) pattern = NULL;
  guint limit;

  life_query_clear (LIFE_QUERY (self));
  if (!self->wanted)
    return;

  g_free (self->subject);
  self->subject =
      life_number_printf (choose_subject (self), life_model_get_pattern (self->model)->generation);
  pattern = life_controller_dup_selected (life_model_get_controller (self->model));
  g_object_get (self->watcher, "limit", &limit, NULL);
  life_query_ask (LIFE_QUERY (self), &kind, pattern, &limit);
}

/* During a run every answer would come too late, so the one for the run's start stays. */
static void
identify_if_paused (LifeIdentifier *self)
{
  if (!life_model_get_running (self->model))
    identify (self);
}

static void
identify_if_running (LifeIdentifier *self)
{
  if (life_model_get_running (self->model))
    identify (self);
}

void
life_identifier_set_wanted (LifeIdentifier *self, gboolean wanted)
{
  if (self->wanted == wanted)
    return;
  self->wanted = wanted;
  identify (self);
}

const char *
life_identifier_get_subject (LifeIdentifier *self)
{
  return self->wanted ? self->subject : "";
}

static void
append_facts (GString *notes, const LifeIdentity *identity)
{
  g_autoptr (GArray) facts = life_identity_list_facts (identity);

  for (guint i = 0; i < facts->len; i++)
    {
      const LifeFact *fact = &g_array_index (facts, LifeFact, i);

      g_string_append_printf (notes, "\n%s: %s", fact->name, fact->value);
    }
}

char *
life_identifier_make_post (LifeIdentifier *self, GError **error)
{
  const LifePattern *pattern = life_query_get_question (LIFE_QUERY (self))->pattern;
  const LifeIdentity *identity = life_query_get_result (LIFE_QUERY (self));
  g_autofree char *sentence = identity ? life_identity_describe (identity) : NULL;
  g_autoptr (GString) notes = g_string_new (sentence);
  g_autoptr (LifePattern) noted = NULL;
  g_autofree char *rle = NULL;

  if (identity && identity->apgcode)
    g_string_append_printf (notes, "\napgcode: %s", identity->apgcode);
  if (identity)
    append_facts (notes, identity);
  noted =
      life_pattern_with_notes (pattern, identity && identity->name ? identity->name : pattern->name,
                               pattern->author, notes->str);
  rle = life_save_text (noted, LIFE_FORMAT_RLE, MAX_POST_SIZE, NULL, error);
  return rle ? g_strconcat ("[code]", rle, "[/code]\n", NULL) : NULL;
}

static void
life_identifier_finalize (GObject *object)
{
  LifeIdentifier *self = LIFE_IDENTIFIER (object);

  g_free (self->subject);
  g_object_unref (self->watcher);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_identifier_parent_class)->finalize (object);
}

static void
life_identifier_class_init (LifeIdentifierClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_identifier_finalize;
}

static void
life_identifier_init (LifeIdentifier *self)
{
}

LifeIdentifier *
life_identifier_new (LifeModel *model, LifeWatcher *watcher)
{
  LifeController *controller = life_model_get_controller (model);
  LifeIdentifier *self =
      g_object_new (LIFE_TYPE_IDENTIFIER, "budget", life_controller_get_budget (controller), NULL);

  self->model = g_object_ref (model);
  self->watcher = g_object_ref (watcher);
  life_listen (controller, "notify::piece", identify, self);
  life_listen (watcher, "notify::limit", identify, self);
  life_listen (controller, "edited", identify_if_running, self);
  life_listen (model, "notify::pattern", identify_if_paused, self);
  life_listen (model, "notify::running", identify_if_paused, self);
  return self;
}
