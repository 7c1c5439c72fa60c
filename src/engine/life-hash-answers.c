/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/life-hash-answers.h"

#include "engine/life-pages.h"

#define MIN_BUCKETS 16

G_STATIC_ASSERT (sizeof (LifeBucket) == 64);

static gsize
get_buckets_needed (gsize count)
{
  gsize n_buckets = MIN_BUCKETS;

  /* Any fuller, and too many look-ups would read a second cache line. */
  while (count > 2 * n_buckets)
    n_buckets *= 2;
  return n_buckets;
}

void
life_answers_clear (LifeAnswers *self)
{
  life_pages_free (self->buckets, life_answers_get_size (self));
}

/* Nobody looks up the empty quad, so it marks an entry as dropped until the table is rebuilt. */
static gboolean
is_blank (const LifeQuad *quad)
{
  return (quad->words[0] | quad->words[1]) == 0;
}

void
life_answers_drop_tags (LifeAnswers *self, guint8 mask, guint8 lowest)
{
  for (LifeBucket *bucket = self->buckets; bucket < self->buckets + self->n_buckets; bucket++)
    for (guint entry = 0; entry < bucket->count; entry++)
      if ((bucket->tags[entry] & mask) >= lowest)
        {
          bucket->quads[entry] = (LifeQuad){ 0 };
          bucket->answers[entry] = 0;
        }
}

/* FALSE if one of the entry's squares is gone. */
static gboolean
renumber (const LifeBucket *bucket, guint entry, const LifeId *forward, LifeQuad *quad,
          LifeId *answer)
{
  gboolean whole = TRUE;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      const LifeId id = bucket->quads[entry].ids[quadrant];

      quad->ids[quadrant] = forward[id];
      whole &= forward[id] || !id;
    }
  *answer = forward[bucket->answers[entry]];
  return whole && !is_blank (quad) && (*answer || !bucket->answers[entry]);
}

/* Moves to a new table, renumbering unless @forward is NULL. */
static gboolean
rebuild (LifeAnswers *self, gsize n_buckets, const LifeId *forward)
{
  LifeAnswers next = { life_pages_new (sizeof (LifeBucket) * n_buckets), n_buckets };

  if (!next.buckets)
    return FALSE;

  for (gsize i = 0; i < self->n_buckets && self->count > 0; i++)
    for (guint entry = 0; entry < self->buckets[i].count; entry++)
      {
        const LifeBucket *bucket = &self->buckets[i];
        LifeQuad quad = bucket->quads[entry];
        LifeId answer = bucket->answers[entry];

        if (forward ? renumber (bucket, entry, forward, &quad, &answer) : !is_blank (&quad))
          life_answers_add (&next, &quad, bucket->tags[entry], answer);
      }
  life_answers_clear (self);
  *self = next;
  return TRUE;
}

gboolean
life_answers_reserve (LifeAnswers *self, gsize extra, gssize *allowance)
{
  if (self->count + extra <= 2 * self->n_buckets)
    return TRUE;

  const gsize n_buckets = get_buckets_needed (self->count + extra);
  const gssize old_size = life_answers_get_size (self);
  const gssize size = sizeof (LifeBucket) * n_buckets;

  if (size > *allowance || !rebuild (self, n_buckets, NULL))
    return FALSE;
  *allowance -= size - old_size;
  return TRUE;
}

void
life_answers_compact (LifeAnswers *self, const LifeId *forward, gboolean keep, gsize spare)
{
  gsize kept = 0;

  for (gsize i = 0; i < self->n_buckets && keep; i++)
    for (guint entry = 0; entry < self->buckets[i].count; entry++)
      {
        LifeQuad quad;
        LifeId answer = 0;

        kept += renumber (&self->buckets[i], entry, forward, &quad, &answer);
      }
  if (kept == 0)
    self->count = 0;

  /* If even a smaller table cannot be had, the old one serves, emptied. */
  if (self->buckets && !rebuild (self, get_buckets_needed (kept + spare), forward))
    {
      memset (self->buckets, 0, life_answers_get_size (self));
      self->count = 0;
    }
}
