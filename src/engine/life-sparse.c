/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sparse engine: it computes only where something is happening.
 *
 * Layout. The plane is cut into blocks of 56x56 cells. To advance one, the engine gathers a window
 * of 64x64 cells, which fits in eight AVX-512 registers, and steps it four times. Each step spoils
 * one more ring of cells, which leaves a true block in the middle. The window is the block and a
 * strip of its neighbours to the east and south, so the new block lies four cells to the south-east
 * of the old. The next round takes its strips from the west and north, and comes back. A tile thus
 * owns two blocks, one for each of these phases. A round reads one phase and writes the other, in
 * any order and on any number of threads, and a tile needs three neighbours in place of eight.
 *
 * Sleep. A round overwrites the block of two rounds ago. If no cell of a window differs from two
 * rounds ago, then the block that it would give is there already. So a tile is visited only if the
 * last round changed a cell that its window sees, and whatever has a period of 1, 2, 4 or 8 costs
 * nothing. This holds from the third round on; the first two visit every tile. A tile that does not
 * exist counts as blank and asleep: a change that it would see makes it, and a sweep frees those
 * whose windows are blank in both phases.
 *
 * Odd steps. Rounds are never cut short. The engine notes the generations left over, and works them
 * out only for a picture, from the windows. The picture of the same moment two rounds ago is still
 * right wherever the tiles have slept, so stepping one by one skips settled areas too.
 *
 * Other rules and grids. Life has a kernel of its own; other rules stack a batch of windows into a
 * strip for life-circuit.h. Two rounds are an even number of generations, so B0 rules may sleep as
 * well. On a bounded grid a round is one generation, since a twisted edge can join cells in ways
 * that no flat halo shows: windows get one ring of ghost cells, and a change on the rim wakes the
 * tiles across the edge. */

#include "engine/life-backend.h"
#include "engine/life-circuit.h"
#include "engine/life-field-cells.h"
#include "engine/life-field-edges.h"
#include "engine/life-sparse-kernel.h"

#include <string.h>

/* Windows in one strip. */
#define BATCH 8
#define STRIP_ROWS (BATCH * LIFE_WINDOW_SIDE)
/* Visits between two looks at the clock. */
#define SLICE 1024
#define FIRST_ROUND 2
/* Keeps a small pattern, whose corner is often its origin, within one tile. */
#define LATTICE_OFFSET 16

typedef struct
{
  LifeBackend backend;
  const LifeSparseKernel *kernel;
  LifeCircuit *circuit; /* NULL for Life on the endless plane */
  LifeGrid grid;
  gboolean bounded, starts_odd;
  guint round_length; /* Generations */

  LifeField field;
  gsize n_visited; /* Of the present round's queue */
  guint left_over; /* Generations since the start of the present round */
  LifeAlbum album;
} Sparse;

typedef struct
{
  _Alignas (64) guint64 rows[2][LIFE_MAX_PLANES * STRIP_ROWS];
} Strips;

/* Steps the first strip to and fro, and returns the one that has the result. */
static guint64 *
step_strips (const Sparse *self, Strips *strips, gsize n_windows, guint generations)
{
  const guint64 done = (self->field.round - FIRST_ROUND) * self->round_length;

  for (guint i = 0; i < generations; i++)
    life_circuit_step_strip (self->circuit, (self->starts_odd + done + i) & 1, strips->rows[i & 1],
                             strips->rows[~i & 1], n_windows * LIFE_WINDOW_SIDE, STRIP_ROWS);
  return strips->rows[generations & 1];
}

static void
visit_batch (const Sparse *self, gsize first, gsize n_windows)
{
  const LifeField *field = &self->field;
  const LifeTileId *ids = field->queue + first;
  Strips strips;
  guint64 *rows = strips.rows[0];

  for (gsize i = 0; i < n_windows; i++, rows += LIFE_WINDOW_SIDE)
    {
      self->kernel->gather (field, ids[i], rows, STRIP_ROWS);
      if (self->bounded)
        life_field_add_ghosts (field, &self->grid, ids[i], rows, STRIP_ROWS);
    }

  rows = step_strips (self, &strips, n_windows, self->round_length);
  for (gsize i = 0; i < n_windows; i++, rows += LIFE_WINDOW_SIDE)
    {
      const LifeChanges rim
          = self->bounded ? life_field_trim (field, &self->grid, ids[i], rows, STRIP_ROWS) : 0;

      field->changes[first + i] = rim | self->kernel->scatter (field, ids[i], rows, STRIP_ROWS);
    }
}

static void
visit (const Sparse *self, gsize first, gsize last)
{
  if (!self->circuit)
    self->kernel->visit (&self->field, first, last);
  else
    for (gsize i = first; i < last; i += BATCH)
      visit_batch (self, i, MIN (BATCH, last - i));
}

static gboolean
wake (Sparse *self)
{
  return life_field_wake_changed (&self->field)
         && (!self->bounded || life_field_wake_across_edges (&self->field, &self->grid));
}

/* If this fails the round stays open, and the phase that it reads is still the true state. */
static gboolean
finish_round (Sparse *self, GError **error)
{
  LifeField *field = &self->field;

  if (!wake (self) && !(field->round >= FIRST_ROUND && life_field_sweep (field) && wake (self)))
    return life_set_memory_error (error, field->budget);
  if (field->round == FIRST_ROUND)
    life_field_wake_all (field);

  life_field_finish_round (field);
  self->n_visited = 0;
  if (field->n_tiles > field->sweep_at)
    life_field_sweep (field);
  return TRUE;
}

/* With every tile asleep, only the place in the cycle of two rounds matters. */
static void
skip_asleep (Sparse *self, mpz_ptr remaining)
{
  const guint generations = self->left_over + mpz_fdiv_ui (remaining, 2 * self->round_length);

  self->field.round += generations / self->round_length;
  self->left_over = generations % self->round_length;
  mpz_set_ui (remaining, 0);
}

static gboolean
sparse_advance (LifeBackend *backend, mpz_ptr remaining, gint64 deadline, const LifeJob *job,
                GError **error)
{
  Sparse *self = (Sparse *) backend;
  const LifeField *field = &self->field;
  const guint64 wanted = mpz_fits_ulong_p (remaining) ? mpz_get_ui (remaining) : G_MAXUINT64;
  guint64 left = wanted;
  gsize allowance = SLICE;
  gboolean ok = TRUE;

  while (ok && field->n_queued > 0 && left >= self->round_length - self->left_over)
    {
      const gsize n_visits = MIN (allowance, field->n_queued - self->n_visited);

      visit (self, self->n_visited, self->n_visited + n_visits);
      self->n_visited += n_visits;
      allowance -= n_visits;

      if (self->n_visited == field->n_queued && (ok = finish_round (self, error)))
        {
          left -= self->round_length - self->left_over;
          self->left_over = 0;
        }
      if (ok && allowance == 0)
        {
          ok = life_job_check (job, error);
          if (g_get_monotonic_time () > deadline)
            break;
          allowance = SLICE;
        }
    }

  if (left < self->round_length - self->left_over)
    {
      self->left_over += left;
      left = 0;
    }
  mpz_sub_ui (remaining, remaining, wanted - left);
  if (field->n_queued == 0)
    skip_asleep (self, remaining);
  return ok;
}

static void
get_window (LifeTileId id, guint64 *rows, gpointer data)
{
  const Sparse *self = data;
  const guint64 *stepped;
  Strips strips;

  if (!self->circuit)
    {
      self->kernel->foresee (&self->field, id, self->left_over, rows);
      return;
    }

  self->kernel->gather (&self->field, id, strips.rows[0], STRIP_ROWS);
  stepped = step_strips (self, &strips, 1, self->left_over);
  for (guint plane = 0; plane < self->field.planes; plane++)
    memcpy (rows + plane * LIFE_WINDOW_SIDE, stepped + plane * STRIP_ROWS,
            LIFE_WINDOW_SIDE * sizeof *rows);
}

static LifeCells *
sparse_get_cells (LifeBackend *backend, GError **error)
{
  Sparse *self = (Sparse *) backend;
  const guint moment = life_field_get_phase (&self->field) * LIFE_HALO + self->left_over;
  LifeCells *cells = life_album_take_picture (&self->album, &self->field, moment, get_window, self);

  if (!cells)
    life_set_memory_error (error, self->field.budget);
  return cells;
}

static void
sparse_free (LifeBackend *backend)
{
  Sparse *self = (Sparse *) backend;

  g_clear_pointer (&self->circuit, life_circuit_free);
  life_field_clear (&self->field);
  life_album_clear (&self->album);
  g_free (self);
}

static LifeBackend *
sparse_load (const LifePattern *pattern, LifeIsa isa, const LifeJob *job, GError **error)
{
  const LifeCells *cells = pattern->cells;
  Sparse *self = g_new0 (Sparse, 1);

  self->backend.class = &life_sparse_backend;
  self->kernel = LIFE_PICK_KERNEL (life_sparse_kernel, isa);
  self->grid = pattern->grid;
  self->bounded = !life_grid_is_endless (&pattern->grid);
  self->starts_odd = life_pattern_is_odd (pattern);
  self->round_length = self->bounded ? 1 : LIFE_HALO;
  if (self->bounded || !life_rule_is_conway (&pattern->rule))
    self->circuit = life_circuit_new (&pattern->rule, isa);
  life_field_init (&self->field, life_rule_get_planes (&pattern->rule), !self->circuit,
                   cells->origin_x - LATTICE_OFFSET, cells->origin_y - LATTICE_OFFSET,
                   life_job_get_memory (job));
  life_album_init (&self->album, cells);

  if (life_field_load (&self->field, cells, job, error) && finish_round (self, error))
    return &self->backend;
  sparse_free (&self->backend);
  return NULL;
}

static gboolean
sparse_supports (const LifePattern *pattern)
{
  return TRUE;
}

const LifeBackendClass life_sparse_backend = {
  .supports = sparse_supports,
  .load = sparse_load,
  .advance = sparse_advance,
  .get_cells = sparse_get_cells,
  .free = sparse_free,
};
