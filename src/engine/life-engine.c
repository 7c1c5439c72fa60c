/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is the same whichever backend does the work: counting generations, reporting progress, and
 * two short cuts on bounded grids. A pattern that repeats, or drifts round a torus, skips whole
 * cycles. And since nothing moves more than one cell in a generation under the rules that HashLife
 * runs, a pattern that is far from every edge runs on the endless plane, where HashLife can help,
 * for as long as it cannot have reached one. */

#include "config.h"

#include "engine/life-engine.h"

#include "core/life-error.h"
#include "engine/life-auto.h"
#include "engine/life-cycle.h"

#include <glib/gi18n.h>

#define REPORT_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)
#define LEAST_CLEARANCE 256

static const char *const kind_names[] = { "auto", "dense", "sparse", "hashlife", "range", "table" };

struct _LifeEngine
{
  LifeEngineOptions options;
  LifeEngineKind latest_kind;
  LifePattern *pattern; /* The latest that was made */
  LifeBackend *backend;
  mpz_t generation;

  /* On a bounded grid, the pattern is looked at from time to time. */
  gboolean on_plane;
  guint64 until_look;
  guint64 since_plane; /* Generations run near an edge, in a row */
  gint64 run_time;     /* Since the last look */
  LifeCycle *cycle;
};

const char *
life_engine_kind_to_name (LifeEngineKind kind)
{
  return kind_names[kind];
}

gboolean
life_engine_kind_parse (const char *name, LifeEngineKind *kind, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (kind_names); i++)
    if (g_ascii_strcasecmp (name, kind_names[i]) == 0)
      {
        *kind = i;
        return TRUE;
      }

  /* Translators: the six names at the end are typed as they stand. */
  g_set_error (error, LIFE_ERROR, LIFE_ERROR_INVALID,
               _ ("There is no engine “%s”; choose auto, dense, sparse, hashlife, range or table"),
               name);
  return FALSE;
}

LifeEngine *
life_engine_new (const LifePattern *pattern, const LifeEngineOptions *options)
{
  LifeEngine *self = g_new0 (LifeEngine, 1);

  if (options)
    self->options = *options;
  self->pattern = life_pattern_ref (pattern);
  mpz_init_set (self->generation, pattern->generation);
  return self;
}

static void
free_backend (LifeBackend *backend)
{
  backend->class->free (backend);
}

void
life_engine_free (LifeEngine *self)
{
  g_clear_pointer (&self->backend, free_backend);
  g_clear_pointer (&self->cycle, life_cycle_free);
  life_pattern_unref (self->pattern);
  mpz_clear (self->generation);
  g_free (self);
}

static void
set_cells (LifeEngine *self, const LifeCells *cells)
{
  g_autoptr (LifePattern) moved = life_pattern_with_cells (self->pattern, cells);

  life_pattern_unref (self->pattern);
  self->pattern = life_pattern_with_generation (moved, self->generation);
}

static gboolean
update_pattern (LifeEngine *self, GError **error)
{
  g_autoptr (LifeCells) cells = NULL;

  if (mpz_cmp (self->generation, self->pattern->generation) == 0)
    return TRUE;

  cells = self->backend->class->get_cells (self->backend, error);
  if (cells)
    set_cells (self, cells);
  return cells != NULL;
}

/* The generations for which the edges cannot matter, or 0 if they are too few to make use of. */
static guint64
get_clearance (const LifeEngine *self)
{
  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);
  LifeRect cells;
  gint64 clearance;

  if (self->options.kind != LIFE_ENGINE_AUTO || MIN (grid.width, grid.height) < 2 * LEAST_CLEARANCE
      || life_rule_is_range_rule (self->pattern->rule)
      || life_rule_fills_space (self->pattern->rule)
      || !life_cells_get_rect (self->pattern->cells, &cells))
    return 0;

  clearance = MIN (MIN (cells.x - grid.x, grid.x + grid.width - cells.x - cells.width),
                   MIN (cells.y - grid.y, grid.y + grid.height - cells.y - cells.height));
  if (clearance < LEAST_CLEARANCE)
    return 0;

  /* Most ships are then in the same phase at every look. */
  return clearance > LIFE_CYCLE_FIRST_LOOK ? clearance - clearance % LIFE_CYCLE_FIRST_LOOK
                                           : clearance - clearance % 4;
}

static gboolean
load (LifeEngine *self, const LifeJob *job, GError **error)
{
  const LifeBackendClass *class = life_backend_class_for (self->options.kind);
  g_autoptr (LifePattern) pattern = self->on_plane
                                        ? life_pattern_with_grid (self->pattern, &LIFE_GRID_ENDLESS)
                                        : life_pattern_ref (self->pattern);
  LifeGrid fitted = pattern->grid;

  if (!life_rule_fit_grid (pattern->rule, &fitted, error))
    return FALSE;
  if (!life_isa_is_available (self->options.isa))
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                 _ ("This processor lacks the instruction set “%s”"),
                 life_isa_to_name (self->options.isa));
  else if (!class->supports (pattern))
    {
      g_autofree char *rule = life_rule_and_grid_to_string (pattern->rule, &pattern->grid);

      /* Translators: an engine's name, and a rule with its grid, such as B3/S23:T64,40 */
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                   _ ("The %s engine cannot run %s; leave the choice to the program"),
                   kind_names[self->options.kind], rule);
    }
  else
    self->backend = class->load (pattern, life_isa_resolve (self->options.isa), job, error);
  return self->backend != NULL;
}

static gboolean
has_period (const LifeEngine *self)
{
  return self->cycle && mpz_sgn (life_cycle_get_period (self->cycle)) > 0;
}

/* Decides where to run, and for how long before the next look. */
static gboolean
look (LifeEngine *self, GError **error)
{
  const gint64 start = g_get_monotonic_time ();
  guint64 clearance, wanted = LIFE_CYCLE_FIRST_LOOK;

  if (!update_pattern (self, error))
    return FALSE;
  clearance = get_clearance (self);

  if (self->backend && !has_period (self))
    {
      if (!self->cycle)
        self->cycle = life_cycle_new ();
      if (self->on_plane && clearance == 0)
        life_cycle_note_landmark (self->cycle, self->pattern);
      wanted = life_cycle_look (self->cycle, self->pattern, self->run_time,
                                g_get_monotonic_time () - start);
    }
  else if (has_period (self))
    wanted = G_MAXUINT32;

  if (self->on_plane != (clearance > 0))
    g_clear_pointer (&self->backend, free_backend);
  self->on_plane = clearance > 0;
  self->run_time = 0;
  if (!self->on_plane) /* What is only crossing an edge should soon be back on the plane. */
    self->until_look = MIN (wanted, MAX (self->since_plane, LIFE_CYCLE_FIRST_LOOK));
  else if (self->cycle && life_cycle_is_confirming (self->cycle))
    self->until_look = MIN (wanted, clearance);
  else
    self->until_look = clearance;
  return TRUE;
}

/* Takes what it does off @remaining. */
static gboolean
run (LifeEngine *self, mpz_ptr remaining, gint64 deadline, const LifeJob *job, GError **error)
{
  gboolean ok;

  if (!self->backend && !load (self, job, error))
    return FALSE;

  mpz_add (self->generation, self->generation, remaining);
  ok = self->backend->class->advance (self->backend, remaining, deadline, job, error);
  mpz_sub (self->generation, self->generation, remaining);
  self->latest_kind = self->options.kind == LIFE_ENGINE_AUTO ? life_auto_get_kind (self->backend)
                                                             : self->options.kind;
  return ok;
}

/* Takes whole periods off @remaining. A skip is even wherever parity matters, so the backend need
 * not hear of it unless the cells move. */
static gboolean
skip_periods (LifeEngine *self, mpz_ptr remaining, GError **error)
{
  mpz_srcptr period = life_cycle_get_period (self->cycle);
  const gboolean drifts = life_cycle_drifts (self->cycle);
  LIFE_NUMBER (n_periods);

  if (drifts && !update_pattern (self, error))
    return FALSE;
  mpz_fdiv_qr (n_periods, remaining, remaining, period);
  mpz_addmul (self->generation, n_periods, period);

  if (drifts)
    {
      g_autoptr (LifeCells) cells = life_cycle_drift (self->cycle, self->pattern, n_periods);

      set_cells (self, cells);
      g_clear_pointer (&self->backend, free_backend);
      self->until_look = 0;
    }
  return TRUE;
}

static gboolean
run_bounded (LifeEngine *self, mpz_ptr remaining, gint64 deadline, const LifeJob *job,
             GError **error)
{
  guint64 generations;
  gint64 start;
  gboolean ok;
  LIFE_NUMBER (part);

  if (self->until_look == 0 && !look (self, error))
    return FALSE;

  if (has_period (self) && self->backend
      && mpz_cmp (remaining, life_cycle_get_period (self->cycle)) >= 0)
    return skip_periods (self, remaining, error);

  generations =
      mpz_cmp_ui (remaining, self->until_look) < 0 ? mpz_get_ui (remaining) : self->until_look;
  mpz_set_ui (part, generations);
  start = g_get_monotonic_time ();
  ok = run (self, part, deadline, job, error);
  self->run_time += g_get_monotonic_time () - start;

  generations -= mpz_get_ui (part);
  self->until_look -= generations;
  self->since_plane = self->on_plane ? 0 : self->since_plane + generations;
  mpz_sub_ui (remaining, remaining, generations);
  return ok;
}

static double
get_fraction_done (mpz_srcptr remaining, mpz_srcptr generations)
{
  LIFE_NUMBER (millionths);

  mpz_mul_ui (millionths, remaining, 1000000);
  mpz_cdiv_q (millionths, millionths, generations);
  return 1 - mpz_get_d (millionths) / 1000000;
}

gboolean
life_engine_advance_until (LifeEngine *self, mpz_srcptr generations, gint64 deadline,
                           const LifeJob *job, GError **error)
{
  const gboolean endless = life_grid_is_endless (&self->pattern->grid);
  gint64 report_at = job && job->progress ? g_get_monotonic_time () + REPORT_INTERVAL : G_MAXINT64;
  LIFE_NUMBER (remaining);

  g_return_val_if_fail (mpz_sgn (generations) >= 0, FALSE);

  mpz_add (remaining, self->generation, generations);
  if (mpz_size (remaining) > 1 && !life_number_check_generation (remaining, error))
    return FALSE;

  mpz_set (remaining, generations);
  while (mpz_sgn (remaining) > 0)
    {
      gint64 now;

      if (!life_job_check (job, error)
          || !(endless ? run : run_bounded) (self, remaining, MIN (deadline, report_at), job,
                                             error))
        return FALSE;
      if (mpz_sgn (remaining) == 0)
        break;

      now = g_get_monotonic_time ();
      if (now >= report_at)
        {
          life_job_report (job, get_fraction_done (remaining, generations));
          report_at = now + REPORT_INTERVAL;
        }
      if (now >= deadline)
        return TRUE;
    }

  life_job_report (job, 1);
  return TRUE;
}

gboolean
life_engine_advance (LifeEngine *self, mpz_srcptr generations, const LifeJob *job, GError **error)
{
  return life_engine_advance_until (self, generations, G_MAXINT64, job, error);
}

mpz_srcptr
life_engine_get_generation (const LifeEngine *self)
{
  return self->generation;
}

LifeEngineKind
life_engine_get_kind (const LifeEngine *self)
{
  return self->latest_kind;
}

LifePattern *
life_engine_get_pattern (LifeEngine *self, const LifeJob *job, GError **error)
{
  return update_pattern (self, error) ? life_pattern_ref (self->pattern) : NULL;
}

LifePattern *
life_advance (const LifePattern *pattern, guint64 generations, const LifeJob *job, GError **error)
{
  g_autoptr (LifeEngine) engine = life_engine_new (pattern, NULL);
  LIFE_NUMBER (count);

  mpz_set_ui (count, generations);
  if (!life_engine_advance (engine, count, job, error))
    return NULL;
  return life_engine_get_pattern (engine, job, error);
}
