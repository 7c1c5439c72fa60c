/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs numbered soups until they settle, and adds the census of each to a haul. */

#pragma once

#include "analysis/search/life-ash-cache.h"
#include "analysis/search/life-haul.h"
#include "analysis/search/life-named-soup.h"
#include "analysis/search/life-soup-census.h"
#include "engine/kernel/life-isa.h"

typedef struct _LifeSoupSearch LifeSoupSearch;

/* A search takes this much, even if its job has less. */
#define LIFE_SOUP_SEARCH_LEAST_MEMORY (LIFE_SOUP_MEMORY + LIFE_ASH_CACHE_LEAST_MEMORY)

/* Soups need a rule of live and dying cells in which nothing comes of nothing. */
gboolean life_soup_search_check_rule (const LifeRule *rule, GError **error);
/* The empty haul that a search begins with. A NULL @root is a random one. */
LifeHaul *life_soup_search_begin_haul (const char *root, const LifeRule *rule,
                                       const LifeSoupSymmetry *symmetry);

/* It uses as many of the threads of @job as fit in its memory. */
LifeSoupSearch *life_soup_search_new (const char *root, const LifeRule *rule,
                                      const LifeSoupSymmetry *symmetry, const LifeJob *job,
                                      GError **error);
void life_soup_search_free (LifeSoupSearch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSoupSearch, life_soup_search_free)

/* The most bytes that its threads and caches take together. */
gsize life_soup_search_get_memory (const LifeSoupSearch *self);
/* Before the first soup. */
void life_soup_search_set_isa (LifeSoupSearch *self, LifeIsa isa);

/* Adds soups from @first to before @end for a few hundredths of a second, or for as long as one
 * slow soup takes. Returns the number to go on from. If the job is cancelled it soon returns
 * @first, and adds nothing. */
guint64 life_soup_search_continue (LifeSoupSearch *self, guint64 first, guint64 end);
const LifeHaul *life_soup_search_get_haul (const LifeSoupSearch *self);
/* Hands over the haul, and starts an empty one. */
LifeHaul *life_soup_search_take_haul (LifeSoupSearch *self);
