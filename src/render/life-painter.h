/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one painter, for the grid, thumbnails and exported pictures. It keeps no state, may run on
 * any thread, and costs what the picture's pixels cost, however large the pattern.
 *
 * To animate a small picture:
 *
 *   g_autoptr (LifeViewport) viewport = life_viewport_new_for_rect (width, height, &rect);
 *   life_paint (cr, pattern, viewport, &style, self->ages);
 */

#pragma once

#include "core/life-pattern.h"
#include "render/life-ages.h"
#include "render/life-cairo.h"
#include "render/life-style.h"
#include "render/life-viewport.h"

/* From this many screen pixels a cell is a shape with a gap around it, and not just a square. */
#define LIFE_SHAPE_SIZE 4

/* Covers (0, 0, viewport->width, viewport->height). @ages, which may be NULL, is brought up to
 * date with @pattern: pass the same one for each frame of an animation. */
void life_paint (cairo_t *cr, const LifePattern *pattern, const LifeViewport *viewport,
                 const LifeStyle *style, LifeAges *ages);

/* Only the cells that are not in state 0, in one colour, over what is there already. */
void life_paint_overlay (cairo_t *cr, const LifeCells *cells, const LifeViewport *viewport,
                         const LifeStyle *style, LifeColour colour, double alpha);
/* The same, but the cells that are not alive under @rule, such as a trail, are small and pale. */
void life_paint_ghost (cairo_t *cr, const LifeCells *cells, const LifeRule *rule,
                       const LifeViewport *viewport, const LifeStyle *style, LifeColour colour,
                       double alpha);

/* Pales what is there on @grid, and lights @cells. A few that are tiny get rings to be found by. */
void life_paint_highlight (cairo_t *cr, const LifeCells *cells, const LifeGrid *grid,
                           const LifeViewport *viewport, const LifeStyle *style);

/* Adds the outline of a cell that is @size screen pixels wide, at (0, 0), shrunk to @share. */
void life_cell_path (cairo_t *cr, const LifeStyle *style, int size, double share);

/* The whole pattern, centred, with a little room around it. */
LifeViewport *life_thumbnail_viewport_new (const LifePattern *pattern, int width, int height);
void life_paint_thumbnail (cairo_t *cr, const LifePattern *pattern, int width, int height,
                           const LifeStyle *style);
