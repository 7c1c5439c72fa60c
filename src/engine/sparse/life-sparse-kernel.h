/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sparse engine's work on the cells of a window, in the phase of the present round. */

#pragma once

#include "engine/kernel/life-circuit.h"
#include "engine/sparse/life-sparse-tiles.h"

typedef struct
{
  /* For interleaved tiles. @rules are those of a round's even and odd steps; NULL is Life. */

  /* Runs the round for entries @first to @last - 1 of the queue, and notes their changes. */
  void (*visit) (const LifeSparseTiles *tiles, const LifePolynomial *rules, gsize first,
                 gsize last);
  /* The 64 rows of a window, in order, up to LIFE_HALO generations on. The halo is meaningless. */
  void (*foresee) (const LifeSparseTiles *tiles, const LifePolynomial *rules, LifeTileId id,
                   guint generations, guint64 *rows);

  /* For any rule, on tiles that are not interleaved. Planes are @stride words apart. */

  void (*gather) (const LifeSparseTiles *tiles, LifeTileId id, guint64 *rows, gsize stride);
  /* Stores the middle of a window as the tile's patch of the other phase. */
  LifeChanges (*scatter) (const LifeSparseTiles *tiles, LifeTileId id, const guint64 *rows,
                          gsize stride);

  /* The bits that are set in one plane of a patch. */
  guint (*count) (const guint64 *patch);
} LifeSparseKernel;

LIFE_DECLARE_KERNELS (LifeSparseKernel, life_sparse_kernel);
