/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/sparse/life-sparse-tiles.h"

#include "core/life-tile-map.h"
#include "engine/life-pages.h"

#include <string.h>

#define FIRST_CAPACITY 16
/* A queue that outgrows the nearest caches is put in order once in so many rounds. */
#define LEAST_SORTED 256
#define SORT_INTERVAL 8
#define MOST_SLOTS_PER_SORTED 32

static gsize
get_patch_bytes (const LifeSparseTiles *self)
{
  return sizeof (guint64) * LIFE_WINDOW_SIDE * self->planes;
}

/* Two patches, a leaf of a snapshot, and the tile's share of the other arrays. */
static gsize
get_tile_cost (const LifeSparseTiles *self)
{
  return 3 * get_patch_bytes (self) + 2 * sizeof (LifeSparseTile);
}

gboolean
life_sparse_tiles_can_hold (const LifeSparseTiles *self, guint64 n_tiles)
{
  return n_tiles <= MIN (self->budget / get_tile_cost (self), G_MAXINT32);
}

static LifeTileId *
get_bucket (const LifeSparseTiles *self, gint64 column, gint64 row)
{
  return &self->buckets[life_hash_coordinates (column, row) >> (64 - self->bucket_bits)];
}

static void
extend (gint64 *start, gint64 *length, gint64 window_start)
{
  const gint64 end = *length ? MAX (*start + *length, window_start + LIFE_WINDOW_SIDE)
                             : window_start + LIFE_WINDOW_SIDE;

  *start = *length ? MIN (*start, window_start) : window_start;
  *length = end - *start;
}

static void
add_to_index (LifeSparseTiles *self, LifeTileId id)
{
  LifeSparseTile *tile = &self->entries[id];
  LifeTileId *bucket = get_bucket (self, tile->column, tile->row);

  tile->next = *bucket;
  *bucket = id;
  extend (&self->extent.x, &self->extent.width, tile->column * LIFE_PATCH_SIDE);
  extend (&self->extent.y, &self->extent.height, tile->row * LIFE_PATCH_SIDE);
}

static void
rebuild_index (LifeSparseTiles *self)
{
  memset (self->buckets, 0, sizeof (LifeTileId) << self->bucket_bits);
  self->extent = (LifeRect){ 0 };
  for (LifeTileId id = 1; id < self->n_slots; id++)
    if (life_sparse_tiles_is_used (self, id))
      add_to_index (self, id);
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

/* Many tiles are far beyond the reach of the TLB unless they lie in huge pages. */
static gboolean
resize_words (LifeSparseTiles *self, gsize capacity)
{
  const gsize size = capacity * 2 * get_patch_bytes (self);
  guint64 *words = life_pages_grow (self->words, self->words_size, size);

  if (!words)
    return FALSE;
  self->words = words;
  self->words_size = size;
  return TRUE;
}

static gboolean
grow (LifeSparseTiles *self)
{
  gsize extra = MAX (self->capacity, FIRST_CAPACITY);
  gsize capacity;

  while (extra > 0 && !life_sparse_tiles_can_hold (self, self->capacity + extra))
    extra /= 2;
  capacity = self->capacity + extra;
  if (extra == 0 || capacity < 2 || !resize_words (self, capacity)
      || !resize (&self->entries, capacity * sizeof (LifeSparseTile))
      || !resize (&self->queue, capacity * sizeof (LifeTileId))
      || !resize (&self->next, capacity * sizeof (LifeTileId))
      || !resize (&self->changes, capacity * sizeof (LifeChanges))
      || !resize (&self->buckets, sizeof (LifeTileId) << g_bit_storage (capacity)))
    return FALSE;

  if (self->n_slots == 0)
    self->entries[self->n_slots++] = (LifeSparseTile){ 0 };
  self->capacity = capacity;
  self->bucket_bits = g_bit_storage (capacity);
  rebuild_index (self);
  return TRUE;
}

void
life_sparse_tiles_init (LifeSparseTiles *self, guint planes, gboolean interleaved, gint64 x,
                        gint64 y, gsize budget)
{
  /* Loading is round 1, which writes phase 0. */
  *self = (LifeSparseTiles){
    .planes = planes, .interleaved = interleaved, .x = x, .y = y, .round = 1, .budget = budget
  };
}

void
life_sparse_tiles_clear (LifeSparseTiles *self)
{
  life_pages_free (self->words, self->words_size);
  g_free (self->entries);
  g_free (self->queue);
  g_free (self->next);
  g_free (self->changes);
  g_free (self->buckets);
}

void
life_sparse_tiles_empty (LifeSparseTiles *self)
{
  if (self->capacity == 0)
    return;
  for (LifeTileId id = 1; id < self->n_slots; id++)
    if (life_sparse_tiles_is_used (self, id))
      {
        memset (life_sparse_tiles_patch (self, id, 0), 0, 2 * get_patch_bytes (self));
        *get_bucket (self, self->entries[id].column, self->entries[id].row) = 0;
      }
  self->n_slots = 1;
  self->n_tiles = self->n_queued = self->n_next = self->first_free = 0;
  self->sweep_at = 0;
  self->extent = (LifeRect){ 0 };
}

LifeTileId
life_sparse_tiles_find (const LifeSparseTiles *self, gint64 column, gint64 row)
{
  LifeTileId id = self->capacity ? *get_bucket (self, column, row) : 0;

  while (id && (self->entries[id].column != column || self->entries[id].row != row))
    id = self->entries[id].next;
  return id;
}

static gint64
get_link_column (const LifeSparseTile *tile, guint phase, guint link)
{
  return tile->column + (link & LIFE_LINK_ACROSS ? (phase ? -1 : 1) : 0);
}

static gint64
get_link_row (const LifeSparseTile *tile, guint phase, guint link)
{
  return tile->row + (link & LIFE_LINK_ALONG ? (phase ? -1 : 1) : 0);
}

/* Sets the links that lead back from the tile's neighbours. */
static void
link_back (LifeSparseTiles *self, const LifeSparseTile *tile, LifeTileId id)
{
  for (guint phase = 0; phase < 2; phase++)
    for (guint link = LIFE_LINK_ACROSS; link < LIFE_N_LINKS; link++)
      if (tile->links[phase][link])
        self->entries[tile->links[phase][link]].links[!phase][link] = id;
}

LifeTileId
life_sparse_tiles_ensure (LifeSparseTiles *self, gint64 column, gint64 row)
{
  LifeTileId id = life_sparse_tiles_find (self, column, row);
  LifeSparseTile *tile;

  if (id)
    return id;

  if (self->first_free)
    {
      /* Only blank tiles are freed, so this one needs no clearing. */
      id = self->first_free;
      self->first_free = self->entries[id].next;
    }
  else if (self->n_slots < self->capacity || grow (self))
    id = self->n_slots++;
  else
    return 0;

  tile = &self->entries[id];
  *tile = (LifeSparseTile){ .links = { { id }, { id } }, .column = column, .row = row };
  for (guint phase = 0; phase < 2; phase++)
    for (guint link = LIFE_LINK_ACROSS; link < LIFE_N_LINKS; link++)
      tile->links[phase][link] = life_sparse_tiles_find (self, get_link_column (tile, phase, link),
                                                         get_link_row (tile, phase, link));
  link_back (self, tile, id);
  add_to_index (self, id);
  self->n_tiles++;
  return id;
}

LifeChanges
life_sparse_tiles_get_audience (const LifeSparseTiles *self, LifeTileId id, guint phase)
{
  const guint64 *patch = life_sparse_tiles_patch (self, id, phase);
  guint64 all = 0, overlapped = 0;

  for (guint plane = 0; plane < self->planes; plane++, patch += LIFE_WINDOW_SIDE)
    {
      all |= life_patch_find_columns (patch);
      for (guint y = 0; y < LIFE_OVERLAP; y++)
        overlapped |= patch[life_sparse_tiles_slot (self, y + phase * LIFE_PATCH_SIDE)];
    }
  return life_changes_from_columns (all, overlapped, phase);
}

gboolean
life_sparse_tiles_is_blank (const LifeSparseTiles *self, LifeTileId id, guint phase)
{
  const LifeTileId *links = self->entries[id].links[phase];

  for (guint link = 0; link < LIFE_N_LINKS; link++)
    if (links[link] && life_sparse_tiles_get_audience (self, links[link], phase) >> link & 1)
      return FALSE;
  return TRUE;
}

gboolean
life_sparse_tiles_sweep (LifeSparseTiles *self)
{
  const gsize n_before = self->n_tiles;

  for (LifeTileId id = 1; id < self->n_slots; id++)
    {
      LifeSparseTile *tile = &self->entries[id];

      if (life_sparse_tiles_is_used (self, id) && tile->woken < self->round
          && life_sparse_tiles_is_blank (self, id, 0) && life_sparse_tiles_is_blank (self, id, 1))
        {
          link_back (self, tile, 0);
          *tile = (LifeSparseTile){ .next = self->first_free };
          self->first_free = id;
          self->n_tiles--;
        }
    }

  self->sweep_at = 2 * self->n_tiles + FIRST_CAPACITY;
  if (self->n_tiles == n_before)
    return FALSE;
  rebuild_index (self);
  self->n_sweeps++;
  return TRUE;
}

/* The columns and rows of the phase 0 patches that @rect touches. */
static LifeRect
get_patches (const LifeRect *rect)
{
  const gint64 column = life_sparse_tiles_locate (rect->x, 0),
               row = life_sparse_tiles_locate (rect->y, 0);

  return (LifeRect){ column, row,
                     life_sparse_tiles_locate (rect->x + rect->width - 1, 0) - column + 1,
                     life_sparse_tiles_locate (rect->y + rect->height - 1, 0) - row + 1 };
}

/* The part of @rect that lies in a tile's phase 0 patch, counting from the patch's corner. */
static LifeRect
get_part_in_patch (const LifeSparseTile *tile, const LifeRect *rect)
{
  return life_rect_intersect (&(LifeRect){ rect->x - tile->column * LIFE_PATCH_SIDE,
                                           rect->y - tile->row * LIFE_PATCH_SIDE, rect->width,
                                           rect->height },
                              &(LifeRect){ 0, 0, LIFE_PATCH_SIDE, LIFE_PATCH_SIDE });
}

static guint
count_in_patch (const LifeSparseTiles *self, LifeTileId id, const LifeRect *rect, guint limit)
{
  const LifeRect part = get_part_in_patch (&self->entries[id], rect);
  const guint64 columns = G_MAXUINT64 >> (64 - part.width) << part.x;
  const guint64 *patch = life_sparse_tiles_patch (self, id, 0);
  const guint64 any = life_patch_find_columns (patch);
  guint count = 0;

  for (guint y = part.y; any & columns && y < part.y + part.height && count <= limit; y++)
    for (guint64 cells = patch[life_sparse_tiles_slot (self, y)] & columns; cells;
         cells &= cells - 1)
      count++;
  return count;
}

guint
life_sparse_tiles_count_cells (const LifeSparseTiles *self, const LifeRect *rect, guint limit)
{
  const LifeRect within = life_rect_intersect (rect, &self->extent);
  LifeRect patches;
  guint count = 0;

  if (life_rect_is_empty (&within))
    return 0;

  patches = get_patches (&within);
  for (gint64 row = patches.y; row < patches.y + patches.height; row++)
    for (gint64 column = patches.x; column < patches.x + patches.width && count <= limit; column++)
      {
        const LifeTileId id = life_sparse_tiles_find (self, column, row);

        if (id)
          count += count_in_patch (self, id, &within, limit - count);
      }
  return count;
}

static void
toggle_in_patch (LifeSparseTiles *self, LifeTileId id, guint plane, const LifeRect *rect,
                 const guint64 *rows)
{
  guint64 *patch = life_sparse_tiles_patch (self, id, 0) + (gsize) plane * LIFE_WINDOW_SIDE;
  const LifeSparseTile *tile = &self->entries[id];
  const LifeRect part = get_part_in_patch (tile, rect);
  const gint64 dx = rect->x - tile->column * LIFE_PATCH_SIDE;
  const gint64 dy = rect->y - tile->row * LIFE_PATCH_SIDE;

  for (gint64 y = part.y; part.width > 0 && y < part.y + part.height; y++)
    patch[life_sparse_tiles_slot (self, y)] ^= life_shift_left (rows[y - dy], dx) & LIFE_PATCH_MASK;
  self->entries[id].stamps[0] = 0;

  /* As after loading, neither phase follows from the other until both have been run. */
  if (tile->woken < self->round)
    self->queue[self->n_queued++] = id;
  life_sparse_tiles_wake (self, id);
}

gboolean
life_sparse_tiles_toggle (LifeSparseTiles *self, guint plane, const LifeRect *rect,
                          const guint64 *rows)
{
  const LifeRect patches =
      get_patches (&(LifeRect){ rect->x - LIFE_OVERLAP, rect->y - LIFE_OVERLAP,
                                rect->width + LIFE_OVERLAP, rect->height + LIFE_OVERLAP });

  for (guint writing = FALSE; writing <= TRUE; writing++)
    for (gint64 row = patches.y; row < patches.y + patches.height; row++)
      for (gint64 column = patches.x; column < patches.x + patches.width; column++)
        {
          const LifeTileId id = life_sparse_tiles_ensure (self, column, row);

          if (!id)
            return FALSE;
          if (writing)
            toggle_in_patch (self, id, plane, rect, rows);
        }
  return TRUE;
}

static gboolean
ensure_links (LifeSparseTiles *self, LifeTileId id, LifeChanges changes)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const LifeSparseTile tile = self->entries[id];

  for (guint link = LIFE_LINK_ACROSS; link < LIFE_N_LINKS; link++)
    if (changes >> link & 1
        && !life_sparse_tiles_ensure (self, get_link_column (&tile, phase, link),
                                      get_link_row (&tile, phase, link)))
      return FALSE;
  return TRUE;
}

gboolean
life_sparse_tiles_wake_changed (LifeSparseTiles *self)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const guint64 next_round = self->round + 1;

  for (gsize i = 0; i < self->n_queued; i++)
    {
      const LifeChanges changes = self->changes[i];
      const LifeTileId *links = self->entries[self->queue[i]].links[phase];
      const guint missing = !links[1] << 1 | !links[2] << 2 | !links[3] << 3;
      gsize n_next = self->n_next;

      if (G_UNLIKELY (changes & missing) && !ensure_links (self, self->queue[i], changes))
        return FALSE;

      /* No branch could predict the changes, so a link that sees none wakes tile 0 in vain. */
      links = self->entries[self->queue[i]].links[phase];
      self->entries[0].woken = next_round;
#pragma GCC unroll 4
      for (guint link = 0; link < LIFE_N_LINKS; link++)
        {
          const LifeTileId id = links[link] & -(changes >> link & 1);

          self->next[n_next] = id;
          n_next += self->entries[id].woken != next_round;
          self->entries[id].woken = next_round;
        }
      self->n_next = n_next;
    }
  return TRUE;
}

void
life_sparse_tiles_wake_all (LifeSparseTiles *self)
{
  for (LifeTileId id = 1; id < self->n_slots; id++)
    if (life_sparse_tiles_is_used (self, id))
      life_sparse_tiles_wake (self, id);
}

/* Neighbours are mostly made together, so this brings a tile's visit close to theirs. */
static void
sort_queue (LifeSparseTiles *self)
{
  gsize n_queued = 0;

  for (LifeTileId id = 1; id < self->n_slots; id++)
    {
      self->queue[n_queued] = id;
      n_queued += self->entries[id].woken == self->round;
    }
}

void
life_sparse_tiles_finish_round (LifeSparseTiles *self)
{
  LifeTileId *spare = self->queue;

  self->queue = self->next;
  self->n_queued = self->n_next;
  self->next = spare;
  self->n_next = 0;
  self->round++;
  if (self->round % SORT_INTERVAL == 0 && self->n_queued >= LEAST_SORTED
      && self->n_queued * MOST_SLOTS_PER_SORTED > self->n_slots)
    sort_queue (self);
}
