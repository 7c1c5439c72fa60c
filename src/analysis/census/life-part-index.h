/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the parts that a ship comes close to, without trying them all. */

#pragma once

#include "analysis/census/life-part.h"

typedef struct _LifePartIndex LifePartIndex;

typedef struct
{
  LifePart *other;
  double first, last; /* The times between which it is close */
} LifeApproach;

/* Of those LifePart in @parts that have an orbit. They must outlive it. */
LifePartIndex *life_part_index_new (const GPtrArray *parts);
void life_part_index_free (LifePartIndex *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifePartIndex, life_part_index_free)

/* Adds a LifeApproach to @approaches for each other part whose box is close to that of @ship at
 * some time from @first to @last, in no order. */
void life_part_index_find (const LifePartIndex *self, const LifePart *ship, double first,
                           double last, GArray *approaches);
