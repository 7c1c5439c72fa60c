/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-answers.h"

#include "engine/life-pages.h"

#define MIN_BUCKETS 16
/* Entries for each bucket. Any fuller, and too many look-ups would read a second cache line. */
#define MAX_LOAD 3
/* Small tables double. Large ones are most of the memory used, and grow by a half. */
#define LARGE_TABLE (1 << 16)

G_STATIC_ASSERT (sizeof (LifeBucket) == 64 && LIFE_ID_BITS == 24);

static gsize
get_buckets_needed (gsize count)
{
  gsize n_buckets = MIN_BUCKETS;

  while (count > MAX_LOAD * n_buckets)
    n_buckets += n_buckets < LARGE_TABLE ? n_buckets : n_buckets / 2;
  return n_buckets;
}

void
life_answers_clear (LifeAnswers *self)
{
  life_pages_free (self->buckets, life_answers_get_size (self));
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

/* Counts the entries that @func keeps (all, if it is NULL), and adds them to @next, if any. */
static gsize
sift (const LifeAnswers *self, LifeEntryFunc func, gpointer data, LifeAnswers *next,
      const LifeAllowance *allowance)
{
  gsize kept = 0;

  for (gsize i = 0; i < self->n_buckets && !life_allowance_is_withdrawn (allowance, i); i++)
    for (guint j = 0; j < LIFE_BUCKET_ENTRIES; j++)
      {
        LifeEntry entry = self->buckets[i].entries[j];

        if (life_entry_is_free (&entry) || (func && !is_kept (&entry, func, data)))
          continue;
        if (next)
          life_answers_add (next, entry, entry.low & LIFE_MAX_ID);
        kept++;
      }
  return kept;
}

gsize
life_answers_count (const LifeAnswers *self, LifeEntryFunc func, gpointer data,
                    const LifeAllowance *allowance)
{
  return sift (self, func, data, NULL, allowance);
}

static gboolean
rebuild (LifeAnswers *self, gsize n_buckets, LifeEntryFunc func, gpointer data,
         const LifeAllowance *allowance)
{
  LifeAnswers next = { life_pages_new (sizeof (LifeBucket) * n_buckets), n_buckets };

  if (!next.buckets)
    return FALSE;

  sift (self, func, data, &next, allowance);
  if (!func && next.count < self->count)
    {
      life_answers_clear (&next);
      return FALSE;
    }
  life_answers_clear (self);
  *self = next;
  return TRUE;
}

gboolean
life_answers_reserve (LifeAnswers *self, gsize extra, LifeAllowance *allowance)
{
  if (self->count + extra <= MAX_LOAD * self->n_buckets)
    return TRUE;

  const gsize n_buckets = get_buckets_needed (self->count + extra);
  const gssize old_size = life_answers_get_size (self);
  const gssize size = sizeof (LifeBucket) * n_buckets;

  if (size > allowance->bytes || !rebuild (self, n_buckets, NULL, NULL, allowance))
    return FALSE;
  allowance->bytes -= size - old_size;
  return TRUE;
}

void
life_answers_filter (LifeAnswers *self, LifeEntryFunc func, gpointer data, gsize spare,
                     const LifeAllowance *allowance)
{
  const gsize n_buckets =
      get_buckets_needed (life_answers_count (self, func, data, allowance) + spare);

  /* If no second table can be had, the old one serves, emptied. */
  if (self->buckets && !rebuild (self, MIN (n_buckets, self->n_buckets), func, data, allowance))
    {
      memset (self->buckets, 0, life_answers_get_size (self));
      self->count = 0;
    }
}
