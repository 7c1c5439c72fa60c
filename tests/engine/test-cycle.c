/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Jumps on bounded grids: skipping whole cycles, and running on the plane while far from an edge.
 * No engine could step this far, so a test that ends has skipped. */

#include "core/life-builder.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/life-engine.h"
#include "support/life-random.h"
#include "support/life-reference.h"

static LifePattern *
jump (const LifePattern *start, const char *generations, LifeEngineKind kind)
{
  g_autoptr (LifeEngine) engine = life_engine_new (start, &(LifeEngineOptions){ kind });
  g_autoptr (GError) error = NULL;
  LifePattern *end;
  LIFE_NUMBER (count);

  g_assert_true (life_number_parse (generations, count, NULL));
  life_engine_advance (engine, count, NULL, &error);
  g_assert_no_error (error);
  end = life_engine_get_pattern (engine, NULL, NULL);
  mpz_add (count, count, start->generation);
  g_assert_cmpint (mpz_cmp (end->generation, count), ==, 0);
  return end;
}

static LifePattern *
new_glider (const char *rule_text, gint64 x, gint64 y)
{
  static const guint8 glider[] = { 0, 1, 0, 0, 0, 1, 1, 1, 1 };
  g_autoptr (LifeCells) cells = life_cells_new_from_states (&(LifeRect){ x, y, 3, 3 }, glider);
  g_autoptr (LifeRule) rule = NULL;
  LifeGrid grid;

  rule = life_rule_and_grid_parse (rule_text, NULL, &grid, NULL);
  g_assert_nonnull (rule);
  return life_pattern_new (cells, rule, &grid);
}

static void
assert_glider_arrives (const char *rule, const char *generations, LifeEngineKind kind, gint64 x,
                       gint64 y)
{
  g_autoptr (LifePattern) start = new_glider (rule, 0, 0);
  g_autoptr (LifePattern) expected = new_glider (rule, x, y);
  g_autoptr (LifePattern) actual = jump (start, generations, kind);

  g_assert_true (life_cells_equal (actual->cells, expected->cells));
}

static void
test_glider_on_torus (void)
{
  /* It moves 2.5e17 + 7 cells, which is 7 more than a multiple of both sides. */
  for (LifeEngineKind kind = LIFE_ENGINE_AUTO; kind <= LIFE_ENGINE_SPARSE; kind++)
    assert_glider_arrives ("B3/S23:T64,40", "1000000000000000028", kind, 7, 7);

  /* A period of 39,188, which shares little with any stride. */
  assert_glider_arrives ("B3/S23:T101,97", "1e18", LIFE_ENGINE_AUTO, 25, -2);
}

static void
test_glider_on_huge_torus (void)
{
  const char *const torus = "B3/S23:T2000000000,2000000000";

  assert_glider_arrives (torus, "4000000400", LIFE_ENGINE_AUTO, -999999900, -999999900);
  assert_glider_arrives (torus, "1000000000000000028", LIFE_ENGINE_AUTO, 7, 7);

  /* These never come round in time, and the second is never far from an edge. */
  assert_glider_arrives ("B3/S23:T2000000000,1999999999", "1e18", LIFE_ENGINE_AUTO, 0, 125000000);
  assert_glider_arrives ("B3/S23:T1999999999,100", "1e18", LIFE_ENGINE_AUTO, 125000000, 0);
}

/* The block stays behind, so the pattern as a whole does not drift. */
static void
test_glider_passes_block (void)
{
  static const LifeCell block[] = { { 900, 0, 1 }, { 901, 0, 1 }, { 900, 1, 1 }, { 901, 1, 1 } };
  const char *const torus = "B3/S23:T2000000000,2000000000";
  g_autoptr (LifePattern) before = new_glider (torus, 0, 0);
  g_autoptr (LifePattern) after = new_glider (torus, 7, 7);
  g_autoptr (LifeCells) cells = life_cells_set (before->cells, block, G_N_ELEMENTS (block));
  g_autoptr (LifeCells) expected = life_cells_set (after->cells, block, G_N_ELEMENTS (block));
  g_autoptr (LifePattern) start = life_pattern_with_cells (before, cells);
  g_autoptr (LifePattern) actual = jump (start, "1000000000000000028", LIFE_ENGINE_AUTO);

  g_assert_true (life_cells_equal (actual->cells, expected));
}

/* Wherever a skip lands, across an edge or a corner too. Short steps are never skipped. */
static void
test_drift_across_edges (void)
{
  g_autoptr (LifePattern) start = new_glider ("B3/S23:T23,19", 0, 0);
  g_autoptr (LifePattern) expected = life_advance (start, 0, NULL, NULL);

  for (guint generations = 1001; generations < 200000; generations += 1001)
    {
      g_autoptr (LifePattern) earlier = expected;
      g_autoptr (LifePattern) actual = life_advance (start, generations, NULL, NULL);

      expected = life_advance (earlier, 1001, NULL, NULL);
      life_assert_same_pattern (actual, expected);
    }
}

/* Left, right, down and right, up and left, down; a block and a blinker */
static const char *const things[] = { ".o..o/o..../o...o/oooo.",
                                      "o..o./....o/o...o/.oooo",
                                      ".o./..o/ooo",
                                      "ooo/o../.o.",
                                      "o.o./...o/...o/o..o/.ooo",
                                      "oo/oo",
                                      "ooo" };

enum
{
  LEFTWARD,
  RIGHTWARD,
  BLOCK = 5,
};

static void
add_thing (LifePattern **pattern, guint thing, gint64 left, gint64 y)
{
  g_autoptr (LifePattern) old = *pattern;
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  g_autoptr (LifeCells) cells = NULL;
  gint64 x = left;

  for (const char *c = things[thing]; *c; y += *c == '/', x = *c++ == '/' ? left : x + 1)
    if (*c == 'o')
      g_array_append_vals (list, &(LifeCell){ x, y, 1 }, 1);
  cells = life_cells_set (old->cells, (LifeCell *) (gpointer) list->data, list->len);
  *pattern = life_pattern_with_cells (old, cells);
}

static LifePattern *
new_empty (const char *grid_text)
{
  g_autoptr (LifeCells) cells = life_cells_new_empty ();
  LifeGrid grid;

  g_assert_true (life_grid_parse (grid_text, &grid, NULL));
  return life_pattern_new (cells, life_rule_conway (), &grid);
}

/* Two ships go opposite ways past a block for 1e12 generations, and end @distance from home. */
static void
assert_ships_arrive (const char *grid, gint64 distance)
{
  g_autoptr (LifePattern) start = new_empty (grid);
  g_autoptr (LifePattern) expected = new_empty (grid);

  add_thing (&start, LEFTWARD, 0, -14);
  add_thing (&start, BLOCK, 30, 0);
  add_thing (&start, RIGHTWARD, 0, 10);
  add_thing (&expected, LEFTWARD, -distance, -14);
  add_thing (&expected, BLOCK, 30, 0);
  add_thing (&expected, RIGHTWARD, distance, 10);

  g_autoptr (LifePattern) actual = jump (start, "1e12", LIFE_ENGINE_AUTO);

  g_assert_true (life_cells_equal (actual->cells, expected->cells));
}

static void
test_ships_pass_block (void)
{
  static const char *const homeward[] = { "T1000,1000", "T1024,1024",     "K1000*,1000",
                                          "T100000,40", "T2000000000,40", "T2000000000,1000" };
  static const char *const endless[] = { "P0,40", "T0,40", "T0,1000" };

  for (gsize i = 0; i < G_N_ELEMENTS (homeward); i++)
    assert_ships_arrive (homeward[i], 0);
  for (gsize i = 0; i < G_N_ELEMENTS (endless); i++)
    assert_ships_arrive (endless[i], 500000000000);
}

static void
test_glider_in_tube (void)
{
  g_autoptr (LifePattern) start = new_glider ("B3/S23:T0,40", 0, 0);
  g_autoptr (GError) error = NULL;

  assert_glider_arrives ("B3/S23:T0,40", "1000000000028", LIFE_ENGINE_AUTO, 250000000007, 7);
  assert_glider_arrives ("B3/S23:T97,0", "1e12", LIFE_ENGINE_AUTO, -36, 250000000000);
  g_assert_null (life_advance (start, G_MAXINT64, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

/* Life spelt with a range has no HashLife. */
static void
test_glider_with_range (void)
{
  const char *const rule = "R2,C0,S2-3,B3,N@0399c0";
  g_autoptr (LifePattern) start = new_glider (rule, 0, 0);
  g_autoptr (GError) error = NULL;

  assert_glider_arrives (rule, "1e12", LIFE_ENGINE_AUTO, 250000000000, 250000000000);
  g_assert_null (life_advance (start, G_MAXINT64, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

/* Ships that meet, pass, hit ash and hit walls. Short runs of one engine take no short cut. */
static void
test_traffic (void)
{
  static const char *const grids[] = { "T0,24",      "P0,24",     "T9000,24",  "P9000,24",
                                       "T24,9001",   "K9000,24*", "K9000*,24", "T9000,24+5",
                                       "T9000+5,24", "T40000,600" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint round = 0; round < 3 * G_N_ELEMENTS (grids); round++)
    {
      g_autoptr (LifePattern) start = new_empty (grids[round % G_N_ELEMENTS (grids)]);
      const gboolean is_upright = start->grid.height > 1000;

      for (guint i = g_rand_int_range (random, 2, 6); i > 0; i--)
        {
          const gint64 along = g_rand_int_range (random, -4400, 4400);
          const gint64 across = g_rand_int_range (random, -10, 6);

          add_thing (&start, g_rand_int_range (random, 0, G_N_ELEMENTS (things)),
                     is_upright ? across : along, is_upright ? along : across);
        }

      g_autoptr (LifePattern) actual = jump (start, "40040", LIFE_ENGINE_AUTO);
      g_autoptr (LifePattern) expected = life_pattern_ref (start);

      for (guint i = 0; i < 40; i++)
        {
          g_autoptr (LifePattern) earlier = expected;

          expected = jump (earlier, "1001", LIFE_ENGINE_SPARSE);
        }
      life_assert_same_pattern (actual, expected);
    }
}

/* In one row, Life spreads at the speed of light, and so outgrows one short grid after another. */
static void
test_growth_on_narrow_grid (void)
{
  static const char *const grids[] = { "T2000000000,1", "T0,1", "T36001,1" };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (LifePattern) start = new_empty (grids[i]);

      add_thing (&start, G_N_ELEMENTS (things) - 1, 11001, 0);

      g_autoptr (LifePattern) actual = jump (start, "9001", LIFE_ENGINE_AUTO);
      g_autoptr (LifePattern) expected = jump (start, "9001", LIFE_ENGINE_SPARSE);

      life_assert_same_pattern (actual, expected);
    }
}

/* Growth at the speed of light meets each kind of edge exactly when it should. */
static void
test_reaching_an_edge (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (LifeRule) rule = life_rule_new_totalistic (0xaa, 0x1e, LIFE_NEIGHBOURHOOD_MOORE, 2);

  for (LifeRandomGrid kind = 0; kind < LIFE_RANDOM_ENDLESS; kind++)
    {
      const LifeGrid grid = life_random_grid_of_size (random, kind, 601, 640);
      g_autoptr (LifeCells) cells = life_random_cells (random, rule, &(LifeRect){ 3, -9, 9, 9 });
      g_autoptr (LifePattern) start = life_pattern_new (cells, rule, &grid);
      g_autoptr (LifePattern) actual = jump (start, "340", LIFE_ENGINE_AUTO);
      g_autoptr (LifePattern) expected = jump (start, "340", LIFE_ENGINE_SPARSE);

      life_assert_same_pattern (actual, expected);
    }
}

/* The slow way to a far generation: note every state, with its parity, until one comes back. */
static LifePattern *
find_by_reference (const LifePattern *start, guint64 generations)
{
  g_autoptr (GPtrArray) states =
      g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);

  g_ptr_array_add (states, life_pattern_ref (start));
  for (guint n = 1;; n++)
    {
      LifePattern *next = life_reference_advance (states->pdata[n - 1], 1);

      g_ptr_array_add (states, next);
      for (guint earlier = n % 2; earlier < n; earlier += 2)
        if (life_cells_equal (next->cells, ((LifePattern *) states->pdata[earlier])->cells))
          return life_pattern_ref (
              states->pdata[earlier + (generations - earlier) % (n - earlier)]);
    }
}

static void
test_tiny_grids (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (LifeRandomGrid kind = 0; kind < LIFE_RANDOM_TUBE; kind++)
    for (guint i = 0; i < 2 * LIFE_N_RANDOM_RULES; i++)
      {
        g_autoptr (LifeRule) rule =
            life_random_rule (random, i % 2 ? LIFE_RANDOM_B0_ALTERNATING : i / 2);
        const LifeGrid grid = life_random_grid_of_size (random, kind, 3, 4);
        const guint64 count = 1000000000000000000 + g_rand_int (random);
        g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, count);
        g_autoptr (LifePattern) start = life_random_pattern (random, rule, &grid, 4);
        g_autoptr (LifePattern) expected = NULL;
        g_autoptr (LifePattern) actual = NULL;

        /* With many states even twelve cells can take for ever to repeat. */
        if (life_rule_get_states (rule) > 7)
          continue;
        expected = find_by_reference (start, count);
        actual = jump (start, text, LIFE_ENGINE_AUTO);
        g_assert_true (life_cells_equal (actual->cells, expected->cells));
      }
}

static void
note_progress (double fraction, gpointer data)
{
  double *latest = data;

  g_assert_cmpfloat (fraction, >=, *latest);
  *latest = fraction;
}

static void
test_generation_limit (void)
{
  g_autoptr (LifePattern) start = new_glider ("B3/S23:T8,8", 0, 0);
  g_autoptr (LifeEngine) engine = life_engine_new (start, NULL);
  g_autoptr (GError) error = NULL;
  double progress = 0;
  const LifeJob job = { .progress = note_progress, .progress_data = &progress };
  LIFE_NUMBER (last);

  mpz_ui_pow_ui (last, 10, LIFE_MAX_GENERATION_DIGITS);
  mpz_sub_ui (last, last, 1);
  g_assert_true (life_engine_advance (engine, last, &job, &error));
  g_assert_cmpfloat (progress, ==, 1);

  g_assert_false (life_engine_advance (engine, last, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_cmpint (mpz_cmp (life_engine_get_generation (engine), last), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cycle/glider-on-torus", test_glider_on_torus);
  g_test_add_func ("/cycle/glider-on-huge-torus", test_glider_on_huge_torus);
  g_test_add_func ("/cycle/glider-passes-block", test_glider_passes_block);
  g_test_add_func ("/cycle/drift-across-edges", test_drift_across_edges);
  g_test_add_func ("/cycle/ships-pass-block", test_ships_pass_block);
  g_test_add_func ("/cycle/glider-in-tube", test_glider_in_tube);
  g_test_add_func ("/cycle/glider-with-range", test_glider_with_range);
  g_test_add_func ("/cycle/traffic", test_traffic);
  g_test_add_func ("/cycle/growth-on-narrow-grid", test_growth_on_narrow_grid);
  g_test_add_func ("/cycle/reaching-an-edge", test_reaching_an_edge);
  g_test_add_func ("/cycle/tiny-grids", test_tiny_grids);
  g_test_add_func ("/cycle/generation-limit", test_generation_limit);
  return g_test_run ();
}
