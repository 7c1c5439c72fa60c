/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forecasts, placements and breaks. */

#include "config.h"

#include "helpers.h"

#include "analysis/life-identify.h"
#include "analysis/workbench/life-breakage.h"
#include "analysis/workbench/life-outcome-text.h"
#include "analysis/workbench/life-placements.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/life-engine.h"
#include "support/life-reference.h"

#define EATER "2o$obo$2bo$2b2o!"
#define POND "b2o$o2bo$o2bo$b2o!"
#define TUB "bo$obo$bo!"
#define FOURTH_SNARK                                                                               \
  "18b2o$18bo$20bo$2o14b5o$bo13bo$bobo12b3o$2b2o15bo$16b4o$11b2o3bo3b2o$1"                         \
  "1b2o4b3o2bo$19bob2o$19bo$18b2o3$10b2o$10bo$11b3o$13bo!"
#define TWIN_BEES_SHUTTLE "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!"
#define BUCKAROO "13b2o$12bo3bo$11bo5bo$11bo3bob2o2b2o$11bo5bo3b2o$2b2o8bo3bo$bobo9b2o$bo$2o!"
#define GUN "guns/gosper-glider-gun"

static LifeCells *
make_piece (const char *rle, gint64 x, gint64 y)
{
  g_autoptr (LifePattern) pattern = blank ("B3/S23");

  put (&pattern, rle, x, y);
  return life_cells_ref (pattern->cells);
}

static void
assert_forecast (const LifePattern *pattern, const char *rle, gint64 x, gint64 y,
                 const char *sentence, const char *further)
{
  g_autoptr (LifeCells) piece = make_piece (rle, x, y);
  g_autoptr (LifeOutcome) outcome = life_outcome_find (pattern, piece, NULL, NULL);
  g_autofree char *detail = life_outcome_describe_further (outcome);

  g_assert_cmpstr (outcome->sentence, ==, sentence);
  g_assert_cmpstr (detail, ==, further);
}

static void
test_forecasts (void)
{
  static const struct
  {
    const char *pattern, *piece;
    gint64 x, y;
    const char *sentence, *further;
  } cases[] = {
    { BLOCK, GLIDER, 10, 10, "Misses everything", "" },
    { EATER, GLIDER, -8, -8, "Is absorbed", "" },
    { GLIDER, EATER, 8, 8, "Makes nothing, from generation 22",
      "Destroys: Glider · The piece survives" },
    { BLOCK, GLIDER_GOING_UP_LEFT, 4000, 4000, "Not known: it does not settle soon", "" },
    { BLOCK, "o!", 9, 9, "Misses everything", "" },
    { EATER, "bo$2bo$3o9$o!", -8, -8, "Is absorbed", "" },
    { BLOCK, "o!", 1, 1, "Is absorbed", "" },
    { "o!", "o$2o!", 20, 20, "Misses everything", "" },
    { "3o!", "o!", 1, 1, "Makes: Traffic light, at generation 9", "Destroys: Blinker" },
    { BLOCK, "2o$obo$2bo$2bobo$3bobo$5bo$5b2o!", 20, 0, "Misses everything", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePattern) pattern = make ("B3/S23", cases[i].pattern);

      assert_forecast (pattern, cases[i].piece, cases[i].x, cases[i].y, cases[i].sentence,
                       cases[i].further);
    }
}

/* The new object may lie just where cells of the old ones would have been. */
static void
test_a_block_is_always_told (void)
{
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);
  g_autoptr (LifePattern) built_in = from_library ("spaceships/glider");
  guint n_blocks = 0;

  assert_forecast (built_in, GLIDER, -5, -5, "Makes: Block, at generation 10", "Destroys: Glider");
  for (int i = 0; i < 4 * 11 * 11; i++)
    {
      g_autoptr (LifePattern) piece = blank ("B3/S23");
      g_autoptr (LifeOutcome) outcome = NULL;

      put (&piece, GLIDER, i % 11 - 5, i / 11 % 11 - 5);
      advance (&piece, i / 121);
      outcome = life_outcome_find (glider, piece->cells, NULL, NULL);
      if (outcome->objects && life_rows_count_objects (outcome->objects) == 1
          && life_outcome_has_object (outcome, "block"))
        {
          g_assert_cmpstr (outcome->title, ==, "Block");
          g_assert_cmpstr (outcome->detail, ==, "Destroys: Glider");
          n_blocks++;
        }
    }
  g_assert_cmpuint (n_blocks, >, 0);
}

/* A block in the lane of a glider that is bound for an eater. Some places end both. */
static void
test_absorbed_with_a_glider (void)
{
  g_autoptr (LifePattern) pattern = make ("B3/S23", EATER);
  guint n_stopped = 0;

  put (&pattern, GLIDER, -30, -30);
  for (gint64 x = -28; x < -12; x++)
    {
      g_autoptr (LifeCells) piece = make_piece (BLOCK, x, -20);
      g_autoptr (LifeOutcome) outcome = life_outcome_find (pattern, piece, NULL, NULL);

      if (outcome->kind == LIFE_OUTCOME_ABSORBED)
        {
          g_assert_cmpstr (outcome->detail, ==, "Destroys a spaceship that would not have lasted");
          n_stopped++;
        }
    }
  g_assert_cmpuint (n_stopped, >, 0);
  /* The eater takes a second glider, and the first is none the worse. */
  assert_forecast (pattern, GLIDER, -15, -15, "Is absorbed", "");
}

/* Whatever stands in a stream is hit, however late that is. */
static void
test_forecasts_by_a_gun (void)
{
  g_autoptr (LifePattern) gun = from_library (GUN);

  assert_forecast (gun, BLOCK, 100, 0, "Misses everything", "");
  assert_forecast (gun, BLOCK, 33, 19, "Gun, period 30", "Destroys: Glider");
  for (gint64 far = 40; far < 30000; far *= 3)
    for (gint64 lane = -2; lane <= 2; lane += 2)
      {
        g_autoptr (LifeCells) piece = make_piece (BLOCK, far + 14 + lane, far);
        g_autoptr (LifeOutcome) outcome = life_outcome_find (gun, piece, NULL, NULL);

        g_test_message ("%ld, %ld: %s; %s", far, lane, outcome->sentence, outcome->detail);
        g_assert_cmpint (outcome->kind, !=, LIFE_OUTCOME_MISS);
        g_assert_cmpint (outcome->kind, !=, LIFE_OUTCOME_NO_TRACE);
      }
}

/* A queen bee turns every glider of the stream, so it is out of shape once in each of its periods.
 */
static void
test_a_reflector_survives_in_every_phase (void)
{
  g_autoptr (LifePattern) gun = from_library (GUN);
  g_autoptr (LifePattern) buckaroo = blank ("B3/S23");

  put (&buckaroo, BUCKAROO, 41, 30);
  for (guint phase = 0; phase < 30; phase++, advance (&gun, 1), advance (&buckaroo, 1))
    {
      g_autoptr (LifeOutcome) outcome = life_outcome_find (gun, buckaroo->cells, NULL, NULL);

      g_assert_cmpstr (outcome->title, ==, "Gun, period 30");
      g_assert_cmpstr (outcome->detail, ==, "");
      g_assert_true (outcome->survives);
    }
}

/* Fails if a cell of the new ash is alive just when it would have been without the piece. */
static void
assert_made_is_new (const LifePattern *pattern, const LifeCells *piece, const LifeOutcome *outcome)
{
  g_autoptr (GArray) made = life_cells_list (outcome->changes->made_cells, NULL);
  g_autoptr (LifeCells) cells = life_cells_overlay (pattern->cells, piece);
  g_autoptr (LifePattern) both = life_pattern_with_cells (pattern, cells);
  g_autoptr (LifePattern) alone = life_advance (pattern, 1200, NULL, NULL);
  g_autofree guint *n_alike = g_new0 (guint, made->len);
  g_autofree guint *n_alive = g_new0 (guint, made->len);

  advance (&both, 1200);
  for (guint time = 0; time < 120; time++, advance (&both, 1), advance (&alone, 1))
    for (guint i = 0; i < made->len; i++)
      {
        const LifeCell *cell = &g_array_index (made, LifeCell, i);
        const guint8 state = life_cells_get (both->cells, cell->x, cell->y);

        n_alike[i] += state == life_cells_get (alone->cells, cell->x, cell->y);
        n_alive[i] += state;
      }
  for (guint i = 0; i < made->len; i++)
    g_assert_false (n_alike[i] == 120 && n_alive[i] >= 60);
}

/* A capped gun is one oscillator. Once it has lost its eater, a census may take it apart. */
static void
test_an_uncapped_gun_is_not_made (void)
{
  g_autoptr (LifePattern) capped = blank ("B3/S23");
  guint n_freed = 0;

  put (&capped,
       "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
       "11bo3bo$12b2o!",
       0, 0);
  put (&capped, EATER, 44, 30);
  advance (&capped, 150);
  for (guint phase = 0; phase < 8; phase++, advance (&capped, 1))
    {
      g_autoptr (LifeCells) piece = make_piece ("o!", 48, 33 + phase % 2);
      g_autoptr (LifeOutcome) outcome = life_outcome_find (capped, piece, NULL, NULL);

      g_test_message ("%u: %s; %s", phase, outcome->sentence, outcome->detail);
      if (outcome->kind != LIFE_OUTCOME_GROWS)
        continue;
      assert_made_is_new (capped, piece, outcome);
      n_freed++;
    }
  g_assert_cmpuint (n_freed, >, 2);
}

static void
test_a_capped_gun_is_not_destroyed (void)
{
  g_autoptr (LifePattern) gun = from_library (GUN);
  g_autoptr (LifePattern) eater = blank ("B3/S23");

  put (&eater, EATER, 44, 30);
  for (guint phase = 0; phase < 30; phase += 3, advance (&gun, 3))
    {
      g_autoptr (LifeOutcome) capped = life_outcome_find (gun, eater->cells, NULL, NULL);
      g_autoptr (LifeOutcome) fed = life_outcome_find (eater, gun->cells, NULL, NULL);

      g_assert_cmpstr (capped->title, ==, "Oscillator, period 30");
      g_assert_cmpstr (capped->detail, ==, "");
      g_assert_cmpstr (fed->detail, ==, "");
    }
}

/* Each new oscillator has a phase with the cells of an old one, which is gone all the same. */
static void
test_a_likeness_is_no_survivor (void)
{
  g_autoptr (LifePattern) pattern = make ("B2/S34H", "2o$bo!");

  assert_forecast (pattern, "2o$bo!", -2, 2, "Makes: Period 4 oscillator, at generation 9",
                   "Destroys: Period 2 oscillator");
  assert_forecast (pattern, "2o$bo!", 2, -2, "Makes: Period 4 oscillator, at generation 9",
                   "Destroys: Period 2 oscillator");
}

static GPtrArray *
collide (const LifePattern *pattern, const char *rle, LifePlacementOptions options)
{
  g_autoptr (LifeCells) piece = make_piece (rle, 0, 0);
  GPtrArray *found;

  options.reach = LIFE_AUTOMATIC_REACH;
  found = life_find_placements (pattern, piece, &options, NULL, NULL);
  g_assert_nonnull (found);
  return found;
}

/* NULL if there is none. @detail may be NULL for any. */
static const LifePlacements *
find_card (const GPtrArray *found, const char *title, const char *detail)
{
  for (guint i = 0; i < found->len; i++)
    {
      const LifeOutcome *outcome = ((const LifePlacements *) found->pdata[i])->outcome;

      if (g_str_equal (outcome->title, title) && (!detail || g_str_equal (outcome->detail, detail)))
        return found->pdata[i];
    }
  return NULL;
}

static void
assert_same_cards (const GPtrArray *a, const GPtrArray *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    {
      const LifePlacements *first = a->pdata[i], *second = b->pdata[i];

      g_assert_cmpstr (first->outcome->key, ==, second->outcome->key);
      g_assert_cmpuint (first->ways->len, ==, second->ways->len);
      g_assert_cmpuint (first->from_afar, ==, second->from_afar);
    }
}

static void
test_two_gliders (void)
{
  static const struct
  {
    const char *title;
    guint from_afar;
  } known[] = { { "Nothing is left", 28 },
                { "Block", 6 },
                { "Honey farm", 5 },
                { "Blinker", 3 },
                { "Traffic light", 3 },
                { "Glider", 2 },
                { "Pond", 2 },
                { "Beehive", 1 },
                { "Boat", 1 },
                { "Loaf", 1 },
                { "Eater 1", 1 } };
  const LifePlacementOptions options = { .reach = LIFE_AUTOMATIC_REACH, .turn = TRUE };
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);
  g_autoptr (GPtrArray) found =
      life_find_placements (glider, glider->cells, &options, &(LifeJob){ .threads = 1 }, NULL);
  g_autoptr (GPtrArray) elsewhere =
      collide (glider, GLIDER, (LifePlacementOptions){ &(LifeCell){ -300, 41 }, .turn = TRUE });
  gboolean past_the_last_from_afar = FALSE;
  guint from_afar = 0;

  for (guint i = 0; i < found->len; i++)
    {
      const LifePlacements *placements = found->pdata[i];

      past_the_last_from_afar |= placements->from_afar == 0;
      g_assert_cmpint (placements->needs_close_start, ==, past_the_last_from_afar);
      from_afar += placements->from_afar;
    }
  g_assert_cmpuint (from_afar, ==, 71);
  g_assert_true (past_the_last_from_afar);
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    g_assert_cmpuint (find_card (found, known[i].title, NULL)->from_afar, ==, known[i].from_afar);
  assert_same_cards (found, elsewhere);
}

static void
test_nothing_is_lost_or_merged (void)
{
  g_autoptr (LifePattern) eater = make ("B3/S23", EATER);
  g_autoptr (LifePattern) pond = make ("B3/S23", POND);
  g_autoptr (LifePattern) pair = make ("B3/S23", "2o13b2o$2o12bo2bo$15b2o!");
  g_autoptr (LifePattern) spark = make ("B3/S23", "2bo$4o$o!");
  g_autoptr (GPtrArray) eaten = collide (eater, GLIDER, (LifePlacementOptions){ 0 });
  g_autoptr (GPtrArray) shipped = collide (pond, GLIDER, (LifePlacementOptions){ 0 });
  g_autoptr (GPtrArray) cleared = collide (pair, GLIDER, (LifePlacementOptions){ 0 });
  g_autoptr (GPtrArray) grown = collide (spark, TUB, (LifePlacementOptions){ 0 });

  g_assert_true (find_card (eaten, "Is absorbed", NULL) == eaten->pdata[0]);
  g_assert_nonnull (find_card (shipped, "Ship", "Destroys: Pond"));
  g_assert_nonnull (find_card (cleared, "Makes nothing", "Destroys: Block"));
  g_assert_nonnull (find_card (cleared, "Makes nothing", "Destroys: Beehive"));
  g_assert_false (find_card (grown, "Boat", NULL)->outcome->survives);
}

/* In the corner of a torus, the glider can only come from across the seams. */
static void
test_across_a_seam (void)
{
  g_autoptr (LifePattern) pond = blank ("B3/S23:T40,40");
  g_autoptr (GPtrArray) found = NULL;

  put (&pond, POND, -20, -20);
  found = collide (pond, GLIDER, (LifePlacementOptions){ 0 });
  g_assert_nonnull (find_card (found, "Ship", "Destroys: Pond"));
}

/* Rewound, a glider meets the wall, or comes round to the pond again. */
static void
test_afar_needs_the_plane (void)
{
  static const char *const rules[] = { "B3/S23:P30,30", "B3/S23:T24,24", "B3/S23:K24*,24" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (LifePattern) pond = make (rules[i], POND);
      g_autoptr (GPtrArray) found = collide (pond, GLIDER, (LifePlacementOptions){ 0 });

      g_assert_nonnull (find_card (found, "Ship", "Destroys: Pond"));
      for (guint k = 0; k < found->len; k++)
        {
          const LifePlacements *placements = found->pdata[k];

          g_assert_cmpuint (placements->from_afar, ==, 0);
          g_assert_false (placements->needs_close_start);
        }
    }
}

/* A glider takes longer than 8 cells to go through the 46 timings of this shuttle. */
static void
test_every_timing_is_tried (void)
{
  g_autoptr (LifePattern) shuttle = make ("B3/S23", TWIN_BEES_SHUTTLE);
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);
  g_autoptr (LifeSolo) pattern = life_solo_new (shuttle, shuttle->cells, NULL, NULL);
  g_autoptr (LifeSolo) piece = life_solo_new (shuttle, glider->cells, NULL, NULL);
  const int reaches[] = { 8, LIFE_AUTOMATIC_REACH, 30 };
  guint from_afar[G_N_ELEMENTS (reaches)] = { 0 };

  g_assert_cmpuint (pattern->period, ==, 46);
  for (gsize i = 0; i < G_N_ELEMENTS (reaches); i++)
    {
      const LifeContactOptions options = {
        { life_area_around_target (shuttle->cells, piece, reaches[i], NULL) }, shuttle
      };
      gboolean rewinds;
      g_autoptr (GArray) contacts =
          life_list_contacts (pattern, piece, &options, &rewinds, NULL, NULL);

      for (guint k = 0; k < contacts->len; k++)
        from_afar[i] += g_array_index (contacts, LifeContact, k).from_afar;
    }
  g_assert_cmpuint (from_afar[0], <, from_afar[1]);
  g_assert_cmpuint (from_afar[1], ==, from_afar[2]);
}

/* A boat turns a glider once. The mirror image of a meeting sends it the other way. */
static void
test_directions (void)
{
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);

  for (LifeDirection direction = LIFE_DIRECTION_NORTH_EAST; direction < LIFE_N_DIRECTIONS;
       direction += 4)
    {
      g_autoptr (GPtrArray) found = collide (
          glider, "2o$obo$bo!", (LifePlacementOptions){ .turn = TRUE, .direction = direction });
      const LifePlacements *turned = find_card (found, "Glider", NULL);

      for (guint i = 0; i < turned->ways->len; i++)
        {
          g_autoptr (LifeCells) both = life_cells_overlay (
              glider->cells, g_array_index (turned->ways, LifeContact, i).piece);
          g_autoptr (LifePattern) start = life_pattern_with_cells (glider, both);
          g_autoptr (LifePattern) early = life_reference_advance (start, 200);
          g_autoptr (LifePattern) late = life_reference_advance (early, 4);
          gint64 dx, dy;

          g_assert_true (life_pattern_find_shift (early, late, &dx, &dy));
          g_assert_cmpint (dx, ==, direction == LIFE_DIRECTION_NORTH_EAST ? 1 : -1);
          g_assert_cmpint (dy, ==, -dx);
        }
    }
}

/* On hexagons, straight up is one column to the left for every two rows. */
static void
test_directions_on_hexagons (void)
{
  g_autoptr (LifePattern) hexagons = blank ("B2/S34H");

  g_assert_cmpint (life_direction_of_shift (hexagons->rule, -1, -2), ==, LIFE_DIRECTION_NORTH);
  g_assert_cmpint (life_direction_of_shift (hexagons->rule, 0, -1), ==, LIFE_DIRECTION_NORTH_EAST);
  g_assert_cmpint (life_direction_of_shift (hexagons->rule, 1, 1), ==, LIFE_DIRECTION_SOUTH_EAST);
  g_assert_cmpint (life_direction_of_shift (hexagons->rule, -1, 0), ==, LIFE_DIRECTION_WEST);
}

static void
test_unnamed_objects_are_put_in_words (void)
{
  g_autoptr (LifePattern) pattern = make ("B36/S23", "3o!");

  assert_forecast (pattern, "2o$o!", 0, 1, "Makes: 7-cell still life, at generation 1",
                   "Destroys: Period 2 oscillator");
}

/* 106,000 cells of blocks lie far to the east of a pond. */
static void
test_large_pattern (void)
{
  g_autoptr (LifePattern) pond = make ("B3/S23", POND);
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) large = NULL;
  const LifePlacementOptions options = { &(LifeCell){ -6, -6 } };

  for (gint64 i = 0; i < 106000; i++)
    g_array_append_vals (
        blocks, &(LifeCell){ 3000 + i / 4 % 250 * 5 + i % 2, i / 1000 * 5 + i / 2 % 2, 1 }, 1);
  cells = life_cells_set (pond->cells, (LifeCell *) blocks->data, blocks->len);
  large = life_pattern_with_cells (pond, cells);

  g_autoptr (GPtrArray) alone = collide (pond, GLIDER, options);
  g_autoptr (GPtrArray) found = collide (large, GLIDER, options);

  g_assert_cmpuint (found->len, ==, alone->len);
  for (guint i = 0; i < found->len; i++)
    g_assert_cmpstr (((const LifePlacements *) found->pdata[i])->outcome->key, ==,
                     ((const LifePlacements *) alone->pdata[i])->outcome->key);
}

/* Whatever touches a large soup changes all of it. Far from it, that is not so. */
static void
test_large_soup (void)
{
  g_autoptr (LifePattern) soup = make_soup (1, 100);
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);
  const LifePlacementOptions options = { .area = { -56, 0, 2, 1 } };
  g_autoptr (GPtrArray) beside = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (life_find_placements (soup, glider->cells, &options, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "still changing"));

  put (&soup, POND, -3000, 0);
  beside = collide (soup, GLIDER, (LifePlacementOptions){ &(LifeCell){ -3006, -6 } });
  g_assert_nonnull (find_card (beside, "Ship", "Destroys: Pond"));
}

/* Its parts have too long a period to be told from a mess at a glance, but they stay. */
static void
test_large_machine (void)
{
  g_autoptr (LifePattern) pattern = make ("B3/S23", GLIDER);
  g_autoptr (GPtrArray) found = NULL;

  put (&pattern, EATER, 40, 40);
  for (gint64 i = 0; i < 100; i++)
    put (&pattern, TWIN_BEES_SHUTTLE, 20 + i % 5 * 36, -30 - i / 5 * 20);
  found = collide (pattern, BLOCK, (LifePlacementOptions){ .area = { 8, 8, 1, 1 } });
  g_assert_cmpuint (found->len, ==, 1);
}

/* A distant block stands on the lane that makes a ship. */
static void
test_large_pattern_blocks_the_way_in (void)
{
  g_autoptr (LifePattern) pattern = make ("B3/S23", POND);
  const LifePlacementOptions options = { &(LifeCell){ -6, -6 } };
  g_autoptr (GPtrArray) open = collide (pattern, GLIDER, options);
  const LifePlacements *ship = find_card (open, "Ship", NULL);
  g_autoptr (GPtrArray) blocked = NULL;
  LifeRect rect;

  life_cells_get_rect (g_array_index (ship->ways, LifeContact, 0).piece, &rect);
  put (&pattern, BLOCK, rect.x - 900, rect.y - 900);
  for (gint64 i = 0; i < 600; i++)
    put (&pattern, BLOCK, 3000 + 5 * i, 0);
  blocked = collide (pattern, GLIDER, options);
  g_assert_false (ship->needs_close_start);
  g_assert_true (find_card (blocked, "Ship", NULL)->needs_close_start);
}

/* A boat turns the glider towards a block that lies far beyond the piece's vicinity. */
static void
test_large_pattern_is_hit_far_away (void)
{
  g_autoptr (LifePattern) pattern = make ("B3/S23", GLIDER);
  const LifePlacementOptions options = { .area = { 6, 6, 7, 7 },
                                         TRUE,
                                         .direction = LIFE_DIRECTION_NORTH_EAST };
  g_autoptr (GPtrArray) before = collide (pattern, "2o$obo$bo!", options);
  const LifePlacements *turned = find_card (before, "Glider", NULL);
  const LifeCells *piece = g_array_index (turned->ways, LifeContact, 0).piece;
  g_autoptr (LifeOutcome) expected = NULL;
  g_autoptr (GPtrArray) after = NULL;
  LifeRect rect;

  life_cells_get_rect (turned->outcome->result->cells, &rect);
  put (&pattern, BLOCK, rect.x + 200, rect.y - 200);
  for (gint64 i = 0; i < 600; i++)
    put (&pattern, BLOCK, 3000 + 5 * i, 0);
  expected = life_outcome_find (pattern, piece, NULL, NULL);
  after = collide (pattern, "2o$obo$bo!", (LifePlacementOptions){ .area = options.area, TRUE });
  g_assert_nonnull (strstr (expected->detail, "Block"));
  g_assert_nonnull (find_card (after, expected->title, expected->detail));
}

static void
test_eater_stops_gun (void)
{
  g_autoptr (LifePattern) gun = from_library (GUN);
  g_autoptr (GPtrArray) found =
      collide (gun, EATER, (LifePlacementOptions){ .area = { 28, 14, 9, 9 }, TRUE, TRUE });

  for (guint i = 0; i < found->len; i++)
    g_assert_true (((const LifePlacements *) found->pdata[i])->outcome->survives);
  g_assert_true (find_card (found, "Oscillator, period 30", "") == found->pdata[0]);
}

static void
test_fourth_snark (void)
{
  g_autoptr (LifePattern) three = load_machine ("three-snarks.rle");
  g_autoptr (GPtrArray) found = collide (
      three, FOURTH_SNARK, (LifePlacementOptions){ .area = { 25, 33, 9, 9 }, .survives = TRUE });
  const LifePlacements *loop = find_card (found, "Oscillator, period 536", "");

  assert_forecast (three, FOURTH_SNARK, 18, 28, "Oscillator, period 536", "The piece survives");
  g_assert_true (loop == found->pdata[0]);
  g_assert_false (loop->needs_close_start);
}

/* Breaks */

static LifeBreakage *
find_break (const LifePattern *start, const LifePattern *edit, guint64 generations)
{
  g_autoptr (GPtrArray) edits = g_ptr_array_new ();

  g_ptr_array_add (edits, (gpointer) start);
  if (edit)
    g_ptr_array_add (edits, (gpointer) edit);
  return life_find_breakage (edits, generations, NULL, NULL);
}

static void
test_break_by_edit (void)
{
  g_autoptr (LifePattern) gun = from_library (GUN);
  g_autoptr (LifePattern) later = life_advance (gun, 300, NULL, NULL);
  g_autoptr (LifeBreakage) none = find_break (gun, NULL, 1000);
  /* The first grows back, and the second wrecks the gun. */
  const LifeCell knocked[] = { { 0, 4, 0 }, { 10, 5, 0 } };

  g_assert_true (none->period == 30 && !none->cells);
  for (gsize i = 0; i < G_N_ELEMENTS (knocked); i++)
    {
      g_autoptr (LifeCells) cells = life_cells_set (later->cells, &knocked[i], 1);
      g_autoptr (LifePattern) edit = life_pattern_with_cells (later, cells);
      g_autoptr (LifeBreakage) breakage = find_break (gun, edit, 1000);

      g_assert_cmpuint (breakage->age, ==, 300);
      g_assert_cmpuint (life_cells_count (breakage->cells), ==, 1);
      g_assert_true (life_cells_get (breakage->cells, knocked[i].x, knocked[i].y));
    }
}

/* The first generation from which the cells around @rect are not again as they began. */
static guint
find_last_change (const LifePattern *start, const LifeRect *rect, guint generations)
{
  const LifeRect around = life_rect_grow (rect, 1);
  g_autoptr (LifeCells) first = life_cells_crop (start->cells, &around);
  g_autoptr (LifePattern) now = life_pattern_ref (start);
  guint lost = 0;

  for (guint time = 0; time < generations; time++, advance (&now, 1))
    {
      g_autoptr (LifeCells) there = life_cells_crop (now->cells, &around);

      lost = life_cells_equal (first, there) ? time + 1 : lost;
    }
  return lost;
}

static void
test_break_by_a_stream (void)
{
  g_autoptr (LifePattern) debris = load_machine ("gun-debris.rle");
  g_autoptr (LifeBreakage) early = find_break (debris, NULL, 200);
  g_autoptr (LifeBreakage) late = find_break (debris, NULL, 2000);

  g_assert_true (!early->cells && early->has_watched);
  g_assert_cmpstr (late->object, ==, "Block");
  g_assert_cmpuint (late->age, ==, find_last_change (debris, &(LifeRect){ 100, 86, 2, 2 }, 1000));
}

/* A block that the stream soon hits is no part of the gun. */
static void
test_break_close_to_a_gun (void)
{
  for (gint64 x = 30; x <= 37; x++)
    {
      g_autoptr (LifePattern) start = from_library (GUN);
      g_autoptr (LifeCensus) census = NULL;
      g_autoptr (LifeBreakage) breakage = NULL;

      put (&start, BLOCK, x, 19);
      census = life_census_take (start, NULL, NULL);
      g_assert_cmpstr (life_census_find_object (census, x, 19)->row->name, ==, "Block");
      breakage = find_break (start, NULL, 1500);
      g_assert_cmpstr (breakage->object, ==, "Block");
      g_assert_cmpuint (breakage->age, ==,
                        find_last_change (start, &(LifeRect){ x, 19, 2, 2 }, 1500));
    }
}

/* The first generation in which the gun lacks a cell that it would have had alone. */
static guint64
find_first_loss (const LifePattern *gun, const LifePattern *whole, guint64 end)
{
  g_autoptr (LifePattern) alone = life_pattern_ref (gun);
  g_autoptr (LifePattern) now = life_pattern_ref (whole);
  LifeRect rect;

  life_cells_get_rect (gun->cells, &rect);
  for (guint64 age = 0; age < end; age++, advance (&alone, 1), advance (&now, 1))
    for (gint64 y = rect.y; y < rect.y + rect.height; y++)
      for (gint64 x = rect.x; x < rect.x + rect.width; x++)
        if (life_cells_get (alone->cells, x, y) > life_cells_get (now->cells, x, y))
          return age;
  return end;
}

/* A gun may be wrecked before it has shown a single period. */
static void
test_break_before_the_first_lap (void)
{
  const char *const culprits[] = { GLIDER, "b2o$2o$bo!" };
  g_autoptr (LifePattern) gun = from_library (GUN);
  guint n_early = 0;

  for (guint i = 0; i < 2 * 18; i++)
    {
      g_autoptr (LifePattern) start = life_pattern_ref (gun);
      g_autoptr (LifePattern) late = NULL;
      g_autoptr (LifeBreakage) breakage = NULL;

      put (&start, culprits[i % 2], i / 2 * 2 - 4, -9);
      late = life_pattern_ref (start);
      advance (&late, 1500);
      if (find_first_loss (gun, late, 30) == 30)
        continue;
      breakage = find_break (start, NULL, 1500);
      g_assert_nonnull (breakage->cells);
      breakage->age += breakage->delay;
      g_assert_cmpuint (breakage->age, <=, find_first_loss (gun, start, 1500));
      g_assert_cmpuint (breakage->age + 30, >=, find_first_loss (gun, start, 1500));
      n_early += breakage->age < 60 && breakage->period == 30;
    }
  g_assert_cmpuint (n_early, >, 10);
}

/* An eater that is dropped against a glider is never an object. Its debris creeps up the stream. */
static void
test_break_by_a_bad_drop (void)
{
  g_autoptr (LifePattern) gun = from_library (GUN);
  guint n_blamed = 0;

  advance (&gun, 300);
  for (guint phase = 0; phase < 12; phase++, advance (&gun, 1))
    {
      g_autoptr (LifePattern) start = life_pattern_ref (gun);
      g_autoptr (LifeBreakage) breakage = NULL;
      LifeRect rect;

      put (&start, EATER, 44, 30);
      breakage = find_break (start, NULL, 1500);
      g_assert_nonnull (breakage->cells);
      life_cells_get_rect (breakage->cells, &rect);
      g_assert_cmpuint (breakage->age, <, 30);
      g_assert_true (life_rects_overlap (&rect, &(LifeRect){ 42, 28, 8, 8 }));
      n_blamed += breakage->delay > 0;
    }
  g_assert_cmpuint (n_blamed, >, 0);
}

/* The eater and a block of the gun stay where they were. */
static void
test_leftovers_are_not_made (void)
{
  g_autoptr (LifePattern) capped = from_library (GUN);

  put (&capped, EATER, 39, 25);
  assert_forecast (capped, "2o$obo$o!", 36, 16,
                   "Makes: 4\u00a0×\u00a0Blinker, 2\u00a0×\u00a0Beehive, at generation 360",
                   "Destroys: Period 30 oscillator");
}

/* What loses a glider is no oscillator. */
static void
test_an_escape_is_told (void)
{
  g_autoptr (LifePattern) gun = from_library (GUN);
  g_autoptr (LifeCells) eater = make_piece (EATER, 44, 30);
  guint n_capped = 0;

  advance (&gun, 300);
  for (guint phase = 0; phase < 30; phase++, advance (&gun, 1))
    {
      g_autoptr (LifeOutcome) outcome = life_outcome_find (gun, eater, NULL, NULL);

      g_assert_false (g_str_has_prefix (outcome->title, "Oscillator"));
      n_capped += g_str_equal (outcome->title, "Period 30, with spaceships escaping");
    }
  g_assert_cmpuint (n_capped, >, 0);
}

/* Its ash has a period, but not from the start. */
static void
test_a_late_cycle_is_told_as_late (void)
{
  g_autoptr (LifePattern) start = make ("B3/S23", "3o$bo!");
  g_autoptr (LifeBreakage) breakage = NULL;
  g_autofree char *sentence = NULL;

  put (&start, BLOCK, -20, -20);
  put (&start, BLOCK, 20, 20);
  breakage = find_break (start, NULL, 500);
  sentence = life_breakage_describe (breakage, start->generation);
  g_assert_cmpstr (sentence, ==,
                   "By generation 0 it is in a cycle of period 2, with no lasting damage found");
}

/* A catalyst that is bitten and recovers has not broken, even if the run ends in mid bite. One that
 * is a cell out of place breaks on its first glider. */
static void
test_break_of_a_new_circuit (void)
{
  g_autoptr (LifePattern) three = load_machine ("three-snarks.rle");

  for (gint64 shift = 0; shift < 2; shift++)
    {
      g_autoptr (LifePattern) circuit = life_pattern_ref (three);

      put (&circuit, FOURTH_SNARK, 18 + shift, 28);
      for (guint end = 700; end < 834; end += 19)
        {
          g_autoptr (LifeBreakage) breakage = find_break (circuit, NULL, end);
          LifeRect rect;

          g_assert_cmpint (breakage->cells != NULL, ==, shift);
          if (shift == 0)
            continue;
          life_cells_get_rect (breakage->cells, &rect);
          g_assert_true (life_rect_contains (&(LifeRect){ 18, 27, 25, 21 }, rect.x, rect.y));
          g_assert_cmpuint (breakage->age, <, 536);
          break;
        }
    }
}

/* A machine is full of objects that come and go, in whichever phase it starts. */
static void
test_working_machines_do_not_break (void)
{
  static const char *const folders[] = { "guns", "oscillators", "spaceships" };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = g_strconcat (LIFE_APP_PATH "/patterns/", folders[i], NULL);
      g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

      for (guint k = 0; names[k]; k++)
        {
          g_autofree char *path =
              g_strdup_printf ("%s/%.*s", folders[i], (int) strlen (names[k]) - 4, names[k]);
          g_autoptr (LifePattern) machine = from_library (path);
          g_autoptr (LifeBreakage) breakage = NULL;

          advance (&machine, 7 * (guint64) k);
          breakage = find_break (machine, NULL, 500);
          g_test_message ("%s", path);
          g_assert_null (breakage->cells);
        }
    }
}

/* The Herschel's sparks stray back among the blocks, which come to no harm. */
static void
test_a_still_rectangle_has_no_cycle (void)
{
  static const char *const cases[][2] = {
    { "circuitry/r64-conduit", "Up to generation 0 nothing is damaged for good" },
    { "circuitry/boojum-reflector", "Up to generation 0 nothing is damaged for good" },
    { "spaceships/glider", "No cycle was found up to generation 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePattern) start = from_library (cases[i][0]);
      g_autoptr (LifeBreakage) breakage = find_break (start, NULL, 500);
      g_autofree char *sentence = life_breakage_describe (breakage, start->generation);

      g_assert_cmpstr (sentence, ==, cases[i][1]);
    }
}

/* The loop's parts are all still there, but its glider has gone. */
static void
test_break_of_a_signal (void)
{
  g_autoptr (LifePattern) loop = load_machine ("three-snarks.rle");
  g_autoptr (LifePattern) later = NULL;
  g_autoptr (LifePattern) edit = NULL;
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifeBreakage) breakage = NULL;

  put (&loop, FOURTH_SNARK, 18, 28);
  later = life_advance (loop, 6 * 536, NULL, NULL);
  cells = life_cells_erase (later->cells, &(LifeRect){ -1, 3, 3, 3 });
  edit = life_pattern_with_cells (later, cells);
  breakage = find_break (loop, edit, 4000);
  g_assert_cmpuint (breakage->period, ==, 536);
  g_assert_cmpuint (breakage->age, ==, 6 * 536);
  g_assert_cmpuint (life_cells_count (breakage->cells), ==, 5);
}

static void
test_details (void)
{
  g_autoptr (LifePattern) glider = make ("B3/S23", GLIDER);
  g_autoptr (LifePattern) mixture = make ("B3/S23", PENTADECATHLON);
  g_autoptr (LifeIdentity) ship = life_identify (glider, 100, NULL, NULL);
  g_autoptr (LifeIdentity) pure = life_identify (mixture, 100, NULL, NULL);
  g_autoptr (LifeIdentity) mixed = NULL;
  g_autoptr (LifeRule) greatest = life_rule_parse (ship->details->max_rule, NULL, NULL);
  g_autoptr (LifePattern) abroad = life_pattern_with_rule (glider, greatest);

  g_assert_cmpstr (ship->details->min_rule, ==, "B3aijn/S2ae3jnr");
  advance (&glider, 9);
  advance (&abroad, 9);
  g_assert_true (life_cells_equal (glider->cells, abroad->cells));

  g_assert_true (pure->details->width == 16 && pure->details->height == 9
                 && pure->details->strict_volatility == 1);
  put (&mixture, BLINKER, 40, 0);
  mixed = life_identify (mixture, 100, NULL, NULL);
  g_assert_cmpfloat (mixed->details->strict_volatility, ==, 0);
}

void
add_workbench_tests (void)
{
  g_test_add_func ("/workbench/forecasts", test_forecasts);
  g_test_add_func ("/workbench/two-gliders", test_two_gliders);
  g_test_add_func ("/workbench/eater", test_eater_stops_gun);
  g_test_add_func ("/workbench/a-block-is-always-told", test_a_block_is_always_told);
  g_test_add_func ("/workbench/forecasts-by-a-gun", test_forecasts_by_a_gun);
  g_test_add_func ("/workbench/absorbed-with-a-glider", test_absorbed_with_a_glider);
  g_test_add_func ("/workbench/nothing-is-lost-or-merged", test_nothing_is_lost_or_merged);
  g_test_add_func ("/workbench/every-timing-is-tried", test_every_timing_is_tried);
  g_test_add_func ("/workbench/across-a-seam", test_across_a_seam);
  g_test_add_func ("/workbench/afar-needs-the-plane", test_afar_needs_the_plane);
  g_test_add_func ("/workbench/an-uncapped-gun-is-not-made", test_an_uncapped_gun_is_not_made);
  g_test_add_func ("/workbench/a-capped-gun-is-not-destroyed", test_a_capped_gun_is_not_destroyed);
  g_test_add_func ("/workbench/directions", test_directions);
  g_test_add_func ("/workbench/a-reflector-survives-in-every-phase",
                   test_a_reflector_survives_in_every_phase);
  g_test_add_func ("/workbench/a-likeness-is-no-survivor", test_a_likeness_is_no_survivor);
  g_test_add_func ("/workbench/large-soup", test_large_soup);
  g_test_add_func ("/workbench/large-machine", test_large_machine);
  g_test_add_func ("/workbench/large-pattern", test_large_pattern);
  g_test_add_func ("/workbench/large-pattern-is-hit-far-away", test_large_pattern_is_hit_far_away);
  g_test_add_func ("/workbench/large-pattern-blocks-the-way-in",
                   test_large_pattern_blocks_the_way_in);
  g_test_add_func ("/workbench/working-machines-do-not-break", test_working_machines_do_not_break);
  g_test_add_func ("/workbench/directions-on-hexagons", test_directions_on_hexagons);
  g_test_add_func ("/workbench/fourth-snark", test_fourth_snark);
  g_test_add_func ("/workbench/break-by-edit", test_break_by_edit);
  g_test_add_func ("/workbench/break-by-a-stream", test_break_by_a_stream);
  g_test_add_func ("/workbench/break-close-to-a-gun", test_break_close_to_a_gun);
  g_test_add_func ("/workbench/break-before-the-first-lap", test_break_before_the_first_lap);
  g_test_add_func ("/workbench/break-by-a-bad-drop", test_break_by_a_bad_drop);
  g_test_add_func ("/workbench/leftovers-are-not-made", test_leftovers_are_not_made);
  g_test_add_func ("/workbench/an-escape-is-told", test_an_escape_is_told);
  g_test_add_func ("/workbench/a-late-cycle-is-told-as-late", test_a_late_cycle_is_told_as_late);
  g_test_add_func ("/workbench/break-of-a-new-circuit", test_break_of_a_new_circuit);
  g_test_add_func ("/workbench/a-still-rectangle-has-no-cycle",
                   test_a_still_rectangle_has_no_cycle);
  g_test_add_func ("/workbench/break-of-a-signal", test_break_of_a_signal);
  g_test_add_func ("/workbench/unnamed-objects-are-put-in-words",
                   test_unnamed_objects_are_put_in_words);
  g_test_add_func ("/workbench/details", test_details);
}
