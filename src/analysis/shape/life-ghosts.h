/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies of the cells at a seam, in the places just beyond the far edge that stand for them. */

#pragma once

#include "analysis/shape/life-shape.h"
#include "core/life-grid.h"

/* NULL if no cell lies at a seam. */
LifeShape *life_shape_with_ghosts (const LifeShape *shape, const LifeGrid *grid);
