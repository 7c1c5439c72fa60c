/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inside of a LifeCircuit, for the kernels that run one. */

#pragma once

#include "engine/kernel/life-circuit.h"

/* What living or not does to a cell's state. */
typedef enum
{
  LIFE_FAMILY_TWO_STATE,
  LIFE_FAMILY_GENERATIONS,
  LIFE_FAMILY_HISTORY,
} LifeFamily;

#define LIFE_BLOCK_CELLS 9

/* The levels of a diagram over nine cells hold at most 2, 12, 64, 32, 16, 8, 4, 2 and 1 nodes. */
#define LIFE_MAX_NODES 141
/* Slots 0 and 1 hold the constants. */
#define LIFE_MAX_SLOTS (LIFE_MAX_NODES + 2)

/* How far past its end a run's sources must be readable. */
#define LIFE_RUN_SLACK_WORDS 32

/* Fills a slot from one of two others, as its level's cell is live or dead. */
typedef struct
{
  guint8 if_dead, if_live, slot;
} LifeDiagramNode;

/* A reduced, ordered binary decision diagram, listed from the leaves up. */
typedef struct
{
  struct
  {
    guint8 cell; /* In reading order, from 0 for NW to 8 for SE */
    guint8 n_nodes;
  } levels[LIFE_BLOCK_CELLS];
  LifeDiagramNode nodes[LIFE_MAX_NODES];
  guint8 n_nodes, result;
} LifeDiagram;

/* Given its count, a block is known by its live neighbours, or by its dead ones if those are fewer.
 */
#define LIFE_MOST_NAMED 4

/* The exceptions with one centre and count. */
typedef struct
{
  guint64 flips[4]; /* Turn the bits of their total, and their centre, into ones */
  guint8 count;
  guint8 end; /* Of their cells among the named */
} LifeExceptionGroup;

/* The blocks whose outcome is not that of the polynomial. */
typedef struct
{
  LifeExceptionGroup groups[2 * LIFE_BLOCK_CELLS];
  guint8 named[80]; /* Block after block, its cells in reading order */
  guint8 n_groups, n_named;
} LifeExceptions;

typedef enum
{
  LIFE_LOGIC_CONWAY,
  LIFE_LOGIC_TOTALISTIC,
  LIFE_LOGIC_EXCEPTIONS,
  LIFE_LOGIC_DIAGRAM,
  LIFE_LOGIC_LOOKUP,
} LifeLogicKind;

/* Whether a cell is live next, from which cells of its block are live now. */
typedef struct
{
  LifeLogicKind kind;
  LifePolynomial polynomial; /* For the first three kinds */
  LifeExceptions exceptions;
  LifeDiagram diagram;
  /* The outcome for block b is bit b / 16 % 8 of lookup[b / 128][b % 16]. */
  guint8 lookup[4][16];
} LifeLogic;

/* A run of words to step, in any layout that has each neighbour at a fixed distance. */
typedef struct
{
  const guint64 *live[LIFE_BLOCK_CELLS]; /* What find_sources() made, as seen in each direction */
  gsize wall_offset;                     /* From those to the walls of LifeHistory */
  const guint64 *cells;
  guint64 *next; /* May be the same as @cells */
  gsize plane_stride;
  gsize n_words; /* Whole vectors */
} LifeKernelRun;

typedef struct
{
  gboolean has_lookup; /* Whether it runs LIFE_LOGIC_LOOKUP */

  /* Picks out what neighbours can see: the live cells and, for LifeHistory only, the walls. */
  void (*find_sources) (const LifeCircuit *self, const guint64 *cells, gsize plane_stride,
                        guint64 *live, gsize wall_offset, gsize n_words);
  void (*step_run) (const LifeCircuit *self, gboolean odd, const LifeKernelRun *run);
  void (*step_strip) (LifeCircuit *self, gboolean odd, const guint64 *rows, guint64 *next,
                      gsize n_rows, gsize plane_stride);
} LifeCircuitKernel;

LIFE_DECLARE_KERNELS (LifeCircuitKernel, life_circuit_kernel);

struct _LifeCircuit
{
  const LifeCircuitKernel *kernel;
  LifeFamily family;
  guint states, planes, neighbour_mask;
  LifeLogic logic[2]; /* For even and odd generations */

  /* Only strips use this, so threads may share a circuit for runs. */
  guint64 *scratch;
  gsize scratch_words;
};

/* The planes that find_sources() fills. */
static inline guint
life_circuit_count_sources (const LifeCircuit *self)
{
  return self->family == LIFE_FAMILY_HISTORY ? 2 : 1;
}
