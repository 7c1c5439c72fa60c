/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/life-report.h"

JsonObject *
life_report_solution (const LifeSolution *solution)
{
  JsonObject *report = json_object_new ();

  json_object_set_string_member (report, "result", life_solved_to_string (solution->outcome));
  json_object_set_int_member (report, "margin", solution->margin);
  if (solution->pattern)
    {
      life_report_set_population (report, solution->pattern->cells);
      life_report_set_rle (report, solution->pattern);
    }
  return report;
}
