/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines of a rule table once its bound variables and rotations are spelt out: for each cell a
 * set of states, and then the new state. The first line that fits wins. */

#pragma once

#include "core/rule/life-tree.h"

typedef struct
{
  guint64 words[4];
} LifeStateSet;

static inline void
life_state_set_add (LifeStateSet *self, guint8 state)
{
  self->words[state / 64] |= (guint64) 1 << state % 64;
}

typedef struct LifeTransitions LifeTransitions;

/* @shape gives the states and the cells, the centre first. If they @permute, the neighbours may
 * come in any order. */
LifeTransitions *life_transitions_new (const LifeFold *shape, gboolean permute);
void life_transitions_free (LifeTransitions *self);
/* Whether it is still small enough to be compiled, with so many bytes @beside it. */
gboolean life_transitions_have_room (const LifeTransitions *self, gsize beside);
/* The bytes that it keeps once it is compiled. */
gsize life_transitions_get_size (const LifeTransitions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTransitions, life_transitions_free)

/* The number of a set. That of a single state is the state. */
guint32 life_transitions_number_set (LifeTransitions *self, const LifeStateSet *set);
/* @sets has a number for each cell. FALSE if the table is too large. */
gboolean life_transitions_add (LifeTransitions *self, const guint32 *sets, guint8 next, guint line);

/* Call this once, when all are added. NULL if the table is too large. */
LifeTree *life_transitions_compile (LifeTransitions *self);
/* The @line of the first transition that fits, or 0. */
guint life_transitions_find (const LifeTransitions *self, const guint8 window[LIFE_N_CELLS]);
