/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A knockout between neighbours, 64 at a time: first between rows, and then between columns. */

#include "render/life-picks.h"

/* The places where the first of two cells wins. The last two are bit 0 of their states. */
static inline guint64
find_winners (gboolean odd_first, guint64 first_occupied, guint64 first_odd, guint64 second_odd)
{
  return odd_first ? first_odd | (first_occupied & ~second_odd) : first_occupied;
}

/* @from has @stride words to a plane, and may be the rows of @picks. */
G_ALWAYS_INLINE static inline void
halve_rows (const guint64 *from, gsize stride, guint planes, gsize n_rows, gboolean odd_first,
            LifePicks *picks)
{
  for (gsize y = 0; y < n_rows; y++)
    {
      const guint64 *pair = from + 2 * y;
      guint64 occupied = 0;

#pragma GCC unroll 3
      for (guint plane = 0; plane < planes; plane++)
        occupied |= pair[plane * stride];

      const guint64 wins = find_winners (odd_first, occupied, pair[0], pair[1]);

#pragma GCC unroll 3
      for (guint plane = 0; plane < planes; plane++)
        picks->rows[plane][y] = (pair[plane * stride] & wins) | (pair[plane * stride + 1] & ~wins);
    }
}

static inline guint64
gather_even_bits (guint64 bits)
{
  bits &= 0x5555555555555555;
  bits = (bits | bits >> 1) & 0x3333333333333333;
  bits = (bits | bits >> 2) & 0x0f0f0f0f0f0f0f0f;
  bits = (bits | bits >> 4) & 0x00ff00ff00ff00ff;
  bits = (bits | bits >> 8) & 0x0000ffff0000ffff;
  return (bits | bits >> 16) & 0xffffffff;
}

G_ALWAYS_INLINE static inline void
halve_columns (guint planes, gsize n_rows, gboolean odd_first, LifePicks *picks)
{
  for (gsize y = 0; y < n_rows; y++)
    {
      guint64 occupied = 0;

#pragma GCC unroll 3
      for (guint plane = 0; plane < planes; plane++)
        occupied |= picks->rows[plane][y];

      const guint64 odd = picks->rows[0][y];
      const guint64 wins = find_winners (odd_first, occupied, odd, odd >> 1);

#pragma GCC unroll 3
      for (guint plane = 0; plane < planes; plane++)
        {
          const guint64 row = picks->rows[plane][y];

          picks->rows[plane][y] = gather_even_bits ((row & wins) | (row >> 1 & ~wins));
        }
    }
}

G_ALWAYS_INLINE static inline void
knock_out (const LifeNode *tile, guint planes, guint level, gboolean odd_first, LifePicks *picks)
{
  halve_rows (life_node_rows (tile), LIFE_TILE_SIDE, planes, LIFE_TILE_SIDE / 2, odd_first, picks);
  for (guint done = 1; done < level; done++)
    halve_rows ((const guint64 *) picks, LIFE_TILE_SIDE / 2, planes, LIFE_TILE_SIDE / 2 >> done,
                odd_first, picks);
  for (guint done = 0; done < level; done++)
    halve_columns (planes, LIFE_TILE_SIDE >> level, odd_first, picks);
}

void
life_pick_from_tile (const LifeNode *tile, guint level, gboolean odd_first, LifePicks *picks)
{
  /* The usual numbers of planes get unrolled loops of their own. */
  if (tile->planes == 2)
    knock_out (tile, 2, level, odd_first, picks);
  else if (tile->planes == 3)
    knock_out (tile, 3, level, odd_first, picks);
  else
    knock_out (tile, tile->planes, level, odd_first, picks);
}

static const LifeNode *
get_fullest_child (const LifeNode *branch)
{
  const LifeNode *fullest = NULL;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      const LifeNode *child = life_node_child (branch, quadrant);

      if (child && (!fullest || child->population > fullest->population))
        fullest = child;
    }
  return fullest;
}

guint8
life_pick_from_node (const LifeNode *node, gboolean odd_first)
{
  while (node->planes > 1 && node->level > LIFE_TILE_LEVEL)
    node = get_fullest_child (node);
  if (node->planes == 1)
    return 1;

  for (guint y = 0; odd_first && y < LIFE_TILE_SIDE; y++)
    if (life_node_row (node, 0, y))
      return life_node_state (node, __builtin_ctzll (life_node_row (node, 0, y)), y);
  for (guint y = 0; y < LIFE_TILE_SIDE; y++)
    if (life_node_occupied (node, y))
      return life_node_state (node, __builtin_ctzll (life_node_occupied (node, y)), y);
  g_assert_not_reached ();
}
