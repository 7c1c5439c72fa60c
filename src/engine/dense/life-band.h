/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stretch of whole rows of a finite grid, in the layout that life-dense.c describes. */

#pragma once

#include "engine/kernel/life-circuit.h"

/* Rows of a lane, before the first and after the last, that stepping may use. */
#define LIFE_BAND_ROWS_BEFORE 2
#define LIFE_BAND_ROWS_AFTER 1

typedef struct
{
  guint64 *words;
  gboolean raised; /* Whether stepping has left the words a row before their first place */
  gsize width;     /* Cells in a row */
  gsize columns;   /* Words in a row, not counting the two seams */
  gsize lanes;     /* Words in a vector */
  gsize depth;     /* Rows in a lane */
  guint planes;
  gboolean wraps; /* Whether the seams join each row's ends, or are dead */
} LifeBand;

/* Words from one row of a lane to the next. */
static inline gsize
life_band_get_pitch (const LifeBand *self)
{
  return (self->columns + 2) * self->lanes;
}

/* Words from one plane to the next. */
static inline gsize
life_band_get_plane_size (const LifeBand *self)
{
  return self->depth * life_band_get_pitch (self);
}

/* Where a row starts: its west seam, in plane 0. Its words lie a vector apart. */
static inline guint64 *
life_band_get_row (const LifeBand *self, gsize row)
{
  return self->words + row % self->depth * life_band_get_pitch (self) + row / self->depth;
}

/* Words of scratch space that any call below may use. */
static inline gsize
life_band_get_scratch_size (const LifeBand *self)
{
  return MIN (self->planes, 2) * (self->depth + 4) * life_band_get_pitch (self);
}

typedef struct
{
  gsize lanes;

  /* One generation. The first and last rows become meaningless. */
  void (*step) (LifeBand *self, const LifeCircuit *circuit, gboolean odd, guint64 *scratch);
  /* Fills a plane from ordinary bits: word x of row y is bits[y * columns + x]. */
  void (*pack) (const LifeBand *self, guint plane, const guint64 *bits, guint64 *scratch);
  /* The reverse, but in the order that tiles have: word x of row y is bits[x * @stride + y]. Bits
   * beyond the width are meaningless. */
  void (*unpack) (const LifeBand *self, guint plane, guint64 *bits, gsize stride, guint64 *scratch);
} LifeBandKernel;

LIFE_DECLARE_KERNELS (LifeBandKernel, life_band_kernel);
