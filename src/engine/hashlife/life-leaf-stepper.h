/* SPDX-License-Identifier: GPL-3.0-or-later */

/* HashLife's base case, by whichever kernel suits the rule. One thread uses it at a time. */

#pragma once

#include "core/rule/life-rule.h"
#include "engine/hashlife/life-hash-kernel.h"

typedef struct _LifeLeafStepper LifeLeafStepper;

/* @rule must outlive it. */
LifeLeafStepper *life_leaf_stepper_new (const LifeRule *rule, LifeIsa isa);
/* For another thread. @self must outlive it. */
LifeLeafStepper *life_leaf_stepper_copy (const LifeLeafStepper *self);
void life_leaf_stepper_free (LifeLeafStepper *self);

/* The level of its leaves, and their bit planes, or 0 if they are bytes. */
guint life_leaf_stepper_get_level (const LifeLeafStepper *self);
guint life_leaf_stepper_get_planes (const LifeLeafStepper *self);
/* As in LifeHashKernel, for up to LIFE_BATCH quads. */
void life_leaf_stepper_step (LifeLeafStepper *self, const LifeLeafQuad *quads, guint n_quads,
                             guint generations, gboolean odd, guint64 *centres);
