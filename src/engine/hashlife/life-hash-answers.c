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
G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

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
life_answers_set_aside (LifeAnswers *self, LifeStretch *stretch, guint32 least)
{
  return self->buckets
         && life_stretch_extend (stretch, &self->count,
                                 MIN (self->capacity - 1, MAX_LOAD * self->n_buckets), least);
}

/* The number of the entry of @question. Or else 0, and @bucket and @slot are where it would go. */
static guint32
search (const LifeAnswers *self, LifeEntry question, LifeBucket **bucket, guint *slot)
{
  const guint32 hash = life_question_hash (question);
  const guint32 mask = life_answers_get_mask (self), mark = life_answers_get_mark (self, hash);

  for (*bucket = life_answers_get_bucket (self, hash);;
       *bucket = life_answers_get_next (self, *bucket))
    for (*slot = 0; *slot < LIFE_BUCKET_SLOTS; ++*slot)
      {
        const guint32 held =
            __atomic_load_n (&(*bucket)->words[*slot / 2], __ATOMIC_ACQUIRE) >> *slot % 2 * 32;

        if (held == 0
            || ((held & ~mask) == mark
                && life_entry_match (&self->entries[held & mask], question) <= LIFE_MAX_ID))
          return held & mask;
      }
}

gboolean
life_answers_find (const LifeAnswers *self, LifeEntry question, LifeId *answer)
{
  const guint32 hash = life_question_hash (question);
  LifeBucket *bucket = life_answers_get_bucket (self, hash);
  guint32 number = life_answers_guess (self, life_bucket_read (bucket), hash);
  guint64 found = number ? life_entry_match (&self->entries[number], question) : 0;
  guint slot;

  if (number ? found > LIFE_MAX_ID : life_bucket_is_full (bucket))
    {
      number = search (self, question, &bucket, &slot);
      found = number ? life_entry_match (&self->entries[number], question) : 0;
    }
  if (found)
    *answer = found - 1;
  return found != 0;
}

gboolean
life_answers_claim_slowly (LifeAnswers *self, LifeStretch *stretch, gboolean is_shared,
                           LifeEntry question, guint32 *number)
{
  LifeBucket *bucket;
  guint slot;

  while ((*number = search (self, question, &bucket, &slot)) == 0)
    if (life_answers_enter (self, stretch, is_shared, bucket, slot, question))
      {
        *number = stretch->next;
        return TRUE;
      }
  return FALSE;
}

static inline void
index_entry (LifeAnswers *self, guint32 number)
{
  const guint32 hash = life_question_hash (self->entries[number]);
  LifeBucket *bucket = life_answers_get_bucket (self, hash);

  while (bucket->slots[LIFE_BUCKET_SLOTS - 1] != 0)
    bucket = life_answers_get_next (self, bucket);
  bucket->slots[life_bucket_count (*bucket)] = life_answers_get_mark (self, hash) | number;
}

/* Offers @entry to @func, and takes back its changes. */
static gboolean
is_kept (LifeEntry *entry, LifeEntryFunc func, gpointer data)
{
  const guint8 tag = entry->high >> 56;
  LifeQuad quad = { .words = { entry->high & ((guint64) LIFE_MAX_ID << 32 | LIFE_MAX_ID) } };
  LifeId answer = entry->low & LIFE_MAX_ID;

  if (answer-- == 0)
    return FALSE;
  quad.ids[2] = entry->low >> (LIFE_ID_BITS + 16);
  quad.ids[3] = (entry->low >> LIFE_ID_BITS & 0xffff) << 8 | (entry->high >> 24 & 0xff);
  if (!func (&quad, tag, &answer, data))
    return FALSE;

  *entry = life_question_pack (&quad, tag);
  entry->low |= answer + 1;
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
      if (self->entries[i + 1].high | self->entries[i + 1].low)
        index_entry (self, i + 1);
    }
  return i;
}

/* Fills @next, which is empty and twice as large, in one pass. FALSE if it was stopped. */
static gboolean
split_index (const LifeAnswers *self, LifeAnswers *next, const LifeAllowance *allowance)
{
  const guint32 mask = life_answers_get_mask (self);
  g_autoptr (GArray) strays = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (gsize i = 0; i < self->n_buckets; i++)
    {
      const guint32 *slots = self->buckets[i].slots;
      const guint n = life_bucket_count (self->buckets[i]);
      guint32 *halves = next->buckets[2 * i].slots;
      guint n_taken[2] = { 0 };

      if (life_allowance_is_withdrawn (allowance, i))
        return FALSE;
      /* These may have overflowed from the one before. */
      if (life_bucket_is_full (&self->buckets[(i - 1) & (self->n_buckets - 1)]))
        g_array_append_vals (strays, slots, n);
      else
        for (guint k = 0; k < LIFE_BUCKET_SLOTS; k++)
          {
            const guint half = slots[k] >> 31;

            halves[half * LIFE_BUCKET_SLOTS + n_taken[half]] =
                (slots[k] & ~mask) << 1 | (slots[k] & mask);
            n_taken[half] += k < n;
          }
    }
  for (guint i = 0; i < strays->len; i++)
    {
      __builtin_prefetch (
          &self->entries[g_array_index (strays, guint32, MIN (i + LEAD, strays->len - 1)) & mask]);
      index_entry (next, g_array_index (strays, guint32, i) & mask);
    }
  return TRUE;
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
  life_pages_populate (next.buckets, size, allowance->threads);
  if (n_buckets == 2 * self->n_buckets ? !split_index (self, &next, allowance)
                                       : index_all (&next, allowance) < self->count)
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
  shrink (self, kept + spare);

  const gsize n_written = MIN (self->count, self->capacity - 1);

  self->count = kept;
  self->count = index_all (self, allowance);
  memset (self->entries + self->count + 1, 0, sizeof (LifeEntry) * (n_written - self->count));
}
