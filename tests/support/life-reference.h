/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Life the slow and obvious way, cell by cell, to check everything else against. */

#pragma once

#include "core/life-pattern.h"

/* @pattern after @generations, on any grid. It costs about 30 ns a generation for each cell of a
 * finite grid or, along an endless side, of the bounding box: keep both small. */
LifePattern *life_reference_advance (const LifePattern *pattern, guint generations);

/* Fails the test, naming the rule, the grid and the first cell that differs. Notes are ignored. */
void life_assert_same_pattern (const LifePattern *actual, const LifePattern *expected);
