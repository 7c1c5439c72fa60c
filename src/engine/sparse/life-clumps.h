/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rows of cells, sorted into the clumps that lie within two cells of one another. */

#pragma once

#include "core/life-rect.h"

/* A stretch of one row. Bit 0 of @cells is set, and is at (x, y). It has no padding, so clumps can
 * be compared as bytes. */
typedef struct
{
  gint32 x, y;
  guint64 cells;
} LifePiece;

/* The pieces are in reading order, and count from the first cell, which is at (x, y). */
typedef struct
{
  gint32 x, y;
  guint n_pieces;
  const LifePiece *pieces;
} LifeClump;

typedef struct _LifeClumps LifeClumps;

LifeClumps *life_clumps_new (void);
void life_clumps_free (LifeClumps *self);

void life_clumps_clear (LifeClumps *self);
/* Adds @cells, with bit 0 at (x, y). Clumps are joined by @reach, which holds @cells and has no bit
 * above 60. Call it in reading order. */
void life_clumps_add_row (LifeClumps *self, gint32 x, gint32 y, guint64 cells, guint64 reach);
/* After all rows: adds one clump that is joined to no other. */
void life_clumps_add_whole (LifeClumps *self, const LifeRect *box, const guint64 *rows);
void life_clumps_finish (LifeClumps *self);

const LifeClump *life_clumps_list (const LifeClumps *self, guint *n_clumps);
