/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What HashLife has worked out at one level: from four squares and a step, the centre square that
 * step later.
 *
 * The entries lie in the order in which they were made, so what belongs together is read together.
 * Only the index is read in no order, and that is a quarter of their size or little more. A
 * question that is new is told by the index alone. */

#pragma once

#include "engine/hashlife/life-hash-pool.h"

#define LIFE_BUCKET_SLOTS 8

/* Four ids, a tag that names the step, and in the lowest bits the answer. All zeroes is no
 * entry, since nobody needs to ask about empty space. */
typedef struct
{
  guint64 high, low;
} LifeEntry;

typedef guint32 LifeSlots __attribute__ ((vector_size (16)));

/* A slot is 0, or the number of an entry with some bits of its hash above that. A bucket fills from
 * the front, and then overflows into the next. */
typedef union
{
  guint32 slots[LIFE_BUCKET_SLOTS];
  LifeSlots halves[2];
} LifeBucket;

/* Starts as all zeroes. */
typedef struct
{
  LifeEntry *entries; /* From 1 on; the first is all zeroes */
  gsize count, capacity;
  LifeBucket *buckets;
  gsize n_buckets; /* A power of two */
} LifeAnswers;

/* Returns whether to keep the entry, which it may change. */
typedef gboolean (*LifeEntryFunc) (LifeQuad *quad, guint8 tag, LifeId *answer, gpointer data);

void life_answers_clear (LifeAnswers *self);

static inline gsize
life_answers_get_size (const LifeAnswers *self)
{
  return sizeof (LifeEntry) * self->capacity + sizeof (LifeBucket) * self->n_buckets;
}

/* Makes room for @extra more answers, taking what it allocates off @allowance. */
gboolean life_answers_reserve (LifeAnswers *self, gsize extra, LifeAllowance *allowance);
/* How many entries @func would keep. Nothing changes. This and the next stop offering entries to
 * @func once @allowance is withdrawn, which does no harm: any answer may be forgotten. */
gsize life_answers_count (const LifeAnswers *self, LifeEntryFunc func, gpointer data,
                          const LifeAllowance *allowance);
/* Keeps what @func does, in a table no larger than before. Room for @spare more answers remains. */
void life_answers_filter (LifeAnswers *self, LifeEntryFunc func, gpointer data, gsize spare,
                          const LifeAllowance *allowance);

/* An entry that lacks only its answer. */
static inline LifeEntry
life_question_pack (const LifeQuad *quad, guint8 tag)
{
  return (LifeEntry){
    quad->words[0] | (guint64) (quad->ids[3] & 0xff) << 24 | (guint64) tag << 56,
    ((guint64) quad->ids[2] << 16 | quad->ids[3] >> 8) << LIFE_ID_BITS,
  };
}

static inline guint32
life_question_hash (LifeEntry question)
{
  return life_hash_pair (question.high, question.low >> LIFE_ID_BITS);
}

static inline LifeBucket *
life_answers_get_bucket (const LifeAnswers *self, guint32 hash)
{
  return &self->buckets[life_hash_to_index (hash, self->n_buckets)];
}

static inline LifeBucket *
life_answers_get_next (const LifeAnswers *self, LifeBucket *bucket)
{
  return bucket + 1 == self->buckets + self->n_buckets ? self->buckets : bucket + 1;
}

/* The bits of a slot that number an entry. */
static inline guint32
life_answers_get_mask (const LifeAnswers *self)
{
  return self->n_buckets * LIFE_BUCKET_SLOTS - 1;
}

/* The other bits. They come from the low end of the hash, and the bucket from the high end. */
static inline guint32
life_answers_get_mark (const LifeAnswers *self, guint32 hash)
{
  return hash * (life_answers_get_mask (self) + 1);
}

static inline gboolean
life_bucket_is_full (const LifeBucket *bucket)
{
  return bucket->slots[LIFE_BUCKET_SLOTS - 1] != 0;
}

/* With no branch: the number of the entry in the first bucket that is likeliest to have @hash. It
 * is 0 only if none there has. */
static inline guint32
life_answers_guess (const LifeAnswers *self, guint32 hash)
{
  const LifeBucket *bucket = life_answers_get_bucket (self, hash);
  const guint32 mask = life_answers_get_mask (self), mark = life_answers_get_mark (self, hash);
  LifeSlots found = (bucket->halves[0] & (LifeSlots) ((bucket->halves[0] & ~mask) == mark))
                    | (bucket->halves[1] & (LifeSlots) ((bucket->halves[1] & ~mask) == mark));

  found |= __builtin_shufflevector (found, found, 2, 3, 0, 1);
  found |= __builtin_shufflevector (found, found, 1, 0, 3, 2);
  return MIN (found[0] & mask, self->count);
}

/* The answer if @entry is that of @question, and otherwise more than LIFE_MAX_ID. */
static inline guint64
life_entry_match (const LifeEntry *entry, LifeEntry question)
{
  return (entry->low ^ question.low) | -(guint64) (entry->high != question.high);
}

static inline void
life_answers_prefetch (const LifeAnswers *self, const LifeQuad *quad, guint8 tag)
{
  if (self->buckets)
    __builtin_prefetch (
        life_answers_get_bucket (self, life_question_hash (life_question_pack (quad, tag))));
}

/* FALSE if it is not known. There must be a table. */
gboolean life_answers_find (const LifeAnswers *self, LifeEntry question, LifeId *answer);

static inline void
life_answers_index (LifeAnswers *self, guint32 hash, guint32 number)
{
  LifeBucket *bucket = life_answers_get_bucket (self, hash);

  while (life_bucket_is_full (bucket))
    bucket = life_answers_get_next (self, bucket);

  /* A comparison gives -1 where it holds. */
  LifeSlots taken = (LifeSlots) (bucket->halves[0] != 0) + (LifeSlots) (bucket->halves[1] != 0);

  taken += __builtin_shufflevector (taken, taken, 2, 3, 0, 1);
  bucket->slots[-(taken[0] + taken[1])] = life_answers_get_mark (self, hash) | number;
}

/* There must be room, and the question must be new. */
static inline void
life_answers_add (LifeAnswers *self, LifeEntry question, LifeId answer)
{
  self->entries[++self->count] = (LifeEntry){ question.high, question.low | answer };
  life_answers_index (self, life_question_hash (question), self->count);
}
