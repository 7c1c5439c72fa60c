/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/life-sheet.h"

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
choose_halo (const LifeSheet *self, gsize n_parts)
{
  const gsize height = self->grid.height;

  if (self->twisted)
    return 1;
  if (n_parts == 1)
    return MIN (LEAST_HALO, height);
  return CLAMP (height / n_parts / ROWS_PER_HALO_ROW, LEAST_HALO, MOST_HALO);
}

/* Parts begin on tile boundaries, and span at least two so that each is taller than any halo. */
static void
choose_parts (LifeSheet *self, const LifeBand *model, guint cost, const LifeJob *job)
{
  const gsize tile_rows = divide_up (self->grid.height, LIFE_TILE_SIDE);
  const gsize words = (model->columns + 2) * self->grid.height;
  const gsize band_bytes = MIN (BAND_BYTES, life_job_get_memory (job) / BANDS_PER_BUDGET + 1);
  const gsize for_cache = MIN (
      divide_up (model->planes * model->columns * self->grid.height * sizeof (guint64), band_bytes),
      MAX (1, tile_rows / 4));

  self->n_parts = for_cache;
  for (self->n_workers = life_job_get_threads (job); self->n_workers > 1; self->n_workers--)
    {
      const gsize n_parts =
          MIN (divide_up (for_cache, self->n_workers) * self->n_workers, tile_rows / 2);

      if (n_parts >= self->n_workers
          && words / model->lanes * cost * choose_halo (self, n_parts) / self->n_workers
                 >= LIFE_THREAD_WORK)
        {
          self->n_parts = n_parts;
          break;
        }
    }
}

void
life_sheet_init (LifeSheet *self, const LifeGrid *grid, guint planes, gsize lanes, guint cost,
                 const LifeJob *job)
{
  const gsize tile_rows = divide_up (grid->height, LIFE_TILE_SIDE);
  const gboolean torus = grid->topology == LIFE_TOPOLOGY_TORUS;
  const gboolean sides_wrap = (torus && !grid->shift_y) || grid->topology == LIFE_TOPOLOGY_KLEIN_X;
  const LifeBand model = { .width = grid->width,
                           .columns = divide_up (grid->width, 64),
                           .lanes = lanes,
                           .planes = planes,
                           .wraps = sides_wrap };

  *self = (LifeSheet){ .grid = *grid };
  self->ends_wrap = (torus && !grid->shift_x) || grid->topology == LIFE_TOPOLOGY_KLEIN_Y;
  self->twisted = grid->topology != LIFE_TOPOLOGY_PLANE && !(sides_wrap && self->ends_wrap);
  choose_parts (self, &model, cost, job);
  self->halo = choose_halo (self, self->n_parts);
  self->parts = g_new0 (LifePart, self->n_parts);

  for (gsize i = 0; i < self->n_parts; i++)
    {
      LifePart *part = &self->parts[i];
      const gsize bottom = tile_rows * (i + 1) / self->n_parts * LIFE_TILE_SIDE;

      part->top = tile_rows * i / self->n_parts * LIFE_TILE_SIDE;
      part->height = MIN (bottom, (gsize) grid->height) - part->top;
      part->band = model;
      part->band.depth = divide_up (part->height + 2 * self->halo, lanes);
    }
}

void
life_sheet_clear (LifeSheet *self)
{
  g_clear_pointer (&self->parts, g_free);
}

/* The words of one halo. */
static gsize
get_letter_size (const LifeSheet *self)
{
  const LifeBand *band = &self->parts[0].band;

  return self->halo * band->planes * (band->columns + 2);
}

static gsize
get_band_size (const LifeBand *band)
{
  return band->planes * life_band_get_plane_size (band)
         + (LIFE_BAND_ROWS_BEFORE + LIFE_BAND_ROWS_AFTER) * life_band_get_pitch (band);
}

static gsize
get_part_size (const LifeSheet *self, const LifePart *part)
{
  const LifeBand *band = &part->band;

  return get_band_size (band) + divide_up (4 * get_letter_size (self), band->lanes) * band->lanes;
}

gsize
life_sheet_get_size (const LifeSheet *self)
{
  const gsize lanes = self->parts[0].band.lanes;
  gsize size = 0;

  if (self->twisted)
    {
      const gsize most_links =
          2 * (self->grid.width + SEAM_CELLS + self->grid.height + 2 * self->n_parts);

      size = divide_up (most_links * sizeof (LifeLink), lanes * sizeof (guint64)) * lanes;
    }
  for (gsize i = 0; i < self->n_parts; i++)
    size += get_part_size (self, &self->parts[i]);
  return size;
}

static const LifePart *
find_part (const LifeSheet *self, gsize y)
{
  const LifePart *part = &self->parts[y * self->n_parts / self->grid.height];

  while (y < part->top)
    part--;
  while (y >= part->top + part->height)
    part++;
  return part;
}

/* Links one bit of a band, where @column may be a seam, to the cell that it stands for. */
static void
add_link (LifeSheet *self, const LifePart *part, gsize row, gssize column, guint bit)
{
  const LifeRect rect = life_grid_get_rect (&self->grid);
  const gsize columns = part->band.columns, lanes = part->band.lanes;
  gint64 x = rect.x + (gint64) (bit * columns) + column;
  gint64 y = rect.y + (gint64) (part->top + row) - 1;

  life_grid_wrap (&self->grid, &x, &y);

  const gsize from_x = x - rect.x, from_y = y - rect.y;
  const LifePart *from = find_part (self, from_y);

  self->links[self->n_links++] = (LifeLink){
    .from =
        life_band_get_row (&from->band, from_y - from->top + 1) + (from_x % columns + 1) * lanes,
    .to = life_band_get_row (&part->band, row) + (column + 1) * lanes,
    .from_plane_size = life_band_get_plane_size (&from->band),
    .to_plane_size = life_band_get_plane_size (&part->band),
    .from_bit = from_x / columns,
    .to_bit = bit,
  };
}

/* Links every copy of every cell from -1 to the width. */
static void
link_row (LifeSheet *self, const LifePart *part, gsize row)
{
  const gssize columns = part->band.columns;

  for (gssize bit = 0; bit < 64; bit++)
    for (gssize column = -1; column <= columns && bit * columns + column <= self->grid.width;
         column++)
      add_link (self, part, row, column, bit);
}

static void
link_part (LifeSheet *self, const LifePart *part)
{
  const gsize last = part->band.width - 1, columns = part->band.columns;

  for (gsize row = 0; row < part->height + 2; row++)
    if (!self->ends_wrap && (part->top + row == 0 || part->top + row > (gsize) self->grid.height))
      link_row (self, part, row);
    else if (!part->band.wraps)
      {
        add_link (self, part, row, -1, 0);
        add_link (self, part, row, last % columns + 1, last / columns);
      }
}

void
life_sheet_place (LifeSheet *self, guint64 *memory)
{
  for (LifePart *part = self->parts; part < self->parts + self->n_parts; part++)
    {
      part->band.words = memory + LIFE_BAND_ROWS_BEFORE * life_band_get_pitch (&part->band);
      part->mail = memory + get_band_size (&part->band);
      memory += get_part_size (self, part);
    }

  self->links = (LifeLink *) memory;
  for (gsize i = 0; self->twisted && i < self->n_parts; i++)
    link_part (self, &self->parts[i]);
}

static guint64 *
get_letter (const LifeSheet *self, const LifePart *part, guint round, gboolean bottom)
{
  return part->mail + (2 * (round % 2) + bottom) * get_letter_size (self);
}

/* Copies a halo's worth of rows from a band into @letter, or back. */
static inline void
copy_rows (const LifeSheet *self, const LifeBand *band, gsize first, guint64 *letter, gboolean back)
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
life_sheet_post (const LifeSheet *self, const LifePart *part, guint round)
{
  copy_rows (self, &part->band, self->halo, get_letter (self, part, round, FALSE), FALSE);
  copy_rows (self, &part->band, part->height, get_letter (self, part, round, TRUE), FALSE);
}

void
life_sheet_collect (const LifeSheet *self, const LifePart *part, guint round)
{
  const LifePart *first = self->parts, *last = first + self->n_parts - 1;

  if (part > first || self->ends_wrap)
    copy_rows (self, &part->band, 0, get_letter (self, part > first ? part - 1 : last, round, TRUE),
               TRUE);
  if (part < last || self->ends_wrap)
    copy_rows (self, &part->band, self->halo + part->height,
               get_letter (self, part < last ? part + 1 : first, round, FALSE), TRUE);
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
life_sheet_clear_walls (const LifeSheet *self, const LifePart *part)
{
  if (self->grid.topology != LIFE_TOPOLOGY_PLANE)
    return;
  if (part == self->parts)
    clear_row (&part->band, self->halo - 1);
  if (part == self->parts + self->n_parts - 1)
    clear_row (&part->band, self->halo + part->height);
}

void
life_sheet_follow_links (const LifeSheet *self)
{
  const LifeLink *end = self->links + self->n_links;
  const LifeBand *band = &self->parts[0].band;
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
