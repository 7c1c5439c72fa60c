/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The memory of the dense engine: a finite grid cut into bands, and how their edges meet. */

#pragma once

#include "core/life-grid.h"
#include "core/life-job.h"
#include "engine/dense/life-band.h"

/* The vector operations in a round that make it worth waking a thread for. */
#define LIFE_THREAD_WORK 1500000

/* A band, and the rows of the grid that it answers for. They follow its first halo. */
typedef struct
{
  LifeBand band;
  gsize top, height;
  guint64 *mail; /* Its first and last rows, as they were after the two latest rounds */
} LifeDenseSlice;

/* Copies one cell across a twisted edge. */
typedef struct _LifeLink LifeLink;

typedef struct
{
  LifeGrid grid;
  gboolean ends_wrap; /* Whether the top meets the bottom, neither mirrored nor shifted */
  gboolean twisted;   /* Anything but walls and the plain torus */
  gsize halo;         /* Rows that a band borrows on each side, and so the longest round */
  gsize n_slices;
  LifeDenseSlice *slices;
  guint n_workers; /* As many as pay */

  gsize n_links;
  LifeLink *links;
} LifeDenseLayout;

/* Chooses the bands, for a rule of @cost as life_circuit_get_cost() has it. They have no words yet.
 */
void life_dense_layout_init (LifeDenseLayout *self, const LifeGrid *grid, guint planes, gsize lanes,
                             guint cost, const LifeJob *job);
void life_dense_layout_clear (LifeDenseLayout *self);

/* The words that life_dense_layout_place() needs. A whole number of vectors. */
gsize life_dense_layout_get_size (const LifeDenseLayout *self);
/* @memory is zeroed, aligned for vectors, and outlives the layout. */
void life_dense_layout_place (LifeDenseLayout *self, guint64 *memory);

/* A slice posts its outer rows after each round, for its neighbours to collect before the next. */
void life_dense_layout_post (const LifeDenseLayout *self, const LifeDenseSlice *slice, guint round);
void life_dense_layout_collect (const LifeDenseLayout *self, const LifeDenseSlice *slice,
                                guint round);
/* Due before each generation: kills what lies behind a wall above or below. */
void life_dense_layout_clear_walls (const LifeDenseLayout *self, const LifeDenseSlice *slice);
/* Due before each generation on a twisted grid, once all slices have collected. */
void life_dense_layout_follow_links (const LifeDenseLayout *self);
