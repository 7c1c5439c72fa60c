/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/search/life-haul-file.h"
#include "analysis/search/life-soup-search.h"
#include "helpers.h"

#define SOUPS 120
#define BAR "44o$44o!"
#define PULSAR                                                                                     \
  "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$"                \
  "o4bobo4bo2$2b3o3b3o!"

static LifeHaul *
make_haul (void)
{
  return life_haul_new ("k_", "", "");
}

static guint64
count_finds (const LifeHaul *haul, const char *code)
{
  const LifeFind *find = g_hash_table_lookup (haul->finds, code);

  return find ? find->count : 0;
}

/* FALSE if the ash cache leaves the soup to the census. */
static gboolean
compare_paths (LifeAshCache *cache, const LifePattern *nothing, const char *name,
               const LifeSoupSymmetry *symmetry)
{
  g_autoptr (LifePattern) soup = life_named_soup_new (name, symmetry, nothing->rule);
  g_autoptr (LifeHaul) fast = make_haul ();
  g_autoptr (LifeHaul) slow = make_haul ();
  LifeCell list[LIFE_MOST_SOUP_CELLS];
  LifeSoupOutcome outcome;

  if (life_ash_cache_run_soup (
          cache, list, life_named_soup_list (name, symmetry, nothing->rule, list), 8000, &outcome)
      != LIFE_SOUP_SETTLED)
    return FALSE;
  life_ash_cache_add_to_haul (cache, fast, 0);
  life_soup_census_add (slow, soup, 0, NULL);

  g_autofree char *fast_text = life_haul_to_text (fast), *slow_text = life_haul_to_text (slow);

  g_test_message ("%s, %s", name, life_soup_symmetry_get_name (symmetry));
  g_assert_cmpstr (fast_text, ==, slow_text);
  return TRUE;
}

/* Each of the rule's in turn. */
static const LifeSoupSymmetry *
choose_symmetry (const LifeRule *rule, guint *index)
{
  const LifeSoupSymmetry *symmetry = life_soup_symmetry_get ((*index)++);

  *index = symmetry ? *index : 0;
  return symmetry && life_soup_symmetry_check (symmetry, rule, NULL, NULL)
             ? symmetry
             : choose_symmetry (rule, index);
}

static void
test_paths_agree (gconstpointer rule)
{
  g_autoptr (LifePattern) nothing = blank (rule);
  guint n_settled = 0, n_tried = 0, index = 0;

  for (LifeIsa isa = LIFE_ISA_PORTABLE; isa < LIFE_N_ISAS; isa++)
    {
      g_autoptr (LifeAshCache) cache =
          life_isa_is_available (isa)
              ? life_ash_cache_new (nothing->rule, isa, LIFE_ASH_CACHE_LEAST_MEMORY, NULL)
              : NULL;

      for (guint i = 0; cache && i < SOUPS; i++, n_tried++)
        {
          g_autofree char *name = g_strdup_printf ("k_seed%u", n_tried);

          n_settled +=
              compare_paths (cache, nothing, name, choose_symmetry (nothing->rule, &index));
        }
    }
  g_assert_cmpuint (n_settled, >, n_tried * 3 / 4);
}

static LifeHaul *
search (const char *rule, guint64 first, guint64 end, guint threads)
{
  g_autoptr (LifePattern) nothing = blank (rule);
  g_autoptr (LifeSoupSearch) soups = life_soup_search_new (
      "k_test", nothing->rule, life_soup_symmetry_get (0), &(LifeJob){ .threads = threads }, NULL);

  while (first < end)
    first = life_soup_search_continue (soups, first, end);
  return life_soup_search_take_haul (soups);
}

/* Their populations stay the same for hundreds of generations before a glider hits. */
static void
test_late_collisions (void)
{
  g_autoptr (LifeHaul) first = search ("B3/S23", 29316, 29317, 1);
  g_autoptr (LifeHaul) second = search ("B3/S23", 62179, 62180, 1);
  g_autoptr (LifePattern) nothing = blank ("B3/S23");
  g_autoptr (LifeAshCache) cache =
      life_ash_cache_new (nothing->rule, LIFE_ISA_BEST, LIFE_ASH_CACHE_LEAST_MEMORY, NULL);

  g_assert_cmpuint (count_finds (first, "xq4_153"), ==, 23);
  g_assert_cmpuint (count_finds (first, "xs4_33"), ==, 73);
  g_assert_cmpuint (count_finds (second, LIFE_UNDECIDED_CODE), ==, 0);
  g_assert_true (compare_paths (cache, nothing, "k_test62179", life_soup_symmetry_get (0)));
}

/* This soup leaves two oscillators that touch in one phase only, and leave each other alone. */
static void
test_touching_in_one_phase (void)
{
  g_autoptr (LifePattern) nothing = blank ("B3678/S34678");
  g_autoptr (LifeAshCache) cache =
      life_ash_cache_new (nothing->rule, LIFE_ISA_BEST, LIFE_ASH_CACHE_LEAST_MEMORY, NULL);
  const LifeSoupSymmetry *symmetry = life_soup_symmetry_find ("D4_x4", NULL);
  g_autoptr (LifePattern) ash = life_named_soup_new ("k_seed7033", symmetry, nothing->rule);

  g_assert_true (compare_paths (cache, nothing, "k_seed7033", symmetry));
  for (guint phase = 0; phase < 2; phase++)
    {
      g_autoptr (LifeCensus) census = NULL;

      advance (&ash, 1001);
      census = life_census_take (ash, NULL, NULL);
      g_assert_cmpuint (census->objects->len, ==, 3);
    }
}

/* The first is stopped by the ash cache, and the second goes the slow way. */
static void
test_replicators_leave_their_ash (void)
{
  static const struct
  {
    guint64 soup;
    const char *growth;
  } cases[] = { { 1443, "zz_REPLICATOR" }, { 323, "zz_LINEAR" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifeHaul) haul = search ("B36/S23", cases[i].soup, cases[i].soup + 1, 1);

      g_assert_cmpuint (count_finds (haul, cases[i].growth), ==, 1);
      g_assert_cmpuint (count_finds (haul, LIFE_UNDECIDED_CODE), ==, 0);
      g_assert_cmpuint (count_finds (haul, "xs4_33"), >, 0);
    }
}

/* A replicator with a known ash beside it, out of its way: each path must count just that. */
static void
test_ash_beside_a_replicator (void)
{
  g_autoptr (LifePattern) soup = make ("B36/S23", "2b3o$bo2bo$o3bo$o2bo$3o!");
  g_autoptr (LifeAshCache) cache =
      life_ash_cache_new (soup->rule, LIFE_ISA_BEST, LIFE_ASH_CACHE_LEAST_MEMORY, NULL);
  g_autoptr (LifeHaul) fast = make_haul ();
  g_autoptr (LifeHaul) slow = make_haul ();
  g_autoptr (GArray) cells = NULL;
  LifeSoupOutcome outcome;

  put (&soup, BLOCK, 60, -20);
  put (&soup, BLINKER, 80, -20);
  put (&soup, LWSS_GOING_LEFT, -60, 20);
  cells = life_cells_list (soup->cells, NULL);
  g_assert_cmpint (life_ash_cache_run_soup (cache, (const LifeCell *) (gconstpointer) cells->data,
                                            cells->len, LIFE_SOUP_LIMIT, &outcome),
                   ==, LIFE_SOUP_WILD);
  life_ash_cache_add_to_haul (cache, fast, 0);
  life_haul_add_find (fast, outcome.growth, 1, 0);
  life_soup_census_add (slow, soup, 0, NULL);
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *text = life_haul_to_text (i ? slow : fast);

      g_assert_nonnull (strstr (text, "TABLE\nzz_REPLICATOR 1\nxs4_33 1\nxq4_6frc 1\nxp2_7 1\n\n"));
    }
}

/* Whether the short way takes @soup, in which case it must find what the long way does. */
static gboolean
compare_growing (const LifePattern *soup, gint64 deadline)
{
  g_autoptr (LifeHaul) quick = make_haul ();
  g_autoptr (LifeHaul) slow = make_haul ();
  const gboolean is_taken = life_soup_census_add_growing (quick, soup, 0, deadline, NULL);

  if (is_taken)
    life_soup_census_add (slow, soup, 0, NULL);

  g_autofree char *quick_text = life_haul_to_text (quick), *slow_text = life_haul_to_text (slow);

  g_assert_cmpstr (quick_text, ==, slow_text);
  return is_taken;
}

static void
test_growing_soups (void)
{
  static const char *const cases[][2] = { { "B36/S23", "k_test323" },
                                          { "B36/S23", "k_test5783" },
                                          { "B368/S245", "k_o329" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifePattern) nothing = blank (cases[i][0]);
      g_autoptr (LifePattern) soup =
          life_named_soup_new (cases[i][1], life_soup_symmetry_get (0), nothing->rule);

      g_assert_true (compare_growing (soup, G_MAXINT64));
      g_assert_false (compare_growing (soup, 0));
    }
}

/* Each has two of the three signs of growth. The pulsars or the bars together swing by thousands of
 * cells, the ships spread, and a bar's period of 4094 is too long for the census. */
static void
test_ash_is_not_growing (void)
{
  g_autoptr (LifePattern) pulsars_and_ship = make ("B3/S23", GLIDER_GOING_UP_LEFT);
  g_autoptr (LifePattern) bars = blank ("B36/S125");
  g_autoptr (LifePattern) bar_and_ship = make ("B36/S125", "bo$3o$2b2o$2bo$bo!");

  for (gint64 i = 1; i <= 150; i++)
    put (&pulsars_and_ship, PULSAR, 32 * i, 0);
  for (gint64 i = 0; i < 16; i++)
    put (&bars, BAR, 64 * i, 0);
  put (&bar_and_ship, BAR, 500, 0);
  g_assert_false (compare_growing (pulsars_and_ship, G_MAXINT64));
  g_assert_false (compare_growing (bars, G_MAXINT64));
  g_assert_false (compare_growing (bar_and_ship, G_MAXINT64));
}

/* This soup leaves two oscillators of period 160 that need each other only now and then. */
static void
test_friction (void)
{
  g_autoptr (LifePattern) nothing = blank ("B3/S2-i34q");
  g_autoptr (LifeAshCache) cache =
      life_ash_cache_new (nothing->rule, LIFE_ISA_BEST, LIFE_ASH_CACHE_LEAST_MEMORY, NULL);

  g_assert_false (compare_paths (cache, nothing, "k_o8337", life_soup_symmetry_get (0)));
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (5000);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* The last soup is slow, so the cancel nearly always comes in the middle of it. */
static void
test_cancel_leaves_whole_soups (void)
{
  g_autoptr (LifePattern) nothing = blank ("B36/S23");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (LifeSoupSearch) soups =
      life_soup_search_new ("k_test", nothing->rule, life_soup_symmetry_get (0),
                            &(LifeJob){ cancellable, .threads = 1 }, NULL);
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);
  const guint64 next = life_soup_search_continue (soups, 322, 324);
  g_autoptr (LifeHaul) expected = search ("B36/S23", 322, next, 1);
  g_autofree char *expected_text = life_haul_to_text (expected);
  g_autofree char *text = life_haul_to_text (life_soup_search_get_haul (soups));

  g_thread_join (thread);
  g_assert_cmpstr (text, ==, expected_text);
}

static void
test_explosions (void)
{
  g_autoptr (LifeHaul) haul = search ("B2/S", 0, 20, 1);

  g_assert_cmpuint (count_finds (haul, "zz_EXPLOSIVE") + count_finds (haul, "zz_QUADRATIC"), ==,
                    20);
  g_assert_cmpuint (count_finds (haul, "xq1_69"), >, 0);
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (LifeHaul) one = search ("B3/S23", 0, 3000, 1);
  g_autoptr (LifeHaul) three = search ("B3/S23", 0, 3000, 3);
  g_autofree char *one_text = life_haul_to_text (one), *three_text = life_haul_to_text (three);

  g_assert_cmpstr (one_text, ==, three_text);
}

static void
test_memory_limits_threads (void)
{
  g_autoptr (LifeHaul) ample = search ("B3/S23", 0, 1000, 1);
  g_autofree char *expected = life_haul_to_text (ample);

  for (gsize memory = LIFE_SOUP_SEARCH_LEAST_MEMORY; memory < 400 << 20; memory *= 2)
    {
      g_autoptr (LifeSoupSearch) soups =
          life_soup_search_new ("k_test", life_rule_conway (), life_soup_symmetry_get (0),
                                &(LifeJob){ .memory = memory, .threads = 64 }, NULL);
      g_autofree char *text = NULL;

      g_assert_cmpuint (life_soup_search_get_memory (soups), <=, memory);
      for (guint64 next = 0; next < 1000;)
        next = life_soup_search_continue (soups, next, 1000);
      text = life_haul_to_text (life_soup_search_get_haul (soups));
      g_assert_cmpstr (text, ==, expected);
    }
}

static void
test_switch_engines (void)
{
  g_autoptr (LifeHaul) soup = search ("B3/S23", 95146, 95147, 1);
  g_autoptr (LifeHaul) other = make_haul ();
  g_autoptr (LifePattern) time_bomb =
      make ("B3/S23", "bo11b2o$obo4bo6bo$7bo4bo$2bo2bo3bo2bo$2b2o6bo$3bo!");

  g_assert_cmpuint (count_finds (soup, "yl144_1_16_afb5f3db909e60548f086e22ee3353ac"), ==, 1);
  g_assert_cmpuint (count_finds (soup, "xs8_3pm"), ==, 1);
  g_assert_cmpuint (g_hash_table_size (soup->finds), ==, 8);
  life_soup_census_add (other, time_bomb, 0, NULL);
  g_assert_cmpuint (count_finds (other, "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"), ==, 1);
}

static void
test_notable_soups (void)
{
  g_autoptr (LifeHaul) haul = make_haul ();
  g_autoptr (LifePattern) lidka = from_library ("methuselahs/lidka");
  g_autoptr (LifePattern) long_death = make ("B3/S23", GLIDER);

  put (&long_death, BLOCK, 154, 154);
  life_soup_census_add (haul, lidka, 0, NULL);
  life_soup_census_add (haul, long_death, 1, NULL);
  g_assert_cmpuint (count_finds (haul, "methuselah_29k"), ==, 1);
  g_assert_cmpuint (count_finds (haul, "messless_6h"), ==, 1);
}

void
add_search_tests (void)
{
  g_test_add_data_func ("/search/paths-agree/life", "B3/S23", test_paths_agree);
  g_test_add_data_func ("/search/paths-agree/highlife", "B36/S23", test_paths_agree);
  g_test_add_data_func ("/search/paths-agree/isotropic", "B3/S2-i34q", test_paths_agree);
  g_test_add_data_func ("/search/paths-agree/day-and-night", "B3678/S34678", test_paths_agree);
  g_test_add_data_func ("/search/paths-agree/hexagonal", "B2o/S2m34H", test_paths_agree);
  g_test_add_data_func ("/search/paths-agree/frogs", "g3b34s12", test_paths_agree);
  g_test_add_data_func ("/search/paths-agree/eleven-states", "g11b3s23", test_paths_agree);
  g_test_add_data_func ("/search/paths-agree/dying-hexagons", "g3b2os2m34h", test_paths_agree);
  g_test_add_func ("/search/late-collisions", test_late_collisions);
  g_test_add_func ("/search/touching-in-one-phase", test_touching_in_one_phase);
  g_test_add_func ("/search/replicators-leave-their-ash", test_replicators_leave_their_ash);
  g_test_add_func ("/search/ash-beside-a-replicator", test_ash_beside_a_replicator);
  g_test_add_func ("/search/growing-soups", test_growing_soups);
  g_test_add_func ("/search/ash-is-not-growing", test_ash_is_not_growing);
  g_test_add_func ("/search/friction", test_friction);
  g_test_add_func ("/search/cancel-leaves-whole-soups", test_cancel_leaves_whole_soups);
  g_test_add_func ("/search/explosions", test_explosions);
  g_test_add_func ("/search/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/search/memory-limits-threads", test_memory_limits_threads);
  g_test_add_func ("/search/switch-engines", test_switch_engines);
  g_test_add_func ("/search/notable-soups", test_notable_soups);
}
