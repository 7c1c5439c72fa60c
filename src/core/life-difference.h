/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Going through two trees at once, past whatever they share. */

#pragma once

#include "core/life-cells.h"

/* One of the tiles may be NULL. They are not one node, but may hold the same cells. */
typedef void (*LifeDifferenceFunc) (const LifeNode *a, const LifeNode *b, gint64 x, gint64 y,
                                    gpointer data);

/* Calls @func wherever the tiles of @a and @b may differ. The two have the same origin. What lies
 * far beyond LIFE_REACH is left out. */
void life_cells_foreach_difference (const LifeCells *a, const LifeCells *b, LifeDifferenceFunc func,
                                    gpointer data);
