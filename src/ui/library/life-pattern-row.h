/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A pattern of the sidebar: its thumbnail, name and behaviour, to be clicked or dragged. Its menu
 * activates library.stamp, library.rename and library.remove with the item's URI.
 *
 * Property: current (LifeLibraryItem or NULL, writable), the pattern on the grid */

#pragma once

#include "model/library/life-library-item.h"

#include <adwaita.h>

#define LIFE_TYPE_PATTERN_ROW (life_pattern_row_get_type ())
G_DECLARE_FINAL_TYPE (LifePatternRow, life_pattern_row, LIFE, PATTERN_ROW, GtkBox)

GtkWidget *life_pattern_row_new (LifeBudget *budget, GtkAdjustment *scrolling);
/* NULL, when the row is put aside, cancels the reading of its pattern. */
void life_pattern_row_set_item (LifePatternRow *self, LifeLibraryItem *item);
