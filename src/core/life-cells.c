/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making, keeping and reading LifeCells. life-measure.c answers questions about the whole. */

#include "core/life-cells.h"

static gboolean
has_empty_rim (const LifeNode *root)
{
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    for (guint part = 0; part < 4; part++)
      if (part != 3 - quadrant && life_node_child (life_node_child (root, quadrant), part))
        return FALSE;
  return TRUE;
}

LifeCells *
life_cells_new (LifeNode *root, gint64 origin_x, gint64 origin_y)
{
  LifeCells *self = g_atomic_rc_box_new (LifeCells);

  while (root && root->level > LIFE_TILE_LEVEL + 1 && has_empty_rim (root))
    {
      g_autoptr (LifeNode) padded = root;

      root = life_node_centre (padded, padded->level - 1);
    }
  *self = (LifeCells){ root, origin_x, origin_y };
  return self;
}

LifeCells *
life_cells_new_empty (void)
{
  return life_cells_new (NULL, 0, 0);
}

LifeCells *
life_cells_ref (const LifeCells *self)
{
  return g_atomic_rc_box_acquire ((LifeCells *) self);
}

static void
clear_cells (gpointer data)
{
  life_node_unref (((LifeCells *) data)->root);
}

void
life_cells_unref (LifeCells *self)
{
  g_atomic_rc_box_release_full (self, clear_cells);
}

typedef struct
{
  LifeRect rect;
  LifeTileFunc func;
  gpointer data;
} Walk;

static gboolean
visit (const Walk *walk, const LifeNode *node, gint64 x, gint64 y)
{
  if (!node)
    return TRUE;

  const gint64 side = (gint64) 1 << node->level;
  const LifeRect *rect = &walk->rect;

  if (x >= rect->x + rect->width || x + side <= rect->x || y >= rect->y + rect->height
      || y + side <= rect->y)
    return TRUE;
  if (node->level == LIFE_TILE_LEVEL)
    return walk->func (node, x, y, walk->data);

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (!visit (walk, life_node_child (node, quadrant), x + side / 2 * (quadrant & 1),
                y + side / 2 * (quadrant >> 1)))
      return FALSE;
  return TRUE;
}

gboolean
life_cells_foreach_tile (const LifeCells *self, const LifeRect *rect, LifeTileFunc func,
                         gpointer data)
{
  const LifeRect reach = LIFE_RECT_REACH;
  const Walk walk = { rect ? life_rect_intersect (rect, &reach) : reach, func, data };

  if (!self->root || life_rect_is_empty (&walk.rect))
    return TRUE;

  const guint level = MIN (self->root->level, LIFE_REACH_LEVEL);
  const gint64 half = (gint64) 1 << (level - 1);
  g_autoptr (LifeNode) root = life_node_centre (self->root, level);

  return visit (&walk, root, self->origin_x - half, self->origin_y - half);
}

/* What the readers below share. */
typedef struct
{
  LifeRect rect;
  gpointer out;
  guint plane;
  gsize stride;
} Reader;

/* The part of the tile at (x, y) that the reader wants, counted from the tile's corner. */
static LifeRect
get_wanted (const Reader *reader, gint64 x, gint64 y)
{
  const LifeRect *rect = &reader->rect;

  return life_rect_intersect (&(LifeRect){ rect->x - x, rect->y - y, rect->width, rect->height },
                              &(LifeRect){ 0, 0, LIFE_TILE_SIDE, LIFE_TILE_SIDE });
}

static gboolean
read_tile_bits (const LifeNode *tile, gint64 x, gint64 y, gpointer data)
{
  const Reader *reader = data;
  const LifeRect part = get_wanted (reader, x, y);
  const guint64 mask = life_row_mask (0, part.width);
  const gint64 column = x + part.x - reader->rect.x;
  const guint shift = column % 64;
  guint64 *word =
      (guint64 *) reader->out + (y + part.y - reader->rect.y) * reader->stride + column / 64;

  for (gint64 row = 0; row < part.height; row++)
    {
      const guint64 bits = life_node_row (tile, reader->plane, part.y + row) >> part.x & mask;

      word[row * reader->stride] |= bits << shift;
      if (shift + part.width > 64)
        word[row * reader->stride + 1] |= bits >> (64 - shift);
    }
  return TRUE;
}

void
life_cells_read_bits (const LifeCells *self, const LifeRect *rect, guint plane, guint64 *words,
                      gsize stride)
{
  if (life_rect_is_empty (rect))
    return;

  memset (words, 0, sizeof (guint64) * stride * rect->height);
  life_cells_foreach_tile (self, rect, read_tile_bits, &(Reader){ *rect, words, plane, stride });
}

static gboolean
read_tile_states (const LifeNode *tile, gint64 x, gint64 y, gpointer data)
{
  const Reader *reader = data;
  const LifeRect part = get_wanted (reader, x, y);
  const guint64 mask = life_row_mask (part.x, part.x + part.width);
  guint8 *states = reader->out;

  for (guint plane = 0; plane < tile->planes; plane++)
    for (gint64 row = part.y; row < part.y + part.height; row++)
      {
        const gint64 start = (y + row - reader->rect.y) * reader->rect.width + x - reader->rect.x;

        for (guint64 bits = life_node_row (tile, plane, row) & mask; bits; bits &= bits - 1)
          states[start + __builtin_ctzll (bits)] |= 1 << plane;
      }
  return TRUE;
}

void
life_cells_read_states (const LifeCells *self, const LifeRect *rect, guint8 *states)
{
  if (life_rect_is_empty (rect))
    return;

  memset (states, 0, rect->width * rect->height);
  life_cells_foreach_tile (self, rect, read_tile_states, &(Reader){ *rect, states });
}

guint8
life_cells_get (const LifeCells *self, gint64 x, gint64 y)
{
  guint8 state = 0;

  life_cells_read_states (self, &(LifeRect){ x, y, 1, 1 }, &state);
  return state;
}

static gboolean
list_tile (const LifeNode *tile, gint64 x, gint64 y, gpointer data)
{
  const Reader *reader = data;
  const LifeRect part = get_wanted (reader, x, y);
  const guint64 mask = life_row_mask (part.x, part.x + part.width);

  for (gint64 row = part.y; row < part.y + part.height; row++)
    for (guint64 bits = life_node_occupied (tile, row) & mask; bits; bits &= bits - 1)
      {
        const guint column = __builtin_ctzll (bits);
        const LifeCell cell = { x + column, y + row, life_node_state (tile, column, row) };

        g_array_append_val (reader->out, cell);
      }
  return TRUE;
}

GArray *
life_cells_list (const LifeCells *self, const LifeRect *rect)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (LifeCell));

  life_cells_foreach_tile (self, rect, list_tile,
                           &(Reader){ rect ? *rect : LIFE_RECT_REACH, list });
  return list;
}
