/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/shape/life-orbit.h"

/* Labels each cell with the number of its island, and returns how many there are. */
guint life_shape_number_islands (LifeShape *shape, LifeStepper *stepper);

/* Looks for a way to share out the islands of an orbit's first phase between two objects that
 * each repeat alone and together behave as the whole. Adds their cells to @first and @second. */
gboolean life_orbit_split (const LifeOrbit *orbit, LifeStepper *stepper, LifeShape *first,
                           LifeShape *second);
