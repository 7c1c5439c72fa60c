/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "commands/time/life-population-series.h"

#include <math.h>

#define MAX_SAMPLES 2048
#define FRACTION_BITS 53

double
life_ratio (mpz_srcptr part, mpz_srcptr whole)
{
  long part_exponent, whole_exponent;
  const double ratio =
      mpz_get_d_2exp (&part_exponent, part) / mpz_get_d_2exp (&whole_exponent, whole);

  return ldexp (ratio, (int) (part_exponent - whole_exponent));
}

static void
sample_clear (gpointer data)
{
  LifeSample *sample = data;

  mpz_clears (sample->generation, sample->population, NULL);
}

static void
sample_unref (gpointer sample)
{
  g_rc_box_release_full (sample, sample_clear);
}

static const LifeSample *
sample_at (const GPtrArray *series, guint index)
{
  return series->pdata[index];
}

/* The number of samples before @generation. */
static guint
count_before (const GPtrArray *series, mpz_srcptr generation)
{
  guint low = 0, high = series->len;

  while (low < high)
    {
      const guint middle = (low + high) / 2;

      if (mpz_cmp (sample_at (series, middle)->generation, generation) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

GPtrArray *
life_population_series_new (void)
{
  return g_ptr_array_new_with_free_func (sample_unref);
}

GPtrArray *
life_population_series_copy (GPtrArray *series)
{
  GPtrArray *copy = g_ptr_array_new_full (series->len, sample_unref);

  for (guint i = 0; i < series->len; i++)
    g_ptr_array_add (copy, g_rc_box_acquire (series->pdata[i]));
  return copy;
}

/* Keeps one sample in each of MAX_SAMPLES / 2 equal stretches. */
static void
thin (GPtrArray *series)
{
  int previous = 0;

  for (guint i = 1; i + 1 < series->len;)
    {
      const double fraction =
          life_population_series_get_fraction (series, sample_at (series, i)->generation);
      const int stretch = (int) (fraction * MAX_SAMPLES / 2);

      if (stretch == previous)
        g_ptr_array_remove_index (series, i);
      else
        i++;
      previous = stretch;
    }
}

void
life_population_series_add (GPtrArray *series, mpz_srcptr generation, mpz_srcptr population)
{
  const guint index = count_before (series, generation);
  LifeSample *sample = g_rc_box_new (LifeSample);

  mpz_init_set (sample->generation, generation);
  mpz_init_set (sample->population, population);
  if (index < series->len && mpz_cmp (sample_at (series, index)->generation, generation) == 0)
    g_ptr_array_remove_index (series, index);
  g_ptr_array_insert (series, (int) index, sample);
  if (series->len > MAX_SAMPLES)
    thin (series);
}

void
life_population_series_drop_before (GPtrArray *series, mpz_srcptr generation)
{
  g_ptr_array_remove_range (series, 0, count_before (series, generation));
}

void
life_population_series_drop_after (GPtrArray *series, mpz_srcptr generation)
{
  LIFE_NUMBER (next);

  mpz_add_ui (next, generation, 1);
  g_ptr_array_set_size (series, (int) count_before (series, next));
}

mpz_srcptr
life_population_series_get_last (const GPtrArray *series)
{
  return sample_at (series, series->len - 1)->generation;
}

double
life_population_series_get_fraction (const GPtrArray *series, mpz_srcptr generation)
{
  LIFE_NUMBER (offset);
  LIFE_NUMBER (length);
  double fraction;

  mpz_sub (offset, generation, sample_at (series, 0)->generation);
  mpz_sub (length, life_population_series_get_last (series), sample_at (series, 0)->generation);
  fraction = mpz_sgn (length) > 0 ? life_ratio (offset, length) : 1;
  return CLAMP (fraction, 0, 1);
}

void
life_population_series_get_generation (const GPtrArray *series, double fraction, mpz_ptr generation)
{
  mpz_srcptr first = sample_at (series, 0)->generation;

  mpz_sub (generation, life_population_series_get_last (series), first);
  mpz_mul_ui (generation, generation, (gulong) ldexp (CLAMP (fraction, 0, 1), FRACTION_BITS));
  mpz_add_ui (generation, generation, 1UL << (FRACTION_BITS - 1));
  mpz_fdiv_q_2exp (generation, generation, FRACTION_BITS);
  mpz_add (generation, generation, first);
}

const LifeSample *
life_population_series_get_nearest (const GPtrArray *series, double fraction)
{
  LIFE_NUMBER (generation);
  LIFE_NUMBER (middle);
  guint after;

  life_population_series_get_generation (series, fraction, generation);
  after = count_before (series, generation);
  if (after == 0)
    return sample_at (series, 0);

  mpz_add (middle, sample_at (series, after - 1)->generation,
           sample_at (series, after)->generation);
  mpz_fdiv_q_2exp (middle, middle, 1);
  return sample_at (series, mpz_cmp (generation, middle) <= 0 ? after - 1 : after);
}

void
life_population_series_get_range (const GPtrArray *series, mpz_ptr least, mpz_ptr greatest)
{
  mpz_set (least, sample_at (series, 0)->population);
  mpz_set (greatest, least);
  for (guint i = 1; i < series->len; i++)
    {
      mpz_srcptr population = sample_at (series, i)->population;

      if (mpz_cmp (population, least) < 0)
        mpz_set (least, population);
      if (mpz_cmp (population, greatest) > 0)
        mpz_set (greatest, population);
    }
}

/* The floor rises until the changes take three quarters of the height. */
static void
find_floor (const GPtrArray *series, mpz_ptr bottom, mpz_ptr span)
{
  LIFE_NUMBER (greatest);

  life_population_series_get_range (series, bottom, greatest);
  mpz_sub (span, greatest, bottom);
  mpz_cdiv_q_ui (span, span, 3);
  mpz_sub (bottom, bottom, span);
  if (mpz_sgn (bottom) < 0 || mpz_sgn (span) == 0)
    mpz_set_ui (bottom, 0);
  mpz_sub (span, greatest, bottom);
}

void
life_population_series_get_heights (const GPtrArray *series, double *heights, guint n_heights)
{
  double left = 0, left_height = 0;
  guint filled = 0;
  LIFE_NUMBER (bottom);
  LIFE_NUMBER (span);
  LIFE_NUMBER (above);

  find_floor (series, bottom, span);
  for (guint i = 0; i < series->len; i++)
    {
      const LifeSample *sample = sample_at (series, i);
      const double right =
          life_population_series_get_fraction (series, sample->generation) * (n_heights - 1);
      double height;

      mpz_sub (above, sample->population, bottom);
      height = mpz_sgn (span) ? life_ratio (above, span) : 0;
      for (; filled < n_heights && filled <= right; filled++)
        heights[filled] =
            i == 0 || right <= left
                ? height
                : left_height + (height - left_height) * (filled - left) / (right - left);
      left = right;
      left_height = height;
    }
}
