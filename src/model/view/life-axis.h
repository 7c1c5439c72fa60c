/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One axis of a plot, over whole numbers of any size, with ticks at round ones. */

#pragma once

#include "core/life-number.h"

typedef enum
{
  LIFE_AXIS_EXACT,       /* From the least value to the greatest */
  LIFE_AXIS_ROUNDED,     /* From a tick to a tick */
  LIFE_AXIS_LOGARITHMIC, /* The same. It begins at 1 or more, and 0 is drawn there. */
} LifeAxisKind;

typedef struct
{
  double place;
  char *label;
} LifeTick;

/* Read the fields freely; never write them. */
typedef struct
{
  LifeAxisKind kind;
  mpz_t low, high;
  GArray *ticks; /* LifeTick, from the low end */
} LifeAxis;

/* The values are not negative. There is room for about @n_steps from tick to tick. */
LifeAxis *life_axis_new (LifeAxisKind kind, mpz_srcptr least, mpz_srcptr greatest, guint n_steps);
void life_axis_free (LifeAxis *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeAxis, life_axis_free)

/* From 0 at the low end to 1 at the high end. */
double life_axis_get_place (const LifeAxis *self, mpz_srcptr value);
