/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-pool.h"

#include "engine/life-pages.h"

#define FIRST_CHUNK (LIFE_POOL_FIRST_BITS - 1)
/* Looked up together, so that their waits for memory overlap. */
#define GROUP 32
#define TWO_STATE_LEAF_WORDS 16

static gsize
get_chunk_size (const LifePool *self, guint chunk)
{
  return sizeof (guint64) * self->words << MAX (chunk, LIFE_POOL_FIRST_BITS);
}

static gboolean
is_crowded (gsize count, gsize n_slots)
{
  return count * 4 > n_slots * 3;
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

  while (self->count + extra > self->capacity)
    {
      const guint chunk = self->capacity ? g_bit_storage (self->capacity) - 1 : FIRST_CHUNK;
      const gssize size = get_chunk_size (self, chunk);

      if (size > allowance->bytes || self->capacity > LIFE_MAX_ID)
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

/* The first slot from @index on that is free or has this hash. */
static inline gsize
probe (const LifePool *self, gsize index, guint32 hash)
{
  while (self->slots[index] && self->slots[index] >> 32 != hash)
    index = (index + 1) & (self->n_slots - 1);
  return index;
}

static inline __attribute__ ((always_inline)) LifeId
intern_one (LifePool *self, const guint64 *record, gsize words, gsize index, guint32 hash)
{
  if (is_same_record (record, life_pool_get (self, 0, words), words))
    return 0;

  for (index = probe (self, index, hash); self->slots[index];
       index = probe (self, (index + 1) & (self->n_slots - 1), hash))
    if (is_same_record (record, life_pool_get (self, (LifeId) self->slots[index], words), words))
      return (LifeId) self->slots[index];

  memcpy (life_pool_get (self, self->count, words), record, sizeof (guint64) * words);
  self->slots[index] = (guint64) hash << 32 | self->count;
  return self->count++;
}

/* Three rounds, each of which fetches what the next will read. */
static inline __attribute__ ((always_inline)) void
intern_group (LifePool *self, const guint64 *records, gsize words, guint n, LifeId *ids)
{
  guint32 hashes[GROUP];
  gsize indices[GROUP];

  for (guint i = 0; i < n; i++)
    {
      hashes[i] = life_hash_record (records + i * words, words);
      indices[i] = life_hash_to_index (hashes[i], self->n_slots);
      __builtin_prefetch (&self->slots[indices[i]]);
    }
  for (guint i = 0; i < n; i++)
    {
      indices[i] = probe (self, indices[i], hashes[i]);

      const guint64 *likely = life_pool_get (self, (LifeId) self->slots[indices[i]], words);
      __builtin_prefetch (likely);
      __builtin_prefetch (likely + words - 1);
    }
  for (guint i = 0; i < n; i++)
    ids[i] = intern_one (self, records + i * words, words, indices[i], hashes[i]);
}

void
life_pool_intern (LifePool *self, const guint64 *records, guint n, LifeId *ids)
{
  for (guint done = 0; done < n; done += GROUP)
    {
      const guint64 *group = records + done * self->words;
      const guint length = MIN (GROUP, n - done);

      /* The usual sizes are spelt out for the compiler to unroll. */
      if (self->words == 2)
        intern_group (self, group, 2, length, ids + done);
      else if (self->words == 4)
        intern_group (self, group, 4, length, ids + done);
      else if (self->words == TWO_STATE_LEAF_WORDS)
        intern_group (self, group, TWO_STATE_LEAF_WORDS, length, ids + done);
      else
        intern_group (self, group, self->words, length, ids + done);
    }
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
