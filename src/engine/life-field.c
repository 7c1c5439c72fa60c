/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/life-field.h"

#include <string.h>

#define CACHE_LINE 64
#define FIRST_CAPACITY 16

static gsize
get_block_bytes (const LifeField *self)
{
  return sizeof (guint64) * LIFE_WINDOW_SIDE * self->planes;
}

/* Two blocks, a leaf of a snapshot, and the tile's share of the other arrays. */
static gsize
get_tile_cost (const LifeField *self)
{
  return 3 * get_block_bytes (self) + 2 * sizeof (LifeFieldTile);
}

gboolean
life_field_can_hold (const LifeField *self, guint64 n_tiles)
{
  return n_tiles <= MIN (self->budget / get_tile_cost (self), G_MAXINT32);
}

static LifeTileId *
get_bucket (const LifeField *self, gint64 column, gint64 row)
{
  const guint64 hash = (guint64) column * 0x9e3779b97f4a7c15 + (guint64) row * 0xc2b2ae3d27d4eb4f;

  return &self->buckets[hash >> (64 - self->bucket_bits)];
}

static void
add_to_bucket (LifeField *self, LifeTileId id)
{
  LifeTileId *bucket = get_bucket (self, self->tiles[id].column, self->tiles[id].row);

  self->tiles[id].next = *bucket;
  *bucket = id;
}

static void
fill_buckets (LifeField *self)
{
  memset (self->buckets, 0, sizeof (LifeTileId) << self->bucket_bits);
  for (LifeTileId id = 1; id < self->n_slots; id++)
    if (life_field_is_used (self, id))
      add_to_bucket (self, id);
}

static gboolean
resize (gpointer array_pointer, gsize bytes)
{
  gpointer *array = array_pointer;
  gpointer resized = g_try_realloc (*array, bytes);

  if (resized)
    *array = resized;
  return resized != NULL;
}

/* realloc() moves large arrays without copying them, but knows nothing of cache lines. */
static gboolean
resize_words (LifeField *self, gsize capacity)
{
  const gsize old_offset = (guintptr) self->words - (guintptr) self->allocation;
  gsize offset;

  if (!resize (&self->allocation, capacity * 2 * get_block_bytes (self) + CACHE_LINE))
    return FALSE;

  offset = -(guintptr) self->allocation % CACHE_LINE;
  self->words = (guint64 *) ((char *) self->allocation + offset);
  if (offset != old_offset)
    memmove (self->words, (char *) self->allocation + old_offset,
             self->n_slots * 2 * get_block_bytes (self));
  return TRUE;
}

static gboolean
grow (LifeField *self)
{
  gsize extra = MAX (self->capacity, FIRST_CAPACITY);
  gsize capacity;

  while (extra > 0 && !life_field_can_hold (self, self->capacity + extra))
    extra /= 2;
  capacity = self->capacity + extra;
  if (extra == 0 || capacity < 2 || !resize_words (self, capacity)
      || !resize (&self->tiles, capacity * sizeof (LifeFieldTile))
      || !resize (&self->queue, capacity * sizeof (LifeTileId))
      || !resize (&self->next, capacity * sizeof (LifeTileId))
      || !resize (&self->changes, capacity * sizeof (LifeChanges))
      || !resize (&self->buckets, sizeof (LifeTileId) << g_bit_storage (capacity)))
    return FALSE;

  if (self->n_slots == 0)
    {
      self->tiles[self->n_slots++] = (LifeFieldTile){ 0 };
      memset (self->words, 0, 2 * get_block_bytes (self));
    }
  self->capacity = capacity;
  self->bucket_bits = g_bit_storage (capacity);
  fill_buckets (self);
  return TRUE;
}

void
life_field_init (LifeField *self, guint planes, gboolean interleaved, gint64 x, gint64 y,
                 gsize budget)
{
  /* Loading is round 1, which writes phase 0. */
  *self = (LifeField){
    .planes = planes, .interleaved = interleaved, .x = x, .y = y, .round = 1, .budget = budget
  };
}

void
life_field_clear (LifeField *self)
{
  g_free (self->allocation);
  g_free (self->tiles);
  g_free (self->queue);
  g_free (self->next);
  g_free (self->changes);
  g_free (self->buckets);
}

LifeTileId
life_field_find (const LifeField *self, gint64 column, gint64 row)
{
  LifeTileId id = self->capacity ? *get_bucket (self, column, row) : 0;

  while (id && (self->tiles[id].column != column || self->tiles[id].row != row))
    id = self->tiles[id].next;
  return id;
}

static gint64
get_link_column (const LifeFieldTile *tile, guint phase, guint link)
{
  return tile->column + (link & LIFE_LINK_ACROSS ? (phase ? -1 : 1) : 0);
}

static gint64
get_link_row (const LifeFieldTile *tile, guint phase, guint link)
{
  return tile->row + (link & LIFE_LINK_ALONG ? (phase ? -1 : 1) : 0);
}

/* Sets the links that lead back from the tile's neighbours. */
static void
link_back (LifeField *self, const LifeFieldTile *tile, LifeTileId id)
{
  for (guint phase = 0; phase < 2; phase++)
    for (guint link = LIFE_LINK_ACROSS; link < LIFE_N_LINKS; link++)
      if (tile->links[phase][link])
        self->tiles[tile->links[phase][link]].links[!phase][link] = id;
}

LifeTileId
life_field_ensure (LifeField *self, gint64 column, gint64 row)
{
  LifeTileId id = life_field_find (self, column, row);
  LifeFieldTile *tile;

  if (id)
    return id;

  if (self->first_free)
    {
      /* Only blank tiles are freed, so this one needs no clearing. */
      id = self->first_free;
      self->first_free = self->tiles[id].next;
    }
  else if (self->n_slots < self->capacity || grow (self))
    {
      id = self->n_slots++;
      memset (life_field_block (self, id, 0), 0, 2 * get_block_bytes (self));
    }
  else
    return 0;

  tile = &self->tiles[id];
  *tile = (LifeFieldTile){ .links = { { id }, { id } }, .column = column, .row = row };
  for (guint phase = 0; phase < 2; phase++)
    for (guint link = LIFE_LINK_ACROSS; link < LIFE_N_LINKS; link++)
      tile->links[phase][link] = life_field_find (self, get_link_column (tile, phase, link),
                                                  get_link_row (tile, phase, link));
  link_back (self, tile, id);
  add_to_bucket (self, id);
  self->n_tiles++;
  return id;
}

LifeChanges
life_field_get_audience (const LifeField *self, LifeTileId id, guint phase)
{
  const guint64 *block = life_field_block (self, id, phase);
  guint64 all = 0, overlapped = 0;

  for (guint plane = 0; plane < self->planes; plane++, block += LIFE_WINDOW_SIDE)
    {
      for (guint slot = 0; slot < LIFE_WINDOW_SIDE; slot++)
        all |= block[slot];
      for (guint y = 0; y < LIFE_OVERLAP; y++)
        overlapped |= block[life_field_slot (self, y + phase * LIFE_BLOCK_SIDE)];
    }
  return life_changes_from_columns (all, overlapped, phase);
}

static gboolean
sees_nothing (const LifeField *self, const LifeFieldTile *tile)
{
  for (guint link = 0; link < LIFE_N_LINKS; link++)
    for (guint phase = 0; phase < 2; phase++)
      if (tile->links[phase][link]
          && life_field_get_audience (self, tile->links[phase][link], phase) >> link & 1)
        return FALSE;
  return TRUE;
}

gboolean
life_field_sweep (LifeField *self)
{
  const gsize n_before = self->n_tiles;

  for (LifeTileId id = 1; id < self->n_slots; id++)
    {
      LifeFieldTile *tile = &self->tiles[id];

      if (life_field_is_used (self, id) && tile->woken < self->round && sees_nothing (self, tile))
        {
          link_back (self, tile, 0);
          *tile = (LifeFieldTile){ .next = self->first_free };
          self->first_free = id;
          self->n_tiles--;
        }
    }

  self->sweep_at = 2 * self->n_tiles + FIRST_CAPACITY;
  if (self->n_tiles == n_before)
    return FALSE;
  fill_buckets (self);
  self->n_sweeps++;
  return TRUE;
}

static gboolean
ensure_links (LifeField *self, LifeTileId id, LifeChanges changes)
{
  const guint phase = life_field_get_phase (self);
  const LifeFieldTile tile = self->tiles[id];

  for (guint link = LIFE_LINK_ACROSS; link < LIFE_N_LINKS; link++)
    if (changes >> link & 1
        && !life_field_ensure (self, get_link_column (&tile, phase, link),
                               get_link_row (&tile, phase, link)))
      return FALSE;
  return TRUE;
}

gboolean
life_field_wake_changed (LifeField *self)
{
  const guint phase = life_field_get_phase (self);
  const guint64 next_round = self->round + 1;

  for (gsize i = 0; i < self->n_queued; i++)
    {
      const LifeChanges changes = self->changes[i];
      const LifeTileId *links = self->tiles[self->queue[i]].links[phase];
      const guint missing = !links[1] << 1 | !links[2] << 2 | !links[3] << 3;
      gsize n_next = self->n_next;

      if (G_UNLIKELY (changes & missing) && !ensure_links (self, self->queue[i], changes))
        return FALSE;

      /* No branch could predict the changes, so a link that sees none wakes tile 0 in vain. */
      links = self->tiles[self->queue[i]].links[phase];
      self->tiles[0].woken = next_round;
#pragma GCC unroll 4
      for (guint link = 0; link < LIFE_N_LINKS; link++)
        {
          const LifeTileId id = links[link] & -(changes >> link & 1);

          self->next[n_next] = id;
          n_next += self->tiles[id].woken != next_round;
          self->tiles[id].woken = next_round;
        }
      self->n_next = n_next;
    }
  return TRUE;
}

void
life_field_wake_all (LifeField *self)
{
  for (LifeTileId id = 1; id < self->n_slots; id++)
    if (life_field_is_used (self, id))
      life_field_wake (self, id);
}

void
life_field_finish_round (LifeField *self)
{
  LifeTileId *spare = self->queue;

  self->queue = self->next;
  self->n_queued = self->n_next;
  self->next = spare;
  self->n_next = 0;
  self->round++;
}
