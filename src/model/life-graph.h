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

GPtrArray *life_graph_new (void);
/* Shares the samples. */
GPtrArray *life_graph_copy (GPtrArray *graph);

/* Replaces any sample of that generation. The first and the last are never thinned out. */
void life_graph_add (GPtrArray *graph, mpz_srcptr generation, mpz_srcptr population);
void life_graph_drop_before (GPtrArray *graph, mpz_srcptr generation);
void life_graph_drop_after (GPtrArray *graph, mpz_srcptr generation);

/* The rest need at least one sample. */
mpz_srcptr life_graph_get_last (const GPtrArray *graph);
double life_graph_get_fraction (const GPtrArray *graph, mpz_srcptr generation);
void life_graph_get_generation (const GPtrArray *graph, double fraction, mpz_ptr generation);
const LifeSample *life_graph_get_nearest (const GPtrArray *graph, double fraction);
void life_graph_get_heights (const GPtrArray *graph, double *heights, guint n_heights);
