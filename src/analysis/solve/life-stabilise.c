/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-stabilise.h"

#include "analysis/shape/life-plain.h"
#include "analysis/solve/life-solve.h"
#include "core/life-edit.h"

static LifePattern *
confirm (const LifePattern *question, const LifePattern *start, const LifeSolveOptions *options,
         const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) phase = life_pattern_ref (start);
  g_autoptr (LifePattern) kept = life_pattern_without_history (question);
  g_autoptr (LifeCells) added = life_cells_subtract (start->cells, kept->cells);
  g_autoptr (LifeCells) cells = life_cells_overlay (question->cells, added);

  for (guint generation = 1; generation <= options->generations; generation++)
    {
      g_autoptr (LifePattern) next = life_advance (phase, 1, job, error);

      if (!next
          || life_cells_equal (next->cells, start->cells) != (generation == options->generations))
        return NULL;
      life_pattern_set (&phase, next);
    }
  return life_pattern_with_cells (question, cells);
}

gboolean
life_can_stabilise (const LifePattern *pattern, const LifeSolveOptions *options, const LifeJob *job,
                    GError **error)
{
  return life_puzzle_check (LIFE_PUZZLE_CYCLE, pattern, options, job, error);
}

LifeSolution *
life_stabilise (const LifePattern *pattern, const LifeSolveOptions *options, const LifeJob *job,
                GError **error)
{
  return life_solve (LIFE_PUZZLE_CYCLE, confirm, pattern, options, job, error);
}
