/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/bench/life-outcome.h"

#include "analysis/life-identify.h"
#include "analysis/shape/life-canonical.h"
#include "analysis/shape/life-plain.h"
#include "formats/life-format.h"

#include <glib/gi18n.h>

/* A catalyst is out of shape for a part of each bite, so it gets several chances. */
#define N_GLANCES 5
#define GLANCE_INTERVAL 7
#define MAX_LISTED 4
/* A growing pattern is shown this late, and compared with its parts this late. */
#define SHOWN_GROWTH 200
#define COMPARED_GROWTH 2048
/* The same after settling. */
#define COMPARED_LATER 256

static void
outcome_clear (gpointer data)
{
  LifeOutcome *self = data;

  life_cells_unref (self->piece);
  life_pattern_unref (self->start);
  g_clear_pointer (&self->result, life_pattern_unref);
  g_clear_pointer (&self->census, life_census_unref);
  g_free (self->title);
  g_free (self->sentence);
}

LifeOutcome *
life_outcome_ref (const LifeOutcome *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

void
life_outcome_unref (LifeOutcome *self)
{
  g_atomic_rc_box_release_full (self, outcome_clear);
}

static LifePattern *
lay_over (const LifePattern *pattern, const LifeCells *piece)
{
  g_autoptr (LifeCells) cells = life_cells_overlay (pattern->cells, piece);

  return life_pattern_with_cells (pattern, cells);
}

static gboolean
holds (const LifeCells *whole, const LifeCells *part)
{
  g_autoptr (LifeCells) both = life_cells_overlay (whole, part);

  return !life_cells_is_empty (part) && life_cells_count (both) == life_cells_count (whole);
}

static gboolean
lasts (const LifePattern *pattern, const LifeCells *piece, guint64 generations, const LifeJob *job)
{
  g_autoptr (LifePattern) whole = lay_over (pattern, piece);
  g_autoptr (LifePattern) alone = life_pattern_with_cells (pattern, piece);
  g_autoptr (LifeEngine) with = life_engine_new (whole, NULL);
  g_autoptr (LifeEngine) without = life_engine_new (alone, NULL);

  for (guint i = 0; i < N_GLANCES; i++)
    {
      g_autoptr (LifePattern) all =
          life_plain_step (with, i ? GLANCE_INTERVAL : generations, job, NULL);
      g_autoptr (LifePattern) own =
          life_plain_step (without, i ? GLANCE_INTERVAL : generations, job, NULL);

      if (all && own && holds (all->cells, own->cells))
        return TRUE;
    }
  return FALSE;
}

/* Objects that go by one name when they stand together just so. */
static const char *
name_constellation (const LifePattern *pattern)
{
  static const char *const known[][2] = {
    { N_ ("Traffic light"), "2b3o2$o5bo$o5bo$o5bo2$2b3o!" },
    { N_ ("Traffic light"), "4bo$4bo$4bo2$3o3b3o2$4bo$4bo$4bo!" },
    { N_ ("Honey farm"), "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!" },
  };

  for (gsize i = 0; life_rule_is_conway (pattern->rule) && i < G_N_ELEMENTS (known); i++)
    {
      g_autoptr (LifeLoaded) loaded = life_load_text (known[i][1], NULL, NULL);
      gint64 dx, dy;

      if (life_pattern_find_shift (loaded->pattern, pattern, &dx, &dy))
        return _ (known[i][0]);
    }
  return NULL;
}

/* The objects that would not be there anyway, in @expected. Empty if there are none. */
static char *
list_new_objects (const LifeCensus *census, const LifeCells *expected)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  GString *list = g_string_new (NULL);
  guint n_listed = 0;

  for (guint i = 0; i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);
      gsize k = 0;

      while (k < object->n_cells
             && life_cells_get (expected, object->cells[k].x, object->cells[k].y))
        k++;
      if (k < object->n_cells)
        g_hash_table_insert (
            counts, (gpointer) object->row,
            GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, object->row)) + 1));
    }
  for (guint i = 0; i < census->rows->len && n_listed <= MAX_LISTED; i++)
    {
      const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, census->rows->pdata[i]));

      if (count == 0)
        continue;
      g_string_append (list, n_listed++ ? ", " : "");
      if (count > 1 && n_listed <= MAX_LISTED)
        g_string_append_printf (list, "%u × ", count);
      g_string_append (
          list, n_listed > MAX_LISTED ? "…" : life_census_row_get_title (census->rows->pdata[i]));
    }
  return g_string_free (list, FALSE);
}

static void
word_settled (LifeOutcome *self, const LifeIdentity *identity, const LifeCells *expected)
{
  g_autofree char *generation = life_number_format_short (self->result->generation);
  g_autofree char *made = self->census ? list_new_objects (self->census, expected) : NULL;
  const char *constellation = name_constellation (self->result);
  const LifeVerdict *fate = identity->fate;
  const gboolean is_machine = (fate ? fate->kind : identity->kind) == LIFE_KIND_OSCILLATOR
                              && mpz_cmp_ui (fate ? fate->period : identity->period, 3) > 0;

  if (is_machine || !made)
    self->title = fate ? life_verdict_describe_outcome (fate) : life_identity_describe (identity);
  else if (life_cells_is_empty (self->result->cells))
    self->title = g_strdup (_ ("Nothing is left"));
  else if (!*made)
    self->title = g_strdup (_ ("Nothing new is left"));
  else
    {
      self->is_of_objects = TRUE;
      self->title = g_strdup (constellation ?: made);
      /* Translators: the first %s is a list of objects, such as "Pond" or "2 × Block, Glider" */
      self->sentence = g_strdup_printf (_ ("Makes: %s, at generation %s"), self->title, generation);
      return;
    }
  /* Translators: the first %s is such as "Nothing is left" or "Oscillator, period 120" */
  self->sentence = g_strdup_printf (_ ("%s, from generation %s"), self->title, generation);
}

/* The pattern and the piece, each run alone, and then laid together. */
static LifePattern *
run_apart (const LifePattern *pattern, const LifeCells *piece, guint64 generations,
           LifePattern **untouched, const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) alone = life_pattern_with_cells (pattern, piece);
  g_autoptr (LifePattern) later = life_plain_advance (alone, generations, job, error);

  *untouched = later ? life_plain_advance (pattern, generations, job, error) : NULL;
  return *untouched ? lay_over (*untouched, later->cells) : NULL;
}

LifeTrial
life_try_piece (const LifePattern *pattern, const LifeCells *piece, guint64 generations,
                const LifeJob *job)
{
  g_autoptr (LifePattern) whole = lay_over (pattern, piece);
  g_autoptr (LifePattern) together = NULL;
  g_autoptr (LifePattern) untouched = NULL;
  g_autoptr (LifePattern) apart = NULL;

  if (!lasts (pattern, piece, generations, job))
    return LIFE_TRIAL_BREAKS;
  together = life_plain_advance (whole, generations, job, NULL);
  apart = run_apart (pattern, piece, generations, &untouched, job, NULL);
  return together && apart && life_cells_equal (together->cells, apart->cells) ? LIFE_TRIAL_PASSES
                                                                               : LIFE_TRIAL_LASTS;
}

static gboolean
classify (LifeOutcome *self, const LifePattern *pattern, gboolean grows, guint64 when,
          const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) untouched = NULL;
  g_autoptr (LifePattern) apart = run_apart (pattern, self->piece, when, &untouched, job, error);
  g_autoptr (LifePattern) together =
      apart ? life_plain_advance (self->start, when, job, error) : NULL;

  if (!together)
    return FALSE;
  if (life_cells_equal (together->cells, untouched->cells) && !life_cells_is_empty (pattern->cells))
    self->kind = LIFE_OUTCOME_ABSORBED;
  else if (life_cells_equal (together->cells, apart->cells))
    self->kind = LIFE_OUTCOME_MISS;
  else
    self->kind = grows ? LIFE_OUTCOME_GROWS : LIFE_OUTCOME_SETTLES;
  self->survives = lasts (pattern, self->piece, when, job);
  return TRUE;
}

static gboolean
conclude (LifeOutcome *self, const LifePattern *pattern, const LifeIdentity *identity,
          const LifeJob *job, GError **error)
{
  const gboolean settles = !identity->machine && identity->gave_up_after == 0;
  g_autoptr (LifePattern) untouched = NULL;
  g_autoptr (LifePattern) apart = NULL;
  LIFE_NUMBER (age);

  mpz_set_ui (age, settles ? 0 : SHOWN_GROWTH);
  if (identity->fate)
    mpz_sub (age, identity->fate->generation, pattern->generation);
  self->result = life_plain_advance (self->start, mpz_get_ui (age), job, error);
  if (!self->result
      || (identity->gave_up_after == 0
          && !classify (self, pattern, !settles,
                        settles ? mpz_get_ui (age) + COMPARED_LATER : COMPARED_GROWTH, job, error)))
    return FALSE;
  if (settles)
    self->census = life_census_take_settled (self->result, identity->fate, job, NULL);

  if (self->kind == LIFE_OUTCOME_SETTLES)
    {
      apart = run_apart (pattern, self->piece, mpz_get_ui (age), &untouched, job, error);
      if (apart)
        word_settled (self, identity, apart->cells);
      return apart != NULL;
    }
  if (self->kind == LIFE_OUTCOME_GROWS)
    self->title = life_identity_describe (identity);
  else
    self->title =
        g_strdup (self->kind == LIFE_OUTCOME_MISS       ? _ ("Misses everything")
                  : self->kind == LIFE_OUTCOME_ABSORBED ? _ ("Is absorbed")
                                                        : _ ("Not known: it does not settle soon"));
  self->sentence = self->kind == LIFE_OUTCOME_GROWS && self->survives
                       /* Translators: %s is such as "Gun, period 30" */
                       ? g_strdup_printf (_ ("%s; the piece survives"), self->title)
                       : g_strdup (self->title);
  return TRUE;
}

LifeOutcome *
life_outcome_find (const LifePattern *pattern, const LifeCells *piece, const LifeJob *job,
                   GError **error)
{
  const LifeJob quiet = life_job_without_progress (job);
  g_autoptr (LifeOutcome) self = g_atomic_rc_box_new0 (LifeOutcome);
  g_autoptr (LifeIdentity) identity = NULL;

  self->piece = life_cells_ref (piece);
  self->start = lay_over (pattern, piece);
  identity = life_identify (self->start, LIFE_OUTCOME_LIMIT, &quiet, error);
  if (!identity || !conclude (self, pattern, identity, &quiet, error)
      || !life_job_check (job, error))
    return NULL;
  return g_steal_pointer (&self);
}
