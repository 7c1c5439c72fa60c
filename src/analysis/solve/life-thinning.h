/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making an answer smaller. */

#pragma once

#include "analysis/solve/life-sat.h"

/* Solves windows of @cells again, asking for fewer live cells in layer 0. The windows grow until
 * one holds all the board, they pass about @max_side cells, or @watch stops it. */
void life_thin (const LifePuzzle *puzzle, guint8 *cells, guint max_side, const LifeSatWatch *watch);
