/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The neighbourhood of a Larger than Life rule: what each nearby cell adds to the count. */

#pragma once

#include "core/rule/life-rule.h"

#define LIFE_MAX_RANGE 500

typedef struct
{
  char letter;    /* As it follows the rule's N */
  int range;      /* As it follows the rule's R */
  gint8 *weights; /* For @ and W: the square, row by row */
  LifeLattice lattice;
  char *name; /* The canonical spelling, from the letter on */
} LifeRangeShape;

/* @text is in capitals, and starts with the letter. The reason for a failure is in lower case. */
gboolean life_range_shape_init (LifeRangeShape *self, const char *text, int range, GError **error);
void life_range_shape_clear (LifeRangeShape *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeRangeShape, life_range_shape_clear)

/* How many columns away a neighbour can be. For rows, that is the range. */
int life_range_shape_get_reach (const LifeRangeShape *self);
/* For an even cell, and any offset. Only G and W give the cell itself a weight. */
int life_range_shape_get_weight (const LifeRangeShape *self, int dx, int dy);
gboolean life_range_shape_is_weighted (const LifeRangeShape *self);
/* As life_rule_get_symmetries(). */
guint life_range_shape_get_symmetries (const LifeRangeShape *self);
/* Such as "a circle". */
const char *life_range_shape_describe (const LifeRangeShape *self);
