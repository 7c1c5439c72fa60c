/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One pattern is handed from engine to engine, and each meets deadlines, cancellations and budgets
 * that may be too small. Whatever happens, the engine must hold the true cells for the generation
 * that it names. The patterns are too large for the reference, so that there is time for all this
 * to happen; the oracle is an undisturbed engine, which test-engines.c ties to the reference. */

#include "core/life-error.h"
#include "core/life-soup.h"
#include "engine/life-engine.h"
#include "helpers.h"
#include "support/life-random.h"
#include "support/life-reference.h"

#define N_ENGINES_IN_A_RELAY 3
#define N_LEGS 3
#define LONGEST_LEG 60

typedef enum
{
  MISHAP_NONE,
  MISHAP_DEADLINE,
  MISHAP_CANCELLATION,
  N_MISHAPS,
} Mishap;

typedef struct
{
  GRand *random;
  guint n_cut_short, n_refused, n_finished;
} Relay;

typedef struct
{
  GCancellable *cancellable;
  gint64 at;
} Alarm;

/* It watches the clock, since a sleeper would wake too late. */
static gpointer
cancel_later (gpointer data)
{
  const Alarm *alarm = data;

  while (g_get_monotonic_time () < alarm->at)
    g_thread_yield ();
  g_cancellable_cancel (alarm->cancellable);
  return NULL;
}

static void
assert_true_state (LifeEngine *engine, LifeEngine *oracle)
{
  g_autoptr (LifePattern) actual = get_pattern (engine);
  g_autoptr (LifePattern) expected = NULL;
  LIFE_NUMBER (behind);

  mpz_sub (behind, actual->generation, life_engine_get_generation (oracle));
  g_assert_true (life_engine_advance (oracle, behind, &(LifeJob){ .threads = 1 }, NULL));
  expected = get_pattern (oracle);
  life_assert_same_pattern (actual, expected);
}

static void
run_leg (Relay *relay, LifeEngine *engine, gsize memory)
{
  const Mishap mishap = g_rand_int_range (relay->random, 0, N_MISHAPS);
  const gint64 delay = g_rand_int_range (relay->random, 0, 400);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  const LifeJob job = { cancellable, memory, g_rand_int_range (relay->random, 1, 4) };
  Alarm alarm = { cancellable, g_get_monotonic_time () + delay };
  GThread *thread =
      mishap == MISHAP_CANCELLATION ? g_thread_new (NULL, cancel_later, &alarm) : NULL;
  LIFE_NUMBER (count);
  LIFE_NUMBER (target);

  mpz_set_ui (count, g_rand_int_range (relay->random, 1, LONGEST_LEG));
  mpz_add (target, life_engine_get_generation (engine), count);
  life_engine_advance_until (engine, count, mishap == MISHAP_DEADLINE ? 0 : G_MAXINT64, &job,
                             &error);
  if (thread)
    g_thread_join (thread);

  const int order = mpz_cmp (life_engine_get_generation (engine), target);

  g_assert_cmpint (order, <=, 0);
  if (memory > 0 && g_error_matches (error, LIFE_ERROR, LIFE_ERROR_MEMORY))
    relay->n_refused++;
  else if (error && thread)
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  else
    {
      g_assert_no_error (error);
      g_assert_true (order == 0 || mishap == MISHAP_DEADLINE);
      relay->n_cut_short += order < 0;
      relay->n_finished += order == 0;
    }
}

static LifeEngineOptions
pick_options (GRand *random, const LifeGrid *grid)
{
  const LifeEngineKind special = life_grid_is_endless (grid)  ? LIFE_ENGINE_HASHLIFE
                                 : life_grid_is_finite (grid) ? LIFE_ENGINE_DENSE
                                                              : LIFE_ENGINE_SPARSE;
  const LifeEngineKind kinds[] = { LIFE_ENGINE_AUTO, LIFE_ENGINE_SPARSE, special, special };
  const LifeEngineKind kind = kinds[g_rand_int_range (random, 0, G_N_ELEMENTS (kinds))];
  const LifeIsa isa = g_rand_int_range (random, 0, LIFE_N_ISAS);

  return (LifeEngineOptions){ kind, life_isa_is_available (isa) ? isa : LIFE_ISA_BEST };
}

static void
run_relay (Relay *relay, const LifePattern *start)
{
  g_autoptr (LifeEngine) oracle =
      life_engine_new (start, &(LifeEngineOptions){ LIFE_ENGINE_SPARSE });
  g_autoptr (LifePattern) baton = life_pattern_ref (start);

  for (guint i = 0; i < N_ENGINES_IN_A_RELAY; i++)
    {
      const LifeEngineOptions options = pick_options (relay->random, &start->grid);
      const gsize tight = (gsize) g_rand_int_range (relay->random, 4, 8)
                          << g_rand_int_range (relay->random, 11, 19);
      const gsize memory = g_rand_boolean (relay->random) ? tight : 0;
      g_autoptr (LifeEngine) engine = life_engine_new (baton, &options);

      for (guint leg = 0; leg < N_LEGS; leg++)
        {
          run_leg (relay, engine, memory);
          if (leg == N_LEGS - 1 || g_rand_boolean (relay->random))
            assert_true_state (engine, oracle);
        }
      life_pattern_unref (baton);
      baton = get_pattern (engine);
    }
}

static void
test_relays (gconstpointer data)
{
  const LifeRandomGrid grid_kind = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) random =
      g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : grid_kind);
  Relay relay = { random };

  for (guint i = 0; i < (g_test_thorough () ? 10 : 1) * LIFE_N_RANDOM_RULES; i++)
    {
      g_autoptr (LifeRule) rule = life_random_rule (random, i % LIFE_N_RANDOM_RULES);
      const guint width = g_rand_int_range (random, 100, 300);
      const guint height = g_rand_int_range (random, 300, 600);
      const LifeGrid grid = life_random_grid_of_size (random, grid_kind, width, height);
      g_autoptr (LifePattern) start = life_random_pattern (random, rule, &grid, 150);

      run_relay (&relay, start);
    }

  /* Where a cancellation falls is left to chance, but the rest must have happened. */
  g_assert_cmpuint (relay.n_cut_short, >, 0);
  g_assert_cmpuint (relay.n_refused, >, 0);
  g_assert_cmpuint (relay.n_finished, >, 0);
}

static void
cancel_on_progress (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

/* This one always falls in mid-run, on a grid of many bands or one of many tiles. The rule
 * boils for ever, so that no engine can leap ahead of the oracle. */
static void
test_cancelled_jump (gconstpointer data)
{
  const LifeEngineKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (LifeRule) rule = life_rule_new_totalistic (0x18, 0x18, LIFE_NEIGHBOURHOOD_MOORE, 2);
  const LifeGrid torus = { LIFE_TOPOLOGY_TORUS, 3000, 3000 };
  const LifeRect rect = life_grid_get_rect (&torus);
  g_autoptr (LifeCells) cells = life_soup_make (&(LifeSoup){ .density = 0.4 }, &rect, NULL, NULL);
  g_autoptr (LifePattern) start =
      life_pattern_new (cells, rule, kind == LIFE_ENGINE_DENSE ? &torus : NULL);
  g_autoptr (LifeEngine) engine = life_engine_new (start, &(LifeEngineOptions){ kind });
  g_autoptr (LifeEngine) oracle = life_engine_new (
      start, &(LifeEngineOptions){ kind == LIFE_ENGINE_DENSE ? kind : LIFE_ENGINE_SPARSE });
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  const LifeJob job = { cancellable, .progress = cancel_on_progress, .progress_data = cancellable };
  LIFE_NUMBER (count);
  LIFE_NUMBER (reached);

  mpz_set_ui (count, G_MAXUINT32);
  g_assert_false (life_engine_advance (engine, count, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_true_state (engine, oracle);

  mpz_set (reached, life_engine_get_generation (engine));
  mpz_set_ui (count, 3);
  g_assert_false (life_engine_advance (engine, count, &job, NULL));
  g_assert_cmpint (mpz_cmp (life_engine_get_generation (engine), reached), ==, 0);
  g_assert_true (life_engine_advance (engine, count, NULL, NULL));
  assert_true_state (engine, oracle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint kind = 0; kind < LIFE_N_RANDOM_GRIDS; kind++)
    {
      g_autofree char *path =
          g_strconcat ("/mishaps/relay/", life_random_grid_to_name (kind), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (kind), test_relays);
    }
  for (guint kind = 0; kind <= LIFE_ENGINE_HASHLIFE; kind++)
    {
      g_autofree char *path =
          g_strconcat ("/mishaps/cancelled-jump/", life_engine_kind_to_name (kind), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (kind), test_cancelled_jump);
    }
  return g_test_run ();
}
