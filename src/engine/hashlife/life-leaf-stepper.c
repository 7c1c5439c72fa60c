/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-leaf-stepper.h"

#include "core/life-node.h"
#include "engine/hashlife/life-byte-leaves.h"
#include "engine/hashlife/life-hash-store.h"

struct _LifeLeafStepper
{
  const LifeRule *rule;
  LifeIsa isa;
  const LifeHashKernel *kernel;
  LifeCircuit *circuit;        /* NULL for Life itself */
  LifeByteLeaves *byte_leaves; /* In place of both */
  guint64 *scratch;
};

/* Takes over @byte_leaves, which may be NULL. */
static LifeLeafStepper *
stepper_new (const LifeRule *rule, LifeIsa isa, LifeByteLeaves *byte_leaves)
{
  LifeLeafStepper *self = g_new (LifeLeafStepper, 1);

  *self = (LifeLeafStepper){ rule, isa, LIFE_PICK_KERNEL (life_hash_kernel, isa),
                             .byte_leaves = byte_leaves };
  if (!byte_leaves && !life_rule_is_conway (rule))
    {
      self->circuit = life_circuit_new (rule, isa);
      self->scratch =
          g_new (guint64, (gsize) 2 * LIFE_BATCH * LIFE_TILE_SIDE * life_rule_get_planes (rule));
    }
  return self;
}

LifeLeafStepper *
life_leaf_stepper_new (const LifeRule *rule, LifeIsa isa)
{
  return stepper_new (rule, isa,
                      life_byte_leaves_suit (rule) ? life_byte_leaves_new (rule, LIFE_BATCH, isa)
                                                   : NULL);
}

LifeLeafStepper *
life_leaf_stepper_copy (const LifeLeafStepper *self)
{
  return stepper_new (self->rule, self->isa,
                      self->byte_leaves ? life_byte_leaves_copy (self->byte_leaves) : NULL);
}

void
life_leaf_stepper_free (LifeLeafStepper *self)
{
  g_clear_pointer (&self->circuit, life_circuit_free);
  g_clear_pointer (&self->byte_leaves, life_byte_leaves_free);
  g_free (self->scratch);
  g_free (self);
}

guint
life_leaf_stepper_get_level (const LifeLeafStepper *self)
{
  return self->byte_leaves ? life_byte_leaves_get_level (self->byte_leaves) : LIFE_LEAF_LEVEL;
}

guint
life_leaf_stepper_get_planes (const LifeLeafStepper *self)
{
  return self->byte_leaves ? 0 : life_rule_get_planes (self->rule);
}

void
life_leaf_stepper_step (LifeLeafStepper *self, const LifeLeafQuad *quads, guint n_quads,
                        guint generations, gboolean odd, guint64 *centres)
{
  if (self->byte_leaves)
    life_byte_leaves_step (self->byte_leaves, quads, n_quads, generations, centres);
  else if (self->circuit)
    self->kernel->step_circuit (quads, n_quads, generations, centres, self->circuit,
                                life_rule_get_planes (self->rule), odd, self->scratch);
  else
    self->kernel->step_conway (quads, n_quads, generations, centres);
}
