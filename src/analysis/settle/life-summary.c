/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each cell flips one bit of the parities, chosen by its place. So it does not matter where the
 * tiles' borders fall, and moving all cells only rotates the bits. */

#include "analysis/settle/life-summary.h"

#include "core/life-difference.h"

/* How far the bit moves on with each row and each plane. */
#define ROW_TURN 11
#define PLANE_TURN 29
/* Each plane weighs 2 to this power times as much as the one below. */
#define PLANE_WEIGHT_BITS 7

static inline guint64
rotate (guint64 bits, guint64 distance)
{
  return bits << (distance & 63) | bits >> (-distance & 63);
}

/* @sign is 1 to add the tile, and -1 to take it away. */
static void
count_tile (LifeSummary *self, const LifeNode *tile, gint64 x, gint64 y, int sign)
{
  self->n_tiles += sign;
  for (guint64 plane = 0; plane < tile->planes; plane++)
    {
      const guint64 *rows = life_node_rows (tile) + plane * LIFE_TILE_SIDE;
      guint64 parities = 0;

#pragma GCC unroll 64
      for (guint64 row = 0; row < LIFE_TILE_SIDE; row++)
        parities ^= rotate (rows[row], row * ROW_TURN);
      self->parities ^=
          rotate (parities, (guint64) x + (guint64) y * ROW_TURN + plane * PLANE_TURN);
      if (plane > 0)
        self->surplus += sign * (life_rows_count_bits (rows) << plane * PLANE_WEIGHT_BITS);
    }
}

static void
replace_tile (const LifeNode *old, const LifeNode *new, gint64 x, gint64 y, gpointer self)
{
  if (old)
    count_tile (self, old, x, y, -1);
  if (new)
    count_tile (self, new, x, y, 1);
}

void
life_summary_clear (LifeSummary *self)
{
  g_clear_pointer (&self->cells, life_cells_unref);
  *self = (LifeSummary){ 0 };
}

void
life_summary_update (LifeSummary *self, const LifeCells *cells)
{
  LifeCells *kept = life_cells_ref (cells);

  if (!self->cells || self->cells->origin_x != cells->origin_x
      || self->cells->origin_y != cells->origin_y)
    {
      life_summary_clear (self);
      self->cells = life_cells_new (NULL, cells->origin_x, cells->origin_y);
    }
  life_cells_foreach_difference (self->cells, cells, replace_tile, self);
  life_cells_unref (self->cells);
  self->cells = kept;
}

guint64
life_summary_get_digest (const LifeSummary *self)
{
  guint64 least = self->parities;

  for (guint64 distance = 1; distance < 64; distance++)
    least = MIN (least, rotate (self->parities, distance));
  return least;
}
