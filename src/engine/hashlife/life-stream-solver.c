/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two streams of gliders that pass in opposite directions meet at every offset, so plain HashLife
 * finds ever new squares though nothing touches. The cure is Adam Goucher's: keep the pattern as
 * two overlaid trees, one for the ships that head in four of the eight directions, and one for all
 * else.
 *
 * Where both layers of a quad are in flight on lanes of their own (life-ship-lanes.c), each goes
 * through the plain solver alone. Elsewhere the recursion is the usual one, on pairs. At the leaves
 * the layers are merged, stepped and sorted again. That sorting is a guess, and only the speed
 * depends on it: the layers always add up to the true cells.
 *
 * The recursion has a frame on the heap for each level. To pause, it is just dropped. The answers
 * so far lead straight back to where it was. So a claim on a question lasts only for one run. */

#include "engine/hashlife/life-stream-solver.h"

#include "engine/hashlife/life-byte-leaves.h"
#include "engine/hashlife/life-hash-quads.h"
#include "engine/hashlife/life-stream-tables.h"

#define BATCHES_PER_CHECK 16
/* Microseconds. After a pause, the way back down a deep tree must not use up the whole run. */
#define TIME_PER_LEVEL 200
/* In a note, with both centres */
#define ANSWERED ((guint64) 1 << 63)

/* What one level has been asked, and how far it has got. */
typedef struct
{
  LifeMixedQuestions *known;
  LifeStretch questions, squares;
  LifeQuad quads[LIFE_N_LAYERS][LIFE_MAX_QUESTIONS];
  LifeId answers[LIFE_N_LAYERS][LIFE_MAX_QUESTIONS];
  LifeId ids[LIFE_MAX_QUESTIONS]; /* Of the mixed ones, among the known */
  guint16 mixed[LIFE_MAX_QUESTIONS], passing[LIFE_MAX_QUESTIONS], batch[LIFE_BATCH];
  guint n_mixed, n_passing, n_batch;
  guint next; /* The mixed questions before it are answered, or in the batch */
  guint8 tag;
  guint n_halves; /* Those of the batch's step that the level below has been asked for */
} Frame;

struct _LifeStreamSolver
{
  LifeStore *store;
  LifeSolver *solver;
  const LifeSchedule *schedule;
  const LifeRule *rule;
  LifeIsa isa;
  const LifeHashKernel *kernel;
  LifeCircuit *circuit;

  gboolean is_helper;
  guint collections;        /* The store's, when the ids below were noted */
  guint renumberings;       /* The store's, when the stretches were set aside */
  LifeStreamTables *tables; /* A helper's are its leader's */
  LifeShipLanes *lanes;
  GPtrArray *frames; /* From the leaves up */

  /* Of the run under way */
  LifeRound *round; /* In place of the next three, if it is shared */
  gint64 deadline;
  const LifeJob *job;
  GError **error;
  LifeSolverStatus status;
  guint64 n_batches;

  guint64 merged[LIFE_BATCH][4][LIFE_LEAF_WORDS];
  guint64 centres[LIFE_N_LAYERS][LIFE_BATCH * LIFE_LEAF_WORDS];
};

gboolean
life_stream_solver_supports (const LifeRule *rule)
{
  return life_rule_get_states (rule) == 2 && !life_rule_alternates (rule)
         && !life_byte_leaves_suit (rule);
}

LifeStreamSolver *
life_stream_solver_new (LifeStore *store, LifeSolver *solver, const LifeSchedule *schedule,
                        const LifeRule *rule, LifeIsa isa)
{
  LifeStreamSolver *self = g_new0 (LifeStreamSolver, 1);

  self->store = store;
  self->solver = solver;
  self->schedule = schedule;
  self->kernel = LIFE_PICK_KERNEL (life_hash_kernel, isa);
  self->circuit = life_circuit_new (rule, isa);
  self->frames = g_ptr_array_new_with_free_func (g_free);
  self->rule = rule;
  self->isa = isa;
  return self;
}

LifeStreamSolver *
life_stream_solver_new_helper (const LifeStreamSolver *leader, LifeSolver *solver)
{
  LifeStreamSolver *self =
      life_stream_solver_new (leader->store, solver, leader->schedule, leader->rule, leader->isa);

  self->is_helper = TRUE;
  return self;
}

void
life_stream_solver_forget (LifeStreamSolver *self)
{
  g_clear_pointer (&self->lanes, g_free);
  g_ptr_array_set_size (self->frames, 0);
  if (self->is_helper)
    return;
  g_clear_pointer (&self->tables, life_stream_tables_free);
  life_store_recount (self->store);
  /* So the helpers forget too. */
  self->store->renumberings++;
}

void
life_stream_solver_free (LifeStreamSolver *self)
{
  life_stream_solver_forget (self);
  g_ptr_array_unref (self->frames);
  life_circuit_free (self->circuit);
  g_free (self);
}

static Frame *
get_frame (const LifeStreamSolver *self, guint level)
{
  return self->frames->pdata[level - LIFE_LEAF_LEVEL];
}

static guint64 *
get_note (const Frame *frame, guint question)
{
  return &frame->known->notes.values[frame->ids[question]];
}

static gboolean
stop (LifeStreamSolver *self, LifeSolverStatus status)
{
  self->status = status;
  return FALSE;
}

/* For @n records in @pool, which is one of those of @level. FALSE if the run has to stop. */
static gboolean
make_room (LifeStreamSolver *self, guint level, LifePool *pool, LifeStretch *stretch, guint n)
{
  const LifeMixedQuestions *known = get_frame (self, level)->known;
  LifeStore *store = self->store;
  gboolean has_room;

  if (life_stretch_has_room (stretch, n)
      || (known->notes.length >= known->questions.capacity
          && life_pool_set_aside (pool, stretch, n)))
    return TRUE;
  if (self->round)
    {
      life_round_end (self->round);
      return stop (self, LIFE_SOLVER_PAUSED);
    }
  store->allowance.cancellable = self->job ? self->job->cancellable : NULL;
  has_room =
      life_stream_tables_reserve (self->tables, level, n) && life_pool_set_aside (pool, stretch, n);
  store->allowance.cancellable = NULL;
  if (has_room)
    return TRUE;
  if (!life_job_check (self->job, self->error))
    return stop (self, LIFE_SOLVER_FAILED);
  life_store_collect (store, self->job);
  return stop (self, LIFE_SOLVER_PAUSED);
}

static gboolean
may_go_on (LifeStreamSolver *self)
{
  if (self->round)
    return life_round_goes_on (self->round) || stop (self, LIFE_SOLVER_PAUSED);
  if (!life_job_check (self->job, self->error))
    return stop (self, LIFE_SOLVER_FAILED);
  return g_get_monotonic_time () < self->deadline || stop (self, LIFE_SOLVER_PAUSED);
}

/* Answers the frame's passing questions, a layer at a time. */
static gboolean
ask_plainly (LifeStreamSolver *self, guint level, guint8 tag)
{
  Frame *frame = get_frame (self, level);

  for (guint layer = 0; layer < LIFE_N_LAYERS && frame->n_passing > 0; layer++)
    {
      LifeQuestions *open = life_solver_get_open (self->solver, level);

      for (guint i = 0; i < frame->n_passing; i++)
        open->quads[i] = frame->quads[layer][frame->passing[i]];
      life_solver_start (self->solver, level, frame->n_passing, tag);
      if (!self->round)
        self->status = life_solver_run (self->solver, self->deadline, self->job, self->error);
      else if (!life_solver_share (self->solver, self->round))
        self->status = LIFE_SOLVER_PAUSED;
      if (self->status != LIFE_SOLVER_DONE)
        return FALSE;
      if (!self->round && self->collections != self->store->collections)
        return stop (self, LIFE_SOLVER_PAUSED);
      for (guint i = 0; i < frame->n_passing; i++)
        frame->answers[layer][frame->passing[i]] = open->answers[i];
    }
  return TRUE;
}

static void
step_leaves (LifeStreamSolver *self, const Frame *frame, guint8 tag)
{
  const LifePool *pool = &life_store_get_level (self->store, LIFE_LEAF_LEVEL)->pool;
  const guint generations = life_schedule_count_leaf_generations (self->schedule, tag);
  LifeLeafQuad quads[LIFE_BATCH];

  for (guint i = 0; i < frame->n_batch; i++)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      {
        const LifeId first = frame->quads[0][frame->batch[i]].ids[quadrant];
        const LifeId second = frame->quads[1][frame->batch[i]].ids[quadrant];
        const guint64 *leaf = life_pool_get (pool, first ?: second, LIFE_LEAF_WORDS);

        __builtin_prefetch (leaf);
        __builtin_prefetch (leaf + LIFE_LEAF_WORDS / 2);
        quads[i].leaves[quadrant] = first && second ? self->merged[i][quadrant] : leaf;
        for (guint word = 0; first && second && word < LIFE_LEAF_WORDS; word++)
          self->merged[i][quadrant][word] =
              leaf[word] | life_pool_get (pool, second, LIFE_LEAF_WORDS)[word];
      }
  life_leaf_stepper_step (life_solver_get_stepper (self->solver), quads, frame->n_batch,
                          generations, FALSE, self->centres[LIFE_LAYER_REST]);
  self->kernel->sort_ships (quads, frame->n_batch, generations, self->circuit,
                            self->centres[LIFE_LAYER_REST], self->centres[LIFE_LAYER_SHIPS]);
}

/* Takes the centres that the batch has come to as its answers. FALSE if the run has to stop. */
static gboolean
finish_batch (LifeStreamSolver *self, guint level)
{
  Frame *frame = get_frame (self, level);
  LifePool *pool = &life_store_get_level (self->store, level)->pool;
  LifeId ids[LIFE_N_LAYERS][LIFE_BATCH];

  if (!make_room (self, level, pool, &frame->squares, LIFE_N_LAYERS * frame->n_batch))
    return FALSE;
  for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
    {
      if (level > LIFE_LEAF_LEVEL)
        memcpy (self->centres[layer], get_frame (self, level - 1)->answers[layer],
                frame->n_batch * sizeof (LifeQuad));
      life_pool_intern_into (pool, &frame->squares, self->round != NULL, self->centres[layer],
                             frame->n_batch, ids[layer]);
    }
  for (guint i = 0; i < frame->n_batch; i++)
    __atomic_store_n (get_note (frame, frame->batch[i]),
                      ANSWERED | (guint64) ids[0][i] << 32 | ids[1][i], __ATOMIC_RELEASE);
  frame->n_batch = 0;
  return ++self->n_batches % BATCHES_PER_CHECK != 0 || may_go_on (self);
}

/* Sorts the questions that are not empty into mixed and passing ones. */
static void
sort_questions (LifeStreamSolver *self, guint level, guint n, guint8 tag)
{
  Frame *frame = get_frame (self, level);
  LifeQuad *const ships = frame->quads[LIFE_LAYER_SHIPS];
  LifeQuad *const rest = frame->quads[LIFE_LAYER_REST];
  guint16 *const asked = frame->passing;
  guint n_asked = 0, n_hopeful = 0;

  for (guint i = 0; i < n; i++)
    {
      frame->answers[LIFE_LAYER_SHIPS][i] = frame->answers[LIFE_LAYER_REST][i] = 0;
      asked[n_asked] = i;
      n_asked += !(life_quad_is_empty (&ships[i]) & life_quad_is_empty (&rest[i]));
    }
  frame->n_mixed = 0;
  frame->n_passing = n_asked;
  if (tag == LIFE_TAG_NONE)
    return;

  for (const guint16 *i = asked; i < asked + n_asked; i++)
    if (level > LIFE_LEAF_LEVEL
        && life_ship_lanes_expect (self->lanes, level, &ships[*i], &rest[*i]))
      asked[n_hopeful++] = *i;
    else
      frame->mixed[frame->n_mixed++] = *i;

  frame->n_passing = 0;
  for (const guint16 *i = asked; i < asked + n_hopeful; i++)
    {
      const LifeQuad first = ships[*i];
      const LifeTraffic traffic = life_ship_lanes_compare (self->lanes, level, &first, &rest[*i]);

      if (traffic == LIFE_TRAFFIC_SWAPPED)
        ships[*i] = rest[*i], rest[*i] = first;
      if (traffic == LIFE_TRAFFIC_MIXED)
        frame->mixed[frame->n_mixed++] = *i;
      else
        frame->passing[frame->n_passing++] = *i;
    }
}

static void
look_up_mixed (Frame *frame, guint8 tag, gboolean is_shared)
{
  LifeQuad records[LIFE_MAX_QUESTIONS][LIFE_N_LAYERS];
  LifeId ids[LIFE_MAX_QUESTIONS];

  for (guint i = 0; i < frame->n_mixed; i++)
    {
      for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
        records[i][layer] = frame->quads[layer][frame->mixed[i]];
      records[i][0].words[0] |= (guint64) tag << LIFE_ID_BITS;
    }
  life_pool_intern_into (&frame->known->questions, &frame->questions, is_shared,
                         (const guint64 *) records, frame->n_mixed, ids);
  for (guint i = 0; i < frame->n_mixed; i++)
    frame->ids[frame->mixed[i]] = ids[i];
}

/* Whether the question of @note was nobody's, and is now this solver's. */
static gboolean
claim (const LifeStreamSolver *self, guint64 *note, guint64 seen)
{
  const guint64 run = self->tables->n_runs;

  if (self->round)
    return seen < run
           && __atomic_compare_exchange_n (note, &seen, run, FALSE, __ATOMIC_RELAXED,
                                           __ATOMIC_RELAXED);
  *note = MAX (seen, run);
  return seen < run;
}

/* Fills the batch as the plain solver does. FALSE if all mixed questions are answered. */
static gboolean
gather_batch (LifeStreamSolver *self, Frame *frame)
{
  LifeEffort *effort = life_solver_get_effort (self->solver);
  guint n_batch = 0, end = frame->n_mixed;

  while (n_batch < LIFE_BATCH && frame->next < end)
    {
      const guint16 question = frame->mixed[frame->next];
      guint64 *note = get_note (frame, question);
      const guint64 seen = __atomic_load_n (note, __ATOMIC_RELAXED);
      const gboolean is_mine = claim (self, note, seen);

      frame->batch[n_batch] = question;
      n_batch += is_mine;
      /* Alone, what is taken is a twin of one in the batch. */
      if (!self->round || is_mine || seen & ANSWERED)
        frame->next++;
      else
        {
          frame->mixed[frame->next] = frame->mixed[--end];
          frame->mixed[end] = question;
        }
    }
  effort->work += n_batch;
  if (n_batch == 0)
    for (; n_batch < LIFE_BATCH && frame->next < frame->n_mixed; effort->repeats++)
      frame->batch[n_batch++] = frame->mixed[frame->next++];
  frame->n_batch = n_batch;
  frame->n_halves = 0;
  return n_batch > 0;
}

/* Each of the calls from here on returns FALSE if the run has to stop. */

/* Puts the first @n quads of its frame to @level. */
static gboolean
ask (LifeStreamSolver *self, guint level, guint n, guint8 tag)
{
  Frame *frame = get_frame (self, level);

  sort_questions (self, level, n, tag);
  if (!make_room (self, level, &frame->known->questions, &frame->questions, frame->n_mixed))
    return FALSE;
  for (guint i = 0; i < LIFE_N_LAYERS * frame->n_passing; i++)
    life_answers_prefetch (&life_store_get_level (self->store, level)->known,
                           &frame->quads[i % LIFE_N_LAYERS][frame->passing[i / LIFE_N_LAYERS]],
                           tag);
  look_up_mixed (frame, tag, self->round != NULL);
  frame->tag = tag;
  frame->next = frame->n_batch = 0;
  return TRUE;
}

/* Asks the level below for the next half of the batch's step. The second half leaves the centres
 * as the first answers there. */
static gboolean
ask_half (LifeStreamSolver *self, guint level)
{
  const LifePool *pool = &life_store_get_level (self->store, level)->pool;
  Frame *frame = get_frame (self, level);
  Frame *below = get_frame (self, level - 1);
  const guint half = frame->n_halves++;
  guint8 tags[2];

  life_schedule_split (self->schedule, level, frame->tag, tags);
  for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
    for (gsize i = 0; i < frame->n_batch; i++)
      if (half == 0)
        {
          LifeQuad parts[4];

          life_quad_get_parts (&frame->quads[layer][frame->batch[i]], pool, parts);
          life_quad_list_nine (parts, below->quads[layer] + 9 * i);
        }
      else
        life_quad_list_four (below->answers[layer] + 9 * i, below->quads[layer] + 4 * i);
  return ask (self, level - 1, (half == 0 ? 9 : 4) * frame->n_batch, tags[half]);
}

static gboolean
finish_questions (LifeStreamSolver *self, guint level)
{
  Frame *frame = get_frame (self, level);

  for (const guint16 *i = frame->mixed; i < frame->mixed + frame->n_mixed; i++)
    {
      const guint64 note = __atomic_load_n (get_note (frame, *i), __ATOMIC_ACQUIRE);

      frame->answers[0][*i] = (note & ~ANSWERED) >> 32;
      frame->answers[1][*i] = (LifeId) note;
    }
  return ask_plainly (self, level, frame->tag);
}

/* Does the next thing that @level has to do, and moves to the level whose turn it is then. */
static gboolean
work (LifeStreamSolver *self, guint *level)
{
  Frame *frame = get_frame (self, *level);

  if (frame->n_batch == 0 && !gather_batch (self, frame))
    return finish_questions (self, (*level)++);
  if (*level == LIFE_LEAF_LEVEL)
    step_leaves (self, frame, frame->tag);
  else if (frame->n_halves < 2)
    return ask_half (self, (*level)--);
  return finish_batch (self, *level);
}

static void
solve (LifeStreamSolver *self, guint8 tag, LifeId centres[LIFE_N_LAYERS])
{
  const guint top = self->store->root_level;

  self->status = LIFE_SOLVER_DONE;
  life_ship_lanes_set_round (self->lanes, self->round);
  for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
    get_frame (self, top)->quads[layer][0] = self->store->roots[layer];
  if (ask (self, top, 1, tag))
    for (guint level = top; level <= top && work (self, &level);)
      ;
  for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
    centres[layer] = get_frame (self, top)->answers[layer][0];
  life_solver_abandon (self->solver);
}

static void
add_frames (LifeStreamSolver *self)
{
  self->renumberings = self->store->renumberings;
  self->lanes = self->lanes ?: life_ship_lanes_new (self->tables->lanes, self->circuit);
  while (LIFE_LEAF_LEVEL + self->frames->len <= self->store->root_level)
    {
      Frame *frame = g_new0 (Frame, 1);

      frame->known = life_stream_tables_get (self->tables, LIFE_LEAF_LEVEL + self->frames->len);
      g_ptr_array_add (self->frames, frame);
    }
}

LifeSolverStatus
life_stream_solver_run (LifeStreamSolver *self, guint8 tag, gint64 deadline, const LifeJob *job,
                        LifeId centres[LIFE_N_LAYERS], GError **error)
{
  const guint top = self->store->root_level;

  if (self->collections != self->store->collections)
    life_stream_solver_forget (self);
  self->collections = self->store->collections;
  self->tables = self->tables ?: life_stream_tables_new (self->store);
  self->tables->n_runs++;
  add_frames (self);
  self->round = NULL;
  self->deadline = deadline;
  if (top > LIFE_REACH_LEVEL)
    self->deadline = MAX (deadline, g_get_monotonic_time () + (gint64) top * TIME_PER_LEVEL);
  self->job = job;
  self->error = error;
  solve (self, tag, centres);
  return self->status;
}

void
life_stream_solver_follow (LifeStreamSolver *self, const LifeStreamSolver *leader)
{
  if (self->renumberings != self->store->renumberings)
    life_stream_solver_forget (self);
  self->tables = leader->tables;
  add_frames (self);
}

gboolean
life_stream_solver_begin_round (LifeStreamSolver *self, gsize extra)
{
  gboolean has_room = TRUE;

  self->tables->n_runs++;
  for (guint level = LIFE_LEAF_LEVEL; has_room && level <= self->store->root_level; level++)
    has_room = life_stream_tables_reserve (self->tables, level, extra)
               && life_lane_tables_reserve (self->tables->lanes, level, extra);
  return has_room;
}

gboolean
life_stream_solver_share (LifeStreamSolver *self, guint8 tag, LifeRound *round,
                          LifeId centres[LIFE_N_LAYERS])
{
  self->round = round;
  solve (self, tag, centres);
  return self->status == LIFE_SOLVER_DONE;
}

LifeShipLanes *
life_stream_solver_get_lanes (LifeStreamSolver *self)
{
  life_ship_lanes_set_round (self->lanes, NULL);
  return self->lanes;
}
