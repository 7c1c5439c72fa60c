/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The state of one tab, and every state that Undo and Redo can return to: the pattern on show, its
 * timeline, its selection and its origin. It has no threads and no signals. */

#pragma once

#include "commands/edit/life-selection.h"
#include "commands/life-document-origin.h"
#include "commands/time/life-frame.h"
#include "commands/time/life-timeline.h"
#include "commands/work/life-budget.h"

/* Changes that follow one another within one gesture are one step of undo. */
typedef enum
{
  LIFE_GESTURE_NONE,
  LIFE_GESTURE_RUN,
  LIFE_GESTURE_SEEK,
  LIFE_GESTURE_JUMP,
  LIFE_GESTURE_LINE,
  LIFE_GESTURE_RESIZE,
  LIFE_GESTURE_MOVE,
  LIFE_GESTURE_SOLVE,
} LifeGesture;

typedef struct _LifeUndoStack LifeUndoStack;

/* Unsaved work that another document has replaced, and that only Undo can reach: a changed file, or
 * the latest drawing that Random or a script took the place of. Its step of undo is never trimmed.
 */
typedef struct
{
  LifePattern *document;
  LifeDocumentOrigin *origin;
} LifeReplacedWork;

/* On @pattern, untitled, with nothing to undo. */
LifeUndoStack *life_undo_stack_new (const LifePattern *pattern, LifeBudget *budget);
void life_undo_stack_free (LifeUndoStack *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeUndoStack, life_undo_stack_free)

/* Take a reference to keep any of these past the next change. */
LifePattern *life_undo_stack_get_pattern (const LifeUndoStack *self);
LifeDocumentOrigin *life_undo_stack_get_origin (const LifeUndoStack *self);
/* NULL if nothing is selected. */
const LifeSelection *life_undo_stack_get_selection (const LifeUndoStack *self);
const LifeTimeline *life_undo_stack_get_timeline (const LifeUndoStack *self);
/* The pattern as it was last opened or edited. */
LifePattern *life_undo_stack_dup_document (const LifeUndoStack *self);

/* This is no step of undo by itself, but each step keeps its selection. */
void life_undo_stack_select (LifeUndoStack *self, const LifeSelection *selection);
LifeGesture life_undo_stack_get_gesture (const LifeUndoStack *self);
/* Does nothing if another is under way. */
void life_undo_stack_end_gesture (LifeUndoStack *self, LifeGesture gesture);
/* All changes in a transaction are one step, whatever their gestures. */
gboolean life_undo_stack_is_in_transaction (const LifeUndoStack *self);
void life_undo_stack_set_in_transaction (LifeUndoStack *self, gboolean in_transaction);
/* Ends it, undoes its step and forgets that. FALSE if it had none. */
gboolean life_undo_stack_cancel_transaction (LifeUndoStack *self);

/* Each of these is a step of undo, or part of one. */

/* Starts a new document, with nothing selected. */
void life_undo_stack_begin (LifeUndoStack *self, const LifePattern *pattern,
                            LifeDocumentOrigin *origin);
/* Starts a new future from @pattern. If it is numbered earlier, there is no past either. */
void life_undo_stack_edit (LifeUndoStack *self, const LifePattern *pattern, LifeGesture gesture);
/* Starts the run again from @past, and keeps its @future on the timeline. */
void life_undo_stack_begin_earlier (LifeUndoStack *self, const LifePattern *past,
                                    const LifePattern *future, LifeGesture gesture);
/* After an edit that brought a new version of a rule, and in the same step: the earlier edits get
 * it too, so that going back in time does not bring back the old one. */
void life_undo_stack_revise_rule (LifeUndoStack *self);
/* Notes belong to the document, not to a generation, so the timeline stays as it is. */
void life_undo_stack_set_notes (LifeUndoStack *self, const LifePattern *noted);
/* Takes a frame that the rule alone gave, in the run that passes through the generation @anchor.
 * TRUE if it is now on show. */
gboolean life_undo_stack_pass_time (LifeUndoStack *self, const LifeFrame *frame, mpz_srcptr anchor,
                                    LifeGesture gesture);
/* Shows the latest edit before the generation on show, and brings back any that were set aside. */
void life_undo_stack_reset (LifeUndoStack *self);
gboolean life_undo_stack_has_past (const LifeUndoStack *self);
gboolean life_undo_stack_can_reset (const LifeUndoStack *self);

/* What has become of a pattern in other hands. */
typedef struct
{
  LifeDocumentOrigin *origin;  /* If the first edit begins a new document; else NULL */
  const LifePattern *edits[2]; /* In order, and NULL where there are fewer */
  const LifePattern *base;     /* The last of those, or else one that the timeline has */
  const LifePattern *present;  /* What the rule alone makes of that */
  gboolean is_as_lent;         /* Then only the name counts */
  const char *name;            /* NULL to keep it */
} LifeRewrite;

/* Takes the place of all that the present transaction has done. */
void life_undo_stack_rewrite (LifeUndoStack *self, const LifeRewrite *rewrite);

/* Replaces all there is with a run that was kept: @present follows from the milestone @base. */
void life_undo_stack_resume (LifeUndoStack *self, LifeDocumentOrigin *origin,
                             const GArray *milestones, guint base, const LifePattern *present);

gboolean life_undo_stack_can_undo (const LifeUndoStack *self);
gboolean life_undo_stack_can_redo (const LifeUndoStack *self);
void life_undo_stack_undo (LifeUndoStack *self);
void life_undo_stack_redo (LifeUndoStack *self);

/* Of LifeReplacedWork, oldest first. They last until the next change. */
GArray *life_undo_stack_list_replaced_work (const LifeUndoStack *self);
/* Undoes as far as the latest of them, and returns the number of steps. */
guint life_undo_stack_return_to_work (LifeUndoStack *self);

/* Lets go of what the budget has no room for. Each change does this by itself. The oldest past
 * stays while @replaying, since frames of it may be on their way. */
void life_undo_stack_trim (LifeUndoStack *self, gboolean replaying);
