/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/life-cli.h"

gboolean
life_command_convert (LifeCli *cli, GError **error)
{
  g_autoptr (LifeLoaded) loaded = NULL;

  if (!life_cli_parse (cli, NULL, 2, error) || !life_cli_check_output (cli->arguments[2], error))
    return FALSE;
  loaded = life_cli_load (cli, error);
  if (!loaded || !life_cli_save (cli, loaded->pattern, cli->arguments[2], error))
    return FALSE;

  /* A conversion is silent unless a program asks for a result. */
  if (cli->json && !g_str_equal (cli->arguments[2], "-"))
    {
      g_autoptr (JsonObject) report = json_object_new ();

      life_report_set_pattern (report, loaded->pattern);
      life_cli_print (cli, report);
    }
  return TRUE;
}
