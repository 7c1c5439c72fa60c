/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The populations of a whole run, at even steps. The timeline knows only those of the generations
 * that were shown, which after a jump are very few, so this runs it again. */

#pragma once

#include "commands/time/life-population-series.h"
#include "commands/work/life-query.h"

/* The result is a series. One that is offered on the way ends with what @timeline knows. */
void life_ask_population_record (LifeQuery *query, const LifeTimeline *timeline);
/* Such as "Counted every 7 generations". NULL if the record has them all. */
char *life_population_record_describe_step (const LifeTimeline *timeline);

/* A header line, then a line for each sample. */
char *life_population_record_to_csv (const GPtrArray *series);
/* Such as "5 to 319 cells". */
char *life_population_record_describe (const GPtrArray *series);
/* Such as "116 cells at generation 1,103". */
char *life_describe_population_at (mpz_srcptr generation, mpz_srcptr population);
