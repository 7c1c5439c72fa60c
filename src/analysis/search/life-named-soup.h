/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Soups that are made from the SHA-256 of a name, cell for cell as Catagolue makes them. */

#pragma once

#include "core/life-cells.h"

/* Four copies of a triangle with its transpose */
#define LIFE_MOST_SOUP_CELLS (4 * 16 * 17)

typedef struct _LifeSoupSymmetry LifeSoupSymmetry;

/* By Catagolue's name, such as "C1" or "D8_1", in any case. */
const LifeSoupSymmetry *life_soup_symmetry_find (const char *name, GError **error);
/* NULL past the last. */
const LifeSoupSymmetry *life_soup_symmetry_get (guint index);
const char *life_soup_symmetry_get_name (const LifeSoupSymmetry *self);

LifeCells *life_named_soup_new (const char *name, const LifeSoupSymmetry *symmetry);

/* The same as a list, in which a cell may come twice. Returns its length. */
gsize life_named_soup_list (const char *name, const LifeSoupSymmetry *symmetry,
                            LifeCell cells[LIFE_MOST_SOUP_CELLS]);
