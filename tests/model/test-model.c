/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include <glib/gstdio.h>
#include <locale.h>

/* G_TEST_OPTION_ISOLATE_DIRS would do all this, but it leaks in GLib 2.74. */
static void
move_home (void)
{
  g_autofree char *home = g_dir_make_tmp ("life-model-XXXXXX", NULL);

  g_assert_nonnull (home);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_CACHE_HOME");
  g_unsetenv ("XDG_DATA_HOME");
  g_unsetenv ("XDG_STATE_HOME");
  g_assert_cmpstr (g_get_home_dir (), ==, home);
}

static void
empty_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        empty_folder (path);
      g_remove (path);
    }
}

static void
run_file_test (gconstpointer test)
{
  ((GTestFunc) test) ();
  empty_folder (g_get_home_dir ());
}

void
add_file_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_file_test);
}

int
main (int argc, char **argv)
{
  int status;

  move_home ();
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  add_time_tests ();
  add_editing_tests ();
  add_undo_tests ();
  add_storm_tests ();
  add_document_tests ();
  add_recovery_tests ();
  add_library_tests ();
  status = g_test_run ();
  g_rmdir (g_get_home_dir ());
  return status;
}
