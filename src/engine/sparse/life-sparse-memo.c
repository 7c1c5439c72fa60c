/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each different patch is kept once, under a number that is its stamp. A tile notes the stamps of
 * its patches, so four stamps name a window, and a visit that is known costs a look-up and a copy.
 *
 * A new window costs about twice a plain visit, and chaos shows little else. So the memo rests at
 * first, and for four times as long whenever it has missed more often than it has hit. */

#include "engine/sparse/life-sparse-memo.h"

#include "core/life-node.h"

#include <string.h>

/* In visits. Few soups that settle take as many as the first rest. */
#define FIRST_REST 16384
/* By how much misses may outnumber hits, at first and after a good spell. */
#define FIRST_CREDIT 4096
#define MOST_CREDIT 16384
/* Both tables are kept at most half full. */
#define RECORDS_PER_PATCH 4
#define BUCKETS_PER_PATCH 2
#define GOLDEN 0x9e3779b97f4a7c15

typedef struct
{
  guint32 hash;
  guint8 phase;
  /* The stamps of just those cells that a window sees through each link; 0 until needed. */
  LifeStamp seen[LIFE_N_LINKS];
} Patch;

typedef struct
{
  guint64 window;   /* 0 in an empty place */
  LifeStamp before; /* The patch that a visit overwrites, or 0 in the record of a measure */
  union
  {
    struct
    {
      LifeStamp after;
      LifeChanges changes;
    };
    guint64 measure;
  };
} Record;

struct _LifeSparseMemo
{
  LifeSparseTiles *tiles;
  gsize patch_words, capacity; /* A power of two */

  /* Made when first needed. Stamp 0 is not used. */
  guint64 *words;
  Patch *patches;
  LifeStamp *buckets;
  Record *records;
  gsize n_patches, n_records;

  gint64 rest, next_rest; /* While it rests, the stamps in the tiles are out of date */
  int credit;
  guint64 n_hits;
};

LifeSparseMemo *
life_sparse_memo_new (LifeSparseTiles *tiles, gsize memory)
{
  LifeSparseMemo *self = g_new0 (LifeSparseMemo, 1);
  const gsize patch_words = (gsize) tiles->planes * LIFE_WINDOW_SIDE;
  const gsize cost = patch_words * sizeof (guint64) + sizeof (Patch)
                     + BUCKETS_PER_PATCH * sizeof (LifeStamp) + RECORDS_PER_PATCH * sizeof (Record);

  self->tiles = tiles;
  self->patch_words = patch_words;
  self->capacity = (gsize) 1 << (g_bit_storage (MIN (memory / cost, G_MAXUINT16)) - 1);
  /* Its first visit is plain, and makes the tables. */
  self->rest = 1;
  self->next_rest = FIRST_REST;
  return self;
}

void
life_sparse_memo_free (LifeSparseMemo *self)
{
  g_aligned_free (self->words);
  g_free (self->patches);
  g_free (self->buckets);
  g_free (self->records);
  g_free (self);
}

void
life_sparse_memo_restart (LifeSparseMemo *self)
{
  self->rest = self->next_rest = FIRST_REST;
}

guint64
life_sparse_memo_count_hits (const LifeSparseMemo *self)
{
  return self->n_hits;
}

static void
remove_stamps (LifeSparseTiles *tiles)
{
  for (LifeTileId id = 0; id < tiles->n_slots; id++)
    tiles->entries[id].stamps[0] = tiles->entries[id].stamps[1] = 0;
}

static void
forget (LifeSparseMemo *self)
{
  remove_stamps (self->tiles);
  memset (self->buckets, 0, self->capacity * BUCKETS_PER_PATCH * sizeof (LifeStamp));
  memset (self->records, 0, self->capacity * RECORDS_PER_PATCH * sizeof (Record));
  self->n_patches = 1;
  self->n_records = 0;
}

static void
end_rest (LifeSparseMemo *self)
{
  if (!self->words)
    {
      self->words = g_aligned_alloc (self->capacity, self->patch_words * sizeof (guint64), 64);
      self->patches = g_new (Patch, self->capacity);
      self->buckets = g_new (LifeStamp, self->capacity * BUCKETS_PER_PATCH);
      self->records = g_new (Record, self->capacity * RECORDS_PER_PATCH);
      forget (self);
    }
  remove_stamps (self->tiles);
  self->credit = FIRST_CREDIT;
}

/* For one record, and the patches that its window reads, overwrites and makes. */
static inline void
make_room (LifeSparseMemo *self)
{
  if (G_UNLIKELY (self->n_patches + (gsize) LIFE_N_LINKS * (LIFE_N_LINKS + 2) > self->capacity
                  || self->n_records >= self->capacity * RECORDS_PER_PATCH / 2))
    forget (self);
}

static guint32
hash_words (const guint64 *words, gsize n_words)
{
  guint64 sums[4] = { 0 }, hash = 0;

  for (gsize i = 0; i < n_words; i += G_N_ELEMENTS (sums))
#pragma GCC unroll 4
    for (gsize j = 0; j < G_N_ELEMENTS (sums); j++)
      sums[j] = ((sums[j] << 23 | sums[j] >> 41) + words[i + j]) * GOLDEN;
  for (gsize j = 0; j < G_N_ELEMENTS (sums); j++)
    hash = (hash + (sums[j] ^ sums[j] >> 32)) * GOLDEN;
  return hash >> 32;
}

/* Finds the stamp of a patch by its cells, or gives it a new one. */
static LifeStamp
find_stamp (LifeSparseMemo *self, const guint64 *words, guint phase)
{
  const gsize size = self->patch_words * sizeof *words;
  const gsize mask = self->capacity * BUCKETS_PER_PATCH - 1;
  const guint32 hash = hash_words (words, self->patch_words);
  gsize place = hash & mask;

  for (LifeStamp stamp; (stamp = self->buckets[place]); place = (place + 1) & mask)
    if (self->patches[stamp].hash == hash && self->patches[stamp].phase == phase
        && memcmp (self->words + stamp * self->patch_words, words, size) == 0)
      return stamp;

  memcpy (self->words + self->n_patches * self->patch_words, words, size);
  self->patches[self->n_patches] = (Patch){ hash, phase };
  return self->buckets[place] = self->n_patches++;
}

/* Of the cells of a patch that lie in the window whose @link leads to it. */
static LifeStamp
stamp_edge (LifeSparseMemo *self, const guint64 *words, guint phase, guint link)
{
  const guint64 columns = link & LIFE_LINK_ACROSS ? LIFE_BORDER (phase) : G_MAXUINT64;
  const guint first = link & LIFE_LINK_ALONG ? phase * LIFE_PATCH_SIDE : 0;
  const guint n_rows = link & LIFE_LINK_ALONG ? LIFE_OVERLAP : LIFE_WINDOW_SIDE;
  guint64 edge[LIFE_MAX_PLANES * LIFE_WINDOW_SIDE];

  memset (edge, 0, self->patch_words * sizeof *edge);
  for (gsize plane = 0; plane < self->patch_words; plane += LIFE_WINDOW_SIDE)
    for (guint y = first; y < first + n_rows; y++)
      {
        const gsize slot = plane + life_sparse_tiles_slot (self->tiles, y);

        edge[slot] = words[slot] & columns;
      }
  return find_stamp (self, edge, phase);
}

static LifeStamp
stamp_patch (LifeSparseMemo *self, LifeTileId id, guint phase)
{
  const guint64 *words = life_sparse_tiles_patch (self->tiles, id, phase);
  const LifeStamp stamp = find_stamp (self, words, phase);
  LifeStamp *seen = self->patches[stamp].seen;

  for (guint link = LIFE_LINK_ACROSS; !seen[LIFE_LINK_SELF] && link < LIFE_N_LINKS; link++)
    seen[link] = stamp_edge (self, words, phase, link);
  return seen[LIFE_LINK_SELF] = stamp;
}

static inline LifeStamp
get_stamp (LifeSparseMemo *self, LifeTileId id, guint phase)
{
  LifeStamp *stamp = &self->tiles->entries[id].stamps[phase];

  if (G_UNLIKELY (*stamp == 0))
    *stamp = stamp_patch (self, id, phase);
  return *stamp;
}

static inline guint64
name_window (LifeSparseMemo *self, LifeTileId id, guint phase)
{
  const LifeTileId *links = self->tiles->entries[id].links[phase];
  guint64 window = 0;

#pragma GCC unroll 4
  for (guint link = 0; link < LIFE_N_LINKS; link++)
    window = window << 16 | self->patches[get_stamp (self, links[link], phase)].seen[link];
  return window;
}

/* The record, or else the empty place for it. */
static inline Record *
find_record (const LifeSparseMemo *self, guint64 window, LifeStamp before)
{
  const gsize mask = self->capacity * RECORDS_PER_PATCH - 1;
  gsize place = ((window ^ window >> 29) * GOLDEN + before) * GOLDEN >> 40 & mask;

  while (self->records[place].window
         && (self->records[place].window != window || self->records[place].before != before))
    place = (place + 1) & mask;
  return &self->records[place];
}

/* Returns whether the visit was known. */
static inline gboolean
recall_visit (LifeSparseMemo *self, gsize index, LifeVisitFunc visit, gpointer data)
{
  const LifeSparseTiles *tiles = self->tiles;
  const guint phase = life_sparse_tiles_get_phase (tiles);
  const LifeTileId id = tiles->queue[index];
  const guint64 window = name_window (self, id, phase);
  const LifeStamp before = get_stamp (self, id, !phase);
  Record *record = find_record (self, window, before);
  const gboolean is_known = record->window != 0;

  if (is_known)
    memcpy (life_sparse_tiles_patch (tiles, id, !phase),
            self->words + record->after * self->patch_words, self->patch_words * sizeof (guint64));
  else
    {
      visit (index, index + 1, data);
      *record = (Record){ window, before, .after = stamp_patch (self, id, !phase),
                          .changes = tiles->changes[index] };
      self->n_records++;
    }
  tiles->entries[id].stamps[!phase] = record->after;
  tiles->changes[index] = record->changes;
  return is_known;
}

/* It is kept out of line, so that a memo at rest costs next to nothing. */
G_GNUC_NO_INLINE static void
recall_visits (LifeSparseMemo *self, gsize first, gsize last, LifeVisitFunc visit, gpointer data)
{
  gsize n_hits = 0;

  for (gsize i = first; i < last; i++)
    {
      make_room (self);
      n_hits += recall_visit (self, i, visit, data);
    }
  self->n_hits += n_hits;
  self->credit = MIN (self->credit + 2 * (int) n_hits - (int) (last - first), MOST_CREDIT);
  if (self->credit < 0)
    self->rest = self->next_rest *= 4;
}

void
life_sparse_memo_visit (LifeSparseMemo *self, gsize first, gsize last, LifeVisitFunc visit,
                        gpointer data)
{
  if (self->rest > 0)
    {
      visit (first, last, data);
      self->rest -= (gint64) (last - first);
      if (self->rest <= 0)
        end_rest (self);
    }
  else
    recall_visits (self, first, last, visit, data);
}

guint64
life_sparse_memo_measure (LifeSparseMemo *self, LifeTileId id, LifeMeasureFunc measure,
                          gpointer data)
{
  guint64 window;
  Record *record;

  if (self->rest > 0)
    return measure (id, data);
  make_room (self);
  window = name_window (self, id, life_sparse_tiles_get_phase (self->tiles));
  record = find_record (self, window, 0);
  if (!record->window)
    {
      *record = (Record){ window, .measure = measure (id, data) };
      self->n_records++;
    }
  return record->measure;
}
