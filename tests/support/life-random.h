/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rules, grids and patterns for property tests. Seed the GRand with a constant. */

#pragma once

#include "core/life-pattern.h"

typedef enum
{
  LIFE_RANDOM_CONWAY,
  LIFE_RANDOM_LIFE_LIKE,
  LIFE_RANDOM_B0_ALTERNATING, /* In any neighbourhood, as is the next */
  LIFE_RANDOM_B0_INVERTED,
  LIFE_RANDOM_HEXAGONAL,
  LIFE_RANDOM_VON_NEUMANN,
  LIFE_RANDOM_HENSEL,
  LIFE_RANDOM_MAP, /* With no symmetry, and half of them with B0 */
  LIFE_RANDOM_WOLFRAM,
  LIFE_RANDOM_GENERATIONS, /* Totalistic, Hensel or MAP, with up to 256 states */
  LIFE_RANDOM_HISTORY,
  LIFE_N_RANDOM_RULES,
} LifeRandomRule;

typedef enum
{
  LIFE_RANDOM_WALLS,
  LIFE_RANDOM_TORUS,
  LIFE_RANDOM_SHIFTED_TORUS,
  LIFE_RANDOM_KLEIN, /* Either way round, shifted or not */
  LIFE_RANDOM_CROSS_SURFACE,
  LIFE_RANDOM_SPHERE,
  LIFE_RANDOM_TUBE, /* Endless one way, and joined or walled the other */
  LIFE_RANDOM_ENDLESS,
  LIFE_N_RANDOM_GRIDS,
} LifeRandomGrid;

/* Names for test paths, such as "hensel" and "klein". */
const char *life_random_rule_to_name (LifeRandomRule kind);
const char *life_random_grid_to_name (LifeRandomGrid kind);

LifeRule *life_random_rule (GRand *random, LifeRandomRule kind);
/* Sides from 1 to @max_side, often tiny or next to a multiple of 32. */
LifeGrid life_random_grid (GRand *random, LifeRandomGrid kind, guint max_side);
/* The same with a given size, of which a sphere takes the width and a tube one or the other. */
LifeGrid life_random_grid_of_size (GRand *random, LifeRandomGrid kind, guint width, guint height);
/* Fills @rect to a random density, with all of the rule's states. */
LifeCells *life_random_cells (GRand *random, const LifeRule *rule, const LifeRect *rect);
/* Fills a finite grid, and up to @max_side cells near 0 along an endless side. The generation may
 * be odd or even. */
LifePattern *life_random_pattern (GRand *random, const LifeRule *rule, const LifeGrid *grid,
                                  guint max_side);
