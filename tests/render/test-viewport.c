/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-render.h"

static void
test_fit (void)
{
  const LifeRect rect = { -32, -20, 64, 40 };
  g_autoptr (LifeViewport) exact = life_viewport_new_for_rect (448, 280, &rect);
  g_autoptr (LifeViewport) roomy = life_viewport_new_for_rect (800, 600, &rect);
  g_autoptr (LifeViewport) small = life_viewport_new_for_rect (48, 48, &rect);
  const LifeRect visible = life_viewport_get_rect (exact);
  const LifeBox box = life_viewport_get_box (roomy, &rect);

  g_assert_cmpint (life_viewport_get_cell_size (exact), ==, 7);
  g_assert_cmpmem (&visible, sizeof visible, &rect, sizeof rect);
  g_assert_cmpmem (&box, sizeof box, (&(LifeBox){ 16, 60, 768, 480 }), sizeof box);
  g_assert_cmpint (life_viewport_get_cell_size (small), ==, 0);
  g_assert_cmpfloat_with_epsilon (life_viewport_get_box (small, &rect).width, 48, 1e-6);
}

/* Whatever is done to the view, the cell that a pixel points at is the one drawn there. */
static void
test_pointing_matches_drawing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (LifeViewport) viewport = life_viewport_new (641, 480);

  for (guint i = 0; i < 2000; i++)
    {
      const double x = g_rand_int_range (random, 0, 641);
      const double y = g_rand_int_range (random, 0, 480);
      LifeRect cell = { .width = 1, .height = 1 };
      LifeBox box;

      life_viewport_zoom_to (viewport, g_rand_double_range (random, 0, 8), y, x);
      life_viewport_pan (viewport, g_rand_double_range (random, -1e9, 1e9), x / 7);
      g_assert_true (life_viewport_get_cell (viewport, x, y, &cell.x, &cell.y));
      box = life_viewport_get_box (viewport, &cell);
      g_assert_true (box.x <= x && x < box.x + box.width && box.y <= y && y < box.y + box.height);
      g_assert_cmpfloat (box.width, ==, life_viewport_get_cell_size (viewport));
    }
}

static void
test_zoom_about_a_pixel (void)
{
  g_autoptr (LifeViewport) viewport = life_viewport_new (800, 600);
  LIFE_NUMBER (x);
  LIFE_NUMBER (y);
  double pixel_x;
  double pixel_y;
  gint64 near_x;
  gint64 near_y;

  life_viewport_zoom_by (viewport, -3000, 400, 300);
  g_assert_cmpfloat (viewport->zoom, ==, -3000);
  life_viewport_get_far_cell (viewport, 656, 299, x, y);
  g_assert_cmpuint (mpz_scan1 (x, 0), ==, 3008);
  g_assert_cmpuint (mpz_popcount (x), ==, 1);

  while (viewport->zoom < LIFE_MAX_ZOOM)
    {
      const double before = viewport->zoom;

      life_viewport_zoom_by (viewport, 1, 656, 299);
      g_assert_cmpfloat (viewport->zoom, >, before);
    }
  life_viewport_locate (viewport, x, y, &pixel_x, &pixel_y);
  g_assert_cmpfloat (pixel_x, ==, 656);
  g_assert_cmpfloat (pixel_y, ==, 299);

  g_assert_false (life_viewport_get_cell (viewport, 0, 0, &near_x, &near_y));
  g_assert_cmpint (near_x, ==, LIFE_REACH - 1);
  g_assert_cmpint (near_y, ==, -LIFE_REACH);
  g_assert_cmpint (life_viewport_get_rect (viewport).width, ==, 0);
}

static void
test_seek_cells (void)
{
  g_autoptr (LifePattern) pattern = make_pattern ("B3/S23", "o5000$9000bo!");

  for (gint64 far = 0; far < 2; far++)
    {
      g_autoptr (LifeViewport) viewport = life_viewport_new_for_rect (
          9, 9, &(LifeRect){ far ? 20000 : -900, far ? 4000 : 300, 9, 9 });
      gint64 x;
      gint64 y;

      life_viewport_seek_cells (viewport, pattern->cells);
      life_viewport_get_cell (viewport, 5, 5, &x, &y);
      g_assert_cmpint (x, ==, far * 9000);
      g_assert_cmpint (y, ==, far * 5000);
    }
}

void
add_viewport_tests (void)
{
  g_test_add_func ("/viewport/fit", test_fit);
  g_test_add_func ("/viewport/pointing-matches-drawing", test_pointing_matches_drawing);
  g_test_add_func ("/viewport/zoom-about-a-pixel", test_zoom_about_a_pixel);
  g_test_add_func ("/viewport/seek-cells", test_seek_cells);
}
