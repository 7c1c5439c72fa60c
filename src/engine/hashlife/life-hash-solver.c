/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-solver.h"

#include "engine/hashlife/life-hash-quads.h"

#define BATCHES_PER_CHECK 64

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
} Frame;

struct _LifeSolver
{
  LifeStore *store;
  const LifeSchedule *schedule;
  const LifeHashKernel *kernel;
  LifeCircuit *circuit;        /* NULL for Life itself */
  LifeByteLeaves *byte_leaves; /* In place of both */
  guint64 *centres, *scratch;

  GArray *frames; /* By level */
  guint level;    /* The one at work */
  guint top;      /* The one that was asked */
  guint turns;
  guint64 work;
};

LifeSolver *
life_solver_new (LifeStore *store, const LifeSchedule *schedule, const LifeRule *rule,
                 LifeByteLeaves *byte_leaves, LifeIsa isa)
{
  LifeSolver *self = g_new0 (LifeSolver, 1);

  self->store = store;
  self->kernel = LIFE_PICK_KERNEL (life_hash_kernel, isa);
  self->schedule = schedule;
  self->centres = g_new (guint64, LIFE_BATCH * life_store_get_leaf_words (store));
  self->frames = g_array_new (FALSE, TRUE, sizeof (Frame));
  self->byte_leaves = byte_leaves;
  if (!byte_leaves && !life_rule_is_conway (rule))
    {
      self->circuit = life_circuit_new (rule, isa);
      self->scratch = g_new (guint64, 2 * LIFE_BATCH * LIFE_TILE_SIDE * store->planes);
    }
  return self;
}

void
life_solver_free (LifeSolver *self)
{
  g_clear_pointer (&self->circuit, life_circuit_free);
  g_array_unref (self->frames);
  g_free (self->centres);
  g_free (self->scratch);
  g_free (self);
}

static Frame *
get_frame (const LifeSolver *self, guint level)
{
  return &g_array_index (self->frames, Frame, level);
}

static LifeQuestions *
get_open (const LifeSolver *self, guint level)
{
  return &life_store_get_level (self->store, level)->open;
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
look_up (LifeLevel *level, guint n, guint8 tag, guint32 *hashes, guint16 *missed)
{
  const LifeAnswers known = level->known;
  LifeQuestions *open = &level->open;
  LifeEntry questions[LIFE_MAX_QUESTIONS];
  guint32 guesses[LIFE_MAX_QUESTIONS];
  guint16 asked[LIFE_MAX_QUESTIONS], unsure[LIFE_MAX_QUESTIONS];
  guint n_asked = 0, n_unsure = 0, n_missed = 0;

  for (guint i = 0; i < n; i++)
    {
      questions[i] = life_question_pack (&open->quads[i], tag);
      hashes[i] = life_question_hash (questions[i]);
      __builtin_prefetch (life_answers_get_bucket (&known, hashes[i]));

      open->answers[i] = 0;
      asked[n_asked] = i;
      n_asked += !life_quad_is_empty (&open->quads[i]);
    }

  for (guint k = 0; k < n_asked; k++)
    {
      guesses[k] = life_answers_guess (&known, hashes[asked[k]]);
      __builtin_prefetch (&known.entries[guesses[k]]);
    }

  for (guint k = 0; k < n_asked; k++)
    {
      const guint i = asked[k];
      const guint64 answer = life_entry_match (&known.entries[guesses[k]], questions[i]);
      const guint absent = answer > LIFE_MAX_ID;
      const guint doubt =
          (guesses[k] != 0) | life_bucket_is_full (life_answers_get_bucket (&known, hashes[i]));

      open->answers[i] = answer & (absent - 1);
      missed[n_missed] = unsure[n_unsure] = i;
      n_missed += absent & ~doubt;
      n_unsure += absent & doubt;
    }

  for (guint k = 0; k < n_unsure; k++)
    if (!life_answers_find (&level->known, questions[unsure[k]], &open->answers[unsure[k]]))
      missed[n_missed++] = unsure[k];
  return n_missed;
}

/* Puts the first @n quads of @level to it, and makes it the level at work. */
static void
ask (LifeSolver *self, guint level, guint n, guint8 tag)
{
  LifeLevel *asked = life_store_get_level (self->store, level);
  LifeQuestions *open = &asked->open;
  Frame *frame = get_frame (self, level);
  guint32 hashes[LIFE_MAX_QUESTIONS];
  const guint n_missed = look_up (asked, n, tag, hashes, frame->unknown);

  open->n_quads = open->n_answers = n;
  frame->tag = tag;
  frame->stage = STAGE_NEXT_BATCH;
  frame->n_unknown = frame->n_done = frame->n_twins = 0;
  if (n_missed > 0)
    set_twins_aside (frame, open->quads, hashes, n_missed);
  self->level = level;
}

static const LifeQuad *
get_batch_quad (const LifeLevel *level, const Frame *frame, guint i)
{
  return &level->open.quads[frame->unknown[frame->n_done + i]];
}

/* Takes @records as the answers to the batch. */
static void
finish_batch (LifeLevel *level, Frame *frame, const guint64 *records)
{
  LifeId ids[LIFE_BATCH];

  life_pool_intern (&level->pool, records, frame->n_batch, ids);
  for (guint i = 0; i < frame->n_batch; i++)
    {
      level->open.answers[frame->unknown[frame->n_done + i]] = ids[i];
      life_answers_add (&level->known,
                        life_question_pack (get_batch_quad (level, frame, i), frame->tag), ids[i]);
    }
  frame->n_done += frame->n_batch;
  frame->stage = STAGE_NEXT_BATCH;
}

void
life_solver_step_leaves (LifeSolver *self, const LifeLeafQuad *quads, guint n_quads,
                         guint generations, guint64 *centres)
{
  if (self->byte_leaves)
    life_byte_leaves_step (self->byte_leaves, quads, n_quads, generations, centres);
  else if (self->circuit)
    self->kernel->step_circuit (quads, n_quads, generations, centres, self->circuit,
                                self->store->planes, life_schedule_starts_odd (self->schedule),
                                self->scratch);
  else
    self->kernel->step_conway (quads, n_quads, generations, centres);
}

static void
step_leaves (LifeSolver *self, LifeLevel *level, Frame *frame)
{
  LifeLeafQuad quads[LIFE_BATCH];

  for (guint i = 0; i < frame->n_batch; i++)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      {
        const guint64 *leaf = life_pool_get (
            &level->pool, get_batch_quad (level, frame, i)->ids[quadrant], level->pool.words);

        __builtin_prefetch (leaf);
        __builtin_prefetch (leaf + level->pool.words / 2);
        quads[i].leaves[quadrant] = leaf;
      }

  life_solver_step_leaves (self, quads, frame->n_batch,
                           life_schedule_count_leaf_generations (self->schedule, frame->tag),
                           self->centres);
  finish_batch (level, frame, self->centres);
}

/* The 4x4 squares, one level down, that make up each quad of the batch. */
static void
get_parts (const LifeLevel *level, const Frame *frame, LifeQuad parts[LIFE_BATCH][4])
{
  for (guint i = 0; i < frame->n_batch; i++)
    life_quad_get_parts (get_batch_quad (level, frame, i), &level->pool, parts[i]);
}

static void
take_centres (LifeLevel *level, Frame *frame)
{
  LifeQuad parts[LIFE_BATCH][4];
  LifeQuad centres[LIFE_BATCH];

  get_parts (level, frame, parts);
  for (guint i = 0; i < frame->n_batch; i++)
    centres[i] = life_quad_find_centre (parts[i]);
  finish_batch (level, frame, (const guint64 *) centres);
}

static void
ask_first_half (LifeSolver *self, const LifeLevel *level, Frame *frame, guint8 tag)
{
  LifeQuad *nine = get_open (self, self->level - 1)->quads;
  LifeQuad parts[LIFE_BATCH][4];

  get_parts (level, frame, parts);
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

void
life_solver_start (LifeSolver *self, guint level, guint n_quads, guint8 tag)
{
  if (self->frames->len <= level)
    g_array_set_size (self->frames, level + 1);
  self->top = level;
  ask (self, level, n_quads, tag);
}

void
life_solver_abandon (LifeSolver *self)
{
  for (guint level = self->store->leaf_level; level < self->frames->len; level++)
    get_open (self, level)->n_quads = get_open (self, level)->n_answers = 0;
}

/* Does the next thing that the level at work has to do, short of handing its answers up. */
static gboolean
work (LifeSolver *self, Frame *frame, const LifeJob *job, GError **error)
{
  LifeLevel *level = life_store_get_level (self->store, self->level);
  guint8 halves[2];

  if (frame->stage == STAGE_SECOND_HALF_DONE)
    {
      LifeQuestions *below = get_open (self, self->level - 1);

      finish_batch (level, frame, (const guint64 *) below->answer_quads);
      below->n_quads = below->n_answers = 0;
      return TRUE;
    }

  if (frame->stage == STAGE_NEXT_BATCH)
    {
      if (!life_store_reserve (self->store, self->level, job, error))
        return FALSE;
      frame->n_batch = MIN (LIFE_BATCH, frame->n_unknown - frame->n_done);
      self->work += frame->n_batch;
    }

  if (self->level == self->store->leaf_level)
    step_leaves (self, level, frame);
  else if (frame->tag == LIFE_TAG_NONE)
    take_centres (level, frame);
  else
    {
      life_schedule_split (self->schedule, self->level, frame->tag, halves);
      if (frame->stage == STAGE_NEXT_BATCH)
        ask_first_half (self, level, frame, halves[0]);
      else
        ask_second_half (self, frame, halves[1]);
    }
  return TRUE;
}

LifeSolverStatus
life_solver_run (LifeSolver *self, gint64 deadline, const LifeJob *job, GError **error)
{
  for (;;)
    {
      Frame *frame = get_frame (self, self->level);

      if (frame->n_done < frame->n_unknown)
        {
          if (!work (self, frame, job, error))
            return LIFE_SOLVER_FAILED;
        }
      else
        {
          LifeId *answers = get_open (self, self->level)->answers;

          for (guint i = 0; i < frame->n_twins; i++)
            answers[frame->twins[i][0]] = answers[frame->twins[i][1]];
          if (self->level++ == self->top)
            {
              get_open (self, self->top)->n_quads = get_open (self, self->top)->n_answers = 0;
              return LIFE_SOLVER_DONE;
            }
        }

      if (++self->turns % BATCHES_PER_CHECK == 0 && !life_job_check (job, error))
        return LIFE_SOLVER_FAILED;
      if (self->turns % BATCHES_PER_CHECK == 0 && g_get_monotonic_time () >= deadline)
        return LIFE_SOLVER_PAUSED;
    }
}

guint64
life_solver_get_work (const LifeSolver *self)
{
  return self->work;
}
