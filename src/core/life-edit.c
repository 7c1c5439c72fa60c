/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits that leave cells where they are. life-move.c has those that move them. */

#include "core/life-edit.h"

#include "core/life-builder.h"
#include "core/life-memo.h"

typedef guint64 Rows[LIFE_MAX_PLANES][LIFE_TILE_SIDE];

/* A tile with these rows: @old itself if it has them. */
static LifeNode *
renew_tile (const LifeNode *old, Rows rows, guint planes)
{
  if (planes == old->planes && memcmp (rows, life_node_rows (old), sizeof rows[0] * planes) == 0)
    return life_node_ref (old);
  return life_node_new_tile ((const guint64 *) rows, planes);
}

/* A branch that takes over these children: @old itself if it has them. */
static LifeNode *
renew_branch (const LifeNode *old, LifeNode *const children[4])
{
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (children[quadrant] != life_node_child (old, quadrant))
      return life_node_new_branch (children);

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    life_node_unref (children[quadrant]);
  return life_node_ref (old);
}

static LifeCells *
renew_cells (const LifeCells *old, LifeNode *root)
{
  if (root != old->root)
    return life_cells_new (root, old->origin_x, old->origin_y);

  life_node_unref (root);
  return life_cells_ref (old);
}

/* @rect counts from the node's corner. */
static LifeNode *
crop (const LifeNode *node, LifeRect rect, GHashTable *memo)
{
  if (!node)
    return NULL;

  const gint64 side = (gint64) 1 << node->level;
  const LifeMemoKey key = { { node },
                            life_rect_intersect (&rect, &(LifeRect){ 0, 0, side, side }) };
  LifeNode *children[4];
  LifeNode *known = NULL;

  rect = key.rect;
  if (life_rect_is_empty (&rect))
    return NULL;
  if (rect.width == side && rect.height == side)
    return life_node_ref (node);
  if (life_memo_recall (memo, &key, &known))
    return known;

  if (node->level == LIFE_TILE_LEVEL)
    {
      const guint64 mask = life_row_mask (rect.x, rect.x + rect.width);
      Rows rows;

      for (guint plane = 0; plane < node->planes; plane++)
        for (gint64 y = 0; y < LIFE_TILE_SIDE; y++)
          rows[plane][y] =
              y >= rect.y && y < rect.y + rect.height ? life_node_row (node, plane, y) & mask : 0;
      return life_memo_keep (memo, &key, renew_tile (node, rows, node->planes));
    }

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    children[quadrant] =
        crop (life_node_child (node, quadrant),
              (LifeRect){ rect.x - side / 2 * (quadrant & 1), rect.y - side / 2 * (quadrant >> 1),
                          rect.width, rect.height },
              memo);
  return life_memo_keep (memo, &key, renew_branch (node, children));
}

LifeCells *
life_cells_crop (const LifeCells *self, const LifeRect *rect)
{
  if (!self->root)
    return life_cells_ref (self);

  const guint level = MIN (self->root->level, LIFE_REACH_LEVEL);
  const gint64 half = (gint64) 1 << (level - 1);
  g_autoptr (LifeNode) root = life_node_centre (self->root, level);
  g_autoptr (GHashTable) memo = life_memo_new ();
  LifeRect local = life_rect_intersect (rect, &LIFE_RECT_REACH);

  local.x += half - self->origin_x;
  local.y += half - self->origin_y;
  return renew_cells (self, crop (root, local, memo));
}

/* Clears the cells of @base that @top occupies, and if @lay is set puts those of @top there. */
static LifeNode *
combine (const LifeNode *base, const LifeNode *top, gboolean lay, GHashTable *memo)
{
  const LifeMemoKey key = { { base, top } };
  LifeNode *children[4];
  LifeNode *known = NULL;

  if (!top)
    return life_node_ref (base);
  if (!base || base == top)
    return lay ? life_node_ref (top) : NULL;
  if (life_memo_recall (memo, &key, &known))
    return known;

  if (base->level == LIFE_TILE_LEVEL)
    {
      const guint planes = MAX (base->planes, lay ? top->planes : 0);
      Rows rows;

      for (guint plane = 0; plane < planes; plane++)
        for (guint y = 0; y < LIFE_TILE_SIDE; y++)
          rows[plane][y] = (life_node_row (base, plane, y) & ~life_node_occupied (top, y))
                           | life_node_row (lay ? top : NULL, plane, y);
      return life_memo_keep (memo, &key, renew_tile (base, rows, planes));
    }

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    children[quadrant] =
        combine (life_node_child (base, quadrant), life_node_child (top, quadrant), lay, memo);
  return life_memo_keep (memo, &key, renew_branch (base, children));
}

static LifeCells *
combine_cells (const LifeCells *self, const LifeCells *top, gboolean lay)
{
  if (!self->root || !top->root)
    return life_cells_ref (lay && top->root ? top : self);

  g_autoptr (LifeCells) aligned = life_cells_align (top, self->origin_x, self->origin_y);
  const guint level = MAX (self->root->level, aligned->root->level);
  g_autoptr (LifeNode) base_root = life_node_centre (self->root, level);
  g_autoptr (LifeNode) top_root = life_node_centre (aligned->root, level);
  g_autoptr (GHashTable) memo = life_memo_new ();

  return renew_cells (self, combine (base_root, top_root, lay, memo));
}

LifeCells *
life_cells_overlay (const LifeCells *self, const LifeCells *top)
{
  return combine_cells (self, top, TRUE);
}

LifeCells *
life_cells_erase (const LifeCells *self, const LifeRect *rect)
{
  g_autoptr (LifeCells) inside = life_cells_crop (self, rect);

  return combine_cells (self, inside, FALSE);
}

LifeCells *
life_cells_set (const LifeCells *self, const LifeCell *changes, gsize n_changes)
{
  const LifeJob unlimited = { .memory = G_MAXSIZE };
  g_autoptr (LifeBuilder) dead = life_builder_new (self->origin_x, self->origin_y, &unlimited);
  g_autoptr (LifeBuilder) live = life_builder_new (self->origin_x, self->origin_y, &unlimited);

  for (const LifeCell *cell = changes; cell < changes + n_changes; cell++)
    if (life_rect_contains (&LIFE_RECT_REACH, cell->x, cell->y))
      {
        life_builder_set_run (dead, cell->x, cell->y, 1, cell->state == 0);
        life_builder_set_run (live, cell->x, cell->y, 1, cell->state);
      }

  g_autoptr (LifeCells) removed = life_builder_finish (dead, NULL);
  g_autoptr (LifeCells) added = life_builder_finish (live, NULL);
  g_autoptr (LifeCells) rest = combine_cells (self, removed, FALSE);

  return life_cells_overlay (rest, added);
}

static LifeNode *
map_tile (const LifeNode *tile, const guint8 states[256])
{
  guint planes = tile->planes;
  Rows rows = { 0 };

  memcpy (rows, life_node_rows (tile), sizeof rows[0] * planes);
  for (guint state = 1; state < 1U << tile->planes; state++)
    {
      const guint change = state ^ states[state];

      planes = MAX (planes, g_bit_storage (states[state]));
      for (guint y = 0; y < LIFE_TILE_SIDE && change; y++)
        {
          guint64 matches = G_MAXUINT64;

          for (guint plane = 0; plane < tile->planes; plane++)
            matches &= life_node_row (tile, plane, y) ^ (state >> plane & 1 ? 0 : G_MAXUINT64);
          for (guint plane = 0; plane < planes && matches; plane++)
            rows[plane][y] ^= change >> plane & 1 ? matches : 0;
        }
    }
  return renew_tile (tile, rows, planes);
}

/* States below @first_change stay as they are. */
static LifeNode *
map_states (const LifeNode *node, const guint8 states[256], guint first_change, GHashTable *memo)
{
  const LifeMemoKey key = { { node } };
  LifeNode *children[4];
  LifeNode *known = NULL;

  if (!node || 1U << node->planes <= first_change)
    return life_node_ref (node);
  if (life_memo_recall (memo, &key, &known))
    return known;
  if (node->level == LIFE_TILE_LEVEL)
    return life_memo_keep (memo, &key, map_tile (node, states));

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    children[quadrant] = map_states (life_node_child (node, quadrant), states, first_change, memo);
  return life_memo_keep (memo, &key, renew_branch (node, children));
}

LifeCells *
life_cells_map_states (const LifeCells *self, const guint8 states[256])
{
  g_autoptr (GHashTable) memo = life_memo_new ();
  guint first_change = 0;

  while (first_change < 256 && states[first_change] == first_change)
    first_change++;
  return renew_cells (self, map_states (self->root, states, first_change, memo));
}

static gboolean
are_equal (const LifeNode *a, const LifeNode *b, GHashTable *matched)
{
  const LifeMemoKey key = { { a, b } };
  LifeNode *unused = NULL;

  if (a == b)
    return TRUE;
  if (!a || !b || a->level != b->level || a->population != b->population || a->planes != b->planes)
    return FALSE;
  if (a->level == LIFE_TILE_LEVEL)
    return memcmp (life_node_rows (a), life_node_rows (b), life_node_get_size (a) - sizeof *a) == 0;
  if (life_memo_recall (matched, &key, &unused))
    return TRUE;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (!are_equal (life_node_child (a, quadrant), life_node_child (b, quadrant), matched))
      return FALSE;
  life_memo_keep (matched, &key, NULL);
  return TRUE;
}

gboolean
life_cells_equal (const LifeCells *a, const LifeCells *b)
{
  if (life_cells_count (a) != life_cells_count (b))
    return FALSE;

  g_autoptr (LifeCells) aligned = life_cells_align (b, a->origin_x, a->origin_y);
  g_autoptr (GHashTable) matched = life_memo_new ();

  return are_equal (a->root, aligned->root, matched);
}
