/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A Larger than Life rule as arithmetic on running sums.
 *
 * Sum each row from the left. A run of equal weights is then the difference of two of those sums,
 * so a count needs only the outline of the neighbourhood. Sum those sums again, down, along a
 * diagonal or along the row, and a straight piece of outline is a difference of two too. A square
 * thus takes 4 taps at any range and a diamond 8; a circle takes about 4 for each unit of range.
 *
 * Sums overflow freely. The taps cancel all that lies outside the neighbourhood, so it is enough
 * that the count itself fits a lane. */

#pragma once

#include "core/rule/life-range-rule.h"

/* The rows' sums, and those summed again in each direction. */
typedef enum
{
  LIFE_SUMS_ROW,
  LIFE_SUMS_SOUTH,
  LIFE_SUMS_SOUTH_EAST,
  LIFE_SUMS_SOUTH_WEST,
  LIFE_SUMS_EAST,
  LIFE_N_SUMS,
} LifeSums;

/* The taps reach this much further than the rule to the west, east and north. */
#define LIFE_RANGE_SLACK 2

typedef struct
{
  gssize offset; /* In bytes, from the cell's own place in the first table */
  gint64 factor;
} LifeTap;

/* Those that add come first, then those that subtract, then those with any other factor. */
typedef struct
{
  LifeTap *taps;
  gsize n_adding, n_plain, n_taps;
} LifeTaps;

typedef struct
{
  guint states, planes;
  guint8 state_weights[LIFE_MAX_STATES];
  guint layers;        /* Bits in the heaviest of them */
  gboolean alternates; /* Odd and even generations differ */

  gsize reach;
  gsize lane_size; /* 1, 2 or 4 bytes */
  guint n_shapes;  /* 2 if odd cells have their own */
  LifeTaps shapes[2];
  GArray *counts[2][2]; /* By generation and state: what the taps give for a cell that lives next */

  /* The tables of sums, one after the other. Sizes are in bytes. */
  gssize tables[LIFE_N_SUMS]; /* Where each starts, or -1 if no tap reads it */
  gsize stride, tables_size;
} LifeRangePlan;

/* For patches of up to @width by @height cells. @width is a multiple of 64. */
LifeRangePlan *life_range_plan_new (const LifeRule *rule, gsize width, gsize height);
void life_range_plan_free (LifeRangePlan *self);

/* The cells that a step of @patch reads, with a width in whole words. */
static inline LifeRect
life_range_plan_get_window (const LifeRangePlan *self, const LifeRect *patch)
{
  const gint64 reach = (gint64) self->reach, border = reach + LIFE_RANGE_SLACK;

  return (LifeRect){ patch->x - border, patch->y - reach,
                     (patch->width + 2 * border + 63) / 64 * 64, patch->height + 2 * reach };
}
