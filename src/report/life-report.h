/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Results as JSON, for the command line and for scripts. Programs read them, so their keys are a
 * contract (docs/command-line.md), and nothing in them is translated. */

#pragma once

#include "analysis/census/life-census.h"
#include "analysis/life-identify.h"
#include "analysis/solve/life-solution.h"
#include "analysis/workbench/life-placements.h"

#include <json-glib/json-glib.h>

/* Sets a member to a decimal string. */
void life_report_set_number (JsonObject *report, const char *key, mpz_srcptr number);
void life_report_set_population (JsonObject *report, const LifeCells *cells);
/* Sets generation, population, rule and bounding_box. */
void life_report_set_pattern (JsonObject *report, const LifePattern *pattern);
/* Sets rle, which has no notes. */
void life_report_set_rle (JsonObject *report, const LifePattern *pattern);
/* Sets objects from LifeCensusRow values. It is empty if @rows is NULL. */
void life_report_set_objects (JsonObject *report, const GPtrArray *rows);

JsonObject *life_report_identity (const LifeIdentity *identity);
/* @verdict is NULL if the pattern has not settled. */
JsonObject *life_report_census (const LifeCensus *census, const LifeVerdict *verdict);
/* With @lists_changes it also says what was made and destroyed. */
JsonObject *life_report_placements (const LifePlacements *placements, const LifePattern *pattern,
                                    const LifeCells *piece, gboolean lists_changes);
JsonObject *life_report_solution (const LifeSolution *solution);
