/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pixels as cells. */

#include "rig.h"

#include "core/life-error.h"
#include "model/edit/life-image.h"

#define WHITE 0xffffffff
#define BLACK 0x000000ff

/* A glider in squares of 3 pixels, on a ground of 5 squares by 5. Its rows end in padding. */
static LifeImage *
glider_new (guint32 ground, guint32 ink, gboolean has_alpha)
{
  static const int squares[][2] = { { 2, 1 }, { 3, 2 }, { 1, 3 }, { 2, 3 }, { 3, 3 } };
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, has_alpha, 8, 15, 15);

  gdk_pixbuf_fill (pixbuf, ground);
  for (guint i = 0; i < G_N_ELEMENTS (squares); i++)
    {
      g_autoptr (GdkPixbuf) square =
          gdk_pixbuf_new_subpixbuf (pixbuf, 3 * squares[i][0], 3 * squares[i][1], 3, 3);

      gdk_pixbuf_fill (square, ink);
    }
  return life_image_new (pixbuf);
}

static void
assert_glider (guint32 ground, guint32 ink, gboolean has_alpha, gboolean light_is_live)
{
  g_autoptr (LifeImage) image = glider_new (ground, ink, has_alpha);
  const LifeImageOptions options = life_image_suggest_options (image);
  g_autoptr (LifePattern) pattern = life_image_to_pattern (image, &options, life_rule_conway ());

  g_assert_cmpint (options.width, ==, 5);
  g_assert_cmpint (options.light_is_live, ==, light_is_live);
  g_assert_cmpuint (life_cells_count (pattern->cells), ==, 5);
  g_assert_true (life_cells_get (pattern->cells, 0, -1) && life_cells_get (pattern->cells, 1, 0));
}

static void
test_the_rarer_side_is_live (void)
{
  assert_glider (WHITE, BLACK, FALSE, FALSE);
  assert_glider (BLACK, WHITE, FALSE, TRUE);
  assert_glider (0xc0c0c0ff, 0xa0a0a0ff, TRUE, FALSE);
}

static void
test_transparent_is_white (void)
{
  g_autoptr (LifeImage) image = glider_new (0, 0x00000080, TRUE);

  g_assert_cmpuint (image->greys[0], ==, 255);
  g_assert_cmpuint (image->greys[3 * 15 + 6], ==, 127);
  assert_glider (0, BLACK, TRUE, FALSE);
}

static void
test_light_on_a_clear_ground (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 5, 1);
  g_autoptr (GdkPixbuf) ground = gdk_pixbuf_new_subpixbuf (pixbuf, 1, 0, 1, 1);
  g_autoptr (LifeImage) image = NULL;
  g_autoptr (LifePattern) pattern = NULL;
  LifeImageOptions options;

  assert_glider (0, WHITE, TRUE, FALSE);
  assert_glider (0xffffff00, 0xffff00ff, TRUE, FALSE);

  /* The ground is dead even where it is the rarer. */
  gdk_pixbuf_fill (pixbuf, WHITE);
  gdk_pixbuf_fill (ground, 0);
  image = life_image_new (pixbuf);
  options = life_image_suggest_options (image);
  pattern = life_image_to_pattern (image, &options, life_rule_conway ());
  g_assert_cmpuint (life_cells_count (pattern->cells), ==, 4);
}

static void
test_a_photograph_is_turned_upright (void)
{
  const char *path =
      g_test_get_filename (G_TEST_DIST, "formats", "real-files", "photo-turned.jpg", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifeImage) image = life_image_load (file, NULL, NULL);
  int width, height;

  g_assert_true (life_is_image (file));
  gdk_pixbuf_get_file_info (path, &width, &height);
  g_assert_cmpint (width, !=, height);
  g_assert_cmpint (image->width, ==, height);
  g_assert_cmpint (image->height, ==, width);
}

/* Noise does not compress, so every cut takes pixels away. */
static void
test_a_cut_file_is_refused (gconstpointer type)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (25);
  g_autoptr (GdkPixbuf) noise = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 64, 64);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autofree char *data = NULL;
  gsize size;

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (noise); i++)
    gdk_pixbuf_get_pixels (noise)[i] = g_rand_int (random);
  g_assert_true (gdk_pixbuf_save_to_buffer (noise, &data, &size, type, NULL, NULL));
  for (gsize tenths = 1; tenths <= 10; tenths++)
    {
      g_autoptr (LifeImage) image = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_true (
          g_file_set_contents (g_file_peek_path (file), data, (gssize) (size * tenths / 10), NULL));
      image = life_image_load (file, NULL, &error);
      g_assert_cmpint (image != NULL, ==, tenths == 10);
      g_assert_cmpint (error != NULL, ==, tenths < 10);
    }
  g_file_delete (file, NULL, NULL);
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (life_image_check_size (8192, 8192, NULL));
  g_assert_false (life_image_check_size (G_MAXINT, G_MAXINT, NULL));
  g_assert_false (life_image_check_size (8192, 8193, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

void
add_tests (void)
{
  g_test_add_func ("/image/the-rarer-side-is-live", test_the_rarer_side_is_live);
  g_test_add_func ("/image/transparent-is-white", test_transparent_is_white);
  g_test_add_func ("/image/light-on-a-clear-ground", test_light_on_a_clear_ground);
  g_test_add_func ("/image/a-photograph-is-turned-upright", test_a_photograph_is_turned_upright);
  g_test_add_data_func ("/image/a-cut-file-is-refused/jpeg", "jpeg", test_a_cut_file_is_refused);
  g_test_add_data_func ("/image/a-cut-file-is-refused/png", "png", test_a_cut_file_is_refused);
  g_test_add_data_func ("/image/a-cut-file-is-refused/tiff", "tiff", test_a_cut_file_is_refused);
  g_test_add_data_func ("/image/a-cut-file-is-refused/bmp", "bmp", test_a_cut_file_is_refused);
  g_test_add_func ("/image/limit", test_limit);
}
