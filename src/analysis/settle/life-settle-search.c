/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/settle/life-settle-search.h"

#include "analysis/growth/life-growth-search.h"
#include "analysis/settle/life-settle-proof.h"
#include "analysis/shape/life-plain.h"

#define SHORTEST_HORIZON 32
#define CLOSE_HORIZON 512
#define SCOUTING_HORIZON 1024
#define LONGEST_HORIZON (1 << 20)
#define PROBE_EFFORT (1 << 25)
/* Every so often, a pattern is taken apart even though its population shows no rhythm, which it
 * will not if its parts have many different periods. */
#define THOROUGH_EVERY 8
#define N_CHECKPOINTS 4
#define FIRST_STRIDE 256
/* Taking a pattern apart costs the search a long rest, so the larger it is, the less that is done
 * on the off chance. */
#define SMALL_PATTERN 2000
#define LARGE_PATTERN 200000
#define LARGE_PATTERN_TILES 2048
/* Generations from the start in which growth is looked for. */
#define GROWTH_HORIZON 1024
#define CLOSE_GROWTH_HORIZON (1 << 14)
#define LAST_GROWTH_HORIZON (1 << 17)

/* The search rests this many times as long as it has worked. */
#define REST 16
/* How long one examination may spend on catching up with a run that is out of sight. */
#define SCOUTING_TIME (G_USEC_PER_SEC / 2)

struct _LifeSettleSearch
{
  /* Generations not known to have settled, in order. The first is always the start. */
  LifePattern *checkpoints[N_CHECKPOINTS];
  guint n_checkpoints;
  guint examinations;
  gint64 due;
  gboolean lost; /* Scouting has come to nothing */
  LifeGrowthSearch *growth;
};

LifeSettleSearch *
life_settle_search_new (const LifePattern *start)
{
  LifeSettleSearch *self = g_new0 (LifeSettleSearch, 1);

  self->checkpoints[self->n_checkpoints++] = life_pattern_ref (start);
  self->growth = life_growth_search_new (start, FALSE);
  return self;
}

void
life_settle_search_free (LifeSettleSearch *self)
{
  for (guint i = 0; i < self->n_checkpoints; i++)
    life_pattern_unref (self->checkpoints[i]);
  life_growth_search_free (self->growth);
  g_free (self);
}

gboolean
life_settle_search_is_due (const LifeSettleSearch *self)
{
  return g_get_monotonic_time () >= self->due;
}

static const LifePattern *
latest (const LifeSettleSearch *self)
{
  return self->checkpoints[self->n_checkpoints - 1];
}

/* Generations since the start: negative if @pattern is earlier, and capped past the lookback. */
static gint64
age_of (const LifeSettleSearch *self, const LifePattern *pattern)
{
  LIFE_NUMBER (age);

  mpz_sub (age, pattern->generation, self->checkpoints[0]->generation);
  if (mpz_sgn (age) < 0)
    return -1;
  return mpz_cmp_si (age, LIFE_MAX_LOOKBACK) > 0 ? LIFE_MAX_LOOKBACK + 1 : mpz_get_si (age);
}

static void
add_checkpoint (LifeSettleSearch *self, const LifePattern *pattern)
{
  if (mpz_cmp (pattern->generation, latest (self)->generation) <= 0)
    return;
  if (self->n_checkpoints == N_CHECKPOINTS)
    {
      life_pattern_unref (self->checkpoints[1]);
      self->n_checkpoints--;
      for (guint i = 1; i < self->n_checkpoints; i++)
        self->checkpoints[i] = self->checkpoints[i + 1];
    }
  self->checkpoints[self->n_checkpoints++] = life_pattern_ref (pattern);
}

/* Most looks ahead are short. Every second is twice as long, every fourth four times, and so on,
 * so each length gets the same share of the time. A mature run may have a long period. */
static guint
choose_horizon (const LifeSettleSearch *self, gint64 age)
{
  const gint64 turn = (gint64) SHORTEST_HORIZON << __builtin_ctz (self->examinations);

  return CLAMP (MIN (turn, age), 2 * SHORTEST_HORIZON, LONGEST_HORIZON);
}

/* @pattern is examinable, and without history. */
static LifeVerdict *
examine (LifeSettleSearch *self, const LifePattern *pattern, guint horizon, gboolean thorough,
         LifePattern **first, const LifeJob *job)
{
  g_autoptr (LifeProbe) probe = life_probe_new (pattern);
  g_autoptr (LifeSettleProof) proof = NULL;

  if (life_probe_skim (probe, horizon, PROBE_EFFORT, job, NULL))
    proof = life_settle_proof_new (probe, thorough, job);
  if (proof)
    return life_settle_proof_conclude (proof, (const LifePattern *const *) self->checkpoints,
                                       self->n_checkpoints, first);
  add_checkpoint (self, pattern);
  return NULL;
}

/* A run whose ships have flown out of reach has most likely settled long before, so follow it in
 * ever longer strides from where it was last seen. */
static LifeVerdict *
scout (LifeSettleSearch *self, const LifeJob *job)
{
  const gint64 deadline = g_get_monotonic_time () + SCOUTING_TIME;
  LifeVerdict *verdict = NULL;

  while (!verdict && !self->lost && g_get_monotonic_time () < deadline)
    {
      const gint64 age = age_of (self, latest (self));
      g_autoptr (LifePattern) next =
          life_plain_advance (latest (self), MAX (age, FIRST_STRIDE), job, NULL);

      if (!life_job_check (job, NULL))
        break;
      self->lost = !next || age_of (self, next) > LIFE_MAX_LOOKBACK
                   || !life_check_examinable (next, LIFE_MAX_EXAMINED_CELLS, NULL);
      if (!self->lost)
        verdict = examine (self, next, CLAMP (age / 8, SHORTEST_HORIZON, SCOUTING_HORIZON), TRUE,
                           NULL, job);
    }
  return verdict;
}

static void
forget_history (LifeSettleSearch *self)
{
  g_autoptr (LifePattern) start = self->checkpoints[0];

  self->checkpoints[0] = life_plain_pattern (start);
}

/* It follows the run from the start by itself, so a run that has grown too large to examine gets a
 * verdict too. */
static LifeVerdict *
find_growth (LifeSettleSearch *self, gint64 age, gint64 horizon, const LifeJob *job)
{
  LifeMachine *machine;
  LifeVerdict *verdict;

  while (horizon < MIN (age, LAST_GROWTH_HORIZON))
    horizon *= 2;
  if (!(machine = life_growth_search_run (self->growth, horizon, job)))
    return NULL;
  verdict = life_verdict_new ();
  verdict->machine = machine;
  mpz_set (verdict->start, self->checkpoints[0]->generation);
  mpz_set (verdict->generation, verdict->start);
  return verdict;
}

static LifeVerdict *
look (LifeSettleSearch *self, const LifePattern *pattern, gboolean closely, const LifeJob *job)
{
  const gint64 began = g_get_monotonic_time ();
  const gint64 age = age_of (self, pattern);
  const LifeJob quiet = life_job_without_progress (job);
  g_autoptr (LifePattern) plain = life_plain_pattern (pattern);
  const guint64 population = life_cells_count (plain->cells);
  const gboolean is_small = population <= SMALL_PATTERN;
  LifeVerdict *verdict = NULL;
  gint64 now;

  if (self->examinations++ == 0)
    forget_history (self);
  if (age < 0 || population > LIFE_MAX_EXAMINED_CELLS)
    verdict = NULL;
  else if (age > LIFE_MAX_LOOKBACK || !life_check_examinable (plain, G_MAXUINT64, NULL))
    verdict = scout (self, &quiet);
  else if (closely || (self->examinations == 1 && is_small))
    verdict = examine (self, plain, CLOSE_HORIZON, population <= LARGE_PATTERN, NULL, &quiet);
  else
    verdict = examine (self, plain, choose_horizon (self, age),
                       self->examinations % (THOROUGH_EVERY * (is_small ? 1 : THOROUGH_EVERY)) == 0,
                       NULL, &quiet);

  if (!verdict && !closely && population > life_cells_count (self->checkpoints[0]->cells))
    verdict = find_growth (self, age, GROWTH_HORIZON, &quiet);
  now = g_get_monotonic_time ();
  self->due = now + REST * (now - began);

  /* The run has stopped by now, so this search does not lengthen the rest. */
  if (!verdict && closely && life_cells_count (self->checkpoints[0]->cells) <= LARGE_PATTERN)
    verdict = find_growth (self, age, CLOSE_GROWTH_HORIZON, &quiet);
  return verdict;
}

LifeVerdict *
life_settle_search_examine (LifeSettleSearch *self, const LifePattern *pattern, const LifeJob *job)
{
  return look (self, pattern, FALSE, job);
}

LifeVerdict *
life_settle_search_examine_closely (LifeSettleSearch *self, const LifePattern *pattern,
                                    const LifeJob *job)
{
  return look (self, pattern, TRUE, job);
}

/* Whether the look at @pattern is better left to a later one, which finds the same generation. */
static gboolean
can_wait (const LifeSettleSearch *self, const LifePattern *pattern, gboolean thorough)
{
  return life_is_swelling (latest (self), pattern)
         || (!thorough
             && life_count_tiles (pattern->cells, LARGE_PATTERN_TILES) == LARGE_PATTERN_TILES);
}

LifePattern *
life_run_until_settled (const LifePattern *start, guint64 limit, LifeVerdict **verdict,
                        const LifeJob *job, GError **error)
{
  g_autoptr (LifeSettleSearch) self = life_settle_search_new (start);
  g_autoptr (LifePattern) pattern = NULL;
  g_autoptr (LifeEngine) engine = NULL;
  g_autoptr (LifeVerdict) found = NULL;
  const LifeJob quiet = life_job_without_progress (job);
  guint64 step;

  *verdict = NULL;
  limit = MIN (limit, LIFE_MAX_LOOKBACK);
  forget_history (self);
  pattern = life_pattern_ref (self->checkpoints[0]);
  engine = life_engine_new (pattern, NULL);

  for (guint64 age = 0;; age += step)
    {
      const gboolean last = age == limit;
      const guint64 horizon = last ? MAX (age / 4, CLOSE_HORIZON) : age / 32;
      const gboolean thorough = last || ++self->examinations % THOROUGH_EVERY == 0;
      LifePattern *first = NULL;

      if (!life_check_examinable (pattern, LIFE_MAX_EXAMINED_CELLS, error))
        return NULL;
      if (age > 0 && !last && can_wait (self, pattern, thorough))
        add_checkpoint (self, pattern);
      else
        found = examine (self, pattern, CLAMP (horizon, SHORTEST_HORIZON, LONGEST_HORIZON),
                         thorough, &first, &quiet);
      if (found)
        {
          life_pattern_unref (pattern);
          pattern = first;
        }
      if (!life_job_check (job, error))
        return NULL;
      if (found || last)
        break;

      step = MIN (MAX (age, FIRST_STRIDE), limit - age);
      life_pattern_unref (pattern);
      if (!(pattern = life_plain_step (engine, step, &quiet, error)))
        return NULL;
      life_job_report (job, (double) (age + step) / (double) limit);
    }

  if (life_rule_keeps_history (start->rule))
    {
      const gint64 age = age_of (self, pattern);

      life_pattern_unref (pattern);
      pattern = life_advance (start, age, &quiet, error);
    }
  *verdict = pattern ? g_steal_pointer (&found) : NULL;
  return g_steal_pointer (&pattern);
}
