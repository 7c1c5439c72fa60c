/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sparse engine's tiles, their links, and the queue of those that are awake. The essay in
 * life-sparse.c explains the layout. */

#pragma once

#include "core/life-job.h"
#include "core/life-rect.h"

#define LIFE_PATCH_SIDE 56
#define LIFE_WINDOW_SIDE 64
#define LIFE_OVERLAP (LIFE_WINDOW_SIDE - LIFE_PATCH_SIDE)
#define LIFE_HALO (LIFE_OVERLAP / 2)
#define LIFE_PATCH_MASK (G_MAXUINT64 >> LIFE_OVERLAP)
/* The columns of a patch that another window overlaps. */
#define LIFE_BORDER(phase) ((phase) ? ~LIFE_PATCH_MASK : ~(LIFE_PATCH_MASK << LIFE_OVERLAP))

/* The patches that make up a window: to the east and south in phase 0, west and north in phase 1.
 */
enum
{
  LIFE_LINK_SELF,
  LIFE_LINK_ACROSS,
  LIFE_LINK_ALONG,
  LIFE_LINK_DIAGONAL,
  LIFE_N_LINKS,
};

/* Bit k says that the window of link k sees a change. */
typedef guint8 LifeChanges;
/* A cell on the rim of a bounded grid changed too. */
#define LIFE_CHANGED_RIM (1 << LIFE_N_LINKS)

/* Tile 0 is for ever blank, and stands for every tile that does not exist. */
typedef guint32 LifeTileId;
/* The name that life-sparse-memo.c has for a patch's cells, or 0 if that is not known. */
typedef guint16 LifeStamp;

typedef struct
{
  LifeTileId links[2][LIFE_N_LINKS];
  gint64 column, row;
  guint64 woken;   /* The latest round that it was queued for */
  LifeTileId next; /* In its hash bucket, or among the free tiles */
  LifeStamp stamps[2];
} LifeSparseTile;

typedef struct
{
  guint planes;
  gboolean interleaved;
  gint64 x, y; /* The top left cell of the phase 0 patch of tile (0, 0) */

  guint64 round;            /* The one to be run next; its parity is the phase that it reads */
  LifeTileId *queue, *next; /* The tiles awake in this round and in the next */
  LifeChanges *changes;     /* One for each entry of the queue */
  gsize n_queued, n_next;

  LifeSparseTile *entries;
  guint64 *words;
  gsize n_slots, n_tiles, capacity;
  guint64 n_sweeps;
  LifeRect extent; /* Around the phase 0 windows of all tiles, from the tiles' corner */

  gsize words_size;
  LifeTileId *buckets, first_free;
  guint bucket_bits;
  gsize sweep_at, budget;
} LifeSparseTiles;

void life_sparse_tiles_init (LifeSparseTiles *self, guint planes, gboolean interleaved, gint64 x,
                             gint64 y, gsize budget);
void life_sparse_tiles_clear (LifeSparseTiles *self);
/* Frees every tile, and keeps their memory. */
void life_sparse_tiles_empty (LifeSparseTiles *self);
/* Whether that many tiles are within the budget. */
gboolean life_sparse_tiles_can_hold (const LifeSparseTiles *self, guint64 n_tiles);

LifeTileId life_sparse_tiles_find (const LifeSparseTiles *self, gint64 column, gint64 row);
/* Finds or makes a tile; 0 for want of memory. It may move every array. */
LifeTileId life_sparse_tiles_ensure (LifeSparseTiles *self, gint64 column, gint64 row);
/* Whether the tile's window has no cells in @phase. */
gboolean life_sparse_tiles_is_blank (const LifeSparseTiles *self, LifeTileId id, guint phase);
/* Frees the sleeping tiles that see nothing in either phase, and says whether there were any. */
gboolean life_sparse_tiles_sweep (LifeSparseTiles *self);

/* These two are for before a round that reads phase 0. @rect counts from the tiles' corner. */

/* For tiles of one plane: the cells in @rect, or some number above @limit. */
guint life_sparse_tiles_count_cells (const LifeSparseTiles *self, const LifeRect *rect,
                                     guint limit);
/* Flips in @plane the cells of @rows, which fill a @rect less than 64 wide. FALSE for want of
 * memory, with no cell changed. */
gboolean life_sparse_tiles_toggle (LifeSparseTiles *self, guint plane, const LifeRect *rect,
                                   const guint64 *rows);

/* Queues, for the next round, every tile that sees the changes of this one. After a failure for
 * want of memory it may be called again. */
gboolean life_sparse_tiles_wake_changed (LifeSparseTiles *self);
void life_sparse_tiles_wake_all (LifeSparseTiles *self);
void life_sparse_tiles_finish_round (LifeSparseTiles *self);

static inline guint64
life_shift_left (guint64 bits, gint64 distance)
{
  return distance >= 0 ? bits << distance : bits >> -distance;
}

static inline guint
life_sparse_tiles_get_phase (const LifeSparseTiles *self)
{
  return self->round & 1;
}

static inline gboolean
life_sparse_tiles_is_used (const LifeSparseTiles *self, LifeTileId id)
{
  return self->entries[id].links[0][LIFE_LINK_SELF] != 0;
}

static inline void
life_sparse_tiles_wake (LifeSparseTiles *self, LifeTileId id)
{
  if (self->entries[id].woken <= self->round)
    self->next[self->n_next++] = id;
  self->entries[id].woken = self->round + 1;
}

/* 64 words for each plane, with the patch where it lies in its window and zeroes around it. */
static inline guint64 *
life_sparse_tiles_patch (const LifeSparseTiles *self, LifeTileId id, guint phase)
{
  return self->words + ((gsize) id * 2 + phase) * self->planes * LIFE_WINDOW_SIDE;
}

/* The columns in which one plane of a patch has any cell. */
static inline guint64
life_patch_find_columns (const guint64 *patch)
{
  typedef guint64 __attribute__ ((vector_size (16), may_alias)) TwoRows;
  TwoRows columns[4] = { { 0 } };

#pragma GCC unroll 32
  for (guint i = 0; i < LIFE_WINDOW_SIDE / 2; i++)
    columns[i % 4] |= ((const TwoRows *) patch)[i];
  columns[0] |= columns[1] | columns[2] | columns[3];
  return columns[0][0] | columns[0][1];
}

/* The word that holds row @y of a window. */
static inline guint
life_sparse_tiles_slot (const LifeSparseTiles *self, guint y)
{
  return self->interleaved ? y % 8 * 8 + y / 8 : y;
}

static inline LifeRect
life_sparse_tiles_get_window (const LifeSparseTiles *self, LifeTileId id, guint phase)
{
  return (LifeRect){ self->x + self->entries[id].column * LIFE_PATCH_SIDE - phase * LIFE_HALO,
                     self->y + self->entries[id].row * LIFE_PATCH_SIDE - phase * LIFE_HALO,
                     LIFE_WINDOW_SIDE, LIFE_WINDOW_SIDE };
}

/* The column or row of the patch of @phase that lies @offset cells from the tiles' corner. */
static inline gint64
life_sparse_tiles_locate (gint64 offset, guint phase)
{
  offset -= phase * LIFE_HALO;
  return offset / LIFE_PATCH_SIDE - (offset % LIFE_PATCH_SIDE < 0);
}

/* Who sees a change, given the changed columns of a patch of @phase, and of just those of its rows
 * that other windows overlap. */
static inline LifeChanges
life_changes_from_columns (guint64 all, guint64 overlapped, guint phase)
{
  const guint64 border = LIFE_BORDER (phase);

  return (all != 0) << LIFE_LINK_SELF | ((all & border) != 0) << LIFE_LINK_ACROSS
         | (overlapped != 0) << LIFE_LINK_ALONG
         | ((overlapped & border) != 0) << LIFE_LINK_DIAGONAL;
}

/* Who sees the cells that a patch holds. */
LifeChanges life_sparse_tiles_get_audience (const LifeSparseTiles *self, LifeTileId id,
                                            guint phase);
