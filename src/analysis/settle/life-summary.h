/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Figures about a run of patterns. Each costs only as much as has changed since the one before. */

#pragma once

#include "core/life-cells.h"

/* Zeroes stand for no cells. */
typedef struct
{
  LifeCells *cells;
  gint64 n_tiles;
  guint64 surplus; /* What the states above 1 add to the weight */
  guint64 parities;
} LifeSummary;

void life_summary_clear (LifeSummary *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeSummary, life_summary_clear)

/* Makes it a summary of @cells, whose tiles must be few enough to go through. */
void life_summary_update (LifeSummary *self, const LifeCells *cells);
/* The same for the same cells, wherever they lie. */
guint64 life_summary_get_digest (const LifeSummary *self);
