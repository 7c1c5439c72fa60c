/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/life-cli.h"

gboolean
life_command_info (LifeCli *cli, GError **error)
{
  g_autoptr (JsonObject) report = json_object_new ();
  g_autoptr (LifeLoaded) loaded = NULL;

  if (!life_cli_parse (cli, NULL, 1, error))
    return FALSE;
  loaded = life_cli_load (cli, error);
  if (!loaded)
    return FALSE;

  life_report_set_pattern (report, loaded->pattern);
  json_object_set_string_member (report, "format", life_format_get_id (loaded->format));
  json_object_set_string_member (report, "name", loaded->pattern->name);
  json_object_set_string_member (report, "author", loaded->pattern->author);
  life_cli_print (cli, report);
  return TRUE;
}
