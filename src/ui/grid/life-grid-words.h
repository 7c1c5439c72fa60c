/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the grid says of the cell that is pointed at, on screen and to assistive technology. */
#pragma once

#include "model/life-workspace.h"

/* NULL if there is nothing to say. @rect gets the cells that it speaks of. */
char *life_grid_make_hint (LifeWorkspace *workspace, LifeRect *rect);
char *life_grid_describe (LifeWorkspace *workspace, const char *hint);
