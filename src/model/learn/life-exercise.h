/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A pattern with a task. All of it stands in the pattern's notes, so any file can carry it:
 * docs/teaching.md lists the lines. An exercise never changes. */

#pragma once

#include "model/learn/life-goal.h"

#define LIFE_MAX_EXERCISE_CELLS 20000
/* Characters of a task or a hint that always fit one line of a file */
#define LIFE_MAX_EXERCISE_TEXT 1000
#define LIFE_MAX_EXERCISE_PERIOD 10000

/* Read the fields freely; never write them. */
typedef struct
{
  char *course_id;                    /* Of one of ours, whose texts are translated; or NULL */
  char *title, *task, *hint, *praise; /* The last two may be empty */
  LifeTerms terms;
  LifePattern *start; /* With the notes that make it an exercise */
  gboolean is_answer; /* It was read from somebody's answer, which carried the start along */
} LifeExercise;

/* NULL if @pattern is none. Then @error is set only if it was meant to be one. */
LifeExercise *life_exercise_read (const LifePattern *pattern, GError **error);
void life_exercise_free (LifeExercise *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeExercise, life_exercise_free)
/* Whether the two set the same task on the same cells. */
gboolean life_exercise_equal (const LifeExercise *a, const LifeExercise *b);

/* @pattern as the start of an exercise, in generation 0. Each text becomes one line. */
LifePattern *life_pattern_with_exercise (const LifePattern *pattern, const char *title,
                                         const char *task, const char *hint,
                                         const LifeTerms *terms);
/* @pattern as an ordinary one, which keeps only the title. */
LifePattern *life_exercise_strip (const LifeExercise *self, const LifePattern *pattern);
/* @answer with notes that hold the start too, so that it can be checked wherever it is opened. */
LifePattern *life_exercise_note_start (const LifeExercise *self, const LifePattern *answer);
