/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names of the library's patterns and of the objects commonest in soups. They are in English,
 * for a widget to translate, and hold under Life alone.
 * The library is read on the first call, from whichever thread makes it. */

#pragma once

#include "analysis/shape/life-stepper.h"

/* For exactly this shape, in any orientation. An object has a name if any of its phases has. */
const char *life_name_shape (const LifeShape *shape, const LifeStepper *stepper);
/* The same, or else the name of the gun that @shape is a phase of. */
const char *life_name_shape_or_gun (const LifeShape *shape, LifeStepper *stepper);
