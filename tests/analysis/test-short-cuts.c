/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each way in which the analysis saves work, against the plain way. */

#include "helpers.h"

#include "analysis/census/life-part-index.h"
#include "analysis/census/life-screening.h"
#include "analysis/growth/life-recurrence.h"
#include "analysis/settle/life-probe.h"
#include "analysis/settle/life-settle-search.h"
#include "analysis/shape/life-plain.h"

static LifePattern *
scatter (const char *rule, GRand *random, int side, guint n_cells)
{
  g_autoptr (LifePattern) empty = blank (rule);
  g_autoptr (LifeCells) cells = NULL;
  g_autofree LifeCell *list = g_new (LifeCell, n_cells);

  for (guint i = 0; i < n_cells; i++)
    {
      list[i].x = g_rand_int_range (random, -side / 2, side / 2);
      list[i].y = g_rand_int_range (random, -side / 2, side / 2);
      list[i].state = g_rand_int_range (random, 1, (int) life_rule_get_states (empty->rule));
    }
  cells = life_cells_new_from_list (list, n_cells);
  return life_pattern_with_cells (empty, cells);
}

/* Gives each cell its own label, and returns the shape with the labels that they come to have. */
static LifeShape *
step_labelled (const LifePattern *pattern, gint64 shift, gint64 generations)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (pattern, G_MAXINT64, NULL);
  LifeShape *shape = life_shape_new_from_cells (pattern->cells);
  g_autoptr (LifeLabels) labels = life_labels_new (shape->len);

  life_shape_translate (shape, shift, 0);
  for (gsize i = 0; i < shape->len; i++)
    shape->spots[i].label = i;
  for (gint64 time = 0; time < generations; time++)
    g_assert_true (life_stepper_step (stepper, shape, time, &pattern->grid, labels));
  for (gsize i = 0; i < shape->len; i++)
    shape->spots[i].label = life_labels_find (labels, shape->spots[i].label);
  life_shape_translate (shape, -shift, 0);
  return shape;
}

/* The cells are an engine's, and the labels do not depend on where the words begin. */
static void
test_stepper (void)
{
  static const char *const rules[] = { "B3/S23",      "B2-a/S12", "B3/S23:T70,66", "B3/S23:P67,65",
                                       "B3/S23|B2/S", "345/2/4",  "WireWorld" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 4 * G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LifePattern) pattern = scatter (rules[i / 4], random, 100, 400 << i % 4);
      g_autoptr (LifeShape) shape = step_labelled (pattern, 0, 12);
      g_autoptr (LifeShape) shifted =
          step_labelled (pattern, life_grid_is_endless (&pattern->grid) ? i + 1 : 0, 12);
      g_autoptr (LifeShape) expected = NULL;

      advance (&pattern, 12);
      expected = life_shape_new_from_cells (pattern->cells);
      g_assert_true (life_shape_equal (shape, expected));
      g_assert_true (life_shape_equal (shifted, expected));
      for (gsize j = 0; j < shape->len; j++)
        g_assert_cmpuint (shape->spots[j].label, ==, shifted->spots[j].label);
    }
}

static LifeOrbit *
find_orbit (const char *rle)
{
  g_autoptr (LifePattern) pattern = make ("B3/S23", rle);
  g_autoptr (LifeStepper) stepper = life_stepper_new (pattern, G_MAXINT64, NULL);
  g_autoptr (LifeShape) shape = life_shape_new_from_cells (pattern->cells);

  return life_orbit_find (stepper, shape, NULL, 16);
}

static void
test_part_index (void)
{
  static const char *const objects[] = { GLIDER, GLIDER_GOING_UP_LEFT, LWSS_GOING_LEFT, BLOCK,
                                         PENTADECATHLON };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GPtrArray) orbits = g_ptr_array_new_with_free_func ((GDestroyNotify) life_orbit_free);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LifePartIndex) index = NULL;
  guint n_found = 0;

  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    g_ptr_array_add (orbits, find_orbit (objects[i]));
  for (guint i = 0; i < 300; i++)
    {
      LifePart *part = g_new0 (LifePart, 1);

      part->orbit = orbits->pdata[i % orbits->len];
      part->x = g_rand_int_range (random, -200, 200);
      part->y = g_rand_int_range (random, -200, 200);
      g_ptr_array_add (parts, part);
    }
  index = life_part_index_new (parts);

  for (guint i = 0; i < parts->len; i++)
    {
      g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (LifeApproach));
      g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (LifeApproach));
      const double last = i % 2 ? 300 : 1e9;

      life_part_index_find (index, parts->pdata[i], -50, last, found);
      for (guint j = 0; j < parts->len; j++)
        {
          g_autoptr (LifePartIndex) one = life_part_index_new (&(GPtrArray){ parts->pdata + j, 1 });

          life_part_index_find (one, parts->pdata[i], -50, last, expected);
        }
      g_assert_cmpuint (found->len, ==, expected->len);
      n_found += found->len;
    }
  g_assert_cmpuint (n_found, >, parts->len);
}

static void
test_summary (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (LifePattern) start = scatter ("345/2/4", random, 100, 2000);
  g_autoptr (LifeEngine) engine = life_engine_new_for_single_steps (start);
  g_auto (LifeSummary) running = { 0 };
  guint64 previous = 0;

  for (gint64 time = 0; time < 40; time++)
    {
      g_autoptr (LifePattern) pattern = life_plain_step (engine, 3, NULL, NULL);
      g_autoptr (LifeCells) moved = life_cells_translate (pattern->cells, 7 * time, -3 * time);
      g_autoptr (LifeCells) retiled = life_cells_align (moved, 0, 0);
      g_auto (LifeSummary) fresh = { 0 };

      life_summary_update (&running, pattern->cells);
      life_summary_update (&fresh, retiled);
      g_assert_cmpint (running.n_tiles, ==, life_count_tiles (pattern->cells, G_MAXINT64));
      g_assert_cmpuint (running.surplus, ==, fresh.surplus);
      g_assert_cmpuint (life_summary_get_digest (&running), ==, life_summary_get_digest (&fresh));
      g_assert_cmpuint (life_summary_get_digest (&running), !=, previous);
      previous = life_summary_get_digest (&running);
    }
}

/* A ship goes round a tube beside a block, with any even period that is wanted. A glider leaves
 * from just outside the window, so only the window comes back. */
static void
test_recurrence (void)
{
  for (gint64 side = 17; side < 50; side++)
    {
      g_autofree char *rule = g_strdup_printf ("B3/S23:T%d,0", (int) side);
      g_autoptr (LifePattern) pattern = make (rule, LWSS_GOING_LEFT);
      const gint64 period = side % 2 ? 4 * side : 2 * side;
      const LifeRect window = life_window_around (&(LifeRect){ 0, -10, 1, 40 }, 0, &pattern->grid);

      put (&pattern, BLOCK, 0, 12);
      put (&pattern, GLIDER, 0, 31);
      for (gint64 horizon = period - 1; horizon < period + 9; horizon += 3)
        {
          LifeMotion motion = { 0 };
          gint64 budget = G_MAXINT64;

          life_pattern_find_motion_within (pattern, &window, horizon, &budget, &motion, NULL);
          g_assert_cmpint (motion.period, ==, horizon < period ? 0 : period);
        }
    }
}

/* Blocks make the shape large enough to be screened. */
static void
test_screening (void)
{
  guint n_found = 0, n_missed = 0;

  for (guint32 seed = 0; seed < 24; seed++)
    {
      g_autoptr (LifePattern) pattern = make_soup (seed, 8);
      g_autoptr (LifeStepper) stepper = life_stepper_new (pattern, G_MAXINT64, NULL);
      g_autoptr (LifeShape) shape = NULL;
      g_autoptr (LifeOrbit) expected = NULL;
      g_autoptr (LifeOrbit) orbit = NULL;
      gint64 cost;

      for (gint64 i = 0; i < 260; i++)
        put (&pattern, BLOCK, 4 * i, 1000);
      shape = life_shape_new_from_cells (pattern->cells);
      expected = life_orbit_find (stepper, shape, NULL, 256);
      cost = G_MAXINT64 - stepper->budget;
      stepper->budget = G_MAXINT64;
      orbit = life_orbit_find_screened (stepper, shape, NULL, 256);
      g_assert_cmpuint (orbit ? orbit->period : 0, ==, expected ? expected->period : 0);
      g_assert_cmpfloat_with_epsilon ((double) (G_MAXINT64 - stepper->budget) / cost, 1, 0.2);
      n_found += orbit != NULL;
      n_missed += orbit == NULL;
    }
  g_assert_cmpuint (MIN (n_found, n_missed), >, 2);
}

/* Each of these seeds has settled by the second look, but swollen so much that it is put off. */
static void
test_looks_put_off (void)
{
  for (guint64 limit = 256; limit <= 1024; limit *= 4)
    {
      g_autoptr (LifePattern) one = make ("B3/S23", "5o!");
      g_autoptr (LifePattern) many = blank ("B3/S23");
      g_autoptr (LifeVerdict) alone = NULL;
      g_autoptr (LifeVerdict) together = NULL;

      for (gint64 i = 0; i < 200; i++)
        put (&many, "5o!", 20 * i, 0);
      life_pattern_unref (life_run_until_settled (one, limit, &alone, NULL, NULL));
      life_pattern_unref (life_run_until_settled (many, limit, &together, NULL, NULL));
      g_assert_nonnull (together);
      g_assert_cmpint (mpz_cmp (together->generation, alone->generation), ==, 0);
    }
}

void
add_short_cut_tests (void)
{
  g_test_add_func ("/short-cuts/stepper", test_stepper);
  g_test_add_func ("/short-cuts/part-index", test_part_index);
  g_test_add_func ("/short-cuts/summary", test_summary);
  g_test_add_func ("/short-cuts/recurrence", test_recurrence);
  g_test_add_func ("/short-cuts/screening", test_screening);
  g_test_add_func ("/short-cuts/looks-put-off", test_looks_put_off);
}
