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
 *   which takes about as long as one cache miss (life-hash-kernel.c). A rule that does more than
 *   count costs more for each cell, and has smaller leaves (life-byte-leaves.c).
 * - Only answers are stored as squares, under 24-bit ids (life-hash-pool.c). A question is just its
 *   four ids, kept beside its answer (life-hash-answers.c).
 * - Each level works on a batch of questions at a time, so that their cache misses overlap. The
 *   recursion is unrolled into one frame for each level, which also lets a step pause at a deadline
 *   and go on later (life-hash-solver.c).
 * - The frames and the root are all that hold ids, so the collector can run in mid-step and
 *   renumber freely (life-hash-store.c). It drops only what can be worked out again.
 * - Other threads work on the same step, in the same tables (life-hash-team.c).
 *
 * A step can have any length. At each level its bits say whether the first half is whole or idle,
 * and the rest is handed down to the second half.
 *
 * This file picks the steps. They double from one to the next, which costs little more than one
 * giant step, keeps time aligned with the squares so that answers recur, and leaves a true state
 * to fall back on when the run is cancelled.
 *
 * Now and then it has the pattern sorted into the two layers of
 * life-stream-solver.c. If that shows long streams that pass, it goes on in layers for good. */

#include "core/life-edit.h"
#include "core/life-error.h"
#include "engine/hashlife/life-hash-cells.h"
#include "engine/hashlife/life-hash-quads.h"
#include "engine/hashlife/life-hash-team.h"
#include "engine/hashlife/life-stream-survey.h"
#include "engine/life-backend.h"
#include "engine/life-thread-pool.h"

#define LEAST_FIRST_EXPONENT 4
#define MOST_FIRST_EXPONENT 10
/* In questions worked out. Sorting takes a few for each square of the pattern. */
#define FIRST_SORTING 50000
#define WORK_PER_SORTED_SQUARE 48
#define SORTING_INTERVAL 4
#define LEAST_SHARE_OF_STEP 6
/* A sorting that takes under this part of the time so far is repeated after half as much work
 * again. */
#define TIME_PER_CHEAP_SORTING 32
/* A step has run into something new once all the work is so many times what came before it. */
#define RUNAWAY_WORK 3
#define LEAST_RUNAWAY_WORK 2000000
#define CLOSING_IN_BITS 4
/* A pattern that has grown vast is not worth sorting. */
#define TIME_PER_SORTING_TIME 4
/* A step that needs more collections than this is redoing its own work, and is made shorter. */
#define MAX_COLLECTIONS_PER_STEP 16

typedef struct
{
  LifeBackend backend;
  LifeRule *rule;
  LifeStore store;
  LifeSchedule *schedule;
  LifeSolver *solver;
  LifeHashTeam *team;
  LifeStreamSolver *streams; /* While the pattern is in layers */
  LifeExporter exporters[LIFE_N_LAYERS];
  gint64 origin_x, origin_y;
  gboolean odd;
  LifeIsa isa;

  mpz_t step; /* The one in hand, or 0 */
  guint8 tag;
  guint exponent;    /* Of the longest step that may come next */
  guint64 n_lengths; /* Steps of that length in the time so far. It doubles when they are even. */
  guint collections; /* The store's, when the step began */

  guint64 next_sorting; /* By the solver's work */
  guint64 work_before;  /* The step in hand */
  gboolean is_doubling;
  gint64 time_spent, sorting_time_left;
  gboolean is_sorting; /* In place of a step */
  gboolean was_sorted; /* Since the last step */
} LifeHashLife;

static gboolean
hashlife_supports (const LifeRule *rule, const LifeGrid *grid)
{
  return life_grid_is_endless (grid) && !life_rule_fills_space (rule);
}

static void
hashlife_free (LifeBackend *backend)
{
  LifeHashLife *self = (LifeHashLife *) backend;

  g_clear_pointer (&self->streams, life_stream_solver_free);
  life_hash_team_free (self->team);
  life_solver_free (self->solver);
  life_schedule_free (self->schedule);
  for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
    life_exporter_clear (&self->exporters[layer]);
  life_store_clear (&self->store);
  life_rule_unref (self->rule);
  mpz_clear (self->step);
  g_free (self);
}

/* However short a step is, it makes every square anew. If most squares are far above the leaves, as
 * in a long stream, then short steps are a waste. */
static void
size_up (LifeHashLife *self)
{
  const gsize n_leaves = life_store_get_level (&self->store, self->store.leaf_level)->pool.count;
  gsize n_squares = 0;

  for (guint level = self->store.leaf_level; level <= self->store.root_level; level++)
    n_squares += life_store_get_level (&self->store, level)->pool.count;
  self->exponent = n_squares < FIRST_SORTING / 8
                       ? LEAST_FIRST_EXPONENT
                       : MIN (LEAST_FIRST_EXPONENT + 2 * (g_bit_storage (n_squares / n_leaves) - 1),
                              MOST_FIRST_EXPONENT);
  self->next_sorting = life_stream_solver_supports (self->rule)
                           ? FIRST_SORTING + WORK_PER_SORTED_SQUARE * n_squares
                           : G_MAXUINT64;
}

static LifeBackend *
hashlife_load (const LifePattern *pattern, LifeIsa isa, const LifeJob *job, GError **error)
{
  LifeHashLife *self = g_new (LifeHashLife, 1);
  LifeLeafStepper *stepper = life_leaf_stepper_new (pattern->rule, isa);

  *self = (LifeHashLife){
    .backend = { &life_hashlife_backend },
    .rule = life_rule_ref (pattern->rule),
    .origin_x = pattern->cells->origin_x,
    .origin_y = pattern->cells->origin_y,
    .odd = life_pattern_is_odd (pattern),
    .isa = isa,
  };
  mpz_init (self->step);
  life_store_init (&self->store, life_leaf_stepper_get_level (stepper),
                   life_leaf_stepper_get_planes (stepper), life_job_get_memory (job));
  for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
    life_exporter_init (&self->exporters[layer]);
  self->schedule = life_schedule_new (self->store.leaf_level, life_rule_alternates (self->rule));
  self->solver = life_solver_new (&self->store, self->schedule, stepper);
  self->team = life_hash_team_new (&self->store, self->solver, job ? job->threads : 0);

  if (!life_store_import (&self->store, pattern->cells, job, error))
    {
      hashlife_free (&self->backend);
      return NULL;
    }
  size_up (self);
  return &self->backend;
}

/* Doubles the root's side, with empty space all round. */
static gboolean
pad_root (LifeStore *store, GError **error)
{
  if (!life_store_reserve (store, store->root_level + 1, NULL, error))
    return FALSE;

  store->root_level++;
  for (LifeQuad *root = store->roots; root < store->roots + LIFE_N_LAYERS; root++)
    {
      LifeQuad padded[4] = { 0 };

      for (guint quadrant = 0; quadrant < 4; quadrant++)
        padded[quadrant].ids[3 - quadrant] = root->ids[quadrant];
      life_pool_intern (&life_store_get_level (store, store->root_level)->pool,
                        (const guint64 *) padded, 4, root->ids);
    }
  return TRUE;
}

/* Halves the root's side for as long as that cuts off no cell. */
static void
trim_root (LifeStore *store)
{
  while (store->root_level > LIFE_TILE_LEVEL)
    {
      const LifePool *pool = &life_store_get_level (store, store->root_level)->pool;
      LifeQuad centres[LIFE_N_LAYERS];

      for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
        for (guint quadrant = 0; quadrant < 4; quadrant++)
          {
            LifeQuad rim = *life_pool_get_quad (pool, store->roots[layer].ids[quadrant]);

            centres[layer].ids[quadrant] = rim.ids[3 - quadrant];
            rim.ids[3 - quadrant] = 0;
            if (!life_quad_is_empty (&rim))
              return;
          }
      memcpy (store->roots, centres, sizeof centres);
      store->root_level--;
    }
}

static void
drop_step (LifeHashLife *self)
{
  life_solver_abandon (self->solver);
  mpz_set_ui (self->step, 0);
  if (self->is_sorting)
    g_clear_pointer (&self->streams, life_stream_solver_free);
  self->is_sorting = FALSE;
  trim_root (&self->store);
}

static gboolean
has_lasting_tag (LifeQuad *quad, guint8 tag, LifeId *answer, gpointer data)
{
  return life_tag_is_lasting (tag);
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

  if (life_schedule_recycle_tags (self->schedule))
    {
      life_store_filter_answers (&self->store, has_lasting_tag);
      if (self->streams)
        life_stream_solver_forget (self->streams);
    }
  self->tag = life_schedule_plan (self->schedule, level, self->step, self->odd);
  self->collections = self->store.collections;
  if (!self->streams)
    {
      life_solver_get_open (self->solver, level)->quads[0] = self->store.roots[LIFE_LAYER_REST];
      life_solver_start (self->solver, level, 1, self->tag);
    }
  return TRUE;
}

static void
take_up_layers (LifeHashLife *self)
{
  self->streams =
      life_stream_solver_new (&self->store, self->solver, self->schedule, self->rule, self->isa);
}

/* Streams may begin in the middle of a long step, where no sorting sees them. Shorter steps get
 * there on the answers so far. */
static void
close_in (LifeHashLife *self, guint64 work)
{
  const guint bits = mpz_sizeinbase (self->step, 2);

  if (bits <= MOST_FIRST_EXPONENT)
    return;
  self->exponent = bits - 1 - CLOSING_IN_BITS;
  self->n_lengths <<= CLOSING_IN_BITS;
  self->is_doubling = FALSE;
  self->work_before = work / 2;
  self->next_sorting = work + work / 8;
  drop_step (self);
}

/* While each step goes twice as far for little more, HashLife needs no help. A step that is dropped
 * for this loses little, since its answers stay. */
static void
consider_sorting (LifeHashLife *self)
{
  const guint64 work = life_hash_team_get_work (self->team);
  const gboolean runs_away = work > LEAST_RUNAWAY_WORK && work / RUNAWAY_WORK > self->work_before;
  const gboolean is_due =
      work >= self->next_sorting
      && !(self->is_doubling && work - self->work_before < work / LEAST_SHARE_OF_STEP);

  if (self->streams || self->next_sorting == G_MAXUINT64 || !(is_due || runs_away))
    return;
  if (self->was_sorted)
    {
      if (runs_away)
        close_in (self, work);
      return;
    }
  drop_step (self);
  self->was_sorted = TRUE;
  self->next_sorting = SORTING_INTERVAL * work;
  self->sorting_time_left = self->time_spent / TIME_PER_SORTING_TIME;
  self->is_sorting = TRUE;
  take_up_layers (self);
}

static void
take_centres (LifeHashLife *self, const LifeId centres[LIFE_N_LAYERS],
              LifeQuad roots[LIFE_N_LAYERS])
{
  const LifePool *pool = &life_store_get_level (&self->store, self->store.root_level)->pool;

  for (guint layer = 0; layer < LIFE_N_LAYERS; layer++)
    roots[layer] = *life_pool_get_quad (pool, centres[layer]);
}

static void
finish_sorting (LifeHashLife *self, const LifeId centres[LIFE_N_LAYERS])
{
  LifeQuad layers[LIFE_N_LAYERS];

  take_centres (self, centres, layers);
  if (life_layers_pay (&self->store, life_stream_solver_get_lanes (self->streams), layers,
                       self->store.root_level - 1))
    {
      memcpy (self->store.roots, layers, sizeof layers);
      self->store.root_level--;
      self->is_sorting = FALSE;
    }
  else if (self->time_spent / TIME_PER_SORTING_TIME - self->sorting_time_left
           < self->time_spent / TIME_PER_CHEAP_SORTING)
    self->next_sorting = life_hash_team_get_work (self->team) / 2 * 3;
  drop_step (self);
}

static void
finish_step (LifeHashLife *self, const LifeId centres[LIFE_N_LAYERS], mpz_ptr remaining)
{
  LifeStore *store = &self->store;

  take_centres (self, centres, store->roots);
  store->root_level--;
  self->odd ^= mpz_odd_p (self->step);
  mpz_sub (remaining, remaining, self->step);

  self->work_before = life_hash_team_get_work (self->team);
  self->is_doubling = mpz_sizeinbase (self->step, 2) > self->exponent;
  self->was_sorted = FALSE;
  if (self->is_doubling && ++self->n_lengths % 2 == 0
      && store->collections - self->collections <= MAX_COLLECTIONS_PER_STEP / 4)
    {
      self->exponent++;
      self->n_lengths /= 2;
    }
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
  self->n_lengths <<= 1;
  drop_step (self);
  return TRUE;
}

static LifeCells *
export_layer (LifeHashLife *self, guint layer, GError **error)
{
  LifeNode *root = NULL;

  if (!life_exporter_export (&self->exporters[layer], &self->store, layer, &root, error))
    return NULL;
  return life_cells_new (root, self->origin_x, self->origin_y);
}

static LifeCells *
hashlife_get_cells (LifeBackend *backend, GError **error)
{
  LifeHashLife *self = (LifeHashLife *) backend;
  g_autoptr (LifeCells) rest = export_layer (self, LIFE_LAYER_REST, error);
  g_autoptr (LifeCells) ships = rest ? export_layer (self, LIFE_LAYER_SHIPS, error) : NULL;

  return ships ? life_cells_overlay (rest, ships) : NULL;
}

/* A collection costs the layers all that they have learnt, so their step must be short enough to
 * need none. If there is no such step, they are merged again. */
static gboolean
make_do_with_less (LifeHashLife *self, const LifeJob *job, GError **error)
{
  g_autoptr (LifeCells) cells = NULL;

  if (self->is_sorting)
    drop_step (self);
  if (!self->streams
      || (mpz_cmp_ui (self->step, 1 << LEAST_FIRST_EXPONENT) > 0 && shorten_step (self)))
    return TRUE;

  drop_step (self);
  life_stream_solver_forget (self->streams);
  life_store_collect (&self->store, job);
  if (!(cells = hashlife_get_cells (&self->backend, error))
      || !life_store_import (&self->store, cells, job, error))
    return FALSE;
  g_clear_pointer (&self->streams, life_stream_solver_free);
  self->next_sorting = G_MAXUINT64;
  return TRUE;
}

/* Works on the step in hand for one slice of time. */
static gboolean
work (LifeHashLife *self, mpz_ptr remaining, gint64 deadline, const LifeJob *job, GError **error)
{
  g_autoptr (GError) failure = NULL;
  LifeId centres[LIFE_N_LAYERS];
  const gint64 start = life_get_thread_time ();
  const LifeSolverStatus status =
      life_hash_team_run (self->team, self->streams, self->is_sorting ? LIFE_TAG_VISIT : self->tag,
                          deadline, job, centres, &failure);
  const gint64 time = life_get_thread_time () - start;
  const guint collections = self->store.collections - self->collections;
  const gboolean lacks_memory = g_error_matches (failure, LIFE_ERROR, LIFE_ERROR_MEMORY);

  self->time_spent += time;
  self->sorting_time_left -= time;
  if (status == LIFE_SOLVER_DONE && self->is_sorting)
    finish_sorting (self, centres);
  else if (status == LIFE_SOLVER_DONE)
    finish_step (self, centres, remaining);
  else if (self->streams && (lacks_memory || collections > 0))
    return make_do_with_less (self, job, error);
  else if (failure && !(lacks_memory && shorten_step (self)))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  else if (self->is_sorting && self->sorting_time_left < 0)
    drop_step (self);
  else if (collections > MAX_COLLECTIONS_PER_STEP)
    shorten_step (self);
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
      consider_sorting (self);
      if (mpz_sgn (self->step) == 0 && !start_step (self, remaining, error))
        {
          drop_step (self);
          return FALSE;
        }
      if (!work (self, remaining, MIN (deadline, g_get_monotonic_time () + slice), job, error))
        return FALSE;
      if (g_get_monotonic_time () >= deadline)
        return TRUE;
    }
  return mpz_sgn (remaining) == 0;
}

const LifeBackendClass life_hashlife_backend = {
  .forms = LIFE_KERNEL_FORM_BLOCK | LIFE_KERNEL_FORM_TREE,
  .supports = hashlife_supports,
  .load = hashlife_load,
  .advance = hashlife_advance,
  .get_cells = hashlife_get_cells,
  .free = hashlife_free,
};

static gboolean
streams_supports (const LifeRule *rule, const LifeGrid *grid)
{
  return hashlife_supports (rule, grid) && life_stream_solver_supports (rule);
}

static LifeBackend *
streams_load (const LifePattern *pattern, LifeIsa isa, const LifeJob *job, GError **error)
{
  LifeBackend *backend = hashlife_load (pattern, isa, job, error);

  if (backend)
    take_up_layers ((LifeHashLife *) backend);
  return backend;
}

/* The same engine, in layers from the start. */
const LifeBackendClass life_streams_backend = {
  .forms = LIFE_KERNEL_FORM_BLOCK,
  .supports = streams_supports,
  .load = streams_load,
  .advance = hashlife_advance,
  .get_cells = hashlife_get_cells,
  .free = hashlife_free,
};
