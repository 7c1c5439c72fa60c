/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include "core/life-edit.h"

#define SIDE 12
#define REACH 60

static LifePattern *
make_soup (GRand *rand, const char *rule)
{
  g_autoptr (LifePattern) blank = make_pattern ("!", rule);
  g_autoptr (LifeCells) cells = NULL;
  LifeCell list[SIDE * SIDE];

  for (int i = 0; i < SIDE * SIDE; i++)
    list[i] = (LifeCell){ i % SIDE - SIDE / 2, i / SIDE - SIDE / 2, g_rand_boolean (rand) };
  cells = life_cells_new_from_list (list, G_N_ELEMENTS (list));
  return life_pattern_with_cells (blank, cells);
}

static void
assert_difference (LifeComparison *comparison, const LifePattern *own, const LifePattern *other)
{
  const guint8 mask = life_rule_keeps_history (own->rule) ? 1 : G_MAXUINT8;
  const LifeDifference *difference;

  WAIT_UNTIL (life_comparison_get_difference (comparison));
  difference = life_comparison_get_difference (comparison);
  for (gint64 y = -REACH; y <= REACH; y++)
    for (gint64 x = -REACH; x <= REACH; x++)
      {
        const guint8 here = life_cells_get (own->cells, x, y) & mask;
        const guint8 there = life_cells_get (other->cells, x, y) & mask;

        g_assert_cmpuint (life_cells_get (difference->only_there, x, y), ==, !here && there);
        g_assert_cmpuint (life_cells_get (difference->only_here, x, y), ==, here && here != there);
      }
}

static void
test_it_runs_in_step (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (27);

  for (const char *const *rule = (const char *[]){ "B3/S23", "B36/S23:T20,16", "345/2/6",
                                                   "LifeHistory", "B2/S34H", NULL };
       *rule; rule++)
    {
      g_autoptr (LifePattern) first = make_soup (rand, *rule);
      g_autoptr (LifePattern) second = make_soup (rand, *rule);
      g_autoptr (Rig) own = rig_new_for_pattern (first);
      g_autoptr (Rig) other = rig_new_for_pattern (second);
      g_autoptr (LifeComparison) comparison = life_comparison_new (own->model);

      rig_jump (other, "3");
      life_comparison_begin (comparison, other->model, rig_pattern (other)->generation, "Other");
      for (const char *const *to = (const char *[]){ "0", "1", "40", "7", NULL }; *to; to++)
        {
          g_autoptr (LifePattern) expected = NULL;

          rig_jump (own, *to);
          expected = life_reference_advance (second, rig_generation (own) + 3);
          assert_difference (comparison, rig_pattern (own), expected);
        }
    }
}

static void
assert_words (LifeComparison *comparison, const char *expected)
{
  g_autofree char *words = life_comparison_describe (comparison);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_with_its_own_past (void)
{
  g_autoptr (Rig) rig = rig_new (BLINKER, "B3/S23");
  g_autoptr (LifeComparison) comparison = life_comparison_new (rig->model);
  LIFE_NUMBER (zero);

  rig_jump (rig, "2");
  life_comparison_begin (comparison, rig->model, zero, "Start");
  assert_words (comparison, "No cell differs");
  RIG_RUN (rig, "toggle-cell", .cell = { 9, 9, 1 });
  assert_words (comparison, "1 cell differs");
  rig_seek (rig, 1);
  assert_words (comparison, "The other pattern is not known this early");
  g_assert_null (life_comparison_get_difference (comparison));
  rig_run (rig, "clear");
  g_assert_null (life_comparison_get_name (comparison));
}

void
add_tests (void)
{
  g_test_add_func ("/comparison/it-runs-in-step", test_it_runs_in_step);
  g_test_add_func ("/comparison/with-its-own-past", test_with_its_own_past);
}
