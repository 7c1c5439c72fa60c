/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The automatic engine: one of the others at work, and life-choice.c to say when to change. Only
 * whole patterns pass between them, so a change can cost time but never a cell. Progress is
 * measured against the thread's own processor time: by the clock, whichever engine happened to run
 * while another program had the core would seem slow. */

#include "core/life-error.h"
#include "engine/life-backend.h"
#include "engine/life-choice.h"
#include "engine/life-thread-pool.h"

/* No processor does better than these, in a microsecond. */
#define BEST_DENSE_CELLS 500000.0
#define BEST_SPARSE_GENERATIONS 200.0
/* On a bounded grid, a tile of the sparse engine costs as much as this many cells of the dense. */
#define CELLS_PER_TILE 32768
/* The same for a twisted side, which the dense engine copies cell by cell. */
#define SIDE_PER_TILE 256
/* Few enough for the sparse engine to load in a millisecond or two. */
#define FEW_LEAVES 4096
#define FEW_TABLE_LEAVES 512
/* A soup has more cells than this in a leaf, even as ash. Of machines, only small ones do. */
#define CROWDED_LEAF_CELLS 96
#define THIN_LEAF_CELLS 48
#define SMALL_MACHINE_CELLS 8192
/* What an engine loads in a microsecond. */
#define LOADED_BYTES 2000
/* A rival that is measured beside the engine at work gets one part in so many of the budget. */
#define ASIDE 8
/* A large grid with cells all over stays with the dense engine, which holds it in far less. */
#define MOST_ASIDE_ON_GRID ((gsize) 64 << 20)

typedef struct
{
  LifeBackend backend;
  LifeIsa isa;
  LifeJob limits;

  LifePattern *start; /* What the engine at work was loaded from, or is to be */
  mpz_t done;         /* Since then */
  LifeBackend *working;
  LifeEngineKind kind;
  LifeChoice choice;
} Auto;

/* @number, capped so that arithmetic on it cannot overflow. */
static double
estimate (mpz_srcptr number)
{
  return mpz_sizeinbase (number, 2) > 800 ? 0x1p800 : mpz_get_d (number);
}

static gboolean
is_endless (const Auto *self)
{
  return life_grid_is_endless (&self->start->grid);
}

static gboolean
supports (LifeEngineKind kind, const LifePattern *pattern)
{
  return life_backend_supports (kind, pattern->rule, &pattern->grid);
}

/* The first engine other than @other that can run @pattern; LIFE_ENGINE_AUTO if there is none. */
static LifeEngineKind
find_candidate (const LifePattern *pattern, LifeEngineKind other)
{
  for (LifeEngineKind kind = LIFE_ENGINE_AUTO + 1; kind < LIFE_N_ENGINE_KINDS; kind++)
    if (kind != other && supports (kind, pattern))
      return kind;
  return LIFE_ENGINE_AUTO;
}

LifeEngineKind
life_engine_find_steady (const LifePattern *pattern)
{
  return find_candidate (pattern, LIFE_ENGINE_HASHLIFE);
}

static LifeEngineKind
get_rival (const Auto *self)
{
  return find_candidate (self->start, self->kind);
}

static gboolean
count_down (const LifeNode *leaf, gint64 x, gint64 y, gpointer data)
{
  guint64 *left = data;

  return (*left)-- > 0;
}

static gboolean
has_more_leaves (const LifeCells *cells, guint64 limit)
{
  return life_cells_count (cells) > limit
         && !life_cells_foreach_tile (cells, NULL, count_down, &limit);
}

gboolean
life_cells_are_large_and_thin (const LifeCells *cells)
{
  return has_more_leaves (cells, MAX (life_cells_count (cells) / THIN_LEAF_CELLS, FEW_LEAVES));
}

/* A tree with many shared nodes suits HashLife, and may be too large for tiles. */
static gboolean
is_repetitive (const LifeCells *cells)
{
  return has_more_leaves (cells, 4 * life_cells_get_size (cells, NULL)
                                     / (LIFE_TILE_SIDE * sizeof (guint64)));
}

static LifeEngineKind
get_favourite (const LifePattern *pattern)
{
  const LifeCells *cells = pattern->cells;
  const LifeGrid *grid = &pattern->grid;
  const guint64 tiles =
      grid->width * grid->height / CELLS_PER_TILE
      + (life_grid_is_plain (grid) ? 0 : (grid->width + grid->height) / SIDE_PER_TILE);

  /* The table engine takes 9 KB for each leaf, and steps every cell once before any can sleep. */
  if (supports (LIFE_ENGINE_TABLE, pattern) && has_more_leaves (cells, FEW_TABLE_LEAVES))
    return LIFE_ENGINE_HASHLIFE;

  if (life_grid_is_endless (&pattern->grid))
    return (has_more_leaves (cells, FEW_LEAVES) && is_repetitive (cells))
                   || life_cells_are_large_and_thin (cells)
               ? LIFE_ENGINE_HASHLIFE
               : LIFE_ENGINE_SPARSE;

  return tiles < 16 || has_more_leaves (cells, MIN (tiles, 1 << 22)) ? LIFE_ENGINE_DENSE
                                                                     : LIFE_ENGINE_SPARSE;
}

static LifeEngineKind
choose_first (const LifePattern *pattern)
{
  const LifeEngineKind favourite = get_favourite (pattern);

  return supports (favourite, pattern) ? favourite : life_engine_find_steady (pattern);
}

static LifePattern *
get_pattern (Auto *self, GError **error)
{
  g_autoptr (LifeCells) cells = self->working->class->get_cells (self->working, error);
  g_autoptr (LifePattern) moved = cells ? life_pattern_with_cells (self->start, cells) : NULL;
  LIFE_NUMBER (generation);

  mpz_add (generation, self->start->generation, self->done);
  return moved ? life_pattern_with_generation (moved, generation) : NULL;
}

static LifeBackend *
load (const Auto *self, LifeEngineKind kind, const LifePattern *pattern, gsize memory,
      const LifeJob *job, GError **error)
{
  const LifeJob limits = { job ? job->cancellable : NULL, memory, self->limits.threads };

  return life_backend_class_for (kind)->load (pattern, self->isa, &limits, error);
}

/* Frees the engine at work before its rival takes the same budget. */
static gboolean
hand_over (Auto *self, GError **error)
{
  if (self->working)
    {
      LifePattern *pattern = get_pattern (self, error);

      if (!pattern)
        return FALSE;
      life_pattern_unref (self->start);
      self->start = pattern;
      mpz_set_ui (self->done, 0);
      self->working->class->free (self->working);
      self->working = NULL;
    }
  self->kind = get_rival (self);
  return TRUE;
}

static gsize
get_memory_aside (const Auto *self)
{
  const gsize loadable =
      (gsize) self->choice.measuring_time * LOADED_BYTES * (is_endless (self) ? 2 : 4);
  const gsize memory = MIN (life_job_get_memory (&self->limits) / ASIDE + 1, loadable);

  return self->kind == LIFE_ENGINE_DENSE ? MIN (memory, MOST_ASIDE_ON_GRID) : memory;
}

/* The rival's rate over a short run from the present state, or 0. */
static double
measure_rival (Auto *self, const LifeJob *job)
{
  const gint64 time = self->choice.measuring_time;
  const gsize memory = get_memory_aside (self);
  g_autoptr (LifePattern) pattern = get_pattern (self, NULL);
  LifeBackend *rival = pattern ? load (self, get_rival (self), pattern, memory, job, NULL) : NULL;
  double rate = 0;
  LIFE_NUMBER (remaining);

  /* The first generations wake every tile and touch fresh memory, so they do not count. */
  mpz_set_ui (remaining, LIFE_WAKING_GENERATIONS);
  if (rival
      && rival->class->advance (rival, remaining, g_get_monotonic_time () + 3 * time, job, NULL))
    {
      const gint64 start = life_get_thread_time ();

      mpz_set_ui (remaining, G_MAXUINT32);
      if (rival->class->advance (rival, remaining, g_get_monotonic_time () + time / 2, job, NULL))
        rate = (double) (G_MAXUINT32 - mpz_get_ui (remaining))
               / MAX (1, life_get_thread_time () - start);
    }
  if (rival)
    rival->class->free (rival);
  return rate;
}

static gboolean
review (Auto *self, mpz_srcptr remaining, const LifeJob *job, GError **error)
{
  const LifeAdvice advice =
      life_choice_review (&self->choice, is_endless (self), estimate (remaining));

  if (advice == LIFE_ADVICE_STAY
      || (advice == LIFE_ADVICE_MEASURE
          && !life_choice_prefers_rival (&self->choice, measure_rival (self, job))))
    return TRUE;
  return hand_over (self, error);
}

/* Runs the engine at work, loading it first if need be, until its next review. */
static gboolean
work (Auto *self, mpz_ptr remaining, gint64 deadline, const LifeJob *job, GError **error)
{
  gint64 start = life_get_thread_time ();
  double generations = -estimate (self->done);
  gboolean ok;

  if (!self->working)
    {
      const gint64 before = start;

      self->working = load (self, self->kind, self->start, self->limits.memory, job, error);
      start = life_get_thread_time ();
      life_choice_begin (&self->choice, self->kind, start - before);
      if (!self->working)
        return FALSE;
    }

  const gint64 review_at = g_get_monotonic_time () + life_choice_get_time_left (&self->choice);

  mpz_add (self->done, self->done, remaining);
  ok = self->working->class->advance (self->working, remaining, MIN (deadline, review_at), job,
                                      error);
  mpz_sub (self->done, self->done, remaining);
  generations += estimate (self->done);
  life_choice_record (&self->choice, generations, life_get_thread_time () - start);
  return ok;
}

static gboolean
auto_advance (LifeBackend *backend, mpz_ptr remaining, gint64 deadline, const LifeJob *job,
              GError **error)
{
  Auto *self = (Auto *) backend;
  gboolean rival_failed = FALSE;

  do
    {
      g_autoptr (GError) failure = NULL;

      if (self->working && life_choice_get_time_left (&self->choice) == 0
          && !review (self, remaining, job, error))
        return FALSE;

      if (work (self, remaining, deadline, job, &failure))
        rival_failed &= mpz_sgn (self->done) == 0;
      else if (failure->domain != LIFE_ERROR || rival_failed
               || get_rival (self) == LIFE_ENGINE_AUTO)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
      else if (hand_over (self, error))
        rival_failed = TRUE;
      else
        return FALSE;
    }
  while (mpz_sgn (remaining) > 0 && (!self->working || g_get_monotonic_time () <= deadline));
  return TRUE;
}

static LifeCells *
auto_get_cells (LifeBackend *backend, GError **error)
{
  Auto *self = (Auto *) backend;
  const gint64 start = life_get_thread_time ();
  LifeCells *cells;

  if (!self->working)
    return life_cells_ref (self->start->cells);

  /* When every frame is shown, this is part of what an engine costs. */
  cells = self->working->class->get_cells (self->working, error);
  life_choice_record (&self->choice, 0, life_get_thread_time () - start);
  return cells;
}

static void
auto_free (LifeBackend *backend)
{
  Auto *self = (Auto *) backend;

  if (self->working)
    self->working->class->free (self->working);
  life_pattern_unref (self->start);
  mpz_clear (self->done);
  g_free (self);
}

static double
get_best_rival_rate (const Auto *self)
{
  const LifeGrid *grid = &self->start->grid;

  if (get_rival (self) == LIFE_ENGINE_DENSE)
    return BEST_DENSE_CELLS / grid->width / grid->height;
  return get_rival (self) == LIFE_ENGINE_AUTO ? 0 : BEST_SPARSE_GENERATIONS;
}

static gboolean
is_crowded (const Auto *self)
{
  const guint64 count = life_cells_count (self->start->cells);

  return is_endless (self) && self->kind == LIFE_ENGINE_SPARSE && count > SMALL_MACHINE_CELLS
         && !has_more_leaves (self->start->cells,
                              (count - SMALL_MACHINE_CELLS) / CROWDED_LEAF_CELLS);
}

static LifeBackend *
auto_load (const LifePattern *pattern, LifeIsa isa, const LifeJob *job, GError **error)
{
  Auto *self = g_new0 (Auto, 1);

  self->backend.class = &life_auto_backend;
  self->isa = isa;
  if (job)
    self->limits = (LifeJob){ .memory = job->memory, .threads = job->threads };
  self->start = life_pattern_ref (pattern);
  mpz_init (self->done);
  self->kind = choose_first (pattern);
  life_choice_init (&self->choice, get_best_rival_rate (self), is_crowded (self));
  return &self->backend;
}

LifeEngineKind
life_auto_get_kind (const LifeBackend *backend)
{
  return ((const Auto *) backend)->kind;
}

const LifeBackendClass life_auto_backend = {
  .forms = LIFE_KERNEL_FORM_BLOCK | LIFE_KERNEL_FORM_TREE | LIFE_KERNEL_FORM_RANGE,
  .load = auto_load,
  .advance = auto_advance,
  .get_cells = auto_get_cells,
  .free = auto_free,
};
