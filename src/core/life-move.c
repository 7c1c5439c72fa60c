/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits of life-edit.h that move cells, or move the tile lattice under them. */

#include "core/life-edit.h"
#include "core/life-rebuild.h"

#define SWAP_AXES LIFE_TRANSFORM_TRANSPOSE

typedef struct
{
  gint64 dx, dy;
} Shift;

/* Offsets are in two's complement, with as many bits as the tree has levels. */
static guint
get_bit (gint64 offset, guint bit)
{
  return offset >> MIN (bit, 63) & 1;
}

static gboolean
is_multiple_of_side (gint64 offset, guint level)
{
  return offset == 0 || (guint) __builtin_ctzll (offset) >= level;
}

static LifeNode *
cut_tile (const LifeMemoKey *key, gpointer data)
{
  const Shift *shift = data;
  const LifeNode *const *tiles = key->nodes;
  const guint dx = shift->dx & (LIFE_TILE_SIDE - 1);
  const guint dy = shift->dy & (LIFE_TILE_SIDE - 1);
  guint64 rows[LIFE_MAX_PLANES][LIFE_TILE_SIDE];
  guint planes = 0;

  for (guint i = 0; i < 4; i++)
    planes = MAX (planes, tiles[i] ? tiles[i]->planes : 0);
  for (guint plane = 0; plane < planes; plane++)
    for (guint y = dy; y < dy + LIFE_TILE_SIDE; y++)
      {
        const LifeNode *const *pair = y < LIFE_TILE_SIDE ? tiles : tiles + LIFE_SW;

        rows[plane][y - dy] = life_node_row (pair[0], plane, y % LIFE_TILE_SIDE) >> dx
                              | life_node_row (pair[1], plane, y % LIFE_TILE_SIDE)
                                    << 1 << (63 - dx);
      }
  return life_node_new_tile ((const guint64 *) rows, planes);
}

/* The answer is a square cut out of the 2x2 such squares in @key, at the offset modulo its side. */
static gboolean
cut_whole (LifeMemoKey *key, LifeNode **answer, gpointer data)
{
  const Shift *shift = data;
  const LifeNode **nodes = key->nodes;
  const LifeNode *any = nodes[LIFE_NW] ?: nodes[LIFE_NE] ?: nodes[LIFE_SW] ?: nodes[LIFE_SE];

  if (!any)
    return TRUE;

  const gboolean flush_x = is_multiple_of_side (shift->dx, any->level);
  const gboolean flush_y = is_multiple_of_side (shift->dy, any->level);

  if (flush_x && flush_y)
    *answer = life_node_ref (nodes[LIFE_NW]);
  if (flush_x)
    nodes[LIFE_NE] = nodes[LIFE_SE] = NULL;
  if (flush_y)
    nodes[LIFE_SW] = nodes[LIFE_SE] = NULL;
  return *answer || (!nodes[LIFE_NW] && !nodes[LIFE_NE] && !nodes[LIFE_SW] && !nodes[LIFE_SE]);
}

static void
cut_quadrant (const LifeMemoKey *key, guint level, guint quadrant, LifeMemoKey *parts,
              gpointer data)
{
  const Shift *shift = data;

  for (guint part = 0; part < 4; part++)
    {
      const guint x = get_bit (shift->dx, level - 1) + (quadrant & 1) + (part & 1);
      const guint y = get_bit (shift->dy, level - 1) + (quadrant >> 1) + (part >> 1);

      parts->nodes[part] = life_node_child (key->nodes[y / 2 * 2 + x / 2], y % 2 * 2 + x % 2);
    }
}

/* The same cells as @root has, in a tree whose centre lies (dx, dy) from that of @root. */
static LifeNode *
move_centre (const LifeNode *root, gint64 dx, gint64 dy)
{
  if (!root)
    return NULL;

  const guint level = MAX (root->level, g_bit_storage (ABS (dx) | ABS (dy)) + 1) + 1;
  g_autoptr (LifeNode) padded = life_node_centre (root, level);
  LifeMemoKey around = { 0 };

  around.nodes[(dy < 0) * 2 + (dx < 0)] = padded;
  return life_rebuild (&(LifeRebuild){ cut_whole, cut_tile, cut_quadrant }, &around,
                       &(Shift){ dx, dy });
}

LifeCells *
life_cells_align (const LifeCells *self, gint64 origin_x, gint64 origin_y)
{
  if (origin_x == self->origin_x && origin_y == self->origin_y)
    return life_cells_ref (self);
  return life_cells_new (
      move_centre (self->root, origin_x - self->origin_x, origin_y - self->origin_y), origin_x,
      origin_y);
}

/* Centres @root on (x, y), which may be too far out to be an origin. */
static LifeCells *
place (const LifeNode *root, gint64 x, gint64 y)
{
  if (MAX (ABS (x), ABS (y)) > LIFE_REACH)
    return life_cells_new (move_centre (root, -x, -y), 0, 0);
  return life_cells_new (life_node_ref (root), x, y);
}

LifeCells *
life_cells_translate (const LifeCells *self, gint64 dx, gint64 dy)
{
  return place (self->root, self->origin_x + dx, self->origin_y + dy);
}

/* Mirroring and transposing both swap halves, then the halves of each half, and so on. */
static void
transform_plane (guint64 rows[LIFE_TILE_SIDE], LifeTransform transform)
{
  guint64 low = G_MAXUINT32;

  for (guint half = 32; half > 0; half /= 2, low ^= low << half)
    {
      for (guint y = 0; y < LIFE_TILE_SIDE && transform & SWAP_AXES; y++)
        if (!(y & half))
          {
            const guint64 swapped = (rows[y] >> half ^ rows[y + half]) & low;

            rows[y] ^= swapped << half;
            rows[y + half] ^= swapped;
          }
      for (guint y = 0; y < LIFE_TILE_SIDE && transform & LIFE_TRANSFORM_FLIP_X; y++)
        rows[y] = (rows[y] & low) << half | (rows[y] >> half & low);
    }

  for (guint y = 0; y < LIFE_TILE_SIDE / 2 && transform & LIFE_TRANSFORM_FLIP_Y; y++)
    {
      const guint64 upper = rows[y];

      rows[y] = rows[LIFE_TILE_SIDE - 1 - y];
      rows[LIFE_TILE_SIDE - 1 - y] = upper;
    }
}

static gboolean
transform_whole (LifeMemoKey *key, LifeNode **answer, gpointer transform)
{
  return key->nodes[0] == NULL;
}

static LifeNode *
transform_tile (const LifeMemoKey *key, gpointer transform)
{
  const LifeNode *tile = key->nodes[0];
  guint64 rows[LIFE_MAX_PLANES][LIFE_TILE_SIDE];

  memcpy (rows, life_node_rows (tile), sizeof rows[0] * tile->planes);
  for (guint plane = 0; plane < tile->planes; plane++)
    transform_plane (rows[plane], *(LifeTransform *) transform);
  return life_node_new_tile ((const guint64 *) rows, tile->planes);
}

static void
transform_quadrant (const LifeMemoKey *key, guint level, guint quadrant, LifeMemoKey *part,
                    gpointer data)
{
  const LifeTransform transform = *(LifeTransform *) data;
  const guint mirrored = quadrant ^ (transform & LIFE_TRANSFORM_HALF_TURN);

  part->nodes[0] = life_node_child (
      key->nodes[0], transform & SWAP_AXES ? (mirrored & 1) * 2 + (mirrored >> 1) : mirrored);
}

LifeCells *
life_cells_transform (const LifeCells *self, LifeTransform transform, LifeRect *frame)
{
  g_autoptr (LifeNode) root =
      life_rebuild (&(LifeRebuild){ transform_whole, transform_tile, transform_quadrant },
                    &(LifeMemoKey){ { self->root } }, &transform);
  /* The origin, counted from the frame's corner. */
  gint64 x = self->origin_x - frame->x;
  gint64 y = self->origin_y - frame->y;

  if (transform & SWAP_AXES)
    {
      /* Rounding towards zero is what lets the next quarter turn undo this one's half cell. */
      const gint64 slack = (frame->width - frame->height) / 2;
      const gint64 old_x = x;

      *frame = (LifeRect){ frame->x + slack, frame->y - slack, frame->height, frame->width };
      x = y;
      y = old_x;
    }
  return place (root, frame->x + (transform & LIFE_TRANSFORM_FLIP_X ? frame->width - x : x),
                frame->y + (transform & LIFE_TRANSFORM_FLIP_Y ? frame->height - y : y));
}
