/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What HashLife has worked out at one level: from four squares and a step, the centre square that
 * step later. Question and answer share a cache line, so a look-up waits for memory once. */

#pragma once

#include "engine/life-hash-pool.h"

#define LIFE_BUCKET_ENTRIES 3

typedef struct
{
  LifeQuad quads[LIFE_BUCKET_ENTRIES];
  LifeId answers[LIFE_BUCKET_ENTRIES];
  guint8 tags[LIFE_BUCKET_ENTRIES]; /* Which step */
  guint8 count;
} LifeBucket;

/* Starts as all zeroes. A full bucket overflows into the next. */
typedef struct
{
  LifeBucket *buckets;
  gsize n_buckets;
  gsize count;
} LifeAnswers;

void life_answers_clear (LifeAnswers *self);

static inline gsize
life_answers_get_size (const LifeAnswers *self)
{
  return sizeof (LifeBucket) * self->n_buckets;
}

/* Makes room for @extra more answers, taking what it allocates off @allowance. */
gboolean life_answers_reserve (LifeAnswers *self, gsize extra, gssize *allowance);

/* Renumbers by @forward, dropping each answer that speaks of a square whose new number is 0, and
 * if @keep is FALSE all others too. Room that there was for @spare more answers remains. */
void life_answers_compact (LifeAnswers *self, const LifeId *forward, gboolean keep, gsize spare);

/* Makes the answers whose tags, under @mask, are @lowest or higher impossible to find. */
void life_answers_drop_tags (LifeAnswers *self, guint8 mask, guint8 lowest);

static inline guint32
life_hash_question (const LifeQuad *quad, guint8 tag)
{
  return life_hash_pair (quad->words[0] + ((guint64) tag << 55), quad->words[1]);
}

static inline LifeBucket *
life_answers_get_bucket (const LifeAnswers *self, guint32 hash)
{
  return &self->buckets[life_hash_to_index (hash, self->n_buckets)];
}

static inline LifeBucket *
life_answers_get_next (const LifeAnswers *self, const LifeBucket *bucket)
{
  return &self->buckets[(bucket - self->buckets + 1) & (self->n_buckets - 1)];
}

/* Whether the answer is known. It sets @answer either way, to 0 if not. Hits and misses come in no
 * order that a processor could predict, so this avoids branching on them. */
static inline gboolean
life_answers_find (const LifeAnswers *self, const LifeQuad *quad, guint8 tag, guint32 hash,
                   LifeId *answer)
{
  const LifeBucket *bucket = life_answers_get_bucket (self, hash);
  guint found = (quad->words[0] | quad->words[1]) == 0;
  LifeId id = 0;

  for (;; bucket = life_answers_get_next (self, bucket))
    {
#pragma GCC unroll 3
      for (guint i = 0; i < LIFE_BUCKET_ENTRIES; i++)
        {
          const guint match =
              ((bucket->quads[i].words[0] ^ quad->words[0])
               | (bucket->quads[i].words[1] ^ quad->words[1]) | (guint64) (bucket->tags[i] ^ tag))
              == 0;

          id |= bucket->answers[i] & -match;
          found |= match;
        }
      if (G_LIKELY (found | (bucket->count < LIFE_BUCKET_ENTRIES)))
        break;
    }
  *answer = id;
  return found;
}

/* There must be room, and the question must be new. */
static inline void
life_answers_add (LifeAnswers *self, const LifeQuad *quad, guint8 tag, LifeId answer)
{
  LifeBucket *bucket = life_answers_get_bucket (self, life_hash_question (quad, tag));

  while (bucket->count == LIFE_BUCKET_ENTRIES)
    bucket = life_answers_get_next (self, bucket);

  const guint entry = bucket->count++;
  bucket->quads[entry] = *quad;
  bucket->answers[entry] = answer;
  bucket->tags[entry] = tag;
  self->count++;
}
