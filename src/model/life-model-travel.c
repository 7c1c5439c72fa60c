/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Going to a generation: from the nearest checkpoint before it, or from the present if that is
 * nearer. Steps, seeks and jumps all follow the timeline, edits included, and go on past its end.
 */

#include "config.h"

#include "model/life-model-private.h"

#include "core/life-error.h"

#include <glib/gi18n.h>

/* Microseconds. A younger replay is let finish, so that a dragged slider shows something. */
#define STALE_ORDER 100000

static LifeGesture
get_gesture (LifeModel *self)
{
  return self->activity == LIFE_ACTIVITY_JUMPING ? LIFE_GESTURE_JUMP : LIFE_GESTURE_SEEK;
}

static void
arrive (LifeModel *self)
{
  const gboolean jumped = self->activity == LIFE_ACTIVITY_JUMPING;

  life_model_interrupt (self);
  life_model_announce (self);
  if (jumped)
    g_signal_emit_by_name (self, "arrived");
}

static void
show_kept (LifeModel *self, const LifePattern *pattern, LifeGesture gesture)
{
  /* Recording the step may thin out the checkpoints. */
  g_autoptr (LifePattern) kept = life_pattern_ref (pattern);
  LifeFrame frame = { .pattern = kept, .show = TRUE };

  mpz_init (frame.population);
  life_cells_get_population (kept->cells, frame.population);
  life_model_take_frame (self, &frame, gesture);
  mpz_clear (frame.population);
}

static void
set_out (LifeModel *self)
{
  LifeTravel *travel = &self->travel;
  const LifePattern *present = self->state.pattern;
  const LifePattern *base = life_timeline_get_checkpoint (self->timeline, travel->target);
  const gboolean explores = mpz_cmp (travel->target, life_timeline_get_last (self->timeline)) > 0;
  LifeOrder *order;

  if (mpz_cmp (present->generation, base->generation) >= 0
      && mpz_cmp (present->generation, travel->target) <= 0)
    base = present;

  if (mpz_cmp (base->generation, travel->target) == 0)
    {
      if (base != present)
        show_kept (self, base, get_gesture (self));
      arrive (self);
      return;
    }

  order = life_model_new_order (self, explores ? LIFE_ORDER_JUMP : LIFE_ORDER_REPLAY, base);
  mpz_set (order->target, travel->target);
  mpz_set (travel->ordered, travel->target);
  travel->began = g_get_monotonic_time ();
  life_model_submit (self, order);
}

static gboolean
order_is_stale (const LifeTravel *travel)
{
  return mpz_cmp (travel->target, travel->ordered) != 0
         && g_get_monotonic_time () - travel->began > STALE_ORDER;
}

void
life_model_receive_travel (LifeModel *self, const LifeFrame *frame)
{
  life_model_take_frame (self, frame, get_gesture (self));
  if (frame->final && mpz_cmp (frame->pattern->generation, self->travel.target) == 0)
    {
      arrive (self);
      return;
    }

  if (frame->final || order_is_stale (&self->travel))
    set_out (self);
  else if (self->activity == LIFE_ACTIVITY_JUMPING)
    life_model_set_activity (self, LIFE_ACTIVITY_JUMPING, frame->progress);
  if (frame->show)
    life_model_announce (self);
}

static void
set_target (LifeModel *self, mpz_srcptr generation)
{
  mpz_srcptr first = life_timeline_get_first (self->timeline);

  mpz_set (self->travel.target, mpz_cmp (generation, first) < 0 ? first : generation);
  self->travel.wanted = TRUE;
}

static gboolean
is_seeking (LifeModel *self)
{
  return self->travel.wanted && self->activity == LIFE_ACTIVITY_NONE && !self->pace.running;
}

void
life_model_seek (LifeModel *self, mpz_srcptr generation)
{
  if (!is_seeking (self))
    life_model_halt (self);
  set_target (self, generation);
  if (!self->ordered || order_is_stale (&self->travel))
    set_out (self);
}

void
life_model_move_by (LifeModel *self, gint64 generations)
{
  LIFE_NUMBER (target);

  if (life_model_is_editing (self))
    {
      life_model_set_running (self, FALSE);
      self->travel.steps_after_edit += generations;
      return;
    }

  mpz_set_si (target, generations);
  mpz_add (target, target,
           is_seeking (self) ? self->travel.target : self->state.pattern->generation);
  life_model_seek (self, target);
}

void
life_model_step (LifeModel *self)
{
  life_model_move_by (self, 1);
}

void
life_model_step_back (LifeModel *self)
{
  life_model_move_by (self, -1);
}

gboolean
life_model_can_step_back (LifeModel *self)
{
  return mpz_cmp (self->state.pattern->generation, life_timeline_get_first (self->timeline)) > 0;
}

void
life_model_reset (LifeModel *self)
{
  life_model_halt (self);
  if (!life_model_can_step_back (self))
    return;
  show_kept (self,
             life_timeline_get_edit (self->timeline, life_timeline_get_first (self->timeline)),
             LIFE_GESTURE_NONE);
  life_model_announce (self);
}

void
life_model_jump (LifeModel *self, mpz_srcptr generation)
{
  LIFE_NUMBER (target);

  /* @generation may belong to something that halting frees. */
  mpz_set (target, generation);
  life_model_halt (self);
  self->gesture = LIFE_GESTURE_NONE;
  set_target (self, target);
  life_model_set_activity (self, LIFE_ACTIVITY_JUMPING, 0);
  set_out (self);
}

gboolean
life_model_parse_generation (LifeModel *self, const char *text, mpz_ptr generation, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  const gunichar sign = g_utf8_get_char (stripped);
  const gboolean back = sign == '-' || sign == 0x2212;
  const gboolean relative = back || sign == '+';
  mpz_srcptr first = life_timeline_get_first (self->timeline);

  if (!life_number_parse (relative ? g_utf8_next_char (stripped) : stripped, generation, error))
    return FALSE;
  if (back)
    mpz_neg (generation, generation);
  if (relative)
    mpz_add (generation, generation, self->state.pattern->generation);

  if (mpz_cmp (generation, first) < 0)
    {
      g_autofree char *number = life_number_format_short (first);

      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("This run began at generation %s, and nothing earlier is known"), number);
      return FALSE;
    }
  return life_number_check_generation (generation, error);
}
