/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-render.h"

#include "core/life-edit.h"
#include "support/life-random.h"
#include "support/life-reference.h"

#include <math.h>

static LifeColour
get_cell_colour (cairo_surface_t *image, const LifeViewport *viewport, gint64 x, gint64 y)
{
  const LifeBox box = life_viewport_get_box (viewport, &(LifeRect){ x, y, 1, 1 });
  const double scale = (double) cairo_image_surface_get_width (image) / viewport->width;

  return get_pixel (image, (box.x + box.width / 2) * scale, (box.y + box.height / 2) * scale);
}

static void
test_states (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint round = 0; round < 44; round++)
    {
      g_autoptr (LifeRule) rule = life_random_rule (random, round % LIFE_N_RANDOM_RULES);
      const LifeRect rect = { LIFE_REACH / 2 * (round % 2) - 70, -45, 150, 100 };
      const LifeStyle style = { round % 3, round % 5 == 0, round % 7 == 0, TRUE,
                                .device_scale = 1 + (round % 4 == 0) };
      g_autoptr (LifeCells) cells = life_random_cells (random, rule, &rect);
      g_autoptr (LifePattern) pattern = life_pattern_new (cells, rule, NULL);
      g_autoptr (LifeViewport) viewport = life_viewport_new_for_rect (131, 97, &rect);
      g_autoptr (cairo_surface_t) image = NULL;
      LifeRect shown;

      life_viewport_zoom_to (
          viewport, log2 (style.look == LIFE_LOOK_SIZE ? 9 + round : 1 + round / 3), 20, 30);
      image = paint (pattern, viewport, &style, NULL);
      shown = life_viewport_get_rect (viewport);
      for (gint64 y = shown.y + 1; y < shown.y + shown.height - 1; y++)
        for (gint64 x = shown.x + 1; x < shown.x + shown.width - 1; x++)
          g_assert_cmphex (
              get_cell_colour (image, viewport, x, y), ==,
              life_style_get_state_colour (&style, rule, life_cells_get (cells, x, y)));
    }
}

/* A window records what is drawn, and gets its images in bands. */
static void
test_recording_is_the_same (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint round = 0; round < 14; round++)
    {
      const guint root = round / 2;
      const LifeGrid grid = { LIFE_TOPOLOGY_TORUS, 700, round % 2 ? 333 : 31 };
      const LifeRect rect = life_grid_get_rect (&grid);
      const LifeStyle style = { .grid_lines = TRUE,
                                .edges = TRUE,
                                .device_scale = 1 + (round % 3 == 0) };
      g_autoptr (LifeCells) cells = life_random_cells (random, life_rule_conway (), &rect);
      g_autoptr (LifePattern) pattern = life_pattern_new (cells, NULL, &grid);
      g_autoptr (LifeViewport) viewport = life_viewport_new_for_rect (611, 407, &rect);
      g_autoptr (cairo_surface_t) recording =
          cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
      g_autoptr (cairo_t) recorder = cairo_create (recording);
      g_autoptr (cairo_surface_t) direct = NULL;
      g_autoptr (cairo_surface_t) played = NULL;
      g_autoptr (cairo_t) player = NULL;

      life_viewport_zoom_to (viewport, log2 (1 + root * root), 305, 203);
      direct = paint (pattern, viewport, &style, NULL);
      life_paint (recorder, pattern, viewport, &style, NULL);
      played = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 611 * style.device_scale,
                                           407 * style.device_scale);
      player = cairo_create (played);
      cairo_scale (player, style.device_scale, style.device_scale);
      cairo_set_source_surface (player, recording, 0, 0);
      cairo_paint (player);
      cairo_surface_flush (played);
      for (int y = 0; y < 407 * style.device_scale; y++)
        for (int x = 300 * style.device_scale; x < 320 * style.device_scale; x++)
          g_assert_cmphex (get_pixel (played, x, y), ==, get_pixel (direct, x, y));
    }
}

static void
test_densities (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint level = 1; level <= 11; level++)
    {
      g_autoptr (LifeRule) rule =
          life_random_rule (random, level % 2 ? LIFE_RANDOM_CONWAY : LIFE_RANDOM_HISTORY);
      g_autoptr (LifeCells) cells =
          life_random_cells (random, rule, &(LifeRect){ -133, -71, 300, 200 });
      g_autoptr (LifeViewport) viewport = life_viewport_new (37, 29);
      g_autoptr (LifeRaster) raster = NULL;
      const gint64 side = 1 << level;

      life_viewport_zoom_to (viewport, -(double) level, 11, 17);
      raster = life_raster_new (cells, viewport, 1);
      g_assert_cmpuint (raster->level, ==, level);
      for (gint64 y = 0; y < raster->height; y++)
        for (gint64 x = 0; x < raster->width; x++)
          {
            const LifeRect square = { mpz_get_si (raster->x) + x * side,
                                      mpz_get_si (raster->y) + y * side, side, side };
            g_autoptr (LifeCells) inside = life_cells_crop (cells, &square);
            const double exact =
                (double) life_cells_count (inside) * LIFE_RASTER_FULL / (double) (side * side);
            const guint8 sample = raster->samples[y * raster->stride + x];

            g_assert_cmpfloat (fabs (sample - exact), <=, 1);
            g_assert_cmpint (sample == 0, ==, exact == 0);
          }
    }
}

static void
test_picks (void)
{
  static const guint8 only_odd[256] = { [1] = 1, [3] = 3, [5] = 5 };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint round = 0; round < 40; round++)
    {
      const guint level = 1 + round % 10;
      const gboolean history = round < 20;
      g_autoptr (LifeRule) rule =
          life_random_rule (random, history ? LIFE_RANDOM_HISTORY : LIFE_RANDOM_GENERATIONS);
      g_autoptr (LifeCells) cells =
          life_random_cells (random, rule, &(LifeRect){ -133, -71, 300, 200 });
      g_autoptr (LifeCells) odd = life_cells_map_states (cells, only_odd);
      g_autoptr (LifeViewport) viewport = life_viewport_new (37, 29);
      g_autoptr (LifeRaster) raster = NULL;
      g_autoptr (LifeRaster) picks = NULL;
      const gint64 side = 1 << (level - 1);

      life_viewport_zoom_to (viewport, -(double) level, 11, 17);
      raster = life_raster_new (cells, viewport, 1);
      picks = life_raster_new_picks (cells, raster, history);
      for (gint64 y = 0; y < picks->height; y++)
        for (gint64 x = 0; x < picks->width; x++)
          {
            const LifeRect square = { mpz_get_si (raster->x) + x * side,
                                      mpz_get_si (raster->y) + y * side, side, side };
            g_autoptr (GArray) live = life_cells_list (odd, &square);
            const gboolean must_live = history && side <= LIFE_TILE_SIDE && live->len > 0;
            g_autoptr (GArray) allowed = life_cells_list (must_live ? odd : cells, &square);
            const guint8 pick = picks->samples[y * picks->stride + x];
            gboolean found = allowed->len == 0 && pick == 0;

            for (guint i = 0; i < allowed->len; i++)
              found |= g_array_index (allowed, LifeCell, i).state == pick;
            g_assert_true (found);
          }
    }
}

/* Squares of 256 cells a side from (0, 0), each solid in the next of @states. */
static LifePattern *
make_stripes (const char *rule, const char *states)
{
  g_autoptr (GString) rle = g_string_new (NULL);

  for (int y = 0; y < 256; y++)
    {
      for (const char *state = states; *state; state++)
        g_string_append_printf (rle, "256%c", *state);
      g_string_append_c (rle, y < 255 ? '$' : '!');
    }
  return make_pattern (rule, rle->str);
}

static void
test_far_colours (void)
{
  g_autoptr (LifePattern) pattern = make_stripes ("WireWorld", "ABC");
  const LifeStyle style = { LIFE_LOOK_COLOUR };

  for (int level = 1; level <= 6; level++)
    {
      g_autoptr (LifeViewport) viewport =
          life_viewport_new_for_rect (400, 200, &(LifeRect){ 0, 0, 768, 256 });
      g_autoptr (cairo_surface_t) image = NULL;

      life_viewport_zoom_to (viewport, -level, 200, 100);
      image = paint (pattern, viewport, &style, NULL);
      for (guint8 state = 1; state <= 3; state++)
        g_assert_cmphex (get_cell_colour (image, viewport, 256 * state - 128, 128), ==,
                         life_style_get_state_colour (&style, pattern->rule, state));
    }
}

static void
test_ghost_tells_trail (void)
{
  g_autoptr (LifePattern) piece = make_stripes ("LifeHistory", "AB");
  g_autoptr (LifePattern) empty = life_pattern_new (NULL, piece->rule, NULL);
  const LifeStyle style = { LIFE_LOOK_COLOUR };

  for (int zoom = -3; zoom <= 3; zoom++)
    {
      g_autoptr (LifeViewport) viewport =
          life_viewport_new_for_rect (400, 100, &(LifeRect){ 0, 0, 512, 256 });
      const gint64 apart = zoom < 0 ? 64 : 8;
      g_autoptr (cairo_surface_t) image = NULL;
      g_autoptr (cairo_t) cr = NULL;

      life_viewport_zoom_to (viewport, zoom, 200, 50);
      image = paint (empty, viewport, &style, NULL);
      cr = cairo_create (image);
      life_paint_ghost (cr, piece->cells, piece->rule, viewport, &style, 0, 1);
      g_assert_cmphex (get_cell_colour (image, viewport, 256 - apart, 128), ==, 0);
      g_assert_cmphex (get_cell_colour (image, viewport, 256 + apart, 128), >, 0x808080);
      g_assert_cmphex (get_cell_colour (image, viewport, 256 + apart, 128), <, 0xe0e0e0);
    }
}

static void
test_lone_glider_shows (void)
{
  static const double zooms[] = { -0.4, -1, -2, -2.5, -3, -6, -7.7, -20, -63, -64, -500, -3999.5 };
  const LifeStyle style = { LIFE_LOOK_CLASSIC };
  g_autoptr (LifePattern) glider = make_pattern ("B3/S23", GLIDER);

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      g_autoptr (LifeViewport) viewport = life_viewport_new (40, 40);
      g_autoptr (cairo_surface_t) image = NULL;
      LifeColour darkest = 0xffffff;

      life_viewport_zoom_to (viewport, zooms[i], 20, 20);
      image = paint (glider, viewport, &style, NULL);
      for (int y = 17; y < 23; y++)
        for (int x = 17; x < 23; x++)
          darkest = MIN (darkest, get_pixel (image, x, y));
      g_assert_cmphex (darkest, <, 0x808080);
      g_assert_cmphex (get_pixel (image, 10, 20), ==, 0xffffff);
    }
}

/* A tree of 4,000 nodes that holds a glider in every tile of a square 2^4000 cells wide. */
static void
test_far_from_the_origin (void)
{
  const guint64 rows[LIFE_TILE_SIDE] = { 2, 4, 7 };
  const LifeStyle style = { LIFE_LOOK_CLASSIC };
  LifeNode *node = life_node_new_tile (rows, 1);
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) pattern = NULL;
  g_autoptr (LifeBounds) corner = NULL;
  g_autoptr (LifeViewport) viewport = life_viewport_new (130, 130);
  g_autoptr (LifeViewport) fitted = NULL;
  g_autoptr (cairo_surface_t) whole = NULL;
  g_autoptr (cairo_surface_t) close = NULL;

  while (node->level < LIFE_MAX_LEVEL)
    node = life_node_new_branch (
        (LifeNode *[]){ node, life_node_ref (node), life_node_ref (node), life_node_ref (node) });
  cells = life_cells_new (node, 0, 0);
  pattern = life_pattern_new (cells, NULL, NULL);

  fitted = life_thumbnail_viewport_new (pattern, 64, 64);
  whole = paint (pattern, fitted, &style, NULL);
  g_assert_cmphex (get_pixel (whole, 1, 1), ==, 0xffffff);
  g_assert_cmphex (get_pixel (whole, 9, 9), <, 0xc0c0c0);
  g_assert_cmphex (get_pixel (whole, 9, 9), ==, get_pixel (whole, 54, 40));

  corner = life_cells_get_bounds (cells);
  mpz_set_ui (corner->width, 130);
  mpz_set_ui (corner->height, 130);
  life_viewport_fit (viewport, corner, 0, 1);
  close = paint (pattern, viewport, &style, NULL);
  for (int y = 0; y < 130; y++)
    for (int x = 0; x < 130; x++)
      g_assert_cmphex (get_pixel (close, x, y), ==, rows[y % 64] >> x % 64 & 1 ? 0 : 0xffffff);
}

static void
test_ages (void)
{
  const LifeStyle style = { LIFE_LOOK_COLOUR };
  const LifePalette palette = life_style_get_palette (&style);
  g_autoptr (LifePattern) first = make_pattern ("B3/S23", "3o3$o!");
  g_autoptr (LifeViewport) viewport =
      life_viewport_new_for_rect (100, 100, &(LifeRect){ -4, -4, 10, 10 });
  g_autoptr (LifeAges) ages = life_ages_new ();
  g_autoptr (cairo_surface_t) again = NULL;
  LifeColour trail = 0;

  for (guint generation = 0; generation <= LIFE_TRAIL_LENGTH + 1; generation++)
    {
      g_autoptr (LifePattern) pattern = life_reference_advance (first, generation);
      g_autoptr (cairo_surface_t) image = NULL;

      /* Painting a generation twice, or from elsewhere, ages nothing. */
      cairo_surface_destroy (paint (pattern, viewport, &style, ages));
      life_viewport_pan (viewport, generation % 2 ? 13 : -13, 0);
      image = paint (pattern, viewport, &style, ages);

      g_assert_cmphex (get_cell_colour (image, viewport, 1, 0), ==, palette.live);
      if (generation == 0)
        continue;
      g_assert_cmphex (get_cell_colour (image, viewport, 1, 1), ==,
                       generation % 2 ? palette.newborn : palette.trail);
      g_assert_cmphex (get_cell_colour (image, viewport, 0, 3), >, trail);
      trail = get_cell_colour (image, viewport, 0, 3);
    }
  g_assert_cmphex (trail, ==, palette.ground);

  again = paint (first, viewport, &style, ages);
  g_assert_cmphex (get_cell_colour (again, viewport, 0, 0), ==, palette.live);
  g_assert_cmphex (get_cell_colour (again, viewport, 1, 1), ==, palette.ground);
}

static void
test_size_by_age (void)
{
  const LifeStyle style = { LIFE_LOOK_SIZE };
  const LifePalette palette = life_style_get_palette (&style);
  g_autoptr (LifePattern) first = make_pattern ("B3/S23", BLINKER);
  g_autoptr (LifePattern) second = life_reference_advance (first, 1);
  g_autoptr (LifeViewport) viewport =
      life_viewport_new_for_rect (60, 60, &(LifeRect){ 0, -1, 3, 3 });
  g_autoptr (LifeAges) ages = life_ages_new ();
  g_autoptr (cairo_surface_t) image = NULL;

  cairo_surface_destroy (paint (first, viewport, &style, ages));
  image = paint (second, viewport, &style, ages);
  g_assert_cmphex (get_pixel (image, 23, 30), ==, palette.live);
  g_assert_cmphex (get_pixel (image, 30, 10), ==, palette.live);
  g_assert_cmphex (get_pixel (image, 23, 10), ==, palette.ground);
  g_assert_cmphex (get_pixel (image, 10, 30), ==, palette.ground);
}

static void
test_b0_does_not_strobe (void)
{
  const LifeStyle style = { LIFE_LOOK_COLOUR };
  g_autoptr (LifePattern) first = make_pattern ("B03/S23", GLIDER);
  g_autoptr (LifeViewport) viewport = life_viewport_new (64, 64);
  g_autoptr (LifeAges) ages = life_ages_new ();

  for (guint generation = 0; generation < 4; generation++)
    {
      g_autoptr (LifePattern) pattern = life_reference_advance (first, generation);
      g_autoptr (cairo_surface_t) image = paint (pattern, viewport, &style, ages);

      g_assert_cmphex (get_pixel (image, 3, 3), ==, life_style_get_palette (&style).ground);
    }
}

/* How many of the 100 pixels along the top and the left edge are drawn. */
static void
assert_edges (const char *rule, guint least_top, guint most_top, guint least_left, guint most_left)
{
  const LifeStyle style = { .edges = TRUE };
  const LifePalette palette = life_style_get_palette (&style);
  g_autoptr (LifePattern) pattern = make_pattern (rule, "!");
  g_autoptr (LifeViewport) viewport =
      life_viewport_new_for_rect (140, 140, &(LifeRect){ -7, -7, 14, 14 });
  g_autoptr (cairo_surface_t) image = paint (pattern, viewport, &style, NULL);
  guint top = 0;
  guint left = 0;

  for (int i = 20; i < 120; i++)
    {
      top +=
          get_pixel (image, i, 19) != palette.outside && get_pixel (image, i, 19) != palette.ground;
      left +=
          get_pixel (image, 19, i) != palette.outside && get_pixel (image, 19, i) != palette.ground;
    }
  g_assert_true (top >= least_top && top <= most_top);
  g_assert_true (left >= least_left && left <= most_left);
  g_assert_cmphex (get_pixel (image, 70, 70), ==, palette.ground);
  g_assert_cmphex (get_pixel (image, 2, 2), ==, top || left ? palette.outside : palette.ground);
}

static void
test_border (void)
{
  assert_edges ("B3/S23", 0, 0, 0, 0);
  assert_edges ("B3/S23:P10,10", 100, 100, 100, 100);
  assert_edges ("B3/S23:T10,10", 40, 65, 40, 65);
  assert_edges ("B3/S23:T0,10", 40, 65, 0, 0);
  assert_edges ("B3/S23:P10,0", 0, 0, 100, 100);
}

static void
test_grid_lines_fade (void)
{
  const LifeStyle style = { .grid_lines = TRUE };
  g_autoptr (LifePattern) empty = life_pattern_new (NULL, NULL, NULL);
  LifeColour fainter = life_style_get_palette (&style).line;

  for (int size = 14; size >= 2; size -= 3)
    {
      g_autoptr (LifeViewport) viewport =
          life_viewport_new_for_rect (size, size, &(LifeRect){ 0, 0, 1, 1 });
      g_autoptr (cairo_surface_t) image = paint (empty, viewport, &style, NULL);

      g_assert_cmphex (get_pixel (image, 0, 1), >=, fainter + (size < 14 && size > 2));
      fainter = get_pixel (image, 0, 1);
    }
  g_assert_cmphex (fainter, ==, life_style_get_palette (&style).ground);
}

/* At a pixel a cell, the lit block has a ring and the other has paled. */
static void
test_highlight (void)
{
  const LifeStyle style = { LIFE_LOOK_CLASSIC };
  const LifeColour lit = life_style_get_palette (&style).highlight;
  g_autoptr (LifePattern) both = make_pattern ("B3/S23", "2o28b2o$2o28b2o!");
  g_autoptr (LifePattern) first = make_pattern ("B3/S23", "2o$2o!");
  g_autoptr (LifeViewport) viewport = life_viewport_new (100, 100);
  g_autoptr (cairo_surface_t) image = paint (both, viewport, &style, NULL);
  g_autoptr (cairo_t) cr = cairo_create (image);

  life_paint_highlight (cr, first->cells, &both->grid, viewport, &style);
  g_assert_cmphex (get_pixel (image, 50, 50), ==, lit);
  g_assert_cmphex (get_pixel (image, 40, 50), !=, 0xffffff);
  g_assert_cmphex (get_pixel (image, 70, 50), ==, 0xffffff);
  g_assert_cmphex (get_pixel (image, 80, 50), >, 0xa0a0a0);
}

void
add_painter_tests (void)
{
  g_test_add_func ("/painter/highlight", test_highlight);
  g_test_add_func ("/painter/states", test_states);
  g_test_add_func ("/painter/recording-is-the-same", test_recording_is_the_same);
  g_test_add_func ("/painter/densities", test_densities);
  g_test_add_func ("/painter/picks", test_picks);
  g_test_add_func ("/painter/far-colours", test_far_colours);
  g_test_add_func ("/painter/ghost-tells-trail", test_ghost_tells_trail);
  g_test_add_func ("/painter/lone-glider-shows", test_lone_glider_shows);
  g_test_add_func ("/painter/far-from-the-origin", test_far_from_the_origin);
  g_test_add_func ("/painter/ages", test_ages);
  g_test_add_func ("/painter/size-by-age", test_size_by_age);
  g_test_add_func ("/painter/b0-does-not-strobe", test_b0_does_not_strobe);
  g_test_add_func ("/painter/border", test_border);
  g_test_add_func ("/painter/grid-lines-fade", test_grid_lines_fade);
}
