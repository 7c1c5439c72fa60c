/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Running: a timeout sets the pace, and each tick orders a step unless the runner is busy. */

#include "config.h"

#include "model/life-model-private.h"

#include "core/life-edit.h"

#include <glib/gi18n.h>

/* All in microseconds. A step that outlasts its patience is shown in several frames. */
#define PATIENCE 50000
#define FASTEST_PATIENCE 15000
#define RATE_PERIOD G_USEC_PER_SEC
/* At the fastest speed, the step doubles if it was quick and halves if it was slow. */
#define QUICK_STEP 100000
#define SLOW_STEP 400000
/* Large steps double at a pace that can be watched, however little they cost. */
#define LARGE_EXPONENT 12
#define GROWTH_INTERVAL 200000

static void
set_rate_label (LifeModel *self, char *label)
{
  const gboolean changed = g_strcmp0 (label, self->pace.rate_label) != 0;

  g_free (self->pace.rate_label);
  self->pace.rate_label = label;
  if (changed)
    life_model_notify (self, LIFE_MODEL_RATE_LABEL);
}

static void
begin_rate_period (LifeModel *self)
{
  self->pace.rate_began = g_get_monotonic_time ();
  mpz_set (self->pace.rate_generation, self->state.pattern->generation);
}

static void
measure_rate (LifeModel *self)
{
  const LifePace *pace = &self->pace;
  const gint64 elapsed = g_get_monotonic_time () - pace->rate_began;
  const double seconds = (double) elapsed / G_USEC_PER_SEC;
  LIFE_NUMBER (done);
  gboolean worth_saying;
  double mantissa;
  long exponent;

  if (elapsed < RATE_PERIOD)
    return;
  mpz_sub (done, self->state.pattern->generation, pace->rate_generation);
  begin_rate_period (self);
  if (mpz_sgn (done) <= 0)
    return;

  mantissa = mpz_get_d_2exp (&exponent, done);
  worth_saying =
      pace->speed > LIFE_SPEED_FRAME_RATE
      || mpz_cmp_d (done, 0.8 * seconds * life_speed_get_steps_per_second (pace->speed) - 1) < 0;
  set_rate_label (self, worth_saying ? life_rate_to_label (mantissa / seconds, exponent) : NULL);
}

static void
order_step (LifeModel *self)
{
  LifePace *pace = &self->pace;
  const gboolean fastest = pace->speed == LIFE_SPEED_FASTEST;
  LifeOrder *order = life_model_new_order (self, LIFE_ORDER_RUN, self->state.pattern);

  if (mpz_sgn (pace->goal) < 0)
    {
      mpz_ui_pow_ui (pace->goal, 2,
                     fastest ? pace->exponent : life_speed_get_step_exponent (pace->speed));
      mpz_add (pace->goal, pace->goal, self->state.pattern->generation);
      pace->step_began = g_get_monotonic_time ();
    }
  mpz_set (order->target, pace->goal);
  order->patience = fastest ? FASTEST_PATIENCE : PATIENCE;
  pace->due = FALSE;
  life_model_submit (self, order);
}

static void schedule_tick (LifeModel *self);

static void
tick (gpointer data)
{
  LifeModel *self = data;

  schedule_tick (self);
  if (self->ordered)
    self->pace.due = TRUE;
  else if (g_get_monotonic_time () >= self->pace.held_until)
    order_step (self);
}

/* Timeouts count whole milliseconds, so each is aimed anew to keep the rate true. */
static void
schedule_tick (LifeModel *self)
{
  LifePace *pace = &self->pace;
  const gint64 interval = G_USEC_PER_SEC / life_speed_get_steps_per_second (pace->speed);
  const gint64 now = g_get_monotonic_time ();

  pace->next_tick = MAX (pace->next_tick + interval, now + interval / 4);
  pace->tick_source = g_timeout_add_once ((guint) ((pace->next_tick - now) / 1000), tick, self);
}

static void
restart_pace (LifeModel *self)
{
  LifePace *pace = &self->pace;

  g_clear_handle_id (&pace->tick_source, g_source_remove);
  if (self->ordered && self->order_kind == LIFE_ORDER_RUN)
    life_model_interrupt (self);
  mpz_set_si (pace->goal, -1);
  pace->exponent = life_speed_get_step_exponent (LIFE_SPEED_FASTEST);
  pace->next_tick = g_get_monotonic_time ();
  pace->due = FALSE;
  begin_rate_period (self);
  if (pace->running)
    schedule_tick (self);
  set_rate_label (self, NULL);
}

static void
adapt_step (LifePace *pace)
{
  const gint64 now = g_get_monotonic_time ();

  if (now - pace->step_began > SLOW_STEP && pace->exponent > 0)
    pace->exponent--;
  else if (now - pace->step_began < QUICK_STEP
           && (pace->exponent < LARGE_EXPONENT || now - pace->grown >= GROWTH_INTERVAL))
    {
      pace->exponent++;
      pace->grown = now;
    }
}

static void
stop_dead (LifeModel *self)
{
  g_autofree char *generation = life_number_format_short (self->state.pattern->generation);
  g_autofree char *text = g_strdup_printf (_ ("All cells have died, at generation %s"), generation);

  life_model_set_running (self, FALSE);
  life_model_give_notice (
      self, LIFE_NOTICE_DIED_OUT,
      self->pace.moved ? text : _ ("There are no live cells. Draw some, or pick a pattern."));
}

void
life_model_receive_run (LifeModel *self, const LifeFrame *frame)
{
  LifePace *pace = &self->pace;
  /* Whoever is drawing will add more cells in a moment. */
  const gboolean dead = frame->died && !self->stroking;

  if (dead && life_cells_equal (frame->pattern->cells, self->state.pattern->cells))
    {
      stop_dead (self);
      return;
    }

  life_model_take_frame (self, frame, self->stroking ? LIFE_GESTURE_STROKE : LIFE_GESTURE_RUN);
  pace->moved = TRUE;
  if (frame->died || mpz_cmp (frame->pattern->generation, pace->goal) == 0)
    {
      mpz_set_si (pace->goal, -1);
      adapt_step (pace);
    }
  if (!dead && (pace->due || mpz_sgn (pace->goal) >= 0))
    order_step (self);

  measure_rate (self);
  life_model_announce (self);
  if (dead)
    stop_dead (self);
}

gboolean
life_model_get_running (LifeModel *self)
{
  return self->pace.running;
}

void
life_model_set_running (LifeModel *self, gboolean running)
{
  LifePace *pace = &self->pace;

  if (pace->running == !!running)
    return;
  if (running && self->activity != LIFE_ACTIVITY_EDITING)
    life_model_cancel (self);
  if (self->gesture == LIFE_GESTURE_RUN)
    self->gesture = LIFE_GESTURE_NONE;

  pace->running = !!running;
  if (running)
    pace->moved = FALSE;
  pace->held_until = 0;
  restart_pace (self);
  if (running && !self->ordered)
    order_step (self);
  life_model_notify (self, LIFE_MODEL_RUNNING);
}

int
life_model_get_speed (LifeModel *self)
{
  return self->pace.speed;
}

void
life_model_set_speed (LifeModel *self, int level)
{
  level = CLAMP (level, LIFE_SPEED_SLOWEST, LIFE_SPEED_FASTEST);
  if (self->pace.speed == level)
    return;

  self->pace.speed = level;
  restart_pace (self);
  life_model_notify (self, LIFE_MODEL_SPEED);
  life_model_notify (self, LIFE_MODEL_SPEED_LABEL);
}
