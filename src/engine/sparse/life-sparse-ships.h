/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Spaceships that have been lifted out of the tiles, and cost next to nothing while they fly alone.
 * For two-state rules on the endless plane. */

#pragma once

#include "core/life-cells.h"
#include "engine/kernel/life-circuit.h"
#include "engine/sparse/life-sparse-tiles.h"

/* The ships are inspected before each round whose number is a multiple of this. */
#define LIFE_SHIPS_INTERVAL 4

typedef struct _LifeSparseShips LifeSparseShips;

/* @tiles and @circuit must outlive it. Rounds start in generations that are @odd or not. */
LifeSparseShips *life_sparse_ships_new (LifeSparseTiles *tiles, LifeCircuit *circuit, gboolean odd);
void life_sparse_ships_free (LifeSparseShips *self);

gsize life_sparse_ships_count (const LifeSparseShips *self);
/* At the start of a lap: the rows of a ship, and the @box that they fill. */
const guint64 *life_sparse_ships_get_cells (const LifeSparseShips *self, gsize index,
                                            LifeRect *box);
/* The cells of all ships, @generations after the start of the present round. */
guint64 life_sparse_ships_count_cells (const LifeSparseShips *self, guint generations);
/* Puts back the ships that come near anything, and now and then looks for more. After a failure it
 * may be called again. */
gboolean life_sparse_ships_inspect (LifeSparseShips *self, GError **error);
/* With every tile asleep, for how many rounds the ships need no inspection. */
guint64 life_sparse_ships_get_free_rounds (const LifeSparseShips *self);
/* Adds the ships to a picture taken @generations after the start of the present round. */
LifeCells *life_sparse_ships_add_to (const LifeSparseShips *self, const LifeCells *picture,
                                     guint generations, GError **error);
