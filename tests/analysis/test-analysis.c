/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_identify_tests ();
  add_machine_tests ();
  add_search_tests ();
  add_sparse_memo_tests ();
  add_setting_tests ();
  add_settle_tests ();
  add_short_cut_tests ();
  add_states_tests ();
  add_truth_tests ();
  add_census_tests ();
  add_workbench_tests ();
  return g_test_run ();
}
