/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cells in space and time, some given and some to be found. Each layer is a generation, and follows
 * from the one before by the rule. Layer 0 is the answer. */

#pragma once

#include "analysis/solve/life-board.h"
#include "analysis/solve/life-clauses.h"
#include "analysis/solve/life-solution.h"

enum
{
  LIFE_CELL_DEAD,
  LIFE_CELL_LIVE,
  LIFE_CELL_FREE,
};

typedef enum
{
  LIFE_PUZZLE_PAST,  /* The last layer is given */
  LIFE_PUZZLE_CONE,  /* The same, but only the seeds are, and only what bears on them counts */
  LIFE_PUZZLE_CYCLE, /* Layer 0 follows from the last, and the period is no shorter */
} LifePuzzleKind;

/* A search makes a variant by copying the structure and giving the copy cells of its own. */
typedef struct
{
  LifePuzzleKind kind;
  LifeBoard *board;
  LifeClauses *clauses;
  guint margin;
  guint n_layers;
  guint8 *cells;    /* Layer by layer. All is dead off the board. */
  GPtrArray *avoid; /* Lists of sites, none of which may be all live in layer 0; or NULL */
  gsize bytes;      /* About what a solver takes for the whole of it */
} LifePuzzle;

/* Whether life_puzzle_new() would take the question. */
gboolean life_puzzle_check (LifePuzzleKind kind, const LifePattern *pattern,
                            const LifeSolveOptions *options, const LifeJob *job, GError **error);
LifePuzzle *life_puzzle_new (LifePuzzleKind kind, const LifePattern *pattern,
                             const LifeSolveOptions *options, const LifeJob *job, GError **error);
LifePuzzle *life_puzzle_ref (const LifePuzzle *self);
void life_puzzle_unref (LifePuzzle *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifePuzzle, life_puzzle_unref)

static inline gsize
life_puzzle_index (const LifePuzzle *self, guint layer, int site)
{
  return (gsize) layer * self->board->length + site;
}

static inline gsize
life_puzzle_count_cells (const LifePuzzle *self)
{
  return life_puzzle_index (self, self->n_layers, 0);
}

static inline guint8 *
life_puzzle_dup_cells (const LifePuzzle *self)
{
  return g_memdup2 (self->cells, life_puzzle_count_cells (self));
}

/* Whether the rule decides this cell. */
gboolean life_puzzle_is_tied (const LifePuzzle *self, guint layer, int site);
/* Copies every layer of @sites from one array of cells to another. */
void life_puzzle_copy_sites (const LifePuzzle *self, const GArray *sites, const guint8 *from,
                             guint8 *to);
/* The sites that are live in one layer of @cells. */
GArray *life_puzzle_list_live (const LifePuzzle *self, const guint8 *cells, guint layer);
/* State 1 at each of @sites. */
LifeCells *life_puzzle_place (const LifePuzzle *self, const GArray *sites);
