/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moving objects between a grid whose edges join and the plane, where they are in one piece. */

#pragma once

#include "analysis/shape/life-shape.h"
#include "core/life-grid.h"

static inline gboolean
life_grid_has_seams (const LifeGrid *grid)
{
  return grid->topology != LIFE_TOPOLOGY_PLANE && !life_grid_is_endless (grid);
}

/* Whether @rect, grown by @margin, stays on the grid. */
gboolean life_grid_holds (const LifeGrid *grid, const LifeRect *rect, gint64 margin);

/* A copy in which the cells that a seam cuts off from the rest lie beyond the grid's edge. */
LifeShape *life_shape_unfold (const LifeShape *folded, const LifeGrid *grid);
/* Brings cells back from beyond the seams: from any distance on a torus, else from less than the
 * grid's size. Sorts the shape, whatever the grid. */
void life_shape_fold (LifeShape *shape, const LifeGrid *grid);
