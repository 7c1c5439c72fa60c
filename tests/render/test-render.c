/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-render.h"

#include "formats/life-format.h"

LifePattern *
make_pattern (const char *rule, const char *rle)
{
  g_autofree char *text =
      g_strdup_printf ("#CXRLE Pos=0,0\nx = 0, y = 0, rule = %s\n%s\n", rule, rle);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeLoaded) loaded = life_load_text (text, NULL, &error);

  g_assert_no_error (error);
  return life_pattern_ref (loaded->pattern);
}

cairo_surface_t *
paint (const LifePattern *pattern, const LifeViewport *viewport, const LifeStyle *style,
       LifeAges *ages)
{
  const int scale = MAX (style->device_scale, 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width * scale,
                                                       viewport->height * scale);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, scale, scale);
  life_paint (cr, pattern, viewport, style, ages);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

LifeColour
get_pixel (cairo_surface_t *image, double x, double y)
{
  const guchar *row =
      cairo_image_surface_get_data (image) + (gssize) y * cairo_image_surface_get_stride (image);

  g_assert_true (x >= 0 && x < cairo_image_surface_get_width (image));
  g_assert_true (y >= 0 && y < cairo_image_surface_get_height (image));
  return ((const guint32 *) row)[(int) x] & 0xffffff;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_viewport_tests ();
  add_painter_tests ();
  add_explain_tests ();
  add_picture_tests ();
  return g_test_run ();
}
