/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-render.h"

#include "core/life-error.h"
#include "core/life-soup.h"
#include "render/life-paper.h"
#include "render/life-picture.h"

#include <gif_lib.h>

#define PENTADECATHLON "2bo4bo$2ob4ob2o$2bo4bo!"
#define GOSPER_GUN                                                                                 \
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"                     \
  "10bo5bo7bo$11bo3bo$12b2o!"

static GInputStream *
render (const LifePattern *pattern, const LifePictureOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = life_picture_render (pattern, options, NULL, NULL, &error);

  g_assert_no_error (error);
  return g_memory_input_stream_new_from_bytes (bytes);
}

static cairo_status_t
read_png_cb (void *stream, unsigned char *bytes, unsigned int length)
{
  return g_input_stream_read (stream, bytes, length, NULL, NULL) == length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

static void
test_png (void)
{
  g_autoptr (LifePattern) glider = make_pattern ("B3/S23", GLIDER);
  g_autoptr (GInputStream) whole = render (glider, &(LifePictureOptions){ 0 });
  g_autoptr (GInputStream) part =
      render (glider, &(LifePictureOptions){ .style.look = LIFE_LOOK_CLASSIC,
                                             .rect = &(LifeRect){ 1, 0, 2, 3 },
                                             .cell_size = 1 });
  g_autoptr (cairo_surface_t) large =
      cairo_image_surface_create_from_png_stream (read_png_cb, whole);
  g_autoptr (cairo_surface_t) small =
      cairo_image_surface_create_from_png_stream (read_png_cb, part);

  g_assert_cmpint (cairo_image_surface_get_width (large), ==, 112);
  g_assert_cmphex (get_pixel (large, 56, 40), ==, life_style_get_palette (&(LifeStyle){ 0 }).live);
  g_assert_cmphex (get_pixel (large, 40, 40), ==, 0xffffff);

  g_assert_cmpint (cairo_image_surface_get_width (small), ==, 2);
  g_assert_cmpint (cairo_image_surface_get_height (small), ==, 3);
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 2; x++)
      g_assert_cmphex (get_pixel (small, x, y), ==,
                       life_cells_get (glider->cells, x + 1, y) ? 0 : 0xffffff);
}

static void
test_svg_has_shapes (void)
{
  g_autoptr (LifePattern) glider = make_pattern ("B3/S23", GLIDER);
  g_autoptr (GInputStream) stream =
      render (glider, &(LifePictureOptions){ LIFE_PICTURE_SVG, { LIFE_LOOK_CLASSIC } });
  g_auto (GStrv) cells = NULL;
  char text[16384] = "";

  g_input_stream_read (stream, text, sizeof text - 1, NULL, NULL);
  cells = g_regex_split_simple ("<path[^>]*rgb\\(0%, ?0%, ?0%\\)", text, 0, 0);
  g_assert_nonnull (strstr (text, "viewBox=\"0 0 112 112\""));
  g_assert_null (strstr (text, "<image"));
  g_assert_cmpuint (g_strv_length (cells), ==, 5 + 1);
}

static int
read_gif_cb (GifFileType *gif, GifByteType *bytes, int length)
{
  return (int) g_input_stream_read (gif->UserData, bytes, length, NULL, NULL);
}

static GifFileType *
render_gif (const char *rule, const char *cells, const LifeRect *rect, guint frames)
{
  g_autoptr (LifePattern) pattern = make_pattern (rule, cells);
  g_autoptr (GInputStream) stream =
      render (pattern, &(LifePictureOptions){ LIFE_PICTURE_GIF, .rect = rect, .cell_size = 4,
                                              .frames = frames });
  GifFileType *gif = DGifOpen (stream, read_gif_cb, NULL);

  g_assert_true (gif && DGifSlurp (gif));
  return gif;
}

static void
test_gif_has_one_period (void)
{
  const struct
  {
    const char *rule, *cells;
    const LifeRect *rect;
    guint asked;
    int frames;
  } cases[] = {
    { "B3/S23", "2o$2o!", NULL, 0, 1 },
    { "B3/S23", "!", NULL, 0, 1 },
    { "B3/S23", BLINKER, NULL, 0, 2 },
    { "B3/S23", BLINKER, NULL, 7, 7 },
    { "B3/S23", PENTADECATHLON, NULL, 0, 15 },
    { "LifeHistory", PENTADECATHLON, NULL, 0, 15 },
    { "B3/S23", GLIDER, NULL, 0, 4 },
    { "B3/S23:T23,22", GLIDER, NULL, 0, 4 * 23 * 22 },
    { "B3/S23:T8,8", GLIDER, NULL, 0, 32 },
    { "B3/S23", GOSPER_GUN, &(LifeRect){ 0, 0, 36, 9 }, 0, 30 },
    { "B3/S23", GOSPER_GUN, NULL, 0, 30 },
    /* The glider has yet to come into view. */
    { "B3/S23", GLIDER, &(LifeRect){ 9, 9, 4, 4 }, 0, 100 },
    { "B3/S23", "o!", NULL, 0, 100 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GifFileType *gif = render_gif (cases[i].rule, cases[i].cells, cases[i].rect, cases[i].asked);
      GraphicsControlBlock control;

      g_assert_cmpint (gif->ImageCount, ==, cases[i].frames);
      g_assert_cmpmem (gif->SavedImages->ExtensionBlocks->Bytes, 11, "NETSCAPE2.0", 11);
      g_assert_true (DGifSavedExtensionToGCB (gif, 0, &control));
      g_assert_cmpint (control.DelayTime, ==, 10);
      DGifCloseFile (gif, NULL);
    }
}

static void
test_gif_step_and_rate (void)
{
  g_autoptr (LifePattern) pattern = make_pattern ("B3/S23", PENTADECATHLON);
  g_autoptr (GInputStream) stream = render (
      pattern, &(LifePictureOptions){ LIFE_PICTURE_GIF, .step = 3, .frames_per_second = 25 });
  GifFileType *gif = DGifOpen (stream, read_gif_cb, NULL);
  GraphicsControlBlock control;

  g_assert_true (gif && DGifSlurp (gif) && DGifSavedExtensionToGCB (gif, 0, &control));
  g_assert_cmpint (gif->ImageCount, ==, 5);
  g_assert_cmpint (control.DelayTime, ==, 4);
  DGifCloseFile (gif, NULL);
}

static LifeColour
get_gif_pixel (const GifFileType *gif, int frame, int x, int y)
{
  const SavedImage *image = &gif->SavedImages[frame];
  const GifColorType colour =
      image->ImageDesc.ColorMap->Colors[image->RasterBits[y * gif->SWidth + x]];

  return colour.Red << 16 | colour.Green << 8 | colour.Blue;
}

/* The blinker's second frame is its first turned, ages and trails included. */
static void
test_gif_loop_is_seamless (void)
{
  GifFileType *gif = render_gif ("B3/S23", BLINKER, NULL, 0);

  g_assert_cmpint (gif->SWidth, ==, 28);
  g_assert_cmpint (gif->SHeight, ==, 28);
  g_assert_cmphex (get_gif_pixel (gif, 0, 10, 14), ==,
                   life_style_get_palette (&(LifeStyle){ 0 }).newborn);
  for (int y = 0; y < 28; y++)
    for (int x = 0; x < 28; x++)
      g_assert_cmphex (get_gif_pixel (gif, 0, x, y), ==, get_gif_pixel (gif, 1, y, x));
  DGifCloseFile (gif, NULL);
}

static void
assert_refused (const LifePattern *pattern, const LifePictureOptions *options, const LifeJob *job,
                GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (life_picture_render (pattern, options, NULL, job, &error));
  g_assert_error (error, domain, code);
}

static guint
count_ink (const LifePaper *paper, guint page)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 595, 842);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  guint count = 0;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  life_paper_draw (paper, cr, page, 595, 842);
  cairo_surface_flush (image);
  for (guint i = 0; i < 595 * 842; i++)
    count += (pixels[i] & 0xffffff) == 0;
  return count;
}

static void
test_worksheet (void)
{
  g_autoptr (LifePattern) glider = make_pattern ("B3/S23", GLIDER);
  g_autoptr (LifePattern) wide = make_pattern ("B3/S23", "50o!");
  g_autoptr (LifePaper) paper =
      life_paper_new (glider, &(LifePaperOptions){ .worksheet = TRUE }, NULL, NULL);
  g_autoptr (LifePaper) strip =
      life_paper_new (glider, &(LifePaperOptions){ .frames = 13 }, NULL, NULL);

  g_assert_cmpuint (life_paper_count_pages (paper), ==, 2);
  g_assert_cmpuint (life_paper_count_pages (strip), ==, 3);
  /* Four gliders against one */
  g_assert_cmpuint (count_ink (paper, 1), >, 2UL * count_ink (paper, 0));
  assert_refused (wide, &(LifePictureOptions){ LIFE_PICTURE_PDF, .worksheet = TRUE }, NULL,
                  LIFE_ERROR, LIFE_ERROR_LIMIT);
  assert_refused (glider, &(LifePictureOptions){ LIFE_PICTURE_PDF, .frames = 49 }, NULL, LIFE_ERROR,
                  LIFE_ERROR_LIMIT);
}

static void
test_limits (void)
{
  g_autoptr (LifePattern) wide = make_pattern ("B3/S23", "o1000000000bo!");
  g_autoptr (LifeCells) cells =
      life_soup_make (&(LifeSoup){ 0.5 }, &(LifeRect){ 0, 0, 512, 512 }, NULL, NULL);
  g_autoptr (LifePattern) soup = life_pattern_new (cells, NULL, NULL);
  LifePictureSize size;

  g_bytes_unref (life_picture_render (wide, &(LifePictureOptions){ 0 }, &size, NULL, NULL));
  g_assert_cmpint (size.width, ==, 8 + 954 + 8);
  g_assert_cmpint (size.height, ==, 8 + 1 + 8);

  assert_refused (wide, &(LifePictureOptions){ .cell_size = 1 }, NULL, LIFE_ERROR,
                  LIFE_ERROR_LIMIT);
  assert_refused (soup, &(LifePictureOptions){ LIFE_PICTURE_SVG, .cell_size = 4 }, NULL, LIFE_ERROR,
                  LIFE_ERROR_LIMIT);
  assert_refused (soup, &(LifePictureOptions){ .cell_size = 16 }, &(LifeJob){ .memory = 64 << 20 },
                  LIFE_ERROR, LIFE_ERROR_MEMORY);
}

static void
cancel_half_way_cb (double fraction, gpointer cancellable)
{
  g_assert_cmpfloat (fraction, <, 0.6);
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (LifePattern) pattern = make_pattern ("B3/S23", PENTADECATHLON);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const LifeJob job = { cancellable, .progress = cancel_half_way_cb, .progress_data = cancellable };

  for (int format = LIFE_PICTURE_GIF; format >= 0; format--)
    assert_refused (pattern, &(LifePictureOptions){ format }, &job, G_IO_ERROR,
                    G_IO_ERROR_CANCELLED);
}

void
add_picture_tests (void)
{
  g_test_add_func ("/picture/png", test_png);
  g_test_add_func ("/picture/svg-has-shapes", test_svg_has_shapes);
  g_test_add_func ("/picture/gif-has-one-period", test_gif_has_one_period);
  g_test_add_func ("/picture/worksheet", test_worksheet);
  g_test_add_func ("/picture/gif-step-and-rate", test_gif_step_and_rate);
  g_test_add_func ("/picture/gif-loop-is-seamless", test_gif_loop_is_seamless);
  g_test_add_func ("/picture/limits", test_limits);
  g_test_add_func ("/picture/cancel", test_cancel);
}
