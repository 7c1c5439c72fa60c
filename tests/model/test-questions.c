/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include "model/inspect/life-questions.h"

static gconstpointer
await_result (LifeQuery *query)
{
  WAIT_UNTIL (!life_query_get_busy (query));
  g_assert_no_error (life_query_get_error (query));
  return life_query_get_result (query);
}

static void
test_a_later_generation (void)
{
  g_autoptr (LifeQuery) query = life_query_new (NULL, NULL);
  g_autoptr (LifePattern) glider = make_pattern (GLIDER, "B3/S23");
  g_autoptr (LifePattern) later = life_reference_advance (glider, 30);

  life_ask_later_generation (query, glider, 30);
  life_assert_same_pattern (await_result (query), later);
}

static void
test_paper (void)
{
  g_autoptr (LifeQuery) query = life_query_new (NULL, NULL);
  g_autoptr (LifePattern) glider = make_pattern (GLIDER, "B3/S23");
  const LifePrintout *printout;

  life_ask_printout (query, glider, &(LifePaperOptions){ &(LifeRect){ 0, 0, 8, 8 }, .frames = 7 },
                     600, 800, 200);
  printout = await_result (query);
  g_assert_cmpuint (life_paper_count_frames (printout->paper), ==, 7);
  g_assert_cmpuint (printout->previews->len, ==, 2);
  g_assert_cmpint (cairo_image_surface_get_width (printout->previews->pdata[1]), ==, 150);
}

static void
test_a_picture_file (void)
{
  g_autoptr (LifeQuery) query = life_query_new (NULL, NULL);
  g_autoptr (LifePattern) glider = make_pattern (GLIDER, "B3/S23");
  g_autoptr (GFile) file = make_file ("glider.svg", NULL);
  g_autoptr (GFile) nowhere = g_file_get_child (file, "glider.svg");
  g_autoptr (LifeViewport) viewport = life_viewport_new (123, 45);
  g_autofree char *svg = NULL;

  life_ask_picture_file (query, glider,
                         &(LifePictureOptions){ LIFE_PICTURE_SVG, .viewport = viewport }, file);
  g_clear_pointer (&viewport, life_viewport_free);
  await_result (query);
  svg = read_file (file);
  g_assert_nonnull (strstr (svg, "0 0 123 45"));

  life_ask_picture_file (query, glider, &(LifePictureOptions){ 0 }, nowhere);
  WAIT_UNTIL (life_query_get_error (query));
}

void
add_tests (void)
{
  g_test_add_func ("/questions/a-later-generation", test_a_later_generation);
  g_test_add_func ("/questions/paper", test_paper);
  add_file_test ("/questions/a-picture-file", test_a_picture_file);
}
