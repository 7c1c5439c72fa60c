/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Our own exercises, lessons first and then challenges, and how far the user has come. Each is a
 * file in lessons/. An index counts from 0 through both. */

#pragma once

#include "model/learn/life-exercise.h"

#include <gio/gio.h>

#define LIFE_N_LESSONS 9
#define LIFE_N_CHALLENGES 15
#define LIFE_COURSE_LENGTH (LIFE_N_LESSONS + LIFE_N_CHALLENGES)

LifeExercise *life_course_load (guint index);
/* FALSE if @exercise is none of ours. */
gboolean life_course_find (const LifeExercise *exercise, guint *index);

/* The best score of an answer that met the goal. FALSE if none has. */
gboolean life_course_get_best (GSettings *settings, guint index, guint64 *score);
gboolean life_course_is_solved (GSettings *settings, guint index, const LifeTerms *terms);
/* Keeps @score if it is the best so far. */
void life_course_record (GSettings *settings, guint index, LifeMeasure measure, guint64 score);
/* LIFE_N_LESSONS if all are solved. */
guint life_course_find_unsolved_lesson (GSettings *settings);
