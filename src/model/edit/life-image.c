/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/life-image.h"

#include "analysis/shape/life-periods.h"
#include "core/life-builder.h"

#define USUAL_WIDTH 256
/* An image of two greys that is no wider than this is taken pixel for pixel. */
#define WIDEST_EXACT 4096

LifeImage *
life_image_new (const guint32 *pixels, int width, int height)
{
  LifeImage *self = g_new (LifeImage, 1);

  *self = (LifeImage){ width, height, g_malloc ((gsize) width * height) };
  for (gsize i = 0; i < (gsize) width * height; i++)
    {
      const guint32 pixel = pixels[i];

      self->greys[i] =
          255 - (pixel >> 24)
          + (54 * (pixel >> 16 & 255) + 183 * (pixel >> 8 & 255) + 19 * (pixel & 255)) / 256;
    }
  return self;
}

void
life_image_free (LifeImage *self)
{
  g_free (self->greys);
  g_free (self);
}

/* The side of the squares of one grey that it is made of. */
static guint64
find_square (const LifeImage *self)
{
  guint64 side = life_gcd (self->width, self->height);

  for (int y = 0; y < self->height && side > 1; y++)
    for (int x = 0; x < self->width; x++)
      {
        const guint8 *grey = self->greys + (gsize) y * self->width + x;

        if (x > 0 && *grey != grey[-1])
          side = life_gcd (side, x);
        if (y > 0 && *grey != grey[-self->width])
          side = life_gcd (side, y);
      }
  return side;
}

LifeImageOptions
life_image_suggest_options (const LifeImage *self)
{
  const gsize area = (gsize) self->width * self->height;
  const int squares = self->width / (int) find_square (self);
  gsize counts[256] = { 0 }, n_dark = 0;
  int darkest = 255, lightest = 0;

  for (gsize i = 0; i < area; i++)
    counts[self->greys[i]]++;
  for (int grey = 0; grey < 256; grey++)
    if (counts[grey] > 0)
      {
        darkest = MIN (darkest, grey);
        lightest = grey;
      }
  for (int grey = 0; 2 * grey < darkest + lightest; grey++)
    n_dark += counts[grey];
  return (LifeImageOptions){
    MIN (squares, counts[darkest] + counts[lightest] == area ? WIDEST_EXACT : USUAL_WIDTH),
    (darkest + lightest) / 510.0, n_dark > area / 2
  };
}

static double
get_mean (const LifeImage *self, gint64 left, gint64 top, gint64 right, gint64 bottom)
{
  guint64 sum = 0;

  for (gint64 y = top; y < bottom; y++)
    for (gint64 x = left; x < right; x++)
      sum += self->greys[y * self->width + x];
  return (double) sum / 255 / (double) ((right - left) * (bottom - top));
}

LifePattern *
life_image_to_pattern (const LifeImage *self, const LifeImageOptions *options, const LifeRule *rule)
{
  const gint64 width = CLAMP (options->width, 1, self->width);
  const gint64 height = MAX ((self->height * width + self->width / 2) / self->width, 1);
  g_autofree guint8 *states = g_malloc (width * height);
  g_autoptr (LifeCells) cells = NULL;

  for (gint64 y = 0; y < height; y++)
    for (gint64 x = 0; x < width; x++)
      states[y * width + x] =
          (get_mean (self, x * self->width / width, y * self->height / height,
                     (x + 1) * self->width / width, (y + 1) * self->height / height)
           < options->threshold)
          != options->light_is_live;
  cells =
      life_cells_new_from_states (&(LifeRect){ -width / 2, -height / 2, width, height }, states);
  return life_pattern_new (cells, rule, NULL);
}
