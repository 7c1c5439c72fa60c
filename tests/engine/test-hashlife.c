/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What only HashLife does: giant steps, collecting in mid-step, and pausing. */

#include "core/life-edit.h"
#include "core/life-error.h"
#include "core/life-soup.h"
#include "engine/life-engine.h"
#include "formats/life-format.h"
#include "support/life-random.h"
#include "support/life-reference.h"

#define GUN                                                                                        \
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"          \
  "11bo3bo$12b2o!"

static const LifeEngineOptions hashlife = { LIFE_ENGINE_HASHLIFE };

static LifePattern *
load (const char *text)
{
  g_autoptr (LifeLoaded) loaded = life_load_text (text, NULL, NULL);

  return life_pattern_ref (loaded->pattern);
}

static LifePattern *
run (const LifePattern *start, LifeEngineKind kind, const char *count, gsize memory)
{
  const LifeJob job = { .memory = memory };
  g_autoptr (LifeEngine) engine = life_engine_new (start, &(LifeEngineOptions){ kind });
  g_autoptr (GError) error = NULL;
  LIFE_NUMBER (generations);

  life_number_parse (count, generations, NULL);
  life_engine_advance (engine, generations, &job, &error);
  g_assert_no_error (error);
  return life_engine_get_pattern (engine, &job, NULL);
}

static void
assert_population (const LifePattern *pattern, const char *expected)
{
  LIFE_NUMBER (population);

  life_cells_get_population (pattern->cells, population);
  g_autofree char *digits = life_number_to_digits (population);
  g_assert_cmpstr (digits, ==, expected);
}

static void
test_gun (void)
{
  g_autoptr (LifePattern) gun = load (GUN);
  g_autoptr (LifePattern) million = run (gun, LIFE_ENGINE_HASHLIFE, "1e6", 0);
  g_autoptr (LifePattern) far = run (gun, LIFE_ENGINE_AUTO, "1e18", 0);
  g_autoptr (LifePattern) cramped = run (gun, LIFE_ENGINE_HASHLIFE, "1e18", 1 << 20);
  g_autoptr (LifePattern) farther = run (gun, LIFE_ENGINE_AUTO, "1e100", 0);
  g_autofree char *sixes = g_strnfill (96, '6');
  g_autofree char *expected = g_strconcat ("1", sixes, "713", NULL);

  assert_population (million, "166713");
  assert_population (far, "166666666666666713");
  g_assert_true (life_pattern_equal (cramped, far));
  assert_population (farther, expected);
}

static void
test_breeder (void)
{
  const char *path = "/usr/share/golly/Patterns/Life/Breeders/breeder.lif";
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("Golly is not installed");
      return;
    }

  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, NULL);
  g_autoptr (LifePattern) end = run (loaded->pattern, LIFE_ENGINE_AUTO, "1e12", 0);

  assert_population (end, "1302083334180208337404");
}

static void
test_glider_position (void)
{
  const gint64 distance = 123456789012345677;
  g_autoptr (LifePattern) glider = load ("bo$2bo$3o!");
  g_autofree char *count = g_strdup_printf ("%" G_GINT64_FORMAT, 4 * distance);
  g_autoptr (LifePattern) end = run (glider, LIFE_ENGINE_HASHLIFE, count, 0);
  g_autoptr (LifeCells) expected = life_cells_translate (glider->cells, distance, distance);

  g_assert_true (life_cells_equal (end->cells, expected));
}

/* Each budget is well below what the run takes when it is free to keep everything. */
static void
test_collecting (void)
{
  for (guint seed = 1; seed <= 4; seed++)
    {
      g_autoptr (LifeCells) soup = life_soup_make (&(LifeSoup){ 0.4, LIFE_SYMMETRY_NONE, seed },
                                                   &(LifeRect){ -50, -9, 160, 160 }, NULL, NULL);
      g_autoptr (LifePattern) start = life_pattern_new (soup, NULL, NULL);
      g_autoptr (LifePattern) expected = run (start, LIFE_ENGINE_SPARSE, "3001", 0);
      g_autoptr (LifePattern) end = run (start, LIFE_ENGINE_HASHLIFE, "3001", (gsize) seed << 18);

      life_assert_same_pattern (end, expected);
    }
}

static void
test_too_little_memory (void)
{
  const LifeJob job = { .memory = 1 << 16 };
  g_autoptr (LifeCells) soup =
      life_soup_make (&(LifeSoup){ 0.5 }, &(LifeRect){ 0, 0, 1000, 1000 }, NULL, NULL);
  g_autoptr (LifePattern) start = life_pattern_new (soup, NULL, NULL);
  g_autoptr (LifeEngine) engine = life_engine_new (start, &hashlife);
  g_autoptr (GError) error = NULL;
  LIFE_NUMBER (generations);

  mpz_set_ui (generations, 100);
  g_assert_false (life_engine_advance (engine, generations, &job, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);
}

/* More step lengths than there are tags, some of them put down at once by a past deadline. */
static void
test_many_steps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (LifePattern) gun = load (GUN);
  g_autoptr (LifeEngine) engine = life_engine_new (gun, &hashlife);
  LIFE_NUMBER (step);

  for (guint round = 0; round < 400; round++)
    {
      mpz_set_ui (step, g_rand_int_range (random, 1, 1 << g_rand_int_range (random, 3, 12)));
      g_assert_true (
          life_engine_advance_until (engine, step, round % 3 ? G_MAXINT64 : 0, NULL, NULL));
    }

  g_autofree char *count = life_number_to_digits (life_engine_get_generation (engine));
  g_autoptr (LifePattern) end = life_engine_get_pattern (engine, NULL, NULL);
  g_autoptr (LifePattern) expected = run (gun, LIFE_ENGINE_HASHLIFE, count, 0);

  g_assert_cmpint (mpz_cmp_ui (end->generation, 50000), >, 0);
  life_assert_same_pattern (end, expected);
}

/* Long enough to pass through several levels, from odd and even generations. */
static void
test_every_rule (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);

  for (guint round = 0; round < 2 * LIFE_N_RANDOM_RULES; round++)
    {
      g_autoptr (LifeRule) rule = life_random_rule (random, round % LIFE_N_RANDOM_RULES);
      g_autoptr (LifePattern) start = life_random_pattern (random, rule, &LIFE_GRID_ENDLESS, 40);
      g_autofree char *count = g_strdup_printf ("%d", g_rand_int_range (random, 130, 200));
      g_autoptr (LifePattern) end = run (start, LIFE_ENGINE_HASHLIFE, count, 0);
      g_autoptr (LifePattern) expected = run (start, LIFE_ENGINE_SPARSE, count, 0);

      life_assert_same_pattern (end, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hashlife/gun", test_gun);
  g_test_add_func ("/hashlife/breeder", test_breeder);
  g_test_add_func ("/hashlife/glider-position", test_glider_position);
  g_test_add_func ("/hashlife/collecting", test_collecting);
  g_test_add_func ("/hashlife/too-little-memory", test_too_little_memory);
  g_test_add_func ("/hashlife/many-steps", test_many_steps);
  g_test_add_func ("/hashlife/every-rule", test_every_rule);
  return g_test_run ();
}
