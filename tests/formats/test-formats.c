/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_rule_tests ();
  add_case_tests ();
  add_reading_tests ();
  add_writing_tests ();
  add_saving_tests ();
  add_golly_tests ();
  return g_test_run ();
}
