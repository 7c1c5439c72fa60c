/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-race.h"

#define TURN (10 * G_TIME_SPAN_MILLISECOND)
#define CANCEL_POLL (10 * G_TIME_SPAN_MILLISECOND)
/* How long a proved "impossible" waits for its reason. */
#define GRACE (5 * G_TIME_SPAN_SECOND)

typedef struct
{
  LifePuzzle *puzzle;
  GMutex mutex;
  GCond changed;
  guint n_running;
  guint64 next_ticket, admitted; /* A lane runs once its ticket is below @admitted */
  gboolean is_over;
  LifeFinding finding;
} Race;

typedef struct
{
  Race *race;
  LifeLane lane;
  guint64 ticket;
  gint64 turn_end;
  gboolean has_stopped;
} Runner;

void
life_finding_clear (LifeFinding *self)
{
  g_clear_pointer (&self->cells, g_free);
  g_clear_pointer (&self->core, g_array_unref);
}

static LifeFinding
take_finding (LifeFinding *self)
{
  return (LifeFinding){ self->outcome, g_steal_pointer (&self->cells),
                        g_steal_pointer (&self->core) };
}

static void
race_clear (gpointer data)
{
  Race *self = data;

  life_puzzle_unref (self->puzzle);
  life_finding_clear (&self->finding);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->changed);
}

/* With the lock held. */
static void
wait_for_turn (Runner *self)
{
  Race *race = self->race;

  while (self->ticket >= race->admitted && !race->is_over)
    g_cond_wait (&race->changed, &race->mutex);
  self->turn_end = g_get_monotonic_time () + TURN;
  self->has_stopped =
      race->is_over || (race->finding.outcome == LIFE_SOLVED_IMPOSSIBLE && !self->lane.explains);
}

static gboolean
carry_on (gpointer data)
{
  Runner *self = data;
  Race *race = self->race;

  if (!self->has_stopped && g_get_monotonic_time () >= self->turn_end)
    {
      g_mutex_lock (&race->mutex);
      self->ticket = race->next_ticket++;
      race->admitted++;
      g_cond_broadcast (&race->changed);
      wait_for_turn (self);
      g_mutex_unlock (&race->mutex);
    }
  return !self->has_stopped;
}

static gpointer
run_lane (gpointer data)
{
  g_autofree Runner *self = data;
  Race *race = self->race;
  g_auto (LifeFinding) finding = LIFE_FINDING_NONE;

  g_mutex_lock (&race->mutex);
  wait_for_turn (self);
  g_mutex_unlock (&race->mutex);

  if (!self->has_stopped)
    finding = self->lane.run (race->puzzle, self->lane.variant, &(LifeSatWatch){ carry_on, self });

  g_mutex_lock (&race->mutex);
  if (!race->is_over && finding.outcome != LIFE_SOLVED_UNKNOWN)
    {
      race->finding = take_finding (&finding);
      race->is_over = race->finding.outcome != LIFE_SOLVED_IMPOSSIBLE;
    }
  race->n_running--;
  race->admitted++;
  g_cond_broadcast (&race->changed);
  g_mutex_unlock (&race->mutex);
  g_atomic_rc_box_release_full (race, race_clear);
  return NULL;
}

/* With the lock held. A lane whose thread cannot start is left out. */
static void
start_lane (Race *race, const LifeLane *lane)
{
  Runner *runner = g_new (Runner, 1);
  GThread *thread;

  *runner = (Runner){ g_atomic_rc_box_acquire (race), *lane, race->next_ticket };
  thread = g_thread_try_new ("life-solver", run_lane, runner, NULL);
  if (thread)
    {
      race->next_ticket++;
      race->n_running++;
      g_thread_unref (thread);
    }
  else
    {
      g_atomic_rc_box_release (race);
      g_free (runner);
    }
}

LifeFinding
life_race (const LifePuzzle *puzzle, const LifeLane *lanes, guint n_lanes, gint64 deadline,
           const LifeJob *job)
{
  Race *race = g_atomic_rc_box_new0 (Race);
  LifeFinding finding;

  race->puzzle = life_puzzle_ref (puzzle);
  race->admitted = life_job_get_threads (job);
  race->finding = LIFE_FINDING_NONE;
  g_mutex_init (&race->mutex);
  g_cond_init (&race->changed);

  g_mutex_lock (&race->mutex);
  for (guint i = 0; i < n_lanes; i++)
    start_lane (race, &lanes[i]);
  while (!race->is_over && race->n_running > 0 && life_job_check (job, NULL)
         && g_get_monotonic_time () < deadline)
    {
      if (race->finding.outcome == LIFE_SOLVED_IMPOSSIBLE)
        deadline = MIN (deadline, g_get_monotonic_time () + GRACE);
      g_cond_wait_until (&race->changed, &race->mutex, g_get_monotonic_time () + CANCEL_POLL);
    }
  race->is_over = TRUE;
  finding = take_finding (&race->finding);
  g_cond_broadcast (&race->changed);
  g_mutex_unlock (&race->mutex);
  g_atomic_rc_box_release_full (race, race_clear);
  return finding;
}
