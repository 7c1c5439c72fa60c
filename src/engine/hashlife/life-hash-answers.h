/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What HashLife has worked out at one level: from four squares and a step, the centre square that
 * step later. Question and answer share a cache line, so a look-up waits for memory once. */

#pragma once

#include "engine/hashlife/life-hash-pool.h"

#define LIFE_BUCKET_ENTRIES 4

/* Four ids, a tag that names the step, and in the lowest bits the answer. All zeroes is a free
 * entry, since nobody needs to ask about empty space. */
typedef struct
{
  guint64 high, low;
} LifeEntry;

/* It fills from the front, and then overflows into the next. */
typedef struct
{
  LifeEntry entries[LIFE_BUCKET_ENTRIES];
} LifeBucket;

/* Starts as all zeroes. */
typedef struct
{
  LifeBucket *buckets;
  gsize n_buckets;
  gsize count;
} LifeAnswers;

/* Returns whether to keep the entry, which it may change. */
typedef gboolean (*LifeEntryFunc) (LifeQuad *quad, guint8 tag, LifeId *answer, gpointer data);

void life_answers_clear (LifeAnswers *self);

static inline gsize
life_answers_get_size (const LifeAnswers *self)
{
  return sizeof (LifeBucket) * self->n_buckets;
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

static inline gboolean
life_entry_is_free (const LifeEntry *entry)
{
  return (entry->high | entry->low) == 0;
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

/* The answer if @bucket has it, and otherwise more than LIFE_MAX_ID. */
static inline guint64
life_bucket_find (const LifeBucket *bucket, LifeEntry question)
{
  /* The entry that matches differs from the question by its answer alone, so by least. */
  guint64 least = G_MAXUINT64;

#pragma GCC unroll 4
  for (guint i = 0; i < LIFE_BUCKET_ENTRIES; i++)
    {
      const LifeEntry *entry = &bucket->entries[i];
      const guint64 difference =
          (entry->low ^ question.low) | -(guint64) (entry->high != question.high);

      least = MIN (least, difference);
    }
  return least;
}

static inline gboolean
life_bucket_is_full (const LifeBucket *bucket)
{
  return !life_entry_is_free (&bucket->entries[LIFE_BUCKET_ENTRIES - 1]);
}

/* FALSE if it is not known. There must be a table. */
static inline gboolean
life_answers_find (const LifeAnswers *self, LifeEntry question, LifeId *answer)
{
  LifeBucket *bucket = life_answers_get_bucket (self, life_question_hash (question));
  guint64 found;

  while ((found = life_bucket_find (bucket, question)) > LIFE_MAX_ID)
    if (life_bucket_is_full (bucket))
      bucket = life_answers_get_next (self, bucket);
    else
      return FALSE;
  *answer = found;
  return TRUE;
}

/* There must be room, and the question must be new. */
static inline void
life_answers_add (LifeAnswers *self, LifeEntry question, LifeId answer)
{
  LifeBucket *bucket = life_answers_get_bucket (self, life_question_hash (question));
  guint taken = 0;

  while (life_bucket_is_full (bucket))
    bucket = life_answers_get_next (self, bucket);
#pragma GCC unroll 3
  for (guint i = 0; i < LIFE_BUCKET_ENTRIES - 1; i++)
    taken += !life_entry_is_free (&bucket->entries[i]);

  bucket->entries[taken] = (LifeEntry){ question.high, question.low | answer };
  self->count++;
}
