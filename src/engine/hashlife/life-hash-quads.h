/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quads that lie within a quad, one level down. */

#pragma once

#include "core/life-node.h"
#include "engine/hashlife/life-hash-pool.h"

static inline gboolean
life_quad_is_empty (const LifeQuad *quad)
{
  return (quad->words[0] | quad->words[1]) == 0;
}

/* The 4x4 squares that make up @quad, whose own squares are in @pool. */
static inline void
life_quad_get_parts (const LifeQuad *quad, const LifePool *pool, LifeQuad parts[4])
{
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    parts[quadrant] = *life_pool_get_quad (pool, quad->ids[quadrant]);
}

static inline LifeQuad
life_quad_between_across (LifeQuad west, LifeQuad east)
{
  return (
      LifeQuad){ { west.ids[LIFE_NE], east.ids[LIFE_NW], west.ids[LIFE_SE], east.ids[LIFE_SW] } };
}

static inline LifeQuad
life_quad_between_down (LifeQuad north, LifeQuad south)
{
  return (LifeQuad){ .words = { north.words[1], south.words[0] } };
}

static inline LifeQuad
life_quad_find_centre (const LifeQuad parts[4])
{
  return life_quad_between_down (life_quad_between_across (parts[LIFE_NW], parts[LIFE_NE]),
                                 life_quad_between_across (parts[LIFE_SW], parts[LIFE_SE]));
}

/* Those that overlap by halves, in reading order. */
static inline void
life_quad_list_nine (const LifeQuad parts[4], LifeQuad nine[9])
{
  const LifeQuad north = life_quad_between_across (parts[LIFE_NW], parts[LIFE_NE]);
  const LifeQuad south = life_quad_between_across (parts[LIFE_SW], parts[LIFE_SE]);

  nine[0] = parts[LIFE_NW];
  nine[1] = north;
  nine[2] = parts[LIFE_NE];
  nine[3] = life_quad_between_down (parts[LIFE_NW], parts[LIFE_SW]);
  nine[4] = life_quad_between_down (north, south);
  nine[5] = life_quad_between_down (parts[LIFE_NE], parts[LIFE_SE]);
  nine[6] = parts[LIFE_SW];
  nine[7] = south;
  nine[8] = parts[LIFE_SE];
}

/* The quads that the answers to those nine make. */
static inline void
life_quad_list_four (const LifeId answers[9], LifeQuad four[4])
{
#pragma GCC unroll 4
  for (gsize quadrant = 0; quadrant < 4; quadrant++)
    {
      const LifeId *corner = answers + 3 * (quadrant >> 1) + (quadrant & 1);

      four[quadrant] = (LifeQuad){ { corner[0], corner[1], corner[3], corner[4] } };
    }
}
