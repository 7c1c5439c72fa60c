/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solve/life-solve-question.h"

#include "analysis/shape/life-plain.h"
#include "analysis/solve/life-predecessor.h"
#include "analysis/solve/life-stabilise.h"
#include "core/life-edit.h"

/* For the attempts that come before the question as it was asked. Only a find counts
 * there: a "no" to them need say nothing of that question. */
#define BRIEF_SECONDS 4
#define ALONE_SECONDS 10
#define STEP_MARGIN 2

typedef struct
{
  LifeSolving kind;
  LifeSolveOptions options;
  LifeRect region;
  LifePattern *nearer;
  GPtrArray *avoid;
  LifeCells *bystanders;
} Request;

static void
request_clear (gpointer data)
{
  Request *request = data;

  life_pattern_set (&request->nearer, NULL);
  g_ptr_array_unref (request->avoid);
  g_clear_pointer (&request->bystanders, life_cells_unref);
}

static void
answer_free (gpointer data)
{
  LifeSolveAnswer *answer = data;

  life_solution_unref (answer->solution);
  life_pattern_set (&answer->future, NULL);
  g_free (answer);
}

static LifeSolution *
try_for_past (const LifePattern *pattern, const LifeSolveOptions *options, const LifeJob *job)
{
  g_autoptr (LifeSolution) solution = life_find_predecessor (pattern, options, job, NULL);

  return solution && solution->pattern ? g_steal_pointer (&solution) : NULL;
}

static GPtrArray *
patterns_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
}

static LifePattern *
take_cells (const LifePattern *pattern, LifeCells *cells)
{
  g_autoptr (LifeCells) taken = cells;

  return life_pattern_with_cells (pattern, taken);
}

/* What the selection and the other cells would be, had those run by themselves meanwhile. */
static LifeCells *
make_undisturbed (const LifePattern *pattern, const LifeSolveOptions *options, const LifeJob *job)
{
  g_autoptr (LifePattern) plain = life_plain_pattern (pattern);
  g_autoptr (LifeCells) selected = life_solve_options_select (options, plain->cells);
  g_autoptr (LifeCells) others = life_cells_subtract (plain->cells, selected);
  g_autoptr (LifeCells) later = life_plain_advance_cells (plain, others, options->generations, job);

  return later ? life_cells_overlay (later, selected) : NULL;
}

static gboolean
makes_selection (const LifePattern *past, const LifePattern *plain, const LifeSolveOptions *options,
                 const LifeJob *job)
{
  g_autoptr (LifePattern) later = life_plain_advance (past, options->generations, job, NULL);
  /* What a lasso leaves out may move on. */
  g_autoptr (LifeCells) undisturbed =
      options->bystanders ? make_undisturbed (plain, options, job) : NULL;

  return later
         && (life_cells_equal_within (later->cells, plain->cells, options->region)
             || (undisturbed
                 && life_cells_equal_within (later->cells, undisturbed, options->region)));
}

/* A past that makes the selection and leaves no litter around it, if the other cells let it be. */
static LifeSolution *
try_alone (const LifePattern *pattern, const LifeSolveOptions *options, const LifeJob *job)
{
  g_autoptr (LifePattern) plain = life_pattern_without_history (pattern);
  g_autoptr (LifePattern) alone =
      take_cells (pattern, life_solve_options_select (options, plain->cells));
  g_autoptr (LifeCells) others = life_cells_subtract (plain->cells, alone->cells);
  g_autoptr (GPtrArray) avoid = patterns_new ();
  const LifeSolveOptions whole = { options->generations, options->margin, ALONE_SECONDS,
                                   .avoid = avoid, .thinning_seconds = options->thinning_seconds };
  g_autoptr (LifeSolution) solution = NULL;
  g_autoptr (LifePattern) past = NULL;

  for (guint i = 0; i < options->avoid->len; i++)
    {
      const LifePattern *earlier = options->avoid->pdata[i];

      g_ptr_array_add (avoid, take_cells (earlier, life_cells_subtract (earlier->cells, others)));
    }
  if (!(solution = try_for_past (alone, &whole, job)))
    return NULL;
  past = take_cells (solution->pattern, life_cells_overlay (others, solution->pattern->cells));
  return makes_selection (past, plain, options, job)
             ? life_solution_new (LIFE_SOLVED_FOUND, solution->margin, past, NULL)
             : NULL;
}

static LifeSolution *
find_past (const LifePattern *pattern, const LifeSolveOptions *options, const LifePattern *nearer,
           const LifeJob *job, GError **error)
{
  const LifeSolveOptions brief = { options->generations, options->margin, BRIEF_SECONDS,
                                   .thinning_seconds = options->thinning_seconds };
  const LifeSolveOptions one_more = { 1, STEP_MARGIN, BRIEF_SECONDS,
                                      .thinning_seconds = options->thinning_seconds };
  LifeSolution *solution = NULL;

  if (options->region)
    solution = try_alone (pattern, options, job);
  /* A parent of the nearer past is sooner found, but has far more cells. */
  else if (nearer && !(solution = try_for_past (pattern, &brief, job)))
    solution = try_for_past (nearer, &one_more, job);
  return solution ?: life_find_predecessor (pattern, options, job, error);
}

static gboolean
leaves_litter (const LifePattern *pattern, const LifePattern *future,
               const LifeSolveOptions *options, const LifeJob *job)
{
  g_autoptr (LifePattern) made = life_plain_pattern (future);
  g_autoptr (LifeCells) undisturbed = make_undisturbed (pattern, options, job);

  return !undisturbed || !life_cells_equal (undisturbed, made->cells);
}

static gpointer
search (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const Request *request = question->options;
  LifeSolveOptions options = request->options;
  g_autoptr (LifeSolution) solution = NULL;
  LifeSolveAnswer answer = { 0 };

  options.region = options.region ? &request->region : NULL;
  options.avoid = request->avoid;
  options.bystanders = request->bystanders;
  solution = request->kind == LIFE_SOLVING_PAST
                 ? find_past (question->pattern, &options, request->nearer, job, error)
                 : life_stabilise (question->pattern, &options, job, error);
  if (!solution
      || (request->kind == LIFE_SOLVING_PAST && solution->pattern
          && !(answer.future = life_advance (solution->pattern, options.generations, job, error))))
    return NULL;
  answer.leaves_litter = answer.future && options.region
                         && leaves_litter (question->pattern, answer.future, &options, job);
  answer.solution = g_steal_pointer (&solution);
  return g_memdup2 (&answer, sizeof answer);
}

void
life_ask_solution (LifeQuery *query, LifeSolving kind, const LifePattern *pattern,
                   const LifeSolveOptions *options, const LifePattern *nearer)
{
  static const LifeQuestionKind question = { search, answer_free, LIFE_SHARE_ANALYSIS,
                                             .options_size = sizeof (Request),
                                             .clear_options = request_clear };
  Request request = { kind, *options, options->region ? *options->region : (LifeRect){ 0 },
                      .avoid = patterns_new (),
                      .bystanders =
                          options->bystanders ? life_cells_ref (options->bystanders) : NULL };

  life_pattern_set (&request.nearer, nearer);
  for (guint i = 0; options->avoid && i < options->avoid->len; i++)
    g_ptr_array_add (request.avoid, life_pattern_ref (options->avoid->pdata[i]));
  life_query_ask (query, &question, pattern, &request);
}
