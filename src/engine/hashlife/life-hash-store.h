/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All of HashLife's memory, level by level, and the collector that keeps it within the budget. */

#pragma once

#include "core/life-job.h"
#include "engine/hashlife/life-hash-answers.h"

/* Leaves of bit planes. Those of bytes are smaller (life-byte-leaves.h). */
#define LIFE_LEAF_LEVEL 5
#define LIFE_LEAF_SIDE 32
/* One plane of a leaf is 32 rows of 32 bits. */
#define LIFE_LEAF_WORDS 16

/* How many unknown questions of one level are worked on side by side. */
#define LIFE_BATCH 32
#define LIFE_MAX_QUESTIONS (9 * LIFE_BATCH)

/* Only life-stream-solver.c puts anything in the layer of ships. */
enum
{
  LIFE_LAYER_SHIPS,
  LIFE_LAYER_REST,
  LIFE_N_LAYERS,
};

/* What one level has been asked, and how far it has got. The collector keeps and renumbers the
 * squares in the first n_quads quads and the first n_answers answers. */
typedef struct
{
  guint n_quads, n_answers;
  LifeQuad quads[LIFE_MAX_QUESTIONS];
  union
  {
    LifeId answers[LIFE_MAX_QUESTIONS];
    LifeQuad answer_quads[LIFE_MAX_QUESTIONS / 4];
  };
} LifeQuestions;

/* The squares of one level, and the questions about quads of them, whose answers are among them. */
typedef struct
{
  LifePool pool;
  LifeAnswers known;
  char apart[128]; /* All threads read the above, and one writes the following all the time */
  LifeQuestions open;
} LifeLevel;

typedef struct
{
  GPtrArray *levels; /* From the leaves up */
  guint leaf_level;
  guint planes; /* 0 if leaves are bytes */
  gsize budget;
  LifeAllowance allowance; /* What is left of it */
  guint collections;
  guint renumberings; /* Of the entries, after which claims and stretches are void */
  /* The pattern: for each layer, four squares of root_level, around the origin. */
  LifeQuad roots[LIFE_N_LAYERS];
  guint root_level;
} LifeStore;

void life_store_init (LifeStore *self, guint leaf_level, guint planes, gsize budget);
void life_store_clear (LifeStore *self);

static inline LifeLevel *
life_store_get_level (const LifeStore *self, guint level)
{
  return self->levels->pdata[level - self->leaf_level];
}

static inline gsize
life_store_get_leaf_words (const LifeStore *self)
{
  return self->planes ? (gsize) LIFE_LEAF_WORDS * self->planes
                      : (gsize) 1 << (2 * self->leaf_level - 3);
}

/* Makes room for @extra new squares and answers at @level, which may be one above the highest so
 * far. It never collects. */
gboolean life_store_try_reserve (LifeStore *self, guint level, gsize extra);
/* The same for a batch, but it may collect, after which only the ids in the store itself are good.
 */
gboolean life_store_reserve (LifeStore *self, guint level, const LifeJob *job, GError **error);
void life_store_collect (LifeStore *self, const LifeJob *job);
/* Gives back to the allowance all that others have taken off it. A collection does so too. */
void life_store_recount (LifeStore *self);

/* Keeps, at every level, the answers that @func does. */
void life_store_filter_answers (LifeStore *self, LifeEntryFunc func);
