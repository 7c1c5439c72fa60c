/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/life-cli.h"
#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/life-engine.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  char *generations, *target, *rule_text, *output, *engine, *isa;

  mpz_t number; /* Of -g or --to */
  LifeRule *rule;
  LifeGrid grid;
  LifeEngineOptions engine_options;
} Options;

static void
options_clear (Options *self)
{
  g_free (self->generations);
  g_free (self->target);
  g_free (self->rule_text);
  g_clear_pointer (&self->rule, life_rule_unref);
  g_free (self->output);
  g_free (self->engine);
  g_free (self->isa);
  mpz_clear (self->number);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_isa (const char *name, LifeIsa *isa, GError **error)
{
  for (*isa = 0; *isa < LIFE_N_ISAS; (*isa)++)
    if (g_ascii_strcasecmp (name, life_isa_to_name (*isa)) == 0)
      return life_isa_is_available (*isa)
             || life_cli_wrong_call (error, _ ("this processor cannot run %s"), name);
  return life_cli_wrong_call (error, _ ("“%s” is not one of portable, avx2 and avx512"), name);
}

static gboolean
parse_options (LifeCli *cli, Options *self, GError **error)
{
  const GOptionEntry entries[] = {
    { "generations", 'g', 0, G_OPTION_ARG_STRING, &self->generations,
      N_ ("Advance by N generations, such as 1000, 1e6 or 2^20"), "N" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &self->target, N_ ("Run to generation N"), "N" },
    /* As a file name, so that it need not be in the locale's character set. */
    { "rule", 'r', 0, G_OPTION_ARG_FILENAME, &self->rule_text,
      N_ ("Use this rule, and this grid if it names one, as in B36/S23:T64,40"), N_ ("RULE") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("Save the result as .rle, .cells, .mc or .lif; “-” prints RLE"), N_ ("OUT") },
    { "engine", 0, 0, G_OPTION_ARG_STRING, &self->engine,
      N_ ("Force an engine: auto, dense, sparse, hashlife, range or table"), N_ ("NAME") },
    { "isa", 0, 0, G_OPTION_ARG_STRING, &self->isa,
      N_ ("Force an instruction set: portable, avx2 or avx512"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  if (!life_cli_parse (cli, entries, 1, error))
    return FALSE;
  if (self->generations && self->target)
    return life_cli_wrong_call (error, _ ("give either -g or --to, not both"));

  g_autoptr (LifeRulePlaces) places = life_cli_make_places (cli);

  if (self->rule_text)
    self->rule = life_rule_and_grid_parse (self->rule_text, places, &self->grid, error);
  if (self->rule_text && !self->rule)
    return life_cli_blame_option (error, "-r");
  if (self->engine && !life_engine_kind_parse (self->engine, &self->engine_options.kind, error))
    return life_cli_blame_option (error, "--engine");
  if (self->isa && !parse_isa (self->isa, &self->engine_options.isa, error))
    return life_cli_blame_option (error, "--isa");
  return life_cli_parse_number ("-g", self->generations, self->number, error)
         && life_cli_parse_number ("--to", self->target, self->number, error)
         && (!self->output || life_cli_check_output (self->output, error));
}

/* Centres the cells, as a file that named @grid would, unless they have a place of their own and
 * fit there. */
static LifePattern *
move_to_grid (LifeCli *cli, const LifePattern *pattern, gboolean has_place, const LifeGrid *grid)
{
  const LifeRect area = life_grid_get_rect (grid);
  g_autoptr (LifeCells) cells = life_cells_ref (pattern->cells);
  g_autoptr (LifePattern) blank = life_pattern_with_grid (pattern, grid);
  LifePattern *moved;
  LifeRect box;

  if (!life_grid_is_endless (grid) && life_cells_get_rect (cells, &box))
    {
      const LifeRect inside = life_rect_intersect (&box, &area);

      if (!has_place || inside.width < box.width || inside.height < box.height)
        {
          life_cells_unref (cells);
          cells = life_cells_translate (pattern->cells, -(box.width / 2) - box.x,
                                        -(box.height / 2) - box.y);
        }
    }
  moved = life_pattern_with_cells (blank, cells);
  life_cli_warn_dropped (cli, life_count_dropped (cells, moved->cells));
  return moved;
}

static LifePattern *
apply_rule (LifeCli *cli, const Options *options, const LifeLoaded *loaded)
{
  const LifePattern *pattern = loaded->pattern;
  g_autoptr (LifePattern) ruled = NULL;

  if (!options->rule_text)
    return life_pattern_ref (pattern);
  ruled = life_pattern_with_rule (pattern, options->rule);
  if (!strchr (options->rule_text, ':'))
    return g_steal_pointer (&ruled);
  return move_to_grid (cli, ruled, loaded->has_position || !life_grid_is_endless (&pattern->grid),
                       &options->grid);
}

static LifePattern *
advance (LifeCli *cli, const Options *options, const LifePattern *start, GError **error)
{
  g_autoptr (LifeEngine) engine = NULL;
  LIFE_NUMBER (steps);

  mpz_set (steps, options->number);
  if (options->target)
    mpz_sub (steps, steps, start->generation);
  if (mpz_sgn (steps) == 0)
    return life_pattern_ref (start);
  if (mpz_sgn (steps) < 0)
    {
      g_autofree char *generation = life_number_format (start->generation);

      g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
                   _ ("the pattern is already at generation %s, and cannot run backwards"),
                   generation);
      return NULL;
    }

  engine = life_engine_new (start, &options->engine_options);
  if (!life_engine_advance (engine, steps, &cli->job, error))
    return NULL;
  return life_engine_get_pattern (engine, &cli->job, error);
}

gboolean
life_command_run (LifeCli *cli, GError **error)
{
  g_auto (Options) options = { NULL };
  g_autoptr (JsonObject) report = json_object_new ();
  g_autoptr (LifeLoaded) loaded = NULL;
  g_autoptr (LifePattern) start = NULL;
  g_autoptr (LifePattern) result = NULL;

  mpz_init (options.number);
  if (!parse_options (cli, &options, error))
    return FALSE;
  loaded = life_cli_load (cli, error);
  if (!loaded)
    return FALSE;

  start = apply_rule (cli, &options, loaded);
  result = advance (cli, &options, start, error);
  if (!result)
    {
      g_autofree char *name = g_filename_display_name (cli->arguments[1]);

      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  if (options.output && !life_cli_save (cli, result, options.output, error))
    return FALSE;

  if (g_strcmp0 (options.output, "-") != 0)
    {
      life_report_set_pattern (report, result);
      life_cli_print (cli, report);
    }
  return TRUE;
}
