/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include "model/inspect/life-population-record.h"
#include "model/view/life-axis.h"

static LifeQuery *
record (Rig *rig)
{
  LifeQuery *query = life_query_new (rig->budget, NULL);

  life_ask_population_record (query, life_model_get_timeline (rig->model));
  WAIT_UNTIL (!life_query_get_busy (query));
  g_assert_null (life_query_get_error (query));
  return query;
}

static void
test_a_jump_is_filled_in_through_edits (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifeQuery) query = NULL;
  const GPtrArray *series;

  rig_jump (rig, "30");
  rig_run (rig, "select-all");
  rig_run (rig, "invert");
  rig_wait (rig);
  rig_jump (rig, "70");
  query = record (rig);
  series = life_query_get_result (query);
  g_assert_cmpuint (series->len, ==, 71);
  for (guint i = 0; i < series->len; i++)
    {
      const LifeSample *sample = series->pdata[i];

      rig_seek (rig, i);
      g_assert_cmpuint (mpz_get_ui (sample->generation), ==, i);
      g_assert_cmpuint (mpz_get_ui (sample->population), ==, rig_population (rig));
    }
}

static void
test_a_long_run_is_counted_in_steps (void)
{
  g_autoptr (Rig) rig = rig_new (R_PENTOMINO, "B3/S23");
  g_autoptr (LifeQuery) query = NULL;
  g_autofree char *csv = NULL;

  rig_jump (rig, "4001");
  query = record (rig);
  csv = life_population_record_to_csv (life_query_get_result (query));
  g_assert_true (g_str_has_prefix (csv, "generation,population\n0,5\n7,11\n"));
  g_assert_true (g_str_has_suffix (csv, "\n3990,116\n3997,116\n4001,116\n"));
}

static void
test_the_step_hides_no_short_period (void)
{
  static const char *const lengths[] = { "4000", "2^20", "2e9" };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (Rig) beacon = rig_new ("2o$2o$2b2o$2b2o!", "B3/S23");
      g_autoptr (LifeQuery) query = NULL;
      g_autofree char *range = NULL;

      rig_jump (beacon, lengths[i]);
      query = record (beacon);
      range = life_population_record_describe (life_query_get_result (query));
      g_assert_cmpstr (range, ==, "6 to 8 cells");
    }
}

static void
test_the_slider_shows_small_changes (void)
{
  g_autoptr (GPtrArray) series = life_population_series_new ();
  double heights[3];
  LIFE_NUMBER (generation);
  LIFE_NUMBER (population);

  for (guint i = 0; i < 3; i++)
    {
      mpz_set_ui (generation, i);
      mpz_ui_pow_ui (population, 10, 30);
      mpz_add_ui (population, population, i == 1 ? 30 : 0);
      life_population_series_add (series, generation, population);
    }
  life_population_series_get_heights (series, heights, 3);
  g_assert_cmpfloat (heights[0], ==, 0.25);
  g_assert_cmpfloat (heights[1], ==, 1);
}

static void
test_axes (void)
{
  static const struct
  {
    LifeAxisKind kind;
    const char *least, *greatest, *ticks;
  } cases[] = {
    { LIFE_AXIS_EXACT, "3", "1103", "500=0.45 1,000=0.91 " },
    { LIFE_AXIS_ROUNDED, "5", "319", "0=0.00 100=0.25 200=0.50 300=0.75 400=1.00 " },
    { LIFE_AXIS_ROUNDED, "106001", "106038",
      "106,000=0.00 106,010=0.25 106,020=0.50 106,030=0.75 106,040=1.00 " },
    { LIFE_AXIS_ROUNDED, "5", "5", "4=0.00 5=0.50 6=1.00 " },
    { LIFE_AXIS_ROUNDED, "0", "0", "0=0.00 1=1.00 " },
    { LIFE_AXIS_LOGARITHMIC, "0", "0", "1=0.00 2=1.00 " },
    { LIFE_AXIS_LOGARITHMIC, "0", "900", "1=0.00 10=0.33 100=0.67 1,000=1.00 " },
    { LIFE_AXIS_LOGARITHMIC, "12", "99", "10=0.00 20=0.30 50=0.70 100=1.00 " },
    { LIFE_AXIS_LOGARITHMIC, "10", "20", "10=0.00 15=0.58 20=1.00 " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) ticks = g_string_new (NULL);
      g_autoptr (LifeAxis) axis = NULL;
      LIFE_NUMBER (least);
      LIFE_NUMBER (greatest);

      mpz_set_str (least, cases[i].least, 10);
      mpz_set_str (greatest, cases[i].greatest, 10);
      axis = life_axis_new (cases[i].kind, least, greatest, 4);
      for (guint j = 0; j < axis->ticks->len; j++)
        {
          const LifeTick *tick = &g_array_index (axis->ticks, LifeTick, j);

          g_string_append_printf (ticks, "%s=%.2f ", tick->label, tick->place);
        }
      g_assert_cmpstr (ticks->str, ==, cases[i].ticks);
    }
}

static void
test_an_axis_beyond_a_double (void)
{
  g_autoptr (LifeAxis) axis = NULL;
  LIFE_NUMBER (least);
  LIFE_NUMBER (value);

  mpz_ui_pow_ui (value, 10, 2000);
  axis = life_axis_new (LIFE_AXIS_LOGARITHMIC, least, value, 4);
  mpz_ui_pow_ui (value, 10, 500);
  g_assert_cmpuint (axis->ticks->len, ==, 5);
  g_assert_cmpfloat_with_epsilon (life_axis_get_place (axis, value), 0.25, 1e-9);
}

void
add_tests (void)
{
  g_test_add_func ("/population-plot/a-jump-is-filled-in-through-edits",
                   test_a_jump_is_filled_in_through_edits);
  g_test_add_func ("/population-plot/a-long-run-is-counted-in-steps",
                   test_a_long_run_is_counted_in_steps);
  g_test_add_func ("/population-plot/the-step-hides-no-short-period",
                   test_the_step_hides_no_short_period);
  g_test_add_func ("/population-plot/the-slider-shows-small-changes",
                   test_the_slider_shows_small_changes);
  g_test_add_func ("/population-plot/axes", test_axes);
  g_test_add_func ("/population-plot/an-axis-beyond-a-double", test_an_axis_beyond_a_double);
}
