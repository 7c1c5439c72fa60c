/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One cell to stand for a square of them, so that a far view has colours without counting states.
 * It is empty only if they all are. With @odd_first it is in an odd state if any in its tile is:
 * under a rule that keeps a history, those are the live ones. */

#pragma once

#include "core/life-node.h"

/* As in a tile, but only the first 64 >> level rows, and as many bits of each, count. */
typedef struct
{
  guint64 rows[LIFE_MAX_PLANES][LIFE_TILE_SIDE / 2];
} LifePicks;

/* For each square of @level, which is from 1 to that of a tile. */
void life_pick_from_tile (const LifeNode *tile, guint level, gboolean odd_first, LifePicks *picks);
/* For the whole of @node, from a tile in its fullest part. */
guint8 life_pick_from_node (const LifeNode *node, gboolean odd_first);
