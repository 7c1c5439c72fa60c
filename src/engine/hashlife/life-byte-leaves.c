/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-byte-leaves.h"

#include "core/rule/life-rule-forms.h"

#include <string.h>

#define VECTOR_LEVEL 3
#define SCALAR_LEVEL 2
/* A step looks a row and a cell beyond the strip. */
#define SLACK 64

struct LifeByteLeaves
{
  LifeTree *own_tree; /* If the rule has none */
  LifeTreePlan plan;
  guint level, most_quads;
  guint8 *strips[2]; /* The quads one below the other. What leaks across stays in their margins. */
};

gboolean
life_byte_leaves_suit (const LifeRule *rule)
{
  g_autoptr (LifeCircuit) circuit = NULL;

  if (life_rule_get_tree (rule))
    return TRUE;
  if (life_rule_get_states (rule) != 2 || life_rule_alternates (rule))
    return FALSE;
  circuit = life_circuit_new (rule, LIFE_ISA_PORTABLE);
  return !life_circuit_get_polynomial (circuit, FALSE);
}

static guint64
add_to_block (guint64 block, LifeWindowCell cell, guint8 state, gpointer rule)
{
  return block | (guint64) state << (LIFE_CELL_SE - cell);
}

static guint8
find_outcome (guint64 block, gpointer rule)
{
  return life_rule_lives_stored (rule, block, FALSE);
}

static void
make_strips (LifeByteLeaves *self)
{
  for (guint i = 0; i < 2; i++)
    self->strips[i] = g_aligned_alloc0 (
        1, ((gsize) self->most_quads << (2 * self->level + 2)) + SLACK + SLACK, 64);
}

LifeByteLeaves *
life_byte_leaves_new (const LifeRule *rule, guint most_quads, LifeIsa isa)
{
  const LifeFold fold = {
    .states = 2, LIFE_FOLD_EIGHT, add_to_block, find_outcome, (gpointer) rule
  };
  LifeByteLeaves *self = g_new0 (LifeByteLeaves, 1);
  const LifeTree *tree = life_rule_get_tree (rule) ?: (self->own_tree = life_tree_new (&fold));

  life_tree_plan_init (&self->plan, tree, 2 << VECTOR_LEVEL, isa);
  self->level = self->plan.shuffles ? VECTOR_LEVEL : SCALAR_LEVEL;
  if (!self->plan.shuffles)
    life_tree_plan_init (&self->plan, tree, 2 << SCALAR_LEVEL, isa);
  self->most_quads = most_quads;
  make_strips (self);
  return self;
}

LifeByteLeaves *
life_byte_leaves_copy (const LifeByteLeaves *self)
{
  LifeByteLeaves *copy = g_memdup2 (self, sizeof *self);

  copy->own_tree = NULL;
  make_strips (copy);
  return copy;
}

void
life_byte_leaves_free (LifeByteLeaves *self)
{
  g_aligned_free (self->strips[0]);
  g_aligned_free (self->strips[1]);
  g_free (self->own_tree);
  g_free (self);
}

guint
life_byte_leaves_get_level (const LifeByteLeaves *self)
{
  return self->level;
}

static inline __attribute__ ((always_inline)) void
step (LifeByteLeaves *self, gsize side, const LifeLeafQuad *quads, gsize n_quads, guint generations,
      guint8 *centres)
{
  const LifeTreePlan *plan = &self->plan;
  const gsize stride = 2 * side, size = stride * stride;
  guint8 *cells = self->strips[0] + SLACK, *next = self->strips[1] + SLACK;

  for (gsize i = 0; i < n_quads; i++)
    for (gsize quadrant = 0; quadrant < 4; quadrant++)
#pragma GCC unroll 8
      for (gsize y = 0; y < side; y++)
        memcpy (cells + i * size + (quadrant / 2 * side + y) * stride + quadrant % 2 * side,
                (const guint8 *) quads[i].leaves[quadrant] + y * side, side);

  for (gsize left = generations; left-- > 0;)
    {
      const gsize corner = (side / 2 - left) * (stride + 1);
      guint8 *spare = cells;

      if (plan->shuffles && left > 0)
        plan->kernel->step_run (plan, cells, next, n_quads * size);
      else
        for (gsize at = 0; at < n_quads * size; at += size)
          if (plan->shuffles)
            plan->kernel->step_run (plan, cells + at + size / 4, next + at + size / 4, size / 2);
          else
            plan->kernel->step_square (plan, cells + at + corner, next + at + corner,
                                       side + 2 * left);
      cells = next;
      next = spare;
    }

  for (gsize i = 0; i < n_quads; i++)
#pragma GCC unroll 8
    for (gsize y = 0; y < side; y++)
      memcpy (centres + (i * side + y) * side,
              cells + i * size + (side / 2 + y) * stride + side / 2, side);
}

void
life_byte_leaves_step (LifeByteLeaves *self, const LifeLeafQuad *quads, guint n_quads,
                       guint generations, guint64 *centres)
{
  if (self->level == VECTOR_LEVEL)
    step (self, 1 << VECTOR_LEVEL, quads, n_quads, generations, (guint8 *) centres);
  else
    step (self, 1 << SCALAR_LEVEL, quads, n_quads, generations, (guint8 *) centres);
}
