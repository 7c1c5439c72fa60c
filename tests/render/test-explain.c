/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-render.h"

#include "render/life-explain.h"
#include "support/life-random.h"
#include "support/life-reference.h"

static void
test_sentences (void)
{
  static const struct
  {
    const char *rule, *cells;
    int x, y;
    const char *sentence;
  } cases[] = {
    { "B3/S23", BLINKER, 0, 0, "1 neighbour: dies of underpopulation" },
    { "B3/S23", BLINKER, 1, 0, "2 neighbours: survives" },
    { "B3/S23", BLINKER, 1, 1, "3 neighbours: is born" },
    { "B3/S23", BLINKER, 9, 9, "0 neighbours: stays empty" },
    { "B3/S23", "3o$2o!", 1, 0, "4 neighbours: dies of overpopulation" },
    { "B3/S13", BLINKER, 1, 0, "2 neighbours: dies" },
    { "B2/S", BLINKER, 1, 0, "2 neighbours: dies, as every cell does under this rule" },
    { "B2/S2V", BLINKER, 1, 1, "1 neighbour: stays empty" },
    { "B3/S2-i34q", BLINKER, 1, 0, "2 neighbours, placed like this: dies" },
    { "B3/S2-i34q", "2o$o!", 0, 0, "2 neighbours, placed like this: survives" },
    { "B3/S23:T6,6", "2bo$2bo$2bo!", -3, 1, "3 neighbours: is born" },
    { "B3/S23:P6,6", "2bo$2bo$2bo!", -3, 1, "0 neighbours: stays empty" },
    { "345/2/4", "AB!", 1, 0, "Dying: fades away, whatever its neighbours do" },
    { "345/2/4", "AB!", 0, 0, "0 neighbours: dies of underpopulation" },
    { "LifeHistory", "3A$.F!", 1, 0, "2 neighbours: dies beside a wall" },
    { "LifeHistory", "3A$.F!", 1, 1, "A wall: never changes" },
    { "B03/S23", BLINKER, 9, 9, "0 neighbours: is born" },
    { "B0/S8", BLINKER, 9, 9,
      "8 neighbours: survives (in this generation the blank cells are the live ones)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePattern) pattern = make_pattern (cases[i].rule, cases[i].cells);
      g_autofree char *sentence = life_explain_cell (pattern, cases[i].x, cases[i].y);

      g_assert_cmpstr (sentence, ==, cases[i].sentence);
    }
}

/* Cells are too small here for counts, so that a mark is all there is in one. */
static void
check_marks (const LifePattern *pattern)
{
  const int size = LIFE_EXPLAIN_COUNT_SIZE - 1;
  const LifeStyle style = { LIFE_LOOK_CLASSIC };
  const LifePalette palette = life_style_get_palette (&style);
  const LifeRect rect = life_rect_intersect (&(LifeRect){ -6, -6, 12, 12 },
                                             (LifeRect[]){ life_grid_get_rect (&pattern->grid) });
  g_autoptr (LifePattern) next = life_reference_advance (pattern, 1);
  g_autoptr (LifePattern) stepped = life_explain_advance (pattern, &rect, NULL, NULL);
  g_autoptr (LifeViewport) viewport =
      life_viewport_new_for_rect ((int) rect.width * size, (int) rect.height * size, &rect);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, viewport->height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  life_paint_explanation (cr, pattern, stepped, viewport, &style);
  for (int y = 0; y < rect.height; y++)
    for (int x = 0; x < rect.width; x++)
      {
        const gboolean lived = life_rule_state_is_live (
            pattern->rule, life_cells_get (pattern->cells, rect.x + x, rect.y + y));
        const gboolean lives = life_rule_state_is_live (
            pattern->rule, life_cells_get (next->cells, rect.x + x, rect.y + y));
        const LifeColour rim = get_pixel (image, x * size + 6, y * size + 1);
        g_autofree char *sentence = life_explain_cell (pattern, rect.x + x, rect.y + y);

        g_assert_cmpint (rim == palette.death, ==, lived && !lives);
        g_assert_cmpint (rim != 0, ==, lived != lives);
        if (!life_rule_lives (pattern->rule, 0))
          g_assert_cmpint (strstr (sentence, "is born") || strstr (sentence, "survives"), ==,
                           lives);
      }
}

static void
test_marks_foretell_the_next_generation (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (guint kind = 0; kind < LIFE_N_RANDOM_RULES; kind++)
    for (guint edges = 0; edges < LIFE_N_RANDOM_GRIDS; edges++)
      {
        g_autoptr (LifeRule) rule = life_random_rule (random, kind);
        const LifeGrid grid = life_random_grid (random, edges, 12);
        g_autoptr (LifePattern) pattern = life_random_pattern (random, rule, &grid, 12);

        check_marks (pattern);
      }
}

void
add_explain_tests (void)
{
  g_test_add_func ("/explain/sentences", test_sentences);
  g_test_add_func ("/explain/marks-foretell-the-next-generation",
                   test_marks_foretell_the_next_generation);
}
