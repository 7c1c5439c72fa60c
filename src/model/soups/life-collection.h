/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A haul as the Soup Lab shows it. A collection never changes, so it crosses threads. */

#pragma once

#include "analysis/search/life-haul.h"
#include "analysis/search/life-named-soup.h"
#include "core/life-pattern.h"

/* One kind of find. */
typedef struct
{
  char *code;
  guint64 count;
  LifePattern *object; /* NULL unless the code spells one out. Its name is in English, or empty. */
  char *soup;          /* The name of the first that left it. NULL if the haul does not say. */
  guint64 soup_number;
  gboolean is_new; /* It was not in the first collection, which had soups */
} LifeSpecimen;

/* The values of the setting "soup-order". */
typedef enum
{
  LIFE_FIND_ORDER_MOVING, /* Spaceships, oscillators, notable soups, still lifes */
  LIFE_FIND_ORDER_RAREST,
  LIFE_FIND_ORDER_PERIOD,
} LifeFindOrder;

/* Read the fields freely; never write them. */
typedef struct
{
  LifeRule *rule;
  const LifeSoupSymmetry *symmetry;
  guint64 n_soups;
  gboolean began_empty;
  GArray *specimens; /* LifeSpecimen: rarest first, and of those as rare the latest */
} LifeCollection;

/* What is known from @before, an earlier state of the same haul, is not worked out again. That may
 * be NULL. The result is NULL if @job is cancelled. */
LifeCollection *life_collection_new (const LifeHaul *haul, const LifeRule *rule,
                                     const LifeSoupSymmetry *symmetry, const LifeCollection *before,
                                     const LifeJob *job);
LifeCollection *life_collection_ref (const LifeCollection *self);
void life_collection_unref (LifeCollection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCollection, life_collection_unref)

/* The first soup that left @specimen, or NULL. */
LifePattern *life_collection_make_soup (const LifeCollection *self, const LifeSpecimen *specimen);
/* Its name, or else what kind of thing it is. Translated. */
char *life_specimen_dup_title (const LifeSpecimen *self);
/* @specimens holds some of a collection's, in its order. */
void life_sort_specimens (GPtrArray *specimens, LifeFindOrder order);
