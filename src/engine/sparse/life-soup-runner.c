/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/sparse/life-soup-runner.h"

#include "core/life-dying.h"
#include "core/rule/life-range-rule.h"
#include "engine/sparse/life-sparse.h"

/* Tiles with more planes take more room. */
#define MEMORY(planes) ((gsize) CLAMP (planes, 2, 4) << 20)
#define STRIP_WIDTH 48
/* Of the cells that no other tile sees, in either phase. */
#define TILE_CENTRE ((LIFE_PATCH_SIDE + LIFE_HALO) / 2)

G_STATIC_ASSERT (LIFE_SOUP_RUNNER_LAP == 2 * LIFE_HALO);

/* The middle of a tile's window, which is where its cells of the next round will be. */
typedef struct
{
  gint64 column, row;
  guint64 now[LIFE_WINDOW_SIDE], next[LIFE_WINDOW_SIDE];
} View;

struct _LifeSoupRunner
{
  LifeBackend *backend;
  LifeSparseTiles *tiles;
  mpz_t remaining;

  GArray *populations; /* Of each tile, as of the round below */
  guint64 counted;

  GArray *views;
  GPtrArray *order;
  LifeClumps *clumps;
};

/* A range rule may give them a weight as neighbours. */
static gboolean
counts_dying_cells (const LifeRule *rule)
{
  for (guint state = 2; life_rule_is_range_rule (rule) && state < life_rule_get_states (rule);
       state++)
    if (life_range_rule_get_state_weight (rule, state)
        != life_range_rule_get_state_weight (rule, 0))
      return TRUE;
  return FALSE;
}

gboolean
life_soup_runner_supports (const LifeRule *rule)
{
  if (!life_rule_has_dying_states (rule))
    return life_rule_is_simple (rule);
  return life_rule_has_small_counts (rule) && !life_rule_lives (rule, 0)
         && !life_rule_get_parities (rule) && !counts_dying_cells (rule);
}

LifeSoupRunner *
life_soup_runner_new (const LifeRule *rule, LifeIsa isa, gsize memo_memory)
{
  const LifeJob job = { .memory = MEMORY (life_rule_get_planes (rule)), .threads = 1 };
  g_autoptr (LifeCells) nothing = life_cells_new_empty ();
  g_autoptr (LifePattern) pattern = life_pattern_new (nothing, rule, NULL);
  LifeSoupRunner *self = g_new0 (LifeSoupRunner, 1);

  self->backend = life_sparse_backend.load (pattern, life_isa_resolve (isa), &job, NULL);
  self->tiles = life_sparse_get_tiles (self->backend);
  if (memo_memory > 0)
    life_sparse_add_memo (self->backend, memo_memory);
  mpz_init (self->remaining);
  self->populations = g_array_new (FALSE, TRUE, sizeof (guint));
  self->views = g_array_new (FALSE, FALSE, sizeof (View));
  self->order = g_ptr_array_new ();
  self->clumps = life_clumps_new ();
  return self;
}

void
life_soup_runner_free (LifeSoupRunner *self)
{
  life_sparse_backend.free (self->backend);
  mpz_clear (self->remaining);
  g_array_unref (self->populations);
  g_array_unref (self->views);
  g_ptr_array_unref (self->order);
  life_clumps_free (self->clumps);
  g_free (self);
}

gboolean
life_soup_runner_load (LifeSoupRunner *self, const LifeCell *cells, gsize n_cells)
{
  gint64 left = 0, right = 0, top = 0, bottom = 0;

  life_sparse_restart (self->backend);
  self->counted = 0;
  for (const LifeCell *cell = cells; cell < cells + n_cells; cell++)
    {
      left = MIN (left, cell->x), right = MAX (right, cell->x);
      top = MIN (top, cell->y), bottom = MAX (bottom, cell->y);
    }
  for (gint64 x = left; x <= right; x += STRIP_WIDTH)
    {
      const LifeRect strip = { x - (left + right) / 2 + TILE_CENTRE,
                               TILE_CENTRE - (bottom - top) / 2, MIN (STRIP_WIDTH, right - x + 1),
                               bottom - top + 1 };

      for (guint plane = 0; plane < self->tiles->planes; plane++)
        {
          guint64 rows[LIFE_WINDOW_SIDE] = { 0 };

          for (const LifeCell *cell = cells; cell < cells + n_cells; cell++)
            if ((guint64) (cell->x - x) < STRIP_WIDTH)
              rows[cell->y - top] |= (guint64) (cell->state >> plane & 1) << (cell->x - x);
          if (!life_sparse_tiles_toggle (self->tiles, plane, &strip, rows))
            return FALSE;
        }
    }
  return TRUE;
}

gboolean
life_soup_runner_run (LifeSoupRunner *self, guint64 generations)
{
  mpz_set_ui (self->remaining, generations);
  return life_sparse_backend.advance (self->backend, self->remaining, G_MAXINT64, NULL, NULL);
}

gboolean
life_soup_runner_is_asleep (const LifeSoupRunner *self)
{
  return self->tiles->n_queued == 0;
}

gboolean
life_soup_runner_is_nearly_full (const LifeSoupRunner *self)
{
  return !life_sparse_tiles_can_hold (self->tiles, self->tiles->n_tiles * 5 / 4);
}

guint
life_soup_runner_count_cells (LifeSoupRunner *self)
{
  const LifeSparseTiles *tiles = self->tiles;
  guint total = 0;

  if (self->populations->len < tiles->n_slots)
    g_array_set_size (self->populations, tiles->n_slots);
  for (LifeTileId id = 1; id < tiles->n_slots; id++)
    {
      guint *population = &g_array_index (self->populations, guint, id);

      if (!life_sparse_tiles_is_used (tiles, id))
        *population = 0;
      else if (tiles->entries[id].woken >= self->counted)
        *population = life_sparse_count_cells (self->backend, id);
      total += *population;
    }
  self->counted = tiles->round;
  return total;
}

static int
compare_views (gconstpointer first, gconstpointer second)
{
  const View *a = *(const View *const *) first, *b = *(const View *const *) second;

  return (int) (a->row != b->row ? a->row - b->row : a->column - b->column);
}

/* Of the tiles that have any cells, in reading order. */
static void
take_views (LifeSoupRunner *self)
{
  const LifeSparseTiles *tiles = self->tiles;
  View *view;

  if (self->views->len < tiles->n_slots)
    g_array_set_size (self->views, tiles->n_slots);
  g_ptr_array_set_size (self->order, 0);
  view = (View *) self->views->data;
  for (LifeTileId id = 1; id < tiles->n_slots; id++)
    if (life_sparse_tiles_is_used (tiles, id) && !life_sparse_tiles_is_blank (tiles, id, 0))
      {
        view->column = tiles->entries[id].column;
        view->row = tiles->entries[id].row;
        life_sparse_foresee (self->backend, id, 0, view->now);
        life_sparse_foresee (self->backend, id, 1, view->next);
        g_ptr_array_add (self->order, view++);
      }
  g_ptr_array_sort (self->order, compare_views);
}

/* @views are all those of one row of tiles. */
static void
add_band (LifeSoupRunner *self, const View *const *views, guint n_views)
{
  for (guint y = LIFE_HALO; y < LIFE_HALO + LIFE_PATCH_SIDE; y++)
    for (guint i = 0; i < n_views; i++)
      {
        const guint64 now = views[i]->now[y] >> LIFE_HALO & LIFE_PATCH_MASK;
        const guint64 next = views[i]->next[y] >> LIFE_HALO & LIFE_PATCH_MASK;

        if (now | next)
          life_clumps_add_row (self->clumps, views[i]->column * LIFE_PATCH_SIDE + LIFE_HALO,
                               views[i]->row * LIFE_PATCH_SIDE + y, now, now | next);
      }
}

const LifeClumps *
life_soup_runner_find_clumps (LifeSoupRunner *self)
{
  const LifeSparseShips *ships = life_sparse_get_ships (self->backend);
  const View *const *views;

  take_views (self);
  views = (const View *const *) self->order->pdata;
  life_clumps_clear (self->clumps);
  for (guint first = 0, end = 0; first < self->order->len; first = end)
    {
      while (end < self->order->len && views[end]->row == views[first]->row)
        end++;
      add_band (self, views + first, end - first);
    }
  for (gsize i = 0; ships && i < life_sparse_ships_count (ships); i++)
    {
      LifeRect box;
      const guint64 *rows = life_sparse_ships_get_cells (ships, i, &box);

      life_clumps_add_whole (self->clumps, &box, rows);
    }
  life_clumps_finish (self->clumps);
  return self->clumps;
}

guint8
life_soup_runner_get_state (const LifeSoupRunner *self, gint64 x, gint64 y)
{
  const LifeSparseTiles *tiles = self->tiles;
  /* A run that failed may have stopped in phase 1, whose windows lie up and to the left. */
  const guint phase = life_sparse_tiles_get_phase (tiles);
  const gint64 column = life_sparse_tiles_locate (x - phase * LIFE_HALO, phase);
  const gint64 row = life_sparse_tiles_locate (y - phase * LIFE_HALO, phase);
  const guint64 *words;
  guint state = 0;

  /* With two states the cell may be in a ship, and so in no tile. */
  if (tiles->planes == 1)
    return 1;
  words = life_sparse_tiles_patch (tiles, life_sparse_tiles_find (tiles, column, row), phase)
          + life_sparse_tiles_slot (tiles, y - row * LIFE_PATCH_SIDE);
  for (guint plane = 0; plane < tiles->planes; plane++, words += LIFE_WINDOW_SIDE)
    state |= (*words >> (x - column * LIFE_PATCH_SIDE) & 1) << plane;
  return state;
}
