/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From LifeCells to tiles, and back. */

#pragma once

#include "core/life-cells.h"
#include "engine/sparse/life-sparse-tiles.h"

/* Writes @cells into phase 0 of new tiles, as if their first round had made them out of nothing. */
gboolean life_sparse_tiles_load (LifeSparseTiles *self, const LifeCells *cells, const LifeJob *job,
                                 GError **error);

/* Sets the error for cells beyond LIFE_REACH, and returns FALSE. */
gboolean life_sparse_tiles_refuse_reach (GError **error);

/* Sleeping tiles repeat after two rounds, which is at most this many generations. */
#define LIFE_N_MOMENTS (2 * LIFE_HALO)

/* The latest picture of the tiles at each moment of that cycle. The next picture of a moment
 * redraws only the tiles that have been awake since. Pictures are kept only while they fit in half
 * as much again as the tiles' budget. */
typedef struct
{
  struct
  {
    LifeCells *cells;
    guint64 round, n_sweeps;
    gsize size; /* About what it shares with no other, in bytes */
  } moments[LIFE_N_MOMENTS];
  LifeCells *latest[2]; /* The last two pictures, whose nodes are shared where they still fit */
} LifeSparseSnapshots;

/* Gives the window of a tile at the moment wanted, with 64 rows in order for each plane. Only the
 * middle is read. */
typedef void (*LifeWindowFunc) (LifeTileId id, guint64 *rows, gpointer data);

/* Every picture has the origin of @first. */
void life_sparse_snapshots_init (LifeSparseSnapshots *self, const LifeCells *first);
void life_sparse_snapshots_clear (LifeSparseSnapshots *self);
/* NULL for want of memory. */
LifeCells *life_sparse_snapshots_take (LifeSparseSnapshots *self, const LifeSparseTiles *tiles,
                                       guint moment, LifeWindowFunc get_window, gpointer data);
