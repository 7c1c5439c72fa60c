/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file of a Soup Lab collection, which several instances of the app may add to at once. Each
 * change reads, alters and replaces it under a lock that ends with the process, so none is lost,
 * and a kill at any moment leaves a whole file. These calls wait for the disk. */

#pragma once

#include "analysis/search/life-haul.h"

/* What @file holds, or else a copy of @empty. A file that is no haul of the same rule and symmetry
 * is an error in LIFE_ERROR. */
LifeHaul *life_haul_store_read (GFile *file, const LifeHaul *empty, GError **error);
/* Adds @found, and returns the sum. If the file has some of those soups already, it adds none and
 * sets @is_repeat. */
LifeHaul *life_haul_store_add (GFile *file, const LifeHaul *found, gboolean *is_repeat,
                               GError **error);
/* Gives @file another name, unless it can be read by now. */
gboolean life_haul_store_set_aside (GFile *file, const LifeHaul *empty, GError **error);
