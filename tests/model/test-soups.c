/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/search/life-haul-file.h"
#include "rig.h"

#include "analysis/search/life-soup-search.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/life-engine.h"
#include "model/soups/life-find-place.h"
#include "model/soups/life-find-words.h"
#include "model/soups/life-soup-lab.h"
#include "model/soups/life-soup-name.h"

#include <glib/gstdio.h>

static void
test_words (void)
{
  static const char *const cases[][3] = {
    { "xs14_39e0eio", "14-cell still life", "Never changes, 14 cells" },
    { "xp15_4r4z4r4", "Period 15 oscillator", "Repeats every 15 steps" },
    { "methuselah_25k", "Long life", "Takes 25,000 steps or more to settle" },
    { "messless_5h", "Diehard", "Vanishes after 500 steps or more" },
    { "megasized_31h", "Large remains", "Leaves 3,100 cells or more" },
    { "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "Switch engine", "Lays blocks for ever" },
    { "yl4_1_4_0", "Endless growth", "Grows steadily for ever" },
    { "PATHOLOGICAL", "Undecided", "Did not settle within the limit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *detail = life_find_describe (cases[i][0]);
      g_autofree char *title = life_find_dup_title (cases[i][0]);

      g_assert_cmpstr (title, ==, cases[i][1]);
      g_assert_cmpstr (detail, ==, cases[i][2]);
    }
}

static void
test_orders (void)
{
  static const LifeSpecimen rarest_first[] = { { "xs14_a" }, { "xp2_b" },  { "messless_5h" },
                                               { "xq4_c" },  { "xp15_d" }, { "xs4_e" } };
  static const char *const orders[] = { [LIFE_FIND_ORDER_MOVING] = "314205",
                                        [LIFE_FIND_ORDER_RAREST] = "012345",
                                        [LIFE_FIND_ORDER_PERIOD] = "431052" };

  for (LifeFindOrder order = 0; order < G_N_ELEMENTS (orders); order++)
    {
      g_autoptr (GPtrArray) specimens = g_ptr_array_new ();

      for (gsize i = 0; i < G_N_ELEMENTS (rarest_first); i++)
        g_ptr_array_add (specimens, (gpointer) &rarest_first[i]);
      life_sort_specimens (specimens, order);
      for (guint i = 0; i < specimens->len; i++)
        g_assert_true (specimens->pdata[i] == &rarest_first[orders[order][i] - '0']);
    }
}

static void
test_rarity (void)
{
  static const struct
  {
    guint64 count, n_soups;
    const char *words;
  } cases[] = {
    { 3, 121000, "1 in 40,000" }, { 1, 996, "1 in 1,000" }, { 675, 100, "6.8 per soup" },
    { 2, 5, "1 in 2.5" },         { 100, 999, "1 in 10" },  { 7, 7, "1 per soup" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = life_describe_rarity (cases[i].count, cases[i].n_soups);

      g_assert_cmpstr (words, ==, cases[i].words);
    }
}

static void
test_names (void)
{
  /* The text, and the symmetry and rule that it means in a tab of B38/S23 */
  static const char *const cases[][3] = {
    { " k_test0\r\n", "C1", "B38/S23" },
    { "k_test0 d8_1", "D8_1", "B38/S23" },
    { "D2_+1, k_test0, B36/S23", "D2_+1", "B36/S23" },
    { "k_test0 H2_+1", "D2_+1", "B38/S23" },
    { "k_test0 D12 B2/S34H", "D12", "B2/S34H" },
    { "k_test0 HighLife 8x32", "8x32", "B36/S23" },
    { "https://catagolue.hatsya.com/hashsoup/D2_%2B1/k_test0/b36s23", "D2_+1", "B36/S23" },
    { "catagolue.appspot.com/hashsoup/D4_+2/k_test0", "D4_+2", "B3/S23" },
  };
  static const char *const others[] = { "",           "xs4_33", "bo$2bo$3o!",
                                        "#N k_test0", "k_test", "x = 1, y = 1, rule = a_1\no!",
                                        "k_test0\xff" };
  g_autoptr (LifeRule) rule = life_rule_parse ("B38/S23", NULL, NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePattern) soup = life_soup_parse (cases[i][0], rule, NULL);
      g_autoptr (LifePattern) expected =
          life_named_soup_new ("k_test0", life_soup_symmetry_find (cases[i][1], NULL), soup->rule);

      g_assert_true (life_text_names_soup (cases[i][0]));
      g_assert_true (life_cells_equal (soup->cells, expected->cells));
      g_assert_cmpstr (life_rule_get_name (soup->rule), ==, cases[i][2]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (life_text_names_soup (others[i]));
  g_assert_true (life_text_names_soup ("square:k_test0 D8_1 B2/S34H"));
  g_assert_null (life_soup_parse ("k_test0 D8_1 B2/S34H", rule, NULL));
  g_assert_null (life_soup_parse ("k_test0 D8_2", rule, &error));
  g_assert_nonnull (strstr (error->message, "symmetr"));
}

/* The place lasts until @query is asked again. */
static const LifeFindPlace *
find_place (LifeQuery *query, const LifePattern *soup, const char *code)
{
  life_ask_find_place (query, soup, code);
  WAIT_UNTIL (!life_query_get_busy (query));
  return life_query_get_result (query);
}

static gboolean
holds (const LifePattern *soup, guint64 generation, const LifeCells *object)
{
  g_autoptr (LifePattern) later = life_advance (soup, generation, NULL, NULL);
  g_autoptr (LifeCells) both = life_cells_overlay (later->cells, object);

  return life_cells_equal (both, later->cells);
}

static void
test_places (void)
{
  g_autoptr (LifePattern) soup = life_soup_parse ("k_test1", life_rule_conway (), NULL);
  g_autoptr (LifePattern) pentomino = make_pattern (R_PENTOMINO, "B3/S23");
  g_autoptr (LifeQuery) query = life_query_new (NULL, NULL);
  const LifeFindPlace *tub = find_place (query, soup, "xs4_252");
  const LifeFindPlace *glider;
  LifeRect rect;

  g_assert_cmpuint (life_cells_count (tub->cells), ==, 4);
  g_assert_cmpuint (tub->generation, <, mpz_get_ui (tub->verdict->generation));
  g_assert_true (holds (soup, tub->generation, tub->cells));

  /* By generation 1,103 all six gliders are over 60 cells away */
  glider = find_place (query, pentomino, "xq4_153");
  g_assert_true (holds (pentomino, glider->generation, glider->cells));
  life_cells_get_rect (glider->cells, &rect);
  g_assert_cmpint (MAX (ABS (rect.x), ABS (rect.y)), <, 60);
  g_assert_null (find_place (query, pentomino, "xs4_252")->cells);
}

/* The soup explodes, so its ships are counted on the way. */
static void
test_place_in_an_explosion (void)
{
  g_autoptr (LifePattern) soup = life_soup_parse ("k_t1 g3b2s", life_rule_conway (), NULL);
  g_autoptr (LifeQuery) query = life_query_new (NULL, NULL);
  const LifeFindPlace *ship = find_place (query, soup, "xq1_114_228");

  g_assert_null (ship->verdict);
  g_assert_cmpuint (life_cells_count (ship->cells), ==, 6);
  g_assert_true (holds (soup, ship->generation, ship->cells));
}

static guint64
count_soups (LifeSoupLab *lab)
{
  const LifeCollection *collection = life_soup_lab_get_collection (lab);

  return collection ? collection->n_soups : 0;
}

static LifeSoupLab *
open_lab (LifeBudget *budget)
{
  return life_soup_lab_new (life_rule_conway (), life_soup_symmetry_get (0), budget);
}

static void
test_collection (void)
{
  g_autoptr (LifeBudget) budget = life_budget_new ();
  g_autoptr (LifeSoupLab) lab = open_lab (budget);
  const GArray *specimens;
  guint64 seen;

  life_soup_lab_set_searching (lab, TRUE);
  WAIT_UNTIL (count_soups (lab) >= 100);
  seen = count_soups (lab);
  specimens = life_soup_lab_get_collection (lab)->specimens;
  for (guint i = 1; i < specimens->len; i++)
    {
      const LifeSpecimen *specimen = &g_array_index (specimens, LifeSpecimen, i);

      g_assert_cmpuint (specimen[-1].count, <=, specimen->count);
      g_assert_false (specimen->is_new);
    }

  g_object_unref (lab);
  lab = open_lab (budget);
  WAIT_UNTIL (life_soup_lab_get_collection (lab));
  g_assert_cmpuint (count_soups (lab), >=, seen);
  g_assert_false (
      g_array_index (life_soup_lab_get_collection (lab)->specimens, LifeSpecimen, 0).is_new);

  /* The rarest is the latest, and so in time one that was not there before. */
  life_soup_lab_set_searching (lab, TRUE);
  WAIT_UNTIL (
      g_array_index (life_soup_lab_get_collection (lab)->specimens, LifeSpecimen, 0).is_new);
}

static GFile *
get_collection_file (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "game-of-life", "soups",
                                    "B3%2FS23-C1.haul", NULL);
}

/* Whichever saves last, the file has all that either has shown. */
static void
test_two_labs (void)
{
  g_autoptr (LifeBudget) budget = life_budget_new ();
  g_autoptr (LifeSoupLab) first = open_lab (budget);
  g_autoptr (LifeSoupLab) second = open_lab (budget);
  g_autoptr (GFile) file = get_collection_file ();
  g_autoptr (LifeHaul) haul = NULL;

  life_soup_lab_set_searching (first, TRUE);
  life_soup_lab_set_searching (second, TRUE);
  WAIT_UNTIL (count_soups (first) > 0 && count_soups (second) > 0);
  haul = life_haul_load (file, NULL, NULL);
  g_assert_cmpint (g_tree_nnodes (haul->roots), ==, 2);
  g_assert_cmpuint (life_haul_count_soups (haul), >=, count_soups (first));
  g_assert_cmpuint (life_haul_count_soups (haul), >=, count_soups (second));
}

/* The other instance of the next test. It searches until it is killed. */
static void
search_in_shared_folder (void)
{
  g_autoptr (LifeBudget) budget = life_budget_new ();
  g_autoptr (LifeSoupLab) lab = NULL;

  g_rmdir (g_get_home_dir ());
  g_setenv ("XDG_DATA_HOME", g_getenv ("SHARED_DATA_HOME"), TRUE);
  lab = open_lab (budget);
  life_soup_lab_set_searching (lab, TRUE);
  WAIT_UNTIL (life_soup_lab_get_error (lab));
}

static int
count_roots (GFile *file)
{
  g_autoptr (LifeHaul) haul = life_haul_load (file, NULL, NULL);

  return haul ? g_tree_nnodes (haul->roots) : 0;
}

static gboolean
search_again (gpointer root, gpointer data, gpointer sum)
{
  const GArray *ranges = data;
  g_autoptr (LifeSoupSearch) search = life_soup_search_new (
      root, life_rule_conway (), life_soup_symmetry_get (0), &(LifeJob){ 0 }, NULL);

  for (guint i = 0; i < ranges->len; i += 2)
    for (guint64 next = g_array_index (ranges, guint64, i),
                 end = g_array_index (ranges, guint64, i + 1);
         next < end;)
      next = life_soup_search_continue (search, next, end);
  g_assert_true (life_haul_merge (sum, life_soup_search_get_haul (search), NULL));
  return FALSE;
}

/* Both go on from the same soup of one root, so one of them has to give way. */
static void
test_a_killed_instance (void)
{
  g_autoptr (LifeBudget) budget = life_budget_new ();
  g_autoptr (LifeSoupLab) lab = open_lab (budget);
  g_autoptr (GFile) file = get_collection_file ();
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GSubprocess) other = NULL;
  g_autoptr (LifeHaul) haul = NULL;
  g_autoptr (LifeHaul) again = NULL;
  g_autofree char *text = NULL, *expected = NULL;

  life_soup_lab_set_searching (lab, TRUE);
  WAIT_UNTIL (count_soups (lab) > 0);
  g_subprocess_launcher_setenv (launcher, "SHARED_DATA_HOME", g_get_user_data_dir (), TRUE);
  other = g_subprocess_launcher_spawn (launcher, NULL, "/proc/self/exe", "-p",
                                       "/soups/subprocess/search", NULL);
  WAIT_UNTIL (count_roots (file) == 2);
  g_subprocess_force_exit (other);
  g_subprocess_wait (other, NULL, NULL);
  life_soup_lab_set_searching (lab, FALSE);

  haul = life_haul_load (file, NULL, NULL);
  g_assert_cmpuint (life_haul_count_soups (haul), >=, count_soups (lab));
  again = life_haul_new (haul->root, haul->rule, haul->symmetry);
  g_tree_foreach (haul->roots, search_again, again);
  text = life_haul_to_text (haul);
  expected = life_haul_to_text (again);
  g_assert_cmpstr (text, ==, expected);
}

static gsize
measure_free (LifeBudget *budget)
{
  g_autoptr (LifeLoan) loan = life_budget_lend (budget, LIFE_SHARE_FILE);

  return life_loan_get_size (loan);
}

static void
test_a_search_borrows (void)
{
  g_autoptr (LifeBudget) budget = g_object_new (LIFE_TYPE_BUDGET, "megabytes", 400, NULL);
  const gsize idle = measure_free (budget);
  g_autoptr (LifeSoupLab) lab = open_lab (budget);

  life_soup_lab_set_searching (lab, TRUE);
  g_assert_cmpuint (measure_free (budget), <, idle - (50 << 20));
  life_soup_lab_set_searching (lab, FALSE);
  g_assert_cmpuint (measure_free (budget), ==, idle);

  g_object_set (budget, "megabytes", 64, NULL);
  life_soup_lab_set_searching (lab, TRUE);
  WAIT_UNTIL (life_soup_lab_get_error (lab));
  g_assert_error (life_soup_lab_get_error (lab), LIFE_ERROR, LIFE_ERROR_MEMORY);
  g_assert_false (life_soup_lab_is_damaged (lab));
  g_object_set (budget, "megabytes", 400, NULL);
  g_assert_cmpuint (measure_free (budget), ==, idle);

  life_soup_lab_set_searching (lab, TRUE);
  g_clear_object (&lab);
  g_assert_cmpuint (measure_free (budget), ==, idle);
}

void
add_tests (void)
{
  g_test_add_func ("/soups/words", test_words);
  g_test_add_func ("/soups/orders", test_orders);
  g_test_add_func ("/soups/rarity", test_rarity);
  g_test_add_func ("/soups/names", test_names);
  g_test_add_func ("/soups/places", test_places);
  g_test_add_func ("/soups/place-in-an-explosion", test_place_in_an_explosion);
  add_file_test ("/soups/collection", test_collection);
  add_file_test ("/soups/two-labs", test_two_labs);
  add_file_test ("/soups/a-killed-instance", test_a_killed_instance);
  g_test_add_func ("/soups/subprocess/search", search_in_shared_folder);
  add_file_test ("/soups/a-search-borrows", test_a_search_borrows);
}
