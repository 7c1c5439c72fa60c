/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Streams of ships that pass, graze, collide and cross, in HashLife's two layers. */

#include "core/life-edit.h"
#include "engine/life-engine.h"
#include "formats/life-format.h"
#include "support/life-random.h"
#include "support/life-reference.h"

#define WIDEST_GAP 14

typedef struct
{
  const char *rle;
  gint64 dx, dy; /* In four generations */
} Ship;

static const Ship ships[] = {
  { "bo$2bo$3o!", 1, 1 },
  { "o2bo$4bo$o3bo$b4o!", 2, 0 },
  { "2bo$o3bo$5bo$o4bo$b5o!", 2, 0 },
};

static LifePattern *
run (const LifePattern *start, LifeEngineOptions options, guint64 count, gsize memory)
{
  const LifeJob job = { .memory = memory };
  g_autoptr (LifeEngine) engine = life_engine_new (start, &options);
  g_autoptr (GError) error = NULL;
  LIFE_NUMBER (generations);

  mpz_set_ui (generations, count);
  life_engine_advance (engine, generations, &job, &error);
  g_assert_no_error (error);
  return life_engine_get_pattern (engine, &job, NULL);
}

/* Ships in any phase and at uneven distances, on one lane, that head for the origin from afar. */
static LifeCells *
make_stream (GRand *random, const Ship *ship, guint count)
{
  g_autoptr (LifeLoaded) loaded = life_load_text (ship->rle, NULL, NULL);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  g_autoptr (LifeCells) nothing = life_cells_new_empty ();
  gint64 periods = g_rand_int_range (random, 100, 300);

  for (guint i = 0; i < count; i++, periods += g_rand_int_range (random, 10, 60))
    {
      g_autoptr (LifePattern) phase =
          life_advance (loaded->pattern, g_rand_int_range (random, 0, 4), NULL, NULL);
      g_autoptr (LifeCells) moved =
          life_cells_translate (phase->cells, -periods * ship->dx, -periods * ship->dy);
      g_autoptr (GArray) list = life_cells_list (moved, NULL);

      g_array_append_vals (cells, list->data, list->len);
    }
  return life_cells_set (nothing, (const LifeCell *) cells->data, cells->len);
}

static LifeCells *
turn (const LifeCells *cells, LifeTransform transform)
{
  return life_cells_transform (cells, transform, &(LifeRect){ 0, 0, 1, 1 });
}

/* Two streams, the second of them turned by @transform and then moved down by @gap. */
static LifePattern *
make_traffic (GRand *random, const Ship *ship, LifeTransform transform, gint64 gap, guint count)
{
  g_autoptr (LifeCells) first = make_stream (random, ship, count);
  g_autoptr (LifeCells) second = make_stream (random, ship, count);
  g_autoptr (LifeCells) turned = turn (second, transform);
  g_autoptr (LifeCells) moved = life_cells_translate (turned, 0, gap);
  g_autoptr (LifeCells) both = life_cells_overlay (first, moved);
  g_autoptr (LifeCells) cells = turn (both, g_rand_int_range (random, 0, LIFE_N_TRANSFORMS));

  return life_pattern_new (cells, NULL, NULL);
}

static void
assert_agrees (const LifePattern *start, LifeEngineOptions options, guint64 count, gsize memory)
{
  g_autoptr (LifePattern) expected =
      run (start, (LifeEngineOptions){ LIFE_ENGINE_SPARSE }, count, 0);
  g_autoptr (LifePattern) end = run (start, options, count, memory);

  life_assert_same_pattern (end, expected);
}

static LifeEngineOptions
pick_options (GRand *random)
{
  const LifeIsa isa = g_rand_int_range (random, 0, LIFE_N_ISAS);

  return (LifeEngineOptions){ LIFE_ENGINE_STREAMS,
                              life_isa_is_available (isa) ? isa : LIFE_ISA_BEST };
}

/* Every gap from a head-on collision to a clear pass. */
static void
test_meeting (gconstpointer transform)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (const Ship *ship = ships; ship < ships + G_N_ELEMENTS (ships); ship++)
    for (gint64 gap = -WIDEST_GAP; gap <= WIDEST_GAP; gap++)
      {
        g_autoptr (LifePattern) start =
            make_traffic (random, ship, GPOINTER_TO_INT (transform), gap, 12);

        assert_agrees (start, pick_options (random), g_rand_int_range (random, 1500, 5000), 0);
      }
}

static void
test_other_rules (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  static const LifeRandomRule kinds[] = { LIFE_RANDOM_CONWAY, LIFE_RANDOM_LIFE_LIKE };

  for (guint round = 0; round < 60; round++)
    {
      g_autoptr (LifeRule) rule = life_random_rule (random, kinds[round % G_N_ELEMENTS (kinds)]);
      g_autoptr (LifePattern) start = life_random_pattern (random, rule, &LIFE_GRID_ENDLESS, 12);

      assert_agrees (start, pick_options (random), g_rand_int_range (random, 1, 300), 0);
    }
}

/* The smallest budgets have no room for layers at all. */
static void
test_little_memory (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (gsize memory = 1 << 18; memory <= 1 << 22; memory += memory / 2)
    {
      g_autoptr (LifePattern) start =
          make_traffic (random, ships, LIFE_TRANSFORM_HALF_TURN, memory % 3 ? 20 : 3, 100);

      assert_agrees (start, pick_options (random), 20001, memory);
    }
}

/* More step lengths than there are tags, each put down again and again by a past deadline. */
static void
test_pausing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (LifePattern) start = make_traffic (random, ships, LIFE_TRANSFORM_HALF_TURN, 11, 200);
  g_autoptr (LifeEngine) engine =
      life_engine_new (start, &(LifeEngineOptions){ LIFE_ENGINE_STREAMS });
  g_autoptr (LifePattern) expected = NULL;
  g_autoptr (LifePattern) end = NULL;
  LIFE_NUMBER (target);
  LIFE_NUMBER (left);

  for (guint step = 1; step < 200; step++)
    for (mpz_add_ui (target, target, step); mpz_cmp (life_engine_get_generation (engine), target);)
      {
        mpz_sub (left, target, life_engine_get_generation (engine));
        g_assert_true (life_engine_advance_until (engine, left, 0, NULL, NULL));
      }
  end = life_engine_get_pattern (engine, NULL, NULL);
  expected = life_advance (start, mpz_get_ui (target), NULL, NULL);
  life_assert_same_pattern (end, expected);
}

/* Long enough for HashLife to take up layers by itself. Streams that pass are back where they
 * would be alone. */
static void
test_long_streams (void)
{
  const gint64 periods = 1 << 18;
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (LifeCells) down = make_stream (random, ships, 3000);
  g_autoptr (LifeCells) other = make_stream (random, ships, 3000);
  g_autoptr (LifeCells) turned = turn (other, LIFE_TRANSFORM_HALF_TURN);
  g_autoptr (LifeCells) up = life_cells_translate (turned, 0, 30);
  g_autoptr (LifeCells) both = life_cells_overlay (down, up);
  g_autoptr (LifePattern) start = life_pattern_new (both, NULL, NULL);
  g_autoptr (LifePattern) end =
      run (start, (LifeEngineOptions){ LIFE_ENGINE_HASHLIFE }, 4 * periods, 0);
  g_autoptr (LifeCells) gone_down = life_cells_translate (down, periods, periods);
  g_autoptr (LifeCells) gone_up = life_cells_translate (up, -periods, -periods);
  g_autoptr (LifeCells) expected = life_cells_overlay (gone_down, gone_up);

  g_assert_true (life_cells_equal (end->cells, expected));
}

static void
test_a_long_stream_starts_on_hashlife (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint count = 100; count <= 10000; count *= 100)
    {
      g_autoptr (LifeCells) cells = make_stream (random, ships, count);
      g_autoptr (LifePattern) start = life_pattern_new (cells, NULL, NULL);
      g_autoptr (LifeEngine) engine = life_engine_new (start, NULL);
      g_autoptr (LifePattern) next = life_engine_step (engine, 1, NULL, NULL);

      g_assert_cmpuint (life_cells_count (next->cells), ==, (guint64) 5 * count);
      g_assert_cmpint (life_engine_get_kind (engine), ==,
                       count == 100 ? LIFE_ENGINE_SPARSE : LIFE_ENGINE_HASHLIFE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/streams/opposite", GINT_TO_POINTER (LIFE_TRANSFORM_HALF_TURN),
                        test_meeting);
  g_test_add_data_func ("/streams/crossing", GINT_TO_POINTER (LIFE_TRANSFORM_CLOCKWISE),
                        test_meeting);
  g_test_add_data_func ("/streams/side-by-side", GINT_TO_POINTER (LIFE_TRANSFORM_NONE),
                        test_meeting);
  g_test_add_func ("/streams/other-rules", test_other_rules);
  g_test_add_func ("/streams/little-memory", test_little_memory);
  g_test_add_func ("/streams/pausing", test_pausing);
  g_test_add_func ("/streams/long-streams", test_long_streams);
  g_test_add_func ("/streams/a-long-stream-starts-on-hashlife",
                   test_a_long_stream_starts_on_hashlife);
  return g_test_run ();
}
