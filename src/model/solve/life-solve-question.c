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
} Request;

static void
request_clear (gpointer data)
{
  life_pattern_set (&((Request *) data)->nearer, NULL);
  g_ptr_array_unref (((Request *) data)->avoid);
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

/* A past that makes the selection and leaves no litter around it, if the other cells let it be. */
static LifeSolution *
try_alone (const LifePattern *pattern, LifeSolveOptions options, const LifeJob *job)
{
  g_autoptr (LifePattern) plain = life_pattern_without_history (pattern);
  const LifeRect *region = g_steal_pointer (&options.region);
  g_autoptr (LifeCells) others = life_cells_erase (plain->cells, region);
  g_autoptr (LifePattern) alone = take_cells (pattern, life_cells_crop (plain->cells, region));
  g_autoptr (GPtrArray) avoid = patterns_new ();
  g_autoptr (LifeSolution) solution = NULL;
  g_autoptr (LifePattern) past = NULL;
  g_autoptr (LifePattern) later = NULL;

  for (guint i = 0; i < options.avoid->len; i++)
    {
      const LifePattern *earlier = options.avoid->pdata[i];

      g_ptr_array_add (avoid, take_cells (earlier, life_cells_subtract (earlier->cells, others)));
    }
  options.avoid = avoid;
  options.seconds = ALONE_SECONDS;
  if (!(solution = try_for_past (alone, &options, job)))
    return NULL;
  past = take_cells (solution->pattern, life_cells_overlay (others, solution->pattern->cells));
  later = life_plain_advance (past, options.generations, job, NULL);
  return later && life_cells_equal_within (later->cells, plain->cells, region)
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
    solution = try_alone (pattern, *options, job);
  /* A parent of the nearer past is sooner found, but has far more cells. */
  else if (nearer && !(solution = try_for_past (pattern, &brief, job)))
    solution = try_for_past (nearer, &one_more, job);
  return solution ?: life_find_predecessor (pattern, options, job, error);
}

static gboolean
leaves_litter (const LifePattern *pattern, const LifePattern *future,
               const LifeSolveOptions *options, const LifeJob *job)
{
  g_autoptr (LifePattern) plain = life_plain_pattern (pattern);
  g_autoptr (LifePattern) made = life_plain_pattern (future);
  g_autoptr (LifeCells) others = life_cells_erase (plain->cells, options->region);
  g_autoptr (LifeCells) later = life_plain_advance_cells (plain, others, options->generations, job);
  g_autoptr (LifeCells) around = life_cells_erase (made->cells, options->region);

  return !later || !life_cells_equal (later, around);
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
                      .avoid = patterns_new () };

  life_pattern_set (&request.nearer, nearer);
  for (guint i = 0; options->avoid && i < options->avoid->len; i++)
    g_ptr_array_add (request.avoid, life_pattern_ref (options->avoid->pdata[i]));
  life_query_ask (query, &question, pattern, &request);
}
