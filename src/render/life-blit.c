/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-blit.h"

#include "render/life-slant.h"

#include <math.h>

/* Sprite rows are copied in chunks of this many pixels, which may run into the next cell. */
#define CHUNK 4
#define BAND_PIXELS 65536

/* The samples that an area needs, and where they go. */
typedef struct
{
  const guint8 *samples;
  gssize stride;
  gssize first_column, first_row;
  int columns, rows;
  double x, y, sample_size;
} Patch;

static Patch
get_patch (const LifeBlit *blit, const LifeRaster *raster)
{
  const LifeBox *area = &blit->area;
  const int cell_size = life_viewport_get_cell_size (blit->viewport);
  const double size = cell_size ? cell_size : exp2 (blit->viewport->zoom + raster->level);
  LifeRect needed;
  double x;
  double y;

  life_viewport_locate (blit->viewport, raster->x, raster->y, &x, &y);
  needed.x = (gint64) floor ((area->x - x) / size);
  needed.y = (gint64) floor ((area->y - y) / size);
  needed.width = (gint64) ceil ((area->x + area->width - x) / size) - needed.x;
  needed.height = (gint64) ceil ((area->y + area->height - y) / size) - needed.y;
  needed = life_rect_intersect (&needed, &(LifeRect){ 0, 0, raster->width, raster->height });
  if (life_rect_is_empty (&needed))
    return (Patch){ 0 };

  return (Patch){
    .samples = raster->samples + needed.y * raster->stride + needed.x,
    .stride = raster->stride,
    .first_column = needed.x,
    .first_row = needed.y,
    .columns = (int) needed.width,
    .rows = (int) needed.height,
    .x = x + (double) needed.x * size,
    .y = y + (double) needed.y * size,
    .sample_size = size,
  };
}

/* NULL if there is no memory for it, which then becomes the error of @cr. */
static cairo_surface_t *
new_image (cairo_t *cr, const LifeBlit *blit, int width, int height)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      blit->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, width, height);

  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer (&image);
  cairo_set_source_surface (cr, image, 0, 0);
  return NULL;
}

static gboolean
is_whole (double pixels)
{
  return fabs (pixels - round (pixels)) < 1e-6;
}

/* Some rows of a patch, which go into one image. */
typedef struct
{
  int first, end;
} Band;

/* Moves on to the next band, whose image has @row_pixels for each row. FALSE after the last.
 *
 * A window records what is drawn, and Cairo copies each image for that. A small one is then still
 * in the cache. Elsewhere there is one band, since joins could show. */
static gboolean
next_band (Band *self, cairo_t *cr, const LifeBlit *blit, const Patch *patch, int row_pixels)
{
  const gboolean is_split =
      cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_RECORDING
      && blit->viewport->lattice == LIFE_LATTICE_SQUARE
      && is_whole (patch->sample_size * blit->device_scale);
  const int rows = is_split ? 1 + BAND_PIXELS / MAX (row_pixels, 1) : patch->rows;

  *self = (Band){ self->end, MIN (self->end + rows, patch->rows) };
  return self->first < patch->rows;
}

/* Each pixel of @image becomes @scale pixels of the viewport. */
static void
paint_image (cairo_t *cr, const LifeBlit *blit, const Patch *patch, Band band,
             cairo_surface_t *image, double scale)
{
  const LifeBox *area = &blit->area;
  const double y = floor (patch->y * blit->device_scale) / blit->device_scale;
  const double top = band.first > 0 ? fmax (y + band.first * patch->sample_size, area->y) : area->y;
  const double bottom = band.end < patch->rows
                            ? fmin (y + band.end * patch->sample_size, area->y + area->height)
                            : area->y + area->height;

  cairo_surface_mark_dirty (image);
  cairo_save (cr);
  cairo_rectangle (cr, area->x, top, area->width, fmax (bottom - top, 0));
  cairo_clip (cr);
  cairo_translate (cr, floor (patch->x * blit->device_scale) / blit->device_scale,
                   y + band.first * patch->sample_size);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), is_whole (scale * blit->device_scale)
                                                       ? CAIRO_FILTER_NEAREST
                                                       : CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
life_blit_squares (cairo_t *cr, const LifeBlit *blit, const LifeRaster *raster,
                   const guint32 colours[256])
{
  const Patch patch = get_patch (blit, raster);

  for (Band band = { 0 }; next_band (&band, cr, blit, &patch, patch.columns);)
    {
      g_autoptr (cairo_surface_t) image =
          new_image (cr, blit, patch.columns, band.end - band.first);

      if (!image)
        return;
      for (int y = band.first; y < band.end; y++)
        {
          const guint8 *samples = patch.samples + y * patch.stride;
          guint32 *pixels = life_image_get_row (image, y - band.first);

#pragma GCC unroll 4
          for (int x = 0; x < patch.columns; x++)
            pixels[x] = colours[samples[x]];
        }
      paint_image (cr, blit, &patch, band, image, patch.sample_size);
    }
}

/* A weight and the three channels times that weight, 16 bits each, so that one sum adds them all.
 */
static guint64
weigh_colour (guint64 colour, guint64 weight)
{
  return weight
         * (1UL << 48 | (colour & 0xff0000) << 16 | (colour & 0xff00) << 8 | (colour & 0xff));
}

/* From 0xAARRGGBB to four lanes of 16 bits, in the order AGRB. */
static inline guint64
spread_channels (guint64 colour)
{
  return (colour | colour << 24) & 0x00ff00ff00ff00ff;
}

static inline guint32
mix_pixel (guint64 sum, const guint32 *reciprocals, guint coverage, guint64 ground)
{
  const guint32 reciprocal = reciprocals[sum >> 48];
  const guint64 red = (sum >> 32 & 0xffff) * reciprocal >> 22;
  const guint64 green = (sum >> 16 & 0xffff) * reciprocal >> 22;
  const guint64 blue = (sum & 0xffff) * reciprocal >> 22;
  const guint share = coverage + (coverage >> 7);
  const guint64 mixed =
      ((0xffUL << 48 | green << 32 | red << 16 | blue) * share + ground * (256 - share)) >> 8
      & 0x00ff00ff00ff00ff;

  return (guint32) (mixed | mixed >> 24);
}

void
life_blit_mixed_squares (cairo_t *cr, const LifeBlit *blit, const LifeRaster *densities,
                         const LifeRaster *picks, const LifeInkMix *mix)
{
  const Patch patch = get_patch (blit, densities);
  const guint64 ground = spread_channels (mix->ground);
  g_autoptr (cairo_surface_t) image = new_image (cr, blit, patch.columns, patch.rows);
  guint32 reciprocals[4 * LIFE_MAX_INK_WEIGHT + 1] = { 0 };
  guint64 weighed[256] = { 0 };

  if (!image || !patch.samples)
    return;
  for (guint weight = 1; weight < G_N_ELEMENTS (reciprocals); weight++)
    reciprocals[weight] = ((1 << 22) + weight - 1) / weight;
  for (guint state = 1; state < 256; state++)
    weighed[state] = weigh_colour (mix->colours[state], mix->weights[state]);

  for (int y = 0; y < patch.rows; y++)
    {
      const guint8 *samples = patch.samples + y * patch.stride;
      const guint8 *upper =
          picks->samples + 2 * ((patch.first_row + y) * picks->stride + patch.first_column);
      const guint8 *lower = upper + picks->stride;
      guint32 *pixels = life_image_get_row (image, y);

      for (int x = 0; x < patch.columns; x++, upper += 2, lower += 2)
        pixels[x] = !samples[x] ? mix->ground
                                : mix_pixel (weighed[upper[0]] + weighed[upper[1]]
                                                 + weighed[lower[0]] + weighed[lower[1]],
                                             reciprocals, mix->coverage[samples[x]], ground);
    }
  paint_image (cr, blit, &patch, (Band){ 0, patch.rows }, image, patch.sample_size);
}

static void
draw_shapes (cairo_t *cr, const LifeBlit *blit, const Patch *patch, const LifeSprites *sprites)
{
  const int size = (int) patch->sample_size;
  const gboolean has_hexagons = blit->viewport->lattice == LIFE_LATTICE_HEXAGONAL;

  cairo_save (cr);
  if (!has_hexagons)
    {
      cairo_rectangle (cr, blit->area.x, blit->area.y, blit->area.width, blit->area.height);
      cairo_clip (cr);
    }
  cairo_translate (cr, patch->x, patch->y);
  if (sprites->draw_ground && !has_hexagons)
    sprites->draw_ground (cr, patch->columns, patch->rows, size, sprites->data);
  for (int y = 0; y < patch->rows; y++)
    for (int x = 0; x < patch->columns; x++)
      if (patch->samples[y * patch->stride + x])
        {
          cairo_save (cr);
          cairo_translate (cr, x * size, y * size);
          if (has_hexagons)
            life_slant_set_upright (cr, size);
          sprites->draw_cell (cr, patch->samples[y * patch->stride + x], size, sprites->data);
          cairo_restore (cr);
        }
  cairo_restore (cr);
}

static guint32 *
make_sprite (guint8 sample, int size, int tip, const LifeSprites *sprites)
{
  guint32 *pixels = g_new0 (guint32, size * (size + 2 * tip) + CHUNK);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, size, size + 2 * tip, size * (int) sizeof *pixels);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_translate (cr, 0, tip);
  if (sprites->draw_ground)
    sprites->draw_ground (cr, 1, 1, size, sprites->data);
  if (sample)
    sprites->draw_cell (cr, sample, size, sprites->data);
  return pixels;
}

/* Hexagons do not overlap, so what their sprites put on one pixel adds up. */
static void
add_row (guint8 *restrict to, const guint8 *restrict from, gsize n_bytes)
{
  for (gsize i = 0; i < n_bytes; i++)
    to[i] = MIN (to[i] + from[i], 255);
}

static void
blit_hexagons (cairo_t *cr, const LifeBlit *blit, const Patch *patch, const LifeSprites *sprites)
{
  const int size = (int) patch->sample_size * blit->device_scale, tip = size / 8 + 1;
  const int lead = patch->rows * size / 2;
  g_autoptr (cairo_surface_t) image =
      new_image (cr, &(LifeBlit){ 0 }, patch->columns * size + lead, patch->rows * size + 2 * tip);
  guint32 *drawn[256] = { NULL };

  for (int y = 0; image && y < patch->rows; y++)
    for (gssize x = 0; x < patch->columns; x++)
      {
        const guint8 sample = patch->samples[y * patch->stride + x];

        if (!drawn[sample])
          drawn[sample] = make_sprite (sample, size, tip, sprites);
        for (gssize line = 0; (sample || sprites->draw_ground) && line < size + 2 * tip; line++)
          add_row ((guint8 *) (life_image_get_row (image, (gssize) y * size + line) + x * size
                               + lead - y * size / 2),
                   (guint8 *) (drawn[sample] + line * size), size * sizeof (guint32));
      }
  for (guint i = 0; i < G_N_ELEMENTS (drawn); i++)
    g_free (drawn[i]);
  if (!image)
    return;

  cairo_surface_mark_dirty (image);
  cairo_save (cr);
  cairo_translate (cr, patch->x, patch->y);
  life_slant_set_upright (cr, patch->sample_size);
  cairo_scale (cr, 1.0 / blit->device_scale, 1.0 / blit->device_scale);
  cairo_set_source_surface (cr, image, -lead, -tip);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* Writes the lines of one row of samples, from line @top of @image on. */
static void
copy_sprites (cairo_surface_t *image, int top, const guint8 *samples, int columns, int size,
              guint32 *const drawn[256])
{
  for (int line = 0; line < size; line++)
    {
      guint32 *pixels = life_image_get_row (image, top + line);

      for (int x = 0; x < columns; x++, pixels += size)
        for (int i = 0; i < size; i += CHUNK)
          memcpy (pixels + i, drawn[samples[x]] + line * size + i, CHUNK * sizeof *pixels);
    }
}

void
life_blit_sprites (cairo_t *cr, const LifeBlit *blit, const LifeRaster *raster,
                   const LifeSprites *sprites)
{
  const Patch patch = get_patch (blit, raster);
  const int size = (int) patch.sample_size * blit->device_scale;
  guint32 *drawn[256] = { NULL };

  if (!patch.samples)
    return;
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG)
    {
      draw_shapes (cr, blit, &patch, sprites);
      return;
    }

  if (blit->viewport->lattice == LIFE_LATTICE_HEXAGONAL)
    {
      blit_hexagons (cr, blit, &patch, sprites);
      return;
    }

  for (Band band = { 0 }; next_band (&band, cr, blit, &patch, patch.columns * size * size);)
    {
      g_autoptr (cairo_surface_t) image =
          new_image (cr, blit, patch.columns * size + CHUNK, (band.end - band.first) * size);

      if (!image)
        break;
      for (int y = band.first; y < band.end; y++)
        {
          const guint8 *samples = patch.samples + y * patch.stride;

          for (int x = 0; x < patch.columns; x++)
            if (!drawn[samples[x]])
              drawn[samples[x]] = make_sprite (samples[x], size, 0, sprites);
          copy_sprites (image, (y - band.first) * size, samples, patch.columns, size, drawn);
        }
      paint_image (cr, blit, &patch, band, image, 1.0 / blit->device_scale);
    }

  for (guint i = 0; i < G_N_ELEMENTS (drawn); i++)
    g_free (drawn[i]);
}
