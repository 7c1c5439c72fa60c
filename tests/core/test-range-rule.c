/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rule/life-range-rule.h"

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "R5,C0,M1,S34..58,B34..45,NM", "R5,C0,M1,S34..58,B34..45,NM" },
    { " r5, c2, m1, s34..58, b34..45, nm ", "R5,C0,M1,S34..58,B34..45,NM" },
    { "5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM" },
    { "R5,C2,S33-57,B34-45,NM", "R5,C0,S33-57,B34-45" },
    { "R2,C9,S7,2,5-6,6,B,NN", "R2,C9,S2,5-7,B,NN" },
    { "R2,C2,S,B3,N@c91a53h", "R2,C0,S,B3,N@C91A53H" },
    { "R1,C3,S3-12,B4-9,NW1234A1329,012", "R1,C3,S3-12,B4-9,NW1234A1329,012" },
    { "3,22,26,21,25:T4,0", "R3,C0,M1,S21..25,B22..26,NM:T6,6" },
    { "R2,C2,S3,B3,NL:P5,9", "R2,C0,S3,B3,NL:P8,9" },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      LifeGrid grid;
      g_autoptr (LifeRule) rule = life_rule_and_grid_parse (cases[i / 2][i % 2], NULL, &grid, NULL);
      g_autofree char *name = life_rule_and_grid_to_string (rule, &grid);

      g_assert_cmpstr (name, ==, cases[i / 2][1]);
    }
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { "R0,C2,S,B", "from 1 to 500" },
    { "R99999999999999999999,C2,S,B", "from 1 to 500" },
    { "R251,C2,S,B,NL", "from 1 to 250" },
    { "R51,C2,S,B,NG", "from 1 to 50" },
    { "R2,C257,S,B", "states" },
    { "R2,C2,S3-25,B4", "S count 25 exceeds 24" },
    { "R2,C0,M1,S3..26,B4..4,NM", "S count 26 exceeds 25" },
    { "R2,C0,M2,S3..4,B4..4,NM", "0 or 1" },
    { "R2,C2,S3,B5-4", "low to high" },
    { "R2,C3,S3-8,B0-4", "two states" },
    { "R1,C2,S,B9,NW111111111,11", "weighted states" },
    { "R2,C2,S3,B4,NQ", "one of" },
    { "R2,C2,S3,B4,N", "one of" },
    { "R2,C2,S3,B4,N@123", "6 hexadecimal" },
    { "R1,C2,S3,B4,NW123", "9 or 18" },
    { "R1,C3,S3,B4,NW111111111,01", "3 hexadecimal" },
    { "R5,C0,M1,S34..58", "looks like" },
    { "5,34,45,34", "looks like" },
    { "R2,C2,S3,B4,NF1,2", "far corners" },
    { "R2,C2,S3,B4:K20,20", "torus with no shift" },
    { "R2,C2,S3,B4:T20+1,20", "torus with no shift" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      LifeGrid grid;

      g_assert_null (life_rule_and_grid_parse (cases[i][0], NULL, &grid, &error));
      if (!strstr (error->message, cases[i][1]))
        g_error ("%s: %s", cases[i][0], error->message);
    }
}

static void
test_shapes (void)
{
  static const struct
  {
    char letter;
    int size; /* At range 3 */
    guint symmetries;
  } cases[] = {
    { 'M', 48, 0xff }, { 'N', 24, 0xff }, { 'C', 36, 0xff }, { '2', 28, 0xff }, { '+', 12, 0xff },
    { 'X', 12, 0xff }, { '*', 24, 0xff }, { '#', 24, 0xff }, { 'B', 24, 0xff }, { 'D', 24, 0xff },
    { 'H', 36, 0x99 }, { 'A', 18, 0x99 }, { '3', 9, 0x11 },  { 'L', 72, 0x01 }, { 'G', 256, 0xff },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("R3,C2,S,B,N%c", cases[i].letter);
      g_autoptr (LifeRule) rule = life_rule_parse (text, NULL, NULL);

      g_assert_cmpint (life_range_rule_get_limits (rule).high, ==, cases[i].size);
      g_assert_cmphex (life_rule_get_symmetries (rule), ==, cases[i].symmetries);
    }
}

static void
test_words (void)
{
  g_autoptr (LifeRule) rule = life_rule_parse ("R2,C3,M1,S4..6,B3..3,NN", NULL, NULL);
  g_autofree char *description = life_rule_describe (rule);
  /* The first is a corner, which a diamond leaves out. */
  guint8 window[25] = { [0] = 1, [2] = 1, [6] = 1, [7] = 2, [14] = 1 };
  g_autofree char *born = life_rule_explain (rule, window, 0);
  g_autofree char *survives = NULL;

  window[12] = 1;
  survives = life_rule_explain (rule, window, 0);
  g_assert_cmpstr (born, ==, "3 neighbours within range 2: is born");
  g_assert_cmpstr (survives, ==, "4 live cells within range 2, itself included: survives");
  g_assert_cmpstr (description, ==,
                   "Each cell counts the live cells in a diamond of range 2, itself included. A "
                   "dead cell comes alive with a count of 3. A live cell survives with a count of "
                   "4–6. A dying cell takes 1 generation to fade away.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/range-rule/spellings", test_spellings);
  g_test_add_func ("/range-rule/mistakes", test_mistakes);
  g_test_add_func ("/range-rule/shapes", test_shapes);
  g_test_add_func ("/range-rule/words", test_words);
  return g_test_run ();
}
