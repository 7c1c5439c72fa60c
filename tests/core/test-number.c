/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-error.h"
#include "core/life-number.h"

static void
test_parse (void)
{
  static const char *const cases[][2] = {
    { "5000", "5000" },      { " 1,000,000 ", "1000000" },
    { "1 000", "1000" },     { "1e18", "1000000000000000000" },
    { "2.5E+6", "2500000" }, { "2^64", "18446744073709551616" },
    { "10 ^ 3", "1000" },    { "0", "0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LIFE_NUMBER (number);

      g_assert_true (life_number_parse (cases[i][0], number, NULL));
      g_autofree char *digits = life_number_to_digits (number);
      g_assert_cmpstr (digits, ==, cases[i][1]);
    }
}

static void
assert_refused (const char *text, LifeError code)
{
  g_autoptr (GError) error = NULL;
  LIFE_NUMBER (number);

  g_assert_false (life_number_parse (text, number, &error));
  g_assert_error (error, LIFE_ERROR, (int) code);
}

static void
test_refusals (void)
{
  static const char *const invalid[] = { "",       "-1", "1,5", "1.5",  "1,0000", "1234,567",
                                         "1.25e1", "e5", "2^",  "1e-3", "12x",    "\xff" };
  static const char *const too_long[] = { "1e1000", "2^3322", "1e99999999999999999999", "9^9999" };
  LIFE_NUMBER (number);

  for (guint i = 0; i < G_N_ELEMENTS (invalid); i++)
    assert_refused (invalid[i], LIFE_ERROR_INVALID);
  for (guint i = 0; i < G_N_ELEMENTS (too_long); i++)
    assert_refused (too_long[i], LIFE_ERROR_LIMIT);
  g_assert_true (life_number_parse ("9.9e999", number, NULL));
}

static void
test_format (void)
{
  static const char *const cases[][2] = {
    { "116", "116" },
    { "1103", "1,103" },
    { "-123456", "-123,456" },
    { "999999999999999", "999,999,999,999,999" },
    { "166666666666666713", "1.667 × 10¹⁷" },
    { "9999600000000000", "1.000 × 10¹⁶" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LIFE_NUMBER (number);

      mpz_set_str (number, cases[i][0], 10);
      g_autofree char *text = life_number_format_short (number);
      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/parse", test_parse);
  g_test_add_func ("/number/refusals", test_refusals);
  g_test_add_func ("/number/format", test_format);
  return g_test_run ();
}
