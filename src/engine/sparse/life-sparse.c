/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sparse engine: it computes only where something is happening.
 *
 * Layout. The plane is cut into patches of 56x56 cells. To advance one, the engine gathers a window
 * of 64x64 cells, which fits in eight AVX-512 registers, and steps it four times. Each step spoils
 * one more ring of cells, which leaves a true patch in the middle. The window is the patch and a
 * strip of its neighbours to the east and south, so the new patch lies four cells to the south-east
 * of the old. The next round takes its strips from the west and north, and comes back. A tile thus
 * owns two patches, one for each of these phases. A round reads one phase and writes the other, in
 * any order and on any number of threads, and a tile needs three neighbours in place of eight.
 *
 * Sleep. A round overwrites the patch of two rounds ago. If no cell of a window differs from two
 * rounds ago, then the patch that it would give is there already. So a tile is visited only if the
 * last round changed a cell that its window sees, and whatever has a period of 1, 2, 4 or 8 costs
 * nothing. This holds from the third round on; the first two visit every tile. A tile that does not
 * exist counts as blank and asleep: a change that it would see makes it, and a sweep frees those
 * whose windows are blank in both phases.
 *
 * Memory. Many tiles would wait for memory several times as long as they compute. So the queue is
 * kept in about the order of the tiles, and each window is fetched a few visits ahead.
 *
 * Odd steps. Rounds are never cut short. The engine notes the generations left over, and works them
 * out only for a picture, from the windows. The picture of the same moment two rounds ago is still
 * right wherever the tiles have slept, so stepping one by one skips settled areas too.
 *
 * Other rules and grids. Rules that only count neighbours run in registers; the others stack a
 * batch of windows into a strip for life-circuit.h. Two rounds are an even number of generations,
 * so B0 rules may sleep as well. On a bounded grid a round is one generation, since a twisted edge
 * can join cells in ways that no flat halo shows: windows get one ring of ghost cells, and a change
 * on the rim wakes the tiles across the edge.
 *
 * Ships never sleep, so those that fly alone are taken out of the tiles: see life-sparse-ships.c.
 */

#include "engine/sparse/life-sparse.h"

#include "engine/kernel/life-circuit.h"
#include "engine/life-thread-pool.h"
#include "engine/sparse/life-sparse-cells.h"
#include "engine/sparse/life-sparse-edges.h"
#include "engine/sparse/life-sparse-kernel.h"

#include <string.h>

/* Windows in one strip. */
#define BATCH 8
#define STRIP_ROWS (BATCH * LIFE_WINDOW_SIDE)
/* Work is counted in visits of Life, which take about 35 ns each. */
#define CHECK_WORK 2048 /* Between two looks at the clock */
#define TASK_WORK 256
#define LEAST_SHARED_WORK 2048
#define MOST_SHARED_WORK 131072
#define MAX_WORKERS 32

#define FIRST_ROUND 2
/* Most engines do not live to see this round, and are spared looking for ships. */
#define FIRST_SHIPS_ROUND 32
/* Keeps a small pattern, whose corner is often its origin, within one tile. */
#define LATTICE_OFFSET 16

typedef struct
{
  LifeBackend backend;
  LifeRule *rule;
  LifeGrid grid;
  LifeIsa isa;
  const LifeSparseKernel *kernel;
  gboolean conway, bounded, starts_odd;
  LifePolynomial polynomials[2];
  guint round_length; /* Generations */
  guint visit_work;

  LifeSparseTiles tiles;
  LifeSparseShips *ships;
  LifeSparseMemo *memo; /* May be NULL */
  gsize n_visited;      /* Of the present round's queue */
  guint left_over;      /* Generations since the start of the present round */
  LifeSparseSnapshots snapshots;

  guint threads;
  LifeThreadPool *pool;
  LifeCircuit *circuits[MAX_WORKERS]; /* Each made by its worker when first needed */
} Sparse;

typedef struct
{
  _Alignas(64) guint64 rows[2][LIFE_MAX_PLANES * STRIP_ROWS];
} Strips;

static LifeCircuit *
get_circuit (Sparse *self, guint worker)
{
  if (!self->circuits[worker])
    self->circuits[worker] = life_circuit_new (self->rule, self->isa);
  return self->circuits[worker];
}

/* Steps the first strip to and fro, and returns the one that has the result. */
static guint64 *
step_strips (Sparse *self, guint worker, Strips *strips, gsize n_windows, guint generations)
{
  const guint64 done = (self->tiles.round - FIRST_ROUND) * self->round_length;

  for (guint i = 0; i < generations; i++)
    life_circuit_step_strip (get_circuit (self, worker), (self->starts_odd + done + i) & 1,
                             strips->rows[i & 1], strips->rows[~i & 1],
                             n_windows * LIFE_WINDOW_SIDE, STRIP_ROWS);
  return strips->rows[generations & 1];
}

static void
visit_batch (Sparse *self, guint worker, gsize first, gsize n_windows)
{
  const LifeSparseTiles *tiles = &self->tiles;
  const LifeTileId *ids = tiles->queue + first;
  Strips strips;
  guint64 *rows = strips.rows[0];

  for (gsize i = 0; i < n_windows; i++, rows += LIFE_WINDOW_SIDE)
    {
      self->kernel->gather (tiles, ids[i], rows, STRIP_ROWS);
      if (self->bounded)
        life_sparse_tiles_add_ghosts (tiles, &self->grid, ids[i], rows, STRIP_ROWS);
    }

  rows = step_strips (self, worker, &strips, n_windows, self->round_length);
  for (gsize i = 0; i < n_windows; i++, rows += LIFE_WINDOW_SIDE)
    {
      const LifeChanges rim =
          self->bounded ? life_sparse_tiles_trim (tiles, &self->grid, ids[i], rows, STRIP_ROWS) : 0;

      tiles->changes[first + i] = rim | self->kernel->scatter (tiles, ids[i], rows, STRIP_ROWS);
    }
}

static void
compute (Sparse *self, guint worker, gsize first, gsize last)
{
  if (self->tiles.interleaved)
    self->kernel->visit (&self->tiles, self->conway ? NULL : self->polynomials, first, last);
  else
    for (gsize i = first; i < last; i += BATCH)
      visit_batch (self, worker, i, MIN (BATCH, last - i));
}

static void
compute_for_memo (gsize first, gsize last, gpointer data)
{
  compute (data, 0, first, last);
}

static void
visit (Sparse *self, guint worker, gsize first, gsize last)
{
  if (self->memo)
    life_sparse_memo_visit (self->memo, first, last, compute_for_memo, self);
  else
    compute (self, worker, first, last);
}

static gsize
get_task_size (const Sparse *self)
{
  return MAX (TASK_WORK / self->visit_work, BATCH);
}

static void
visit_task (gsize task, guint worker, gpointer data)
{
  Sparse *self = data;
  const gsize first = self->n_visited + task * get_task_size (self);

  visit (self, worker, first, MIN (first + get_task_size (self), self->tiles.n_queued));
}

/* Visits the next part of the queue, and returns the work that this was. */
static gsize
visit_some (Sparse *self)
{
  gsize n_visits = self->tiles.n_queued - self->n_visited;

  if (n_visits * self->visit_work < LEAST_SHARED_WORK)
    visit (self, 0, self->n_visited, self->tiles.n_queued);
  else
    {
      const gsize size = get_task_size (self);
      const gsize n_tasks =
          MIN ((n_visits + size - 1) / size, MOST_SHARED_WORK / (size * self->visit_work));

      if (!self->pool)
        self->pool = life_thread_pool_new (
            MIN (life_job_get_threads (&(LifeJob){ .threads = self->threads }), MAX_WORKERS));
      life_thread_pool_run (self->pool, n_tasks, visit_task, self);
      n_visits = MIN (n_visits, n_tasks * size);
    }
  self->n_visited += n_visits;
  return n_visits * self->visit_work;
}

static gsize
count_ships (const Sparse *self)
{
  return self->ships ? life_sparse_ships_count (self->ships) : 0;
}

static gboolean
wake (Sparse *self)
{
  return life_sparse_tiles_wake_changed (&self->tiles)
         && (!self->bounded || life_sparse_tiles_wake_across_edges (&self->tiles, &self->grid));
}

/* If this fails the round stays open, and the phase that it reads is still the true state. */
static gboolean
finish_round (Sparse *self, GError **error)
{
  LifeSparseTiles *tiles = &self->tiles;

  if (!wake (self)
      && !(tiles->round >= FIRST_ROUND && life_sparse_tiles_sweep (tiles) && wake (self)))
    return life_set_memory_error (error, tiles->budget);
  if (tiles->round == FIRST_ROUND)
    life_sparse_tiles_wake_all (tiles);

  life_sparse_tiles_finish_round (tiles);
  /* Ships coast only outside the tiles' extent, so that should be tight when they fall asleep. */
  if (tiles->n_tiles > tiles->sweep_at
      || (self->n_visited > 0 && tiles->n_queued == 0 && count_ships (self) > 0))
    life_sparse_tiles_sweep (tiles);
  self->n_visited = 0;
  return TRUE;
}

static gboolean
is_inspection_due (const Sparse *self)
{
  return self->n_visited == 0 && self->tiles.round % LIFE_SHIPS_INTERVAL == 0
         && self->tiles.round >= FIRST_SHIPS_ROUND && !self->bounded && self->tiles.planes == 1;
}

static gboolean
inspect_ships (Sparse *self, GError **error)
{
  if (!self->ships)
    self->ships = life_sparse_ships_new (&self->tiles, get_circuit (self, 0), self->starts_odd);
  return life_sparse_ships_inspect (self->ships, error);
}

/* With every tile asleep only the ships move. Skips up to @limit rounds, from one inspection to
 * another, and returns how many. */
static guint64
coast (Sparse *self, guint64 limit)
{
  const guint64 free_rounds = life_sparse_ships_get_free_rounds (self->ships);
  const guint64 rounds = MIN (limit, free_rounds) / LIFE_SHIPS_INTERVAL * LIFE_SHIPS_INTERVAL;

  self->tiles.round += rounds;
  return rounds;
}

/* Runs until fewer generations are @left than the round needs, or enough work has been done. */
static gboolean
run_rounds (Sparse *self, guint64 *left, GError **error)
{
  const LifeSparseTiles *tiles = &self->tiles;

  for (gsize work = 0; work < CHECK_WORK && *left >= self->round_length - self->left_over; work++)
    {
      if (is_inspection_due (self))
        {
          /* The limit spares the round that follows. */
          if (tiles->n_queued == 0 && self->ships)
            *left -= LIFE_HALO * coast (self, (*left + self->left_over - LIFE_HALO) / LIFE_HALO);
          if (!inspect_ships (self, error))
            return FALSE;
          work += count_ships (self) / 4;
        }

      work += visit_some (self);
      if (self->n_visited < tiles->n_queued)
        continue;
      if (!finish_round (self, error))
        return FALSE;
      *left -= self->round_length - self->left_over;
      self->left_over = 0;
      if (tiles->n_queued == 0 && count_ships (self) == 0)
        break;
    }
  return TRUE;
}

/* Moves to the right place in the cycle of two rounds, without running any. */
static void
skip_rest (Sparse *self, mpz_ptr remaining)
{
  const guint generations = self->left_over + mpz_fdiv_ui (remaining, 2 * self->round_length);

  self->tiles.round += generations / self->round_length;
  self->left_over = generations % self->round_length;
  mpz_set_ui (remaining, 0);
}

static gboolean
is_within_reach (const LifeSparseTiles *tiles)
{
  const gint64 x = tiles->x + tiles->extent.x, y = tiles->y + tiles->extent.y;
  const gint64 reach = LIFE_REACH + (1 << 20);

  return MIN (x, y) > -reach && MAX (x + tiles->extent.width, y + tiles->extent.height) < reach;
}

static gboolean
sparse_advance (LifeBackend *backend, mpz_ptr remaining, gint64 deadline, const LifeJob *job,
                GError **error)
{
  Sparse *self = (Sparse *) backend;

  while (self->tiles.n_queued > 0 || count_ships (self) > 0)
    {
      const guint64 wanted = mpz_fits_slong_p (remaining) ? mpz_get_ui (remaining) : G_MAXINT64;
      guint64 left = wanted;
      const gboolean ok = (is_within_reach (&self->tiles) || life_sparse_tiles_refuse_reach (error))
                          && run_rounds (self, &left, error);

      mpz_sub_ui (remaining, remaining, wanted - left);
      if (!ok)
        return FALSE;
      if (mpz_cmp_ui (remaining, self->round_length - self->left_over) < 0)
        break;
      if (!life_job_check (job, error))
        return FALSE;
      if (g_get_monotonic_time () > deadline)
        return TRUE;
    }

  /* Either nothing is awake, or too little remains for a round. */
  skip_rest (self, remaining);
  return TRUE;
}

static void
foresee_planes (LifeBackend *backend, LifeTileId id, guint generations, guint64 *rows)
{
  Sparse *self = (Sparse *) backend;
  const guint64 *stepped;
  Strips strips;

  if (self->tiles.interleaved)
    {
      self->kernel->foresee (&self->tiles, self->conway ? NULL : self->polynomials, id, generations,
                             rows);
      return;
    }

  self->kernel->gather (&self->tiles, id, strips.rows[0], STRIP_ROWS);
  stepped = step_strips (self, 0, &strips, 1, generations);
  for (guint plane = 0; plane < self->tiles.planes; plane++)
    memcpy (rows + plane * LIFE_WINDOW_SIDE, stepped + plane * STRIP_ROWS,
            LIFE_WINDOW_SIDE * sizeof *rows);
}

void
life_sparse_foresee (LifeBackend *backend, LifeTileId id, guint generations, guint64 *rows)
{
  const guint n_planes = ((Sparse *) backend)->tiles.planes;
  guint64 planes[LIFE_MAX_PLANES * LIFE_WINDOW_SIDE];

  if (n_planes == 1)
    {
      foresee_planes (backend, id, generations, rows);
      return;
    }
  foresee_planes (backend, id, generations, planes);
  memcpy (rows, planes, LIFE_WINDOW_SIDE * sizeof *rows);
  for (guint i = LIFE_WINDOW_SIDE; i < n_planes * LIFE_WINDOW_SIDE; i++)
    rows[i % LIFE_WINDOW_SIDE] |= planes[i];
}

guint
life_sparse_count_foreseen (LifeBackend *backend, LifeTileId id, guint generations)
{
  guint64 rows[LIFE_WINDOW_SIDE], middle[LIFE_WINDOW_SIDE] = { 0 };

  life_sparse_foresee (backend, id, generations, rows);
  for (guint y = 0; y < LIFE_PATCH_SIDE; y++)
    middle[y] = rows[LIFE_HALO + y] >> LIFE_HALO & LIFE_PATCH_MASK;
  return ((Sparse *) backend)->kernel->count (middle);
}

static void
get_window (LifeTileId id, guint64 *rows, gpointer data)
{
  foresee_planes (data, id, ((Sparse *) data)->left_over, rows);
}

static LifeCells *
sparse_get_cells (LifeBackend *backend, GError **error)
{
  Sparse *self = (Sparse *) backend;
  const guint moment = life_sparse_tiles_get_phase (&self->tiles) * LIFE_HALO + self->left_over;
  g_autoptr (LifeCells) cells =
      life_sparse_snapshots_take (&self->snapshots, &self->tiles, moment, get_window, self);

  if (!cells)
    life_set_memory_error (error, self->tiles.budget);
  else if (count_ships (self) > 0)
    return life_sparse_ships_add_to (self->ships, cells, self->left_over, error);
  return g_steal_pointer (&cells);
}

static void
sparse_free (LifeBackend *backend)
{
  Sparse *self = (Sparse *) backend;

  g_clear_pointer (&self->pool, life_thread_pool_free);
  g_clear_pointer (&self->ships, life_sparse_ships_free);
  g_clear_pointer (&self->memo, life_sparse_memo_free);
  for (guint i = 0; i < MAX_WORKERS; i++)
    g_clear_pointer (&self->circuits[i], life_circuit_free);
  life_sparse_tiles_clear (&self->tiles);
  life_sparse_snapshots_clear (&self->snapshots);
  life_rule_unref (self->rule);
  g_free (self);
}

/* Whether the kernel can keep a window in registers, as opposed to stepping strips. */
static gboolean
prepare_rule (Sparse *self)
{
  const LifeCircuit *circuit;

  self->conway = life_rule_is_conway (self->rule);
  self->visit_work = 1;
  if (self->conway && !self->bounded)
    return TRUE;

  circuit = get_circuit (self, 0);
  self->visit_work += life_circuit_get_cost (circuit) * self->round_length / 48;
  if (self->bounded || !life_circuit_get_polynomial (circuit, FALSE))
    return FALSE;
  for (guint i = 0; i < 2; i++)
    self->polynomials[i] = *life_circuit_get_polynomial (circuit, (self->starts_odd + i) & 1);
  return TRUE;
}

static LifeBackend *
sparse_load (const LifePattern *pattern, LifeIsa isa, const LifeJob *job, GError **error)
{
  const LifeCells *cells = pattern->cells;
  Sparse *self = g_new0 (Sparse, 1);

  self->backend.class = &life_sparse_backend;
  self->rule = life_rule_ref (pattern->rule);
  self->grid = pattern->grid;
  self->isa = isa;
  self->kernel = LIFE_PICK_KERNEL (life_sparse_kernel, isa);
  self->bounded = !life_grid_is_endless (&pattern->grid);
  self->starts_odd = life_pattern_is_odd (pattern);
  self->round_length = self->bounded ? 1 : LIFE_HALO;
  self->threads = job ? job->threads : 0;
  life_sparse_tiles_init (&self->tiles, life_rule_get_planes (pattern->rule), prepare_rule (self),
                          cells->origin_x - LATTICE_OFFSET, cells->origin_y - LATTICE_OFFSET,
                          life_job_get_memory (job));
  life_sparse_snapshots_init (&self->snapshots, cells);

  if (life_sparse_tiles_load (&self->tiles, cells, job, error) && finish_round (self, error))
    return &self->backend;
  sparse_free (&self->backend);
  return NULL;
}

void
life_sparse_restart (LifeBackend *backend)
{
  Sparse *self = (Sparse *) backend;

  life_sparse_tiles_empty (&self->tiles);
  self->tiles.round = FIRST_ROUND;
  self->n_visited = self->left_over = 0;
  g_clear_pointer (&self->ships, life_sparse_ships_free);
  if (self->memo)
    life_sparse_memo_restart (self->memo);
}

LifeSparseMemo *
life_sparse_add_memo (LifeBackend *backend, gsize memory)
{
  Sparse *self = (Sparse *) backend;

  return self->memo = life_sparse_memo_new (&self->tiles, memory);
}

LifeSparseTiles *
life_sparse_get_tiles (LifeBackend *backend)
{
  return &((Sparse *) backend)->tiles;
}

const LifeSparseShips *
life_sparse_get_ships (const LifeBackend *backend)
{
  return ((const Sparse *) backend)->ships;
}

guint
life_sparse_count_cells (const LifeBackend *backend, LifeTileId id)
{
  const Sparse *self = (const Sparse *) backend;
  const guint64 *patch = life_sparse_tiles_patch (&self->tiles, id, 0);
  _Alignas(64) guint64 live[LIFE_WINDOW_SIDE];

  if (self->tiles.planes == 1)
    return self->kernel->count (patch);
  memcpy (live, patch, sizeof live);
  for (guint i = LIFE_WINDOW_SIDE; i < self->tiles.planes * LIFE_WINDOW_SIDE; i++)
    live[i % LIFE_WINDOW_SIDE] &= ~patch[i];
  return self->kernel->count (live);
}

const LifeBackendClass life_sparse_backend = {
  .forms = LIFE_KERNEL_FORM_BLOCK,
  .load = sparse_load,
  .advance = sparse_advance,
  .get_cells = sparse_get_cells,
  .free = sparse_free,
};
