/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The user's collection for one rule and symmetry, and the search that adds to it.
 *
 * The collection is a haul in the user's data folder, and that file is all of its state: each round
 * of the search reads it, runs the next soups for a second, and replaces it. So a crash costs one
 * round, and a file that cannot be read is never written over.
 *
 * Property: searching (boolean, writable)
 * Signal: changed () */

#pragma once

#include "analysis/search/life-soup-search.h"

#define LIFE_TYPE_SOUP_LAB (life_soup_lab_get_type ())
G_DECLARE_FINAL_TYPE (LifeSoupLab, life_soup_lab, LIFE, SOUP_LAB, GObject)

LifeSoupLab *life_soup_lab_new (const LifeRule *rule, const LifeSoupSymmetry *symmetry);
/* Ends its work for good. */
void life_soup_lab_close (LifeSoupLab *self);

/* NULL until it is read. */
const LifeHaul *life_soup_lab_get_haul (LifeSoupLab *self);
/* Why the search stopped, or NULL. */
const GError *life_soup_lab_get_error (LifeSoupLab *self);
/* The first soup that left @find, at generation 0 and under its name. */
LifePattern *life_soup_lab_make_soup (LifeSoupLab *self, const LifeFind *find);
