/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits that leave cells where they are. life-move.c has those that move them. */

#include "core/life-edit.h"

#include "core/life-builder.h"
#include "core/life-rebuild.h"

typedef guint64 Rows[LIFE_MAX_PLANES][LIFE_TILE_SIDE];

/* A tile with these rows: @old itself if it has them. */
static LifeNode *
renew_tile (const LifeNode *old, Rows rows, guint planes)
{
  if (planes == old->planes && memcmp (rows, life_node_rows (old), sizeof rows[0] * planes) == 0)
    return life_node_ref (old);
  return life_node_new_tile ((const guint64 *) rows, planes);
}

static LifeCells *
renew_cells (const LifeCells *old, LifeNode *root)
{
  if (root != old->root)
    return life_cells_new (root, old->origin_x, old->origin_y);

  life_node_unref (root);
  return life_cells_ref (old);
}

/* The key's rectangle counts from the node's corner. */
static gboolean
crop_whole (LifeMemoKey *key, LifeNode **answer, gpointer data)
{
  const LifeNode *node = key->nodes[0];

  if (!node)
    return TRUE;

  const gint64 side = (gint64) 1 << node->level;

  key->rect = life_rect_intersect (&key->rect, &(LifeRect){ 0, 0, side, side });
  if (key->rect.width == side && key->rect.height == side)
    *answer = life_node_ref (node);
  return *answer || life_rect_is_empty (&key->rect);
}

static LifeNode *
crop_tile (const LifeMemoKey *key, gpointer data)
{
  const LifeNode *tile = key->nodes[0];
  const LifeRect rect = key->rect;
  const guint64 mask = life_row_mask (rect.x, rect.x + rect.width);
  Rows rows;

  for (guint plane = 0; plane < tile->planes; plane++)
    for (gint64 y = 0; y < LIFE_TILE_SIDE; y++)
      rows[plane][y] =
          y >= rect.y && y < rect.y + rect.height ? life_node_row (tile, plane, y) & mask : 0;
  return renew_tile (tile, rows, tile->planes);
}

static void
crop_quadrant (const LifeMemoKey *key, guint level, guint quadrant, LifeMemoKey *part,
               gpointer data)
{
  const gint64 half = (gint64) 1 << (level - 1);

  part->nodes[0] = life_node_child (key->nodes[0], quadrant);
  part->rect = key->rect;
  part->rect.x -= half * (quadrant & 1);
  part->rect.y -= half * (quadrant >> 1);
}

LifeCells *
life_cells_crop (const LifeCells *self, const LifeRect *rect)
{
  if (!self->root)
    return life_cells_ref (self);

  const guint level = MIN (self->root->level, LIFE_REACH_LEVEL);
  const gint64 half = (gint64) 1 << (level - 1);
  g_autoptr (LifeNode) root = life_node_centre (self->root, level);
  LifeRect local = life_rect_intersect (rect, &LIFE_RECT_REACH);

  local.x += half - self->origin_x;
  local.y += half - self->origin_y;
  return renew_cells (self, life_rebuild (&(LifeRebuild){ crop_whole, crop_tile, crop_quadrant },
                                          &(LifeMemoKey){ { root }, local }, NULL));
}

static gboolean
combine_whole (LifeMemoKey *key, LifeNode **answer, gpointer lay)
{
  const LifeNode *base = key->nodes[0], *top = key->nodes[1];

  if (top && base && base != top)
    return FALSE;
  *answer = life_node_ref (!top ? base : *(gboolean *) lay ? top : NULL);
  return TRUE;
}

static LifeNode *
combine_tiles (const LifeMemoKey *key, gpointer lay)
{
  const LifeNode *base = key->nodes[0], *top = key->nodes[1];
  const LifeNode *laid = *(gboolean *) lay ? top : NULL;
  const guint planes = MAX (base->planes, laid ? laid->planes : 0);
  Rows rows;

  for (guint plane = 0; plane < planes; plane++)
    for (guint y = 0; y < LIFE_TILE_SIDE; y++)
      rows[plane][y] = (life_node_row (base, plane, y) & ~life_node_occupied (top, y))
                       | life_node_row (laid, plane, y);
  return renew_tile (base, rows, planes);
}

/* Clears the cells that @top occupies, and if @lay is set puts those of @top there. */
static LifeCells *
combine_cells (const LifeCells *self, const LifeCells *top, gboolean lay)
{
  if (!self->root || !top->root)
    return life_cells_ref (lay && top->root ? top : self);

  g_autoptr (LifeCells) aligned = life_cells_align (top, self->origin_x, self->origin_y);
  const guint level = MAX (self->root->level, aligned->root->level);
  g_autoptr (LifeNode) base_root = life_node_centre (self->root, level);
  g_autoptr (LifeNode) top_root = life_node_centre (aligned->root, level);

  return renew_cells (self, life_rebuild (&(LifeRebuild){ combine_whole, combine_tiles },
                                          &(LifeMemoKey){ { base_root, top_root } }, &lay));
}

LifeCells *
life_cells_overlay (const LifeCells *self, const LifeCells *top)
{
  return combine_cells (self, top, TRUE);
}

LifeCells *
life_cells_subtract (const LifeCells *self, const LifeCells *other)
{
  return combine_cells (self, other, FALSE);
}

LifeCells *
life_cells_erase (const LifeCells *self, const LifeRect *rect)
{
  g_autoptr (LifeCells) inside = life_cells_crop (self, rect);

  return life_cells_subtract (self, inside);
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
  g_autoptr (LifeCells) rest = life_cells_subtract (self, removed);

  return life_cells_overlay (rest, added);
}

LifeCells *
life_cells_new_from_list (const LifeCell *list, gsize n_cells)
{
  g_autoptr (LifeCells) empty = life_cells_new_empty ();

  return life_cells_set (empty, list, n_cells);
}

typedef struct
{
  const guint8 *states;
  guint first_change; /* States below this stay as they are */
} Mapping;

static gboolean
map_whole (LifeMemoKey *key, LifeNode **answer, gpointer mapping)
{
  const LifeNode *node = key->nodes[0];

  if (node && 1U << node->planes > ((const Mapping *) mapping)->first_change)
    return FALSE;
  *answer = life_node_ref (node);
  return TRUE;
}

static LifeNode *
map_tile (const LifeMemoKey *key, gpointer mapping)
{
  const LifeNode *tile = key->nodes[0];
  const guint8 *states = ((const Mapping *) mapping)->states;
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

LifeCells *
life_cells_map_states (const LifeCells *self, const guint8 states[256])
{
  Mapping mapping = { states };

  while (mapping.first_change < 256 && states[mapping.first_change] == mapping.first_change)
    mapping.first_change++;
  return renew_cells (self, life_rebuild (&(LifeRebuild){ map_whole, map_tile },
                                          &(LifeMemoKey){ { self->root } }, &mapping));
}

/* A comparison builds nothing: all its answers are NULL. It stops at the first difference. */
static gboolean
compare_whole (LifeMemoKey *key, LifeNode **answer, gpointer data)
{
  const LifeNode *a = key->nodes[0], *b = key->nodes[1];
  gboolean *equal = data;

  if (a == b)
    return TRUE;
  *equal = *equal && a && b && a->level == b->level && a->population == b->population
           && a->planes == b->planes;
  if (*equal && a->level > LIFE_TILE_LEVEL)
    return FALSE;
  *equal =
      *equal
      && memcmp (life_node_rows (a), life_node_rows (b), life_node_get_size (a) - sizeof *a) == 0;
  return TRUE;
}

gboolean
life_cells_equal (const LifeCells *a, const LifeCells *b)
{
  if (life_cells_count (a) != life_cells_count (b))
    return FALSE;

  g_autoptr (LifeCells) aligned = life_cells_align (b, a->origin_x, a->origin_y);
  gboolean equal = TRUE;

  life_rebuild (&(LifeRebuild){ compare_whole }, &(LifeMemoKey){ { a->root, aligned->root } },
                &equal);
  return equal;
}

gboolean
life_cells_equal_within (const LifeCells *a, const LifeCells *b, const LifeRect *rect)
{
  g_autoptr (LifeCells) of_a = life_cells_crop (a, rect);
  g_autoptr (LifeCells) of_b = life_cells_crop (b, rect);

  return life_cells_equal (of_a, of_b);
}

gboolean
life_cells_has_any_within (const LifeCells *self, const LifeRect *rect)
{
  g_autoptr (LifeCells) inside = life_cells_crop (self, rect);

  return !life_cells_is_empty (inside);
}
