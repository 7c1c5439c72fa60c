/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Steps and turns of a piece, under each lattice and with History. */

#include "model/rig.h"

#include "support/life-random.h"

#define SEED 21
#define SLOW_RULE "R5,C2,S33-57,B34-45,NM"

static const LifeTransform turns[] = { LIFE_TRANSFORM_FLIP_X, LIFE_TRANSFORM_FLIP_Y,
                                       LIFE_TRANSFORM_CLOCKWISE, LIFE_TRANSFORM_ANTICLOCKWISE };

static void
turn (Rig *rig, LifeTransform transform, guint times)
{
  while (times-- > 0)
    RIG_RUN (rig, "turn", .transform = transform);
  rig_wait (rig);
}

static LifePattern *
make_soup (GRand *random, const char *rule)
{
  g_autoptr (LifePattern) blank = make_pattern ("!", rule);
  const LifeRect rect = { g_rand_int_range (random, -9, 0), g_rand_int_range (random, -9, 0), 11,
                          6 };
  g_autoptr (LifeCells) cells = life_random_cells (random, blank->rule, &rect);

  return life_pattern_with_cells (blank, cells);
}

/* A rule that has the lattice's symmetries gives a turned pattern the same populations. */
static void
test_turns_keep_behaviour (gconstpointer rule)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint round = 0; round < 24; round++)
    {
      g_autoptr (LifePattern) soup = make_soup (random, rule);
      g_autoptr (Rig) rig = rig_new_for_pattern (soup);
      const LifeTransform transform = turns[round % G_N_ELEMENTS (turns)];

      turn (rig, transform, 1);
      g_assert_false (life_pattern_equal (rig_pattern (rig), soup));
      for (guint generations = 0; generations < 5; generations++)
        {
          g_autoptr (LifePattern) plain = life_reference_advance (soup, generations);
          g_autoptr (LifePattern) turned = life_reference_advance (rig_pattern (rig), generations);

          g_assert_cmpuint (life_cells_count (turned->cells), ==, life_cells_count (plain->cells));
        }
      turn (rig, transform, transform <= LIFE_TRANSFORM_FLIP_Y ? 1 : 5);
      life_assert_same_pattern (rig_pattern (rig), soup);
    }
}

static void
assert_shape (Rig *rig, const char *rle, const char *rule)
{
  g_autoptr (LifePattern) expected = make_pattern (rle, rule);
  g_autoptr (LifePattern) piece = life_controller_dup_piece (rig->controller);
  gint64 dx, dy;

  g_assert_true (life_pattern_find_shift (expected, piece, &dx, &dy));
}

/* Each row lies half a cell left of the one above, so down and to the right is (1, 1). */
static void
assert_behaves_alike (const LifePattern *a, const LifePattern *b, guint copies)
{
  for (guint generations = 0; generations < 4; generations++)
    {
      g_autoptr (LifePattern) one = life_reference_advance (a, generations);
      g_autoptr (LifePattern) other = life_reference_advance (b, generations);

      g_assert_cmpuint (life_cells_count (one->cells), ==,
                        copies * life_cells_count (other->cells));
    }
}

/* Triangles point up and down in turn, so half of all places would turn a piece over. */
static void
test_moves_keep_behaviour (gconstpointer rule)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int round = 0; round < 9; round++)
    {
      g_autoptr (LifePattern) soup = make_soup (random, rule);
      g_autoptr (Rig) rig = rig_new_for_pattern (soup);

      rig_run (rig, "select-all");
      RIG_RUN (rig, "move", .cell = { round % 3 - 1, round / 3 - 1 });
      rig_wait (rig);
      assert_behaves_alike (rig_pattern (rig), soup, 1);

      RIG_RUN (rig, "resize", .rect = { .width = 80 + round, .height = 80 + round / 3 });
      rig_wait (rig);
      assert_behaves_alike (rig_pattern (rig), soup, 1);

      rig_run (rig, "select-all");
      rig_run (rig, "delete");
      RIG_RUN (rig, "float", .pattern = soup, .cell = { round % 2, 0 });
      rig_run (rig, "place");
      rig_wait (rig);
      assert_behaves_alike (rig_pattern (rig), soup, 1);
    }
}

/* There is room for two copies and a part of a third. */
static void
test_tiles_are_whole (gconstpointer rule)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (LifePattern) soup = make_soup (random, rule);
  g_autoptr (Rig) rig = rig_new_for_pattern (soup);
  LifeRect rect;

  life_cells_get_rect (soup->cells, &rect);
  RIG_RUN (rig, "select", .rect = { rect.x - 20, rect.y, 3 * (rect.width + 20) - 3, rect.height });
  rig_run (rig, "tile");
  rig_wait (rig);
  assert_behaves_alike (rig_pattern (rig), soup, 2);
}

static void
test_hexagons_turn_as_they_look (void)
{
  g_autoptr (Rig) rig = rig_new ("3o!", "B2/S34H");
  g_autoptr (LifePattern) row = rig_keep (rig);

  RIG_RUN (rig, "float", .pattern = row, .cell = { 20, 20 });
  turn (rig, LIFE_TRANSFORM_CLOCKWISE, 1);
  assert_shape (rig, "o$bo$2bo!", "B2/S34H");
  turn (rig, LIFE_TRANSFORM_FLIP_X, 1);
  assert_shape (rig, "o$o$o!", "B2/S34H");
  turn (rig, LIFE_TRANSFORM_FLIP_Y, 1);
  turn (rig, LIFE_TRANSFORM_ANTICLOCKWISE, 1);
  assert_shape (rig, "3o!", "B2/S34H");
  life_assert_same_pattern (rig_pattern (rig), row);
}

static void
test_turning_back_undoes_the_cut (void)
{
  g_autoptr (Rig) rig = rig_new ("!", "B2/S34H:T20,12");
  g_autoptr (LifePattern) soup = NULL;

  g_object_set (rig->controller, "seed", SEED, NULL);
  rig_run (rig, "repeat-soup");
  soup = rig_keep (rig);
  turn (rig, LIFE_TRANSFORM_CLOCKWISE, 1);
  g_assert_cmpint (rig->notice_kind, ==, LIFE_NOTICE_CUT_OFF);
  turn (rig, LIFE_TRANSFORM_FLIP_X, 2);
  turn (rig, LIFE_TRANSFORM_ANTICLOCKWISE, 1);
  life_assert_same_pattern (rig_pattern (rig), soup);
}

static void
test_rewinding_with_a_trail (gconstpointer rule)
{
  g_autoptr (Rig) rig = rig_new ("2D$.A$2.A$3A!", rule);
  g_autoptr (LifePattern) later = NULL;
  g_autoptr (LifePattern) earlier = NULL;

  rig_seek (rig, 20);
  earlier = rig_keep (rig);
  rig_seek (rig, 21);
  later = rig_keep (rig);
  rig_run (rig, "select-all");
  rig_run (rig, "rewind-piece");
  rig_wait (rig);
  g_assert_null (rig->notice);
  for (gint64 y = -2; y < 14; y++)
    for (gint64 x = -2; x < 14; x++)
      {
        const guint8 state = life_cells_get (later->cells, x, y);

        g_assert_cmpuint (rig_cell (rig, x, y) % 2, ==, life_cells_get (earlier->cells, x, y) % 2);
        if (state % 2 == 0 && rig_cell (rig, x, y) % 2 == 0)
          g_assert_cmpuint (rig_cell (rig, x, y), ==, state);
      }
}

static void
test_slow_steps_add_up (void)
{
  g_autoptr (Rig) rig = rig_new ("7o$7o$7o$7o$7o$7o$5o!", SLOW_RULE);
  g_autoptr (LifePattern) start = rig_keep (rig);
  g_autoptr (LifePattern) later = life_reference_advance (start, 3);
  g_autoptr (LifeCells) moved = life_cells_translate (later->cells, 40, 2);

  g_assert_cmpuint (life_cells_count (later->cells), >, 0);
  RIG_RUN (rig, "float", .pattern = start, .cell = { 3, 3 });
  for (int i = 0; i < 3; i++)
    rig_run (rig, "advance-piece");
  g_assert_true (life_player_is_busy (rig->player));
  RIG_RUN (rig, "move", .cell = { 40, 2 });
  rig_wait (rig);
  g_assert_true (life_cells_equal (life_controller_get_floating (rig->controller, NULL), moved));

  /* A step of a piece that was dropped meanwhile changes nothing. */
  rig_run (rig, "advance-piece");
  rig_run (rig, "drop-floating");
  rig_run (rig, "select-all");
  rig_wait (rig);
  life_assert_same_pattern (rig_pattern (rig), start);
}

static void
test_only_what_repeats_is_rewound (void)
{
  g_autoptr (Rig) rig = rig_new (DIEHARD, "B3/S23");

  rig_run (rig, "select-all");
  rig_run (rig, "rewind-piece");
  rig_wait (rig);
  g_assert_nonnull (strstr (rig->notice, "repeats"));
  g_assert_false (life_undo_stack_can_undo (rig->undo_stack));
}

void
add_tests (void)
{
  static const char *const rules[] = { "B2/S34H",
                                       "B2o/S2m34H",
                                       "34/2/4H",
                                       "R2,C2,S4-7,B4-5,NH",
                                       "R1,C2,S2-4,B4,NL",
                                       "R2,C2,S7-13,B9-11,NL",
                                       "R1,C2,S2-4,B4,NL:T62,60" };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autofree char *path = g_strdup_printf ("/pieces/turns-keep-behaviour/%u", i);
      g_autofree char *moves = g_strdup_printf ("/pieces/moves-keep-behaviour/%u", i);

      g_test_add_data_func (path, rules[i], test_turns_keep_behaviour);
      g_test_add_data_func (moves, rules[i], test_moves_keep_behaviour);
    }
  g_test_add_data_func ("/pieces/tiles-are-whole/squares", "B3/S23", test_tiles_are_whole);
  g_test_add_data_func ("/pieces/tiles-are-whole/triangles", "R1,C2,S2-4,B4,NL",
                        test_tiles_are_whole);
  g_test_add_func ("/pieces/hexagons-turn-as-they-look", test_hexagons_turn_as_they_look);
  g_test_add_data_func ("/pieces/rewinding/history", "LifeHistory", test_rewinding_with_a_trail);
  g_test_add_data_func ("/pieces/rewinding/super", "LifeSuper", test_rewinding_with_a_trail);
  g_test_add_func ("/pieces/turning-back-undoes-the-cut", test_turning_back_undoes_the_cut);
  g_test_add_func ("/pieces/slow-steps-add-up", test_slow_steps_add_up);
  g_test_add_func ("/pieces/only-what-repeats-is-rewound", test_only_what_repeats_is_rewound);
}
