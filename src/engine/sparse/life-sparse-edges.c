/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/sparse/life-sparse-edges.h"

#include "core/life-node.h"

#define N_SIDES 4

/* An endless side goes on well past LIFE_REACH, where cells must be refused and not meet a wall. */
static LifeRect
get_area (const LifeGrid *grid)
{
  const gint64 beyond_x = grid->width ? 0 : LIFE_REACH / 2,
               beyond_y = grid->height ? 0 : LIFE_REACH / 2;
  const LifeRect rect = life_grid_get_rect (grid);

  return (LifeRect){ rect.x - beyond_x, rect.y - beyond_y, rect.width + 2 * beyond_x,
                     rect.height + 2 * beyond_y };
}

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
  const LifeRect inside = get_area (grid);
  const LifeRect ring = life_rect_grow (&inside, 1);
  const LifeRect ghosts = get_side (&ring, side);
  const LifeRect seen = life_rect_grow (window, 1 - LIFE_HALO);

  if (grid->topology == LIFE_TOPOLOGY_PLANE || (side < 2 ? grid->height : grid->width) == 0)
    return (LifeRect){ 0 };
  return life_rect_intersect (&ghosts, &seen);
}

/* Ghosts in a line, whose cells lie in a line in one patch. */
typedef struct
{
  gint64 column, row; /* Of the patch */
  gint64 x, y;        /* The first cell, in the patch's window */
  gint64 dx, dy;
  gint64 length;
} Run;

/* The longest run from ghost number @first of @ghosts. FALSE, and a length of 1, if that ghost
 * stands for no cell. */
static gboolean
find_run (const LifeSparseTiles *self, const LifeGrid *grid, const LifeRect *ghosts, gint64 first,
          Run *run)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const gint64 across = ghosts->width > 1, down = !across;
  gint64 x = ghosts->x + first * across, y = ghosts->y + first * down;
  gint64 next_x = x + across, next_y = y + down;
  const LifeRect whole = get_area (grid);
  /* The corners of a twisted grid follow rules of their own. */
  const gboolean is_beside = across ? x >= whole.x : y >= whole.y;
  const gint64 most = MIN (ghosts->width * ghosts->height - first,
                           across ? whole.x + whole.width - x : whole.y + whole.height - y);

  *run = (Run){ .length = 1 };
  if (!life_grid_wrap (grid, &x, &y))
    return FALSE;
  run->column = life_sparse_tiles_locate (x - self->x, phase);
  run->row = life_sparse_tiles_locate (y - self->y, phase);

  const LifeRect patch = { self->x + run->column * LIFE_PATCH_SIDE + phase * LIFE_HALO,
                           self->y + run->row * LIFE_PATCH_SIDE + phase * LIFE_HALO,
                           LIFE_PATCH_SIDE, LIFE_PATCH_SIDE };
  const LifeRect room = life_rect_intersect (&patch, &whole);

  run->x = x - patch.x + phase * LIFE_OVERLAP;
  run->y = y - patch.y + phase * LIFE_OVERLAP;
  if (is_beside && most > 1 && life_grid_wrap (grid, &next_x, &next_y)
      && ABS (next_x - x) + ABS (next_y - y) == 1)
    {
      run->dx = next_x - x;
      run->dy = next_y - y;
      run->length = MIN (most, run->dx > 0   ? room.x + room.width - x
                               : run->dy > 0 ? room.y + room.height - y
                               : run->dx < 0 ? x - room.x + 1
                                             : y - room.y + 1);
    }
  return TRUE;
}

/* Sets the ghosts from bit @x of @rows on, @across or else down. */
static void
copy_run (const Run *run, const guint64 *patch, guint64 *rows, gint64 x, gboolean across)
{
  if (across && run->dx == 1)
    *rows |= (patch[run->y] >> run->x & G_MAXUINT64 >> (64 - run->length)) << x;
  else
    for (gint64 i = 0; i < run->length; i++)
      rows[across ? 0 : i] |= (patch[run->y + i * run->dy] >> (run->x + i * run->dx) & 1)
                              << (across ? x + i : x);
}

void
life_sparse_tiles_add_ghosts (const LifeSparseTiles *self, const LifeGrid *grid, LifeTileId id,
                              guint64 *rows, gsize stride)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const LifeRect window = life_sparse_tiles_get_window (self, id, phase);
  Run run;

  for (guint side = 0; side < N_SIDES; side++)
    {
      const LifeRect ghosts = get_ghosts (grid, &window, side);
      const gboolean across = ghosts.width > 1;

      for (gint64 i = 0; i < ghosts.width * ghosts.height; i += run.length)
        {
          const LifeTileId source = find_run (self, grid, &ghosts, i, &run)
                                        ? life_sparse_tiles_find (self, run.column, run.row)
                                        : 0;

          for (guint plane = 0; source && plane < self->planes; plane++)
            copy_run (&run,
                      life_sparse_tiles_patch (self, source, phase) + plane * LIFE_WINDOW_SIDE,
                      rows + plane * stride + ghosts.y - window.y + (across ? 0 : i),
                      ghosts.x - window.x + (across ? i : 0), across);
        }
    }
}

LifeChanges
life_sparse_tiles_trim (const LifeSparseTiles *self, const LifeGrid *grid, LifeTileId id,
                        guint64 *rows, gsize stride)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const LifeRect window = life_sparse_tiles_get_window (self, id, phase);
  const LifeRect middle = life_rect_grow (&window, -LIFE_HALO);
  const LifeRect whole = get_area (grid);
  const LifeRect within_rim = life_rect_grow (&whole, -1);
  const LifeRect kept = life_rect_intersect (&whole, &middle);
  const LifeRect inner = life_rect_intersect (&within_rim, &middle);
  const guint own = !phase * LIFE_OVERLAP;
  const guint64 *patch = life_sparse_tiles_patch (self, id, !phase) + own;
  guint64 changed = 0;

  if (inner.width == LIFE_PATCH_SIDE && inner.height == LIFE_PATCH_SIDE)
    return 0;

  const guint64 columns = life_row_mask (kept.x - window.x, kept.x - window.x + kept.width);
  const guint64 inner_columns =
      life_row_mask (inner.x - window.x, inner.x - window.x + inner.width);
  const guint64 kept_rows = life_row_mask (kept.y - middle.y, kept.y - middle.y + kept.height);
  const guint64 inner_rows = life_row_mask (inner.y - middle.y, inner.y - middle.y + inner.height);

  for (guint plane = 0; plane < self->planes; plane++, rows += stride, patch += LIFE_WINDOW_SIDE)
    for (guint y = 0; y < LIFE_PATCH_SIDE; y++)
      {
        const guint64 mask = kept_rows >> y & 1 ? columns : 0;
        const guint64 rim = inner_rows >> y & 1 ? mask & ~inner_columns : mask;

        rows[LIFE_HALO + y] &= mask;
        changed |= (rows[LIFE_HALO + y] ^ patch[y] >> own << LIFE_HALO) & rim;
      }
  return changed ? LIFE_CHANGED_RIM : 0;
}

/* Being neighbours is mutual: those that see a cell are those that its ghosts stand for. */
static gboolean
wake_ghosts_of (LifeSparseTiles *self, const LifeGrid *grid, LifeTileId id)
{
  const guint phase = life_sparse_tiles_get_phase (self);
  const LifeRect window = life_sparse_tiles_get_window (self, id, phase);
  Run run;

  for (guint side = 0; side < N_SIDES; side++)
    {
      const LifeRect ghosts = get_ghosts (grid, &window, side);

      for (gint64 i = 0; i < ghosts.width * ghosts.height; i += run.length)
        {
          LifeTileId watcher;

          /* The next round writes patches of this round's phase. */
          if (!find_run (self, grid, &ghosts, i, &run))
            continue;
          watcher = life_sparse_tiles_ensure (self, run.column, run.row);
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
