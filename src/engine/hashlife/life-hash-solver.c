/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-solver.h"

#include "engine/hashlife/life-hash-quads.h"

#define TURNS_PER_CHECK 128
/* The others wait for the last to notice that a round is over. */
#define SHARED_TURNS_PER_CHECK 32

typedef enum
{
  STAGE_NEXT_BATCH,
  STAGE_FIRST_HALF_DONE,
  STAGE_SECOND_HALF_DONE,
} Stage;

/* What a call of the textbook's recursive function would keep on its stack. */
typedef struct
{
  guint8 tag;
  Stage stage;
  guint n_unknown, n_done, n_batch, n_twins;
  guint16 unknown[LIFE_MAX_QUESTIONS];  /* Indices of open questions, each different */
  guint16 twins[LIFE_MAX_QUESTIONS][2]; /* A repeated question, and its first asking */
  guint32 hashes[LIFE_MAX_QUESTIONS];
  guint32 claims[LIFE_BATCH]; /* The entries that await the batch's answers */
  LifeStretch squares, entries;
} Frame;

struct _LifeSolver
{
  LifeStore *store;
  const LifeSchedule *schedule;
  LifeLeafStepper *stepper;
  guint64 *centres;

  GArray *frames; /* By level */
  GArray *opens;  /* A helper's own questions, by level. The leader's are in the store. */
  gboolean is_shared;
  guint renumberings; /* The store's, when the frames' claims and stretches were made */
  guint64 n_starts;   /* The leader's */
  guint level;        /* The one at work */
  guint top;          /* The one that was asked */
  LifeEffort effort;
};

LifeSolver *
life_solver_new (LifeStore *store, const LifeSchedule *schedule, LifeLeafStepper *stepper)
{
  LifeSolver *self = g_new0 (LifeSolver, 1);

  self->store = store;
  self->schedule = schedule;
  self->stepper = stepper;
  self->centres = g_new (guint64, LIFE_BATCH * life_store_get_leaf_words (store));
  self->frames = g_array_new (FALSE, TRUE, sizeof (Frame));
  return self;
}

LifeSolver *
life_solver_new_helper (const LifeSolver *leader)
{
  LifeSolver *self =
      life_solver_new (leader->store, leader->schedule, life_leaf_stepper_copy (leader->stepper));

  self->opens = g_array_new (FALSE, FALSE, sizeof (LifeQuestions));
  return self;
}

void
life_solver_free (LifeSolver *self)
{
  life_leaf_stepper_free (self->stepper);
  g_clear_pointer (&self->opens, g_array_unref);
  g_array_unref (self->frames);
  g_free (self->centres);
  g_free (self);
}

LifeLeafStepper *
life_solver_get_stepper (LifeSolver *self)
{
  return self->stepper;
}

static Frame *
get_frame (const LifeSolver *self, guint level)
{
  return &g_array_index (self->frames, Frame, level);
}

static LifeQuestions *
get_open (const LifeSolver *self, guint level)
{
  return self->opens ? &g_array_index (self->opens, LifeQuestions, level)
                     : &life_store_get_level (self->store, level)->open;
}

/* Leaves in the frame one of each question that was not known, and notes the repeats. */
static void
set_twins_aside (Frame *frame, const LifeQuad *quads, const guint32 *hashes, guint n_missed)
{
  const guint mask = (2U << g_bit_storage (n_missed)) - 1;
  guint16 firsts[4 * LIFE_MAX_QUESTIONS];

  memset (firsts, 0xff, sizeof firsts[0] * (mask + 1));
  for (guint i = 0; i < n_missed; i++)
    {
      const guint16 index = frame->unknown[i];
      guint slot = hashes[index] & mask;

      while (firsts[slot] != G_MAXUINT16
             && memcmp (&quads[firsts[slot]], &quads[index], sizeof (LifeQuad)) != 0)
        slot = (slot + 1) & mask;

      if (firsts[slot] == G_MAXUINT16)
        frame->unknown[frame->n_unknown++] = firsts[slot] = index;
      else
        {
          frame->twins[frame->n_twins][0] = index;
          frame->twins[frame->n_twins++][1] = firsts[slot];
        }
    }
}

/* Answers the first @n of the open questions where it can, and lists the others in @missed.
 *
 * Hits and misses come in no order that a processor could predict, so nothing here branches on
 * them. Each round fetches what the next will read, and the last is for the few whose bucket
 * overflowed or misled. */
static guint
look_up (const LifeAnswers *table, LifeQuestions *open, guint n, guint8 tag, guint32 *hashes,
         guint16 *missed)
{
  const LifeAnswers known = { table->entries, 0, table->capacity, table->buckets,
                              table->n_buckets };
  struct
  {
    LifeEntry question;
    const LifeBucket *bucket;
    guint32 guess;
    guint16 index;
    guint16 may_be_elsewhere;
  } asked[LIFE_MAX_QUESTIONS];
  guint16 unsure[LIFE_MAX_QUESTIONS];
  guint n_asked = 0, n_unsure = 0, n_missed = 0;

  for (guint i = 0; i < n; i++)
    {
      open->answers[i] = 0;
      asked[n_asked].index = i;
      n_asked += !life_quad_is_empty (&open->quads[i]);
    }

  for (guint k = 0; k < n_asked; k++)
    {
      const guint i = asked[k].index;

      asked[k].question = life_question_pack (&open->quads[i], tag);
      hashes[i] = life_question_hash (asked[k].question);
      asked[k].bucket = life_answers_get_bucket (&known, hashes[i]);
      __builtin_prefetch (asked[k].bucket);
    }

  for (guint k = 0; k < n_asked; k++)
    {
      asked[k].guess =
          life_answers_guess (&known, life_bucket_read (asked[k].bucket), hashes[asked[k].index]);
      asked[k].may_be_elsewhere = (asked[k].guess != 0) | life_bucket_is_full (asked[k].bucket);
      __builtin_prefetch (&known.entries[asked[k].guess]);
    }

  for (guint k = 0; k < n_asked; k++)
    {
      const guint i = asked[k].index, doubt = asked[k].may_be_elsewhere;
      const guint64 answer =
          life_entry_match (&known.entries[asked[k].guess], asked[k].question) - 1;
      const guint absent = answer >= LIFE_MAX_ID;

      open->answers[i] = answer & (absent - 1);
      missed[n_missed] = i;
      unsure[n_unsure] = k;
      n_missed += absent & ~doubt;
      n_unsure += absent & doubt;
    }

  for (guint k = 0; k < n_unsure; k++)
    if (!life_answers_find (table, asked[unsure[k]].question,
                            &open->answers[asked[unsure[k]].index]))
      missed[n_missed++] = asked[unsure[k]].index;
  return n_missed;
}

/* Puts the first @n quads of @level to it, and makes it the level at work. */
static void
ask (LifeSolver *self, guint level, guint n, guint8 tag)
{
  const LifeAnswers *known = &life_store_get_level (self->store, level)->known;
  LifeQuestions *open = get_open (self, level);
  Frame *frame = get_frame (self, level);
  const guint n_missed = look_up (known, open, n, tag, frame->hashes, frame->unknown);

  open->n_quads = open->n_answers = n;
  frame->tag = tag;
  frame->stage = STAGE_NEXT_BATCH;
  frame->n_unknown = frame->n_done = frame->n_twins = 0;
  if (n_missed > 0)
    set_twins_aside (frame, open->quads, frame->hashes, n_missed);
  self->level = level;
}

static const LifeQuad *
get_batch_quad (const LifeQuestions *open, const Frame *frame, guint i)
{
  return &open->quads[frame->unknown[frame->n_done + i]];
}

static void
swap_unknown (Frame *frame, guint a, guint b)
{
  const guint16 kept = frame->unknown[a];

  frame->unknown[a] = frame->unknown[b];
  frame->unknown[b] = kept;
}

/* Claims questions that nobody is at work on, and takes the answers that have come meanwhile. If
 * all that are left are claimed, it joins in on those: a level further down, there is likely to be
 * something that their owner has not got to. So no thread ever waits for another. */
static void
gather_batch (LifeSolver *self, Frame *frame)
{
  LifeAnswers *known = &life_store_get_level (self->store, self->level)->known;
  LifeQuestions *open = get_open (self, self->level);
  guint32 others[LIFE_BATCH];
  guint n_batch = 0, n_others = 0;

  /* Each claim would else wait in turn for its line to come from another core. */
  for (guint i = 0; self->is_shared && i < MIN (LIFE_BATCH, frame->n_unknown - frame->n_done); i++)
    {
      __builtin_prefetch (
          life_answers_get_bucket (known, frame->hashes[frame->unknown[frame->n_done + i]]), 1);
      __builtin_prefetch (&known->entries[frame->entries.next + 1 + i], 1);
    }
  while (n_batch < LIFE_BATCH && frame->n_done + n_batch + n_others < frame->n_unknown)
    {
      const guint next = frame->n_done + n_batch, index = frame->unknown[next];
      const LifeEntry question = life_question_pack (&open->quads[index], frame->tag);
      guint32 number;
      LifeId answer;

      if (life_answers_claim (known, &frame->entries, self->is_shared, question, &number))
        frame->claims[n_batch++] = number;
      else if ((answer = life_entry_match (&known->entries[number], question)) != 0)
        {
          open->answers[index] = answer - 1;
          memmove (frame->unknown + frame->n_done + 1, frame->unknown + frame->n_done,
                   n_batch * sizeof *frame->unknown);
          frame->n_done++;
        }
      else
        {
          others[n_others++ % LIFE_BATCH] = number;
          swap_unknown (frame, next, frame->n_unknown - n_others);
        }
    }
  frame->n_batch = n_batch ?: MIN (n_others, LIFE_BATCH);
  for (guint i = 0; n_batch == 0 && i < frame->n_batch; i++)
    frame->claims[i] = others[(n_others - 1 - i) % LIFE_BATCH];
  self->effort.work += n_batch;
  self->effort.repeats += frame->n_batch - n_batch;
}

/* Takes @records as the answers to the batch. */
static void
finish_batch (LifeSolver *self, Frame *frame, const guint64 *records)
{
  LifeLevel *level = life_store_get_level (self->store, self->level);
  LifeQuestions *open = get_open (self, self->level);
  LifeId ids[LIFE_BATCH];

  life_pool_intern_into (&level->pool, &frame->squares, self->is_shared, records, frame->n_batch,
                         ids);
  for (guint i = 0; i < frame->n_batch; i++)
    {
      open->answers[frame->unknown[frame->n_done + i]] = ids[i];
      life_entry_answer (&level->known.entries[frame->claims[i]],
                         life_question_pack (get_batch_quad (open, frame, i), frame->tag), ids[i]);
    }
  frame->n_done += frame->n_batch;
  frame->stage = STAGE_NEXT_BATCH;
}

static void
step_leaves (LifeSolver *self, Frame *frame)
{
  const LifePool *pool = &life_store_get_level (self->store, self->level)->pool;
  const LifeQuestions *open = get_open (self, self->level);
  LifeLeafQuad quads[LIFE_BATCH];

  for (guint i = 0; i < frame->n_batch; i++)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      {
        const guint64 *leaf =
            life_pool_get (pool, get_batch_quad (open, frame, i)->ids[quadrant], pool->words);

        __builtin_prefetch (leaf);
        __builtin_prefetch (leaf + pool->words / 2);
        quads[i].leaves[quadrant] = leaf;
      }

  life_leaf_stepper_step (self->stepper, quads, frame->n_batch,
                          life_schedule_count_leaf_generations (self->schedule, frame->tag),
                          life_schedule_starts_odd (self->schedule), self->centres);
  finish_batch (self, frame, self->centres);
}

/* The 4x4 squares, one level down, that make up each quad of the batch. */
static void
get_parts (const LifeSolver *self, const Frame *frame, LifeQuad parts[LIFE_BATCH][4])
{
  const LifePool *pool = &life_store_get_level (self->store, self->level)->pool;
  const LifeQuestions *open = get_open (self, self->level);

  for (guint i = 0; i < frame->n_batch; i++)
    life_quad_get_parts (get_batch_quad (open, frame, i), pool, parts[i]);
}

static void
take_centres (LifeSolver *self, Frame *frame)
{
  LifeQuad parts[LIFE_BATCH][4];
  LifeQuad centres[LIFE_BATCH];

  get_parts (self, frame, parts);
  for (guint i = 0; i < frame->n_batch; i++)
    centres[i] = life_quad_find_centre (parts[i]);
  finish_batch (self, frame, (const guint64 *) centres);
}

static void
ask_first_half (LifeSolver *self, Frame *frame, guint8 tag)
{
  LifeQuad *nine = get_open (self, self->level - 1)->quads;
  LifeQuad parts[LIFE_BATCH][4];

  get_parts (self, frame, parts);
  for (gsize i = 0; i < frame->n_batch; i++)
    life_quad_list_nine (parts[i], nine + 9 * i);
  frame->stage = STAGE_FIRST_HALF_DONE;
  ask (self, self->level - 1, 9 * frame->n_batch, tag);
}

static void
ask_second_half (LifeSolver *self, Frame *frame, guint8 tag)
{
  LifeQuestions *below = get_open (self, self->level - 1);

  for (gsize i = 0; i < frame->n_batch; i++)
    life_quad_list_four (below->answers + 9 * i, below->quads + 4 * i);
  frame->stage = STAGE_SECOND_HALF_DONE;
  ask (self, self->level - 1, 4 * frame->n_batch, tag);
}

/* For the next batch of the level at work. */
static gboolean
set_room_aside (LifeSolver *self, Frame *frame)
{
  LifeLevel *level = life_store_get_level (self->store, self->level);
  const guint n = MIN (LIFE_BATCH, frame->n_unknown - frame->n_done);

  return (life_stretch_has_room (&frame->squares, n)
          || life_pool_set_aside (&level->pool, &frame->squares, n))
         && (life_stretch_has_room (&frame->entries, n)
             || life_answers_set_aside (&level->known, &frame->entries, n));
}

/* After the store's entries were renumbered, the batches under way claim theirs again. */
static void
catch_up (LifeSolver *self)
{
  if (self->renumberings == self->store->renumberings)
    return;
  self->renumberings = self->store->renumberings;
  for (guint level = self->store->leaf_level; level < self->frames->len; level++)
    {
      LifeLevel *tables = life_store_get_level (self->store, level);
      Frame *frame = get_frame (self, level);

      frame->squares = frame->entries = (LifeStretch){ 0 };
      if (level < self->level || level > self->top || frame->stage == STAGE_NEXT_BATCH)
        continue;
      /* There was room for these, and a collection leaves that. */
      life_pool_set_aside (&tables->pool, &frame->squares, frame->n_batch);
      for (guint i = 0; i < frame->n_batch; i++)
        {
          life_answers_set_aside (&tables->known, &frame->entries, 1);
          life_answers_claim (
              &tables->known, &frame->entries, FALSE,
              life_question_pack (get_batch_quad (get_open (self, level), frame, i), frame->tag),
              &frame->claims[i]);
        }
    }
}

static void
add_levels (LifeSolver *self, guint top)
{
  if (self->frames->len > top)
    return;
  g_array_set_size (self->frames, top + 1);
  if (self->opens)
    g_array_set_size (self->opens, top + 1);
}

LifeQuestions *
life_solver_get_open (LifeSolver *self, guint level)
{
  add_levels (self, level);
  return get_open (self, level);
}

void
life_solver_start (LifeSolver *self, guint level, guint n_quads, guint8 tag)
{
  add_levels (self, level);
  self->top = level;
  self->n_starts++;
  ask (self, level, n_quads, tag);
  catch_up (self);
}

void
life_solver_follow (LifeSolver *self, const LifeSolver *leader)
{
  const LifeQuestions *asked = get_open (leader, leader->top);

  if (self->n_starts == leader->n_starts && self->renumberings == self->store->renumberings)
    return;
  memcpy (life_solver_get_open (self, leader->top)->quads, asked->quads,
          asked->n_quads * sizeof (LifeQuad));
  life_solver_start (self, leader->top, asked->n_quads, get_frame (leader, leader->top)->tag);
  self->n_starts = leader->n_starts;
}

void
life_solver_abandon (LifeSolver *self)
{
  for (guint level = self->store->leaf_level; level < self->frames->len; level++)
    get_open (self, level)->n_quads = get_open (self, level)->n_answers = 0;
}

/* Does the next thing that the level at work has to do, short of handing its answers up. FALSE if
 * that level lacks room. */
static gboolean
work (LifeSolver *self, Frame *frame)
{
  guint8 halves[2];

  if (frame->stage == STAGE_SECOND_HALF_DONE)
    {
      LifeQuestions *below = get_open (self, self->level - 1);

      finish_batch (self, frame, (const guint64 *) below->answer_quads);
      below->n_quads = below->n_answers = 0;
      return TRUE;
    }

  if (frame->stage == STAGE_NEXT_BATCH)
    {
      if (!set_room_aside (self, frame))
        return FALSE;
      gather_batch (self, frame);
      if (frame->n_batch == 0)
        return TRUE;
    }

  if (self->level == self->store->leaf_level)
    step_leaves (self, frame);
  else if (frame->tag == LIFE_TAG_NONE)
    take_centres (self, frame);
  else
    {
      life_schedule_split (self->schedule, self->level, frame->tag, halves);
      if (frame->stage == STAGE_NEXT_BATCH)
        ask_first_half (self, frame, halves[0]);
      else
        ask_second_half (self, frame, halves[1]);
    }
  return TRUE;
}

static void
hand_up (LifeSolver *self, const Frame *frame)
{
  LifeQuestions *open = get_open (self, self->level);

  for (guint i = 0; i < frame->n_twins; i++)
    open->answers[frame->twins[i][0]] = open->answers[frame->twins[i][1]];
  if (self->level++ == self->top)
    open->n_quads = open->n_answers = 0;
}

/* Takes up to @n_turns, and stops early if it is done or lacks room. FALSE for the latter. */
static gboolean
take_turns (LifeSolver *self, guint n_turns)
{
  for (guint turn = 0; turn < n_turns && self->level <= self->top; turn++)
    {
      Frame *frame = get_frame (self, self->level);

      if (frame->n_done == frame->n_unknown)
        hand_up (self, frame);
      else if (!work (self, frame))
        return FALSE;
    }
  return TRUE;
}

LifeSolverStatus
life_solver_run (LifeSolver *self, gint64 deadline, const LifeJob *job, GError **error)
{
  catch_up (self);
  for (;;)
    {
      if (!take_turns (self, TURNS_PER_CHECK))
        {
          if (!life_store_reserve (self->store, self->level, job, error))
            return LIFE_SOLVER_FAILED;
          catch_up (self);
        }
      if (self->level > self->top)
        return LIFE_SOLVER_DONE;
      if (!life_job_check (job, error))
        return LIFE_SOLVER_FAILED;
      if (g_get_monotonic_time () >= deadline)
        return LIFE_SOLVER_PAUSED;
    }
}

gboolean
life_solver_share (LifeSolver *self, LifeRound *round)
{
  self->is_shared = TRUE;
  do
    if (!take_turns (self, SHARED_TURNS_PER_CHECK))
      life_round_end (round);
  while (self->level <= self->top && life_round_goes_on (round));
  self->is_shared = FALSE;
  return self->level > self->top;
}

gboolean
life_solver_has_work_to_spare (const LifeSolver *self)
{
  for (guint level = self->level + 1; level <= self->top; level++)
    {
      const Frame *frame = get_frame (self, level);

      if (frame->n_done + frame->n_batch < frame->n_unknown)
        return TRUE;
    }
  return FALSE;
}

LifeEffort *
life_solver_get_effort (LifeSolver *self)
{
  return &self->effort;
}
