/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/life-comparison.h"

#include "commands/life-object.h"
#include "commands/work/life-query.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/life-engine.h"

#include <glib/gi18n.h>

/* Up to here the other pattern is run before the frame is drawn, so that it never lags. */
#define MAX_QUICK_CELLS 5000
#define MAX_QUICK_GENERATIONS 16
#define QUICK_MEMORY (32 << 20)

struct _LifeComparison
{
  GObject parent_instance;

  LifeModel *model;
  LifeQuery *query;
  char *name;
  LifePattern *start; /* Of the other */
  mpz_t lead;         /* Its generation, less this tab's */
};

typedef struct
{
  LifePattern *base;
  mpz_t generations; /* From the base to the pattern that is wanted */
} Request;

typedef struct
{
  LifeDifference difference;
  LifePattern *other;
} Result;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeComparison, life_comparison, G_TYPE_OBJECT)

static void
request_clear (gpointer data)
{
  life_pattern_unref (((Request *) data)->base);
  mpz_clear (((Request *) data)->generations);
}

static void
result_free (gpointer data)
{
  Result *result = data;

  life_cells_unref (result->difference.only_here);
  life_cells_unref (result->difference.only_there);
  life_pattern_unref (result->other);
  g_free (result);
}

/* In state 1, the cells whose state has any of the bits of @mask. */
static LifeCells *
pick_bits (const LifePattern *pattern, guint mask)
{
  guint8 states[256] = { 0 };

  if (life_rule_get_states (pattern->rule) == 2 && mask & 1)
    return life_cells_ref (pattern->cells);
  for (guint state = 1; state < G_N_ELEMENTS (states); state++)
    states[state] = life_rule_keeps_history (pattern->rule) ? (state & mask & 1) : !!(state & mask);
  return life_cells_map_states (pattern->cells, states);
}

static void
add_missing (LifeCells **sum, const LifeCells *cells, const LifeCells *other)
{
  g_autoptr (LifeCells) before = *sum;
  g_autoptr (LifeCells) missing = life_cells_subtract (cells, other);

  *sum = life_cells_overlay (before, missing);
}

static LifeDifference
compare (const LifePattern *own, const LifePattern *other)
{
  const guint n_states = MAX (life_rule_get_states (own->rule), life_rule_get_states (other->rule));
  g_autoptr (LifeCells) here = pick_bits (own, G_MAXUINT8);
  g_autoptr (LifeCells) there = pick_bits (other, G_MAXUINT8);
  g_autoptr (LifeCells) all = life_cells_new_empty ();
  LifeCells *only_there = life_cells_subtract (there, here);

  for (guint bit = 1; bit < n_states; bit *= 2)
    {
      g_autoptr (LifeCells) a = pick_bits (own, bit);
      g_autoptr (LifeCells) b = pick_bits (other, bit);

      add_missing (&all, a, b);
      add_missing (&all, b, a);
    }
  return (LifeDifference){ only_there, life_cells_subtract (all, only_there) };
}

static gpointer
answer (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const Request *request = question->options;
  g_autoptr (LifeEngine) engine = life_engine_new (request->base, &(LifeEngineOptions){ 0 });
  Result result = { 0 };

  if (mpz_sgn (request->generations) < 0)
    life_refuse (error, "%s", _ ("The other pattern is not known this early"));
  else if (life_engine_advance (engine, request->generations, job, error))
    result.other = life_engine_get_pattern (engine, job, error);
  if (!result.other)
    return NULL;
  result.difference = compare (question->pattern, result.other);
  return g_memdup2 (&result, sizeof result);
}

static gboolean
is_quick (const Request *request, const LifePattern *own)
{
  return mpz_cmp_ui (request->generations, MAX_QUICK_GENERATIONS) <= 0
         && life_rule_get_reach (request->base->rule, 1) == 1
         && MAX (life_cells_count (request->base->cells), life_cells_count (own->cells))
                <= MAX_QUICK_CELLS;
}

/* During a run each question is left to finish, or a slow one would never be answered. */
static void
update (LifeComparison *self)
{
  static const LifeQuestionKind kind = { answer, result_free, LIFE_SHARE_ANALYSIS,
                                         .options_size = sizeof (Request),
                                         .clear_options = request_clear };
  const LifePattern *own = life_model_get_pattern (self->model);
  const LifeQuestion *asked = life_query_get_question (self->query);
  const Result *last = life_query_get_result (self->query);
  Request request;

  if (!self->start || (asked && asked->pattern == own)
      || (life_query_get_busy (self->query) && life_model_get_running (self->model)))
    return;
  mpz_init (request.generations);
  mpz_add (request.generations, own->generation, self->lead);
  request.base = life_pattern_ref (
      last && mpz_cmp (last->other->generation, request.generations) <= 0 ? last->other
                                                                          : self->start);
  mpz_sub (request.generations, request.generations, request.base->generation);
  if (is_quick (&request, own))
    life_query_ask_now (self->query, &kind, own, &request,
                        &(LifeJob){ .memory = QUICK_MEMORY, .threads = 1 });
  else
    life_query_ask (self->query, &kind, own, &request);
  g_signal_emit (self, changed_signal, 0);
}

static void
finished_cb (LifeComparison *self)
{
  g_signal_emit (self, changed_signal, 0);
  update (self);
}

void
life_comparison_begin (LifeComparison *self, LifeModel *other, mpz_srcptr generation,
                       const char *name)
{
  life_query_clear (self->query);
  g_free (self->name);
  self->name = g_strdup (name);
  life_pattern_set (&self->start,
                    life_timeline_get_edit (life_model_get_timeline (other), generation));
  mpz_sub (self->lead, generation, life_model_get_pattern (self->model)->generation);
  update (self);
}

void
life_comparison_end (LifeComparison *self)
{
  life_query_clear (self->query);
  life_pattern_set (&self->start, NULL);
  g_clear_pointer (&self->name, g_free);
  g_signal_emit (self, changed_signal, 0);
}

const char *
life_comparison_get_name (LifeComparison *self)
{
  return self->name;
}

const LifeDifference *
life_comparison_get_difference (LifeComparison *self)
{
  const Result *result = life_query_get_result (self->query);

  /* A pause shows nothing stale. */
  if (life_query_get_busy (self->query) && !life_model_get_running (self->model))
    return NULL;
  return result ? &result->difference : NULL;
}

char *
life_comparison_describe (LifeComparison *self)
{
  const LifeDifference *difference = life_comparison_get_difference (self);
  LIFE_NUMBER (count);
  LIFE_NUMBER (more);

  if (!difference)
    return g_strdup (life_query_get_busy (self->query) || !life_query_get_error (self->query)
                         ? _ ("Running ahead…")
                         : life_query_get_error (self->query)->message);
  life_cells_get_population (difference->only_here, count);
  life_cells_get_population (difference->only_there, more);
  mpz_add (count, count, more);
  if (mpz_sgn (count) == 0)
    return g_strdup (_ ("No cell differs"));
  return life_number_printf (
      ngettext ("%s cell differs", "%s cells differ", life_number_to_plural (count)), count);
}

static void
life_comparison_finalize (GObject *object)
{
  LifeComparison *self = LIFE_COMPARISON (object);

  g_free (self->name);
  life_pattern_set (&self->start, NULL);
  mpz_clear (self->lead);
  g_object_unref (self->query);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_comparison_parent_class)->finalize (object);
}

static void
life_comparison_class_init (LifeComparisonClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_comparison_finalize;
  changed_signal = life_add_signal (class, "changed");
}

static void
life_comparison_init (LifeComparison *self)
{
  mpz_init (self->lead);
}

LifeComparison *
life_comparison_new (LifeModel *model)
{
  LifeController *controller = life_model_get_controller (model);
  LifeComparison *self = g_object_new (LIFE_TYPE_COMPARISON, NULL);

  self->model = g_object_ref (model);
  self->query = life_query_new (life_controller_get_budget (controller), NULL);
  life_listen (self->query, "finished", finished_cb, self);
  life_listen (model, "notify::pattern", update, self);
  life_listen (model, "notify::running", update, self);
  life_listen (controller, "replaced", life_comparison_end, self);
  return self;
}
