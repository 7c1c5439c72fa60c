/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any rule as bit-sliced logic, shared by all engines. */

#pragma once

#include "core/rule/life-rule.h"
#include "engine/kernel/life-isa.h"
#include "engine/kernel/life-polynomial.h"

/* One thread uses a circuit at a time. */
typedef struct _LifeCircuit LifeCircuit;

LifeCircuit *life_circuit_new (const LifeRule *rule, LifeIsa isa);
void life_circuit_free (LifeCircuit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCircuit, life_circuit_free)

/* Roughly how long a vector takes to step, in vector operations: 9 for Life, and up to 900. */
guint life_circuit_get_cost (const LifeCircuit *self);

/* For kernels that inline life_totalistic(). NULL unless the rule has two states and only counts
 * the eight neighbours. */
const LifePolynomial *life_circuit_get_polynomial (const LifeCircuit *self, gboolean odd);

/* Steps a strip of stored cells, 64 wide and @n_rows tall, from a generation that is @odd or not.
 * Row y of plane p is word p * @plane_stride + y, with bit x for column x. @n_rows is a multiple
 * of 8, and the arrays do not overlap. Nothing outside the strip is touched, so the outermost
 * cells of the result, on all four sides, are meaningless. */
void life_circuit_step_strip (LifeCircuit *self, gboolean odd, const guint64 *rows, guint64 *next,
                              gsize n_rows, gsize plane_stride);
