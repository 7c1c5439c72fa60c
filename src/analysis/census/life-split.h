/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/shape/life-orbit.h"

/* Looks for a way to share out the islands of an orbit's first phase between two objects that
 * each repeat alone and together behave as the whole. Adds their cells to @first and @second. */
gboolean life_orbit_split (const LifeOrbit *orbit, LifeStepper *stepper, LifeShape *first,
                           LifeShape *second);
