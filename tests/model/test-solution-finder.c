/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searches themselves are tested with the analysis. This is what a tab makes of them. */

#include "rig.h"

#include "core/life-edit.h"

static void
assert_words (LifeSolutionFinder *finder, const char *expected)
{
  g_autofree char *words = life_solution_finder_describe (finder);

  if (!strstr (words, expected))
    g_error ("expected “%s” in “%s”", expected, words);
}

static void
assert_becomes (const LifePattern *past, guint generations, const LifePattern *target)
{
  g_autoptr (LifePattern) later = life_reference_advance (past, generations);

  g_assert_true (life_cells_equal (later->cells, target->cells));
}

static void
test_going_back (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifePattern) target = life_pattern_ref (life_workspace_get_pattern (workspace));
  g_autoptr (LifePattern) first = NULL;
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);
  LifeModel *model = life_workspace_get_model (workspace);

  life_solution_finder_find_past (finder);
  WAIT_UNTIL (life_solution_finder_get_generations (finder) == 2);
  life_solution_finder_stop (finder);
  assert_words (finder, "2 generations back.");
  first = life_pattern_ref (life_workspace_get_pattern (workspace));
  assert_becomes (first, 2, target);
  g_assert_cmpuint (mpz_get_ui (life_timeline_get_last (life_model_get_timeline (model))), ==, 2);

  life_solution_finder_find_another (finder);
  WAIT_UNTIL (!life_solution_finder_is_busy (finder));
  g_assert_false (life_cells_equal (life_workspace_get_pattern (workspace)->cells, first->cells));
  assert_becomes (life_workspace_get_pattern (workspace), 2, target);

  life_run_command (life_workspace_get_controller (workspace), "undo", NULL);
  life_assert_same_pattern (life_workspace_get_pattern (workspace), target);
  g_assert_cmpint (life_solution_finder_get_kind (finder), ==, LIFE_SOLVING_NOTHING);
}

static void
test_a_selection_leaves_no_litter (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new ("b2o40b2o$2o41b2o$bo!", "B3/S23");
  g_autoptr (LifePattern) target = life_pattern_ref (life_workspace_get_pattern (workspace));
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);

  life_run_command (life_workspace_get_controller (workspace), "select",
                    &(LifeArgument){ .rect = { 0, 0, 3, 3 } });
  life_solution_finder_find_past (finder);
  WAIT_UNTIL (life_solution_finder_get_generations (finder) == 2);
  assert_becomes (life_workspace_get_pattern (workspace), 2, target);
}

/* Two dominoes are lassoed, and the blinker between them is not. */
static LifeWorkspace *
lasso_dominoes (void)
{
  LifeWorkspace *workspace = workspace_new ("2o12$12b3o12$24b2o!", "B3/S23");
  g_autoptr (LifePattern) dominoes = make_pattern ("2o24$24b2o!", "B3/S23");

  life_run_command (life_workspace_get_controller (workspace), "select-cells",
                    &(LifeArgument){ .cells = dominoes->cells });
  return workspace;
}

static void
test_a_lasso_has_its_own_past (void)
{
  g_autoptr (LifeWorkspace) workspace = lasso_dominoes ();
  g_autoptr (LifePattern) blinker = make_pattern ("12$12b3o!", "B3/S23");
  g_autoptr (LifePattern) expected = make_pattern ("2o11$13bo$13bo$13bo11$24b2o!", "B3/S23");
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);
  g_autofree char *words = NULL;

  life_solution_finder_find_past (finder);
  WAIT_UNTIL (life_solution_finder_get_generations (finder) == 1);
  life_solution_finder_stop (finder);
  assert_becomes (life_workspace_get_pattern (workspace), 1, expected);
  words =
      g_strdup_printf ("A past of %d cells, 1 generation back.",
                       (int) life_cells_count (life_workspace_get_pattern (workspace)->cells) - 3);
  assert_words (finder, words);
  life_run_command (life_workspace_get_controller (workspace), "delete", NULL);
  g_assert_true (life_cells_equal (life_workspace_get_pattern (workspace)->cells, blinker->cells));
}

static void
test_a_lasso_is_stabilised_alone (void)
{
  g_autoptr (LifeWorkspace) workspace = lasso_dominoes ();
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);
  g_autoptr (LifePattern) selected = NULL;

  life_solution_finder_stabilise (finder);
  WAIT_UNTIL (!life_solution_finder_is_busy (finder));
  assert_words (finder, "A still life, with 4 cells added.");
  selected = life_controller_dup_selected (life_workspace_get_controller (workspace));
  g_assert_cmpuint (life_cells_count (selected->cells), ==, 8);
  assert_becomes (selected, 1, selected);
}

/* Half of a row is selected. The other half alone would die. */
static void
test_litter_is_told (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new ("4o!", "B3/S23");
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);
  g_autoptr (LifePattern) later = NULL;
  g_autofree char *words = NULL;

  life_run_command (life_workspace_get_controller (workspace), "select",
                    &(LifeArgument){ .rect = { 0, 0, 2, 1 } });
  life_solution_finder_find_past (finder);
  WAIT_UNTIL (life_solution_finder_get_generations (finder) == 1);
  later = life_reference_advance (life_workspace_get_pattern (workspace), 1);
  words = life_solution_finder_describe (finder);
  g_assert_true (life_cells_get (later->cells, 0, 0) && life_cells_get (later->cells, 1, 0));
  g_assert_cmpint (strstr (words, "changes the cells around it") != NULL, ==,
                   life_cells_count (later->cells) > 2);
}

static void
test_an_edit_is_never_overwritten (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new (R_PENTOMINO, "B3/S23");
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);

  life_solution_finder_find_past (finder);
  g_assert_true (life_solution_finder_is_busy (finder));
  life_run_command (life_workspace_get_controller (workspace), "toggle-cell",
                    &(LifeArgument){ .cell = { 9, 9, 1 } });
  g_assert_false (life_solution_finder_is_busy (finder));
  life_solution_finder_find_past (finder);
  life_player_set_running (life_workspace_get_player (workspace), TRUE);
  g_assert_false (life_solution_finder_is_busy (finder));
}

/* Under this rule no cell is born or survives. */
static void
test_a_garden_is_lit (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new (BLOCK, "B/S");
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);
  LifeScene *scene = life_workspace_get_scene (workspace);

  life_solution_finder_find_past (finder);
  WAIT_UNTIL (!life_solution_finder_is_busy (finder));
  assert_words (finder, "Garden of Eden");
  g_assert_nonnull (life_scene_get_highlight (scene));
  g_assert_false (life_solution_finder_can_go_on (finder));
  life_solution_finder_end (finder);
  g_assert_null (life_scene_get_highlight (scene));
}

static void
test_stabilising (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new ("2o!", "B3/S23");
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);

  life_solution_finder_stabilise (finder);
  WAIT_UNTIL (!life_solution_finder_is_busy (finder));
  assert_words (finder, "A still life, with 2 cells added.");
  life_solution_finder_set_period (finder, 2);
  g_assert_cmpuint (life_cells_count (life_workspace_get_pattern (workspace)->cells), ==, 2);
  WAIT_UNTIL (!life_solution_finder_is_busy (finder));
  assert_words (finder, "An oscillator, with 1 cell added.");
  assert_becomes (life_workspace_get_pattern (workspace), 2,
                  life_workspace_get_pattern (workspace));
}

void
add_tests (void)
{
  g_test_add_func ("/solution-finder/going-back", test_going_back);
  g_test_add_func ("/solution-finder/a-selection-leaves-no-litter",
                   test_a_selection_leaves_no_litter);
  g_test_add_func ("/solution-finder/a-lasso-has-its-own-past", test_a_lasso_has_its_own_past);
  g_test_add_func ("/solution-finder/a-lasso-is-stabilised-alone",
                   test_a_lasso_is_stabilised_alone);
  g_test_add_func ("/solution-finder/litter-is-told", test_litter_is_told);
  g_test_add_func ("/solution-finder/an-edit-is-never-overwritten",
                   test_an_edit_is_never_overwritten);
  g_test_add_func ("/solution-finder/a-garden-is-lit", test_a_garden_is_lit);
  g_test_add_func ("/solution-finder/stabilising", test_stabilising);
}
