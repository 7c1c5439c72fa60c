/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a machine that ran for a while first left its cycle. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"

#define LIFE_MAX_BREAKAGE_GENERATIONS 1000000

typedef struct
{
  guint64 period;   /* 0 if no cycle was found */
  guint64 age;      /* Generations from the start to the break, or else that were looked at */
  LifeCells *cells; /* Those that are not as they were a period before; NULL if it never broke */
} LifeBreakage;

void life_breakage_free (LifeBreakage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeBreakage, life_breakage_free)

/* @edits are the LifePattern that began a run and those that replaced it later, in order. The
 * machine is what lies within the rectangle around the first, so what it sends out is no break. */
LifeBreakage *life_find_breakage (const GPtrArray *edits, guint64 generations, const LifeJob *job,
                                  GError **error);
