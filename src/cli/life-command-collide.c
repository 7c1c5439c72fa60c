/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/bench/life-placements.h"
#include "cli/life-cli.h"

#include <glib/gi18n.h>

static gboolean
makes (const LifeOutcome *outcome, const char *apgcode)
{
  for (guint i = 0; apgcode && outcome->census && i < outcome->census->rows->len; i++)
    if (g_strcmp0 (((const LifeCensusRow *) outcome->census->rows->pdata[i])->apgcode, apgcode)
        == 0)
      return TRUE;
  return apgcode == NULL;
}

static JsonObject *
report_placement (const LifePlacement *placement)
{
  static const char *const kinds[] = { "unknown", "miss", "absorbed", "settles", "grows" };
  const LifeOutcome *outcome = placement->outcome;
  g_autoptr (LifePattern) bare = life_pattern_with_notes (outcome->start, NULL, NULL, NULL);
  g_autofree char *rle = life_save_text (bare, LIFE_FORMAT_RLE, LIFE_MAX_FILE_SIZE, NULL, NULL);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "count", placement->count);
  json_object_set_string_member (object, "kind", kinds[outcome->kind]);
  json_object_set_boolean_member (object, "survives", outcome->survives);
  if (outcome->census)
    life_report_set_number (object, "settled_at", outcome->result->generation);
  life_report_set_objects (object, outcome->census);
  json_object_set_string_member (object, "rle", rle ? g_strchomp (rle) : NULL);
  return object;
}

/* All that is within @reach of the pattern, whichever way round the piece is. */
static LifeRect
get_area (const LifePattern *pattern, const LifePattern *piece, int reach)
{
  LifeRect around = { 0 }, own = { 0 };

  life_cells_get_rect (pattern->cells, &around);
  life_cells_get_rect (piece->cells, &own);
  return life_rect_grow (&around, reach + MAX (own.width, own.height) / 2);
}

gboolean
life_command_collide (LifeCli *cli, GError **error)
{
  LifePlacementOptions options = { 0 };
  g_autofree char *apgcode = NULL;
  int reach = LIFE_DEFAULT_REACH;
  const GOptionEntry entries[] = {
    { "turn", 0, 0, G_OPTION_ARG_NONE, &options.turn, N_ ("Try the piece in every orientation"),
      NULL },
    { "reach", 0, 0, G_OPTION_ARG_INT, &reach,
      N_ ("Try places up to N cells from the pattern (default: 8)"), "N" },
    { "makes", 0, 0, G_OPTION_ARG_STRING, &apgcode, N_ ("List only outcomes with this object"),
      "APGCODE" },
    { "survives", 0, 0, G_OPTION_ARG_NONE, &options.survives,
      N_ ("List only outcomes in which the piece survives"), NULL },
    { NULL },
  };
  g_autoptr (LifeLoaded) loaded = NULL;
  g_autoptr (LifeLoaded) other = NULL;
  g_autoptr (LifePattern) piece = NULL;
  g_autoptr (GArray) placements = NULL;
  g_autoptr (JsonObject) report = json_object_new ();
  JsonArray *outcomes = json_array_new ();

  json_object_set_array_member (report, "outcomes", outcomes);
  if (!life_cli_parse (cli, entries, 2, error))
    return FALSE;
  if (reach < 0)
    return life_cli_wrong_call (error, _ ("--reach cannot be negative"));
  if (!(loaded = life_cli_load (cli, error))
      || !(other = life_cli_load_path (cli, cli->arguments[2], NULL, error)))
    return FALSE;
  if (other->has_rule && !life_rule_equal (other->pattern->rule, loaded->pattern->rule))
    life_cli_warn (cli, _ ("This pattern is for the rule %s, but the rule here is %s"),
                   life_rule_get_name (other->pattern->rule),
                   life_rule_get_name (loaded->pattern->rule));

  piece = life_pattern_with_rule (other->pattern, loaded->pattern->rule);
  options.area = get_area (loaded->pattern, piece, reach);
  placements = life_find_placements (loaded->pattern, piece->cells, &options, &cli->job, error);
  if (!placements)
    return FALSE;
  for (guint i = 0; i < placements->len; i++)
    if (makes (g_array_index (placements, LifePlacement, i).outcome, apgcode))
      json_array_add_object_element (
          outcomes, report_placement (&g_array_index (placements, LifePlacement, i)));
  life_cli_print (cli, report);
  return TRUE;
}
