/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-pool.h"

#include "engine/life-pages.h"

#define FIRST_CHUNK (LIFE_POOL_FIRST_BITS - 1)
/* Looked up together, so that their waits for memory overlap. */
#define GROUP 32
#define TWO_STATE_LEAF_WORDS 16

gboolean
life_stretch_extend (LifeStretch *self, guint32 *taken, gsize limit, guint32 least)
{
  guint32 first = __atomic_load_n (taken, __ATOMIC_RELAXED), end;

  if (life_stretch_has_room (self, least))
    return TRUE;
  do
    {
      if ((gsize) first + least > limit)
        return FALSE;
      end = MIN (first + CLAMP (first / 8, least, LIFE_LONGEST_STRETCH), limit);
    }
  while (
      !__atomic_compare_exchange_n (taken, &first, end, FALSE, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  *self = (LifeStretch){ self->end == first ? self->next : first, end };
  return TRUE;
}

static gsize
get_chunk_size (const LifePool *self, guint chunk)
{
  return sizeof (guint64) * self->words << MAX (chunk, LIFE_POOL_FIRST_BITS);
}

static gsize
get_most_squares (gsize n_slots)
{
  return n_slots / 4 * 3;
}

static gboolean
is_crowded (gsize count, gsize n_slots)
{
  return count > get_most_squares (n_slots);
}

gsize
life_pool_get_size (const LifePool *self)
{
  return sizeof (guint64) * (self->capacity * self->words + self->n_slots);
}

/* Frees the chunks that @count squares do not need. */
static void
trim (LifePool *self, gsize count)
{
  while (self->capacity > 0)
    {
      const guint last = g_bit_storage (self->capacity - 1) - 1;
      const gsize without = last == FIRST_CHUNK ? 0 : self->capacity / 2;

      if (without < count)
        break;
      life_pages_free (self->chunks[last], get_chunk_size (self, last));
      self->capacity = without;
    }
}

void
life_pool_clear (LifePool *self)
{
  trim (self, 0);
  life_pages_free (self->slots, sizeof (guint64) * self->n_slots);
}

static void
add_slot (guint64 *slots, gsize n_slots, guint64 entry)
{
  gsize index = life_hash_to_index (entry >> 32, n_slots);

  while (slots[index])
    index = (index + 1) & (n_slots - 1);
  slots[index] = entry;
}

static gboolean
resize_slots (LifePool *self, gsize n_slots, const LifeAllowance *allowance)
{
  guint64 *slots = life_pages_new (sizeof (guint64) * n_slots);

  if (!slots)
    return FALSE;
  life_pages_populate (slots, sizeof (guint64) * n_slots, allowance->threads);
  for (gsize i = 0; i < self->n_slots; i++)
    {
      if (life_allowance_is_withdrawn (allowance, i))
        {
          life_pages_free (slots, sizeof (guint64) * n_slots);
          return FALSE;
        }
      if (self->slots[i])
        add_slot (slots, n_slots, self->slots[i]);
    }

  life_pages_free (self->slots, sizeof (guint64) * self->n_slots);
  self->slots = slots;
  self->n_slots = n_slots;
  return TRUE;
}

gboolean
life_pool_reserve (LifePool *self, gsize extra, LifeAllowance *allowance)
{
  self->count = MAX (self->count, 1);
  if (self->count + extra > LIFE_MAX_ID)
    return FALSE;

  while (self->count + extra > self->capacity)
    {
      const guint chunk = self->capacity ? g_bit_storage (self->capacity) - 1 : FIRST_CHUNK;
      const gssize size = get_chunk_size (self, chunk);

      if (size > allowance->bytes)
        return FALSE;
      self->chunks[chunk] = life_pages_new (size);
      if (!self->chunks[chunk])
        return FALSE;
      self->capacity = (gsize) 2 << chunk;
      allowance->bytes -= size;
    }

  while (is_crowded (self->count + extra, self->n_slots))
    {
      const gssize old_size = sizeof (guint64) * self->n_slots;
      const gsize n_slots = MAX (2 * self->n_slots, 1 << LIFE_POOL_FIRST_BITS);
      const gssize size = sizeof (guint64) * n_slots;

      if (size > allowance->bytes || !resize_slots (self, n_slots, allowance))
        return FALSE;
      allowance->bytes -= size - old_size;
    }
  return TRUE;
}

gboolean
life_pool_set_aside (LifePool *self, LifeStretch *stretch, guint32 least)
{
  const gsize limit = MIN (MIN (self->capacity, get_most_squares (self->n_slots)), LIFE_MAX_ID);

  return life_stretch_extend (stretch, &self->count, limit, least);
}

void
life_pool_compact (LifePool *self, const LifeId *forward, const LifeId *inner, gsize spare)
{
  LifeId count = 1;

  for (LifeId id = 1; id < self->count; id++)
    if (forward[id])
      {
        guint64 *record = life_pool_get (self, count++, self->words);

        memmove (record, life_pool_get (self, id, self->words), sizeof (guint64) * self->words);
        for (guint quadrant = 0; inner && quadrant < 4; quadrant++)
          ((LifeQuad *) record)->ids[quadrant] = inner[((LifeQuad *) record)->ids[quadrant]];
      }
  self->count = count;
  trim (self, count + spare);

  gsize n_slots = self->n_slots;
  while (n_slots > 1 << LIFE_POOL_FIRST_BITS && !is_crowded (count + spare, n_slots / 2))
    n_slots /= 2;
  if (n_slots == 0)
    return;

  /* If even a smaller table cannot be had, the old one serves. */
  memset (self->slots, 0, sizeof (guint64) * self->n_slots);
  if (n_slots < self->n_slots)
    resize_slots (self, n_slots, &(LifeAllowance){ 0 });
  for (LifeId id = 1; id < count; id++)
    add_slot (self->slots, self->n_slots,
              (guint64) life_hash_record (life_pool_get (self, id, self->words), self->words) << 32
                  | id);
}

static inline __attribute__ ((always_inline)) gboolean
is_same_record (const guint64 *a, const guint64 *b, gsize words)
{
  guint64 difference = 0;

  for (gsize i = 0; i < words; i++)
    difference |= a[i] ^ b[i];
  return difference == 0;
}

/* Moves @index to the first slot that is free or has this hash, and returns what that holds. */
static inline guint64
probe (const LifePool *self, gsize *index, guint32 hash)
{
  guint64 slot;

  while ((slot = __atomic_load_n (&self->slots[*index], __ATOMIC_ACQUIRE)) && slot >> 32 != hash)
    *index = (*index + 1) & (self->n_slots - 1);
  return slot;
}

/* FALSE if another thread has filled it first. */
static inline gboolean
fill_slot (guint64 *slot, guint64 value, gboolean is_shared)
{
  if (is_shared)
    return __atomic_compare_exchange_n (slot, &(guint64){ 0 }, value, FALSE, __ATOMIC_RELEASE,
                                        __ATOMIC_RELAXED);
  *slot = value;
  return TRUE;
}

typedef struct
{
  LifePool *pool;
  LifeStretch *stretch;
  gboolean is_shared;
} Destination;

static inline __attribute__ ((always_inline)) LifeId
intern_one (Destination to, const guint64 *record, gsize words, gsize index, guint32 hash)
{
  if (is_same_record (record, life_pool_get (to.pool, 0, words), words))
    return 0;

  for (;;)
    {
      const LifeId id = (LifeId) probe (to.pool, &index, hash);

      if (id == 0)
        {
          memcpy (life_pool_get (to.pool, to.stretch->next, words), record,
                  sizeof (guint64) * words);
          if (fill_slot (&to.pool->slots[index], (guint64) hash << 32 | to.stretch->next,
                         to.is_shared))
            return to.stretch->next++;
        }
      else if (is_same_record (record, life_pool_get (to.pool, id, words), words))
        return id;
      else
        index = (index + 1) & (to.pool->n_slots - 1);
    }
}

/* Three rounds, each of which fetches what the next will read. */
static inline __attribute__ ((always_inline)) void
intern_group (Destination to, const guint64 *records, gsize words, guint n, LifeId *ids)
{
  guint32 hashes[GROUP];
  gsize indices[GROUP];

  for (guint i = 0; i < n; i++)
    {
      if (to.is_shared)
        __builtin_prefetch (life_pool_get (to.pool, to.stretch->next + i, words), 1);
      hashes[i] = life_hash_record (records + i * words, words);
      indices[i] = life_hash_to_index (hashes[i], to.pool->n_slots);
      __builtin_prefetch (&to.pool->slots[indices[i]]);
    }
  for (guint i = 0; i < n; i++)
    {
      const LifeId id = (LifeId) probe (to.pool, &indices[i], hashes[i]);
      const guint64 *likely = life_pool_get (to.pool, id, words);

      if (to.is_shared && id == 0)
        __builtin_prefetch (&to.pool->slots[indices[i]], 1);
      if (to.pool->notes)
        __builtin_prefetch (&to.pool->notes->values[id]);
      __builtin_prefetch (likely);
      __builtin_prefetch (likely + words - 1);
    }
  for (guint i = 0; i < n; i++)
    ids[i] = intern_one (to, records + i * words, words, indices[i], hashes[i]);
}

void
life_pool_intern_into (LifePool *self, LifeStretch *stretch, gboolean is_shared,
                       const guint64 *records, guint n, LifeId *ids)
{
  const Destination to = { self, stretch, is_shared };

  for (guint done = 0; done < n; done += GROUP)
    {
      const guint64 *group = records + done * self->words;
      const guint length = MIN (GROUP, n - done);

      /* The usual sizes are spelt out for the compiler to unroll. */
      if (self->words == 2)
        intern_group (to, group, 2, length, ids + done);
      else if (self->words == 4)
        intern_group (to, group, 4, length, ids + done);
      else if (self->words == TWO_STATE_LEAF_WORDS)
        intern_group (to, group, TWO_STATE_LEAF_WORDS, length, ids + done);
      else
        intern_group (to, group, self->words, length, ids + done);
    }
}

void
life_pool_intern (LifePool *self, const guint64 *records, guint n, LifeId *ids)
{
  LifeStretch rest = { self->count, self->count + n };

  life_pool_intern_into (self, &rest, FALSE, records, n, ids);
  self->count = rest.next;
}

void
life_notes_clear (LifeNotes *self)
{
  life_pages_free (self->values, self->length * sizeof (guint64));
}

gboolean
life_notes_reserve (LifeNotes *self, const LifePool *pool, LifeAllowance *allowance)
{
  const gssize size = self->length * sizeof (guint64), wanted = pool->capacity * sizeof (guint64);
  guint64 *values;

  if (wanted <= size)
    return TRUE;
  if (wanted - size > allowance->bytes || !(values = life_pages_grow (self->values, size, wanted)))
    return FALSE;
  allowance->bytes -= wanted - size;
  *self = (LifeNotes){ values, pool->capacity };
  return TRUE;
}
