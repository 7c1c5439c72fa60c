/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/life-report.h"

#include "core/life-edit.h"

static JsonArray *
report_rows (const GPtrArray *rows)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; rows && i < rows->len; i++)
    {
      const LifeCensusRow *row = rows->pdata[i];
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "apgcode", row->apgcode);
      json_object_set_string_member (object, "name", row->name);
      json_object_set_int_member (object, "count", (gint64) row->count);
      json_array_add_object_element (array, object);
    }
  return array;
}

JsonObject *
life_report_placements (const LifePlacements *placements, const LifePattern *pattern,
                        const LifeCells *piece, gboolean lists_changes)
{
  static const char *const kinds[] = {
    [LIFE_OUTCOME_UNKNOWN] = "unknown",
    [LIFE_OUTCOME_ABSORBED] = "absorbed",
    [LIFE_OUTCOME_SETTLES] = "settles",
    [LIFE_OUTCOME_GROWS] = "grows",
  };
  const LifeOutcome *outcome = placements->outcome;
  const LifeChanges *changes = outcome->changes;
  g_autoptr (LifeCells) placed =
      life_contact_with_marks (&g_array_index (placements->ways, LifeContact, 0), pattern, piece);
  g_autoptr (LifeCells) cells = life_cells_overlay (pattern->cells, placed);
  g_autoptr (LifePattern) start = life_pattern_with_cells (pattern, cells);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "count", placements->ways->len);
  json_object_set_int_member (object, "from_afar", placements->from_afar);
  json_object_set_string_member (object, "kind", kinds[outcome->kind]);
  json_object_set_boolean_member (object, "survives", outcome->survives);
  if (outcome->objects)
    life_report_set_number (object, "settled_at", outcome->result->generation);
  life_report_set_objects (object, outcome->objects);
  if (lists_changes)
    {
      json_object_set_array_member (object, "made", report_rows (changes ? changes->made : NULL));
      json_object_set_array_member (object, "destroyed",
                                    report_rows (changes ? changes->destroyed : NULL));
      json_object_set_boolean_member (object, "stops_growth", changes && changes->stops_growth);
    }
  life_report_set_rle (object, start);
  return object;
}
