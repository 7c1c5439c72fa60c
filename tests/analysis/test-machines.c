/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guns, puffers and machines that repeat as a whole: every claim is checked by running the cells.
 */

#include "helpers.h"

#include "analysis/life-identify.h"
#include "core/life-edit.h"
#include "engine/life-engine.h"
#include "formats/life-format.h"

static LifeIdentity *
identify (const LifePattern *pattern)
{
  return life_identify (pattern, LIFE_DEFAULT_IDENTIFY_LIMIT, NULL, NULL);
}

static void
assert_gun (const LifePattern *pattern, guint64 period, const char *yield)
{
  g_autoptr (LifeIdentity) identity = identify (pattern);
  g_autofree char *said = NULL;

  g_assert_nonnull (identity->machine);
  said = life_machine_describe_yield (identity->machine);
  g_assert_cmpint (identity->machine->growth, ==, LIFE_GROWTH_GUN);
  g_assert_cmpuint (identity->machine->period, ==, period);
  g_assert_true (g_str_has_suffix (said, yield));
}

static void
test_public_guns (void)
{
  g_autoptr (LifePattern) twogun = load_machine ("twogun.rle");
  g_autoptr (LifePattern) steady = load_machine ("steady-gun.rle");
  g_autoptr (LifePattern) cordership = load_machine ("cordership-gun.rle");

  assert_gun (twogun, 60, "Glider: 1 every 60 generations");
  assert_gun (steady, 275, "Glider: 1 every 275 generations");
  /* Some gliders inside it take twice as long to come round as a shot does */
  assert_gun (cordership, 1568, ": 1 every 784 generations");
}

/* Adds a later phase of @piece, turned and moved. */
static void
add_piece (LifePattern **pattern, const LifePattern *piece, guint64 phase, LifeTransform transform,
           gint64 x, gint64 y)
{
  g_autoptr (LifePattern) old = *pattern;
  g_autoptr (LifePattern) later = life_advance (piece, phase, NULL, NULL);
  g_autoptr (LifeCells) turned =
      life_cells_transform (later->cells, transform, &(LifeRect){ 0, 0, 1, 1 });
  g_autoptr (LifeCells) moved = life_cells_translate (turned, x, y);
  g_autoptr (LifeCells) cells = life_cells_overlay (old->cells, moved);

  *pattern = life_pattern_with_cells (old, cells);
}

/* Its population rises every 15 generations, but the machine takes 30. */
static void
test_two_guns_out_of_step (void)
{
  g_autoptr (LifePattern) gun = from_library ("guns/gosper-glider-gun");
  g_autoptr (LifePattern) pattern = life_pattern_ref (gun);

  add_piece (&pattern, gun, 15, LIFE_TRANSFORM_NONE, 100, 0);
  assert_gun (pattern, 30, "Glider: 2 every 30 generations");
}

static gboolean
is_back (const LifePattern *pattern, const LifeRect *window, guint64 period, gint64 dx, gint64 dy)
{
  g_autoptr (LifePattern) later = life_advance (pattern, period, NULL, NULL);
  g_autoptr (LifeCells) moved = life_cells_translate (later->cells, -dx, -dy);
  g_autoptr (LifeCells) before = life_cells_crop (pattern->cells, window);
  g_autoptr (LifeCells) after = life_cells_crop (moved, window);

  return life_cells_equal (before, after);
}

static void
assert_shortest (const LifePattern *pattern, const LifeRect *window, guint64 period, gint64 dx,
                 gint64 dy)
{
  g_assert_true (is_back (pattern, window, period, dx, dy));
  for (gint64 factor = 2; factor <= (gint64) period; factor++)
    if (period % factor == 0 && dx % factor == 0 && dy % factor == 0)
      g_assert_false (is_back (pattern, window, period / factor, dx / factor, dy / factor));
}

/* Long after the proof, the gain over whole laps must be just as it says. */
static void
assert_true_growth (const LifePattern *pattern, const LifeMachine *machine)
{
  guint64 laps = 1;
  double gain = 0;
  g_autoptr (LifePattern) early = life_advance (pattern, 4096 * machine->period, NULL, NULL);
  g_autoptr (LifePattern) late = NULL;

  for (guint i = 0; i < machine->outputs->len; i++)
    laps = life_lcm (
        laps, MAX (g_array_index (machine->outputs, LifeOutput, i).every / machine->period, 1));
  laps = 60 * MIN (laps, 1 << 20);
  late = life_advance (early, laps * machine->period, NULL, NULL);
  if (machine->growth == LIFE_GROWTH_GUN)
    assert_shortest (early, &(LifeRect){ -400, -400, 800, 800 }, machine->period, 0, 0);
  for (guint phase = 0; phase < 12; phase++)
    {
      gain += (double) life_cells_count (late->cells) - (double) life_cells_count (early->cells);
      advance (&early, 1);
      advance (&late, 1);
    }
  g_assert_cmpfloat_with_epsilon (gain / 12 / (double) laps, machine->cells, machine->cells / 100);
}

/* Whatever repeats as a whole has no changing part. */
static void
assert_nothing_changes (const LifePattern *pattern)
{
  g_autoptr (LifeCensus) census = life_census_take (pattern, NULL, NULL);

  assert_accounts_for_all (census);
  for (guint i = 0; i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);
      g_autoptr (LifeCells) empty = life_cells_new_empty ();
      g_autoptr (LifeCells) cells = life_cells_set (empty, object->cells, object->n_cells);
      g_autoptr (LifePattern) alone = life_pattern_with_cells (pattern, cells);

      g_assert_cmpint (object->row->kind, !=, LIFE_KIND_OTHER);
      assert_shortest (alone, &LIFE_RECT_REACH, object->row->period, object->dx, object->dy);
    }
}

/* Two machines face each other, so that their streams cross, cancel or miss. */
static void
test_claims_are_true (void)
{
  static const char *const paths[] = { "guns/gosper-glider-gun", "guns/gosper-glider-gun",
                                       "guns/period-60-glider-gun", "guns/new-gun",
                                       "puffers/space-rake" };
  guint n_growing = 0;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 400 : 12); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (LifePattern) pattern = from_library (paths[g_rand_int_range (random, 0, 4)]);
      g_autoptr (LifePattern) other = from_library (paths[g_rand_int_range (random, 0, 5)]);
      const int phase = g_rand_int_range (random, 0, 30), x = g_rand_int_range (random, 100, 120);
      g_autoptr (LifeIdentity) identity = NULL;

      add_piece (&pattern, other, phase, seed % 2 ? LIFE_TRANSFORM_FLIP_X : LIFE_TRANSFORM_FLIP_Y,
                 x, g_rand_int_range (random, -4, 5));
      identity = life_identify (pattern, 3000, NULL, NULL);
      g_test_message ("Seed %u", seed);
      if (identity->machine && identity->machine->growth != LIFE_GROWTH_QUADRATIC)
        {
          assert_true_growth (pattern, identity->machine);
          n_growing++;
        }
      else if (identity->fate && identity->fate->kind == LIFE_KIND_OSCILLATOR)
        {
          advance (&pattern, mpz_get_ui (identity->fate->generation));
          assert_shortest (pattern, &LIFE_RECT_REACH, mpz_get_ui (identity->fate->period), 0, 0);
          assert_nothing_changes (pattern);
        }
    }
  g_assert_cmpuint (n_growing, >=, 4);
}

static void
test_periods_of_soups_are_true (void)
{
  static const char *const rules[] = { "B3/S23:T12,10", "B36/S125", "B2/S34H", "B3/S23:P14,14",
                                       "12/34/3:T9,9" };
  guint n_periodic = 0;

  for (guint32 seed = 0; seed < (g_test_thorough () ? 5000 : 100); seed++)
    {
      g_autoptr (LifePattern) soup = make_soup (seed, 6);
      g_autoptr (LifePattern) empty = blank (rules[seed % G_N_ELEMENTS (rules)]);
      g_autoptr (LifePattern) pattern = life_pattern_with_cells (empty, soup->cells);
      g_autoptr (LifeIdentity) identity = NULL;

      advance (&pattern, 500);
      identity = life_identify (pattern, 1000, NULL, NULL);
      if (identity->kind != LIFE_KIND_OSCILLATOR && identity->kind != LIFE_KIND_STILL_LIFE)
        continue;
      assert_shortest (pattern, &LIFE_RECT_REACH, mpz_get_ui (identity->period), 0, 0);
      n_periodic++;
    }
  g_assert_cmpuint (n_periodic, >, 20);
}

static void
test_a_periodic_whole_has_no_changing_part (void)
{
  static const char *const names[] = { "herschel-loop-59.rle", "cordership.rle" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LifePattern) pattern = load_machine (names[i]);

      for (guint phase = 0; phase < (g_test_thorough () ? 60 : 2); phase++, advance (&pattern, 17))
        assert_nothing_changes (pattern);
    }
}

static void
test_a_bystander_stays_apart (void)
{
  g_autoptr (LifePattern) pattern = load_machine ("herschel-loop-59.rle");
  g_autoptr (LifeCensus) census = NULL;

  put (&pattern, BLINKER, -50, -50);
  census = life_census_take (pattern, NULL, NULL);
  g_assert_cmpuint (census->objects->len, ==, 2);
  g_assert_cmpstr (life_census_find_object (census, -50, -50)->row->name, ==, "Blinker");
}

static void
test_hexagons_have_twelve_orientations (void)
{
  static const char *const pairs[] = { "2o!", "o$o!", "o$bo!" };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (LifePattern) pattern = make ("B2/S34H", pairs[i]);
      g_autoptr (LifeIdentity) identity = identify (pattern);
      g_autoptr (LifeCensus) census = NULL;

      g_assert_cmpstr (identity->apgcode, ==, "xp2_3");
      put (&pattern, "o$bo!", 20, 20);
      census = life_census_take (pattern, NULL, NULL);
      g_assert_cmpuint (census->rows->len, ==, 1);
    }
}

static void
test_a_wall_cell_hides_no_period (void)
{
  g_autoptr (LifePattern) pattern = make ("LifeHistory", "3A3.F!");
  g_autoptr (LifeIdentity) identity = identify (pattern);

  g_assert_cmpuint (mpz_get_ui (identity->period), ==, 2);
}

static void
test_quadratic_growth (void)
{
  g_autoptr (LifePattern) pattern = from_library ("giants/spacefiller");
  g_autoptr (LifeIdentity) identity = identify (pattern);

  g_assert_cmpint (identity->machine->growth, ==, LIFE_GROWTH_QUADRATIC);
}

/* Paul Schick's blinker ship 1: the front lays 13 blinkers while the tail burns 12. */
static void
test_growing_spaceship (void)
{
  g_autoptr (LifePattern) pattern =
      make ("B3/S23", "10b4o$10bo3bo$10bo$b2o8bo2bo$2ob2o$b4o3bo$2b2o3bob2o8bo4b3o$6bo3bo8bo4bobo$"
                      "2b2o3bob2o8bo4b3o$b4o3bo$2ob2o$b2o8bo2bo$10bo$10bo3bo$10b4o!");
  g_autoptr (LifeIdentity) identity = identify (pattern);
  const LifeMachine *machine = identity->machine;
  g_autofree char *sentence = life_identity_describe (identity);
  g_autofree char *yield = life_machine_describe_yield (machine);

  g_assert_cmpstr (sentence, ==, "Growing spaceship, c/2 orthogonal");
  g_assert_cmpstr (yield, ==, "Blinker: 1 every 12 generations, later destroyed");
  g_assert_cmpuint (machine->period, ==, 12);
  g_assert_cmpint (machine->tail.dx * 13, ==, -6 * machine->tail.period);
  g_assert_cmpfloat_with_epsilon (machine->cells, 3.0 / 13, 1e-9);
}

static void
test_odd_periods_under_alternating_rules (void)
{
  g_autoptr (LifePattern) nothing = blank ("B3/S23|B3/S23");
  g_autoptr (LifePattern) gun = load_machine ("steady-gun.rle");
  g_autoptr (LifePattern) loop = load_machine ("herschel-loop-59.rle");
  g_autoptr (LifePattern) alternating_gun = life_pattern_with_rule (gun, nothing->rule);
  g_autoptr (LifePattern) alternating_loop = life_pattern_with_rule (loop, nothing->rule);
  g_autoptr (LifeCensus) census = life_census_take (alternating_loop, NULL, NULL);

  assert_gun (alternating_gun, 275, ": 1 every 275 generations");
  g_assert_cmpuint (((const LifeCensusRow *) census->rows->pdata[0])->period, ==, 59);
}

/* No part of it repeats alone, so it is the whole that must be seen to miss the wall. */
static void
test_a_cordership_passes_a_wall (void)
{
  g_autoptr (LifePattern) ship = load_machine ("cordership.rle");
  g_autoptr (LifeRule) history = life_rule_with_history (ship->rule);
  g_autoptr (LifePattern) walled = life_pattern_with_rule (ship, history);
  g_autoptr (LifeIdentity) expected = identify (ship);
  g_autoptr (LifeIdentity) identity = NULL;
  g_autoptr (LifeIdentity) doomed = NULL;
  LifeRect rect;

  life_cells_get_rect (ship->cells, &rect);
  put (&walled, "F!", rect.x + 5000, rect.y);
  identity = identify (walled);
  g_assert_cmpint (identity->kind, ==, LIFE_KIND_SPACESHIP);
  g_assert_cmpstr (identity->apgcode, ==, expected->apgcode);

  put (&walled, "F!", rect.x + rect.width / 2 + 1000 * expected->dx,
       rect.y + rect.height / 2 + 1000 * expected->dy);
  doomed = life_identify (walled, 300, NULL, NULL);
  g_assert_cmpint (doomed->kind, ==, LIFE_KIND_OTHER);
}

void
add_machine_tests (void)
{
  g_test_add_func ("/machines/public-guns", test_public_guns);
  g_test_add_func ("/machines/two-guns-out-of-step", test_two_guns_out_of_step);
  g_test_add_func ("/machines/claims-are-true", test_claims_are_true);
  g_test_add_func ("/machines/periods-of-soups-are-true", test_periods_of_soups_are_true);
  g_test_add_func ("/machines/a-periodic-whole-has-no-changing-part",
                   test_a_periodic_whole_has_no_changing_part);
  g_test_add_func ("/machines/a-bystander-stays-apart", test_a_bystander_stays_apart);
  g_test_add_func ("/machines/hexagons-have-twelve-orientations",
                   test_hexagons_have_twelve_orientations);
  g_test_add_func ("/machines/a-wall-cell-hides-no-period", test_a_wall_cell_hides_no_period);
  g_test_add_func ("/machines/growing-spaceship", test_growing_spaceship);
  g_test_add_func ("/machines/a-cordership-passes-a-wall", test_a_cordership_passes_a_wall);
  g_test_add_func ("/machines/odd-periods-under-alternating-rules",
                   test_odd_periods_under_alternating_rules);
  g_test_add_func ("/machines/quadratic-growth", test_quadratic_growth);
}
