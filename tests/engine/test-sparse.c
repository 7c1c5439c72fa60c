/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What only long runs show: tiles that sleep, wake, and are freed and made again. The other
 * engines, which do none of that, are the oracles. */

#include "core/life-builder.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "core/life-soup.h"
#include "engine/life-engine.h"
#include "support/life-random.h"
#include "support/life-reference.h"

static LifeEngine *
new_engine (const LifePattern *pattern, LifeEngineKind kind, LifeIsa isa)
{
  return life_engine_new (pattern, &(LifeEngineOptions){ kind, isa });
}

static LifePattern *
step (LifeEngine *engine, guint64 generations, const LifeJob *job)
{
  g_autoptr (GError) error = NULL;
  LifePattern *pattern;
  LIFE_NUMBER (count);

  mpz_set_ui (count, generations);
  life_engine_advance (engine, count, job, &error);
  g_assert_no_error (error);
  pattern = life_engine_get_pattern (engine, job, &error);
  g_assert_no_error (error);
  return pattern;
}

static LifePattern *
new_soup (const char *rule_text, LifeRect rect, guint32 seed)
{
  g_autoptr (LifeCells) cells =
      life_soup_make (&(LifeSoup){ 0.4, .seed = seed }, &rect, NULL, NULL);
  g_autoptr (LifeRule) rule = NULL;
  LifeGrid grid;

  rule = life_rule_and_grid_parse (rule_text, NULL, &grid, NULL);
  g_assert_nonnull (rule);
  return life_pattern_new (cells, rule, &grid);
}

/* Runs of single steps, which reuse old pictures, between leaps, which outdate them. */
static void
assert_follows_dense (const LifePattern *pattern, const LifeGrid *dense_grid, LifeIsa isa,
                      guint generations, GRand *random)
{
  g_autoptr (LifePattern) bounded = life_pattern_with_grid (pattern, dense_grid);
  g_autoptr (LifeEngine) sparse = new_engine (pattern, LIFE_ENGINE_SPARSE, isa);
  g_autoptr (LifeEngine) dense = new_engine (bounded, LIFE_ENGINE_DENSE, LIFE_ISA_BEST);

  for (guint done = 0, count; done < generations; done += count)
    {
      g_autoptr (LifePattern) actual = NULL;
      g_autoptr (LifePattern) expected = NULL;
      g_autoptr (LifePattern) on_same_grid = NULL;

      count = g_rand_int_range (random, 0, 12) ? 1 : g_rand_int_range (random, 2, generations / 4);
      count = MIN (count, generations - done);
      actual = step (sparse, count, NULL);
      expected = step (dense, count, NULL);
      on_same_grid = life_pattern_with_grid (expected, &pattern->grid);
      life_assert_same_pattern (actual, on_same_grid);
    }
}

/* All of these settle, and send out gliders. The fourth and fifth have B0. */
static const char *const calm_rules[] = {
  "B3/S23", "B36/S23", "B3/S2-i34q", "B0123478/S01234678", "B017/S1", "23/3/3", "LifeHistory",
};

static void
test_endless (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const LifeGrid walls = { LIFE_TOPOLOGY_PLANE, 1000, 1000 };

  /* The first three rules each take their own way through the kernel. */
  for (guint i = 0; i < G_N_ELEMENTS (calm_rules); i++)
    for (LifeIsa isa = LIFE_ISA_PORTABLE; isa < LIFE_N_ISAS; isa++)
      if (i < 3 ? life_isa_is_available (isa) : isa == life_isa_resolve (LIFE_ISA_BEST))
        {
          g_autoptr (LifePattern) soup =
              new_soup (calm_rules[i], (LifeRect){ -37, -61, 90, 100 }, g_rand_int (random));

          assert_follows_dense (soup, &walls, isa, i == 0 ? 1500 : 400, random);
        }
}

static void
test_edges (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (LifeRandomGrid kind = 0; kind < LIFE_RANDOM_TUBE; kind++)
    for (guint i = 0; i < G_N_ELEMENTS (calm_rules); i++)
      {
        const LifeGrid grid = life_random_grid_of_size (
            random, kind, g_rand_int_range (random, 100, 260), g_rand_int_range (random, 100, 260));
        const LifeRect rect = life_grid_get_rect (&grid);
        g_autoptr (LifePattern) corner =
            new_soup (calm_rules[i], (LifeRect){ rect.x, rect.y, 60, 50 }, g_rand_int (random));
        g_autoptr (LifePattern) soup = life_pattern_with_grid (corner, &grid);

        assert_follows_dense (soup, &grid, LIFE_ISA_BEST, 800, random);
      }
}

static void
test_every_rule (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (LifeRandomGrid kind = 0; kind < LIFE_N_RANDOM_GRIDS; kind++)
    for (LifeRandomRule family = 0; family < LIFE_N_RANDOM_RULES; family++)
      {
        g_autoptr (LifeRule) rule = life_random_rule (random, family);
        const LifeGrid grid = life_random_grid (random, kind, 70);
        g_autoptr (LifePattern) start = life_random_pattern (random, rule, &grid, 40);
        g_autoptr (LifeEngine) engine = new_engine (start, LIFE_ENGINE_SPARSE, LIFE_ISA_BEST);
        g_autoptr (LifePattern) actual = step (engine, 9, NULL);
        g_autoptr (LifePattern) expected = life_reference_advance (start, 9);

        life_assert_same_pattern (actual, expected);
      }
}

static void
test_settled_areas_are_shared (void)
{
  g_autoptr (LifePattern) soup =
      new_soup ("B3/S23:P500,500", (LifeRect){ -250, -250, 500, 500 }, 4);
  g_autoptr (LifePattern) ash = life_advance (soup, 30000, NULL, NULL);
  g_autoptr (LifePattern) start = life_pattern_with_grid (ash, &LIFE_GRID_ENDLESS);
  g_autoptr (LifeEngine) engine = new_engine (start, LIFE_ENGINE_SPARSE, LIFE_ISA_BEST);
  g_autoptr (LifePattern) earlier = step (engine, 1, NULL);
  g_autoptr (LifePattern) between = step (engine, 1, NULL);
  g_autoptr (LifePattern) later = step (engine, 1, NULL);

  g_assert_false (life_cells_equal (earlier->cells, between->cells));
  g_assert_cmpuint (life_cells_get_size (later->cells, earlier->cells), <,
                    life_cells_get_size (later->cells, NULL) / 2);
}

static void
test_budget (void)
{
  g_autoptr (LifePattern) seeds = new_soup ("B2/S", (LifeRect){ 0, 0, 20, 20 }, 5);
  g_autoptr (LifeEngine) engine = new_engine (seeds, LIFE_ENGINE_SPARSE, LIFE_ISA_BEST);
  g_autoptr (LifePattern) actual = NULL;
  g_autoptr (LifePattern) expected = NULL;
  g_autoptr (GError) error = NULL;
  LIFE_NUMBER (count);

  mpz_set_ui (count, 100000);
  g_assert_false (life_engine_advance (engine, count, &(LifeJob){ .memory = 100000 }, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);

  actual = life_engine_get_pattern (engine, NULL, NULL);
  g_assert_cmpuint (mpz_get_ui (actual->generation), >, 50);
  expected = life_advance (seeds, mpz_get_ui (actual->generation), NULL, NULL);
  life_assert_same_pattern (actual, expected);
}

static LifeCells *
new_ship (gboolean glider)
{
  static const guint8 small[] = { 0, 1, 0, 0, 0, 1, 1, 1, 1 };
  static const guint8 light[] = { 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0 };

  return glider ? life_cells_new_from_states (&(LifeRect){ 0, 0, 3, 3 }, small)
                : life_cells_new_from_states (&(LifeRect){ 0, 0, 5, 4 }, light);
}

/* In a strip no ship is lifted, so this one leaves hundreds of blank tiles behind. */
static void
test_trails_are_freed (void)
{
  const LifeGrid strip = { LIFE_TOPOLOGY_PLANE, 0, 1000 };
  g_autoptr (LifeCells) ship = new_ship (FALSE);
  g_autoptr (LifeCells) expected = life_cells_translate (ship, -20000, 0);
  g_autoptr (LifePattern) start = life_pattern_new (ship, NULL, &strip);
  g_autoptr (LifeEngine) engine = new_engine (start, LIFE_ENGINE_SPARSE, LIFE_ISA_BEST);
  g_autoptr (LifePattern) end = step (engine, 40000, &(LifeJob){ .memory = 30000 });

  g_assert_true (life_cells_equal (end->cells, expected));
}

/* Ships in all directions, around a soup. */
static LifePattern *
new_traffic (const char *rule, GRand *random)
{
  g_autoptr (LifePattern) soup = new_soup (rule, (LifeRect){ 0, 0, 20, 20 }, g_rand_int (random));
  g_autoptr (LifeCells) cells = life_cells_ref (soup->cells);
  const gint32 reach = g_rand_int_range (random, 150, 600);

  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (LifeCells) ship = new_ship (i % 3 > 0);
      g_autoptr (LifeCells) turned = life_cells_transform (
          ship, g_rand_int_range (random, 0, LIFE_N_TRANSFORMS), &(LifeRect){ 0, 0, 5, 5 });
      const gint32 x = g_rand_int_range (random, -reach, reach);
      g_autoptr (LifeCells) placed =
          life_cells_translate (turned, x, g_rand_int_range (random, -reach, reach));
      g_autoptr (LifeCells) earlier = cells;

      cells = life_cells_overlay (earlier, placed);
    }
  return life_pattern_with_cells (soup, cells);
}

static void
test_ships_meet (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint i = 0; i < (g_test_thorough () ? 500 : 12); i++)
    {
      g_autoptr (LifePattern) start = new_traffic (calm_rules[i % 4], random);
      g_autoptr (LifeEngine) sparse = new_engine (start, LIFE_ENGINE_SPARSE, LIFE_ISA_BEST);
      g_autoptr (LifeEngine) hashlife = new_engine (start, LIFE_ENGINE_HASHLIFE, LIFE_ISA_BEST);

      for (guint leap = 0; leap < 12; leap++)
        {
          const guint count = g_rand_int_range (random, 1, leap % 2 ? 9 : 1000);
          g_autoptr (LifePattern) actual = step (sparse, count, NULL);
          g_autoptr (LifePattern) expected = step (hashlife, count, NULL);

          life_assert_same_pattern (actual, expected);
        }
    }
}

/* Two gliders that coast for a billion cells, and then collide or just miss. */
static void
test_ships_meet_far_away (void)
{
  g_autoptr (LifeCells) glider = new_ship (TRUE);
  g_autoptr (LifeCells) turned =
      life_cells_transform (glider, LIFE_TRANSFORM_HALF_TURN, &(LifeRect){ 0, 0, 3, 3 });

  for (gint64 lane = -9; lane <= 9; lane++)
    {
      g_autoptr (LifeCells) far = life_cells_translate (turned, 2000000000 + lane, 2000000000);
      g_autoptr (LifeCells) both = life_cells_overlay (glider, far);
      g_autoptr (LifePattern) start = life_pattern_new (both, NULL, NULL);
      g_autoptr (LifeEngine) sparse = new_engine (start, LIFE_ENGINE_SPARSE, LIFE_ISA_BEST);
      g_autoptr (LifeEngine) hashlife = new_engine (start, LIFE_ENGINE_HASHLIFE, LIFE_ISA_BEST);
      g_autoptr (LifePattern) actual = step (sparse, 1000000000003, NULL);
      g_autoptr (LifePattern) expected = step (hashlife, 1000000000003, NULL);

      life_assert_same_pattern (actual, expected);
    }
}

static void
test_threads (void)
{
  g_autoptr (LifePattern) life = new_soup ("B3/S23", (LifeRect){ 0, 0, 3000, 3000 }, 7);
  g_autoptr (LifePattern) tube =
      new_soup ("B2-a/S12/3:T0,999", (LifeRect){ 0, -499, 7000, 999 }, 8);
  const LifePattern *const starts[] = { life, tube };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      const LifeEngineKind oracle = starts[i] == life ? LIFE_ENGINE_HASHLIFE : LIFE_ENGINE_SPARSE;
      const guint generations = starts[i] == life ? 45 : 13;
      g_autoptr (LifeEngine) one = new_engine (starts[i], oracle, LIFE_ISA_BEST);
      g_autoptr (LifeEngine) three = new_engine (starts[i], LIFE_ENGINE_SPARSE, LIFE_ISA_BEST);
      g_autoptr (LifePattern) expected = step (one, generations, &(LifeJob){ .threads = 1 });
      g_autoptr (LifePattern) actual = step (three, generations, &(LifeJob){ .threads = 3 });

      life_assert_same_pattern (actual, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sparse/every-rule", test_every_rule);
  g_test_add_func ("/sparse/endless", test_endless);
  g_test_add_func ("/sparse/edges", test_edges);
  g_test_add_func ("/sparse/settled-areas-are-shared", test_settled_areas_are_shared);
  g_test_add_func ("/sparse/budget", test_budget);
  g_test_add_func ("/sparse/trails-are-freed", test_trails_are_freed);
  g_test_add_func ("/sparse/ships-meet", test_ships_meet);
  g_test_add_func ("/sparse/ships-meet-far-away", test_ships_meet_far_away);
  g_test_add_func ("/sparse/threads", test_threads);
  return g_test_run ();
}
