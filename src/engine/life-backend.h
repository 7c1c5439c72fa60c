/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each engine offers to LifeEngine. Nothing outside this folder includes this. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"
#include "core/rule/life-range-rule.h"
#include "engine/kernel/life-isa.h"

typedef struct _LifeBackend LifeBackend;

typedef struct
{
  /* Whether it can run this rule on this grid. Cheap. */
  gboolean (*supports) (const LifePattern *pattern);

  /* Takes its memory budget and thread count from @job, for good. @isa is never LIFE_ISA_BEST. */
  LifeBackend *(*load) (const LifePattern *pattern, LifeIsa isa, const LifeJob *job,
                        GError **error);

  /* Runs, taking each generation done off @remaining, until none remain or the monotonic time
   * passes @deadline. Whatever it returns, its state is the true one for the generations taken
   * off. It keeps track of odd and even generations itself, and reports no progress. */
  gboolean (*advance) (LifeBackend *self, mpz_ptr remaining, gint64 deadline, const LifeJob *job,
                       GError **error);

  /* Keeps the origin from one call to the next, and fails only for want of memory. */
  LifeCells *(*get_cells) (LifeBackend *self, GError **error);

  void (*free) (LifeBackend *self);
} LifeBackendClass;

/* The first member of each engine's own struct. */
struct _LifeBackend
{
  const LifeBackendClass *class;
};

/* Whether the engines that step 3x3 blocks can run the rule. */
static inline gboolean
life_backend_steps_blocks (const LifePattern *pattern)
{
  return !life_rule_is_range_rule (pattern->rule) && !life_rule_get_tree (pattern->rule);
}

extern const LifeBackendClass life_dense_backend;
extern const LifeBackendClass life_sparse_backend;
extern const LifeBackendClass life_hashlife_backend;
extern const LifeBackendClass life_range_backend;
extern const LifeBackendClass life_table_backend;
extern const LifeBackendClass life_streams_backend;
