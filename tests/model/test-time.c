/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Running, stepping, jumping, the timeline and the verdict. */

#include "rig.h"

#include "core/life-error.h"
#include "engine/life-engine.h"

static void
assert_follows_from (Rig *rig, const LifePattern *start)
{
  g_autoptr (LifePattern) expected =
      life_advance (start, rig_generation (rig) - mpz_get_ui (start->generation), NULL, NULL);

  life_assert_same_pattern (rig_pattern (rig), expected);
}

static void
test_steps_add_up (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifePattern) start = rig_keep (rig);
  g_autoptr (LifePattern) expected = life_reference_advance (start, 5);

  g_assert_false (life_model_can_step_back (rig->model));
  for (int i = 0; i < 7; i++)
    life_model_step (rig->model);
  life_model_step_back (rig->model);
  life_model_step_back (rig->model);
  rig_wait (rig);
  life_assert_same_pattern (rig_pattern (rig), expected);

  for (int i = 0; i < 9; i++)
    life_model_step_back (rig->model);
  rig_wait (rig);
  life_assert_same_pattern (rig_pattern (rig), start);
}

static void
test_run_and_reset (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23:T64,40");
  g_autoptr (LifePattern) start = rig_keep (rig);
  guint64 reached;

  rig_run_past (rig, LIFE_SPEED_FRAME_RATE, 4);
  assert_follows_from (rig, start);
  rig_run_past (rig, LIFE_SPEED_FASTEST, 2000);
  assert_follows_from (rig, start);

  /* Stopped, nothing is left to wake the main loop. */
  g_assert_null (g_main_context_find_source_by_user_data (NULL, rig->model));
  g_assert_false (life_model_is_busy (rig->model));

  reached = rig_generation (rig);
  life_model_reset (rig->model);
  life_assert_same_pattern (rig_pattern (rig), start);
  g_assert_cmpuint (mpz_get_ui (life_timeline_get_last (life_model_get_timeline (rig->model))), ==,
                    reached);
}

static void
test_speed_labels (void)
{
  static const struct
  {
    int level;
    const char *label;
  } cases[] = {
    { LIFE_SPEED_SLOWEST, "1/s" },
    { LIFE_SPEED_DEFAULT, "10/s" },
    { LIFE_SPEED_FRAME_RATE, "60/s" },
    { LIFE_SPEED_FRAME_RATE + 5, "3,840/s" },
    { LIFE_SPEED_FASTEST - 1, "1.0 × 10¹²/s" },
    { LIFE_SPEED_FASTEST, "Fastest" },
  };
  g_autofree char *rounded = life_rate_to_label (9999999, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *label = life_speed_to_label (cases[i].level);

      g_assert_cmpstr (label, ==, cases[i].label);
    }
  g_assert_cmpstr (rounded, ==, "1.0 × 10⁷/s");
}

static void
test_dying_out (gconstpointer rule)
{
  g_autoptr (Rig) rig = rig_new (DIEHARD, rule);

  rig_run_past (rig, LIFE_SPEED_FASTEST - 1, 1000);
  g_assert_cmpuint (rig_generation (rig), ==, 130);
  g_assert_cmpint (rig->notice_kind, ==, LIFE_NOTICE_DIED_OUT);
  g_assert_cmpstr (rig->notice, ==, "All cells have died, at generation 130");

  rig_run_past (rig, LIFE_SPEED_FRAME_RATE, 1000);
  g_assert_cmpuint (rig_generation (rig), ==, 130);
  g_assert_true (g_str_has_prefix (rig->notice, "There are no live cells"));
}

static void
test_jumps (void)
{
  g_autoptr (LifePattern) gun = load_built_in ("guns/gosper-glider-gun");
  g_autoptr (Rig) rig = rig_new_for_pattern (gun);
  g_autoptr (GError) error = NULL;
  LIFE_NUMBER (target);

  rig_jump (rig, "1e18");
  g_assert_cmpuint (rig_population (rig), ==, 166666666666666713);
  rig_jump (rig, "999,500");
  rig_jump (rig, " +500");
  g_assert_cmpuint (rig_population (rig), ==, 166713);
  rig_jump (rig, "-999970");
  g_assert_cmpuint (rig_population (rig), ==, 41);

  g_assert_false (life_model_parse_generation (rig->model, "-31", target, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_INVALID);
}

static void
test_cancelled_jump (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B34/S34:T200,200");
  g_autoptr (LifePattern) start = NULL;
  LIFE_NUMBER (target);

  life_model_repeat_soup (rig->model);
  start = rig_keep (rig);
  mpz_ui_pow_ui (target, 10, 12);
  life_model_jump (rig->model, target);
  g_assert_cmpint (life_model_get_activity (rig->model), ==, LIFE_ACTIVITY_JUMPING);
  WAIT_UNTIL (rig_generation (rig) > 0);
  g_assert_cmpfloat (life_model_get_progress (rig->model), >, 0);

  life_model_cancel (rig->model);
  g_assert_false (life_model_is_busy (rig->model));
  assert_follows_from (rig, start);
}

static void
test_graph (void)
{
  g_autoptr (Rig) rig = rig_new (DIEHARD, "B3/S23");
  g_autoptr (LifePattern) middle = life_reference_advance (rig_pattern (rig), 100);
  LifeTimeline *timeline = life_model_get_timeline (rig->model);
  LIFE_NUMBER (generation);
  LIFE_NUMBER (population);
  double heights[3];

  rig_seek (rig, 100);
  rig_jump (rig, "200");
  life_timeline_get_sample (timeline, 0.5, generation, population);
  g_assert_cmpuint (mpz_get_ui (generation), ==, 100);
  g_assert_cmpuint (mpz_get_ui (population), ==, life_cells_count (middle->cells));
  g_assert_cmpfloat (life_timeline_get_fraction (timeline, generation), ==, 0.5);

  life_timeline_get_graph (timeline, heights, 3);
  g_assert_cmpfloat_with_epsilon (heights[1] / heights[0], life_cells_count (middle->cells) / 7.0,
                                  1e-9);
  g_assert_cmpfloat (heights[2], ==, 0);

  rig_jump (rig, "1e900");
  life_timeline_get_generation (timeline, 1, generation);
  g_assert_cmpint (mpz_cmp (generation, rig_pattern (rig)->generation), ==, 0);
}

static void
test_editing_the_past (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifePattern) start = rig_keep (rig);
  g_autoptr (LifePattern) edited = NULL;
  LifeTimeline *timeline = life_model_get_timeline (rig->model);

  rig_jump (rig, "300");
  rig_seek (rig, 40);
  life_model_begin_stroke (rig->model, -5, 0, 1);
  life_model_continue_stroke (rig->model, 5, 0);
  life_model_end_stroke (rig->model);
  edited = rig_keep (rig);
  g_assert_cmpuint (mpz_get_ui (life_timeline_get_last (timeline)), ==, 40);

  rig_seek (rig, 39);
  assert_follows_from (rig, start);
  rig_seek (rig, 90);
  assert_follows_from (rig, edited);

  life_model_undo (rig->model);
  life_model_undo (rig->model);
  g_assert_cmpuint (rig_generation (rig), ==, 40);
  g_assert_cmpuint (mpz_get_ui (life_timeline_get_last (timeline)), ==, 300);
  rig_seek (rig, 200);
  assert_follows_from (rig, start);
}

static void
test_running_leaves_later_edits (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifePattern) start = rig_keep (rig);

  rig_seek (rig, 10);
  life_model_toggle_cell (rig->model, 50, 50, 1);
  life_model_reset (rig->model);
  rig_run_past (rig, LIFE_SPEED_FRAME_RATE + 3, 20);
  assert_follows_from (rig, start);
  rig_seek (rig, 10);
  assert_follows_from (rig, start);
}

static void
assert_verdict (LifeWatcher *watcher, const char *expected)
{
  g_autofree char *text = NULL;

  WAIT_UNTIL (life_watcher_get_verdict (watcher));
  text = life_verdict_describe (life_watcher_get_verdict (watcher));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_verdict (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (LifeWatcher) watcher = life_watcher_new (rig->model);
  g_autoptr (LifePattern) pentomino = make_pattern (R_PENTOMINO, "B3/S23");

  assert_verdict (watcher, "Still life");
  life_model_load (rig->model, pentomino);
  g_assert_null (life_watcher_get_verdict (watcher));

  rig_run_past (rig, LIFE_SPEED_FASTEST - 2, 1000000);
  assert_verdict (watcher, "Settled at generation 1,103, with 6 gliders escaping");
  rig_seek (rig, 1102);
  g_assert_null (life_watcher_get_verdict (watcher));
  rig_seek (rig, 1103);
  g_assert_nonnull (life_watcher_get_verdict (watcher));
}

static void
test_run_until_settled (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifeWatcher) watcher = life_watcher_new (rig->model);

  life_watcher_run_until_settled (watcher);
  life_model_cancel (rig->model);
  g_object_set (watcher, "limit", 1000, NULL);
  life_watcher_run_until_settled (watcher);
  rig_wait (rig);
  g_assert_cmpuint (rig_generation (rig), ==, 1000);
  g_assert_cmpstr (rig->notice, ==, "It has not settled after 1,000 generations");

  life_watcher_run_until_settled (watcher);
  rig_wait (rig);
  g_assert_cmpuint (rig_generation (rig), ==, 1103);
  g_assert_cmpuint (rig_population (rig), ==, 116);
}

static void
test_pause_when_settled (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifeWatcher) watcher = life_watcher_new (rig->model);

  g_object_set (watcher, "pause-when-settled", TRUE, NULL);
  rig_run_past (rig, LIFE_SPEED_FRAME_RATE + 7, G_MAXUINT64);
  rig_wait (rig);
  g_assert_cmpuint (rig_generation (rig), ==, 1103);
  g_assert_cmpint (rig->notice_kind, ==, LIFE_NOTICE_SETTLED);

  rig_run_past (rig, LIFE_SPEED_FRAME_RATE + 7, 10000);
  g_assert_cmpuint (rig_generation (rig), >=, 10000);
}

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

void
add_time_tests (void)
{
  g_test_add_func ("/time/steps-add-up", test_steps_add_up);
  g_test_add_func ("/time/run-and-reset", test_run_and_reset);
  g_test_add_func ("/time/speed-labels", test_speed_labels);
  g_test_add_data_func ("/time/dying-out/life", "B3/S23", test_dying_out);
  g_test_add_data_func ("/time/dying-out/history", "LifeHistory", test_dying_out);
  g_test_add_func ("/time/jumps", test_jumps);
  g_test_add_func ("/time/cancelled-jump", test_cancelled_jump);
  g_test_add_func ("/time/graph", test_graph);
  g_test_add_func ("/time/editing-the-past", test_editing_the_past);
  g_test_add_func ("/time/running-leaves-later-edits", test_running_leaves_later_edits);
  g_test_add_func ("/time/welcome-runs-for-ever", test_welcome_runs_for_ever);
  g_test_add_func ("/verdict/follows-the-run", test_verdict);
  g_test_add_func ("/verdict/run-until-settled", test_run_until_settled);
  g_test_add_func ("/verdict/pause-when-settled", test_pause_when_settled);
}
