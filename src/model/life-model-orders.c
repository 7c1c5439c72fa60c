/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The model's dealings with its runner. There is one order at a time, and any change made meanwhile
 * cancels it, so a frame always follows from the state that it arrives in. */

#include "model/life-model-private.h"

/* Milliseconds before an edit counts as an activity. */
#define SLOW_EDIT 200

LifeOrder *
life_model_new_order (LifeModel *self, LifeOrderKind kind, const LifePattern *base)
{
  /* The rest is for the history and the watcher. */
  return life_order_new (kind, base, self->budget / 8 * 5);
}

void
life_model_submit (LifeModel *self, LifeOrder *order)
{
  self->ordered = TRUE;
  self->order_kind = order->kind;
  life_worker_submit (self->runner, order);
}

gboolean
life_model_is_busy (LifeModel *self)
{
  return self->ordered;
}

gboolean
life_model_is_editing (LifeModel *self)
{
  return self->ordered && self->order_kind == LIFE_ORDER_EDIT;
}

void
life_model_interrupt (LifeModel *self)
{
  life_worker_cancel (self->runner);
  g_clear_handle_id (&self->slow_edit_source, g_source_remove);
  self->ordered = FALSE;
  self->travel.wanted = FALSE;
  self->travel.steps_after_edit = 0;
  mpz_set_si (self->pace.goal, -1);
  life_model_set_activity (self, LIFE_ACTIVITY_NONE, 0);
}

void
life_model_halt (LifeModel *self)
{
  life_model_interrupt (self);
  life_model_set_running (self, FALSE);
}

void
life_model_cancel (LifeModel *self)
{
  if (self->activity != LIFE_ACTIVITY_NONE)
    life_model_interrupt (self);
}

static void
show_slow_edit (gpointer data)
{
  LifeModel *self = data;

  self->slow_edit_source = 0;
  life_model_set_activity (self, LIFE_ACTIVITY_EDITING, -1);
}

void
life_model_edit (LifeModel *self, const LifeEdit *edit, gboolean slow, LifeEditFunc func,
                 gpointer data, GDestroyNotify free_data)
{
  life_model_interrupt (self);
  if (slow)
    {
      LifeOrder *order = life_model_new_order (self, LIFE_ORDER_EDIT, self->state.pattern);

      order->edit = func;
      order->edit_data = data;
      order->free_edit_data = free_data;
      g_free (self->ordered_edit.cut_off);
      self->ordered_edit = *edit;
      self->ordered_edit.cut_off = g_strdup (edit->cut_off);
      self->slow_edit_source = g_timeout_add_once (SLOW_EDIT, show_slow_edit, self);
      life_model_submit (self, order);
    }
  else
    {
      const LifeJob job = { .memory = self->budget };
      g_autoptr (GError) error = NULL;
      g_autoptr (LifePattern) pattern = func (self->state.pattern, data, &job, &error);

      free_data (data);
      if (pattern)
        life_model_apply (self, pattern, edit);
      else
        life_model_give_notice (self, LIFE_NOTICE_ERROR, error->message);
    }
}

static void
receive_edit (LifeModel *self, const LifeFrame *frame)
{
  const LifeEdit edit = self->ordered_edit;
  const gint64 steps = self->travel.steps_after_edit;

  self->ordered_edit.cut_off = NULL;
  life_model_apply (self, frame->pattern, &edit);
  g_free (edit.cut_off);
  if (steps != 0)
    life_model_move_by (self, steps);
}

/* Notes belong to the document, not to a generation. */
static LifePattern *
with_present_notes (LifeModel *self, const LifePattern *pattern)
{
  const LifePattern *present = self->state.pattern;

  if (life_pattern_notes_equal (pattern, present))
    return life_pattern_ref (pattern);
  return life_pattern_with_notes (pattern, present->name, present->author, present->comments);
}

void
life_model_take_frame (LifeModel *self, const LifeFrame *frame, LifeGesture gesture)
{
  life_model_record (self, gesture);
  if (gesture == LIFE_GESTURE_RUN || gesture == LIFE_GESTURE_STROKE)
    life_timeline_drop_later_edits (self->timeline, self->state.pattern->generation);

  life_timeline_add_sample (self->timeline, frame->pattern->generation, frame->population);
  if (frame->work > 0)
    life_timeline_add_checkpoint (self->timeline, frame->pattern, frame->work, frame->size);
  if (frame->show)
    life_model_set_pattern (self, with_present_notes (self, frame->pattern));
  life_model_trim_history (self);
}

void
life_model_receive (gpointer model, gconstpointer reply)
{
  g_autoptr (LifeModel) self = g_object_ref (model);
  const LifeFrame *frame = reply;

  if (frame->error)
    {
      life_model_halt (self);
      life_model_announce (self);
      life_model_give_notice (self, LIFE_NOTICE_ERROR, frame->error->message);
      return;
    }

  self->ordered = !frame->final;
  if (self->order_kind == LIFE_ORDER_EDIT)
    receive_edit (self, frame);
  else if (self->order_kind == LIFE_ORDER_RUN)
    life_model_receive_run (self, frame);
  else
    life_model_receive_travel (self, frame);
}
