/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Populations at a bounded number of generations: a GPtrArray of LifeSample, in order. */

#pragma once

#include "core/life-number.h"

typedef struct
{
  mpz_t generation, population;
} LifeSample;

/* @part / @whole, for numbers that a double cannot hold. */
double life_ratio (mpz_srcptr part, mpz_srcptr whole);

GPtrArray *life_population_series_new (void);
/* Shares the samples. */
GPtrArray *life_population_series_copy (GPtrArray *series);

/* Replaces any sample of that generation. The first and the last are never thinned out. */
void life_population_series_add (GPtrArray *series, mpz_srcptr generation, mpz_srcptr population);
void life_population_series_drop_before (GPtrArray *series, mpz_srcptr generation);
void life_population_series_drop_after (GPtrArray *series, mpz_srcptr generation);

/* The rest need at least one sample. */
mpz_srcptr life_population_series_get_last (const GPtrArray *series);
double life_population_series_get_fraction (const GPtrArray *series, mpz_srcptr generation);
void life_population_series_get_generation (const GPtrArray *series, double fraction,
                                            mpz_ptr generation);
const LifeSample *life_population_series_get_nearest (const GPtrArray *series, double fraction);
/* The least and the greatest population. */
void life_population_series_get_range (const GPtrArray *series, mpz_ptr least, mpz_ptr greatest);
void life_population_series_get_heights (const GPtrArray *series, double *heights, guint n_heights);
