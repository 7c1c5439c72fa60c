/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Before each round of the sparse engine, the middle of each window is counted in all generations
 * of that round. A tile that sleeps has the counts of two rounds ago. */

#include "engine/sparse/life-population-trace.h"

#include "engine/sparse/life-sparse.h"

/* Of the job's memory */
#define MEMO_SHARE 8
/* A window's counts lie side by side in one word. */
#define COUNT_BITS 16

G_STATIC_ASSERT (LIFE_TRACE_STRIDE == LIFE_HALO);

struct _LifePopulationTrace
{
  const LifeJob *job;
  LifeBackend *backend;
  LifeSparseMemo *memo;
  GArray *counts[2]; /* Of each tile, in either phase */
  mpz_t remaining;
};

LifePopulationTrace *
life_population_trace_new (const LifePattern *pattern, const LifeJob *job)
{
  const gsize memory = life_job_get_memory (job);
  const LifeJob own = { job->cancellable, memory - memory / MEMO_SHARE, .threads = 1 };
  LifeBackend *backend =
      life_sparse_backend.load (pattern, life_isa_resolve (LIFE_ISA_BEST), &own, NULL);
  LifePopulationTrace *self;

  if (!backend)
    return NULL;
  self = g_new (LifePopulationTrace, 1);
  self->job = job;
  self->backend = backend;
  self->memo = life_sparse_add_memo (backend, memory / MEMO_SHARE);
  for (guint phase = 0; phase < 2; phase++)
    self->counts[phase] = g_array_new (FALSE, TRUE, sizeof (guint64));
  mpz_init (self->remaining);
  return self;
}

void
life_population_trace_free (LifePopulationTrace *self)
{
  life_sparse_backend.free (self->backend);
  for (guint phase = 0; phase < 2; phase++)
    g_array_unref (self->counts[phase]);
  mpz_clear (self->remaining);
  g_free (self);
}

static guint64
count_window (LifeTileId id, gpointer backend)
{
  guint64 counts = 0;

  for (guint time = 0; time < LIFE_TRACE_STRIDE; time++)
    counts |= (guint64) life_sparse_count_foreseen (backend, id, time) << time * COUNT_BITS;
  return counts;
}

static void
add_tiles (LifePopulationTrace *self, guint64 populations[LIFE_TRACE_STRIDE])
{
  const LifeSparseTiles *tiles = life_sparse_get_tiles (self->backend);
  GArray *array = self->counts[life_sparse_tiles_get_phase (tiles)];
  guint64 *counts = (guint64 *) (gpointer) g_array_set_size (array, tiles->n_slots)->data;

  for (LifeTileId id = 1; id < tiles->n_slots; id++)
    {
      /* A ship may have left or landed since the last count. That wakes only the round after. */
      if (!life_sparse_tiles_is_used (tiles, id))
        counts[id] = 0;
      else if (tiles->entries[id].woken + 1 >= tiles->round)
        counts[id] = life_sparse_memo_measure (self->memo, id, count_window, self->backend);
#pragma GCC unroll 4
      for (guint time = 0; time < LIFE_TRACE_STRIDE; time++)
        populations[time] += (guint16) (counts[id] >> time * COUNT_BITS);
    }
}

gboolean
life_population_trace_step (LifePopulationTrace *self, guint64 populations[LIFE_TRACE_STRIDE])
{
  const LifeSparseShips *ships = life_sparse_get_ships (self->backend);
  guint64 sums[LIFE_TRACE_STRIDE] = { 0 };

  add_tiles (self, sums);
  for (guint time = 0; time < LIFE_TRACE_STRIDE; time++)
    populations[time] = sums[time] + (ships ? life_sparse_ships_count_cells (ships, time) : 0);
  mpz_set_ui (self->remaining, LIFE_TRACE_STRIDE);
  return life_job_check (self->job, NULL)
         && life_sparse_backend.advance (self->backend, self->remaining, G_MAXINT64, self->job,
                                         NULL);
}

LifeCells *
life_population_trace_get_cells (LifePopulationTrace *self)
{
  return life_sparse_backend.get_cells (self->backend, NULL);
}
