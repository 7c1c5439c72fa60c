/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading Cairo and its two dozen libraries nearly doubles the time that the program takes to
 * start. So only a twin, which lies beside it, is linked with them, and `render` hands over. */

#include "cli/life-cli.h"

#include <errno.h>
#include <unistd.h>

#define TWIN "game-of-life-cli-render"

gboolean
life_command_render (LifeCli *cli, GError **error)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", error);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folder = NULL;
  g_autofree char *twin = NULL;
  g_auto (GStrv) arguments = NULL;

  if (!program)
    return FALSE;
  folder = g_path_get_dirname (program);
  twin = g_build_filename (folder, TWIN, NULL);
  g_strv_builder_add (builder, twin);
  g_strv_builder_addv (builder, (const char **) cli->arguments);
  arguments = g_strv_builder_end (builder);

  execv (twin, arguments);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", twin, g_strerror (errno));
  return FALSE;
}
