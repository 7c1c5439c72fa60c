/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edges of a grid. A wall is a solid line, and an edge that wraps is dashed. Two edges that
 * join carry the same arrowheads, which point the same way unless the join is twisted. */

#pragma once

#include "core/life-grid.h"
#include "render/life-style.h"
#include "render/life-viewport.h"

/* The part of the picture that the grid covers, in whole pixels. */
LifeBox life_border_get_inside (const LifeGrid *grid, const LifeViewport *viewport);
/* Fills the rest of the picture, and draws the edges on it. */
void life_paint_border (cairo_t *cr, const LifeGrid *grid, const LifeViewport *viewport,
                        const LifeStyle *style);
