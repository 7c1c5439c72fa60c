/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Predictions and plain words. */

#include "rig.h"

#include "model/library/life-plain-words.h"

static void
test_prediction (void)
{
  g_autoptr (Rig) rig = rig_new (BLINKER, "B3/S23");
  g_autoptr (LifePrediction) prediction = life_prediction_new (rig->model);
  static const LifeCell guesses[] = { { 0, 0 }, { 1, 1 }, { 1, 0 }, { 5, 5 }, { 5, 5 } };

  g_object_set (prediction, "active", TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (guesses); i++)
    life_prediction_toggle (prediction, guesses[i]);
  life_prediction_check (prediction);
  g_assert_cmpuint (life_prediction_count (prediction, LIFE_GUESS_RIGHT), ==, 2);
  g_assert_cmpuint (life_prediction_count (prediction, LIFE_GUESS_MISSED), ==, 2);
  g_assert_cmpuint (life_cells_get (life_prediction_get_marks (prediction), 1, 0), ==,
                    LIFE_GUESS_WRONG);
  g_assert_cmpuint (rig_population (rig), ==, 3);

  life_player_step (rig->player);
  rig_wait (rig);
  g_assert_true (life_prediction_is_active (prediction));
  g_assert_true (life_cells_is_empty (life_prediction_get_marks (prediction)));
  life_model_set_running (rig->model, TRUE);
  g_assert_false (life_prediction_is_active (prediction));
}

static void
test_too_large_to_predict (void)
{
  g_autoptr (Rig) rig = rig_new ("30000o!", "B3/S23");
  g_autoptr (LifePrediction) prediction = life_prediction_new (rig->model);

  g_object_set (prediction, "active", TRUE, NULL);
  g_assert_false (life_prediction_is_active (prediction));
  g_assert_nonnull (strstr (rig->notice, "too large"));
}

static void
test_plain_words (void)
{
  static const char *const cases[][2] = {
    { "c/4 diagonal, p4", "Moves diagonally, repeats every 4 steps (c/4)" },
    { "2c/5 orthogonal, p5", "Moves straight, repeats every 5 steps (2c/5)" },
    { "c/2 orthogonal puffer, p8", "Leaves a trail, repeats every 8 steps (c/2)" },
    { "p15", "Repeats every 15 steps (p15)" },
    { "p30 gun", "Fires every 30 steps (p30)" },
    { "Still life", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = life_behaviour_to_plain_words (cases[i][0]);

      g_assert_cmpstr (words, ==, cases[i][1]);
    }
}

void
add_tests (void)
{
  g_test_add_func ("/learn/prediction", test_prediction);
  g_test_add_func ("/learn/too-large-to-predict", test_too_large_to_predict);
  g_test_add_func ("/learn/plain-words", test_plain_words);
}
