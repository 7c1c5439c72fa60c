/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The module `life`. Its tables have the keys of the command line's JSON. */

#include "script/calls/life-calls.h"

#include "analysis/search/life-named-soup.h"
#include "analysis/settle/life-settle-search.h"
#include "analysis/solve/life-predecessor.h"
#include "analysis/solve/life-stabilise.h"
#include "formats/kinds/life-apgcode.h"
#include "report/life-report.h"

/* The first argument, or else the current layer. */
static LifePattern *
dup_subject (LifeCall *call, GError **error)
{
  const LifePattern *pattern = call->n_arguments > 0 ? life_call_get_pattern (call, 0, error)
                                                     : life_sheet_get_pattern (call->sheet);

  return pattern ? life_pattern_ref (pattern) : NULL;
}

/* Takes over @report. */
static gboolean
return_report (LifeCall *call, JsonObject *report)
{
  JsonNode *node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, report);
  return life_call_return_json (call, node);
}

static guint64
get_limit (const LifeCall *call, guint64 otherwise)
{
  return MAX (life_call_get_integer (call, 1, (gint64) otherwise), 0);
}

static LifeIdentity *
find_identity (LifeCall *call, GError **error)
{
  g_autoptr (LifePattern) pattern = dup_subject (call, error);

  if (!pattern)
    return NULL;
  return (call->n_arguments > 1 ? life_identify_patiently : life_identify) (
      pattern, get_limit (call, LIFE_DEFAULT_IDENTIFY_LIMIT), call->job, error);
}

static gboolean
identify (LifeCall *call, GError **error)
{
  g_autoptr (LifeIdentity) identity = find_identity (call, error);

  return identity && return_report (call, life_report_identity (identity));
}

static gboolean
get_apgcode (LifeCall *call, GError **error)
{
  g_autoptr (LifeIdentity) identity = find_identity (call, error);

  if (identity && identity->apgcode)
    return life_call_return_text (call, identity->apgcode);
  return identity && life_call_return_json (call, json_node_new (JSON_NODE_NULL));
}

static gboolean
take_census (LifeCall *call, GError **error)
{
  g_autoptr (LifePattern) start = dup_subject (call, error);
  g_autoptr (LifePattern) settled = NULL;
  g_autoptr (LifeVerdict) verdict = NULL;
  g_autoptr (LifeCensus) census = NULL;

  return start && life_census_check_rule (start->rule, error)
         && (settled = life_run_until_settled (start, get_limit (call, LIFE_DEFAULT_SETTLE_LIMIT),
                                               &verdict, call->job, error))
         && (census = life_census_take_settled (settled, verdict, call->job, error))
         && return_report (call, life_report_census (census, verdict));
}

/* @placed as a cell array under the rule of @pattern. It keeps the place that `parse` would lose.
 */
static JsonArray *
list_cells (const LifeCells *placed, const LifePattern *pattern, const LifeJob *job, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  JsonArray *cells;

  if (!life_cell_array_read (numbers, placed, NULL, life_rule_get_states (pattern->rule) > 2, job,
                             error))
    return NULL;
  cells = json_array_sized_new (numbers->len);
  for (guint i = 0; i < numbers->len; i++)
    json_array_add_int_element (cells, g_array_index (numbers, gint64, i));
  return cells;
}

/* Adds "piece": its cells where it stands in "rle". */
static gboolean
add_outcome (JsonArray *outcomes, const LifePlacements *placements, const LifePattern *pattern,
             const LifeCells *piece, const LifeJob *job, GError **error)
{
  g_autoptr (LifeCells) placed =
      life_contact_with_marks (&g_array_index (placements->ways, LifeContact, 0), pattern, piece);
  JsonArray *cells = list_cells (placed, pattern, job, error);
  JsonObject *outcome;

  if (!cells)
    return FALSE;
  outcome = life_report_placements (placements, pattern, piece, TRUE);
  json_object_set_array_member (outcome, "piece", cells);
  json_array_add_object_element (outcomes, outcome);
  return TRUE;
}

static gboolean
collide (LifeCall *call, GError **error)
{
  const LifePlacementOptions options = { .reach = LIFE_AUTOMATIC_REACH,
                                         .turn = life_call_get_integer (call, 2, FALSE) != 0 };
  g_autoptr (LifePattern) pattern = dup_subject (call, error);
  const LifePattern *piece = pattern ? life_call_get_pattern (call, 1, error) : NULL;
  g_autoptr (GPtrArray) found =
      piece ? life_find_placements (pattern, piece->cells, &options, call->job, error) : NULL;
  g_autoptr (JsonArray) outcomes = json_array_new ();

  if (!found)
    return FALSE;
  for (guint i = 0; i < found->len; i++)
    if (!add_outcome (outcomes, found->pdata[i], pattern, piece->cells, call->job, error))
      return FALSE;
  return life_call_return_json (call, json_node_init_array (json_node_alloc (), outcomes));
}

static int
get_small_integer (const LifeCall *call, guint index, int otherwise)
{
  const gint64 number = life_call_get_integer (call, index, otherwise);

  return (int) CLAMP (number, G_MININT, G_MAXINT);
}

static gboolean
solve (LifeCall *call, LifeSolveFunc func, GError **error)
{
  const LifeSolveOptions options = {
    .generations = get_small_integer (call, 1, 1),
    .margin = get_small_integer (call, 2, LIFE_DEFAULT_MARGIN),
    .seconds = get_small_integer (call, 3, LIFE_DEFAULT_SOLVE_SECONDS),
  };
  g_autoptr (LifePattern) pattern = dup_subject (call, error);
  g_autoptr (LifeSolution) solution = pattern ? func (pattern, &options, call->job, error) : NULL;
  JsonArray *cells = NULL;
  JsonObject *report;

  if (!solution
      || (solution->pattern
          && !(cells = list_cells (solution->pattern->cells, pattern, call->job, error))))
    return FALSE;
  report = life_report_solution (solution);
  if (cells)
    json_object_set_array_member (report, "cells", cells);
  return return_report (call, report);
}

static gboolean
find_predecessor (LifeCall *call, GError **error)
{
  return solve (call, life_find_predecessor, error);
}

static gboolean
stabilise (LifeCall *call, GError **error)
{
  return solve (call, life_stabilise, error);
}

/* As pairs, unless some cell has a state above 1. */
static gboolean
return_cells (LifeCall *call, const LifeCells *cells, GError **error)
{
  return cells
         && life_cell_array_read (life_call_return_array (call), cells, NULL,
                                  cells->root && cells->root->planes > 1, call->job, error);
}

static gboolean
decode (LifeCall *call, GError **error)
{
  g_autoptr (LifeCells) cells = life_apgcode_decode (
      call->arguments[0].text, life_sheet_get_rule (call->sheet), call->job, error);

  return return_cells (call, cells, error);
}

static gboolean
make_soup (LifeCall *call, GError **error)
{
  const char *name = call->arguments[0].text;
  const LifeRule *rule = life_sheet_get_rule (call->sheet);
  const LifeSoupSymmetry *symmetry =
      life_soup_symmetry_find (life_call_get_text (call, 1, "C1"), error);
  g_autoptr (LifePattern) soup = NULL;

  if (!symmetry || !life_soup_symmetry_check (symmetry, rule, name, error))
    return FALSE;
  soup = life_named_soup_new (name, symmetry, rule);
  return return_cells (call, soup->cells, error);
}

const LifeScriptCommand life_analysis_calls[] = {
  { "identify", "|ai", identify },
  { "apgcode", "|ai", get_apgcode },
  { "census", "|ai", take_census },
  { "collide", "aa|b", collide },
  { "predecessor", "|aiii", find_predecessor },
  { "stabilise", "|aiii", stabilise },
  { "decode", "s", decode },
  { "soup", "s|s", make_soup },
  { 0 },
};
