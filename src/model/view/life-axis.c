/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/view/life-axis.h"

#include "commands/time/life-population-series.h"

#include <math.h>

/* A double holds the ratio of two numbers whose lengths differ by fewer bits. */
#define MAX_RATIO_BITS 512

/* The round numbers are 1, 2, 5, 10, 20 and so on, by @index from 0. */
static void
get_round_number (guint index, mpz_ptr number)
{
  static const guint digits[] = { 1, 2, 5 };

  mpz_ui_pow_ui (number, 10, index / 3);
  mpz_mul_ui (number, number, digits[index % 3]);
}

/* The index of the first that is @value or more. */
static guint
find_round_number (mpz_srcptr value)
{
  guint index = 3 * (MAX (mpz_sizeinbase (value, 10), 2) - 2);
  LIFE_NUMBER (number);

  for (get_round_number (index, number); mpz_cmp (number, value) < 0;)
    get_round_number (++index, number);
  return index;
}

/* The logarithm of @value / @base, which keeps its precision when they are close. */
static double
log_ratio (mpz_srcptr value, mpz_srcptr base)
{
  const gsize bits = mpz_sizeinbase (value, 2) - mpz_sizeinbase (base, 2);
  LIFE_NUMBER (other);

  if (bits < MAX_RATIO_BITS)
    {
      mpz_sub (other, value, base);
      return log1p (life_ratio (other, base));
    }
  mpz_mul_2exp (other, base, bits);
  return log (life_ratio (value, other)) + G_LN2 * (double) bits;
}

double
life_axis_get_place (const LifeAxis *self, mpz_srcptr value)
{
  LIFE_NUMBER (offset);
  LIFE_NUMBER (length);

  if (mpz_cmp (value, self->low) <= 0)
    return 0;
  if (mpz_cmp (value, self->high) >= 0)
    return 1;
  if (self->kind == LIFE_AXIS_LOGARITHMIC)
    return log_ratio (value, self->low) / log_ratio (self->high, self->low);
  mpz_sub (offset, value, self->low);
  mpz_sub (length, self->high, self->low);
  return life_ratio (offset, length);
}

static void
add_tick (LifeAxis *self, mpz_srcptr value)
{
  const LifeTick tick = { life_axis_get_place (self, value), life_number_format_short (value) };

  g_array_append_val (self->ticks, tick);
}

static void
round_outwards (LifeAxis *self, mpz_srcptr step)
{
  /* A constant lies across the middle. */
  if (mpz_cmp (self->low, self->high) == 0)
    {
      mpz_add_ui (self->high, self->high, 1);
      mpz_sub_ui (self->low, self->low, mpz_sgn (self->low) > 0);
    }
  mpz_fdiv_q (self->low, self->low, step);
  mpz_mul (self->low, self->low, step);
  mpz_cdiv_q (self->high, self->high, step);
  mpz_mul (self->high, self->high, step);
  if (self->kind == LIFE_AXIS_LOGARITHMIC && mpz_sgn (self->low) == 0)
    mpz_set_ui (self->low, 1);
}

static void
add_even_ticks (LifeAxis *self, guint n_steps)
{
  LIFE_NUMBER (step);
  LIFE_NUMBER (value);

  mpz_sub (step, self->high, self->low);
  mpz_cdiv_q_ui (step, step, n_steps);
  get_round_number (find_round_number (step), step);
  if (self->kind != LIFE_AXIS_EXACT)
    round_outwards (self, step);
  mpz_cdiv_q (value, self->low, step);
  for (mpz_mul (value, value, step); mpz_cmp (value, self->high) <= 0; mpz_add (value, value, step))
    add_tick (self, value);
}

/* At every round number if there is room, and else at powers of ten. */
static void
add_logarithmic_ticks (LifeAxis *self, guint n_steps)
{
  guint first, last = find_round_number (self->high), stride;
  LIFE_NUMBER (value);

  mpz_add_ui (value, self->low, 1);
  first = find_round_number (value) - 1;
  stride = last - first <= 3 * n_steps / 2 ? 1 : 3 * ((last - first - 1) / (3 * n_steps) + 1);
  first -= first % stride;
  last += (stride - last % stride) % stride;
  get_round_number (first, self->low);
  get_round_number (last, self->high);
  for (guint index = first; index <= last; index += stride)
    {
      get_round_number (index, value);
      add_tick (self, value);
    }
}

static void
tick_clear (gpointer tick)
{
  g_free (((LifeTick *) tick)->label);
}

LifeAxis *
life_axis_new (LifeAxisKind kind, mpz_srcptr least, mpz_srcptr greatest, guint n_steps)
{
  LifeAxis *self = g_new (LifeAxis, 1);

  self->kind = kind;
  self->ticks = g_array_new (FALSE, FALSE, sizeof (LifeTick));
  g_array_set_clear_func (self->ticks, tick_clear);
  mpz_init_set (self->low, least);
  mpz_init_set (self->high, greatest);
  if (kind == LIFE_AXIS_LOGARITHMIC && mpz_sgn (least) == 0)
    mpz_set_ui (self->low, 1);
  if (mpz_cmp (self->high, self->low) < 0)
    mpz_set (self->high, self->low);

  /* Over a short range there are too few round numbers. */
  if (kind == LIFE_AXIS_LOGARITHMIC && log_ratio (self->high, self->low) > log (3))
    add_logarithmic_ticks (self, MAX (n_steps, 1));
  else
    add_even_ticks (self, MAX (n_steps, 1));
  return self;
}

void
life_axis_free (LifeAxis *self)
{
  mpz_clears (self->low, self->high, NULL);
  g_array_unref (self->ticks);
  g_free (self);
}
