/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/dense/life-dense-layout.h"

#include "core/life-node.h"

/* A band should stay in a core's own cache for the length of a round. */
#define BAND_BYTES ((gsize) 512 * 1024)
/* A worker needs room for two more bands, which should not strain a small budget. */
#define BANDS_PER_BUDGET 16
/* A band borrows one row on each side for so many of its own. */
#define ROWS_PER_HALO_ROW 32
#define LEAST_HALO 4
#define MOST_HALO 64
/* A seam holds a second copy of one cell for each bit of a word. */
#define SEAM_CELLS (2 * 64)

struct _LifeLink
{
  const guint64 *from;
  guint64 *to;
  guint32 from_plane_size, to_plane_size;
  guint8 from_bit, to_bit;
};

static gsize
divide_up (gsize number, gsize divisor)
{
  return (number + divisor - 1) / divisor;
}

static gsize
choose_halo (const LifeDenseLayout *self, gsize n_slices)
{
  const gsize height = self->grid.height;

  if (self->twisted)
    return 1;
  if (n_slices == 1)
    return MIN (LEAST_HALO, height);
  return CLAMP (height / n_slices / ROWS_PER_HALO_ROW, LEAST_HALO, MOST_HALO);
}

/* Parts begin on tile boundaries, and span at least two so that each is taller than any halo. */
static void
choose_slices (LifeDenseLayout *self, const LifeBand *model, guint cost, const LifeJob *job)
{
  const gsize tile_rows = divide_up (self->grid.height, LIFE_TILE_SIDE);
  const gsize words = (model->columns + 2) * self->grid.height;
  const gsize band_bytes = MIN (BAND_BYTES, life_job_get_memory (job) / BANDS_PER_BUDGET + 1);
  const gsize for_cache = MIN (
      divide_up (model->planes * model->columns * self->grid.height * sizeof (guint64), band_bytes),
      MAX (1, tile_rows / 4));

  self->n_slices = for_cache;
  for (self->n_workers = life_job_get_threads (job); self->n_workers > 1; self->n_workers--)
    {
      const gsize n_slices =
          MIN (divide_up (for_cache, self->n_workers) * self->n_workers, tile_rows / 2);

      if (n_slices >= self->n_workers
          && words / model->lanes * cost * choose_halo (self, n_slices) / self->n_workers
                 >= LIFE_THREAD_WORK)
        {
          self->n_slices = n_slices;
          break;
        }
    }
}

void
life_dense_layout_init (LifeDenseLayout *self, const LifeGrid *grid, guint planes, gsize lanes,
                        guint cost, const LifeJob *job)
{
  const gsize tile_rows = divide_up (grid->height, LIFE_TILE_SIDE);
  const gboolean torus = grid->topology == LIFE_TOPOLOGY_TORUS;
  const gboolean sides_wrap = (torus && !grid->shift_y) || grid->topology == LIFE_TOPOLOGY_KLEIN_X;
  const LifeBand model = { .width = grid->width,
                           .columns = divide_up (grid->width, 64),
                           .lanes = lanes,
                           .planes = planes,
                           .wraps = sides_wrap };

  *self = (LifeDenseLayout){ .grid = *grid };
  self->ends_wrap = (torus && !grid->shift_x) || grid->topology == LIFE_TOPOLOGY_KLEIN_Y;
  self->twisted = grid->topology != LIFE_TOPOLOGY_PLANE && !(sides_wrap && self->ends_wrap);
  choose_slices (self, &model, cost, job);
  self->halo = choose_halo (self, self->n_slices);
  self->slices = g_new0 (LifeDenseSlice, self->n_slices);

  for (gsize i = 0; i < self->n_slices; i++)
    {
      LifeDenseSlice *slice = &self->slices[i];
      const gsize bottom = tile_rows * (i + 1) / self->n_slices * LIFE_TILE_SIDE;

      slice->top = tile_rows * i / self->n_slices * LIFE_TILE_SIDE;
      slice->height = MIN (bottom, (gsize) grid->height) - slice->top;
      slice->band = model;
      slice->band.depth = divide_up (slice->height + 2 * self->halo, lanes);
    }
}

void
life_dense_layout_clear (LifeDenseLayout *self)
{
  g_clear_pointer (&self->slices, g_free);
}

/* The words of one halo. */
static gsize
get_letter_size (const LifeDenseLayout *self)
{
  const LifeBand *band = &self->slices[0].band;

  return self->halo * band->planes * (band->columns + 2);
}

static gsize
get_band_size (const LifeBand *band)
{
  return band->planes * life_band_get_plane_size (band)
         + (LIFE_BAND_ROWS_BEFORE + LIFE_BAND_ROWS_AFTER) * life_band_get_pitch (band);
}

static gsize
get_slice_size (const LifeDenseLayout *self, const LifeDenseSlice *slice)
{
  const LifeBand *band = &slice->band;

  return get_band_size (band) + divide_up (4 * get_letter_size (self), band->lanes) * band->lanes;
}

gsize
life_dense_layout_get_size (const LifeDenseLayout *self)
{
  const gsize lanes = self->slices[0].band.lanes;
  gsize size = 0;

  if (self->twisted)
    {
      const gsize most_links =
          2 * (self->grid.width + SEAM_CELLS + self->grid.height + 2 * self->n_slices);

      size = divide_up (most_links * sizeof (LifeLink), lanes * sizeof (guint64)) * lanes;
    }
  for (gsize i = 0; i < self->n_slices; i++)
    size += get_slice_size (self, &self->slices[i]);
  return size;
}

static const LifeDenseSlice *
find_slice (const LifeDenseLayout *self, gsize y)
{
  const LifeDenseSlice *slice = &self->slices[y * self->n_slices / self->grid.height];

  while (y < slice->top)
    slice--;
  while (y >= slice->top + slice->height)
    slice++;
  return slice;
}

/* Links one bit of a band, where @column may be a seam, to the cell that it stands for. */
static void
add_link (LifeDenseLayout *self, const LifeDenseSlice *slice, gsize row, gssize column, guint bit)
{
  const LifeRect rect = life_grid_get_rect (&self->grid);
  const gsize columns = slice->band.columns, lanes = slice->band.lanes;
  gint64 x = rect.x + (gint64) (bit * columns) + column;
  gint64 y = rect.y + (gint64) (slice->top + row) - 1;

  life_grid_wrap (&self->grid, &x, &y);

  const gsize from_x = x - rect.x, from_y = y - rect.y;
  const LifeDenseSlice *from = find_slice (self, from_y);

  self->links[self->n_links++] = (LifeLink){
    .from =
        life_band_get_row (&from->band, from_y - from->top + 1) + (from_x % columns + 1) * lanes,
    .to = life_band_get_row (&slice->band, row) + (column + 1) * lanes,
    .from_plane_size = life_band_get_plane_size (&from->band),
    .to_plane_size = life_band_get_plane_size (&slice->band),
    .from_bit = from_x / columns,
    .to_bit = bit,
  };
}

/* Links every copy of every cell from -1 to the width. */
static void
link_row (LifeDenseLayout *self, const LifeDenseSlice *slice, gsize row)
{
  const gssize columns = slice->band.columns;

  for (gssize bit = 0; bit < 64; bit++)
    for (gssize column = -1; column <= columns && bit * columns + column <= self->grid.width;
         column++)
      add_link (self, slice, row, column, bit);
}

static void
link_slice (LifeDenseLayout *self, const LifeDenseSlice *slice)
{
  const gsize last = slice->band.width - 1, columns = slice->band.columns;

  for (gsize row = 0; row < slice->height + 2; row++)
    if (!self->ends_wrap && (slice->top + row == 0 || slice->top + row > (gsize) self->grid.height))
      link_row (self, slice, row);
    else if (!slice->band.wraps)
      {
        add_link (self, slice, row, -1, 0);
        add_link (self, slice, row, last % columns + 1, last / columns);
      }
}

void
life_dense_layout_place (LifeDenseLayout *self, guint64 *memory)
{
  for (LifeDenseSlice *slice = self->slices; slice < self->slices + self->n_slices; slice++)
    {
      slice->band.words = memory + LIFE_BAND_ROWS_BEFORE * life_band_get_pitch (&slice->band);
      slice->mail = memory + get_band_size (&slice->band);
      memory += get_slice_size (self, slice);
    }

  self->links = (LifeLink *) memory;
  for (gsize i = 0; self->twisted && i < self->n_slices; i++)
    link_slice (self, &self->slices[i]);
}

static guint64 *
get_letter (const LifeDenseLayout *self, const LifeDenseSlice *slice, guint round, gboolean bottom)
{
  return slice->mail + (2 * (round % 2) + bottom) * get_letter_size (self);
}

/* Copies a halo's worth of rows from a band into @letter, or back. */
static inline void
copy_rows (const LifeDenseLayout *self, const LifeBand *band, gsize first, guint64 *letter,
           gboolean back)
{
  const gsize count = band->columns + 2, lanes = band->lanes;

  for (gsize row = first; row < first + self->halo; row++)
    {
      guint64 *words = life_band_get_row (band, row);

      for (guint plane = 0; plane < band->planes; plane++)
        {
          if (back)
            for (gsize i = 0; i < count; i++)
              words[i * lanes] = letter[i];
          else
            for (gsize i = 0; i < count; i++)
              letter[i] = words[i * lanes];
          words += life_band_get_plane_size (band);
          letter += count;
        }
    }
}

void
life_dense_layout_post (const LifeDenseLayout *self, const LifeDenseSlice *slice, guint round)
{
  copy_rows (self, &slice->band, self->halo, get_letter (self, slice, round, FALSE), FALSE);
  copy_rows (self, &slice->band, slice->height, get_letter (self, slice, round, TRUE), FALSE);
}

void
life_dense_layout_collect (const LifeDenseLayout *self, const LifeDenseSlice *slice, guint round)
{
  const LifeDenseSlice *first = self->slices, *last = first + self->n_slices - 1;

  if (slice > first || self->ends_wrap)
    copy_rows (self, &slice->band, 0,
               get_letter (self, slice > first ? slice - 1 : last, round, TRUE), TRUE);
  if (slice < last || self->ends_wrap)
    copy_rows (self, &slice->band, self->halo + slice->height,
               get_letter (self, slice < last ? slice + 1 : first, round, FALSE), TRUE);
}

static void
clear_row (const LifeBand *band, gsize row)
{
  const gsize count = band->columns + 2, lanes = band->lanes;
  guint64 *words = life_band_get_row (band, row);

  for (guint plane = 0; plane < band->planes; plane++, words += life_band_get_plane_size (band))
    for (gsize i = 0; i < count; i++)
      words[i * lanes] = 0;
}

void
life_dense_layout_clear_walls (const LifeDenseLayout *self, const LifeDenseSlice *slice)
{
  if (self->grid.topology != LIFE_TOPOLOGY_PLANE)
    return;
  if (slice == self->slices)
    clear_row (&slice->band, self->halo - 1);
  if (slice == self->slices + self->n_slices - 1)
    clear_row (&slice->band, self->halo + slice->height);
}

void
life_dense_layout_follow_links (const LifeDenseLayout *self)
{
  const LifeLink *end = self->links + self->n_links;
  const LifeBand *band = &self->slices[0].band;
  /* All bands rise and sink together. */
  const gsize rise = band->raised ? life_band_get_pitch (band) : 0;

  for (gsize plane = 0; plane < band->planes; plane++)
    for (const LifeLink *link = self->links; link < end; link++)
      {
        const guint64 cell =
            (link->from - rise)[plane * link->from_plane_size] >> link->from_bit & 1;
        guint64 *to = link->to - rise + plane * link->to_plane_size;

        *to = (*to & ~((guint64) 1 << link->to_bit)) | cell << link->to_bit;
      }
}
