/* SPDX-License-Identifier: GPL-3.0-or-later */

/* As life-hash-answers.h, for questions about two layers at once. */

#pragma once

#include "engine/hashlife/life-hash-answers.h"

/* One entry for each layer. Its tag is never 0, so all zeroes is a free place. */
typedef struct
{
  LifeEntry layers[2];
} LifePairEntry;

/* An open hash table. Starts as all zeroes. */
typedef struct
{
  LifePairEntry *entries;
  gsize capacity, count;
} LifePairs;

void life_pairs_clear (LifePairs *self);
/* Makes room for @extra more answers, taking what it allocates off @allowance. */
gboolean life_pairs_reserve (LifePairs *self, gsize extra, LifeAllowance *allowance);

static inline guint32
life_pair_hash (const LifePairEntry *entry)
{
  const LifeEntry *layers = entry->layers;

  return life_hash_pair (layers[0].high + layers[1].high * 0xc2b2ae3d27d4eb4f,
                         (layers[0].low >> LIFE_ID_BITS)
                             + (layers[1].low >> LIFE_ID_BITS) * 0x9e3779b97f4a7c15);
}

static inline gboolean
life_pair_asks_the_same (const LifePairEntry *a, const LifePairEntry *b)
{
  return ((a->layers[0].high ^ b->layers[0].high) | (a->layers[1].high ^ b->layers[1].high)
          | ((a->layers[0].low ^ b->layers[0].low) | (a->layers[1].low ^ b->layers[1].low))
                >> LIFE_ID_BITS)
         == 0;
}

static inline gboolean
life_pair_is_free (const LifePairEntry *entry)
{
  return entry->layers[0].high == 0;
}

/* At the start of a cache line. */
static inline LifePairEntry *
life_pairs_get_home (const LifePairs *self, guint32 hash)
{
  return self->entries + 2 * life_hash_to_index (hash, self->capacity / 2);
}

/* The entry that answers @question, or else the free one where it belongs. */
static inline LifePairEntry *
life_pairs_find (const LifePairs *self, const LifePairEntry *question, guint32 hash)
{
  LifePairEntry *entry = life_pairs_get_home (self, hash);

  while (!life_pair_asks_the_same (entry, question) && !life_pair_is_free (entry))
    entry = entry + 1 == self->entries + self->capacity ? self->entries : entry + 1;
  return entry;
}

/* There must be room, and the question must be new. */
static inline void
life_pairs_add (LifePairs *self, const LifePairEntry *entry)
{
  *life_pairs_find (self, entry, life_pair_hash (entry)) = *entry;
  self->count++;
}
