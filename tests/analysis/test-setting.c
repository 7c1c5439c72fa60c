/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Objects beside walls, on small grids, and under rules that alternate. */

#include "helpers.h"

#include "analysis/life-identify.h"
#include "analysis/settle/life-settle-search.h"

static void
assert_identity (const LifePattern *pattern, const char *sentence, const char *name,
                 const char *code)
{
  g_autoptr (LifeIdentity) identity = life_identify (pattern, 1000, NULL, NULL);
  g_autofree char *said = life_identity_describe (identity);

  if (sentence)
    g_assert_cmpstr (said, ==, sentence);
  g_assert_cmpstr (identity->name, ==, name);
  g_assert_cmpstr (identity->apgcode, ==, code);
}

static void
assert_verdict (const LifePattern *pattern, const char *sentence)
{
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifePattern) end = life_run_until_settled (pattern, 2000, &verdict, NULL, NULL);
  g_autofree char *said = verdict ? life_verdict_describe (verdict) : NULL;

  g_assert_nonnull (end);
  g_assert_cmpstr (said, ==, sentence);
}

static LifePattern *
with_wall (const char *rule, const char *rle, gint64 x, gint64 y)
{
  LifePattern *pattern = make (rule, rle);

  put (&pattern, "F!", x, y);
  return pattern;
}

static void
test_distant_wall (gconstpointer rule)
{
  g_autoptr (LifePattern) blinker = with_wall (rule, BLINKER, -20, -20);
  g_autoptr (LifePattern) glider = with_wall (rule, GLIDER, -20, 20);
  g_autoptr (LifePattern) pentomino = with_wall (rule, R_PENTOMINO, 500, 0);
  g_autoptr (LifePattern) gun =
      with_wall (rule,
                 "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                 "10bo5bo7bo$11bo3bo$12b2o!",
                 -50, 50);
  g_autoptr (LifePattern) spark = with_wall (rule, "o!", 9, 9);

  assert_identity (blinker, "Oscillator, period 2", "Blinker", "xp2_7");
  assert_census (blinker, "1 Blinker");
  assert_identity (glider, "Spaceship, c/4 diagonal", "Glider", "xq4_153");
  assert_verdict (glider, "Spaceship, c/4 diagonal");
  assert_census (pentomino, "1 R-pentomino");
  assert_verdict (pentomino, "Settled at generation 1,103, with 6 gliders escaping");
  assert_identity (gun, "Gun, period 30", "Gosper glider gun", NULL);
  assert_verdict (spark, "Died out at generation 1");
}

static void
test_near_wall (void)
{
  g_autoptr (LifePattern) blinker = make ("LifeHistory", "9F2$3.3A!");
  g_autoptr (LifePattern) block = make ("LifeHistory", "2AF$2A!");
  g_autoptr (LifePattern) glider = with_wall ("LifeHistory", GLIDER, 200, 200);
  g_autoptr (LifePattern) circling = with_wall ("LifeHistory:T30,30", GLIDER, -14, 1);
  g_autoptr (LifeIdentity) doomed = life_identify (glider, 2000, NULL, NULL);

  /* Its tips are born beside the wall, and would die at once in any case */
  assert_identity (blinker, "Oscillator, period 2", "Blinker", "xp2_7");
  assert_census (blinker, "1 Blinker");
  assert_identity (block, NULL, NULL, NULL);
  assert_census (block, "1 Still changing");
  g_assert_cmpint (doomed->kind, ==, LIFE_KIND_OTHER);
  g_assert_cmpuint (mpz_get_ui (doomed->fate->generation), >, 780);
  assert_identity (circling, "Spaceship, c/4 diagonal", "Glider", "xq4_153");
}

static void
test_small_grids (void)
{
  g_autoptr (LifePattern) block = make ("B3/S23:T9,2", BLOCK);
  g_autoptr (LifePattern) glider = make ("B3/S23:T3,3", GLIDER);
  g_autoptr (LifePattern) row = make ("B3/S23:T2000000000,1", BLINKER);
  g_autoptr (LifePattern) folded = make ("B2o/S2m34H:T2,2", "2o$o!");
  g_autoptr (LifePattern) roomy = make ("B3/S23:P64,40", R_PENTOMINO);
  g_autoptr (LifePattern) cramped = make ("B3/S23:T6,6", R_PENTOMINO);

  assert_identity (block, NULL, NULL, NULL);
  assert_census (block, "1 Still changing");
  /* On the plane it has two phases, which are one here */
  assert_census (folded, "1 Unnamed object");
  assert_identity (glider, NULL, NULL, NULL);
  assert_census (glider, "1 Still changing");
  assert_census (row, "1 Still changing");
  assert_identity (roomy, NULL, "R-pentomino", NULL);
  assert_identity (cramped, NULL, NULL, NULL);
}

static void
test_alternating (void)
{
  g_autoptr (LifePattern) block = make ("B3/S23|B36/S23", BLOCK);
  g_autoptr (LifePattern) blinker = make ("B3/S23|B36/S23", BLINKER);
  g_autoptr (LifePattern) decathlon = make ("B3/S23|B3/S023", PENTADECATHLON);
  g_autoptr (LifeIdentity) identity = life_identify (blinker, 100, NULL, NULL);

  assert_identity (block, "Still life", NULL, "xs4_33");
  assert_verdict (block, "Still life");
  assert_census (block, "1 xs4_33");
  g_assert_cmpuint (identity->mod, ==, 1);
  assert_identity (decathlon, "Oscillator, period 15", NULL, "xp15_4r4z4r4");
}

static void
test_oversized (void)
{
  g_autoptr (LifePattern) wide = make ("B3/S23", BLINKER);
  g_autoptr (LifePattern) narrow = make ("B3/S23", BLOCK);
  g_autoptr (LifePattern) crowd = blank ("B3/S23");
  g_autoptr (LifeIdentity) identity = NULL;

  put (&wide, BLOCK, 300, 300);
  assert_identity (wide, "Oscillator, period 2", NULL, "ov_p2");
  put (&narrow, BLOCK, 196, 196);
  identity = life_identify (narrow, 100, NULL, NULL);
  g_assert_true (g_str_has_prefix (identity->apgcode, "xs8_"));
  put (&narrow, BLOCK, 197, 0);
  assert_identity (narrow, "Still life", NULL, "ov_s12");
  for (gint64 i = 0; i < 900; i++)
    put (&crowd, BLOCK, i % 30 * 5, i / 30 * 5);
  assert_identity (crowd, "Still life", NULL, "ov_s3600");
}

void
add_setting_tests (void)
{
  g_test_add_data_func ("/setting/distant-wall/history", "LifeHistory", test_distant_wall);
  g_test_add_data_func ("/setting/distant-wall/super", "LifeSuper", test_distant_wall);
  g_test_add_func ("/setting/near-wall", test_near_wall);
  g_test_add_func ("/setting/small-grids", test_small_grids);
  g_test_add_func ("/setting/alternating", test_alternating);
  g_test_add_func ("/setting/oversized", test_oversized);
}
