/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ways to look for an answer. The variant of each is a solver's style. */

#pragma once

#include "analysis/solve/life-race.h"

/* All of the puzzle at once. Only this can prove it impossible. */
LifeFinding life_lane_whole (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch);
/* Only cells close to the given ones, and then further and further out. */
LifeFinding life_lane_close (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch);
/* Tile by tile, so that the time grows only with the area, and far parts are solved alone. */
LifeFinding life_lane_sweep (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch);
/* One generation at a time, each made small, since a small pattern more often has a parent. Only
 * for LIFE_PUZZLE_PAST. */
LifeFinding life_lane_steps (const LifePuzzle *puzzle, guint variant, const LifeSatWatch *watch);
