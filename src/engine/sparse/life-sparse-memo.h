/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Remembers what came of the windows that the sparse engine has visited. Replicators, puffers and
 * streams show the same few windows again and again. It never changes a result. For one thread, on
 * the endless plane, under a rule that does not alternate. */

#pragma once

#include "engine/sparse/life-sparse-tiles.h"

typedef struct _LifeSparseMemo LifeSparseMemo;

/* Runs the round for entries @first to @last - 1 of the queue, and notes their changes. */
typedef void (*LifeVisitFunc) (gsize first, gsize last, gpointer data);
/* Any number that depends only on the cells of the tile's window. */
typedef guint64 (*LifeMeasureFunc) (LifeTileId id, gpointer data);

/* @tiles must outlive it. It takes no more than @memory, which is at least 256 KiB. */
LifeSparseMemo *life_sparse_memo_new (LifeSparseTiles *tiles, gsize memory);
void life_sparse_memo_free (LifeSparseMemo *self);

/* Makes it rest, as suits a young soup. */
void life_sparse_memo_restart (LifeSparseMemo *self);
/* Does what @visit would, and calls it for the windows that are new. Every visit of the tiles must
 * go through here. */
void life_sparse_memo_visit (LifeSparseMemo *self, gsize first, gsize last, LifeVisitFunc visit,
                             gpointer data);
/* Returns what @measure would, which must be the same function in every call. */
guint64 life_sparse_memo_measure (LifeSparseMemo *self, LifeTileId id, LifeMeasureFunc measure,
                                  gpointer data);
/* How many visits it has saved. */
guint64 life_sparse_memo_count_hits (const LifeSparseMemo *self);
