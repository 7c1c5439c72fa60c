/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/solve/life-solve.h"

#include "analysis/solve/life-garden.h"
#include "analysis/solve/life-lanes.h"
#include "analysis/solve/life-thinning.h"
#include "core/life-error.h"

#include <glib/gi18n.h>

#define MAX_LANES 32
#define MAX_THINNING_SIDE 64
/* A sweep pays from about this many sites, and its windows seldom hold more. */
#define SWEEP_SITES 2000
/* The time for improving an answer, where that does not end sooner. */
#define POLISH_PAST (250 * G_TIME_SPAN_MILLISECOND)
#define POLISH_GARDEN (500 * G_TIME_SPAN_MILLISECOND)
#define POLISH_CYCLE G_TIME_SPAN_SECOND

typedef struct
{
  const LifeJob *job;
  gint64 end;
} Allowance;

static gboolean
has_time (gpointer data)
{
  const Allowance *self = data;

  return life_job_check (self->job, NULL) && g_get_monotonic_time () < self->end;
}

typedef struct
{
  LifeLane lanes[MAX_LANES];
  guint length;
  gsize memory; /* Still to spare */
} Field;

/* Leaves out a lane whose solver would not fit. */
static gboolean
enter (Field *self, LifeLane lane, gsize bytes)
{
  if (self->length == MAX_LANES || bytes > self->memory)
    return FALSE;
  self->memory -= bytes;
  self->lanes[self->length++] = lane;
  return TRUE;
}

static LifeFinding
search (const LifePuzzle *puzzle, gint64 deadline, const LifeJob *job)
{
  const gboolean is_cycle = puzzle->kind == LIFE_PUZZLE_CYCLE;
  const guint depth = puzzle->n_layers - !is_cycle, sites = puzzle->board->length;
  const gboolean can_step = puzzle->kind == LIFE_PUZZLE_PAST && depth > 1;
  const gsize step_bytes = puzzle->bytes / depth;
  Field field = { .memory = life_job_get_memory (job) };

  /* The puzzle has made sure of room for these two. */
  enter (&field, (LifeLane){ life_lane_whole, depth == 1 ? LIFE_STYLE_STEADY : 0 }, puzzle->bytes);
  if (!is_cycle)
    enter (&field, (LifeLane){ life_lane_garden, .explains = TRUE }, step_bytes);

  if (sites > SWEEP_SITES)
    enter (&field, (LifeLane){ life_lane_sweep, LIFE_STYLE_STEADY },
           puzzle->bytes / sites * SWEEP_SITES);
  if (can_step)
    enter (&field, (LifeLane){ life_lane_steps, LIFE_STYLE_STEADY | LIFE_STYLE_REVERSED },
           step_bytes);
  if (is_cycle || depth > 1)
    enter (&field, (LifeLane){ life_lane_close, LIFE_STYLE_STEADY }, puzzle->bytes);

  /* How long a search takes is mostly luck, so the other threads try theirs. */
  for (guint style = LIFE_STYLE_SEED; field.length < life_job_get_threads (job); style++)
    if (!(can_step && (style & LIFE_STYLE_STEADY)
              ? enter (&field, (LifeLane){ life_lane_steps, style }, step_bytes)
              : enter (&field, (LifeLane){ life_lane_whole, style }, puzzle->bytes)))
      break;
  return life_race (puzzle, field.lanes, field.length, deadline, job);
}

static void
polish (const LifePuzzle *puzzle, LifeFinding *finding, double seconds, gint64 deadline,
        const LifeJob *job)
{
  Allowance allowance = { job, g_get_monotonic_time () };
  const LifeSatWatch watch = { has_time, &allowance };

  if (finding->core)
    allowance.end += POLISH_GARDEN;
  else if (seconds > 0)
    allowance.end += (gint64) (seconds * G_TIME_SPAN_SECOND);
  else
    allowance.end += puzzle->kind == LIFE_PUZZLE_CYCLE ? POLISH_CYCLE : POLISH_PAST;
  allowance.end = MIN (allowance.end, deadline);
  if (finding->core && finding->core->len <= LIFE_SAT_SMALL)
    life_garden_shrink (puzzle, finding->core, &watch);
  else if (finding->cells)
    life_thin (puzzle, finding->cells, MAX_THINNING_SIDE, &watch);
}

static LifePattern *
make_start (const LifePuzzle *puzzle, const guint8 *cells, const LifePattern *question)
{
  g_autoptr (GArray) sites = life_puzzle_list_live (puzzle, cells, 0);
  g_autoptr (LifeCells) live = life_puzzle_place (puzzle, sites);

  return life_pattern_new (live, life_rule_without_history (question->rule), &question->grid);
}

LifeSolution *
life_solve (LifePuzzleKind kind, LifeConfirmFunc confirm, const LifePattern *pattern,
            const LifeSolveOptions *options, const LifeJob *job, GError **error)
{
  const gint64 deadline =
      options->seconds > 0 && options->seconds < G_MAXINT
          ? g_get_monotonic_time () + (gint64) (options->seconds * G_TIME_SPAN_SECOND)
          : G_MAXINT64;
  const LifeJob quiet = life_job_without_progress (job);
  g_autoptr (LifePuzzle) puzzle = life_puzzle_new (kind, pattern, options, job, error);
  g_auto (LifeFinding) finding = LIFE_FINDING_NONE;
  g_autoptr (LifePattern) answer = NULL;
  g_autoptr (LifeCells) core = NULL;

  if (!puzzle)
    return NULL;
  finding = search (puzzle, deadline, job);
  life_job_report (job, LIFE_SOLVE_FIRST_ANSWER);
  polish (puzzle, &finding, options->thinning_seconds, deadline, job);
  if (!life_job_check (job, error))
    return NULL;

  if (finding.core)
    core = life_puzzle_place (puzzle, finding.core);
  if (finding.cells)
    {
      g_autoptr (LifePattern) start = make_start (puzzle, finding.cells, pattern);

      answer = confirm (pattern, start, options, &quiet, error);
      if (!answer && error && !*error)
        life_fail (error, LIFE_ERROR_UNSUPPORTED,
                   _ ("The search gave an answer that does not hold when it is run"));
      if (!answer)
        return NULL;
    }
  return life_solution_new (finding.outcome, puzzle->margin, answer, core);
}
