/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing the model's state, and undoing that. A step of undo is the whole state before it, which
 * is cheap because patterns share their cells. */

#include "config.h"

#include "model/life-model-private.h"

#include <glib/gi18n.h>

/* The timeline and undo may take this part of the budget. */
#define HISTORY_SHARE 4
/* Steps further away keep only what cannot be worked out again. */
#define STEPS_WITH_CHECKPOINTS 3

typedef struct
{
  LifeState state; /* Its pattern belongs to the moment */
  LifeMoment *moment;
} Step;

static void
step_free (gpointer data)
{
  Step *step = data;

  life_moment_free (step->moment);
  g_free (step);
}

static void
push_state (LifeModel *self, GQueue *steps)
{
  Step *step = g_new (Step, 1);
  const Step *old;

  *step = (Step){ self->state, life_timeline_save (self->timeline, self->state.pattern) };
  g_queue_push_head (steps, step);
  old = g_queue_peek_nth (steps, STEPS_WITH_CHECKPOINTS);
  if (old)
    life_moment_drop_checkpoints (old->moment);
}

void
life_model_record (LifeModel *self, LifeGesture gesture)
{
  if (gesture != LIFE_GESTURE_RESIZE)
    g_clear_pointer (&self->uncut, life_pattern_unref);
  if (gesture != LIFE_GESTURE_NONE && gesture == self->gesture)
    return;

  self->gesture = gesture;
  g_queue_clear_full (&self->redo, step_free);
  push_state (self, &self->undo);
}

void
life_model_set_pattern (LifeModel *self, LifePattern *pattern)
{
  life_pattern_unref (self->state.pattern);
  self->state.pattern = pattern;
}

static gboolean
is_over_budget (LifeModel *self)
{
  return life_timeline_get_size (self->timeline) > self->budget / HISTORY_SHARE;
}

static void
drop_checkpoints (GQueue *steps)
{
  guint n = 0;

  for (GList *link = steps->head; link && n < STEPS_WITH_CHECKPOINTS; link = link->next, n++)
    life_moment_drop_checkpoints (((Step *) link->data)->moment);
}

/* What costs only time goes first. One step of undo stays, however large. */
void
life_model_trim_history (LifeModel *self)
{
  if (!is_over_budget (self))
    return;

  drop_checkpoints (&self->undo);
  drop_checkpoints (&self->redo);
  while (is_over_budget (self) && life_timeline_drop_checkpoint (self->timeline))
    continue;
  while (is_over_budget (self) && self->undo.length > 1)
    step_free (g_queue_pop_tail (&self->undo));
  while (is_over_budget (self) && self->redo.length > 1)
    step_free (g_queue_pop_tail (&self->redo));
  while (is_over_budget (self) && !self->ordered
         && life_timeline_drop_past (self->timeline, self->state.pattern->generation))
    continue;
}

void
life_model_clear_history (LifeModel *self)
{
  g_queue_clear_full (&self->undo, step_free);
  g_queue_clear_full (&self->redo, step_free);
  self->gesture = LIFE_GESTURE_NONE;
}

static void
announce_change (LifeModel *self, gboolean edited, gboolean replaced)
{
  life_model_trim_history (self);
  life_model_announce (self);
  if (edited)
    g_signal_emit_by_name (self, "edited");
  if (replaced)
    g_signal_emit_by_name (self, "replaced");
}

void
life_model_apply (LifeModel *self, const LifePattern *pattern, const LifeEdit *edit)
{
  const gboolean was_finite = life_grid_is_finite (&self->state.pattern->grid);
  const gboolean is_new = edit->kind >= LIFE_EDIT_RUN;
  g_autoptr (LifePattern) kept = life_pattern_ref (pattern);

  life_model_interrupt (self);
  life_model_record (self, edit->gesture);
  life_model_set_pattern (self, life_pattern_ref (kept));
  self->state.revision = ++self->last_revision;
  if (edit->selects || is_new)
    self->state.selection = edit->selection;
  if (edit->kind >= LIFE_EDIT_PICK)
    self->state.document = self->state.revision;

  if (is_new)
    {
      self->state.run = self->state.revision;
      self->stroking = FALSE;
      life_timeline_restart (self->timeline, pattern);
    }
  else if (edit->kind == LIFE_EDIT_FUTURE)
    life_timeline_add_edit (self->timeline, pattern);

  announce_change (self, TRUE, is_new || (!was_finite && life_grid_is_finite (&pattern->grid)));
  if (edit->cut_off)
    life_model_give_notice (self, LIFE_NOTICE_CUT_OFF, edit->cut_off);
  if (edit->kind == LIFE_EDIT_PICK && was_finite && life_grid_is_endless (&pattern->grid))
    life_model_give_notice (self, LIFE_NOTICE_GRID_CHANGED,
                            _ ("The grid is now endless, to give this pattern room"));
}

void
life_model_resume (LifeModel *self, const GPtrArray *edits, const LifePattern *present)
{
  for (guint i = 1; i < edits->len; i++)
    life_timeline_add_edit (self->timeline, edits->pdata[i]);
  life_model_set_pattern (self, life_pattern_ref (present));
  life_timeline_add_present (self->timeline, present);
  announce_change (self, TRUE, TRUE);
}

/* Goes to the newest of @steps, and leaves the present on @others unless that is NULL. */
static void
go_to_step (LifeModel *self, GQueue *steps, GQueue *others)
{
  const LifeState before = self->state;
  g_autofree Step *step = g_queue_pop_head (steps);

  if (!step)
    return;
  if (others)
    push_state (self, others);
  self->state = step->state;
  self->state.pattern = life_timeline_restore (self->timeline, step->moment);
  life_pattern_unref (before.pattern);
  self->gesture = LIFE_GESTURE_NONE;
  self->stroking = FALSE;
  announce_change (self, TRUE, self->state.run != before.run);
}

void
life_model_undo (LifeModel *self)
{
  /* An edit that is still on its way is the last thing done. */
  const gboolean editing = life_model_is_editing (self);

  life_model_halt (self);
  if (!editing)
    go_to_step (self, &self->undo, &self->redo);
}

void
life_model_redo (LifeModel *self)
{
  if (!life_model_can_redo (self))
    return;
  life_model_halt (self);
  go_to_step (self, &self->redo, &self->undo);
}

void
life_model_take_back (LifeModel *self)
{
  life_model_interrupt (self);
  go_to_step (self, &self->undo, NULL);
}

gboolean
life_model_can_undo (LifeModel *self)
{
  return self->undo.length > 0;
}

gboolean
life_model_can_redo (LifeModel *self)
{
  return self->redo.length > 0;
}
