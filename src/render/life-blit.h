/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A raster's samples to pixels. Cairo takes a hundred times longer to fill a shape for each cell
 * than it takes to write the pixels, so it draws each kind of cell once, and these copy it. */

#pragma once

#include "render/life-raster.h"

#include "render/life-cairo.h"

typedef struct
{
  const LifeViewport *viewport;
  int device_scale;
  LifeBox area;    /* The pixels that are needed */
  gboolean opaque; /* No pixel lets the ground through */
} LifeBlit;

/* Both draw from (0, 0), in cells of @size screen pixels. */
typedef struct
{
  /* What lies under a block of cells. It may be NULL. */
  void (*draw_ground) (cairo_t *cr, int columns, int rows, int size, gconstpointer data);
  /* Never called for sample 0. */
  void (*draw_cell) (cairo_t *cr, guint8 sample, int size, gconstpointer data);
  gconstpointer data;
} LifeSprites;

/* For cells of a whole number of pixels. An SVG gets shapes instead of pixels. */
void life_blit_sprites (cairo_t *cr, const LifeBlit *blit, const LifeRaster *raster,
                        const LifeSprites *sprites);
/* At any zoom: each sample is a square of one colour, as premultiplied 0xAARRGGBB. */
void life_blit_squares (cairo_t *cr, const LifeBlit *blit, const LifeRaster *raster,
                        const guint32 colours[256]);

/* How a square of cells in several states is coloured. */
typedef struct
{
  const guint32 *colours; /* 0xRRGGBB, by state */
  const guint8 *weights;  /* In the mean of the colours, by state: 1 to LIFE_MAX_INK_WEIGHT */
  guint8 coverage[256];   /* By density: from 0 for only the ground, to 255 for none of it */
  guint32 ground;         /* 0xffRRGGBB, or 0 if it is clear */
} LifeInkMix;

#define LIFE_MAX_INK_WEIGHT 16

/* The same for densities, each in the mean colour of its four @picks. */
void life_blit_mixed_squares (cairo_t *cr, const LifeBlit *blit, const LifeRaster *densities,
                              const LifeRaster *picks, const LifeInkMix *mix);
