/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "analysis/census/life-census.h"

#define BLOCK "2o$2o!"
#define BLINKER "3o!"
#define GLIDER "bo$2bo$3o!"
#define GLIDER_GOING_UP_LEFT "3o$o$bo!"
#define LWSS_GOING_LEFT "bo2bo$o$o3bo$4o!"
#define R_PENTOMINO "b2o$2o$bo!"
#define PENTADECATHLON "2bo4bo$2ob4ob2o$2bo4bo!"
/* Gardens of Eden: Beluchenko's, and that of Heule, Hartman, Kwekkeboom and Noels. */
#define GARDEN_12                                                                                  \
  "2bob3o$2obob5obo$obob2obobo$b4obob3o$obob2ob3obo$b3ob2obobo$2bo3b3o2bo$bob2obobo"               \
  "bo$3ob4obobo$2ob4o3bo$bobob2o2bo$b2obo2b2obo!"
#define GARDEN_10                                                                                  \
  "bob3obo$2bobobo2bo$ob3o2b2o$bob5obo$o2bo2b4o$4o2bo2bo$ob5obo$b2o2b3obo$o2bobobo$2bob3obo!"

/* An empty pattern under a rule with an optional grid, such as "B3/S23:T20,20". */
LifePattern *blank (const char *rule);
/* Adds the cells of some RLE with their top left corner at (x, y), wrapping them at seams. */
void put (LifePattern **pattern, const char *rle, gint64 x, gint64 y);
/* Both at once, at (0, 0). */
LifePattern *make (const char *rule, const char *rle);
/* @path is such as "guns/gosper-glider-gun". */
LifePattern *from_library (const char *path);
/* @name is a file in tests/analysis/machines. */
LifePattern *load_machine (const char *name);
LifePattern *make_soup (guint32 seed, gint64 side);
/* Replaces the pattern with a later generation. */
void advance (LifePattern **pattern, guint64 generations);

/* Fails unless each live cell is in exactly one object, and the rows add up. */
void assert_accounts_for_all (const LifeCensus *census);
/* Fails unless the census of @pattern reads like "8 Block, 6 Glider". */
void assert_census (const LifePattern *pattern, const char *expected);

void add_workbench_tests (void);
void add_identify_tests (void);
void add_machine_tests (void);
void add_search_tests (void);
void add_setting_tests (void);
void add_settle_tests (void);
void add_sparse_memo_tests (void);
void add_short_cut_tests (void);
void add_states_tests (void);
void add_truth_tests (void);
void add_census_tests (void);
