/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hexagons are the square grid with each row half a cell to the left of the one above. So they are
 * painted as squares through a shear, and only the shapes of cells are set upright again. */

#pragma once

#include "render/life-cairo.h"
#include "render/life-viewport.h"

typedef struct
{
  cairo_t *cr;
  LifeViewport *viewport; /* What to paint with: never slanted, and wide enough for the shear */
} LifeSlant;

/* Saves @cr, and shears it if @viewport is slanted. Clearing restores it. */
LifeSlant life_slant_begin (cairo_t *cr, const LifeViewport *viewport);
void life_slant_clear (LifeSlant *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeSlant, life_slant_clear)

/* Undoes the shear about the middle of the square of @size at (0, 0). */
void life_slant_set_upright (cairo_t *cr, double size);
/* Adds a hexagon to the path. Those of one @width tile the plane, in rows that are as far apart. */
void life_hexagon (cairo_t *cr, double x, double y, double width);
/* Adds the hexagon of a cell, under a slanted @viewport. */
void life_hexagon_of_cell (cairo_t *cr, const LifeViewport *viewport, gint64 x, gint64 y);
