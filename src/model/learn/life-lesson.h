/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets a tab's exercise on the real grid, and checks the answer by running it.
 *
 * Properties:
 *   exercise   LifeExercise or NULL, read only: the document's. Notified when it begins afresh.
 *   message    string, read only: the hint or the result, or empty
 *   settings   GSettings, write only: where the scores of our own exercises are kept */

#pragma once

#include "model/document/life-document.h"
#include "model/learn/life-course.h"
#include "model/view/life-cursor.h"
#include "model/view/life-scene.h"

#define LIFE_TYPE_LESSON (life_lesson_get_type ())
G_DECLARE_FINAL_TYPE (LifeLesson, life_lesson, LIFE, LESSON, GObject)

LifeLesson *life_lesson_new (LifeDocument *document, LifeCamera *camera, LifeScene *scene,
                             LifeCursor *cursor);

/* NULL outside a lesson, when the calls below do nothing. */
const LifeExercise *life_lesson_get_exercise (LifeLesson *self);
/* Its place in the course. FALSE if it has none. */
gboolean life_lesson_get_index (LifeLesson *self, guint *index);
/* "Lesson 2 of 8: Cause a birth" */
char *life_lesson_dup_heading (LifeLesson *self);
/* The limits, the score to beat and the best so far. It may be empty. */
char *life_lesson_dup_terms (LifeLesson *self);
const char *life_lesson_get_message (LifeLesson *self);
/* Whether the answer was right when it was checked, and has not been edited since. */
gboolean life_lesson_is_solved (LifeLesson *self);

/* Begins one of ours, even outside a lesson. */
void life_lesson_begin (LifeLesson *self, guint index);
void life_lesson_check (LifeLesson *self);
void life_lesson_show_hint (LifeLesson *self);
void life_lesson_start_over (LifeLesson *self);
/* Leaves the cells as an ordinary pattern. */
void life_lesson_end (LifeLesson *self);

/* Three rows of three cells around the origin, from nine of "O" and ".". NULL for other text. */
LifePattern *life_block_pattern_new (const char *block);
