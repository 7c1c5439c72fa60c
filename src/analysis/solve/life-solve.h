/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From a question to an answer that the engine has confirmed. */

#pragma once

#include "analysis/solve/life-puzzle.h"

/* The job's progress is this once there is an answer, which is then only improved. */
#define LIFE_SOLVE_FIRST_ANSWER 0.9

/* Runs @start, the cells that were found, and gives the pattern to show. NULL with no error means
 * that they do not do what was asked. */
typedef LifePattern *(*LifeConfirmFunc) (const LifePattern *question, const LifePattern *start,
                                         const LifeSolveOptions *options, const LifeJob *job,
                                         GError **error);

LifeSolution *life_solve (LifePuzzleKind kind, LifeConfirmFunc confirm, const LifePattern *pattern,
                          const LifeSolveOptions *options, const LifeJob *job, GError **error);
