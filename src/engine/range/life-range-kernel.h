/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One generation of a rectangle of cells under a Larger than Life rule. */

#pragma once

#include "core/life-job.h"
#include "engine/kernel/life-isa.h"
#include "engine/range/life-range-plan.h"

/* Rows are handled this many at a time. */
#define LIFE_RANGE_ROWS 8

/* Bit planes of cells, in columns that are one word wide, like a tile. A vector thus holds several
 * rows, and moving cells sideways is a shift of each lane. */
typedef struct
{
  guint64 *words;
  gsize column_size, plane_size; /* In words */
} LifeStrips;

static inline guint64 *
life_strips_at (const LifeStrips *self, gsize plane, gsize column, gsize row)
{
  return self->words + plane * self->plane_size + column * self->column_size + row;
}

typedef struct
{
  LifeRect rect; /* In @cells, in whole words and whole groups of rows */
  LifeRect grid; /* In @cells too. It starts at (0, 0), and nothing is born outside it. */
  gboolean odd;  /* The generation */
  LifeStrips cells, next;
  LifeStrips window; /* Has room for the plan's layers, and is used up */
  guint8 *tables;
} LifeRangePatch;

typedef struct
{
  /* Adds the cells of @rect in @from to those of @to, with its corner at (@x, @y). */
  void (*copy) (const LifeStrips *from, const LifeRect *rect, const LifeStrips *to, gsize x,
                gsize y, guint planes);
  /* Writes the patch of @next, and finds the cells around which the step after may differ from this
   * one. FALSE if it was cancelled. */
  gboolean (*step) (const LifeRangePlan *plan, const LifeRangePatch *patch, LifeRect *changed,
                    const LifeJob *job);
} LifeRangeKernel;

LIFE_DECLARE_KERNELS (LifeRangeKernel, life_range_kernel);
