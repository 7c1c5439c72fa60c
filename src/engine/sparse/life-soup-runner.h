/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs small patterns on the sparse engine, thousands of them a second. It reuses its memory from
 * one pattern to the next, and makes no LifePattern. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"
#include "engine/kernel/life-isa.h"
#include "engine/sparse/life-clumps.h"

/* It runs in multiples of this many generations. */
#define LIFE_SOUP_RUNNER_LAP 8

/* One thread uses it at a time. */
typedef struct _LifeSoupRunner LifeSoupRunner;

/* Whether @rule is Life-like or Generations, with a range of 1, and neither has B0 nor alternates.
 * There is no runner for any other. */
gboolean life_soup_runner_supports (const LifeRule *rule);
/* @memo_memory, which may be 0, is for life-sparse-memo.h, and changes nothing but the speed. */
LifeSoupRunner *life_soup_runner_new (const LifeRule *rule, LifeIsa isa, gsize memo_memory);
void life_soup_runner_free (LifeSoupRunner *self);

/* These two are FALSE if the pattern outgrows the runner's memory. */

/* Starts afresh with @cells, which lie within a few hundred columns and 64 rows. */
gboolean life_soup_runner_load (LifeSoupRunner *self, const LifeCell *cells, gsize n_cells);
gboolean life_soup_runner_run (LifeSoupRunner *self, guint64 generations);

/* Whether the pattern repeats after a lap, apart from ships that are far from anything. */
gboolean life_soup_runner_is_asleep (const LifeSoupRunner *self);
/* Whether it has room for less than a quarter more. */
gboolean life_soup_runner_is_nearly_full (const LifeSoupRunner *self);
/* The live cells, without those ships. */
guint life_soup_runner_count_cells (LifeSoupRunner *self);
/* All the cells, dying ones too, in clumps that hold until the next call. Each of those ships is a
 * clump. Any other two clumps share no neighbour in this generation or the next. */
const LifeClumps *life_soup_runner_find_clumps (LifeSoupRunner *self);
/* The state of a cell of one of those clumps. */
guint8 life_soup_runner_get_state (const LifeSoupRunner *self, gint64 x, gint64 y);
