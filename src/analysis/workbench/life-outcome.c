/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pattern, the piece and the two together are each followed until they settle or are proved to
 * grow. From then on the whole only repeats itself. So if the two have not touched by one period
 * later, they never will. */

#include "analysis/workbench/life-outcome.h"

#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-plain.h"
#include "analysis/workbench/life-outcome-text.h"
#include "core/life-edit.h"

/* What does not settle is shown this late. */
#define SHOWN_AGE 200
/* A miss that needs more single steps than this to prove is not known. */
#define MAX_COMPARED (1 << 16)
/* The period of a whole leaves out that of the spaceships that escape from it. */
#define SHIP_PERIOD 64

static void
outcome_clear (gpointer data)
{
  LifeOutcome *self = data;

  g_clear_pointer (&self->result, life_pattern_unref);
  g_clear_pointer (&self->objects, g_ptr_array_unref);
  g_clear_pointer (&self->changes, life_changes_free);
  g_free (self->title);
  g_free (self->sentence);
  g_free (self->detail);
  g_free (self->key);
}

LifeOutcome *
life_outcome_ref (const LifeOutcome *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

void
life_outcome_unref (LifeOutcome *self)
{
  g_atomic_rc_box_release_full (self, outcome_clear);
}

/* The pattern, the piece and the two together, side by side. */
typedef struct
{
  LifeEngine *engines[LIFE_N_RUNS];
  LifePattern *now[LIFE_N_RUNS];
} Runs;

static void
runs_clear (Runs *self)
{
  for (guint i = LIFE_RUN_PATTERN; i <= LIFE_RUN_BOTH; i++)
    {
      g_clear_pointer (&self->engines[i], life_engine_free);
      g_clear_pointer (&self->now[i], life_pattern_unref);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Runs, runs_clear)

static gboolean
runs_advance (Runs *self, const LifeSolo *const solos[LIFE_N_RUNS], guint64 generations,
              const LifeJob *job, GError **error)
{
  for (guint i = LIFE_RUN_PATTERN; i <= LIFE_RUN_BOTH; i++)
    {
      if (!self->engines[i])
        self->engines[i] = generations > 1 ? life_engine_new (solos[i]->pattern, NULL)
                                           : life_engine_new_for_single_steps (solos[i]->pattern);
      g_clear_pointer (&self->now[i], life_pattern_unref);
      if (!(self->now[i] = life_plain_step (self->engines[i], generations, job, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
runs_are_apart (const Runs *self)
{
  return life_cells_add_up (self->now[LIFE_RUN_BOTH]->cells, self->now[LIFE_RUN_PATTERN]->cells,
                            self->now[LIFE_RUN_PIECE]->cells);
}

/* For two that look untouched at @age. Leaves @kind alone if they go on disturbing each other. */
static gboolean
check_miss (const LifeSolo *const solos[LIFE_N_RUNS], guint64 age, LifeOutcomeKind *kind,
            const LifeJob *job, GError **error)
{
  const guint64 end = age + MAX (solos[LIFE_RUN_BOTH]->period, SHIP_PERIOD);
  g_auto (Runs) runs = { 0 };
  gboolean touched = FALSE;

  for (guint64 time = 0; time <= end && end <= MAX_COMPARED; time++)
    {
      if (!runs_advance (&runs, solos, time > 0, job, error))
        return FALSE;
      if (runs_are_apart (&runs))
        continue;
      if (time >= age)
        return TRUE;
      touched = TRUE;
    }
  *kind = end > MAX_COMPARED ? LIFE_OUTCOME_UNKNOWN
          : touched          ? LIFE_OUTCOME_NO_TRACE
                             : LIFE_OUTCOME_MISS;
  return TRUE;
}

/* The end cannot show a spaceship that the pattern would have eaten anyway. So this looks while the
 * two runs differ, less often as time goes by. */
static gboolean
check_absorption (const LifeSolo *const solos[LIFE_N_RUNS], guint64 age, gboolean *stops_ship,
                  const LifeJob *job, GError **error)
{
  g_auto (Runs) runs = { 0 };
  guint64 since_touch = 0;

  for (guint64 time = 0; time < age && !*stops_ship; time++)
    {
      if (!runs_advance (&runs, solos, time > 0, job, error))
        return FALSE;
      if (life_cells_equal (runs.now[LIFE_RUN_BOTH]->cells, runs.now[LIFE_RUN_PATTERN]->cells))
        break;
      since_touch += since_touch > 0 || !runs_are_apart (&runs);
      if (since_touch > 0 && since_touch % (since_touch < 64 ? 4 : 32) == 0)
        *stops_ship = life_has_lost_ship (runs.now[LIFE_RUN_PATTERN], runs.now[LIFE_RUN_BOTH], job);
    }
  return TRUE;
}

static gboolean
classify (LifeOutcome *self, const LifeSolo *const solos[LIFE_N_RUNS], guint64 age,
          const LifeJob *job, GError **error)
{
  const LifeSolo *both = solos[LIFE_RUN_BOTH];
  g_auto (Runs) runs = { 0 };
  gboolean as_if_absent;

  if (!runs_advance (&runs, solos, age, job, error))
    return FALSE;
  self->kind = both->settles             ? LIFE_OUTCOME_SETTLES
               : both->identity->machine ? LIFE_OUTCOME_GROWS
                                         : LIFE_OUTCOME_UNKNOWN;
  as_if_absent =
      !life_cells_is_empty (runs.now[LIFE_RUN_BOTH]->cells)
      && life_cells_equal (runs.now[LIFE_RUN_BOTH]->cells, runs.now[LIFE_RUN_PATTERN]->cells);
  if ((as_if_absent || self->kind != LIFE_OUTCOME_UNKNOWN) && runs_are_apart (&runs)
      && !check_miss (solos, age, &self->kind, job, error))
    return FALSE;
  /* A spark that dies by itself, out of reach, has missed. */
  if (as_if_absent && self->kind != LIFE_OUTCOME_MISS)
    self->kind = LIFE_OUTCOME_ABSORBED;
  if (self->kind == LIFE_OUTCOME_ABSORBED
      && solos[LIFE_RUN_PATTERN]->identity->kind != LIFE_KIND_STILL_LIFE
      && !check_absorption (solos, age, &self->stops_ship, job, error))
    return FALSE;

  if (self->kind == LIFE_OUTCOME_MISS || self->kind == LIFE_OUTCOME_NO_TRACE)
    self->survives = !life_cells_is_empty (runs.now[LIFE_RUN_PIECE]->cells);
  else if (self->kind >= LIFE_OUTCOME_SETTLES)
    self->survives = life_is_intact (runs.now[LIFE_RUN_BOTH], runs.now[LIFE_RUN_PIECE]->cells);
  return TRUE;
}

LifeOutcome *
life_outcome_find_for (const LifePattern *world, const LifeSolo *pattern, const LifeSolo *piece,
                       const LifeJob *job, GError **error)
{
  g_autoptr (LifeOutcome) self = g_atomic_rc_box_new0 (LifeOutcome);
  g_autoptr (LifeCells) cells = life_cells_overlay (pattern->pattern->cells, piece->pattern->cells);
  g_autoptr (LifeSolo) both = pattern->settles && piece->settles
                                  ? life_solo_new_settling (world, cells, job, error)
                                  : life_solo_new (world, cells, job, error);
  const LifeSolo *const solos[] = { pattern, piece, both };
  const guint64 age = both ? MAX (MAX (pattern->age, piece->age), both->age) : 0;

  if (!both || !classify (self, solos, age, job, error)
      || !(self->result = life_plain_advance (both->pattern, both->settles ? both->age : SHOWN_AGE,
                                              job, error)))
    return NULL;

  if (self->kind >= LIFE_OUTCOME_SETTLES)
    self->changes = life_changes_find (pattern, piece, both, age, job);
  if (self->changes)
    self->survives = self->changes->survives;
  if (both->settles && self->changes)
    self->objects = g_ptr_array_ref (self->changes->left);
  else if (both->settles && self->kind == LIFE_OUTCOME_ABSORBED)
    {
      g_autoptr (LifeCensus) census = life_solo_take_census (both, age, job);

      self->objects = census ? life_rows_from_census (census) : NULL;
    }
  self->is_cycle = both->identity->kind == LIFE_KIND_OSCILLATOR;
  life_outcome_put_in_words (self, pattern, piece, both);
  return life_job_check (job, error) ? g_steal_pointer (&self) : NULL;
}

LifeOutcome *
life_outcome_find (const LifePattern *pattern, const LifeCells *piece, const LifeJob *job,
                   GError **error)
{
  const LifeJob quiet = life_job_without_progress (job);
  g_autoptr (LifeSolo) below = life_solo_new (pattern, pattern->cells, &quiet, error);
  g_autoptr (LifeSolo) above = below ? life_solo_new (pattern, piece, &quiet, error) : NULL;

  return above ? life_outcome_find_for (pattern, below, above, &quiet, error) : NULL;
}
