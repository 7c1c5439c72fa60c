/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every engine, on every instruction set, against the reference. `-m thorough` runs many more
 * cases, from the seed that GLib prints. */

#include "core/life-edit.h"
#include "core/life-error.h"
#include "core/life-soup.h"
#include "engine/life-engine.h"
#include "helpers.h"
#include "support/life-random.h"
#include "support/life-reference.h"

#define MEBIBYTE ((gsize) 1 << 20)

static GRand *
new_random (guint32 seed)
{
  return g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : seed);
}

static guint
count_rounds (guint quick)
{
  return g_test_thorough () ? 10 * quick : quick;
}

static gboolean
can_run (LifeEngineKind kind, const LifeGrid *grid)
{
  if (kind == LIFE_ENGINE_DENSE)
    return life_grid_is_finite (grid);
  return kind != LIFE_ENGINE_HASHLIFE || life_grid_is_endless (grid);
}

static LifeEngineOptions
pick_options (GRand *random, const LifeGrid *grid)
{
  LifeEngineOptions options;

  do
    {
      options.kind = g_rand_int_range (random, 0, LIFE_ENGINE_HASHLIFE + 1);
      options.isa = g_rand_int_range (random, 0, LIFE_N_ISAS);
    }
  while (!can_run (options.kind, grid) || !life_isa_is_available (options.isa));
  return options;
}

static gboolean
try_advance (LifeEngine *engine, guint generations, gint64 deadline, const LifeJob *job,
             GError **error)
{
  LIFE_NUMBER (count);

  mpz_set_ui (count, generations);
  return life_engine_advance_until (engine, count, deadline, job, error);
}

static void
advance (LifeEngine *engine, guint generations, const LifeJob *job)
{
  g_autoptr (GError) error = NULL;

  try_advance (engine, generations, G_MAXINT64, job, &error);
  g_assert_no_error (error);
}

static guint
count_done (const LifeEngine *engine, const LifePattern *start)
{
  return mpz_get_ui (life_engine_get_generation (engine)) - mpz_get_ui (start->generation);
}

static void
assert_holds (LifeEngine *engine, const LifePattern *expected)
{
  g_autoptr (LifePattern) actual = get_pattern (engine);

  if (!life_pattern_equal (actual, expected))
    g_test_message ("Engine: %s", life_engine_kind_to_name (life_engine_get_kind (engine)));
  life_assert_same_pattern (actual, expected);
}

/* For cases too large for the reference. The other tests tie this engine to it. */
static LifePattern *
advance_sparsely (const LifePattern *start, guint generations)
{
  g_autoptr (LifeEngine) engine =
      life_engine_new (start, &(LifeEngineOptions){ LIFE_ENGINE_SPARSE });

  advance (engine, generations, &(LifeJob){ .threads = 1 });
  return get_pattern (engine);
}

/* Gets to @expected in random steps, now and then looking at the cells on the way. */
static void
check_engine (GRand *random, const LifePattern *start, const LifePattern *expected,
              LifeEngineOptions options, guint threads)
{
  g_autoptr (LifeEngine) engine = life_engine_new (start, &options);
  const LifeJob job = { .memory = 256 * MEBIBYTE, .threads = threads };
  guint left = mpz_get_ui (expected->generation) - mpz_get_ui (start->generation);

  while (left > 0)
    {
      const guint step =
          g_rand_boolean (random) ? left : (guint) g_rand_int_range (random, 0, left) + 1;

      advance (engine, step, &job);
      left -= step;
      if (g_rand_boolean (random))
        life_pattern_unref (get_pattern (engine));
    }
  assert_holds (engine, expected);
}

static void
check_all_engines (GRand *random, const LifePattern *start, guint generations)
{
  g_autoptr (LifePattern) expected = life_reference_advance (start, generations);

  check_engine (random, start, expected, (LifeEngineOptions){ 0 }, 2);
  for (LifeEngineKind kind = LIFE_ENGINE_DENSE; kind <= LIFE_ENGINE_HASHLIFE; kind++)
    for (LifeIsa isa = LIFE_ISA_PORTABLE; isa < LIFE_N_ISAS; isa++)
      if (can_run (kind, &start->grid) && life_isa_is_available (isa))
        check_engine (random, start, expected, (LifeEngineOptions){ kind, isa }, 1);
}

static LifePattern *
make_case (GRand *random, LifeRandomRule rule_kind, LifeRandomGrid grid_kind, guint max_side)
{
  g_autoptr (LifeRule) rule = life_random_rule (random, rule_kind);
  const LifeGrid grid = life_random_grid (random, grid_kind, max_side);

  return life_random_pattern (random, rule, &grid, max_side);
}

static LifePattern *
make_sized_case (GRand *random, LifeRandomRule rule_kind, LifeRandomGrid grid_kind, guint width,
                 guint height)
{
  g_autoptr (LifeRule) rule = life_random_rule (random, rule_kind);
  const LifeGrid grid = life_random_grid_of_size (random, grid_kind, width, height);

  return life_random_pattern (random, rule, &grid, 40);
}

static LifePattern *
make_soup (const LifeRule *rule, const LifeGrid *grid, const LifeRect *rect)
{
  g_autoptr (LifeCells) cells = life_soup_make (&(LifeSoup){ .density = 0.5 }, rect, NULL, NULL);

  return life_pattern_new (cells, rule, grid);
}

static void
test_every_rule (gconstpointer data)
{
  const LifeRandomGrid grid_kind = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) random = new_random (grid_kind);

  for (guint i = 0; i < count_rounds (3 * LIFE_N_RANDOM_RULES); i++)
    {
      g_autoptr (LifePattern) start =
          make_case (random, i % LIFE_N_RANDOM_RULES, grid_kind, i % 3 ? 70 : 200);

      check_all_engines (random, start, g_rand_int_range (random, 1, i % 3 ? 20 : 7));
    }
}

/* Here a cell can be its own neighbour, several times over. A MAP rule tells all nine apart. */
static void
test_tiny_grids (void)
{
  g_autoptr (GRand) random = new_random (10);

  for (LifeRandomGrid kind = 0; kind < LIFE_RANDOM_ENDLESS; kind++)
    for (guint size = 0; size < 16; size++)
      {
        g_autoptr (LifePattern) start =
            make_sized_case (random, LIFE_RANDOM_MAP, kind, size % 4 + 1, size / 4 + 1);

        check_all_engines (random, start, 5);
      }
}

/* Rows of more than 64 words, and lanes of a thousand rows. */
static void
test_long_thin_grids (void)
{
  g_autoptr (GRand) random = new_random (11);

  for (guint i = 0; i < count_rounds (2 * LIFE_RANDOM_SPHERE); i++)
    {
      const guint length = g_rand_int_range (random, 4000, 9000),
                  breadth = g_rand_int_range (random, 1, 4);
      const gboolean wide = i % 2;
      g_autoptr (LifePattern) start = make_sized_case (
          random, i % 3 ? LIFE_RANDOM_MAP : LIFE_RANDOM_GENERATIONS, i / 2 % LIFE_RANDOM_SPHERE,
          wide ? length : breadth, wide ? breadth : length);

      check_all_engines (random, start, 5);
    }
}

/* Large enough for bands and threads, and long enough for their halos to run out. */
static void
test_large_grids (void)
{
  static const LifeRandomRule rules[] = { LIFE_RANDOM_CONWAY, LIFE_RANDOM_MAP,
                                          LIFE_RANDOM_B0_ALTERNATING, LIFE_RANDOM_HISTORY,
                                          LIFE_RANDOM_GENERATIONS };
  g_autoptr (GRand) random = new_random (12);

  for (guint i = 0; i < count_rounds (10); i++)
    {
      g_autoptr (LifeRule) rule = life_random_rule (random, rules[i % G_N_ELEMENTS (rules)]);
      const guint side = (guint) g_rand_int_range (random, 2100, 2400)
                         / g_bit_storage (life_rule_get_planes (rule));
      const LifeRandomGrid grid_kind = i % 10 < 6 ? i % 2 : i % 10 - 4;
      const LifeGrid grid = life_random_grid_of_size (random, grid_kind, side, side + 37);
      const LifeRect rect = life_grid_get_rect (&grid);
      g_autoptr (LifePattern) start = make_soup (rule, &grid, &rect);
      g_autoptr (LifePattern) expected =
          advance_sparsely (start, grid_kind <= LIFE_RANDOM_TORUS ? 41 : 5);
      LifeEngineOptions options = pick_options (random, &grid);

      options.kind = LIFE_ENGINE_DENSE;
      check_engine (random, start, expected, options, 1 + i % 4);
    }
}

/* One engine's result is another's start, wherever it has put its origin. */
static void
test_switching (void)
{
  g_autoptr (GRand) random = new_random (13);

  for (guint i = 0; i < count_rounds (LIFE_N_RANDOM_RULES * LIFE_N_RANDOM_GRIDS); i++)
    {
      g_autoptr (LifePattern) pattern =
          make_case (random, i % LIFE_N_RANDOM_RULES, i % LIFE_N_RANDOM_GRIDS, 40);
      g_autoptr (LifePattern) expected = life_reference_advance (pattern, 1 + 2 + 3 + 4 + 5);

      for (guint step = 1; step <= 5; step++)
        {
          const LifeEngineOptions options = pick_options (random, &pattern->grid);
          g_autoptr (LifeEngine) engine = life_engine_new (pattern, &options);

          advance (engine, step, NULL);
          life_pattern_unref (pattern);
          pattern = get_pattern (engine);
        }
      life_assert_same_pattern (pattern, expected);
    }
}

/* Long enough to settle, sleep and be skipped in cycles. */
static void
test_long_runs (void)
{
  g_autoptr (GRand) random = new_random (14);

  for (guint i = 0; i < count_rounds (2 * LIFE_N_RANDOM_RULES); i++)
    {
      g_autoptr (LifePattern) start =
          make_case (random, i % LIFE_N_RANDOM_RULES, i % LIFE_RANDOM_TUBE, 9);

      check_all_engines (random, start, g_rand_int_range (random, 1000, 3000));
    }
}

static void
test_r_pentomino (void)
{
  static const LifeCell pentomino[] = {
    { 1, 0, 1 }, { 2, 0, 1 }, { 0, 1, 1 }, { 1, 1, 1 }, { 1, 2, 1 }
  };
  g_autoptr (LifeCells) empty = life_cells_new_empty ();
  g_autoptr (LifeCells) cells = life_cells_set (empty, pentomino, G_N_ELEMENTS (pentomino));

  for (LifeEngineKind kind = 0; kind <= LIFE_ENGINE_HASHLIFE; kind++)
    {
      const LifeGrid roomy = { LIFE_TOPOLOGY_PLANE, 601, 599 };
      g_autoptr (LifePattern) start =
          life_pattern_new (cells, NULL, kind == LIFE_ENGINE_DENSE ? &roomy : NULL);
      g_autoptr (LifeEngine) engine = life_engine_new (start, &(LifeEngineOptions){ kind });

      advance (engine, 1103, NULL);

      g_autoptr (LifePattern) end = get_pattern (engine);

      g_assert_cmpuint (life_cells_count (end->cells), ==, 116);
    }
}

/* Too little memory is an error that leaves a true state, and enough gives the true result. */
static void
test_budgets (void)
{
  g_autoptr (GRand) random = new_random (16);

  for (LifeEngineKind kind = 0; kind <= LIFE_ENGINE_HASHLIFE; kind++)
    {
      g_autoptr (LifeRule) rule = life_random_rule (random, LIFE_RANDOM_MAP);
      const LifeGrid grid = { LIFE_TOPOLOGY_KLEIN_X, 400, 400 };
      const LifeRect rect = { -150, -150, 300, 300 };
      g_autoptr (LifePattern) start =
          make_soup (rule, kind == LIFE_ENGINE_HASHLIFE ? NULL : &grid, &rect);
      gsize memory = 1;

      for (gboolean fits = FALSE; !fits; memory *= 3)
        {
          g_autoptr (LifeEngine) engine = life_engine_new (start, &(LifeEngineOptions){ kind });
          g_autoptr (GError) error = NULL;

          g_assert_cmpuint (memory, <, 64 * MEBIBYTE);
          fits = try_advance (engine, 60, G_MAXINT64, &(LifeJob){ .memory = memory }, &error);
          if (!fits)
            g_assert_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY);

          g_autoptr (LifePattern) expected =
              advance_sparsely (start, fits ? 60 : count_done (engine, start));

          assert_holds (engine, expected);
        }
      g_assert_cmpuint (memory, >, 10000);
    }
}

static void
test_dense_shares_still_tiles (void)
{
  static const LifeCell block_and_blinker[] = { { -99, -99, 1 }, { -98, -99, 1 }, { -99, -98, 1 },
                                                { -98, -98, 1 }, { 50, 50, 1 },   { 51, 50, 1 },
                                                { 52, 50, 1 } };
  g_autoptr (LifeCells) empty = life_cells_new_empty ();
  g_autoptr (LifeCells) cells =
      life_cells_set (empty, block_and_blinker, G_N_ELEMENTS (block_and_blinker));
  g_autoptr (LifePattern) start =
      life_pattern_new (cells, NULL, &(LifeGrid){ LIFE_TOPOLOGY_TORUS, 256, 256 });
  g_autoptr (LifeEngine) engine =
      life_engine_new (start, &(LifeEngineOptions){ LIFE_ENGINE_DENSE });

  advance (engine, 1, NULL);
  g_autoptr (LifePattern) first = get_pattern (engine);
  advance (engine, 1, NULL);
  g_autoptr (LifePattern) second = get_pattern (engine);

  g_assert_true (life_cells_equal (second->cells, cells));
  g_assert_cmpuint (life_cells_get_size (second->cells, first->cells), <=,
                    life_cells_get_size (second->cells, NULL) - sizeof (guint64[LIFE_TILE_SIDE]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint kind = 0; kind < LIFE_N_RANDOM_GRIDS; kind++)
    {
      g_autofree char *path =
          g_strconcat ("/engines/every-rule/", life_random_grid_to_name (kind), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (kind), test_every_rule);
    }
  g_test_add_func ("/engines/tiny-grids", test_tiny_grids);
  g_test_add_func ("/engines/long-thin-grids", test_long_thin_grids);
  g_test_add_func ("/engines/large-grids", test_large_grids);
  g_test_add_func ("/engines/switching", test_switching);
  g_test_add_func ("/engines/long-runs", test_long_runs);
  g_test_add_func ("/engines/r-pentomino", test_r_pentomino);
  g_test_add_func ("/engines/budgets", test_budgets);
  g_test_add_func ("/engines/dense-shares-still-tiles", test_dense_shares_still_tiles);
  return g_test_run ();
}
