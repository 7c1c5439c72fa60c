/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-predecessor.h"

#include "analysis/shape/life-plain.h"
#include "analysis/solve/life-solve.h"
#include "core/life-edit.h"

static LifePuzzleKind
get_kind (const LifeSolveOptions *options)
{
  return options->region ? LIFE_PUZZLE_CONE : LIFE_PUZZLE_PAST;
}

static LifePattern *
confirm (const LifePattern *question, const LifePattern *start, const LifeSolveOptions *options,
         const LifeJob *job, GError **error)
{
  const LifeRect region = options->region ? *options->region : LIFE_RECT_REACH;
  g_autoptr (LifePattern) wanted = life_pattern_without_history (question);
  g_autoptr (LifePattern) later = life_advance (start, options->generations, job, error);
  g_autoptr (LifeCells) selected = NULL;
  g_autoptr (LifeCells) others = NULL;
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) past = NULL;
  LifePattern *dated;
  mpz_t generation;

  if (!later || !life_cells_equal_within (later->cells, wanted->cells, &region))
    return NULL;
  /* Those that are near enough to matter were in the run. */
  selected = life_solve_options_select (options, wanted->cells);
  others = life_cells_subtract (wanted->cells, selected);
  cells = life_cells_overlay (others, start->cells);
  past = life_pattern_with_cells (question, cells);

  mpz_init (generation);
  if (mpz_cmp_ui (question->generation, options->generations) > 0)
    mpz_sub_ui (generation, question->generation, options->generations);
  dated = life_pattern_with_generation (past, generation);
  mpz_clear (generation);
  return dated;
}

gboolean
life_can_find_predecessor (const LifePattern *pattern, const LifeSolveOptions *options,
                           const LifeJob *job, GError **error)
{
  return life_puzzle_check (get_kind (options), pattern, options, job, error);
}

LifeSolution *
life_find_predecessor (const LifePattern *pattern, const LifeSolveOptions *options,
                       const LifeJob *job, GError **error)
{
  return life_solve (get_kind (options), confirm, pattern, options, job, error);
}
