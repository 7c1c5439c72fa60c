/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quadtree under LifeCells.
 *
 * A node of level k is a square of side 2^k, and NULL is an empty square of any level. A node
 * never changes once made, so trees share nodes freely, within one tree and between threads.
 * A tree of a few nodes can thus hold astronomically many cells: a walk must either stop at what
 * it needs, or remember the nodes that it has seen. A walk that goes beyond LIFE_REACH_LEVEL must
 * not recurse either: see life-descent.h. */

#pragma once

#include <glib.h>

#define LIFE_TILE_LEVEL 6
#define LIFE_TILE_SIDE 64
#define LIFE_MAX_PLANES 8
#define LIFE_MAX_LEVEL 4000
/* The centre of this level holds every cell within LIFE_REACH, wherever the origin is. */
#define LIFE_REACH_LEVEL 62

/* Bit 0 of a quadrant says east, and bit 1 south. */
enum
{
  LIFE_NW,
  LIFE_NE,
  LIFE_SW,
  LIFE_SE,
};

typedef struct
{
  gint references;
  guint16 level;
  guint16 planes;     /* Bit planes needed for the highest state in the square */
  guint64 population; /* Cells not in state 0: at least 1, and G_MAXUINT64 if that many or more */
} LifeNode;

typedef struct
{
  LifeNode node;
  LifeNode *children[4];
  float density; /* The share of cells that are not in state 0 */
} LifeBranch;

/* The leaf, of level 6. Bit x of rows[plane * 64 + y] is bit `plane` of the state at (x, y). */
typedef struct
{
  LifeNode node;
  guint64 rows[];
} LifeTile;

guint64 life_rows_count_bits (const guint64 rows[LIFE_TILE_SIDE]);

/* Copies @planes * 64 rows. NULL if they are blank. */
LifeNode *life_node_new_tile (const guint64 *rows, guint planes);
/* From 64 rows of 64 states, and back. */
LifeNode *life_node_new_tile_from_states (const guint8 *states);
void life_node_read_states (const LifeNode *tile, guint8 *states);
/* Takes over the references to four nodes of one level. NULL if all are NULL. */
LifeNode *life_node_new_branch (LifeNode *const children[4]);
/* Both take NULL. */
LifeNode *life_node_ref (const LifeNode *node);
void life_node_unref (LifeNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeNode, life_node_unref)

/* The square of @level with the same centre as @node: padded, or cut down. Both levels are 7 or
 * more. Returns a new reference. */
LifeNode *life_node_centre (const LifeNode *node, guint level);

/* The bytes that this one node takes, without its children. */
gsize life_node_get_size (const LifeNode *node);

/* If not, a walk down from one root meets @node only as often as it meets its parent. */
static inline gboolean
life_node_may_be_shared (const LifeNode *node)
{
  return node && g_atomic_int_get (&node->references) > 1;
}

static inline const LifeNode *
life_node_child (const LifeNode *branch, guint quadrant)
{
  return branch ? ((const LifeBranch *) branch)->children[quadrant] : NULL;
}

static inline const guint64 *
life_node_rows (const LifeNode *tile)
{
  return ((const LifeTile *) tile)->rows;
}

/* Row @y of one plane; blank for a NULL tile or a plane that it lacks. */
static inline guint64
life_node_row (const LifeNode *tile, guint plane, guint y)
{
  return tile && plane < tile->planes ? life_node_rows (tile)[plane * LIFE_TILE_SIDE + y] : 0;
}

/* The cells of row @y that are not in state 0. */
static inline guint64
life_node_occupied (const LifeNode *tile, guint y)
{
  guint64 row = 0;

  for (guint plane = 0; plane < tile->planes; plane++)
    row |= life_node_rows (tile)[plane * LIFE_TILE_SIDE + y];
  return row;
}

static inline guint8
life_node_state (const LifeNode *tile, guint x, guint y)
{
  guint8 state = 0;

  for (guint plane = 0; plane < tile->planes; plane++)
    state |= (life_node_rows (tile)[plane * LIFE_TILE_SIDE + y] >> x & 1) << plane;
  return state;
}

static inline float
life_node_density (const LifeNode *node)
{
  if (!node)
    return 0;
  if (node->level == LIFE_TILE_LEVEL)
    return (float) node->population / (LIFE_TILE_SIDE * LIFE_TILE_SIDE);
  return ((const LifeBranch *) node)->density;
}

/* The bits of a row from column @start up to column @end, either of which may lie outside it. */
static inline guint64
life_row_mask (gint64 start, gint64 end)
{
  if (start >= LIFE_TILE_SIDE || end <= 0)
    return 0;
  return G_MAXUINT64 << MAX (start, 0) & G_MAXUINT64 >> MAX (LIFE_TILE_SIDE - end, 0);
}
