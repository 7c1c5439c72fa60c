/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The slow path of a search, which defines its result: the census of one soup once it has settled.
 */

#pragma once

#include "analysis/search/life-haul.h"
#include "core/life-job.h"
#include "core/life-pattern.h"

/* Generations, after which a soup that has not settled is counted as it stands. */
#define LIFE_SOUP_LIMIT 50000

/* For one soup. It is the same on every machine, so that it cannot change a result. */
#define LIFE_SOUP_MEMORY (64 << 20)

/* From where Catagolue takes note of a soup of Life */
#define LIFE_LONG_LIFE 25000
#define LIFE_LONG_DEATH 500
#define LIFE_LARGE_ASH 3000

/* Adds to @haul what @soup leaves and what is notable about it, as finds of its @number. */
void life_soup_census_add (LifeHaul *haul, const LifePattern *soup, guint64 number,
                           GCancellable *cancellable);
/* The same, sooner, for a @soup of generation 0 that grows in a regular way. It does not look for a
 * generation in which the soup settles, if something at the limit does not repeat, and later both
 * the population and the span change by more than LIFE_WIDEST_SWING. FALSE, with nothing added,
 * unless HashLife shows that change before g_get_monotonic_time() passes @deadline. */
gboolean life_soup_census_add_growing (LifeHaul *haul, const LifePattern *soup, guint64 number,
                                       gint64 deadline, GCancellable *cancellable);
