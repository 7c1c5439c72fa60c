/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-store.h"

/* How much of what is known a collection tries to keep. */
typedef enum
{
  KEEP_UPPER_LEVELS, /* The few answers that stand for the most work, and the following: */
  KEEP_REACHABLE,    /* Answers to questions about squares that stay anyway */
  KEEP_NOTHING,
} Keep;

/* The upper levels are those that hold one answer in this many. */
#define UPPER_SHARE 32
/* What a kept answer and the hash slot of a kept square take, with their tables half empty. */
#define ANSWER_BYTES 32
#define SLOT_BYTES 16

static void
free_level (gpointer data)
{
  LifeLevel *level = data;

  life_pool_clear (&level->pool);
  life_answers_clear (&level->known);
  g_free (level);
}

void
life_store_init (LifeStore *self, guint leaf_level, guint planes, gsize budget)
{
  *self = (LifeStore){
    .levels = g_ptr_array_new_with_free_func (free_level),
    .planes = planes,
    .budget = budget,
    .allowance = { MIN (budget, G_MAXSSIZE) },
    .leaf_level = leaf_level,
    .root_level = leaf_level,
  };
}

void
life_store_clear (LifeStore *self)
{
  g_ptr_array_unref (self->levels);
}

gboolean
life_store_try_reserve (LifeStore *self, guint level, gsize extra)
{
  if (level == self->leaf_level + self->levels->len)
    {
      LifeLevel *added = g_new0 (LifeLevel, 1);

      added->pool.words = level == self->leaf_level ? life_store_get_leaf_words (self) : 2;
      g_ptr_array_add (self->levels, added);
    }

  LifeLevel *wanted = life_store_get_level (self, level);
  return life_pool_reserve (&wanted->pool, extra, &self->allowance)
         && life_answers_reserve (&wanted->known, extra, &self->allowance);
}

void
life_store_recount (LifeStore *self)
{
  self->allowance.bytes = MIN (self->budget, G_MAXSSIZE);
  for (guint i = 0; i < self->levels->len; i++)
    {
      const LifeLevel *level = self->levels->pdata[i];

      self->allowance.bytes -=
          life_pool_get_size (&level->pool) + life_answers_get_size (&level->known);
    }
}

static void
mark_ids (LifeId *marks, const LifeId *ids, gsize n_ids)
{
  for (gsize i = 0; i < n_ids; i++)
    marks[ids[i]] = 1;
}

static gboolean
mark_if_reachable (LifeQuad *quad, guint8 tag, LifeId *answer, gpointer data)
{
  LifeId *marks = data;

  if (!(marks[quad->ids[0]] & marks[quad->ids[1]] & marks[quad->ids[2]] & marks[quad->ids[3]]))
    return FALSE;

  mark_ids (marks, answer, 1);
  return TRUE;
}

static gboolean
mark_always (LifeQuad *quad, guint8 tag, LifeId *answer, gpointer marks)
{
  mark_ids (marks, quad->ids, 4);
  return mark_if_reachable (quad, tag, answer, marks);
}

/* Goes down the levels, marking what stays. Returns about how many bytes that is. */
static gsize
mark (const LifeStore *self, GPtrArray *marks, Keep keep)
{
  gsize n_answers = 0;
  gsize n_above = 0;
  gsize size = 0;

  for (guint i = 0; i < marks->len; i++)
    {
      const LifeLevel *level = self->levels->pdata[i];

      n_answers += level->known.count;
      memset (marks->pdata[i], 0, sizeof (LifeId) * level->pool.count);
    }

  for (guint i = marks->len; i-- > 0;)
    {
      const LifeLevel *level = self->levels->pdata[i];
      LifeId *own = marks->pdata[i];

      own[0] = 1;
      for (guint layer = 0; layer < LIFE_N_LAYERS && self->root_level == self->leaf_level + i;
           layer++)
        mark_ids (own, self->roots[layer].ids, 4);
      for (guint q = 0; q < level->open.n_quads; q++)
        mark_ids (own, level->open.quads[q].ids, 4);
      mark_ids (own, level->open.answers, level->open.n_answers);

      n_above += level->known.count;
      const gboolean upper = keep == KEEP_UPPER_LEVELS && n_above <= n_answers / UPPER_SHARE;
      if (keep != KEEP_NOTHING)
        size += ANSWER_BYTES
                * life_answers_count (&level->known, upper ? mark_always : mark_if_reachable, own,
                                      &self->allowance);

      for (LifeId id = 1; id < level->pool.count; id++)
        if (own[id])
          {
            size += sizeof (guint64) * level->pool.words + SLOT_BYTES;
            if (i > 0)
              mark_ids (marks->pdata[i - 1], life_pool_get_quad (&level->pool, id)->ids, 4);
          }
    }
  return size;
}

/* FALSE if one of the squares is gone. */
static gboolean
renumber_ids (LifeId *ids, gsize n_ids, const LifeId *forward)
{
  gboolean whole = TRUE;

  for (gsize i = 0; i < n_ids; i++)
    {
      whole &= forward[ids[i]] || !ids[i];
      ids[i] = forward[ids[i]];
    }
  return whole;
}

/* With no numbering, nothing is kept. */
static gboolean
renumber_answer (LifeQuad *quad, guint8 tag, LifeId *answer, gpointer forward)
{
  return forward && renumber_ids (quad->ids, 4, forward) && renumber_ids (answer, 1, forward);
}

/* Goes up the levels, turning each mark into the square's new number. */
static void
sweep (LifeStore *self, GPtrArray *marks, Keep keep)
{
  for (guint i = 0; i < marks->len; i++)
    {
      LifeLevel *level = self->levels->pdata[i];
      LifeId *forward = marks->pdata[i];
      LifeId next = 1;

      forward[0] = 0;
      for (LifeId id = 1; id < level->pool.count; id++)
        if (forward[id])
          forward[id] = next++;

      life_pool_compact (&level->pool, forward, i > 0 ? marks->pdata[i - 1] : NULL, LIFE_BATCH);
      life_answers_filter (&level->known, renumber_answer, keep == KEEP_NOTHING ? NULL : forward,
                           LIFE_BATCH, &self->allowance);
      for (guint layer = 0; layer < LIFE_N_LAYERS && self->root_level == self->leaf_level + i;
           layer++)
        renumber_ids (self->roots[layer].ids, 4, forward);
      for (guint q = 0; q < level->open.n_quads; q++)
        renumber_ids (level->open.quads[q].ids, 4, forward);
      renumber_ids (level->open.answers, level->open.n_answers, forward);
    }
  life_store_recount (self);
}

/* Keeps as much as @keep says, or less if that would leave too little room to go on. */
static void
collect (LifeStore *self, Keep keep)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->levels->len; i++)
    g_ptr_array_add (marks,
                     g_new (LifeId, ((const LifeLevel *) self->levels->pdata[i])->pool.count + 1));
  while (mark (self, marks, keep) > self->budget / 4 && keep != KEEP_NOTHING)
    keep++;
  sweep (self, marks, keep);
  self->collections++;
  self->renumberings++;
}

void
life_store_collect (LifeStore *self, const LifeJob *job)
{
  self->allowance.cancellable = job ? job->cancellable : NULL;
  collect (self, KEEP_UPPER_LEVELS);
  self->allowance.cancellable = NULL;
}

void
life_store_filter_answers (LifeStore *self, LifeEntryFunc func)
{
  for (guint i = 0; i < self->levels->len; i++)
    {
      LifeAnswers *known = &((LifeLevel *) self->levels->pdata[i])->known;

      self->allowance.bytes += life_answers_get_size (known);
      life_answers_filter (known, func, NULL, LIFE_BATCH, &self->allowance);
      self->allowance.bytes -= life_answers_get_size (known);
    }
  self->renumberings++;
}

gboolean
life_store_reserve (LifeStore *self, guint level, const LifeJob *job, GError **error)
{
  static const Keep attempts[] = { KEEP_UPPER_LEVELS, KEEP_NOTHING };
  gboolean reserved;

  self->allowance.cancellable = job ? job->cancellable : NULL;
  reserved = life_store_try_reserve (self, level, LIFE_BATCH);
  for (guint i = 0; !reserved && i < G_N_ELEMENTS (attempts) && life_job_check (job, NULL); i++)
    {
      collect (self, attempts[i]);
      reserved = life_store_try_reserve (self, level, LIFE_BATCH);
    }
  self->allowance.cancellable = NULL;

  return reserved || (life_job_check (job, error) && life_set_memory_error (error, self->budget));
}
