/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The automatic choice, on made-up engines with a made-up clock, and then giving way for real. */

#include "core/life-builder.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "core/life-soup.h"
#include "engine/life-choice.h"
#include "engine/life-engine.h"
#include "support/life-reference.h"

#include <math.h>

#define TICK 50
#define LOAD_TIME 200
#define WAKING_TIME 3000

/* Generations in a microsecond, at some generation and some time after loading. */
typedef double (*Rate) (double generation, double time);

typedef struct
{
  const char *name;
  gboolean endless;
  double generations;
  Rate sparse, other;
  LifeEngineKind first, last;
} Scene;

static double
slow (double generation, double time)
{
  return 0.01;
}

static double
steady (double generation, double time)
{
  return 0.1;
}

static double
cooling (double generation, double time)
{
  return generation < 5000 ? 0.02 : 0.4;
}

static double
heating (double generation, double time)
{
  return generation < 5000 ? 0.4 : 0.01;
}

static double
slow_to_start (double generation, double time)
{
  return time < 60000 ? 0.001 : exp2 ((time - 60000) / 10000);
}

static double
stalling (double generation, double time)
{
  return generation < 300000 ? 1 : 0.002;
}

static double
growing (double generation, double time)
{
  return 500 / (generation + 500);
}

static double
warming_up (double generation, double time)
{
  return 0.02 * exp2 (MIN (time / 6000, 6));
}

/* With a large dead area, which each loading wakes, and a stall now and then. */
static double
waking (double generation, double time)
{
  return (generation > 1000 && time < WAKING_TIME) || fmod (time, 20000) > 16000 ? 0.004 : 0.1;
}

static double
middling (double generation, double time)
{
  return 0.02;
}

static const Scene scenes[] = {
  { "soup", TRUE, 20000, cooling, slow, LIFE_ENGINE_SPARSE, LIFE_ENGINE_SPARSE },
  { "long-chaos", TRUE, 1e6, steady, slow, LIFE_ENGINE_SPARSE, LIFE_ENGINE_SPARSE },
  { "machine", TRUE, 1e9, steady, slow_to_start, LIFE_ENGINE_SPARSE, LIFE_ENGINE_HASHLIFE },
  { "machine-breaks", TRUE, 1e6, steady, stalling, LIFE_ENGINE_HASHLIFE, LIFE_ENGINE_SPARSE },
  { "short-machine", TRUE, 1e5, growing, warming_up, LIFE_ENGINE_SPARSE, LIFE_ENGINE_HASHLIFE },
  { "long-soup", TRUE, 1e5, cooling, slow, LIFE_ENGINE_SPARSE, LIFE_ENGINE_SPARSE },
  { "front", TRUE, 1e5, waking, middling, LIFE_ENGINE_SPARSE, LIFE_ENGINE_SPARSE },
  { "grid-cools", FALSE, 1e6, cooling, steady, LIFE_ENGINE_DENSE, LIFE_ENGINE_SPARSE },
  { "grid-fills", FALSE, 1e6, heating, steady, LIFE_ENGINE_SPARSE, LIFE_ENGINE_DENSE },
};

static double
get_rate (const Scene *scene, LifeEngineKind kind, double generation, double time)
{
  return (kind == LIFE_ENGINE_SPARSE ? scene->sparse : scene->other) (generation, time);
}

static LifeEngineKind
get_rival (const Scene *scene, LifeEngineKind kind)
{
  if (kind != LIFE_ENGINE_SPARSE)
    return LIFE_ENGINE_SPARSE;
  return scene->endless ? LIFE_ENGINE_HASHLIFE : LIFE_ENGINE_DENSE;
}

static double
time_forced (const Scene *scene, LifeEngineKind kind)
{
  double time = 0, generation = 0;

  while (generation < scene->generations && time < 2e7)
    {
      generation += TICK * get_rate (scene, kind, generation, time);
      time += TICK;
    }
  return LOAD_TIME + time;
}

static double
time_automatic (const Scene *scene, LifeEngineKind *kind)
{
  double time = LOAD_TIME, generation = 0;
  LifeChoice choice;

  life_choice_init (&choice, 200, scene->sparse == cooling);
  life_choice_begin (&choice, scene->first, LOAD_TIME);
  while (generation < scene->generations && time < 1e8)
    {
      const LifeEngineKind rival = get_rival (scene, choice.kind);
      const double done = TICK * get_rate (scene, choice.kind, generation, choice.stint_time);
      LifeAdvice advice = LIFE_ADVICE_STAY;

      generation += done;
      time += TICK;
      life_choice_record (&choice, done, TICK);
      if (life_choice_get_time_left (&choice) == 0 && generation < scene->generations)
        advice = life_choice_review (&choice, scene->endless, scene->generations - generation);
      if (advice == LIFE_ADVICE_MEASURE)
        time += LOAD_TIME + choice.measuring_time;
      if (advice == LIFE_ADVICE_SWITCH
          || (advice == LIFE_ADVICE_MEASURE
              && life_choice_prefers_rival (&choice,
                                            get_rate (scene, rival, generation, WAKING_TIME))))
        {
          time += LOAD_TIME;
          life_choice_begin (&choice, rival, LOAD_TIME);
        }
    }
  *kind = choice.kind;
  return time;
}

static void
test_scene (gconstpointer data)
{
  const Scene *scene = data;
  const double sparse = time_forced (scene, LIFE_ENGINE_SPARSE);
  const double other = time_forced (scene, get_rival (scene, LIFE_ENGINE_SPARSE));
  LifeEngineKind last;

  g_assert_cmpfloat (time_automatic (scene, &last), <=, 1.25 * MIN (sparse, other));
  g_assert_cmpint (last, ==, scene->last);
}

static LifeCells *
new_cells (const char *picture, gint64 width)
{
  const gsize length = strlen (picture);
  g_autofree guint8 *states = g_new (guint8, length);

  for (gsize i = 0; i < length; i++)
    states[i] = picture[i] == 'O';
  return life_cells_new_from_states (&(LifeRect){ 0, 0, width, length / width }, states);
}

/* A pentadecathlon never sleeps, so only HashLife can do this. The slices are a window's. */
static void
test_slices (void)
{
  g_autoptr (LifeCells) cells = new_cells ("..O....O.."
                                           "OO.OOOO.OO"
                                           "..O....O..",
                                           10);
  g_autoptr (LifePattern) start = life_pattern_new (cells, NULL, NULL);
  g_autoptr (LifeEngine) engine = life_engine_new (start, NULL);
  LIFE_NUMBER (target);
  LIFE_NUMBER (remaining);

  mpz_ui_pow_ui (target, 15, 20);
  for (mpz_set (remaining, target); mpz_sgn (remaining) > 0;
       mpz_sub (remaining, target, life_engine_get_generation (engine)))
    {
      g_autoptr (LifePattern) frame = NULL;
      g_autoptr (LifePattern) expected = NULL;

      g_assert_true (
          life_engine_advance_until (engine, remaining, g_get_monotonic_time () + 50, NULL, NULL));
      frame = life_engine_get_pattern (engine, NULL, NULL);
      expected = life_reference_advance (start, mpz_fdiv_ui (frame->generation, 15));
      g_assert_true (life_cells_equal (frame->cells, expected->cells));
    }
  g_assert_cmpint (life_engine_get_kind (engine), ==, LIFE_ENGINE_HASHLIFE);
}

static LifePattern *
advance (const LifePattern *start, const char *generations, LifeEngineKind kind, gsize memory,
         LifeEngineKind *last, GError **error)
{
  g_autoptr (LifeEngine) engine = life_engine_new (start, &(LifeEngineOptions){ kind });
  LIFE_NUMBER (count);

  g_assert_true (life_number_parse (generations, count, NULL));
  if (!life_engine_advance (engine, count, &(LifeJob){ .memory = memory }, error))
    return NULL;
  *last = life_engine_get_kind (engine);
  return life_engine_get_pattern (engine, NULL, error);
}

static void
assert_gives_way (const LifePattern *start, const char *generations, gsize memory,
                  LifeEngineKind failing, LifeError code, LifeEngineKind able)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) expected = NULL;
  g_autoptr (LifePattern) actual = NULL;
  LifeEngineKind last = LIFE_ENGINE_AUTO;

  g_assert_null (advance (start, generations, failing, memory, &last, &error));
  g_assert_error (error, LIFE_ERROR, (gint) code);
  g_clear_error (&error);

  expected = advance (start, generations, able, memory, &last, &error);
  g_assert_no_error (error);
  actual = advance (start, generations, LIFE_ENGINE_AUTO, memory, &last, &error);
  g_assert_no_error (error);
  g_assert_true (life_pattern_equal (actual, expected));
  g_assert_cmpint (last, ==, able);
}

static void
test_beyond_reach (void)
{
  g_autoptr (LifeCells) glider = new_cells (".O...OOOO", 3);
  g_autoptr (LifePattern) start = life_pattern_new (glider, NULL, NULL);
  g_autoptr (LifePattern) far = NULL;
  LifeEngineKind last;

  assert_gives_way (start, "1e30", 0, LIFE_ENGINE_SPARSE, LIFE_ERROR_LIMIT, LIFE_ENGINE_HASHLIFE);
  far = advance (start, "1e30", LIFE_ENGINE_AUTO, 0, &last, NULL);
  assert_gives_way (far, "1", 0, LIFE_ENGINE_SPARSE, LIFE_ERROR_LIMIT, LIFE_ENGINE_HASHLIFE);
}

static void
test_too_many_tiles (void)
{
  g_autoptr (LifeCells) blinker = new_cells ("OOO", 3);
  LifeNode *node = life_node_ref (blinker->root);
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) start = NULL;

  for (guint i = 0; i < 20; i++)
    node = life_node_new_branch (
        (LifeNode *[]){ node, life_node_ref (node), life_node_ref (node), life_node_ref (node) });
  cells = life_cells_new (node, 0, 0);
  start = life_pattern_new (cells, NULL, NULL);
  assert_gives_way (start, "3", 64 << 20, LIFE_ENGINE_SPARSE, LIFE_ERROR_MEMORY,
                    LIFE_ENGINE_HASHLIFE);
}

/* Seeds fills any grid, and a full grid is smaller in the dense engine. */
static void
test_grid_fills (void)
{
  g_autoptr (LifeRule) seeds = life_rule_new_totalistic (1 << 2, 0, LIFE_NEIGHBOURHOOD_MOORE, 2);
  g_autoptr (LifeCells) cells =
      life_soup_make (&(LifeSoup){ 0.3 }, &(LifeRect){ -500, -500, 20, 20 }, NULL, NULL);
  g_autoptr (LifePattern) start =
      life_pattern_new (cells, seeds, &(LifeGrid){ LIFE_TOPOLOGY_TORUS, 1024, 1024 });

  assert_gives_way (start, "1000", 560000, LIFE_ENGINE_SPARSE, LIFE_ERROR_MEMORY,
                    LIFE_ENGINE_DENSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *path = g_strconcat ("/choice/scene/", scenes[i].name, NULL);

      g_test_add_data_func (path, &scenes[i], test_scene);
    }
  g_test_add_func ("/choice/slices", test_slices);
  g_test_add_func ("/choice/gives-way/beyond-reach", test_beyond_reach);
  g_test_add_func ("/choice/gives-way/too-many-tiles", test_too_many_tiles);
  g_test_add_func ("/choice/gives-way/grid-fills", test_grid_fills);
  return g_test_run ();
}
