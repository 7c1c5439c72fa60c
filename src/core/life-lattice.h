/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The geometry of squares, hexagons and triangles: how they lie, turn and mirror. */

#pragma once

#include "core/life-edit.h"
#include "core/life-job.h"
#include "core/life-pattern.h"

/* How many cells to the left each row is shown of the one above. */
double life_lattice_get_slant (LifeLattice lattice);
/* The angle of a shift as it is shown, in radians clockwise from north. */
double life_lattice_get_bearing (LifeLattice lattice, gint64 dx, gint64 dy);

/* A shift by an odd sum would stand each triangle on its head. */
gboolean life_lattice_allows_shift (const LifeRule *rule, gint64 dx, gint64 dy);
/* Lengthens such a shift by a cell along its longer side. */
LifeCell life_lattice_round_shift (const LifeRule *rule, gint64 dx, gint64 dy);
/* The cells of @pattern for @grid. Triangles move by a cell where they would else point the other
 * way there. */
LifeCells *life_lattice_carry (const LifePattern *pattern, const LifeGrid *grid);

/* A cell near the middle of @piece, to turn it about. @piece lies within reach, on @grid. */
LifeCell life_lattice_find_pivot (const LifePattern *piece, const LifeGrid *grid);
/* Hexagons and triangles turn by 60 degrees about @pivot, where squares turn by 90 about their own
 * middle. The mirrors are those that the view shows as level and upright. */
LifeCells *life_lattice_transform (const LifePattern *piece, LifeTransform transform,
                                   LifeCell pivot, const LifeJob *job, GError **error);
