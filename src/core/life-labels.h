/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Labels on the grid. They stand in a pattern's comments as LifeViewer writes them:
 *
 *   [[ LABEL 20 -5 8 "Eater" ]]
 *
 * The numbers are a column, a row and LifeViewer's zoom. In a pattern they count as its cells do.
 * In RLE and plaintext they count from the top left corner, so reading and writing move them. */

#pragma once

#include "core/life-pattern.h"

/* Any further ones are not shown. */
#define LIFE_MAX_LABELS 1000
#define LIFE_MAX_LABEL_LENGTH 200

typedef struct
{
  gint64 x, y;
  char *text;
} LifeLabel;

/* Of LifeLabel, in the order of the comments. */
GArray *life_pattern_list_labels (const LifePattern *self);
/* A label cannot hold a straight double quote, so each becomes a curly one. */
LifePattern *life_pattern_add_label (const LifePattern *self, const LifeLabel *label, double zoom);
LifePattern *life_pattern_remove_label (const LifePattern *self, guint index);
LifePattern *life_pattern_move_labels (const LifePattern *self, gint64 dx, gint64 dy);

/* Where what stands at @place goes. */
typedef LifeCell (*LifeLabelMoveFunc) (LifeCell place, gpointer data);
LifePattern *life_pattern_map_labels (const LifePattern *self, LifeLabelMoveFunc move,
                                      gpointer data);
