/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_time_tests ();
  add_editing_tests ();
  add_undo_tests ();
  add_storm_tests ();
  add_document_tests ();
  add_recovery_tests ();
  add_library_tests ();
  return g_test_run ();
}
