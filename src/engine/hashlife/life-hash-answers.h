/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What HashLife has worked out at one level: from four squares and a step, the centre square that
 * step later.
 *
 * The entries lie in the order in which they were made, so what belongs together is read together.
 * Only the index is read in no order, and that is a quarter of their size or little more. A
 * question that is new is told by the index alone.
 *
 * An entry is made when work on its question begins, and gets its answer later. That is how threads
 * tell one another what they are doing. Only growing and filtering need the table to themselves. */

#pragma once

#include "engine/hashlife/life-hash-pool.h"

#define LIFE_BUCKET_SLOTS 8

/* Four ids, a tag that names the step, and in the lowest bits the answer plus 1, or 0 while it is
 * awaited. All zeroes is no entry, since nobody needs to ask about empty space. */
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
  guint64 words[LIFE_BUCKET_SLOTS / 2];
} LifeBucket;

/* Starts as all zeroes. */
typedef struct
{
  LifeEntry *entries; /* From 1 on. The first, the gaps and the spare ones are all zeroes. */
  guint32 count;      /* With the gaps that stretches leave */
  gsize capacity;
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
/* As life_stretch_extend(), from the room that there is. A stretch counts entries from 0. */
gboolean life_answers_set_aside (LifeAnswers *self, LifeStretch *stretch, guint32 least);
/* How many entries @func would keep. Nothing changes. This and the next stop offering entries to
 * @func once @allowance is withdrawn, which does no harm: any answer may be forgotten. */
gsize life_answers_count (const LifeAnswers *self, LifeEntryFunc func, gpointer data,
                          const LifeAllowance *allowance);
/* Keeps those with an answer that @func does, in a table no larger than before. Room for @spare
 * more answers remains. */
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

/* The other bits. They follow those of the hash that pick the bucket, so that an index can be
 * doubled without reading the entries. */
static inline guint32
life_answers_get_mark (const LifeAnswers *self, guint32 hash)
{
  return hash * (guint32) self->n_buckets & ~life_answers_get_mask (self);
}

static inline gboolean
life_bucket_is_full (const LifeBucket *bucket)
{
  return __atomic_load_n (&bucket->words[LIFE_BUCKET_SLOTS / 2 - 1], __ATOMIC_RELAXED) >> 32 != 0;
}

/* A copy, which other threads leave alone. */
static inline LifeBucket
life_bucket_read (const LifeBucket *bucket)
{
  typedef guint64 Pair __attribute__ ((vector_size (16)));
  const guint64 *words = bucket->words;

  return (LifeBucket){ .halves = {
                           (LifeSlots) (Pair){ __atomic_load_n (words, __ATOMIC_RELAXED),
                                               __atomic_load_n (words + 1, __ATOMIC_RELAXED) },
                           (LifeSlots) (Pair){ __atomic_load_n (words + 2, __ATOMIC_RELAXED),
                                               __atomic_load_n (words + 3, __ATOMIC_RELAXED) },
                       } };
}

/* With no branch: the number of the entry in @bucket that is likeliest to have @hash. It is 0 only
 * if none there has. */
static inline guint32
life_answers_guess (const LifeAnswers *self, LifeBucket bucket, guint32 hash)
{
  const guint32 mask = life_answers_get_mask (self), mark = life_answers_get_mark (self, hash);
  LifeSlots found = (bucket.halves[0] & (LifeSlots) ((bucket.halves[0] & ~mask) == mark))
                    | (bucket.halves[1] & (LifeSlots) ((bucket.halves[1] & ~mask) == mark));

  found |= __builtin_shufflevector (found, found, 2, 3, 0, 1);
  found |= __builtin_shufflevector (found, found, 1, 0, 3, 2);
  return MIN (found[0] & mask, self->capacity - 1);
}

static inline guint
life_bucket_count (LifeBucket bucket)
{
  /* A comparison gives -1 where it holds. */
  LifeSlots taken = (LifeSlots) (bucket.halves[0] != 0) + (LifeSlots) (bucket.halves[1] != 0);

  taken += __builtin_shufflevector (taken, taken, 2, 3, 0, 1);
  return -(taken[0] + taken[1]);
}

/* The answer plus 1 if @entry is that of @question, 0 if that is awaited, and otherwise more than
 * LIFE_MAX_ID. The answer is written last, so it is read first. */
static inline guint64
life_entry_match (const LifeEntry *entry, LifeEntry question)
{
  const guint64 low = __atomic_load_n (&entry->low, __ATOMIC_ACQUIRE);

  return (low ^ question.low)
         | -(guint64) (__atomic_load_n (&entry->high, __ATOMIC_RELAXED) != question.high);
}

static inline void
life_entry_write (LifeEntry *self, LifeEntry value)
{
  __atomic_store_n (&self->high, value.high, __ATOMIC_RELAXED);
  __atomic_store_n (&self->low, value.low, __ATOMIC_RELAXED);
}

/* Any threads that do this to one entry have the same answer. */
static inline void
life_entry_answer (LifeEntry *self, LifeEntry question, LifeId answer)
{
  __atomic_store_n (&self->low, question.low | (answer + 1), __ATOMIC_RELEASE);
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

/* Makes the next entry of @stretch that of @question, under a @slot of @bucket that was free. FALSE
 * if another thread has filled that, or the one beside it, first. */
static inline gboolean
life_answers_enter (LifeAnswers *self, LifeStretch *stretch, gboolean is_shared, LifeBucket *bucket,
                    guint slot, LifeEntry question)
{
  const guint32 number = stretch->next + 1;
  const guint64 value =
      (guint64) (life_answers_get_mark (self, life_question_hash (question)) | number)
      << slot % 2 * 32;
  guint64 *word = &bucket->words[slot / 2], seen = __atomic_load_n (word, __ATOMIC_RELAXED);

  life_entry_write (&self->entries[number], question);
  if (!is_shared)
    *word = seen | value;
  else if (seen >> slot % 2 * 32 != 0
           || !__atomic_compare_exchange_n (word, &seen, seen | value, FALSE, __ATOMIC_RELEASE,
                                            __ATOMIC_RELAXED))
    {
      life_entry_write (&self->entries[number], (LifeEntry){ 0 });
      return FALSE;
    }
  stretch->next++;
  return TRUE;
}

gboolean life_answers_claim_slowly (LifeAnswers *self, LifeStretch *stretch, gboolean is_shared,
                                    LifeEntry question, guint32 *number);

/* Finds the entry of @question, or makes one in @stretch and returns TRUE. If the table @is_shared,
 * other threads may do the same meanwhile. */
static inline __attribute__ ((always_inline)) gboolean
life_answers_claim (LifeAnswers *self, LifeStretch *stretch, gboolean is_shared, LifeEntry question,
                    guint32 *number)
{
  const guint32 hash = life_question_hash (question);
  LifeBucket *bucket = life_answers_get_bucket (self, hash);
  const LifeBucket seen = life_bucket_read (bucket);
  const guint n_taken = life_bucket_count (seen);

  *number = stretch->next + 1;
  return (n_taken < LIFE_BUCKET_SLOTS && life_answers_guess (self, seen, hash) == 0
          && life_answers_enter (self, stretch, is_shared, bucket, n_taken, question))
         || life_answers_claim_slowly (self, stretch, is_shared, question, number);
}
