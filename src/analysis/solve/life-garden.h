/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proving that the last layer of a puzzle has no parent, whatever lies around it. */

#pragma once

#include "analysis/solve/life-race.h"

/* A lane. It has no variants. */
LifeFinding life_lane_garden (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch);
/* Drops sites that the proof can do without, until @watch stops it. */
void life_garden_shrink (const LifePuzzle *puzzle, GArray *core, const LifeSatWatch *watch);
