/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/life-image.h"

#include "analysis/shape/life-periods.h"
#include "core/life-builder.h"
#include "core/life-error.h"

#include <glib/gi18n.h>

#define MAX_PIXELS (1 << 26)
#define HALF 128
#define USUAL_WIDTH 256
/* An image of two greys that is no wider than this is taken pixel for pixel. */
#define WIDEST_EXACT 4096

#define JPEG_RESTART 0xd0
#define JPEG_START 0xd8
#define JPEG_END 0xd9

gboolean
life_image_check_size (int width, int height, GError **error)
{
  if ((gint64) width * height <= MAX_PIXELS)
    return TRUE;
  return life_fail (error, LIFE_ERROR_LIMIT,
                    _ ("The image is larger than the limit of 67 million pixels"));
}

static const guint8 *
get_row (const GdkPixbuf *pixbuf, int y)
{
  return gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
}

static int
get_grey (const guint8 *pixel)
{
  return (54 * pixel[0] + 183 * pixel[1] + 19 * pixel[2]) / 256;
}

/* Whether it is drawn in one shade, dark or light, on a clear ground. */
static gboolean
is_cut_out (const GdkPixbuf *pixbuf)
{
  int darkest = 255, lightest = 0;
  gboolean has_ground = FALSE;

  for (int y = 0; gdk_pixbuf_get_has_alpha (pixbuf) && y < gdk_pixbuf_get_height (pixbuf); y++)
    {
      const guint8 *pixel = get_row (pixbuf, y);

      for (int x = gdk_pixbuf_get_width (pixbuf); x > 0; x--, pixel += 4)
        if (pixel[3] < HALF)
          has_ground = TRUE;
        else
          {
            darkest = MIN (darkest, get_grey (pixel));
            lightest = MAX (lightest, get_grey (pixel));
          }
    }
  return has_ground && lightest - darkest < HALF / 2;
}

LifeImage *
life_image_new (const GdkPixbuf *pixbuf)
{
  const int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  const int channels = gdk_pixbuf_get_n_channels (pixbuf);
  LifeImage *self = g_new (LifeImage, 1);

  *self = (LifeImage){ width, height, g_malloc ((gsize) width * height), is_cut_out (pixbuf) };
  for (int y = 0; y < height; y++)
    {
      const guint8 *pixel = get_row (pixbuf, y);
      guint8 *grey = self->greys + (gsize) y * width;

      for (int x = 0; x < width; x++, pixel += channels)
        {
          const int darkness = self->is_cut_out ? 255 : 255 - get_grey (pixel);

          grey[x] = 255 - (channels == 4 ? darkness * pixel[3] / 255 : darkness);
        }
    }
  return self;
}

gboolean
life_is_image (GFile *file)
{
  return g_file_peek_path (file) && gdk_pixbuf_get_file_info (g_file_peek_path (file), NULL, NULL);
}

/* Each pass of a JPEG or a PNG may fill every row, so only their marks tell whether they are whole.
 * A JPEG is a row of markers, most with a length. */
static gboolean
lacks_its_end (const guint8 *data, gsize size)
{
  if (size > 4 && memcmp (data, "\x89PNG", 4) == 0)
    return !memmem (data, size, "IEND", 4);
  if (size < 2 || data[0] != 0xff || data[1] != JPEG_START)
    return FALSE;
  for (gsize at = 2; at + 1 < size; at++)
    if (data[at] == 0xff && data[at + 1] == JPEG_END)
      return FALSE;
    else if (data[at] == 0xff && data[at + 1] >= 0xc0 && data[at + 1] != 0xff
             && (data[at + 1] & 0xf8) != JPEG_RESTART && at + 3 < size)
      at += 1 + (data[at + 2] << 8 | data[at + 3]);
  return TRUE;
}

static void
count_rows_cb (GdkPixbufLoader *loader, int x, int y, int width, int height, gint64 *n_rows)
{
  *n_rows += height;
}

/* GdkPixbuf reports nothing of most files that are cut short, and leaves noise in the rest. */
static GdkPixbuf *
decode (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autofree char *type = NULL;
  GdkPixbuf *pixbuf;
  gint64 n_rows = 0;

  g_signal_connect (loader, "area-updated", G_CALLBACK (count_rows_cb), &n_rows);
  if (!gdk_pixbuf_loader_write_bytes (loader, bytes, error)
      || !gdk_pixbuf_loader_close (loader, error))
    return NULL;
  pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);
  /* A GIF's loader does report it, and its first frame may have fewer rows than the image. */
  type = gdk_pixbuf_format_get_name (gdk_pixbuf_loader_get_format (loader));
  if (pixbuf && (n_rows >= gdk_pixbuf_get_height (pixbuf) || g_str_equal (type, "gif"))
      && !lacks_its_end (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    return g_object_ref (pixbuf);
  life_refuse (error, _ ("The image is cut short: the end of the file is missing"));
  return NULL;
}

LifeImage *
life_image_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GdkPixbuf) upright = NULL;
  int width = 0, height = 0;

  /* Only a local file can be measured before it is decoded */
  if (g_file_peek_path (file))
    gdk_pixbuf_get_file_info (g_file_peek_path (file), &width, &height);
  if (!life_image_check_size (width, height, error)
      || !(bytes = g_file_load_bytes (file, cancellable, NULL, error))
      || !(pixbuf = decode (bytes, error))
      || !life_image_check_size (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf),
                                 error))
    return NULL;
  upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
  return life_image_new (upright ?: pixbuf);
}

void
life_image_free (LifeImage *self)
{
  g_free (self->greys);
  g_free (self);
}

/* An enlarged picture is made of squares of one grey. This is their side, in pixels. */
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
    (darkest + lightest) / 510.0, !self->is_cut_out && n_dark > area / 2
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
