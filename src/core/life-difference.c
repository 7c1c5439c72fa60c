/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-difference.h"

typedef struct
{
  LifeDifferenceFunc func;
  gpointer data;
} Walk;

static void
compare_nodes (const Walk *walk, const LifeNode *a, const LifeNode *b, guint level, gint64 x,
               gint64 y)
{
  const gint64 half = (gint64) 1 << (level - 1);

  if (level == LIFE_TILE_LEVEL)
    walk->func (a, b, x, y, walk->data);
  else
    for (guint i = 0; i < 4; i++)
      if (life_node_child (a, i) != life_node_child (b, i))
        compare_nodes (walk, life_node_child (a, i), life_node_child (b, i), level - 1,
                       x + (i & 1) * half, y + (i >> 1) * half);
}

static guint
get_level (const LifeCells *cells)
{
  return cells->root ? MIN (cells->root->level, LIFE_REACH_LEVEL) : LIFE_TILE_LEVEL + 1;
}

void
life_cells_foreach_difference (const LifeCells *a, const LifeCells *b, LifeDifferenceFunc func,
                               gpointer data)
{
  const guint level = MAX (get_level (a), get_level (b));
  const gint64 half = (gint64) 1 << (level - 1);
  g_autoptr (LifeNode) root_a = life_node_centre (a->root, level);
  g_autoptr (LifeNode) root_b = life_node_centre (b->root, level);

  compare_nodes (&(Walk){ func, data }, root_a, root_b, level, a->origin_x - half,
                 a->origin_y - half);
}
