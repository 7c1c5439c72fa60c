/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The settings as a new tab gets them. */
#pragma once

#include "model/life-workspace.h"

typedef LifePattern *(*LifePatternMaker) (int width, int height, LifeEdges edges);

/* A workspace on the stored grid, which follows @settings from now on. */
LifeWorkspace *life_settings_make_workspace (GSettings *settings, LifeBudget *budget,
                                             LifePatternMaker make);

/* Makes the grid of @model that of new tabs. */
void life_settings_store_grid (GSettings *settings, LifeModel *model);
