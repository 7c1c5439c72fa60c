/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fast path of a search: it runs a soup in a dish, and knows its ash from clumps that it has
 * seen before. It gives the same objects as the census, or else leaves the soup to that. */

#pragma once

#include "analysis/search/life-haul.h"
#include "core/life-pattern.h"
#include "engine/kernel/life-isa.h"

/* One thread uses it at a time. */
typedef struct _LifeSieve LifeSieve;

typedef enum
{
  LIFE_SOUP_SETTLED,
  LIFE_SOUP_UNSURE,
  LIFE_SOUP_WILD, /* It explodes, or swells and shrinks to the end, and is worth no more work */
} LifeSoupFate;

/* Of a soup that has settled, or is wild. */
typedef struct
{
  guint64 age;        /* A generation by which it had settled, or at which its ash was counted */
  guint64 most_cells; /* No settled generation has more */
  const char *growth; /* The code for what is wild */
} LifeSifting;

/* The bytes that a sieve needs, and those beyond which it gets no faster */
#define LIFE_SIEVE_LEAST_MEMORY (9 << 20)
#define LIFE_SIEVE_MOST_MEMORY (24 << 20)

/* @memory lies between those two. @cancellable, which may be NULL, must outlive the sieve. Once
 * that is cancelled, no answer holds. */
LifeSieve *life_sieve_new (const LifeRule *rule, LifeIsa isa, gsize memory,
                           GCancellable *cancellable);
void life_sieve_free (LifeSieve *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSieve, life_sieve_free)

/* Runs the soup of @cells for about @limit generations at most. The answer never depends on the
 * soups before it. */
LifeSoupFate life_sieve_sift (LifeSieve *self, const LifeCell *cells, gsize n_cells, guint64 limit,
                              LifeSifting *sifting);
/* Unless it was unsure: adds the objects to @haul, as finds of @soup. */
void life_sieve_add_ash (const LifeSieve *self, LifeHaul *haul, guint64 soup);
