/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fast path of a search. It runs a soup, and looks up each clump of the ash among those that
 * it has seen before. It finds the same objects as the census, or else leaves the soup to that. */

#pragma once

#include "analysis/search/life-haul.h"
#include "core/life-pattern.h"
#include "engine/kernel/life-isa.h"

/* One thread uses it at a time. */
typedef struct _LifeAshCache LifeAshCache;

typedef enum
{
  LIFE_SOUP_SETTLED,
  LIFE_SOUP_UNSURE,
  LIFE_SOUP_WILD, /* It explodes, or swells and shrinks to the end, and is worth no more work */
} LifeSoupFate;

/* A soup that is unsure has only an age, which is how far it was run. */
typedef struct
{
  guint64 age;        /* A generation by which it had settled, or at which its ash was counted */
  guint64 most_cells; /* No settled generation has more */
  const char *growth; /* The code for a wild soup's growth */
} LifeSoupOutcome;

/* The least memory that it needs, and the most that makes it any faster */
#define LIFE_ASH_CACHE_LEAST_MEMORY (9 << 20)
#define LIFE_ASH_CACHE_MOST_MEMORY (40 << 20)

/* @memory lies between those two. @cancellable, which may be NULL, must outlive the ash cache. Once
 * that is cancelled, no answer holds. */
LifeAshCache *life_ash_cache_new (const LifeRule *rule, LifeIsa isa, gsize memory,
                                  GCancellable *cancellable);
void life_ash_cache_free (LifeAshCache *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeAshCache, life_ash_cache_free)

/* Runs the soup of @cells for about @limit generations at most. The answer never depends on the
 * soups before it. */
LifeSoupFate life_ash_cache_run_soup (LifeAshCache *self, const LifeCell *cells, gsize n_cells,
                                      guint64 limit, LifeSoupOutcome *outcome);
/* Adds the objects of the latest soup to @haul, as finds of @soup. Not after LIFE_SOUP_UNSURE. */
void life_ash_cache_add_to_haul (const LifeAshCache *self, LifeHaul *haul, guint64 soup);
