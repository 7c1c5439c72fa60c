/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table engine's cells: squares of 64 by 64 bytes, called fields, wherever something is or may
 * soon be. Each has a rim with copies of the cells around it, so a step never looks elsewhere. */

#pragma once

#include "core/life-pattern.h"

#define LIFE_FIELD_STRIDE (LIFE_TILE_SIDE + 2)

typedef struct LifeField LifeField;

/* A cell on an edge of the grid, and a place beyond another edge that stands for it. */
typedef struct
{
  guint8 x, y;
  gint8 to_x, to_y; /* In the field that it is copied to: */
  gint64 to_column, to_row;
  LifeField *to; /* NULL until it is needed */
} LifeSeam;

struct LifeField
{
  gint64 column, row;
  guint64 columns, rows; /* Those that are on the grid */
  LifeField *near[9];    /* In reading order; NULL until needed */
  GArray *seams;         /* NULL if there are none */
  LifeNode *tile;        /* As it was given out last, */
  gboolean is_stale;     /* unless it has changed since */

  gboolean changes_border;
  guint64 awake_rows, changed_rows;
  guint64 awake[LIFE_TILE_SIDE + 2]; /* From row -1: the columns that the coming step may change */
  guint64 changed[LIFE_TILE_SIDE];
  guint8 next[LIFE_TILE_SIDE * LIFE_TILE_SIDE];
  guint8 cells[LIFE_FIELD_STRIDE * LIFE_FIELD_STRIDE];
};

/* Both may be -1 or 64, for the rim. */
static inline guint8 *
life_field_at (LifeField *self, gssize x, gssize y)
{
  return self->cells + (y + 1) * LIFE_FIELD_STRIDE + x + 1;
}

typedef struct LifeFields LifeFields;

/* The field in column 0 and row 0 has its corner at the origin. Along a side with a size, that is
 * the grid's corner. */
LifeFields *life_fields_new (const LifeGrid *grid, gint64 origin_x, gint64 origin_y, gsize memory);
void life_fields_free (LifeFields *self);

gboolean life_fields_is_on_grid (const LifeFields *self, gint64 column, gint64 row);
/* Finds or adds a field that is on the grid. NULL if there is no room. */
LifeField *life_fields_ensure (LifeFields *self, gint64 column, gint64 row);
/* Frees the fields that are asleep and empty, if enough have been added since it last did, or if
 * memory is short. It forgets all pointers between fields. */
void life_fields_sweep (LifeFields *self);
/* NULL if there is no memory. */
LifeCells *life_fields_get_cells (LifeFields *self);
