/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/life-scratch.h"

#include <ftw.h>
#include <glib/gstdio.h>

char *
life_scratch_enter (void)
{
  char *folder = g_dir_make_tmp ("life-test-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (folder));
  return folder;
}

static int
remove_cb (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return g_remove (path);
}

void
life_scratch_leave (const char *folder)
{
  g_assert_no_errno (g_chdir ("/"));
  g_assert_no_errno (nftw (folder, remove_cb, 8, FTW_DEPTH | FTW_PHYS));
}
