/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cells under a viewport as one byte for each sample: a cell, or a square of them. */

#pragma once

#include "render/life-viewport.h"

/* The samples on each side of a raster that lie outside the picture. */
#define LIFE_RASTER_MARGIN 32
/* The sample of a full square. */
#define LIFE_RASTER_FULL 240

typedef struct
{
  guint level; /* A sample is 2^level cells wide. At 0 it is a state; above, a density that is 0
                  only for an empty square. */
  mpz_t x, y;  /* The top left cell of the first sample that shows */
  int width, height;
  gssize stride;
  guint8 *samples; /* The first one that shows. The margin can be read too. */
} LifeRaster;

/* With the smallest samples that are no smaller than a screen pixel. */
LifeRaster *life_raster_new (const LifeCells *cells, const LifeViewport *viewport,
                             int device_scale);
/* Covers @densities, of level 1 or more, with samples half as wide. Each is the state of one cell
 * of its square, and 0 only if that is empty. Within a tile, @odd_first prefers an odd state. */
LifeRaster *life_raster_new_picks (const LifeCells *cells, const LifeRaster *densities,
                                   gboolean odd_first);
/* All 0, and in the same place as @other. */
LifeRaster *life_raster_new_like (const LifeRaster *other);
void life_raster_free (LifeRaster *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRaster, life_raster_free)
