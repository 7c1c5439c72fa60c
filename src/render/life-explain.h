/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Why a cell will change, or stay as it is: in a sentence, and as marks on the grid. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"
#include "render/life-style.h"
#include "render/life-viewport.h"

/* Pixels a cell, from which marks and then counts are drawn. */
#define LIFE_EXPLAIN_MARK_SIZE 8
#define LIFE_EXPLAIN_COUNT_SIZE 12

typedef enum
{
  LIFE_FATE_STAYS_EMPTY = 1,
  LIFE_FATE_IS_BORN,
  LIFE_FATE_SURVIVES,
  LIFE_FATE_DIES,
} LifeFate;

/* Such as "1 neighbour: dies of underpopulation". The cell lies on the grid. */
char *life_explain_cell (const LifePattern *pattern, gint64 x, gint64 y);

/* Over a long range, only an engine can tell the fates of many cells quickly. */
gboolean life_explain_needs_engine (const LifeRule *rule);
/* The next generation, which is right within @area. It may take long. */
LifePattern *life_explain_advance (const LifePattern *pattern, const LifeRect *area,
                                   const LifeJob *job, GError **error);
/* Over life_paint(): neighbour counts, a ring in each cell that will be born, and a cross on each
 * that will die. If the rule needs an engine, they come from @next; with none, nothing is drawn. */
void life_paint_explanation (cairo_t *cr, const LifePattern *pattern, const LifePattern *next,
                             const LifeViewport *viewport, const LifeStyle *style);
/* One cell of @size pixels at (0, 0), marked but with no count, for a key. */
void life_paint_fate (cairo_t *cr, LifeFate fate, int size, const LifeStyle *style);
/* Outlines the cells that count as neighbours of one, across joined edges too. */
void life_paint_neighbours (cairo_t *cr, const LifePattern *pattern, const LifeViewport *viewport,
                            const LifeStyle *style, gint64 x, gint64 y);
