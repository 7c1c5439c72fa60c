/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-solution.h"

#include "core/life-edit.h"

LifeCells *
life_solve_options_select (const LifeSolveOptions *self, const LifeCells *cells)
{
  g_autoptr (LifeCells) inside =
      self->region ? life_cells_crop (cells, self->region) : life_cells_ref (cells);

  return self->bystanders ? life_cells_subtract (inside, self->bystanders)
                          : g_steal_pointer (&inside);
}

LifeSolution *
life_solution_new (LifeSolved outcome, guint margin, const LifePattern *pattern,
                   const LifeCells *core)
{
  LifeSolution *self = g_atomic_rc_box_new0 (LifeSolution);

  self->outcome = outcome;
  self->margin = margin;
  self->pattern = pattern ? life_pattern_ref (pattern) : NULL;
  self->core = core ? life_cells_ref (core) : NULL;
  return self;
}

LifeSolution *
life_solution_ref (const LifeSolution *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear (gpointer data)
{
  LifeSolution *self = data;

  g_clear_pointer (&self->pattern, life_pattern_unref);
  g_clear_pointer (&self->core, life_cells_unref);
}

void
life_solution_unref (LifeSolution *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
life_solved_to_string (LifeSolved outcome)
{
  static const char *const names[] = { "found", "impossible", "garden-of-eden", "unknown" };

  return names[outcome];
}
