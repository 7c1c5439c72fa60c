/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-edit.h"
#include "engine/life-engine.h"
#include "model/learn/life-gate.h"

#define GUN_PERIOD 30

/* The output for each row; a row's bit 0 is input A. */
static const char *const truth[LIFE_N_GATES] = {
  [LIFE_GATE_NOT] = "10",
  [LIFE_GATE_AND] = "0001",
  [LIFE_GATE_OR] = "0111",
  [LIFE_GATE_NAND] = "1110",
};

static void
run (LifePattern **pattern, guint64 generations)
{
  g_autoptr (LifePattern) before = *pattern;
  g_autoptr (GError) error = NULL;

  *pattern = life_advance (before, generations, NULL, &error);
  g_assert_no_error (error);
}

static void
set_row (LifeGate gate, LifePattern **pattern, guint row)
{
  for (guint input = 0; input < life_gate_count_inputs (gate); input++)
    {
      g_autoptr (LifePattern) before = *pattern;
      g_autoptr (LifeCells) cells =
          life_gate_set_input (gate, before->cells, input, row >> input & 1);

      *pattern = life_pattern_with_cells (before, cells);
    }
}

/* The readings hold in every phase, and then every cell is back where it was: nothing escapes. */
static void
assert_steady (LifeGate gate, LifePattern **pattern, guint row)
{
  g_autoptr (LifeCells) first = life_cells_ref ((*pattern)->cells);

  for (guint phase = 0; phase < GUN_PERIOD; phase++)
    {
      LifeGate recognised;

      g_assert_true (life_gate_recognise (*pattern, &recognised));
      g_assert_cmpint (recognised, ==, gate);
      for (guint input = 0; input < life_gate_count_inputs (gate); input++)
        g_assert_cmpint (life_gate_read_input (gate, (*pattern)->cells, input), ==,
                         row >> input & 1);
      g_assert_cmpint (life_gate_read_output (gate, (*pattern)->cells), ==,
                       truth[gate][row] == '1');
      run (pattern, 1);
    }
  g_assert_true (life_cells_equal (first, (*pattern)->cells));
}

/* Reaches every row from every other. */
static void
test_truth_table (gconstpointer data)
{
  const LifeGate gate = GPOINTER_TO_UINT (data);
  const guint n_rows = strlen (truth[gate]);
  g_autoptr (LifePattern) pattern = life_gate_build (gate, NULL);

  g_assert_cmpuint (1U << life_gate_count_inputs (gate), ==, n_rows);
  assert_steady (gate, &pattern, 0);
  for (guint from = 0; from < n_rows; from++)
    for (guint to = 0; to < n_rows; to++)
      {
        set_row (gate, &pattern, from);
        run (&pattern, LIFE_GATE_DELAY + 1);
        set_row (gate, &pattern, to);
        run (&pattern, LIFE_GATE_DELAY);
        assert_steady (gate, &pattern, to);
      }
}

/* However the switches are rattled, in every phase, the gate ends as good as new. */
static void
test_rattling (gconstpointer data)
{
  const LifeGate gate = GPOINTER_TO_UINT (data);
  g_autoptr (LifePattern) fresh = life_gate_build (gate, NULL);
  g_autoptr (LifePattern) pattern = life_pattern_ref (fresh);
  g_autoptr (GRand) random = g_rand_new_with_seed (gate);

  for (guint flip = 0; flip < 2 * GUN_PERIOD; flip++)
    {
      set_row (gate, &pattern, (flip + flip / GUN_PERIOD) % 2 ? 3 : 0);
      run (&pattern, 2 * GUN_PERIOD + 1);
    }
  for (guint flip = 0; flip < 300; flip++)
    {
      set_row (gate, &pattern, g_rand_int (random));
      run (&pattern, g_rand_int_range (random, 0, 40));
    }
  set_row (gate, &pattern, 0);
  run (&pattern, LIFE_GATE_DELAY + GUN_PERIOD - mpz_fdiv_ui (pattern->generation, GUN_PERIOD));
  g_assert_true (life_cells_equal (pattern->cells, fresh->cells));
}

/* With the gun that feeds it gone, the lamp goes out, whatever the inputs say. */
static void
test_lamp_reads_cells (void)
{
  g_autoptr (LifePattern) whole = life_gate_build (LIFE_GATE_NOT, NULL);
  g_autoptr (LifeCells) cells = life_cells_erase (whole->cells, &(LifeRect){ 45, -5, 60, 35 });
  g_autoptr (LifePattern) broken = life_pattern_with_cells (whole, cells);
  LifeGate gate;

  g_assert_true (life_gate_read_output (LIFE_GATE_NOT, broken->cells));
  run (&broken, LIFE_GATE_DELAY);
  g_assert_false (life_gate_read_output (LIFE_GATE_NOT, broken->cells));
  g_assert_false (life_gate_recognise (broken, &gate));
}

static void
test_soup_is_no_gate (void)
{
  g_autoptr (LifeCells) cells =
      life_soup_make (&(LifeSoup){ .density = 1 }, &(LifeRect){ 0, 0, 200, 50 }, NULL, NULL);
  g_autoptr (LifePattern) soup = life_pattern_new (cells, NULL, NULL);
  LifeGate gate;

  g_assert_false (life_gate_recognise (soup, &gate));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (LifeGate gate = 0; gate < LIFE_N_GATES; gate++)
    {
      g_autofree char *table = g_strdup_printf ("/%s/truth-table", life_gate_get_name (gate));
      g_autofree char *rattling = g_strdup_printf ("/%s/rattling", life_gate_get_name (gate));

      g_test_add_data_func (g_strdelimit (table, " ", '-'), GUINT_TO_POINTER (gate),
                            test_truth_table);
      g_test_add_data_func (g_strdelimit (rattling, " ", '-'), GUINT_TO_POINTER (gate),
                            test_rattling);
    }
  g_test_add_func ("/gates/lamp-reads-cells", test_lamp_reads_cells);
  g_test_add_func ("/gates/soup-is-no-gate", test_soup_is_no_gate);
  return g_test_run ();
}
