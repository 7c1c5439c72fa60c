/* SPDX-License-Identifier: GPL-3.0-or-later */

/* HashLife on several threads must give what the sparse and table engines give on one. Each job is
 * long enough for the helpers to join in. `-m thorough` tries many more. */

#include "core/life-edit.h"
#include "engine/hashlife/life-hash-answers.h"
#include "engine/life-engine.h"
#include "engine/life-pages.h"
#include "support/life-reference.h"

#define N_CLAIMANTS 4
#define N_QUESTIONS 20000

static guint
count_rounds (guint quick)
{
  return g_test_thorough () ? 25 * quick : quick;
}

static LifePattern *
make_soup (GRand *random, const char *rule_name, int side)
{
  g_autoptr (LifeRule) rule = life_rule_parse (rule_name, NULL, NULL);
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  g_autoptr (LifeCells) cells = NULL;

  for (int i = 0; i < side * side; i++)
    if (g_rand_int_range (random, 0, 3) == 0)
      g_array_append_val (list, ((LifeCell){ i % side, i / side, 1 }));
  cells = life_cells_new_from_list ((const LifeCell *) list->data, list->len);
  return life_pattern_new (cells, rule, NULL);
}

/* In uneven jumps, each of which is put down at short deadlines. */
static void
assert_agrees (GRand *random, const LifePattern *start, LifeEngineKind kind, guint generations,
               gsize memory)
{
  const LifeJob job = { .memory = memory, .threads = g_rand_int_range (random, 2, 9) };
  g_autoptr (LifeEngine) engine = life_engine_new (start, &(LifeEngineOptions){ kind });
  g_autoptr (LifeEngine) steady =
      life_engine_new (start, &(LifeEngineOptions){ life_engine_find_steady (start) });
  g_autoptr (LifePattern) expected = NULL;
  g_autoptr (LifePattern) end = NULL;
  LIFE_NUMBER (target);
  LIFE_NUMBER (left);

  for (guint jump = 0; jump < 3; jump++)
    {
      mpz_add_ui (target, target, g_rand_int_range (random, 1, (int) generations / 2));
      while (mpz_sub (left, target, life_engine_get_generation (engine)), mpz_sgn (left) > 0)
        g_assert_true (life_engine_advance_until (
            engine, left, g_get_monotonic_time () + g_rand_int_range (random, 0, 20000), &job,
            NULL));
    }
  g_assert_true (life_engine_advance (steady, target, &(LifeJob){ .threads = 1 }, NULL));
  expected = life_engine_get_pattern (steady, NULL, NULL);
  end = life_engine_get_pattern (engine, &job, NULL);
  life_assert_same_pattern (end, expected);
}

typedef struct
{
  const char *name, *rule;
  int side; /* Small leaves make more questions */
} Trial;

static void
test_rule (gconstpointer data)
{
  const Trial *trial = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (trial->rule));

  for (guint round = 0; round < count_rounds (1); round++)
    {
      g_autoptr (LifePattern) start = make_soup (random, trial->rule, trial->side);

      assert_agrees (random, start, LIFE_ENGINE_HASHLIFE, 3000, 0);
    }
}

static void
test_layers (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < count_rounds (2); round++)
    {
      g_autoptr (LifePattern) start = make_soup (random, "B3/S23", 800);

      assert_agrees (random, start, LIFE_ENGINE_STREAMS, 4000, 0);
    }
}

/* There is room for two threads, and for a part of what they work out. */
static void
test_collecting (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint round = 0; round < count_rounds (2); round++)
    {
      g_autoptr (LifePattern) start = make_soup (random, "B3/S23", 1600);

      assert_agrees (random, start, round % 2 ? LIFE_ENGINE_STREAMS : LIFE_ENGINE_HASHLIFE, 6000,
                     32 << 20);
    }
}

typedef struct
{
  LifePool pool;
  LifeAnswers known;
  LifeId ids[N_CLAIMANTS][N_QUESTIONS];
  guint n_claimed[N_CLAIMANTS];
} Tables;

static LifeQuad
make_quad (guint i)
{
  return (LifeQuad){ { i + 1, i % 7, 0, i % 300 } };
}

static void
claim_all (gsize claimant, guint worker, gpointer data)
{
  Tables *tables = data;
  LifeStretch squares = { 0 }, entries = { 0 };

  for (guint i = 0; i < N_QUESTIONS; i++)
    {
      const LifeQuad quad = make_quad (i);
      const LifeEntry question = life_question_pack (&quad, 2);
      guint32 number;

      g_assert_true (life_pool_set_aside (&tables->pool, &squares, 1));
      g_assert_true (life_answers_set_aside (&tables->known, &entries, 1));
      life_pool_intern_into (&tables->pool, &squares, TRUE, quad.words, 1,
                             &tables->ids[claimant][i]);
      tables->n_claimed[claimant] +=
          life_answers_claim (&tables->known, &entries, TRUE, question, &number);
      life_entry_answer (&tables->known.entries[number], question, tables->ids[claimant][i]);
    }
}

/* All threads go for the same places at the same time. The index is then doubled twice. */
static void
test_each_is_entered_once (void)
{
  g_autoptr (LifeThreadPool) threads = life_thread_pool_new (N_CLAIMANTS);
  g_autofree Tables *tables = g_new0 (Tables, 1);
  LifeAllowance allowance = { G_MAXSSIZE };
  guint n_claimed = 0;

  tables->pool.words = 2;
  life_pool_reserve (&tables->pool, N_QUESTIONS + N_CLAIMANTS * LIFE_LONGEST_STRETCH, &allowance);
  life_answers_reserve (&tables->known, N_QUESTIONS + N_CLAIMANTS * LIFE_LONGEST_STRETCH,
                        &allowance);
  life_thread_pool_run (threads, N_CLAIMANTS, claim_all, tables);
  for (guint claimant = 0; claimant < N_CLAIMANTS; claimant++)
    {
      g_assert_cmpmem (tables->ids[claimant], sizeof tables->ids[0], tables->ids[0],
                       sizeof tables->ids[0]);
      n_claimed += tables->n_claimed[claimant];
    }
  g_assert_cmpuint (n_claimed, ==, N_QUESTIONS);

  life_answers_reserve (&tables->known, N_QUESTIONS, &allowance);
  life_answers_reserve (&tables->known, (gsize) 4 * N_QUESTIONS, &allowance);
  for (guint i = 0; i < N_QUESTIONS; i++)
    {
      const LifeQuad quad = make_quad (i);
      LifeId answer = 0;

      g_assert_true (life_answers_find (&tables->known, life_question_pack (&quad, 2), &answer));
      g_assert_cmpuint (answer, ==, tables->ids[0][i]);
    }
  life_pool_clear (&tables->pool);
  life_answers_clear (&tables->known);
}

/* A table that had become two mappings could not be moved again on most kernels. */
static void
test_grown_pages_are_one_mapping (void)
{
  const gsize size = 4 << 20;
  guint8 *pages = life_pages_new (size);
  g_autofree char *maps = NULL, *inside = NULL;

  pages[size - 1] = 7;
  pages = life_pages_grow (pages, size, 3 * size);
  g_assert_cmpuint (pages[size - 1], ==, 7);
  g_assert_cmpuint (pages[3 * size - 1], ==, 0);
  g_assert_true (g_file_get_contents ("/proc/self/maps", &maps, NULL, NULL));
  inside = g_strdup_printf ("\n%zx-", (gsize) (pages + size));
  g_assert_null (strstr (maps, inside));
  life_pages_free (pages, 3 * size);
}

int
main (int argc, char **argv)
{
  static const Trial trials[] = {
    { "/hash-team/life", "B3/S23", 1000 },
    { "/hash-team/alternating", "B3/S23|B36/S23", 1000 },
    { "/hash-team/isotropic", "B3/S2-i34q", 300 },
    { "/hash-team/history", "LifeHistory", 700 },
    { "/hash-team/super", "LifeSuper", 150 },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    g_test_add_data_func (trials[i].name, &trials[i], test_rule);
  g_test_add_func ("/hash-team/layers", test_layers);
  g_test_add_func ("/hash-team/collecting", test_collecting);
  g_test_add_func ("/hash-team/each-is-entered-once", test_each_is_entered_once);
  g_test_add_func ("/hash-team/grown-pages-are-one-mapping", test_grown_pages_are_one_mapping);
  return g_test_run ();
}
