/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the searches of this folder are asked, and what they answer. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"

#define LIFE_MAX_SOLVE_GENERATIONS 64
#define LIFE_MAX_SOLVE_MARGIN 64
/* The cells of the box that is searched, times the generations. */
#define LIFE_MAX_SOLVE_CELLS 250000
#define LIFE_DEFAULT_SOLVE_SECONDS 60
/* Stands for a margin that suits the question. */
#define LIFE_DEFAULT_MARGIN (-1)

typedef struct
{
  guint generations;      /* How far back, or the period; at least 1 */
  int margin;             /* How far new cells may lie outside the box of the cells or the region */
  double seconds;         /* 0 for no limit */
  const LifeRect *region; /* A selection, or NULL for the whole grid */
  const GPtrArray *avoid; /* Of LifePattern: earlier answers to the same question; or NULL */
  double thinning_seconds;     /* For making the first answer smaller; 0 for a moment */
  const LifeCells *bystanders; /* Cells in the region that a lasso leaves out; or NULL */
} LifeSolveOptions;

#define LIFE_SOLVE_OPTIONS_INIT                                                                    \
  {                                                                                                \
    .generations = 1, .margin = LIFE_DEFAULT_MARGIN, .seconds = LIFE_DEFAULT_SOLVE_SECONDS         \
  }

typedef enum
{
  LIFE_SOLVED_FOUND,
  LIFE_SOLVED_IMPOSSIBLE,     /* Proved, within the margin and apart from the answers to avoid */
  LIFE_SOLVED_GARDEN_OF_EDEN, /* Proved to have no parent, whatever surrounds it */
  LIFE_SOLVED_UNKNOWN,        /* The time ran out */
} LifeSolved;

/* It never changes. Read the fields freely. */
typedef struct
{
  LifeSolved outcome;
  guint margin; /* The one that was allowed */
  /* If found: the whole grid, with the rule, the notes and the coordinates of the question. */
  LifePattern *pattern;
  /* For a Garden of Eden: in state 1, the places whose cells, live or dead, make it one. */
  LifeCells *core;
} LifeSolution;

/* Those of @cells that the question is about. */
LifeCells *life_solve_options_select (const LifeSolveOptions *self, const LifeCells *cells);

/* @pattern and @core may be NULL. */
LifeSolution *life_solution_new (LifeSolved outcome, guint margin, const LifePattern *pattern,
                                 const LifeCells *core);
LifeSolution *life_solution_ref (const LifeSolution *self);
void life_solution_unref (LifeSolution *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSolution, life_solution_unref)

/* "found", "impossible", "garden-of-eden" or "unknown". */
const char *life_solved_to_string (LifeSolved outcome);

/* The form of life_find_predecessor() and life_stabilise(). */
typedef LifeSolution *(*LifeSolveFunc) (const LifePattern *pattern, const LifeSolveOptions *options,
                                        const LifeJob *job, GError **error);
