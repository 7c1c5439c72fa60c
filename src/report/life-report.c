/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/life-report.h"

#include "formats/life-format.h"

void
life_report_set_number (JsonObject *report, const char *key, mpz_srcptr number)
{
  g_autofree char *digits = life_number_to_digits (number);

  json_object_set_string_member (report, key, digits);
}

void
life_report_set_population (JsonObject *report, const LifeCells *cells)
{
  LIFE_NUMBER (population);

  life_cells_get_population (cells, population);
  life_report_set_number (report, "population", population);
}

void
life_report_set_pattern (JsonObject *report, const LifePattern *pattern)
{
  g_autofree char *rule = life_rule_and_grid_to_string (pattern->rule, &pattern->grid);
  g_autoptr (LifeBounds) bounds = life_cells_get_bounds (pattern->cells);
  JsonObject *box = json_object_new ();

  life_report_set_number (box, "x", bounds->x);
  life_report_set_number (box, "y", bounds->y);
  life_report_set_number (box, "width", bounds->width);
  life_report_set_number (box, "height", bounds->height);

  life_report_set_number (report, "generation", pattern->generation);
  life_report_set_population (report, pattern->cells);
  json_object_set_string_member (report, "rule", rule);
  json_object_set_object_member (report, "bounding_box", box);
}

static JsonObject *
report_row (const LifeCensusRow *row)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "apgcode", row->apgcode);
  json_object_set_string_member (object, "name", row->name);
  json_object_set_int_member (object, "count", (gint64) row->count);
  json_object_set_string_member (object, "kind", life_kind_to_name (row->kind));
  json_object_set_int_member (object, "cells", (gint64) row->population);
  return object;
}

void
life_report_set_objects (JsonObject *report, const GPtrArray *rows)
{
  JsonArray *objects = json_array_new ();

  for (guint i = 0; rows && i < rows->len; i++)
    json_array_add_object_element (objects, report_row (rows->pdata[i]));
  json_object_set_array_member (report, "objects", objects);
}

JsonObject *
life_report_census (const LifeCensus *census, const LifeVerdict *verdict)
{
  JsonObject *report = json_object_new ();

  if (verdict)
    life_report_set_number (report, "settled_at", verdict->generation);
  else
    json_object_set_null_member (report, "settled_at");
  life_report_set_number (report, "generation", census->pattern->generation);
  life_report_set_population (report, census->pattern->cells);

  life_report_set_objects (report, census->rows);
  return report;
}

void
life_report_set_rle (JsonObject *report, const LifePattern *pattern)
{
  g_autoptr (LifePattern) bare = life_pattern_with_notes (pattern, NULL, NULL, NULL);
  g_autofree char *rle = life_save_text (bare, LIFE_FORMAT_RLE, LIFE_MAX_FILE_SIZE, NULL, NULL);

  json_object_set_string_member (report, "rle", rle ? g_strchomp (rle) : NULL);
}
