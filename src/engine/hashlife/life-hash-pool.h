/* SPDX-License-Identifier: GPL-3.0-or-later */

/* HashLife's squares of one level. Each is stored once, so a square is known by its number. */

#pragma once

#include "engine/life-thread-pool.h"

#include <gio/gio.h>

/* 0 is the empty square. Ids are short so that five fit in an entry of 16 bytes; a level that runs
 * out of them is collected, as if memory had run out. */
typedef guint32 LifeId;

#define LIFE_ID_BITS 24
#define LIFE_MAX_ID ((1U << LIFE_ID_BITS) - 1)

/* Four squares of one level, in quadrant order: a square of the next. */
typedef union
{
  LifeId ids[4];
  guint64 words[2];
} LifeQuad;

/* What the tables may still take. Going through a large one takes long, so that can be stopped. */
typedef struct
{
  gssize bytes;
  GCancellable *cancellable;
  LifeThreadPool *threads; /* That may help, or NULL */
} LifeAllowance;

/* For a loop over a table that has come to @index. */
static inline gboolean
life_allowance_is_withdrawn (const LifeAllowance *self, gsize index)
{
  return index % (1 << 14) == 0 && g_cancellable_is_cancelled (self->cancellable);
}

/* Places in a table that one thread has set aside, so that it can fill them with no lock. */
typedef struct
{
  guint32 next, end;
} LifeStretch;

static inline gboolean
life_stretch_has_room (const LifeStretch *self, guint32 least)
{
  return self->end - self->next >= least;
}

/* Makes @self at least @least long, out of the places from *@taken up to @limit. Several threads
 * may do so at once. */
gboolean life_stretch_extend (LifeStretch *self, guint32 *taken, gsize limit, guint32 least);

/* No stretch is longer. */
#define LIFE_LONGEST_STRETCH 512

/* A number for each square of a pool, which is 0 until it is set. Starts as all zeroes. */
typedef struct
{
  guint64 *values;
  gsize length;
} LifeNotes;

#define LIFE_POOL_FIRST_BITS 6

typedef struct
{
  gsize words;                   /* In one square's record */
  LifeId count;                  /* With the empty square, and the gaps that stretches leave */
  gsize capacity;                /* Each chunk doubles it, so that a record never has to move */
  guint64 *chunks[LIFE_ID_BITS]; /* By the highest bit of their ids */
  guint64 *slots;                /* An open hash table of hash << 32 | id */
  gsize n_slots;
  const LifeNotes *notes; /* To be fetched along with the records, or NULL */
} LifePool;

/* A pool starts as { .words = N }, and has no room even for the empty square. */
void life_pool_clear (LifePool *self);
gsize life_pool_get_size (const LifePool *self);

/* Makes room for @extra more squares, taking what it allocates off @allowance. */
gboolean life_pool_reserve (LifePool *self, gsize extra, LifeAllowance *allowance);

/* Moves each square i to forward[i], or drops it if that is 0; numbers only go down. The records
 * are LifeQuads whose ids are renumbered by @inner, unless that is NULL. Room that there was for
 * @spare more squares remains. */
void life_pool_compact (LifePool *self, const LifeId *forward, const LifeId *inner, gsize spare);

static inline guint64 *
life_pool_get (const LifePool *self, LifeId id, gsize words)
{
  const guint chunk = 31 - __builtin_clz (id | ((1 << LIFE_POOL_FIRST_BITS) - 1));
  const LifeId first = (1U << chunk) & -(1U << LIFE_POOL_FIRST_BITS);

  return self->chunks[chunk] + (id - first) * words;
}

static inline const LifeQuad *
life_pool_get_quad (const LifePool *self, LifeId id)
{
  return (const LifeQuad *) life_pool_get (self, id, 2);
}

static inline guint32
life_hash_pair (guint64 first, guint64 second)
{
  const guint64 mixed = first * 0x9e3779b97f4a7c15;

  return ((mixed ^ mixed >> 32) + second) * 0xd6e8feb86659fd93 >> 32;
}

/* @words is even. */
static inline guint32
life_hash_record (const guint64 *record, gsize words)
{
  guint64 sum = 0;

  if (words == 2)
    return life_hash_pair (record[0], record[1]);

  /* The products do not wait for one another, and a key for each makes their order count. */
  for (gsize i = 0; i < words; i += 2)
    {
      const unsigned __int128 product =
          (unsigned __int128) (record[i] ^ (i + 1) * 0x9e3779b97f4a7c15)
          * (record[i + 1] ^ (i + 1) * 0xd6e8feb86659fd93);

      sum += (guint64) product ^ (guint64) (product >> 64);
    }
  return sum >> 32;
}

static inline gsize
life_hash_to_index (guint32 hash, gsize length)
{
  return hash * length >> 32;
}

/* The numbers of @n records, adding those that are new, for which there must be room. */
void life_pool_intern (LifePool *self, const guint64 *records, guint n, LifeId *ids);

/* As life_stretch_extend(), from the room that there is. */
gboolean life_pool_set_aside (LifePool *self, LifeStretch *stretch, guint32 least);
/* New records go into @stretch. If the pool @is_shared, other threads may do the same meanwhile. */
void life_pool_intern_into (LifePool *self, LifeStretch *stretch, gboolean is_shared,
                            const guint64 *records, guint n, LifeId *ids);

void life_notes_clear (LifeNotes *self);
/* Makes room for all that @pool has room for, taking what it allocates off @allowance. */
gboolean life_notes_reserve (LifeNotes *self, const LifePool *pool, LifeAllowance *allowance);
