/* SPDX-License-Identifier: GPL-3.0-or-later */

/* HashLife's base case, where squares are stepped rather than looked up. */

#pragma once

#include "engine/kernel/life-circuit.h"

/* A quad of 64x64 cells decides its central 32x32 for this many generations. */
#define LIFE_LEAF_GENERATIONS 16

/* Ships are known by how far they move in this many generations. */
#define LIFE_SHIP_PERIOD 4
#define LIFE_N_AXES 4

typedef struct
{
  int dx, dy;
} LifeVelocity;

/* Each axis has one direction, and LIFE_N_AXES after it the opposite. */
static inline LifeVelocity
life_get_velocity (guint direction)
{
  static const LifeVelocity first[LIFE_N_AXES] = { { -1, -1 }, { 1, -1 }, { -2, 0 }, { 0, -2 } };
  const LifeVelocity along = first[direction % LIFE_N_AXES];

  return direction < LIFE_N_AXES ? along : (LifeVelocity){ -along.dx, -along.dy };
}

/* The 32 rows of one plane of two leaves that lie side by side. */
static inline void
life_join_leaves (const guint64 *west, const guint64 *east, guint64 *rows)
{
  typedef guint32 __attribute__ ((may_alias)) Row;

  for (guint y = 0; y < 32; y++)
    rows[y] = ((const Row *) west)[y] | (guint64) ((const Row *) east)[y] << 32;
}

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
  /* After one of those, for two states: moves from @centres to @ships the cells that seem to be
   * ships, heading in one of the first LIFE_N_AXES directions. */
  void (*sort_ships) (const LifeLeafQuad *quads, guint n_quads, guint generations,
                      LifeCircuit *circuit, guint64 *centres, guint64 *ships);
} LifeHashKernel;

LIFE_DECLARE_KERNELS (LifeHashKernel, life_hash_kernel);
