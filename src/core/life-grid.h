/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The size of the world and how its edges join. A plain value; all zeroes is the endless plane. */

#pragma once

#include "core/life-rect.h"

#define LIFE_MAX_GRID_SIDE 2000000000

typedef enum
{
  LIFE_TOPOLOGY_PLANE, /* Walls, on each side that has a size */
  LIFE_TOPOLOGY_TORUS,
  LIFE_TOPOLOGY_KLEIN_X, /* Kw*,h: crossing the top or bottom mirrors x */
  LIFE_TOPOLOGY_KLEIN_Y, /* Kw,h*: crossing the left or right mirrors y */
  LIFE_TOPOLOGY_CROSS_SURFACE,
  LIFE_TOPOLOGY_SPHERE,
} LifeTopology;

typedef struct
{
  LifeTopology topology;
  gint64 width, height;    /* 0 is endless */
  gint64 shift_x, shift_y; /* The s of Tw+s,h and of Tw,h+s; 0 or 1 on a Klein bottle */
} LifeGrid;

#define LIFE_GRID_ENDLESS ((LifeGrid){ 0 })

static inline gboolean
life_grid_is_endless (const LifeGrid *self)
{
  return self->width == 0 && self->height == 0;
}

/* A tube or strip is neither finite nor endless. */
static inline gboolean
life_grid_is_finite (const LifeGrid *self)
{
  return self->width > 0 && self->height > 0;
}

/* Whether it has walls, or edges that are joined with no twist or shift. */
static inline gboolean
life_grid_is_plain (const LifeGrid *self)
{
  return self->topology <= LIFE_TOPOLOGY_TORUS && self->shift_x == 0 && self->shift_y == 0;
}

/* The top left cell is (-(width / 2), -(height / 2)). An endless side spans LIFE_REACH both ways.
 */
static inline LifeRect
life_grid_get_rect (const LifeGrid *self)
{
  const gint64 width = self->width ? self->width : 2 * LIFE_REACH;
  const gint64 height = self->height ? self->height : 2 * LIFE_REACH;

  return (LifeRect){ -(width / 2), -(height / 2), width, height };
}

/* 1 if x + y is odd, counted from the top left cell, and otherwise 0. */
static inline guint
life_grid_get_cell_parity (const LifeGrid *self, gint64 x, gint64 y)
{
  return (x ^ y ^ self->width / 2 ^ self->height / 2) & 1;
}

gboolean life_grid_equal (const LifeGrid *a, const LifeGrid *b);
/* Moves a neighbour outside the grid to the cell that it stands for. FALSE if it lies behind a
 * wall. Only on a plain torus may it be more than one cell outside. */
gboolean life_grid_wrap (const LifeGrid *self, gint64 *x, gint64 *y);

/* What follows the colon of a rule, such as T64,40; nothing means endless. Leaves @grid alone on
 * failure. */
gboolean life_grid_parse (const char *suffix, LifeGrid *grid, GError **error);
/* The colon too. Nothing for the endless plane. */
void life_grid_append_suffix (const LifeGrid *grid, GString *text);
