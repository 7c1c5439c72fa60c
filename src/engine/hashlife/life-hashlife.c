/* SPDX-License-Identifier: GPL-3.0-or-later */

/* HashLife, after Bill Gosper: the engine for patterns that repeat themselves in space and time.
 *
 * Four squares of side s, put together as a quad, decide the square of side s at their centre for
 * the next s / 2 generations, since nothing moves faster than a cell a generation. That answer
 * comes from thirteen questions of half the size: nine overlapping quads give the middle of the
 * region at half time, and four quads made of those answers give the centre at full time. Equal
 * squares are stored once and every answer is kept, so whatever has happened before, anywhere,
 * costs one look-up.
 *
 * Such a program mostly waits for memory, and the layout is chosen to wait less:
 *
 * - Leaves are 32x32, and a quad of leaves is simply run for 16 generations in vector registers,
 *   which takes about as long as one cache miss (life-hash-kernel.c). A rule with a tree costs more
 *   for each cell, and has smaller leaves (life-byte-leaves.c).
 * - Only answers are stored as squares, under 24-bit ids (life-hash-pool.c). A question is just its
 *   four ids, kept beside its answer (life-hash-answers.c).
 * - Each level works on a batch of questions at a time, so that their cache misses overlap. The
 *   recursion is unrolled into one frame for each level, which also lets a step pause at a deadline
 *   and go on later (life-hash-solver.c).
 * - The frames and the root are all that hold ids, so the collector can run in mid-step and
 *   renumber freely (life-hash-store.c). It drops only what can be worked out again.
 *
 * A step can have any length. At each level its bits say whether the first half is whole or idle,
 * and the rest is handed down to the second half.
 *
 * This file picks the steps. They double from one to the next, which costs little more than one
 * giant step, keeps time aligned with the squares so that answers recur, and leaves a true state
 * to fall back on when the run is cancelled. */

#include "core/life-error.h"
#include "engine/hashlife/life-hash-cells.h"
#include "engine/hashlife/life-hash-solver.h"
#include "engine/life-backend.h"

#define FIRST_EXPONENT 4
/* A step that needs more collections than this is redoing its own work, and is made shorter. */
#define MAX_COLLECTIONS_PER_STEP 16

typedef struct
{
  LifeBackend backend;
  LifeRule *rule;
  LifeByteLeaves *byte_leaves; /* If the rule has a tree */
  LifeStore store;
  LifeSolver *solver;
  LifeExporter exporter;
  gint64 origin_x, origin_y;
  gboolean odd;

  mpz_t step;             /* The one in hand, or 0 */
  guint exponent;         /* Of the longest step that may come next */
  gboolean repeat_length; /* The first step is taken twice, to end on a power of two */
  guint collections;      /* The store's, when the step began */
} LifeHashLife;

static gboolean
hashlife_supports (const LifePattern *pattern)
{
  return !life_rule_is_range_rule (pattern->rule) && !life_rule_fills_space (pattern->rule)
         && life_grid_is_endless (&pattern->grid);
}

static void
hashlife_free (LifeBackend *backend)
{
  LifeHashLife *self = (LifeHashLife *) backend;

  life_solver_free (self->solver);
  life_exporter_clear (&self->exporter);
  life_store_clear (&self->store);
  g_clear_pointer (&self->byte_leaves, life_byte_leaves_free);
  life_rule_unref (self->rule);
  mpz_clear (self->step);
  g_free (self);
}

static LifeBackend *
hashlife_load (const LifePattern *pattern, LifeIsa isa, const LifeJob *job, GError **error)
{
  const LifeTree *tree = life_rule_get_tree (pattern->rule);
  LifeHashLife *self = g_new (LifeHashLife, 1);

  *self = (LifeHashLife){
    .backend = { &life_hashlife_backend },
    .rule = life_rule_ref (pattern->rule),
    .origin_x = pattern->cells->origin_x,
    .origin_y = pattern->cells->origin_y,
    .odd = life_pattern_is_odd (pattern),
    .exponent = FIRST_EXPONENT,
    .repeat_length = TRUE,
  };
  mpz_init (self->step);
  if (tree)
    {
      self->byte_leaves = life_byte_leaves_new (tree, LIFE_BATCH, isa);
      life_store_init (&self->store, life_byte_leaves_get_level (self->byte_leaves), 0,
                       life_job_get_memory (job));
    }
  else
    life_store_init (&self->store, LIFE_LEAF_LEVEL, life_rule_get_planes (pattern->rule),
                     life_job_get_memory (job));
  life_exporter_init (&self->exporter);
  self->solver = life_solver_new (&self->store, pattern->rule, self->byte_leaves, isa);

  if (life_store_import (&self->store, pattern->cells, job, error))
    return &self->backend;
  hashlife_free (&self->backend);
  return NULL;
}

/* Doubles the root's side, with empty space all round. */
static gboolean
pad_root (LifeStore *store, GError **error)
{
  LifeQuad padded[4] = { 0 };

  if (!life_store_reserve (store, store->root_level + 1, NULL, error))
    return FALSE;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    padded[quadrant].ids[3 - quadrant] = store->root.ids[quadrant];
  life_pool_intern (&life_store_get_level (store, ++store->root_level)->pool,
                    (const guint64 *) padded, 4, store->root.ids);
  return TRUE;
}

/* Halves the root's side for as long as that cuts off no cell. */
static void
trim_root (LifeStore *store)
{
  while (store->root_level > LIFE_TILE_LEVEL)
    {
      const LifePool *pool = &life_store_get_level (store, store->root_level)->pool;
      LifeQuad centre;

      for (guint quadrant = 0; quadrant < 4; quadrant++)
        {
          LifeQuad rim = *life_pool_get_quad (pool, store->root.ids[quadrant]);

          centre.ids[quadrant] = rim.ids[3 - quadrant];
          rim.ids[3 - quadrant] = 0;
          if (rim.words[0] | rim.words[1])
            return;
        }
      store->root = centre;
      store->root_level--;
    }
}

static void
drop_step (LifeHashLife *self)
{
  life_solver_abandon (self->solver);
  mpz_set_ui (self->step, 0);
  trim_root (&self->store);
}

static gboolean
start_step (LifeHashLife *self, mpz_srcptr remaining, GError **error)
{
  mpz_set_ui (self->step, 0);
  mpz_setbit (self->step, self->exponent);
  if (mpz_sizeinbase (remaining, 2) <= self->exponent + 1)
    mpz_set (self->step, remaining);

  /* The answer covers the middle half of the root. With the cells in the middle quarter, that
   * leaves them an eighth of the root's side to spread over. */
  const guint level = MAX (self->store.root_level, mpz_sizeinbase (self->step, 2)) + 2;
  while (self->store.root_level < level)
    if (!pad_root (&self->store, error))
      return FALSE;

  self->collections = self->store.collections;
  life_solver_start (self->solver, self->step, self->odd);
  return TRUE;
}

static void
finish_step (LifeHashLife *self, LifeId centre, mpz_ptr remaining)
{
  LifeStore *store = &self->store;

  store->root =
      *life_pool_get_quad (&life_store_get_level (store, store->root_level--)->pool, centre);
  self->odd ^= mpz_odd_p (self->step);
  mpz_sub (remaining, remaining, self->step);

  if (mpz_sizeinbase (self->step, 2) > self->exponent
      && store->collections - self->collections <= MAX_COLLECTIONS_PER_STEP / 4)
    self->exponent += !self->repeat_length;
  self->repeat_length = FALSE;
  drop_step (self);
}

/* FALSE if the step in hand is as short as can be. */
static gboolean
shorten_step (LifeHashLife *self)
{
  const guint bits = mpz_sizeinbase (self->step, 2);

  if (bits == 1)
    return FALSE;
  self->exponent = bits - 2;
  drop_step (self);
  return TRUE;
}

static gboolean
hashlife_advance (LifeBackend *backend, mpz_ptr remaining, gint64 deadline, const LifeJob *job,
                  GError **error)
{
  LifeHashLife *self = (LifeHashLife *) backend;
  /* How often a step looks up from its work to count its collections. */
  const gint64 slice = 10 * G_TIME_SPAN_MILLISECOND;

  if (mpz_cmp (self->step, remaining) > 0)
    drop_step (self);

  while (mpz_sgn (remaining) > 0 && life_job_check (job, error))
    {
      const gint64 slice_end = g_get_monotonic_time () + slice;
      g_autoptr (GError) failure = NULL;
      LifeId centre = 0;

      if (mpz_sgn (self->step) == 0 && !start_step (self, remaining, error))
        {
          drop_step (self);
          return FALSE;
        }

      if (life_solver_run (self->solver, MIN (deadline, slice_end), job, &centre, &failure)
          == LIFE_SOLVER_DONE)
        finish_step (self, centre, remaining);
      else if (failure
               && !(g_error_matches (failure, LIFE_ERROR, LIFE_ERROR_MEMORY)
                    && shorten_step (self)))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
      else if (self->store.collections - self->collections > MAX_COLLECTIONS_PER_STEP)
        shorten_step (self);

      if (g_get_monotonic_time () >= deadline)
        return TRUE;
    }
  return mpz_sgn (remaining) == 0;
}

static LifeCells *
hashlife_get_cells (LifeBackend *backend, GError **error)
{
  LifeHashLife *self = (LifeHashLife *) backend;
  LifeNode *root = NULL;

  if (!life_exporter_export (&self->exporter, &self->store, &root, error))
    return NULL;
  return life_cells_new (root, self->origin_x, self->origin_y);
}

const LifeBackendClass life_hashlife_backend = {
  .supports = hashlife_supports,
  .load = hashlife_load,
  .advance = hashlife_advance,
  .get_cells = hashlife_get_cells,
  .free = hashlife_free,
};
