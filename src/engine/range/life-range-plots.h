/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The range engine's cells: equal rectangles, called plots, wherever something is or may soon be.
 * Positions count from the grid's top left cell, or from 0 along an endless side. */

#pragma once

#include "core/life-pattern.h"
#include "engine/range/life-range-kernel.h"

typedef struct
{
  gint64 x, y;
  LifeStrips cells, next;
  LifeRect awake;   /* What the coming step may change, from the plot's corner; or all 0 */
  LifeRect changed; /* What it did change, once @stepped */
  gboolean stepped;
  gboolean tiles_stale;
  LifeNode **tiles; /* As they were given out last, column by column */
} LifePlot;

typedef struct _LifeRangePlots LifeRangePlots;

/* @grid is a plane or a torus with no shift. Both sides of a plot are powers of two from 64. */
LifeRangePlots *life_range_plots_new (const LifeGrid *grid, gint64 width, gint64 height,
                                      guint planes, const LifeRangeKernel *kernel);
void life_range_plots_free (LifeRangePlots *self);
/* Adding a plot fails when they would take more than @bytes. */
void life_range_plots_set_room (LifeRangePlots *self, gsize bytes);

/* Adds a tile whose corner is the pattern's cell (x, y), and finds where it went. */
gboolean life_range_plots_add_tile (LifeRangePlots *self, const LifeNode *tile, gint64 x, gint64 y,
                                    LifeRect *place);
/* NULL if there is no memory. */
LifeCells *life_range_plots_get_cells (LifeRangePlots *self);

/* Adds the cells of @rect, across joined edges too, to @to. Several threads may do so at once. */
void life_range_plots_read (const LifeRangePlots *self, const LifeRect *rect, const LifeStrips *to);
/* Wakes the cells of @rect, across joined edges too. Plots that slept till now join @awake. */
gboolean life_range_plots_wake (LifeRangePlots *self, const LifeRect *rect, GPtrArray *awake);
/* The part of @plot that is on the grid, from its corner. */
LifeRect life_range_plots_get_extent (const LifeRangePlots *self, const LifePlot *plot);
/* Makes the changed cells of a stepped plot its present ones, and puts it to sleep. */
void life_range_plots_commit (LifeRangePlots *self, LifePlot *plot);
/* Frees @plot if it is asleep and empty. */
void life_range_plots_tidy (LifeRangePlots *self, LifePlot *plot);
