/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a soup search needs of the sparse engine, beyond LifeBackendClass. All of it is for the
 * endless plane, and for the start of a round. */

#pragma once

#include "engine/life-backend.h"
#include "engine/sparse/life-sparse-memo.h"
#include "engine/sparse/life-sparse-ships.h"

/* Empties the plane and keeps the memory. Cells may then be toggled in the tiles. */
void life_sparse_restart (LifeBackend *backend);

/* Gives an engine of one thread a memo, which it owns. */
LifeSparseMemo *life_sparse_add_memo (LifeBackend *backend, gsize memory);

LifeSparseTiles *life_sparse_get_tiles (LifeBackend *backend);
/* May be NULL. */
const LifeSparseShips *life_sparse_get_ships (const LifeBackend *backend);
/* Those in state 1, before a round that reads phase 0. */
guint life_sparse_count_cells (const LifeBackend *backend, LifeTileId id);
/* The cells in whatever state of the 64 rows of a tile's window, up to LIFE_HALO generations on.
 * The halo is meaningless. */
void life_sparse_foresee (LifeBackend *backend, LifeTileId id, guint generations, guint64 *rows);
/* How many those are, without the halo. */
guint life_sparse_count_foreseen (LifeBackend *backend, LifeTileId id, guint generations);
