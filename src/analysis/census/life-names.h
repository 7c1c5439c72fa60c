/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names of the library's patterns and of the objects commonest in soups. They are in English,
 * for a widget to translate, and hold under Life alone.
 * The library is read on the first call, from whichever thread makes it. */

#pragma once

#include "analysis/shape/life-stepper.h"

#define LIFE_LONGEST_NAMED_PERIOD 256

typedef const char *(*LifeNameFunc) (const LifeShape *shape, LifeStepper *stepper);

/* Whether the live cells of @rule follow Life. */
gboolean life_rule_has_names (const LifeRule *rule);
/* Whether @test holds for any name, which it gets with @data. */
gboolean life_names_find (GEqualFunc test, gconstpointer data);

/* For exactly this shape on the plane, in any orientation. An object has a name if any of its
 * phases has. */
const char *life_name_shape (const LifeShape *shape, LifeStepper *stepper);
/* The same, or else the name of the gun that @shape is a phase of. */
const char *life_name_shape_or_gun (const LifeShape *shape, LifeStepper *stepper);
/* What one of those two calls @cells, which lie on the stepper's grid and may include walls. NULL
 * unless they act there as they do on the plane: for a period, or else for 32 generations. */
const char *life_name_on_grid (const LifeShape *cells, LifeNameFunc look_up, LifeStepper *stepper);
