/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A pattern of the sidebar: its thumbnail, name and behaviour, to be clicked or dragged. */

#pragma once

#include "ui/library/life-sidebar.h"

#include <adwaita.h>

#define LIFE_TYPE_PATTERN_ROW (life_pattern_row_get_type ())
G_DECLARE_FINAL_TYPE (LifePatternRow, life_pattern_row, LIFE, PATTERN_ROW, GtkBox)

GtkWidget *life_pattern_row_new (LifeSidebar *sidebar, GtkAdjustment *scrolling);
/* NULL, when the row is put aside, cancels the reading of its pattern. */
void life_pattern_row_set_item (LifePatternRow *self, LifeLibraryItem *item);
