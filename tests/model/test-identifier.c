/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

static const LifeIdentity *
get_identity (LifeIdentifier *identifier)
{
  return life_query_get_result (LIFE_QUERY (identifier));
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
  life_run_command (life_workspace_get_controller (workspace), "select-all", NULL);
  life_identifier_set_wanted (identifier, TRUE);
  WAIT_UNTIL (get_identity (identifier));
  g_assert_cmpstr (life_identifier_get_subject (identifier), ==,
                   "The selection by itself, at generation 3");
  g_assert_cmpstr (get_identity (identifier)->apgcode, ==, "xp2_7");
}

static void
test_it_follows_edits_only_while_wanted (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (LifeWatcher) watcher = life_watcher_new (rig->model);
  g_autoptr (LifeIdentifier) identifier = life_identifier_new (rig->model, watcher);
  g_autoptr (LifePattern) glider = make_pattern (GLIDER, "B3/S23");
  g_autofree char *post = NULL;

  life_identifier_set_wanted (identifier, TRUE);
  WAIT_UNTIL (get_identity (identifier));
  RIG_RUN (rig, "load", .pattern = glider);
  g_assert_null (get_identity (identifier));
  WAIT_UNTIL (get_identity (identifier));
  post = life_identifier_make_post (identifier, NULL);
  g_assert_true (g_str_has_prefix (post, "[code]"));
  g_assert_nonnull (strstr (post, "apgcode: xq4_153"));

  life_identifier_set_wanted (identifier, FALSE);
  rig_run (rig, "undo");
  g_assert_null (life_query_get_question (LIFE_QUERY (identifier)));
}

static void
check_post (const char *path, const char *const *lines)
{
  g_autoptr (LifePattern) pattern = load_built_in (path);
  g_autoptr (Rig) rig = rig_new_for_pattern (pattern);
  g_autoptr (LifeWatcher) watcher = life_watcher_new (rig->model);
  g_autoptr (LifeIdentifier) identifier = life_identifier_new (rig->model, watcher);
  g_autoptr (LifeLoaded) loaded = NULL;
  g_auto (GStrv) comments = NULL;
  g_autofree char *post = NULL;

  life_identifier_set_wanted (identifier, TRUE);
  WAIT_UNTIL (get_identity (identifier));
  post = life_identifier_make_post (identifier, NULL);
  loaded = life_load_text (post, NULL, NULL);
  g_assert_true (life_pattern_equal (loaded->pattern, pattern));
  comments = g_strsplit (loaded->pattern->comments, "\n", -1);
  for (; *lines; lines++)
    if (!g_strv_contains ((const char *const *) comments, *lines))
      g_test_fail_printf ("No “%s” in %s", *lines, post);
}

static void
test_a_post_has_every_figure (void)
{
  check_post ("oscillators/pulsar",
              (const char *[]){ "Period: 3", "Mod: 3", "Heat: 42.67", "Volatility: 0.73",
                                "Strict volatility: 0.73", "Cells: 48 to 72",
                                "Bounding box: 15 × 15", NULL });
  check_post ("guns/gosper-glider-gun",
              (const char *[]){ "Period: 30", "Growth per period: 5", NULL });
  check_post ("methuselahs/r-pentomino", (const char *[]){ "Settles at generation: 1,103", NULL });
}

void
add_tests (void)
{
  g_test_add_func ("/identifier/a-selection-is-identified-at-its-generation",
                   test_a_selection_is_identified_at_its_generation);
  g_test_add_func ("/identifier/a-post-has-every-figure", test_a_post_has_every_figure);
  g_test_add_func ("/identifier/it-follows-edits-only-while-wanted",
                   test_it_follows_edits_only_while_wanted);
}
