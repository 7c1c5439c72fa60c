/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/sparse/life-sparse-edges.h"

#define N_SIDES 4

/* The outermost cells of @rect on one side. */
static LifeRect
get_side (const LifeRect *rect, guint side)
{
  if (side < 2)
    return (LifeRect){ rect->x, rect->y + side * (rect->height - 1), rect->width, 1 };
  return (LifeRect){ rect->x + (side - 2) * (rect->width - 1), rect->y, 1, rect->height };
}

/* The ghosts on one side that touch the middle of a window. */
static LifeRect
get_ghosts (const LifeGrid *grid, const LifeRect *window, guint side)
{
  const LifeRect inside = life_grid_get_rect (grid);
  const LifeRect ring = life_rect_expand (&inside, 1);
  const LifeRect ghosts = get_side (&ring, side);
  const LifeRect seen = life_rect_expand (window, 1 - LIFE_HALO);

  if (grid->topology == LIFE_TOPOLOGY_PLANE || (side < 2 ? grid->height : grid->width) == 0)
    return (LifeRect){ 0 };
  return life_rect_intersect (&ghosts, &seen);
}

/* Remembers a patch, since one ghost's cell nearly always lies beside that of the last. */
typedef struct
{
  LifeRect rect;
  gint64 column, row;
} Cursor;

static gboolean
move_cursor (const LifeSparseTiles *self, Cursor *cursor, guint phase, gint64 x, gint64 y)
{
  if (life_rect_contains (&cursor->rect, x, y))
    return FALSE;

  cursor->column = life_sparse_tiles_locate (x - self->x, phase);
  cursor->row = life_sparse_tiles_locate (y - self->y, phase);
  cursor->rect = (LifeRect){ self->x + cursor->column * LIFE_PATCH_SIDE + phase * LIFE_HALO,
                             self->y + cursor->row * LIFE_PATCH_SIDE + phase * LIFE_HALO,
                             LIFE_PATCH_SIDE, LIFE_PATCH_SIDE };
  return TRUE;
}

void
life_sparse_tiles_add_ghosts (const LifeSparseTiles *self, const LifeGrid *grid, LifeTileId id,
                              guint64 *rows, gsize stride)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const LifeRect window = life_sparse_tiles_get_window (self, id, phase);
  const guint64 *patch = self->words;
  Cursor cursor = { 0 };

  for (guint side = 0; side < N_SIDES; side++)
    {
      const LifeRect ghosts = get_ghosts (grid, &window, side);

      for (gint64 i = 0; i < ghosts.width * ghosts.height; i++)
        {
          const gint64 ghost_x = ghosts.x + (side < 2 ? i : 0);
          const gint64 ghost_y = ghosts.y + (side < 2 ? 0 : i);
          gint64 x = ghost_x, y = ghost_y;

          if (!life_grid_wrap (grid, &x, &y))
            continue;
          if (move_cursor (self, &cursor, phase, x, y))
            patch = life_sparse_tiles_patch (
                self, life_sparse_tiles_find (self, cursor.column, cursor.row), phase);
          x += phase * LIFE_OVERLAP - cursor.rect.x;
          y += phase * LIFE_OVERLAP - cursor.rect.y;
          for (guint plane = 0; plane < self->planes; plane++)
            rows[plane * stride + ghost_y - window.y] |=
                (patch[plane * LIFE_WINDOW_SIDE + y] >> x & 1) << (ghost_x - window.x);
        }
    }
}

/* The bits of row @y of a window that lie in @rect, which lies in the window. */
static guint64
get_row_mask (const LifeRect *rect, const LifeRect *window, guint y)
{
  if (!life_rect_contains (rect, rect->x, window->y + y))
    return 0;
  return G_MAXUINT64 >> (64 - rect->width) << (rect->x - window->x);
}

LifeChanges
life_sparse_tiles_trim (const LifeSparseTiles *self, const LifeGrid *grid, LifeTileId id,
                        guint64 *rows, gsize stride)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const LifeRect window = life_sparse_tiles_get_window (self, id, phase);
  const LifeRect middle = life_rect_expand (&window, -LIFE_HALO);
  const LifeRect whole = life_grid_get_rect (grid);
  const LifeRect within_rim = life_rect_expand (&whole, -1);
  const LifeRect kept = life_rect_intersect (&whole, &middle);
  const LifeRect inner = life_rect_intersect (&within_rim, &middle);
  const guint own = !phase * LIFE_OVERLAP;
  const guint64 *patch = life_sparse_tiles_patch (self, id, !phase) + own;
  guint64 changed = 0;

  if (inner.width == LIFE_PATCH_SIDE && inner.height == LIFE_PATCH_SIDE)
    return 0;

  for (guint y = 0; y < LIFE_PATCH_SIDE; y++)
    {
      const guint64 mask = get_row_mask (&kept, &window, LIFE_HALO + y);
      const guint64 rim = mask & ~get_row_mask (&inner, &window, LIFE_HALO + y);

      for (guint plane = 0; plane < self->planes; plane++)
        {
          guint64 *row = &rows[plane * stride + LIFE_HALO + y];

          *row &= mask;
          changed |= (*row ^ patch[plane * LIFE_WINDOW_SIDE + y] >> own << LIFE_HALO) & rim;
        }
    }
  return changed ? LIFE_CHANGED_RIM : 0;
}

/* Being neighbours is mutual: those that see a cell are those that its ghosts stand for. */
static gboolean
wake_ghosts_of (LifeSparseTiles *self, const LifeGrid *grid, LifeTileId id)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const LifeRect window = life_sparse_tiles_get_window (self, id, phase);
  Cursor cursor = { 0 };

  for (guint side = 0; side < N_SIDES; side++)
    {
      const LifeRect ghosts = get_ghosts (grid, &window, side);

      for (gint64 i = 0; i < ghosts.width * ghosts.height; i++)
        {
          gint64 x = ghosts.x + (side < 2 ? i : 0), y = ghosts.y + (side < 2 ? 0 : i);
          LifeTileId watcher;

          /* The next round writes patches of this round's phase. */
          if (!life_grid_wrap (grid, &x, &y) || !move_cursor (self, &cursor, phase, x, y))
            continue;
          watcher = life_sparse_tiles_ensure (self, cursor.column, cursor.row);
          if (!watcher)
            return FALSE;
          life_sparse_tiles_wake (self, watcher);
        }
    }
  return TRUE;
}

gboolean
life_sparse_tiles_wake_across_edges (LifeSparseTiles *self, const LifeGrid *grid)
{
  if (grid->topology == LIFE_TOPOLOGY_PLANE)
    return TRUE;

  for (gsize i = 0; i < self->n_queued; i++)
    if (self->changes[i] & LIFE_CHANGED_RIM && !wake_ghosts_of (self, grid, self->queue[i]))
      return FALSE;
  return TRUE;
}
