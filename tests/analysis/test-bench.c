/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forecasts, placements and breaks. */

#include "helpers.h"

#include "analysis/bench/life-breakage.h"
#include "analysis/bench/life-placements.h"
#include "analysis/life-identify.h"
#include "core/life-edit.h"
#include "support/life-reference.h"

#define EATER "2o$obo$2bo$2b2o!"

static LifeCells *
make_piece (const char *rle, gint64 x, gint64 y)
{
  g_autoptr (LifePattern) pattern = blank ("B3/S23");

  put (&pattern, rle, x, y);
  return life_cells_ref (pattern->cells);
}

static void
test_forecasts (void)
{
  static const struct
  {
    const char *pattern, *piece;
    gint64 x, y;
    const char *sentence;
  } cases[] = {
    { BLOCK, GLIDER, 10, 10, "Misses everything" },
    { EATER, GLIDER, -8, -8, "Is absorbed" },
    { GLIDER, EATER, 8, 8, "Nothing new is left, from generation" },
    { BLOCK, GLIDER_GOING_UP_LEFT, 4000, 4000, "Not known" },
    { BLOCK, "o!", 9, 9, "Is absorbed" },
    { "o!", "o$2o!", 20, 20, "Misses everything" },
    { "3o!", "o!", 1, 1, "Makes: Traffic light, at generation 9" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePattern) pattern = make ("B3/S23", cases[i].pattern);
      g_autoptr (LifeCells) piece = make_piece (cases[i].piece, cases[i].x, cases[i].y);
      g_autoptr (LifeOutcome) outcome = life_outcome_find (pattern, piece, NULL, NULL);

      g_test_message ("%s", outcome->sentence);
      g_assert_true (g_str_has_prefix (outcome->sentence, cases[i].sentence));
    }
}

static void
test_two_gliders (void)
{
  static const char *const wanted[] = { "Block",      "Blinker", "Beehive",        "Boat",
                                        "Loaf",       "Pond",    "Eater 1",        "Traffic light",
                                        "Honey farm", "Glider",  "Nothing is left" };
  const LifePlacementOptions options = { { -8, -8, 19, 19 }, .turn = TRUE };
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);
  g_autoptr (GArray) found =
      life_find_placements (glider, glider->cells, &options, &(LifeJob){ .threads = 3 }, NULL);
  g_autoptr (GArray) alone =
      life_find_placements (glider, glider->cells, &options, &(LifeJob){ .threads = 1 }, NULL);
  guint n_wanted = 0;

  g_assert_cmpuint (found->len, ==, alone->len);
  for (guint i = 0; i < found->len; i++)
    {
      const LifeOutcome *outcome = g_array_index (found, LifePlacement, i).outcome;
      g_autoptr (LifePattern) run = life_reference_advance (
          outcome->start, MIN (mpz_get_ui (outcome->result->generation), 250));

      g_assert_true (life_cells_equal (outcome->piece,
                                       g_array_index (alone, LifePlacement, i).outcome->piece));
      g_assert_cmpuint (life_cells_count (outcome->start->cells), ==, 10);
      if (mpz_cmp (run->generation, outcome->result->generation) == 0)
        life_assert_same_pattern (outcome->result, run);
      for (gsize k = 0; k < G_N_ELEMENTS (wanted); k++)
        n_wanted |= g_str_equal (outcome->title, wanted[k]) << k;
    }
  g_assert_cmphex (n_wanted, ==, (1 << G_N_ELEMENTS (wanted)) - 1);
}

static void
test_eater_stops_gun (void)
{
  const LifePlacementOptions options = { { 28, 14, 9, 9 }, TRUE, TRUE };
  g_autoptr (LifePattern) gun = from_library ("guns/gosper-glider-gun");
  g_autoptr (LifeCells) eater = make_piece (EATER, 0, 0);
  g_autoptr (GArray) found = life_find_placements (gun, eater, &options, NULL, NULL);
  gboolean closed = FALSE;

  for (guint i = 0; i < found->len; i++)
    {
      const LifeOutcome *outcome = g_array_index (found, LifePlacement, i).outcome;

      g_assert_true (outcome->survives);
      closed |= g_str_equal (outcome->title, "Oscillator, period 30");
    }
  g_assert_true (closed);
}

static void
test_break_by_edit (void)
{
  g_autoptr (GPtrArray) edits =
      g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref);
  g_autoptr (LifePattern) later = from_library ("guns/gosper-glider-gun");
  g_autoptr (LifeBreakage) none = NULL;
  g_autoptr (LifeBreakage) breakage = NULL;
  g_autoptr (LifeCells) cells = NULL;

  g_ptr_array_add (edits, life_pattern_ref (later));
  none = life_find_breakage (edits, 1000, NULL, NULL);
  g_assert_true (none->period == 30 && !none->cells);

  advance (&later, 300);
  cells = life_cells_set (later->cells, &(LifeCell){ 0, 4, 0 }, 1);
  g_ptr_array_add (edits, life_pattern_with_cells (later, cells));
  breakage = life_find_breakage (edits, 1000, NULL, NULL);
  g_assert_cmpuint (breakage->age, ==, 300);
  g_assert_true (life_cells_count (breakage->cells) == 1 && life_cells_get (breakage->cells, 0, 4));
}

static void
test_details (void)
{
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);
  g_autoptr (LifePattern) mixture = make ("B3/S23", PENTADECATHLON);
  g_autoptr (LifeIdentity) ship = life_identify (glider, 100, NULL, NULL);
  g_autoptr (LifeIdentity) pure = life_identify (mixture, 100, NULL, NULL);
  g_autoptr (LifeIdentity) mixed = NULL;
  g_autoptr (LifeRule) greatest = life_rule_parse (ship->details->max_rule, NULL, NULL);
  g_autoptr (LifePattern) abroad = life_pattern_with_rule (glider, greatest);

  g_assert_cmpstr (ship->details->min_rule, ==, "B3aijn/S2ae3jnr");
  advance (&glider, 9);
  advance (&abroad, 9);
  g_assert_true (life_cells_equal (glider->cells, abroad->cells));

  g_assert_true (pure->details->width == 16 && pure->details->height == 9
                 && pure->details->strict_volatility == 1);
  put (&mixture, BLINKER, 40, 0);
  mixed = life_identify (mixture, 100, NULL, NULL);
  g_assert_cmpfloat (mixed->details->strict_volatility, ==, 0);
}

void
add_bench_tests (void)
{
  g_test_add_func ("/bench/forecasts", test_forecasts);
  g_test_add_func ("/bench/two-gliders", test_two_gliders);
  g_test_add_func ("/bench/eater", test_eater_stops_gun);
  g_test_add_func ("/bench/break", test_break_by_edit);
  g_test_add_func ("/bench/details", test_details);
}
