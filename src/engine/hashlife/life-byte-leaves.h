/* SPDX-License-Identifier: GPL-3.0-or-later */

/* HashLife's base case under a costly rule: a leaf is a small square of bytes, row by row. */

#pragma once

#include "engine/hashlife/life-hash-kernel.h"
#include "engine/kernel/life-tree-plan.h"

typedef struct LifeByteLeaves LifeByteLeaves;

/* Whether @rule has a tree, or two states and logic so costly that small leaves repay the look-ups.
 */
gboolean life_byte_leaves_suit (const LifeRule *rule);
/* For batches of up to @most_quads. @rule must outlive it. */
LifeByteLeaves *life_byte_leaves_new (const LifeRule *rule, guint most_quads, LifeIsa isa);
/* For another thread. @self must outlive it. */
LifeByteLeaves *life_byte_leaves_copy (const LifeByteLeaves *self);
void life_byte_leaves_free (LifeByteLeaves *self);

/* The level of a leaf: larger if the tree can be walked in vectors. */
guint life_byte_leaves_get_level (const LifeByteLeaves *self);
/* As in LifeHashKernel. */
void life_byte_leaves_step (LifeByteLeaves *self, const LifeLeafQuad *quads, guint n_quads,
                            guint generations, guint64 *centres);
