/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edges of a bounded grid, for tiles that are not interleaved and run one generation in a
 * round. A window's rows are in order, and its planes @stride words apart. */

#pragma once

#include "core/life-grid.h"
#include "engine/sparse/life-sparse-tiles.h"

/* Copies into the ring of cells around the grid those that they stand for. */
void life_sparse_tiles_add_ghosts (const LifeSparseTiles *self, const LifeGrid *grid, LifeTileId id,
                                   guint64 *rows, gsize stride);
/* Clears what a stepped window holds outside the grid. Returns LIFE_CHANGED_RIM if storing it
 * will change a cell that has a ghost, and otherwise 0. */
LifeChanges life_sparse_tiles_trim (const LifeSparseTiles *self, const LifeGrid *grid,
                                    LifeTileId id, guint64 *rows, gsize stride);
/* life_sparse_tiles_wake_changed() for the tiles that see this round's changes through ghosts. */
gboolean life_sparse_tiles_wake_across_edges (LifeSparseTiles *self, const LifeGrid *grid);
