/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The state of one tab, and every state that Undo and Redo can return to: the pattern on show, its
 * timeline, its selection and its source. It has no threads and no signals. */

#pragma once

#include "model/edit/life-selection.h"
#include "model/life-budget.h"
#include "model/life-source.h"
#include "model/time/life-frame.h"
#include "model/time/life-timeline.h"

/* Changes that follow one another within one gesture are one step of undo. */
typedef enum
{
  LIFE_GESTURE_NONE,
  LIFE_GESTURE_RUN,
  LIFE_GESTURE_SEEK,
  LIFE_GESTURE_JUMP,
  LIFE_GESTURE_STROKE,
  LIFE_GESTURE_RESIZE,
  LIFE_GESTURE_MOVE,
} LifeGesture;

typedef struct _LifeHistory LifeHistory;

/* Unsaved work that another document has replaced, and that only Undo can reach: a changed file, or
 * the latest drawing that Random took the place of. Its step of undo is never trimmed. */
typedef struct
{
  LifePattern *document;
  LifeSource *source;
} LifeReplacedWork;

/* On @pattern, untitled, with nothing to undo. */
LifeHistory *life_history_new (const LifePattern *pattern, LifeBudget *budget);
void life_history_free (LifeHistory *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeHistory, life_history_free)

/* Take a reference to keep any of these past the next change. */
LifePattern *life_history_get_pattern (const LifeHistory *self);
LifeSource *life_history_get_source (const LifeHistory *self);
/* NULL if nothing is selected. */
const LifeSelection *life_history_get_selection (const LifeHistory *self);
const LifeTimeline *life_history_get_timeline (const LifeHistory *self);
/* The pattern as it was last opened or edited. */
LifePattern *life_history_dup_document (const LifeHistory *self);

/* This is no step of undo by itself, but each step keeps its selection. */
void life_history_select (LifeHistory *self, const LifeSelection *selection);
LifeGesture life_history_get_gesture (const LifeHistory *self);
/* Does nothing if another is under way. */
void life_history_end_gesture (LifeHistory *self, LifeGesture gesture);

/* Each of these is a step of undo, or part of one. */

/* Starts a new document, with nothing selected. */
void life_history_begin (LifeHistory *self, const LifePattern *pattern, LifeSource *source);
/* Starts a new future from @pattern. If it is numbered earlier, there is no past either. */
void life_history_edit (LifeHistory *self, const LifePattern *pattern, LifeGesture gesture);
/* After an edit that brought a new version of a rule, and in the same step: the earlier edits get
 * it too, so that going back in time does not bring back the old one. */
void life_history_revise_rule (LifeHistory *self);
/* Notes belong to the document, not to a generation, so the timeline stays as it is. */
void life_history_set_notes (LifeHistory *self, const LifePattern *noted);
/* Takes a frame that the rule alone gave, in the run that passes through the generation @anchor.
 * TRUE if it is now on show. */
gboolean life_history_pass_time (LifeHistory *self, const LifeFrame *frame, mpz_srcptr anchor,
                                 LifeGesture gesture);
/* Shows the latest edit before the generation on show, and brings back any that were set aside. */
void life_history_reset (LifeHistory *self);
gboolean life_history_can_reset (const LifeHistory *self);

/* Replaces all there is with a run that was kept: @present follows from the milestone @base. */
void life_history_resume (LifeHistory *self, LifeSource *source, const GArray *milestones,
                          guint base, const LifePattern *present);

gboolean life_history_can_undo (const LifeHistory *self);
gboolean life_history_can_redo (const LifeHistory *self);
void life_history_undo (LifeHistory *self);
void life_history_redo (LifeHistory *self);
/* Undoes the last step and forgets it. */
void life_history_take_back (LifeHistory *self);

/* Of LifeReplacedWork, oldest first. They last until the next change. */
GArray *life_history_list_replaced_work (const LifeHistory *self);
/* Undoes as far as the latest of them, and returns the number of steps. */
guint life_history_return_to_work (LifeHistory *self);

/* Lets go of what the budget has no room for. Each change does this by itself. The oldest past
 * stays while @replaying, since frames of it may be on their way. */
void life_history_trim (LifeHistory *self, gboolean replaying);
