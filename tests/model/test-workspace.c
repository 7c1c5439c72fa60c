/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include "core/life-edit.h"
#include "engine/life-engine.h"
#include "model/edit/life-welcome.h"

static void
test_welcome_runs_for_ever (void)
{
  for (int side = LIFE_MIN_SIDE; side < 70; side += 4)
    for (LifeEdges edges = LIFE_EDGES_WRAP; edges <= LIFE_EDGES_WALLS; edges++)
      {
        const int width = side + 23 * (side > 30);
        g_autoptr (LifePattern) welcome =
            life_welcome_pattern_new (width, side - (side == 41), edges);
        g_autoptr (LifePattern) later = life_advance (welcome, 60 * width, NULL, NULL);

        g_assert_false (life_cells_is_empty (welcome->cells));
        g_assert_true (life_cells_equal (welcome->cells, later->cells));
      }
}

static void
test_only_work_holds_a_tab (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new ("!", "B3/S23:T40,30");
  LifeEditor *editor = life_workspace_get_editor (workspace);

  life_editor_resize (editor, 50, 30);
  g_assert_true (life_workspace_is_free (workspace));
  life_editor_randomise (editor);
  g_assert_true (life_workspace_is_free (workspace));
  g_assert_true (life_document_get_modified (life_workspace_get_document (workspace)));
  life_editor_toggle_cell (editor, 0, 0, 1);
  g_assert_false (life_workspace_is_free (workspace));
  life_editor_undo (editor);
  g_assert_true (life_workspace_is_free (workspace));
}

static void
test_a_selection_is_identified_at_its_generation (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new (BLINKER, "B3/S23");
  LifeIdentifier *identifier = life_workspace_get_identifier (workspace);
  LifePlayer *player = life_workspace_get_player (workspace);

  for (int i = 0; i < 3; i++)
    life_player_step (player);
  WAIT_UNTIL (!life_player_is_busy (player));
  life_hand_select_all (life_workspace_get_hand (workspace));
  life_identifier_set_wanted (identifier, TRUE);
  WAIT_UNTIL (life_identifier_get_identity (identifier));
  g_assert_cmpstr (life_identifier_get_subject (identifier), ==,
                   "The selection by itself, at generation 3");
  g_assert_cmpstr (life_identifier_get_identity (identifier)->apgcode, ==, "xp2_7");
}

static char *
name_object (LifeObjectFinder *finder, gint64 x, gint64 y)
{
  char *name = NULL;
  LifeCells *cells = life_object_finder_find (finder, x, y, &name);

  g_clear_pointer (&cells, life_cells_unref);
  return name;
}

static void
test_objects_are_found (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new ("2o8b3o$2o!", "B3/S23");
  g_autofree char *name = NULL;

  WAIT_UNTIL ((name = name_object (life_workspace_get_object_finder (workspace), 11, 0)));
  g_assert_true (g_str_has_prefix (name, "Blinker"));
}

/* Among so many cells, only the pointer's surroundings are looked at. */
static void
test_an_object_is_found_across_a_seam (void)
{
  static const LifeCell beehive[] = { { 198, -50, 1 },  { 199, -51, 1 },  { 199, -49, 1 },
                                      { -200, -51, 1 }, { -200, -49, 1 }, { -199, -50, 1 } };
  g_autoptr (LifeBudget) budget = life_budget_new ();
  g_autoptr (GString) rle = g_string_new (NULL);
  g_autoptr (LifePattern) blocks = NULL;
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) pattern = NULL;
  g_autoptr (LifeWorkspace) workspace = NULL;
  g_autofree char *name = NULL;

  for (guint i = 1; i <= 80 * 40; i++)
    g_string_append (rle, i % 40 ? "2o2b" : i % 80 ? "2o$" : "2o3$");
  blocks = make_pattern (g_string_append_c (rle, '!')->str, "B3/S23:T400,400");
  cells = life_cells_set (blocks->cells, beehive, G_N_ELEMENTS (beehive));
  pattern = life_pattern_with_cells (blocks, cells);
  workspace = life_workspace_new (pattern, budget);
  WAIT_UNTIL ((name = name_object (life_workspace_get_object_finder (workspace), 198, -50)));
  g_assert_cmpstr (name, ==, "Beehive");
}

void
add_tests (void)
{
  g_test_add_func ("/workspace/welcome-runs-for-ever", test_welcome_runs_for_ever);
  g_test_add_func ("/workspace/only-work-holds-a-tab", test_only_work_holds_a_tab);
  g_test_add_func ("/workspace/a-selection-is-identified-at-its-generation",
                   test_a_selection_is_identified_at_its_generation);
  g_test_add_func ("/workspace/objects-are-found", test_objects_are_found);
  g_test_add_func ("/workspace/an-object-is-found-across-a-seam",
                   test_an_object_is_found_across_a_seam);
}
