/* SPDX-License-Identifier: GPL-3.0-or-later */

/* HashLife's base case, where squares are stepped rather than looked up. */

#pragma once

#include "engine/kernel/life-circuit.h"

/* A quad of 64x64 cells decides its central 32x32 for this many generations. */
#define LIFE_LEAF_GENERATIONS 16

/* The leaves of each quadrant of a quad: rows of 32 bits, plane after plane. */
typedef struct
{
  const guint64 *leaves[4];
} LifeLeafQuad;

/* Each call writes the central leaf of each quad, one after another, to @centres. */
typedef struct
{
  void (*step_conway) (const LifeLeafQuad *quads, guint n_quads, guint generations,
                       guint64 *centres);
  /* @scratch holds two planes of 64 words for each plane of each quad. */
  void (*step_circuit) (const LifeLeafQuad *quads, guint n_quads, guint generations,
                        guint64 *centres, LifeCircuit *circuit, guint planes, gboolean odd,
                        guint64 *scratch);
} LifeHashKernel;

LIFE_DECLARE_KERNELS (LifeHashKernel, life_hash_kernel);
