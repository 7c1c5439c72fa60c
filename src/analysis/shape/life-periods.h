/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arithmetic on periods. */

#pragma once

#include <glib.h>

typedef struct
{
  gint64 period;
  gint64 dx, dy; /* In each period */
} LifeMotion;

/* @b is not 0. */
static inline guint64
life_gcd (guint64 a, guint64 b)
{
  return a % b == 0 ? b : life_gcd (b, a % b);
}

/* Neither is 0. G_MAXINT64 if it is that or more. */
static inline guint64
life_lcm (guint64 a, guint64 b)
{
  guint64 product;

  if (!g_uint64_checked_mul (&product, a / life_gcd (a, b), b))
    return G_MAXINT64;
  return MIN (product, G_MAXINT64);
}

/* The phase at @time, which may be negative. */
static inline gint64
life_floor_mod (gint64 time, gint64 period)
{
  return (time % period + period) % period;
}
