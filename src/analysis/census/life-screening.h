/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sparing the stepper a long search for an orbit that is not there. */

#pragma once

#include "analysis/shape/life-orbit.h"

/* As life_orbit_find(), and it takes about as much off the stepper's budget. */
LifeOrbit *life_orbit_find_screened (LifeStepper *stepper, const LifeShape *start,
                                     const LifeGrid *grid, guint horizon);
