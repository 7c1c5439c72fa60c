/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The memo of windows and the population trace, against engines that have neither. */

#include "analysis/search/life-named-soup.h"
#include "core/life-edit.h"
#include "engine/life-engine.h"
#include "engine/sparse/life-population-trace.h"
#include "engine/sparse/life-sparse.h"
#include "helpers.h"

#define LEAST_MEMO (256 << 10)
#define AMPLE_MEMO (8 << 20)

typedef struct
{
  const char *rule, *soup;
  guint generations;
  const char *ship; /* In place of a soup */
} Case;

/* The ships lie at every offset in their tiles, so that each passes through the windows of others.
 * A glider leaves the tiles, and lands again before it hits its block. */
static LifePattern *
make_fleet (const Case *test)
{
  LifePattern *fleet = blank (test->rule);

  for (gint64 i = 0; i < LIFE_PATCH_SIDE; i++)
    {
      put (&fleet, test->ship, i * (4 * LIFE_PATCH_SIDE + 1), i);
      if (g_str_equal (test->ship, GLIDER))
        put (&fleet, BLOCK, i * (4 * LIFE_PATCH_SIDE + 1) + 154, i + 154);
    }
  return fleet;
}

static LifePattern *
make_start (const Case *test)
{
  g_autoptr (LifePattern) nothing = blank (test->rule);

  return test->soup ? life_named_soup_new (test->soup, life_soup_symmetry_get (0), nothing->rule)
                    : make_fleet (test);
}

/* Returns the memo's hits. */
static guint64
run_with_memo (const Case *test, gsize memory)
{
  const LifeJob job = { .threads = 1 };
  g_autoptr (LifePattern) expected = make_start (test);
  LifeBackend *backend =
      life_sparse_backend.load (expected, life_isa_resolve (LIFE_ISA_BEST), &job, NULL);
  LifeSparseMemo *memo = life_sparse_add_memo (backend, memory);
  const guint stride = test->generations / 7;
  guint64 n_hits;
  LIFE_NUMBER (remaining);

  for (guint time = 0; time < test->generations; time += stride)
    {
      g_autoptr (LifeCells) cells = NULL;

      /* It rests, and must not trust its stamps when it wakes. */
      if (time == 4 * stride)
        life_sparse_memo_restart (memo);
      mpz_set_ui (remaining, stride);
      g_assert_true (life_sparse_backend.advance (backend, remaining, G_MAXINT64, &job, NULL));
      cells = life_sparse_backend.get_cells (backend, NULL);
      advance (&expected, stride);
      g_assert_true (life_cells_equal (cells, expected->cells));
    }
  n_hits = life_sparse_memo_count_hits (memo);
  life_sparse_backend.free (backend);
  return n_hits;
}

/* The least memo is often full, and rests. */
static void
test_memo (gconstpointer test)
{
  run_with_memo (test, LEAST_MEMO);
  g_assert_cmpuint (run_with_memo (test, AMPLE_MEMO), >, 1000);
}

static void
test_trace (gconstpointer data)
{
  const Case *test = data;
  const LifeJob job = { .memory = 64 << 20, .threads = 1 };
  g_autoptr (LifePattern) pattern = make_start (test);
  g_autoptr (LifePopulationTrace) trace = life_population_trace_new (pattern, &job);
  g_autoptr (LifeEngine) engine =
      life_engine_new (pattern, &(LifeEngineOptions){ LIFE_ENGINE_HASHLIFE });
  g_autoptr (LifeCells) last = NULL;
  guint64 populations[LIFE_TRACE_STRIDE];

  for (guint time = 0; time < test->generations; time++)
    {
      if (time % LIFE_TRACE_STRIDE == 0)
        g_assert_true (life_population_trace_step (trace, populations));
      g_assert_cmpuint (populations[time % LIFE_TRACE_STRIDE], ==,
                        life_cells_count (pattern->cells));
      life_pattern_unref (pattern);
      pattern = life_engine_step (engine, 1, &job, NULL);
    }
  last = life_population_trace_get_cells (trace);
  g_assert_true (life_cells_equal (last, pattern->cells));
}

void
add_sparse_memo_tests (void)
{
  static const struct
  {
    const char *name;
    Case test;
  } cases[] = { { "gliders", { "B3/S23", NULL, 800, GLIDER } },
                { "speed-of-light", { "/2/3", NULL, 3500, "2A$2B!" } },
                { "replicator", { "B36/S23", "k_test323", 10000 } },
                { "isotropic", { "B3/S2-i34q", "k_test44", 8000 } },
                { "generations", { "345/2/4", "k_o7", 2000 } } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *memo = g_strconcat ("/sparse-memo/", cases[i].name, NULL);
      g_autofree char *trace = g_strconcat ("/population-trace/", cases[i].name, NULL);

      g_test_add_data_func (memo, &cases[i].test, test_memo);
      g_test_add_data_func (trace, &cases[i].test, test_trace);
    }
}
