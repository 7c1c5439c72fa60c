/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/census/life-census.h"
#include "analysis/settle/life-settle-search.h"
#include "cli/life-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

static JsonObject *
make_report (const LifeCensus *census, const LifeVerdict *verdict)
{
  JsonObject *report = json_object_new ();
  LIFE_NUMBER (population);

  if (verdict)
    life_report_set_number (report, "settled_at", verdict->generation);
  else
    json_object_set_null_member (report, "settled_at");
  life_report_set_number (report, "generation", census->pattern->generation);
  life_cells_get_population (census->pattern->cells, population);
  life_report_set_number (report, "population", population);

  life_report_set_objects (report, census);
  return report;
}

static void
print_census (LifeCli *cli, const LifeCensus *census, const LifeVerdict *verdict, gboolean csv)
{
  g_autofree char *generation = life_number_format_short (census->pattern->generation);
  g_autofree char *text = csv ? life_census_to_csv (census) : NULL;
  g_autoptr (JsonObject) report = csv ? NULL : make_report (census, verdict);

  if (!verdict)
    life_cli_warn (cli,
                   _ ("Not settled by generation %s, so gave up and counted what is there; "
                      "--limit sets how far to run"),
                   generation);
  life_cli_clear_progress (cli);
  if (csv)
    fputs (text, stdout);
  else
    life_cli_print (cli, report);
}

gboolean
life_command_census (LifeCli *cli, GError **error)
{
  g_autofree char *limit_text = NULL;
  gboolean csv = FALSE;
  const GOptionEntry entries[] = {
    { "limit", 'g', 0, G_OPTION_ARG_STRING, &limit_text,
      N_ ("Give up after N generations (default: 100,000)"), "N" },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_ ("Print the objects as CSV"), NULL },
    { NULL },
  };
  g_autoptr (LifeLoaded) loaded = NULL;
  g_autoptr (LifePattern) pattern = NULL;
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifeCensus) census = NULL;
  LIFE_NUMBER (limit);

  mpz_set_ui (limit, LIFE_DEFAULT_SETTLE_LIMIT);
  if (!life_cli_parse (cli, entries, 1, error)
      || !life_cli_parse_number ("--limit", limit_text, limit, error))
    return FALSE;
  if (csv && cli->json)
    return life_cli_wrong_call (error, _ ("--csv and --json cannot be used together"));
  if (!(loaded = life_cli_load (cli, error)))
    return FALSE;

  pattern = life_run_until_settled (loaded->pattern,
                                    mpz_fits_ulong_p (limit) ? mpz_get_ui (limit) : G_MAXUINT64,
                                    &verdict, &cli->job, error);
  if (!pattern || !(census = life_census_take_settled (pattern, verdict, &cli->job, error)))
    {
      g_prefix_error (error, "%s: ", cli->arguments[1]);
      return FALSE;
    }
  print_census (cli, census, verdict, csv);
  return TRUE;
}
