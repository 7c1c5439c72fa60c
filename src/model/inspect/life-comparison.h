/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Another pattern that runs in step with a tab's, and where the two differ.
 *
 * Signal: changed () */

#pragma once

#include "model/life-model.h"

#define LIFE_TYPE_COMPARISON (life_comparison_get_type ())
G_DECLARE_FINAL_TYPE (LifeComparison, life_comparison, LIFE, COMPARISON, GObject)

/* Read the fields freely. Under a rule that keeps a history, only live cells count. */
typedef struct
{
  LifeCells *only_there; /* Where this tab has nothing */
  LifeCells *only_here;  /* The other places that differ */
} LifeDifference;

LifeComparison *life_comparison_new (LifeModel *model);

/* Pairs the generation on show with that @generation of @other, which may be this tab's own model.
 * It keeps no link to @other. A new document ends it. */
void life_comparison_begin (LifeComparison *self, LifeModel *other, mpz_srcptr generation,
                            const char *name);
void life_comparison_end (LifeComparison *self);

/* NULL unless there is a comparison. */
const char *life_comparison_get_name (LifeComparison *self);
/* NULL if it is not known. During a long run it may lag behind. */
const LifeDifference *life_comparison_get_difference (LifeComparison *self);
/* The count, or why there is none. */
char *life_comparison_describe (LifeComparison *self);
