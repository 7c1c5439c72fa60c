/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What reading and writing a rule's name have in common. Only the rule files include this. */

#pragma once

#include "core/life-rule.h"

/* Sets of Hensel's letters have a bit for each of these, from the lowest. */
#define LIFE_HENSEL_LETTERS "aceijknqrtwyz"

/* The letters that may follow the digit @count. 0 and 8 have none, and get the lowest bit. */
guint life_hensel_letters (guint count);
/* The bit of the letter for the neighbours in @block. */
guint life_hensel_letter (guint block);

/* The length of a MAP rule's data, without padding. */
gsize life_map_length (LifeNeighbourhood neighbourhood);
/* Which bit of a MAP rule's data decides @block. */
guint life_map_index (guint block, LifeNeighbourhood neighbourhood, LifeFamily family);

gboolean life_wolfram_lives (guint number, guint block);

guint life_neighbourhood_get_mask (LifeNeighbourhood neighbourhood);

static inline guint
life_neighbourhood_count (LifeNeighbourhood neighbourhood, guint block)
{
  return __builtin_popcount (block & life_neighbourhood_get_mask (neighbourhood));
}

/* Fills in the name from the other fields. Rules that are equal get the same one. */
void life_rule_write_name (LifeRule *self);
