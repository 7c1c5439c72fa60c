/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

#include <ftw.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

static int
remove_cb (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return remove (path);
}

int
main (int argc, char **argv)
{
  g_autofree char *scratch = g_dir_make_tmp ("test-formats-XXXXXX", NULL);

  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  add_rule_tests ();
  add_case_tests ();
  add_rule_file_tests ();
  add_reading_tests ();
  add_writing_tests ();
  add_saving_tests ();
  add_golly_tests ();
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
  g_assert_no_errno (chdir (scratch));

  const int status = g_test_run ();

  g_assert_no_errno (nftw (scratch, remove_cb, 8, FTW_DEPTH | FTW_PHYS));
  return status;
}
