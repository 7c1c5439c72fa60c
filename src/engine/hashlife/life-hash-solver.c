/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-solver.h"

#include "core/life-node.h"
#include "engine/hashlife/life-hash-kernel.h"

/* Answers are tagged with their step, so that changing the step throws nothing away. */
enum
{
  TAG_NONE, /* No generations: just the centre */
  TAG_FULL, /* All that a quad decides: half the side of one of its squares */
  TAG_FIRST_PARTIAL,
  TAG_ODD = 0x80, /* Added when the step starts from an odd generation, if that matters */
};

#define MAX_REMEMBERED_STEPS (TAG_ODD - TAG_FIRST_PARTIAL)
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
  guint8 partial_tag;       /* For the generations of the step below this level's full step */
  gboolean first_half_full; /* Whether those are at least half of it */
  guint8 tag;
  Stage stage;
  guint n_unknown, n_done, n_batch, n_twins;
  guint16 unknown[LIFE_MAX_QUESTIONS];  /* Indices of open questions, each different */
  guint16 twins[LIFE_MAX_QUESTIONS][2]; /* A repeated question, and its first asking */
} Frame;

struct _LifeSolver
{
  LifeStore *store;
  const LifeHashKernel *kernel;
  LifeCircuit *circuit;        /* NULL for Life itself */
  LifeByteLeaves *byte_leaves; /* In place of both */
  gboolean alternates;
  guint64 *centres, *scratch;

  mpz_t steps[MAX_REMEMBERED_STEPS]; /* By tag */
  guint n_steps;

  GArray *frames; /* By level */
  guint level;    /* The one at work */
  guint8 parity;
  guint leaf_generations;
};

LifeSolver *
life_solver_new (LifeStore *store, const LifeRule *rule, LifeByteLeaves *byte_leaves, LifeIsa isa)
{
  LifeSolver *self = g_new0 (LifeSolver, 1);

  self->store = store;
  self->kernel = LIFE_PICK_KERNEL (life_hash_kernel, isa);
  self->alternates = life_rule_alternates (rule);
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

static void
forget_steps (LifeSolver *self)
{
  while (self->n_steps > 0)
    mpz_clear (self->steps[--self->n_steps]);
}

void
life_solver_free (LifeSolver *self)
{
  forget_steps (self);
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

static gboolean
has_lasting_tag (LifeQuad *quad, guint8 tag, LifeId *answer, gpointer data)
{
  return (tag & ~TAG_ODD) < TAG_FIRST_PARTIAL;
}

/* A level sees only the step's bits below its own full step, so it shares a tag with the earliest
 * step that agrees in those. */
static void
choose_tags (LifeSolver *self, mpz_srcptr generations)
{
  const guint top = self->store->root_level;
  const mp_bitcnt_t lowest_bit = mpz_scan1 (generations, 0);
  guint level = self->store->leaf_level;
  LIFE_NUMBER (difference);

  if (self->n_steps == MAX_REMEMBERED_STEPS)
    {
      forget_steps (self);
      life_store_filter_answers (self->store, has_lasting_tag);
    }

  for (; level <= top && level - 1 <= lowest_bit; level++)
    get_frame (self, level)->partial_tag = TAG_NONE;
  for (guint i = 0; level <= top; i++)
    {
      if (i == self->n_steps)
        mpz_init_set (self->steps[self->n_steps++], generations);
      mpz_xor (difference, generations, self->steps[i]);

      for (const mp_bitcnt_t agreed = mpz_scan1 (difference, 0);
           level <= top && level - 1 <= agreed; level++)
        {
          get_frame (self, level)->partial_tag = TAG_FIRST_PARTIAL + i + self->parity;
          get_frame (self, level)->first_half_full = mpz_tstbit (generations, level - 2);
        }
    }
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
 * Hits, misses and full buckets come in no order that a processor could predict, so nothing here
 * branches on them. Each round reads one bucket for each question, all fetched ahead, and leaves
 * the questions whose bucket overflowed to the next round. */
static guint
look_up (LifeLevel *level, guint n, guint8 tag, guint32 *hashes, guint16 *missed)
{
  const LifeAnswers known = level->known;
  LifeQuestions *open = &level->open;
  LifeEntry questions[LIFE_MAX_QUESTIONS];
  LifeBucket *buckets[LIFE_MAX_QUESTIONS];
  guint16 waiting[LIFE_MAX_QUESTIONS];
  guint n_waiting = 0;
  guint n_missed = 0;

  for (guint i = 0; i < n; i++)
    {
      questions[i] = life_question_pack (&open->quads[i], tag);
      hashes[i] = life_question_hash (questions[i]);
      buckets[i] = life_answers_get_bucket (&known, hashes[i]);
      __builtin_prefetch (buckets[i]);

      open->answers[i] = 0;
      waiting[n_waiting] = i;
      n_waiting += (open->quads[i].words[0] | open->quads[i].words[1]) != 0;
    }

  while (n_waiting > 0)
    {
      const guint n_round = n_waiting;

      n_waiting = 0;
      for (guint k = 0; k < n_round; k++)
        {
          const guint i = waiting[k];
          const guint64 answer = life_bucket_find (buckets[i], questions[i]);
          const guint absent = answer > LIFE_MAX_ID;
          const guint full = life_bucket_is_full (buckets[i]);

          open->answers[i] = answer & (absent - 1);
          missed[n_missed] = waiting[n_waiting] = i;
          n_missed += absent & ~full;
          n_waiting += absent & full;
        }
      for (guint k = 0; k < n_waiting; k++)
        {
          buckets[waiting[k]] = life_answers_get_next (&known, buckets[waiting[k]]);
          __builtin_prefetch (buckets[waiting[k]]);
        }
    }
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

static void
step_leaves (LifeSolver *self, LifeLevel *level, Frame *frame)
{
  const guint8 step = frame->tag & ~TAG_ODD;
  const guint generations = step == TAG_NONE   ? 0
                            : step == TAG_FULL ? 1U << (self->store->leaf_level - 1)
                                               : self->leaf_generations;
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

  if (self->byte_leaves)
    life_byte_leaves_step (self->byte_leaves, quads, frame->n_batch, generations, self->centres);
  else if (self->circuit)
    self->kernel->step_circuit (quads, frame->n_batch, generations, self->centres, self->circuit,
                                self->store->planes, self->parity != 0, self->scratch);
  else
    self->kernel->step_conway (quads, frame->n_batch, generations, self->centres);
  finish_batch (level, frame, self->centres);
}

/* The 4x4 squares, one level down, that make up each quad of the batch. */
static void
get_parts (const LifeLevel *level, const Frame *frame, LifeQuad parts[LIFE_BATCH][4])
{
  for (guint i = 0; i < frame->n_batch; i++)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      parts[i][quadrant] =
          *life_pool_get_quad (&level->pool, get_batch_quad (level, frame, i)->ids[quadrant]);
}

static inline LifeQuad
between_across (LifeQuad west, LifeQuad east)
{
  return (
      LifeQuad){ { west.ids[LIFE_NE], east.ids[LIFE_NW], west.ids[LIFE_SE], east.ids[LIFE_SW] } };
}

static inline LifeQuad
between_down (LifeQuad north, LifeQuad south)
{
  return (LifeQuad){ .words = { north.words[1], south.words[0] } };
}

static void
take_centres (LifeLevel *level, Frame *frame)
{
  LifeQuad parts[LIFE_BATCH][4];
  LifeQuad centres[LIFE_BATCH];

  get_parts (level, frame, parts);
  for (guint i = 0; i < frame->n_batch; i++)
    centres[i] = between_down (between_across (parts[i][LIFE_NW], parts[i][LIFE_NE]),
                               between_across (parts[i][LIFE_SW], parts[i][LIFE_SE]));
  finish_batch (level, frame, (const guint64 *) centres);
}

/* The tags of the two halves of the step that the level at work is on. Whole halves come first, so
 * each half starts from a generation of the same parity. */
static void
split_step (const LifeSolver *self, guint8 *first, guint8 *second)
{
  const Frame *frame = get_frame (self, self->level);
  const guint8 full = TAG_FULL + self->parity;
  const guint8 rest = get_frame (self, self->level - 1)->partial_tag;

  *first = *second = full;
  if (frame->tag == full)
    return;

  /* The first half asks nine questions and the second four, so an idle half had better be first. */
  if (!frame->first_half_full || rest == TAG_NONE)
    *first = TAG_NONE;
  if (rest != TAG_NONE)
    *second = rest;
}

static void
ask_first_half (LifeSolver *self, const LifeLevel *level, Frame *frame, guint8 tag)
{
  LifeQuad *nine = get_open (self, self->level - 1)->quads;
  LifeQuad parts[LIFE_BATCH][4];

  get_parts (level, frame, parts);
  for (guint i = 0; i < frame->n_batch; i++, nine += 9)
    {
      const LifeQuad *part = parts[i];
      const LifeQuad north = between_across (part[LIFE_NW], part[LIFE_NE]);
      const LifeQuad south = between_across (part[LIFE_SW], part[LIFE_SE]);

      nine[0] = part[LIFE_NW];
      nine[1] = north;
      nine[2] = part[LIFE_NE];
      nine[3] = between_down (part[LIFE_NW], part[LIFE_SW]);
      nine[4] = between_down (north, south);
      nine[5] = between_down (part[LIFE_NE], part[LIFE_SE]);
      nine[6] = part[LIFE_SW];
      nine[7] = south;
      nine[8] = part[LIFE_SE];
    }
  frame->stage = STAGE_FIRST_HALF_DONE;
  ask (self, self->level - 1, 9 * frame->n_batch, tag);
}

static void
ask_second_half (LifeSolver *self, Frame *frame, guint8 tag)
{
  LifeQuestions *below = get_open (self, self->level - 1);

  for (gsize i = 0; i < frame->n_batch; i++)
#pragma GCC unroll 4
    for (gsize quadrant = 0; quadrant < 4; quadrant++)
      {
        const LifeId *corner = below->answers + 9 * i + 3 * (quadrant >> 1) + (quadrant & 1);

        below->quads[4 * i + quadrant] =
            (LifeQuad){ { corner[0], corner[1], corner[3], corner[4] } };
      }
  frame->stage = STAGE_SECOND_HALF_DONE;
  ask (self, self->level - 1, 4 * frame->n_batch, tag);
}

void
life_solver_start (LifeSolver *self, mpz_srcptr generations, gboolean odd)
{
  const guint top = self->store->root_level;

  g_array_set_size (self->frames, top + 1);
  self->parity = odd && self->alternates ? TAG_ODD : 0;
  self->leaf_generations = mpz_fdiv_ui (generations, 1U << (self->store->leaf_level - 1));
  choose_tags (self, generations);

  get_open (self, top)->quads[0] = self->store->root;
  ask (self, top, 1, get_frame (self, top)->partial_tag);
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
  guint8 first = 0;
  guint8 second = 0;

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
    }

  if (self->level == self->store->leaf_level)
    step_leaves (self, level, frame);
  else if (frame->tag == TAG_NONE)
    take_centres (level, frame);
  else
    {
      split_step (self, &first, &second);
      if (frame->stage == STAGE_NEXT_BATCH)
        ask_first_half (self, level, frame, first);
      else
        ask_second_half (self, frame, second);
    }
  return TRUE;
}

LifeSolverStatus
life_solver_run (LifeSolver *self, gint64 deadline, const LifeJob *job, LifeId *centre,
                 GError **error)
{
  for (guint turn = 1;; turn++)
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
          if (self->level++ == self->store->root_level)
            {
              *centre = answers[0];
              life_solver_abandon (self);
              return LIFE_SOLVER_DONE;
            }
        }

      if (turn % BATCHES_PER_CHECK == 0 && !life_job_check (job, error))
        return LIFE_SOLVER_FAILED;
      if (turn % BATCHES_PER_CHECK == 0 && g_get_monotonic_time () >= deadline)
        return LIFE_SOLVER_PAUSED;
    }
}
