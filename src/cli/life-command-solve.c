/* SPDX-License-Identifier: GPL-3.0-or-later */

/* predecessor and stabilise, which differ in one option. */

#include "analysis/solve/life-predecessor.h"
#include "analysis/solve/life-stabilise.h"
#include "cli/life-cli.h"

#include <glib/gi18n.h>

typedef struct
{
  char *generations, *margin, *seconds, *output;
} Texts;

static void
texts_clear (Texts *self)
{
  g_free (self->generations);
  g_free (self->margin);
  g_free (self->seconds);
  g_free (self->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Texts, texts_clear)

static gboolean
parse_options (const Texts *texts, const char *span_name, LifeSolveOptions *options, GError **error)
{
  g_autofree char *span_option = g_strconcat ("--", span_name, NULL);
  guint64 generations = options->generations, margin = 0;
  char *end = NULL;

  if (!life_cli_parse_count (span_option, texts->generations, &generations, error)
      || !life_cli_parse_count ("--margin", texts->margin, &margin, error))
    return FALSE;
  if (generations == 0)
    return life_cli_wrong_call (error, _ ("%s must be at least 1"), span_option);
  /* The search states its own limits. */
  options->generations = MIN (generations, G_MAXINT);
  if (texts->margin)
    options->margin = (int) MIN (margin, G_MAXINT);
  if (texts->seconds)
    options->seconds = g_ascii_strtod (texts->seconds, &end);
  if (end && (*end != '\0' || !(options->seconds > 0)))
    return life_cli_wrong_call (error, _ ("--time needs a number of seconds above 0"));
  return TRUE;
}

/* @span is the option that gives the generations. */
static gboolean
solve (LifeCli *cli, LifeSolveFunc func, GOptionEntry span, GError **error)
{
  g_auto (Texts) texts = { 0 };
  GOptionEntry entries[] = {
    span,
    { "margin", 0, 0, G_OPTION_ARG_STRING, &texts.margin,
      N_ ("Allow cells up to N outside the pattern’s box"), "N" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &texts.seconds,
      N_ ("Give up after this long (default: 60)"), N_ ("SECONDS") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &texts.output,
      N_ ("Save the result as .rle, .cells, .mc or .lif; “-” prints RLE"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };
  LifeSolveOptions options = LIFE_SOLVE_OPTIONS_INIT;
  g_autoptr (LifeLoaded) loaded = NULL;
  g_autoptr (LifeSolution) solution = NULL;
  g_autoptr (JsonObject) report = NULL;
  LifeJob job;

  entries[0].arg_data = &texts.generations;
  life_cli_take_rule (cli);
  if (!life_cli_parse (cli, entries, 1, error)
      || !parse_options (&texts, span.long_name, &options, error)
      || (texts.output && !life_cli_check_output (texts.output, error))
      || !(loaded = life_cli_load (cli, error)))
    return FALSE;
  job = life_job_without_progress (&cli->job);
  solution = func (loaded->pattern, &options, &job, error);
  if (!solution)
    {
      g_prefix_error (error, "%s: ", cli->arguments[1]);
      return FALSE;
    }

  if (solution->pattern && texts.output
      && !life_cli_save (cli, solution->pattern, texts.output, error))
    return FALSE;
  if (solution->pattern && g_strcmp0 (texts.output, "-") == 0)
    return TRUE;
  report = life_report_solution (solution);
  life_cli_print (cli, report);
  return TRUE;
}

gboolean
life_command_predecessor (LifeCli *cli, GError **error)
{
  return solve (cli, life_find_predecessor,
                (GOptionEntry){ "generations", 'g', 0, G_OPTION_ARG_STRING, NULL,
                                N_ ("Go back N generations (default: 1)"), "N" },
                error);
}

gboolean
life_command_stabilise (LifeCli *cli, GError **error)
{
  return solve (cli, life_stabilise,
                (GOptionEntry){ "period", 0, 0, G_OPTION_ARG_STRING, NULL,
                                N_ ("Make an oscillator of period N (default: a still life)"),
                                "N" },
                error);
}
