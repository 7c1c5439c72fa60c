/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every operation on the deepest trees, on a stack that has no room for a call at each level. */

#include "analysis/census/life-census.h"
#include "analysis/life-identify.h"
#include "analysis/settle/life-settle-search.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/life-engine.h"
#include "formats/life-format.h"
#include "render/life-picture.h"

#include <pthread.h>

/* What musl gives a thread, and 32 bytes for each level. */
#define STACK_SIZE ((gsize) 128 << 10)
#define N_BLOCK_CELLS 4
#define N_GLIDER_CELLS 5

static const LifeRect middle = { -100, -100, 200, 200 };

static LifeNode *
sink (LifeNode *node, guint quadrant, guint level)
{
  while (node->level < level)
    {
      LifeNode *children[4] = { NULL };

      children[quadrant] = node;
      node = life_node_new_branch (children);
    }
  return node;
}

/* A block at the origin, and a glider that is about to leave the tree at its south-east corner. */
static LifeCells *
make_cells (void)
{
  const guint64 block[LIFE_TILE_SIDE] = { [8] = 3 << 8, 3 << 8 };
  const guint64 glider[LIFE_TILE_SIDE] = { [61] = 2UL << 61, 4UL << 61, 7UL << 61 };
  LifeNode *corners[4] = {
    [LIFE_NW] = sink (life_node_new_tile (block, 1), LIFE_SE, LIFE_MAX_LEVEL - 1),
    [LIFE_SE] = sink (life_node_new_tile (glider, 1), LIFE_SE, LIFE_MAX_LEVEL - 1),
  };

  return life_cells_new (life_node_new_branch (corners), 0, 1);
}

static LifePattern *
make_pattern (const char *rule_text)
{
  g_autoptr (LifeCells) cells = make_cells ();
  LifeGrid grid;
  g_autoptr (LifeRule) rule = life_rule_and_grid_parse (rule_text, NULL, &grid, NULL);

  return life_pattern_new (cells, rule, &grid);
}

static void
test_measuring (void)
{
  const guint64 rows[LIFE_TILE_SIDE] = { 1 };
  LifeNode *node = life_node_new_tile (rows, 1);
  LIFE_NUMBER (population);

  while (node->level < LIFE_MAX_LEVEL)
    node = life_node_new_branch ((LifeNode *[]){ node, NULL, NULL, life_node_ref (node) });

  g_autoptr (LifeCells) diagonal = life_cells_new (node, 0, 0);
  g_autoptr (LifeCells) cells = make_cells ();
  g_autoptr (LifeBounds) bounds = life_cells_get_bounds (diagonal);

  life_cells_get_population (diagonal, population);
  g_assert_cmpuint (mpz_popcount (population), ==, 1);
  g_assert_cmpuint (mpz_scan1 (population, 0), ==, LIFE_MAX_LEVEL - LIFE_TILE_LEVEL);
  g_assert_cmpuint (mpz_sizeinbase (bounds->width, 2), ==, LIFE_MAX_LEVEL);
  g_assert_cmpuint (life_cells_get_size (diagonal, cells), ==,
                    (LIFE_MAX_LEVEL - LIFE_TILE_LEVEL) * sizeof (LifeBranch) + sizeof (LifeTile)
                        + sizeof rows);
}

static void
test_editing (void)
{
  const guint8 states[256] = { 0, 5 };
  g_autoptr (LifeCells) cells = make_cells ();
  g_autoptr (LifeCells) twin = make_cells ();
  g_autoptr (LifeCells) drawn = life_cells_set (cells, &(LifeCell){ 3, 4, 1 }, 1);
  g_autoptr (LifeCells) near = life_cells_crop (cells, &LIFE_RECT_REACH);
  g_autoptr (LifeCells) far = life_cells_erase (cells, &middle);
  g_autoptr (LifeCells) both = life_cells_overlay (near, far);
  g_autoptr (LifeCells) mapped = life_cells_map_states (cells, states);
  g_autoptr (LifeCells) aligned = life_cells_align (cells, -37, 11);
  g_autoptr (LifeCells) moved = life_cells_translate (cells, 1, 0);
  g_autoptr (GArray) listed = life_cells_list (mapped, NULL);
  LifeRect frame = middle;

  g_assert_cmpuint (life_cells_count (drawn), ==, N_BLOCK_CELLS + N_GLIDER_CELLS + 1);
  g_assert_cmpuint (life_cells_get (drawn, 3, 4), ==, 1);
  g_assert_cmpuint (life_cells_count (near), ==, N_BLOCK_CELLS);
  g_assert_cmpuint (life_cells_count (far), ==, N_GLIDER_CELLS);
  g_assert_true (life_cells_equal (both, twin));
  g_assert_true (life_cells_equal (aligned, twin));
  g_assert_false (life_cells_equal (moved, twin));
  g_assert_cmpuint (listed->len, ==, N_BLOCK_CELLS);
  g_assert_cmpuint (g_array_index (listed, LifeCell, 0).state, ==, 5);
  for (guint turns = 1; turns <= 4; turns++)
    {
      g_autoptr (LifeCells) before = twin;

      twin = life_cells_transform (before, LIFE_TRANSFORM_CLOCKWISE, &frame);
      g_assert_cmpint (life_cells_equal (twin, cells), ==, turns == 4);
    }
}

static void
assert_comes_back (const LifePattern *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = life_save_text (pattern, LIFE_FORMAT_MACROCELL, G_MAXSIZE, NULL, &error);
  g_autoptr (LifeLoaded) loaded = NULL;

  g_assert_no_error (error);
  loaded = life_load_text (text, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (life_pattern_equal (loaded->pattern, pattern));
}

static void
test_saving (void)
{
  g_autoptr (LifePattern) pattern = make_pattern ("LifeHistory");

  assert_comes_back (pattern);
  for (LifeFormat format = 0; format < LIFE_N_FORMATS; format++)
    if (format != LIFE_FORMAT_MACROCELL && life_format_is_writable (format))
      {
        g_autoptr (GError) error = NULL;

        g_assert_null (life_save_text (pattern, format, G_MAXSIZE, NULL, &error));
        g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
      }
}

/* The glider leaves the deepest square that a file may start with. */
static void
test_saving_what_has_grown (void)
{
  g_autoptr (LifePattern) pattern = make_pattern ("Life");
  g_autoptr (LifePattern) later = life_advance (pattern, 400, NULL, NULL);

  g_assert_cmpuint (later->cells->root->level, ==, LIFE_MAX_LEVEL + 1);
  assert_comes_back (later);
}

/* A file that could not be opened again is not written. */
static void
test_saving_past_the_limit (void)
{
  const guint64 rows[LIFE_TILE_SIDE] = { 1 };
  g_autoptr (LifeCells) cells =
      life_cells_new (sink (life_node_new_tile (rows, 1), LIFE_NW, LIFE_MAX_LEVEL + 1), 0, 1);
  g_autoptr (LifePattern) pattern = life_pattern_new (cells, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (life_save_text (pattern, LIFE_FORMAT_MACROCELL, G_MAXSIZE, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

/* Each engine runs the pattern or refuses it. */
static void
test_running (void)
{
  static const struct
  {
    const char *rule, *engine;
    gboolean runs;
  } cases[] = {
    { "Life", "auto", TRUE },      { "Life", "hashlife", TRUE }, { "Life", "streams", TRUE },
    { "LifeSuper", "auto", TRUE }, { "Life", "sparse" },         { "Life", "dense" },
    { "LifeSuper", "table" },      { "R2,C0,S2-3,B3", "auto" },  { "Life:T0,1000", "auto", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePattern) pattern = make_pattern (cases[i].rule);
      g_autoptr (LifeEngine) engine = NULL;
      g_autoptr (LifePattern) later = NULL;
      g_autoptr (GError) error = NULL;
      LifeEngineOptions options = { 0 };
      LIFE_NUMBER (generations);

      g_assert_true (life_engine_kind_parse (cases[i].engine, &options.kind, NULL));
      engine = life_engine_new (pattern, &options);
      mpz_set_ui (generations, 16);
      if (life_engine_advance (engine, generations, NULL, &error))
        later = life_engine_get_pattern (engine, NULL, &error);
      g_test_message ("%s, %s: %s", cases[i].rule, cases[i].engine, error ? error->message : "");
      g_assert_cmpint (later != NULL, ==, cases[i].runs);
      if (later && life_rule_is_conway (pattern->rule))
        g_assert_cmpuint (life_cells_count (later->cells), ==, life_cells_count (pattern->cells));
    }
}

static void
test_last_generation (void)
{
  g_autoptr (LifeLoaded) loaded = life_load_text ("bo$2bo$3o8$2o$2o!", NULL, NULL);
  g_autoptr (LifeEngine) engine = life_engine_new (loaded->pattern, NULL);
  g_autoptr (LifePattern) later = NULL;
  g_autoptr (LifeCells) far = NULL;
  LIFE_NUMBER (generations);

  mpz_ui_pow_ui (generations, 10, LIFE_MAX_GENERATION_DIGITS);
  mpz_sub_ui (generations, generations, 1);
  g_assert_true (life_engine_advance (engine, generations, NULL, NULL));
  later = life_engine_get_pattern (engine, NULL, NULL);
  far = life_cells_erase (later->cells, &middle);
  g_assert_cmpuint (life_cells_count (far), ==, N_GLIDER_CELLS);
  assert_comes_back (later);
}

static void
test_drawing (void)
{
  g_autoptr (LifePattern) pattern = make_pattern ("Life");
  g_autoptr (LifePattern) near = life_pattern_with_grid (
      pattern, &(LifeGrid){ .topology = LIFE_TOPOLOGY_PLANE, .width = 1000, .height = 1000 });

  for (LifePictureFormat format = LIFE_PICTURE_PNG; format <= LIFE_PICTURE_GIF; format++)
    {
      const LifePictureOptions whole = { format, .frames = 2 };
      const LifePictureOptions part = { format, .rect = &middle, .frames = 1, .explain = TRUE };
      g_autoptr (GBytes) all = life_picture_render (pattern, &whole, NULL, NULL, NULL);
      g_autoptr (GBytes) seen = life_picture_render (pattern, &part, NULL, NULL, NULL);
      g_autoptr (GBytes) expected = life_picture_render (near, &part, NULL, NULL, NULL);

      g_assert_nonnull (all);
      g_assert_nonnull (seen);
      g_assert_true (format != LIFE_PICTURE_PNG || g_bytes_equal (seen, expected));
    }
}

static void
test_analysis (void)
{
  g_autoptr (LifePattern) pattern = make_pattern ("Life");
  g_autoptr (GError) identify_error = NULL;
  g_autoptr (GError) census_error = NULL;
  g_autoptr (GError) settle_error = NULL;
  LifeVerdict *verdict = NULL;

  g_assert_null (life_identify (pattern, 100, NULL, &identify_error));
  g_assert_error (identify_error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_null (life_census_take (pattern, NULL, &census_error));
  g_assert_error (census_error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_null (life_run_until_settled (pattern, 100, &verdict, NULL, &settle_error));
  g_assert_error (settle_error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

static void *
run_test (void *test)
{
  ((GTestFunc) test) ();
  return NULL;
}

static void
run_on_small_stack (gconstpointer test)
{
  pthread_attr_t attributes;
  pthread_t thread;

  pthread_attr_init (&attributes);
  g_assert_cmpint (pthread_attr_setstacksize (&attributes, STACK_SIZE), ==, 0);
  g_assert_cmpint (pthread_create (&thread, &attributes, run_test, (void *) test), ==, 0);
  pthread_join (thread, NULL);
  pthread_attr_destroy (&attributes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/depth/measuring", test_measuring, run_on_small_stack);
  g_test_add_data_func ("/depth/editing", test_editing, run_on_small_stack);
  g_test_add_data_func ("/depth/saving", test_saving, run_on_small_stack);
  g_test_add_data_func ("/depth/saving-what-has-grown", test_saving_what_has_grown,
                        run_on_small_stack);
  g_test_add_data_func ("/depth/saving-past-the-limit", test_saving_past_the_limit,
                        run_on_small_stack);
  g_test_add_data_func ("/depth/running", test_running, run_on_small_stack);
  g_test_add_data_func ("/depth/last-generation", test_last_generation, run_on_small_stack);
  g_test_add_data_func ("/depth/drawing", test_drawing, run_on_small_stack);
  g_test_add_data_func ("/depth/analysis", test_analysis, run_on_small_stack);
  return g_test_run ();
}
