/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nobody hands out work. Each thread has a solver of its own, and all are asked the same question
 * about the same tables. A solver claims the questions that it takes up, and puts off those that
 * another has claimed, so the threads part at the highest level that has more than one batch to do.
 * An answer is the same whoever finds it, so only the squares' numbers depend on the threads.
 *
 * They work in rounds. A round ends at the deadline, or when a table is full. Tables then grow, or
 * are collected, with no other thread in them, which is why a look-up needs no lock.
 *
 * Some patterns do one thing after another, and then all threads do the same and get in one
 * another's way. So the team shrinks while many questions are repeated, and grows while few are. */

#include "engine/hashlife/life-hash-team.h"

#include "core/life-cells.h"

#define MOST_MEMBERS 16
/* The room that a member sets aside must be a small part of the budget. */
#define BUDGET_PER_MEMBER (16 << 20)
/* The team's size is judged after so many questions, by the repeats in a hundred. */
#define TRIAL_WORK 20000
#define MOST_REPEATS 48
#define FEW_REPEATS 20
/* A leader who was left alone tries again after so many trials, and later each time. */
#define SHORTEST_REST 4
#define LONGEST_REST 64
/* Microseconds of a larger team's first round, and between two looks for work to share. */
#define SHORT_TIME 1500

typedef struct
{
  LifeSolver *solver;
  LifeStreamSolver *streams;
} Member;

struct _LifeHashTeam
{
  LifeStore *store;
  guint threads;
  LifeThreadPool *pool;
  Member members[MOST_MEMBERS]; /* The first is the leader */
  guint n_members, n_at_work;
  LifeEffort judged; /* All there had been at the last judgement */
  guint rest, next_rest;
  gboolean is_on_trial; /* It has just grown */

  /* Layers lose all that they know in a collection. After one, no room is spent on helpers. */
  gboolean are_layers_cramped;

  /* Of the run under way */
  LifeRound round;
  guint8 tag;
  LifeId *centres;
  gboolean is_done;
};

LifeHashTeam *
life_hash_team_new (LifeStore *store, LifeSolver *leader, guint threads)
{
  LifeHashTeam *self = g_new (LifeHashTeam, 1);

  *self = (LifeHashTeam){ store,          threads,        .members = { { leader } },
                          .n_members = 1, .n_at_work = 1, .next_rest = SHORTEST_REST };
  return self;
}

void
life_hash_team_free (LifeHashTeam *self)
{
  g_clear_pointer (&self->pool, life_thread_pool_free);
  for (Member *helper = self->members + 1; helper < self->members + self->n_members; helper++)
    {
      g_clear_pointer (&helper->streams, life_stream_solver_free);
      life_solver_free (helper->solver);
    }
  g_free (self);
}

static LifeEffort
sum_efforts (const LifeHashTeam *self)
{
  LifeEffort sum = { 0 };

  for (const Member *member = self->members; member < self->members + self->n_members; member++)
    {
      sum.work += life_solver_get_effort (member->solver)->work;
      sum.repeats += life_solver_get_effort (member->solver)->repeats;
    }
  return sum;
}

guint64
life_hash_team_get_work (const LifeHashTeam *self)
{
  return sum_efforts (self).work;
}

static void
grow_team (LifeHashTeam *self)
{
  if (!self->pool)
    {
      self->threads =
          MIN (life_job_get_threads (&(LifeJob){ .threads = self->threads }), MOST_MEMBERS);
      self->threads = CLAMP (self->store->budget / BUDGET_PER_MEMBER, 1, self->threads);
      self->pool = life_thread_pool_new (self->threads);
    }
  self->n_at_work = MIN (2 * self->n_at_work, self->threads);
  self->is_on_trial = TRUE;
  while (self->n_members < self->n_at_work)
    self->members[self->n_members++].solver = life_solver_new_helper (self->members->solver);
}

static void
judge_size (LifeHashTeam *self)
{
  const LifeEffort sum = sum_efforts (self);
  const guint64 work = sum.work - self->judged.work, repeats = sum.repeats - self->judged.repeats;

  if (work < TRIAL_WORK && repeats < TRIAL_WORK / 4 + work / 2)
    return;
  self->judged = sum;
  self->is_on_trial = FALSE;
  if (self->n_at_work == 1 && self->rest > 0)
    self->rest--;
  else if (self->n_at_work > 1 && 100 * repeats > MOST_REPEATS * work)
    {
      self->n_at_work /= 2;
      self->rest = self->next_rest;
      self->next_rest = MIN (4 * self->next_rest, LONGEST_REST);
    }
  else
    {
      if (self->n_at_work > 1)
        self->next_rest = MAX (self->next_rest / 2, SHORTEST_REST);
      if ((!self->pool || self->n_at_work < self->threads) && 100 * repeats <= FEW_REPEATS * work)
        grow_team (self);
    }
}

static LifeSolverStatus
run_alone (LifeHashTeam *self, gint64 deadline, GError **error)
{
  const Member *leader = self->members;

  return leader->streams ? life_stream_solver_run (leader->streams, self->tag, deadline,
                                                   self->round.job, self->centres, error)
                         : life_solver_run (leader->solver, deadline, self->round.job, error);
}

/* FALSE if there is too little room, which the leader then deals with alone. */
static gboolean
begin_round (LifeHashTeam *self)
{
  const gsize extra = (gsize) 2 * self->n_at_work * LIFE_LONGEST_STRETCH;
  const Member *leader = self->members;
  LifeStore *store = self->store;
  gboolean has_room = TRUE;

  store->allowance.cancellable = self->round.job ? self->round.job->cancellable : NULL;
  store->allowance.threads = self->pool;
  for (guint level = store->leaf_level; has_room && level <= store->root_level; level++)
    has_room = life_store_try_reserve (store, level, extra);
  has_room =
      has_room && (!leader->streams || life_stream_solver_begin_round (leader->streams, extra));
  store->allowance.cancellable = NULL;
  store->allowance.threads = NULL;

  for (Member *helper = self->members + 1; has_room && helper < self->members + self->n_at_work;
       helper++)
    if (leader->streams)
      {
        helper->streams =
            helper->streams ?: life_stream_solver_new_helper (leader->streams, helper->solver);
        life_stream_solver_follow (helper->streams, leader->streams);
      }
    else
      life_solver_follow (helper->solver, leader->solver);
  self->round.is_over = FALSE;
  return has_room;
}

static void
take_part (gsize task, guint worker, gpointer data)
{
  LifeHashTeam *self = data;
  const Member *member = &self->members[task];
  LifeId centres[LIFE_N_LAYERS];
  gboolean is_done;

  if (task > 0 && !life_round_goes_on (&self->round))
    return;
  is_done = self->members->streams ? life_stream_solver_share (
                member->streams, self->tag, &self->round, task == 0 ? self->centres : centres)
                                   : life_solver_share (member->solver, &self->round);
  if (task > 0)
    return;
  self->is_done = is_done;
  life_round_end (&self->round);
}

static gint64
get_short_deadline (gint64 deadline)
{
  return MIN (deadline, g_get_monotonic_time () + SHORT_TIME);
}

static LifeSolverStatus
run (LifeHashTeam *self, gint64 deadline, GError **error)
{
  const guint collections = self->store->collections;
  const Member *leader = self->members;
  LifeSolverStatus status;

  judge_size (self);
  if (self->n_at_work == 1 || self->store->root_level > LIFE_REACH_LEVEL
      || (leader->streams && self->are_layers_cramped))
    return run_alone (self, deadline, error);

  /* A step that is over at once is not worth waking anyone. */
  status = run_alone (self, 0, error);
  while (status == LIFE_SOLVER_PAUSED && collections == self->store->collections
         && g_get_monotonic_time () < deadline)
    if (self->is_on_trial && !leader->streams && !life_solver_has_work_to_spare (leader->solver))
      {
        status = run_alone (self, get_short_deadline (deadline), error);
        self->judged = sum_efforts (self);
      }
    else if (self->n_at_work > 1 && life_job_check (self->round.job, NULL) && begin_round (self))
      {
        self->round.deadline = self->is_on_trial ? get_short_deadline (deadline) : deadline;
        life_thread_pool_run (self->pool, self->n_at_work, take_part, self);
        status = self->is_done ? LIFE_SOLVER_DONE : LIFE_SOLVER_PAUSED;
        judge_size (self);
      }
    else
      return run_alone (self, deadline, error);
  return status;
}

LifeSolverStatus
life_hash_team_run (LifeHashTeam *self, LifeStreamSolver *streams, guint8 tag, gint64 deadline,
                    const LifeJob *job, LifeId centres[LIFE_N_LAYERS], GError **error)
{
  const guint collections = self->store->collections;
  LifeSolverStatus status;

  self->members->streams = streams;
  self->round = (LifeRound){ .job = job };
  self->tag = tag;
  self->centres = centres;
  status = run (self, deadline, error);
  if (streams)
    self->are_layers_cramped |= collections != self->store->collections;
  else
    {
      centres[LIFE_LAYER_SHIPS] = 0;
      centres[LIFE_LAYER_REST] =
          life_solver_get_open (self->members->solver, self->store->root_level)->answers[0];
    }
  return status;
}
