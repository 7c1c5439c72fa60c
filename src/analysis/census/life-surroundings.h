/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/census/life-encounters.h"

/* Those of @cells whose part lies within about @distance of a restless one. Each cell is labelled
 * with its place in @parts, which are LifePart. */
LifeShape *life_gather_surroundings (const LifeShape *cells, const GPtrArray *parts,
                                     const LifeGrid *grid, gint64 distance);
