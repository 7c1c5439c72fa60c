/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sparse engine as a bench for small patterns, thousands of them a second: nothing is
 * allocated from one to the next, and no LifePattern is made. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"
#include "engine/kernel/life-isa.h"
#include "engine/sparse/life-clumps.h"

/* A dish runs in multiples of this many generations. */
#define LIFE_DISH_LAP 8

/* One thread uses it at a time. */
typedef struct _LifeDish LifeDish;

/* @rule has two states and a range of 1, and neither has B0 nor alternates. */
LifeDish *life_dish_new (const LifeRule *rule, LifeIsa isa);
void life_dish_free (LifeDish *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeDish, life_dish_free)

/* These two are FALSE if the pattern outgrows the dish. */

/* Starts afresh with @cells, which lie within a few hundred columns and 64 rows. */
gboolean life_dish_load (LifeDish *self, const LifeCell *cells, gsize n_cells);
gboolean life_dish_run (LifeDish *self, guint64 generations);

/* Whether all repeats after a lap, but for ships that fly alone for now. */
gboolean life_dish_is_asleep (const LifeDish *self);
/* The cells, without those ships. */
guint life_dish_count_cells (LifeDish *self);
/* All the cells, in clumps that hold until the next call. Each of those ships is a clump. Any other
 * two clumps share no neighbour in this generation or the next. */
const LifeClumps *life_dish_find_clumps (LifeDish *self);
