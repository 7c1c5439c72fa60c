/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rule's table as the clauses that tie a cell to the nine inputs before it. */

#pragma once

#include "core/rule/life-rule.h"

#define LIFE_N_INPUTS 9

/* If the inputs in @mask are as in @bits, the cell @lives or does not. Input 0 is the high bit. */
typedef struct
{
  guint16 mask, bits;
  gboolean lives;
} LifeClause;

typedef struct
{
  /* The inputs are the cells of a block, unless the rule only counts. Then they say whether the top
   * row has at least 1, 2 and 3 live cells; whether the two beside the centre have 1 and 2; the
   * centre; and the bottom row like the top. Neighbours share those, so Life takes a quarter of the
   * clauses, and what the solver learns holds for every way to make up a count. */
  gboolean counts_rows;
  guint length;
  LifeClause list[LIFE_N_BLOCKS];
} LifeClauses;

/* @rule is simple. */
void life_clauses_init (LifeClauses *self, const LifeRule *rule);
