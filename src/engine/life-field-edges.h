/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edges of a bounded grid, for a field that is not interleaved and runs one generation in a
 * round. A window's rows are in order, and its planes @stride words apart. */

#pragma once

#include "core/life-grid.h"
#include "engine/life-field.h"

/* Copies into the ring of cells around the grid those that they stand for. */
void life_field_add_ghosts (const LifeField *self, const LifeGrid *grid, LifeTileId id,
                            guint64 *rows, gsize stride);
/* Clears what a stepped window holds outside the grid. Returns LIFE_CHANGED_RIM if storing it
 * will change a cell that has a ghost, and otherwise 0. */
LifeChanges life_field_trim (const LifeField *self, const LifeGrid *grid, LifeTileId id,
                             guint64 *rows, gsize stride);
/* life_field_wake_changed() for the tiles that see this round's changes through ghosts. */
gboolean life_field_wake_across_edges (LifeField *self, const LifeGrid *grid);
