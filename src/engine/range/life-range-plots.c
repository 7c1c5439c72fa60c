/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/range/life-range-plots.h"

#include "core/life-builder.h"

/* What a tile costs beyond its rows: its header, its share of the branches, and our two lists. */
#define TILE_OVERHEAD 96
/* The same for a plot: the allocator, the hash table and the engine's lists. */
#define PLOT_OVERHEAD 256

typedef struct
{
  gint64 origin, size; /* Of the grid; both 0 if it is endless */
  gboolean wraps;
  gint64 side; /* Of a plot */
} Axis;

struct _LifeRangePlots
{
  Axis across, down;
  guint planes;
  const LifeRangeKernel *kernel;
  GHashTable *plots;
  gsize n_tiles, n_words; /* In a plot */
  gsize most_plots;
};

/* The part of a stretch of cells that lies in one plot. */
typedef struct
{
  gint64 offset, length; /* In the stretch */
  gint64 plot, start;    /* Where the plot begins, and where this does in it */
} Piece;

/* Moves @piece, which is all 0 at first, on along the stretch. FALSE at its end. */
static inline gboolean
next_piece (const Axis *axis, gint64 from, gint64 length, Piece *piece)
{
  gint64 at;

  piece->offset += piece->length;
  if (axis->size && !axis->wraps)
    {
      piece->offset = MAX (piece->offset, -from);
      length = MIN (length, axis->size - from);
    }
  if (piece->offset >= length)
    return FALSE;

  at = from + piece->offset;
  if (axis->size && (at < 0 || at >= axis->size))
    at = (at % axis->size + axis->size) % axis->size;
  piece->start = at & (axis->side - 1);
  piece->plot = at - piece->start;
  piece->length = MIN (length - piece->offset, axis->side - piece->start);
  if (axis->size)
    piece->length = MIN (piece->length, axis->size - at);
  return TRUE;
}

static guint
hash_plot (gconstpointer data)
{
  const LifePlot *plot = data;

  return ((guint64) plot->x * 0x9e3779b97f4a7c15 + (guint64) plot->y * 0xc2b2ae3d27d4eb4f) >> 32;
}

static gboolean
is_same_place (gconstpointer a, gconstpointer b)
{
  const LifePlot *first = a, *second = b;

  return first->x == second->x && first->y == second->y;
}

static void
free_plot (gpointer data)
{
  LifePlot *plot = data;

  for (gsize i = 0; i < plot->cells.plane_size / LIFE_TILE_SIDE; i++)
    life_node_unref (plot->tiles[i]);
  g_free (plot);
}

LifeRangePlots *
life_range_plots_new (const LifeGrid *grid, gint64 width, gint64 height, guint planes,
                      const LifeRangeKernel *kernel)
{
  const gboolean wraps = grid->topology == LIFE_TOPOLOGY_TORUS;
  LifeRangePlots *self = g_new (LifeRangePlots, 1);

  *self = (LifeRangePlots){
    .across = { -(grid->width / 2), grid->width, wraps, width },
    .down = { -(grid->height / 2), grid->height, wraps, height },
    .planes = planes,
    .kernel = kernel,
    .plots = g_hash_table_new_full (hash_plot, is_same_place, free_plot, NULL),
    .n_tiles = width / LIFE_TILE_SIDE * height / LIFE_TILE_SIDE,
    .n_words = width / 64 * height * planes,
  };
  return self;
}

void
life_range_plots_free (LifeRangePlots *self)
{
  g_hash_table_unref (self->plots);
  g_free (self);
}

static gsize
get_plot_size (const LifeRangePlots *self)
{
  return sizeof (LifePlot) + 2 * self->n_words * sizeof (guint64)
         + self->n_tiles * sizeof (LifeNode *);
}

void
life_range_plots_set_room (LifeRangePlots *self, gsize bytes)
{
  /* The room must also hold the tiles, or the result could not be given back. */
  self->most_plots = bytes
                     / (get_plot_size (self) + PLOT_OVERHEAD + self->n_words * sizeof (guint64)
                        + self->n_tiles * TILE_OVERHEAD);
}

static LifePlot *
find_plot (const LifeRangePlots *self, gint64 x, gint64 y)
{
  LifePlot place;

  place.x = x;
  place.y = y;
  return g_hash_table_lookup (self->plots, &place);
}

static LifePlot *
ensure_plot (LifeRangePlots *self, gint64 x, gint64 y)
{
  LifePlot *plot = find_plot (self, x, y);

  if (plot || g_hash_table_size (self->plots) >= self->most_plots)
    return plot;
  plot = g_try_malloc0 (get_plot_size (self));
  if (!plot)
    return NULL;

  plot->x = x;
  plot->y = y;
  plot->cells =
      (LifeStrips){ (guint64 *) (plot + 1), self->down.side, self->n_words / self->planes };
  plot->next = plot->cells;
  plot->next.words += self->n_words;
  plot->tiles = (LifeNode **) (plot->next.words + self->n_words);
  g_hash_table_add (self->plots, plot);
  return plot;
}

gboolean
life_range_plots_add_tile (LifeRangePlots *self, const LifeNode *tile, gint64 x, gint64 y,
                           LifeRect *place)
{
  const LifeStrips from = { (guint64 *) life_node_rows (tile), LIFE_TILE_SIDE, LIFE_TILE_SIDE };
  gint64 top = LIFE_TILE_SIDE, bottom = 0;
  guint64 columns = 0;

  for (guint row = 0; row < LIFE_TILE_SIDE; row++)
    if (life_node_occupied (tile, row))
      {
        columns |= life_node_occupied (tile, row);
        top = MIN (top, row);
        bottom = row + 1;
      }

  const gint64 left = __builtin_ctzll (columns), right = 64 - __builtin_clzll (columns);

  *place = (LifeRect){ x + left - self->across.origin, y + top - self->down.origin, right - left,
                       bottom - top };
  for (Piece v = { 0 }; next_piece (&self->down, place->y, place->height, &v);)
    for (Piece u = { 0 }; next_piece (&self->across, place->x, place->width, &u);)
      {
        LifePlot *plot = ensure_plot (self, u.plot, v.plot);

        if (!plot)
          return FALSE;
        self->kernel->copy (&from,
                            &(LifeRect){ left + u.offset, top + v.offset, u.length, v.length },
                            &plot->cells, u.start, v.start, tile->planes);
        plot->tiles_stale = TRUE;
      }
  return TRUE;
}

/* A tile that is the same as before stays, so that patterns share it. */
static void
update_tile (const LifeRangePlots *self, LifePlot *plot, gsize index)
{
  guint64 rows[LIFE_MAX_PLANES * LIFE_TILE_SIDE];
  gboolean same = TRUE;

  for (gsize plane = 0; plane < self->planes; plane++)
    {
      guint64 *to = rows + plane * LIFE_TILE_SIDE;

      memcpy (to, life_strips_at (&plot->cells, plane, 0, index * LIFE_TILE_SIDE),
              sizeof (guint64[LIFE_TILE_SIDE]));
      for (guint y = 0; same && y < LIFE_TILE_SIDE; y++)
        same = to[y] == life_node_row (plot->tiles[index], plane, y);
    }
  if (same)
    return;
  life_node_unref (plot->tiles[index]);
  plot->tiles[index] = life_node_new_tile (rows, self->planes);
}

LifeCells *
life_range_plots_get_cells (LifeRangePlots *self)
{
  const gint64 tiles_down = self->down.side / LIFE_TILE_SIDE;
  g_autofree LifePlacedTile *placed =
      g_try_new (LifePlacedTile, g_hash_table_size (self->plots) * self->n_tiles + 1);
  gsize n_placed = 0;
  GHashTableIter iter;
  LifePlot *plot;

  if (!placed)
    return NULL;
  g_hash_table_iter_init (&iter, self->plots);
  while (g_hash_table_iter_next (&iter, (gpointer *) &plot, NULL))
    {
      for (gint64 i = 0; i < (gint64) self->n_tiles; i++)
        {
          if (plot->tiles_stale)
            update_tile (self, plot, i);
          if (plot->tiles[i])
            placed[n_placed++] = (LifePlacedTile){ plot->x / LIFE_TILE_SIDE + i / tiles_down,
                                                   plot->y / LIFE_TILE_SIDE + i % tiles_down,
                                                   life_node_ref (plot->tiles[i]) };
        }
      plot->tiles_stale = FALSE;
    }
  return life_cells_new_from_tiles (placed, n_placed, self->across.origin, self->down.origin);
}

void
life_range_plots_read (const LifeRangePlots *self, const LifeRect *rect, const LifeStrips *to)
{
  for (Piece v = { 0 }; next_piece (&self->down, rect->y, rect->height, &v);)
    for (Piece u = { 0 }; next_piece (&self->across, rect->x, rect->width, &u);)
      {
        const LifePlot *plot = find_plot (self, u.plot, v.plot);

        if (plot)
          self->kernel->copy (&plot->cells, &(LifeRect){ u.start, v.start, u.length, v.length }, to,
                              u.offset, v.offset, self->planes);
      }
}

gboolean
life_range_plots_wake (LifeRangePlots *self, const LifeRect *rect, GPtrArray *awake)
{
  for (Piece v = { 0 }; next_piece (&self->down, rect->y, rect->height, &v);)
    for (Piece u = { 0 }; next_piece (&self->across, rect->x, rect->width, &u);)
      {
        LifePlot *plot = ensure_plot (self, u.plot, v.plot);

        if (!plot)
          return FALSE;
        if (life_rect_is_empty (&plot->awake))
          g_ptr_array_add (awake, plot);
        plot->awake =
            life_rect_enclose (&plot->awake, &(LifeRect){ u.start, v.start, u.length, v.length });
      }
  return TRUE;
}

LifeRect
life_range_plots_get_extent (const LifeRangePlots *self, const LifePlot *plot)
{
  const Axis *across = &self->across, *down = &self->down;

  return (LifeRect){ 0, 0, across->size ? MIN (across->side, across->size - plot->x) : across->side,
                     down->size ? MIN (down->side, down->size - plot->y) : down->side };
}

void
life_range_plots_commit (LifeRangePlots *self, LifePlot *plot)
{
  const LifeRect *rect = &plot->changed;

  plot->awake = (LifeRect){ 0 };
  plot->stepped = FALSE;
  if (life_rect_is_empty (rect))
    return;

  plot->tiles_stale = TRUE;
  for (guint plane = 0; plane < self->planes; plane++)
    for (gint64 column = rect->x / 64; column * 64 < rect->x + rect->width; column++)
      memcpy (life_strips_at (&plot->cells, plane, column, rect->y),
              life_strips_at (&plot->next, plane, column, rect->y),
              rect->height * sizeof (guint64));
}

void
life_range_plots_tidy (LifeRangePlots *self, LifePlot *plot)
{
  if (!life_rect_is_empty (&plot->awake))
    return;
  for (gsize i = 0; i < self->n_words; i++)
    if (plot->cells.words[i])
      return;
  g_hash_table_remove (self->plots, plot);
}
