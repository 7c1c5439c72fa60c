/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-answers.h"

#include "engine/life-pages.h"

#define MIN_BUCKETS 16
#define MIN_CAPACITY 64
/* Entries for each bucket. Any fuller, and too many look-ups would go on to the next. */
#define MAX_LOAD 4
/* Leaves a slot some bits of the hash. A level that needs more is collected. */
#define MAX_BUCKETS (1 << 25)
/* Small tables double. Large ones are most of the memory used, and grow by a quarter. */
#define LARGE_TABLE (1 << 20)
/* Entries whose buckets are fetched ahead. */
#define LEAD 16

G_STATIC_ASSERT (LIFE_ID_BITS == 24);

static gsize
get_buckets_needed (gsize count)
{
  gsize n_buckets = MIN_BUCKETS;

  while (count > MAX_LOAD * n_buckets)
    n_buckets *= 2;
  return n_buckets;
}

static gsize
get_capacity_needed (gsize count)
{
  gsize capacity = MIN_CAPACITY;

  while (count >= capacity)
    capacity += capacity < LARGE_TABLE ? capacity : capacity / 4;
  return capacity;
}

void
life_answers_clear (LifeAnswers *self)
{
  life_pages_free (self->entries, sizeof (LifeEntry) * self->capacity);
  life_pages_free (self->buckets, sizeof (LifeBucket) * self->n_buckets);
}

gboolean
life_answers_find (const LifeAnswers *self, LifeEntry question, LifeId *answer)
{
  const guint32 hash = life_question_hash (question);
  const guint32 mask = life_answers_get_mask (self), mark = life_answers_get_mark (self, hash);

  for (LifeBucket *bucket = life_answers_get_bucket (self, hash);;
       bucket = life_answers_get_next (self, bucket))
    {
      for (guint i = 0; i < LIFE_BUCKET_SLOTS; i++)
        if ((bucket->slots[i] & ~mask) == mark)
          {
            const guint64 found =
                life_entry_match (&self->entries[bucket->slots[i] & mask], question);

            if (found <= LIFE_MAX_ID)
              {
                *answer = found;
                return TRUE;
              }
          }
      if (!life_bucket_is_full (bucket))
        return FALSE;
    }
}

/* Offers @entry to @func, and takes back its changes. */
static gboolean
is_kept (LifeEntry *entry, LifeEntryFunc func, gpointer data)
{
  const guint8 tag = entry->high >> 56;
  LifeQuad quad = { .words = { entry->high & ((guint64) LIFE_MAX_ID << 32 | LIFE_MAX_ID) } };
  LifeId answer = entry->low & LIFE_MAX_ID;

  quad.ids[2] = entry->low >> (LIFE_ID_BITS + 16);
  quad.ids[3] = (entry->low >> LIFE_ID_BITS & 0xffff) << 8 | (entry->high >> 24 & 0xff);
  if (!func (&quad, tag, &answer, data))
    return FALSE;

  *entry = life_question_pack (&quad, tag);
  entry->low |= answer;
  return TRUE;
}

gsize
life_answers_count (const LifeAnswers *self, LifeEntryFunc func, gpointer data,
                    const LifeAllowance *allowance)
{
  gsize kept = 0;

  for (gsize i = 0; i < self->count && !life_allowance_is_withdrawn (allowance, i); i++)
    kept +=
        is_kept (&(LifeEntry){ self->entries[i + 1].high, self->entries[i + 1].low }, func, data);
  return kept;
}

/* Fills an empty index. Returns how many entries it got to. */
static gsize
index_all (LifeAnswers *self, const LifeAllowance *allowance)
{
  gsize i = 0;

  for (; i < self->count && !life_allowance_is_withdrawn (allowance, i); i++)
    {
      __builtin_prefetch (life_answers_get_bucket (
          self, life_question_hash (self->entries[MIN (i + LEAD, self->count)])));
      life_answers_index (self, life_question_hash (self->entries[i + 1]), i + 1);
    }
  return i;
}

static gboolean
grow_index (LifeAnswers *self, gsize n_buckets, LifeAllowance *allowance)
{
  const gssize size = sizeof (LifeBucket) * n_buckets,
               old_size = sizeof (LifeBucket) * self->n_buckets;
  LifeAnswers next = *self;

  next.n_buckets = n_buckets;
  if (n_buckets > MAX_BUCKETS || size > allowance->bytes || !(next.buckets = life_pages_new (size)))
    return FALSE;
  if (index_all (&next, allowance) < self->count)
    {
      life_pages_free (next.buckets, size);
      return FALSE;
    }
  life_pages_free (self->buckets, old_size);
  allowance->bytes -= size - old_size;
  *self = next;
  return TRUE;
}

static gboolean
grow_entries (LifeAnswers *self, gsize capacity, LifeAllowance *allowance)
{
  const gssize size = sizeof (LifeEntry) * capacity, old_size = sizeof (LifeEntry) * self->capacity;
  LifeEntry *entries =
      size - old_size <= allowance->bytes ? life_pages_grow (self->entries, old_size, size) : NULL;

  if (!entries)
    return FALSE;
  self->entries = entries;
  self->capacity = capacity;
  allowance->bytes -= size - old_size;
  return TRUE;
}

gboolean
life_answers_reserve (LifeAnswers *self, gsize extra, LifeAllowance *allowance)
{
  const gsize count = self->count + extra;

  return (count < self->capacity || grow_entries (self, get_capacity_needed (count), allowance))
         && (count <= MAX_LOAD * self->n_buckets
             || grow_index (self, get_buckets_needed (count), allowance));
}

/* Gives back what @count entries do not need, and empties the index. If a smaller table cannot be
 * had, the old one serves. */
static void
shrink (LifeAnswers *self, gsize count)
{
  const gsize capacity = get_capacity_needed (count), n_buckets = get_buckets_needed (count);
  LifeBucket *buckets =
      n_buckets <= self->n_buckets ? life_pages_new (sizeof (LifeBucket) * n_buckets) : NULL;

  if (capacity < self->capacity)
    {
      LifeEntry *entries = life_pages_shrink (self->entries, sizeof (LifeEntry) * self->capacity,
                                              sizeof (LifeEntry) * capacity);

      self->capacity = entries ? capacity : self->capacity;
      self->entries = entries ?: self->entries;
    }
  if (buckets)
    {
      life_pages_free (self->buckets, sizeof (LifeBucket) * self->n_buckets);
      self->buckets = buckets;
      self->n_buckets = n_buckets;
    }
  else
    memset (self->buckets, 0, sizeof (LifeBucket) * self->n_buckets);
}

void
life_answers_filter (LifeAnswers *self, LifeEntryFunc func, gpointer data, gsize spare,
                     const LifeAllowance *allowance)
{
  gsize kept = 0;

  if (!self->buckets)
    return;
  for (gsize i = 0; i < self->count && !life_allowance_is_withdrawn (allowance, i); i++)
    if (is_kept (&self->entries[i + 1], func, data))
      self->entries[++kept] = self->entries[i + 1];
  self->count = kept;
  shrink (self, kept + spare);
  self->count = index_all (self, allowance);
}
