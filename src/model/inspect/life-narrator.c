/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/life-narrator.h"

#include "analysis/census/life-census.h"
#include "analysis/workbench/life-outcome-text.h"
#include "commands/life-object.h"

#include <glib/gi18n.h>

/* Long enough for a held key to repeat, and for most verdicts to come. */
#define REST_MS 350
#define MAX_KINDS 6
#define MAX_PLACED_OBJECTS 3
#define MAX_LISTED_CELLS 12

struct _LifeNarrator
{
  GObject parent_instance;

  LifeModel *model;
  LifeWatcher *watcher;
  LifeQuery *description;
  gboolean discreet;
  gboolean was_running;
  gboolean owes_verdict; /* The generation was told before it had one */
  mpz_t generation;      /* As last seen */
  guint rest_id;
};

static guint told_signal, described_signal;

G_DEFINE_FINAL_TYPE (LifeNarrator, life_narrator, G_TYPE_OBJECT)

static GString *
describe_counts (const LifePattern *pattern)
{
  g_autofree char *generation = life_number_printf (_ ("Generation %s"), pattern->generation);
  g_autofree char *cells = NULL;
  GString *text = g_string_new (NULL);
  LIFE_NUMBER (population);

  life_cells_get_population (pattern->cells, population);
  cells = life_number_printf (_ ("Population %s"), population);
  g_string_printf (text, "%s. %s.", generation, cells);
  return text;
}

static char *
describe_verdict (LifeNarrator *self)
{
  const LifeVerdict *verdict = life_watcher_get_verdict (self->watcher);

  return verdict && !self->discreet ? life_verdict_describe (verdict) : NULL;
}

static void
rested_cb (gpointer data)
{
  LifeNarrator *self = data;
  g_autoptr (GString) text = describe_counts (life_model_get_pattern (self->model));
  g_autofree char *verdict = describe_verdict (self);

  self->rest_id = 0;
  self->owes_verdict = !verdict;
  if (verdict)
    g_string_append_printf (text, " %s.", verdict);
  g_signal_emit (self, told_signal, 0, text->str);
}

static void
verdict_changed (LifeNarrator *self)
{
  g_autofree char *verdict = self->owes_verdict ? describe_verdict (self) : NULL;

  if (!verdict)
    return;
  self->owes_verdict = FALSE;
  g_signal_emit (self, told_signal, 0, verdict);
}

static void
hush (LifeNarrator *self)
{
  self->owes_verdict = FALSE;
  g_clear_handle_id (&self->rest_id, g_source_remove);
}

static void
moved (LifeNarrator *self)
{
  mpz_srcptr generation = life_model_get_pattern (self->model)->generation;
  const gboolean is_running = life_model_get_running (self->model);

  if (mpz_cmp (generation, self->generation) == 0 && is_running == self->was_running)
    return;
  hush (self);
  if (!is_running)
    self->rest_id = g_timeout_add_once (REST_MS, rested_cb, self);
  else if (!self->was_running)
    g_signal_emit (self, told_signal, 0, _ ("It is running"));
  self->was_running = is_running;
  mpz_set (self->generation, generation);
}

static void
add_place (GString *text, gint64 x, gint64 y)
{
  /* Translators: where something is on the grid */
  g_string_append_printf (text, _ ("column %ld, row %ld"), x, y);
}

static void
add_cells (GString *text, const LifeCells *cells)
{
  g_autoptr (GArray) list = life_cells_list (cells, NULL);

  g_string_append_printf (text, " %s", _ ("Live cells:"));
  for (guint i = 0; i < list->len; i++)
    {
      g_string_append_c (text, ' ');
      add_place (text, g_array_index (list, LifeCell, i).x, g_array_index (list, LifeCell, i).y);
      g_string_append_c (text, i + 1 < list->len ? ';' : '.');
    }
}

static void
add_kind (GString *text, const LifeCensus *census, const LifeCensusRow *row)
{
  g_autofree char *name = life_census_row_put_in_words (row);
  g_autofree char *detail = life_census_row_describe (row);

  if (row->kind == LIFE_KIND_OTHER && !row->name)
    g_string_append_printf (text, " %s: %s", name, detail);
  else
    g_string_append_printf (text, " %s: %lu", name, row->count);
  for (guint i = 0; census->objects->len <= MAX_PLACED_OBJECTS && i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);

      if (object->row == row)
        add_place (g_string_append (text, ", "), object->rect.x + object->rect.width / 2,
                   object->rect.y + object->rect.height / 2);
    }
  g_string_append_c (text, '.');
}

static gpointer
describe (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const LifePattern *pattern = question->pattern;
  const gboolean *discreet = question->options;
  /* A pattern that is too large for one is still told by its size. */
  g_autoptr (LifeCensus) census = *discreet ? NULL : life_census_take (pattern, job, NULL);
  GString *text = describe_counts (pattern);
  LifeRect box;

  for (guint i = 0; census && i < MIN (census->rows->len, MAX_KINDS); i++)
    add_kind (text, census, census->rows->pdata[i]);
  if (census && census->rows->len > MAX_KINDS)
    g_string_append_printf (text, " %s", _ ("The inspector has the rest."));
  if (life_cells_is_empty (pattern->cells) || !life_cells_get_rect (pattern->cells, &box))
    return g_string_free (text, FALSE);
  if (life_cells_count (pattern->cells) <= MAX_LISTED_CELLS)
    add_cells (text, pattern->cells);
  else
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("The cells lie in columns %ld to %ld, and rows %ld to %ld."), box.x,
                            box.x + box.width - 1, box.y, box.y + box.height - 1);
  return g_string_free (text, FALSE);
}

void
life_narrator_describe (LifeNarrator *self)
{
  static const LifeQuestionKind kind = { describe, g_free, LIFE_SHARE_ANALYSIS,
                                         .options_size = sizeof (gboolean) };

  hush (self);
  life_query_ask (self->description, &kind, life_model_get_pattern (self->model), &self->discreet);
}

static void
described_cb (LifeNarrator *self)
{
  const GError *error = life_query_get_error (self->description);
  g_autofree char *text =
      g_strdup (error ? error->message : life_query_get_result (self->description));

  /* The question holds a pattern that the undo stack may want to free. */
  life_query_clear (self->description);
  g_signal_emit (self, described_signal, 0, text);
}

static void
life_narrator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LIFE_NARRATOR (object)->discreet = g_value_get_boolean (value);
}

static void
life_narrator_finalize (GObject *object)
{
  LifeNarrator *self = LIFE_NARRATOR (object);

  hush (self);
  mpz_clear (self->generation);
  g_object_unref (self->description);
  g_object_unref (self->watcher);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_narrator_parent_class)->finalize (object);
}

static void
life_narrator_class_init (LifeNarratorClass *class)
{
  G_OBJECT_CLASS (class)->set_property = life_narrator_set_property;
  G_OBJECT_CLASS (class)->finalize = life_narrator_finalize;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), 1,
      g_param_spec_boolean ("discreet", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  told_signal = life_add_signal_with (class, "told", G_TYPE_STRING);
  described_signal = life_add_signal_with (class, "described", G_TYPE_STRING);
}

static void
life_narrator_init (LifeNarrator *self)
{
  mpz_init (self->generation);
}

static void
replaced (LifeNarrator *self)
{
  hush (self);
  life_query_clear (self->description);
}

LifeNarrator *
life_narrator_new (LifeModel *model, LifeWatcher *watcher)
{
  LifeController *controller = life_model_get_controller (model);
  LifeNarrator *self = g_object_new (LIFE_TYPE_NARRATOR, NULL);

  self->model = g_object_ref (model);
  self->watcher = g_object_ref (watcher);
  self->description = life_query_new (life_controller_get_budget (controller), NULL);
  mpz_set (self->generation, life_model_get_pattern (model)->generation);
  life_listen (self->description, "finished", described_cb, self);
  life_listen (model, "notify::pattern", moved, self);
  life_listen (model, "notify::running", moved, self);
  life_listen (watcher, "notify::verdict", verdict_changed, self);
  life_listen (controller, "replaced", replaced, self);
  return self;
}
