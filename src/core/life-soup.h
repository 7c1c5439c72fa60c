/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/life-cells.h"
#include "core/life-job.h"

typedef enum
{
  LIFE_SYMMETRY_NONE,
  LIFE_SYMMETRY_MIRROR,      /* Left and right */
  LIFE_SYMMETRY_TWO_MIRRORS, /* Left and right, top and bottom */
  LIFE_SYMMETRY_HALF_TURN,
  LIFE_SYMMETRY_QUARTER_TURN, /* Fills the largest square in the middle, as do these: */
  LIFE_SYMMETRY_DIAGONAL,
  LIFE_SYMMETRY_EIGHTFOLD,
} LifeSymmetry;

typedef struct
{
  double density; /* 0 to 1 */
  LifeSymmetry symmetry;
  guint32 seed;
} LifeSoup;

/* Random cells in state 1. One recipe and size give the same cells on every machine. */
LifeCells *life_soup_make (const LifeSoup *soup, const LifeRect *rect, const LifeJob *job,
                           GError **error);
