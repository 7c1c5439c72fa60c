/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which engine is to run, and on which instructions. */

#pragma once

#include "core/life-pattern.h"
#include "engine/kernel/life-isa.h"

typedef enum
{
  LIFE_ENGINE_AUTO, /* Measures its progress, and switches among the others */
  LIFE_ENGINE_DENSE,
  LIFE_ENGINE_SPARSE,
  LIFE_ENGINE_HASHLIFE,
  LIFE_ENGINE_RANGE,
  LIFE_ENGINE_TABLE,
  LIFE_ENGINE_STREAMS, /* HashLife in two layers, which it otherwise takes up by itself */
  LIFE_N_ENGINE_KINDS,
} LifeEngineKind;

/* All zeroes, or NULL, gives the defaults. */
typedef struct
{
  LifeEngineKind kind;
  LifeIsa isa;
} LifeEngineOptions;

/* Whether @cells are a few small objects over and over, such as long streams of gliders. Those keep
 * a tile of the sparse engine awake for every few cells. */
gboolean life_cells_are_large_and_thin (const LifeCells *cells);
/* The first engine but HashLife that can run @pattern. */
LifeEngineKind life_engine_find_steady (const LifePattern *pattern);
