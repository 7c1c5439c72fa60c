/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/life-identify.h"

#include "analysis/census/life-census.h"
#include "analysis/census/life-names.h"
#include "analysis/census/life-separation.h"
#include "analysis/growth/life-growth-search.h"
#include "analysis/settle/life-settle-proof.h"
#include "analysis/shape/life-canonical.h"
#include "analysis/shape/life-plain.h"
#include "analysis/shape/life-seams.h"
#include "analysis/shape/life-setting.h"

#include <glib/gi18n.h>

#define FIRST_HORIZON 256
#define GROWTH_LEAD 4
#define PROBE_EFFORT ((guint64) 1 << 28)
#define PROOF_HORIZON 64
#define PROOF_EFFORT (1 << 24)
/* Cells times generations that are gone through for heat and the like. */
#define MEASURING_EFFORT 20000000

void
life_identity_free (LifeIdentity *self)
{
  mpz_clear (self->period);
  g_free (self->apgcode);
  g_free (self->name);
  g_clear_pointer (&self->details, life_details_free);
  g_clear_pointer (&self->machine, life_machine_free);
  g_clear_pointer (&self->fate, life_verdict_unref);
  g_free (self);
}

/* Adds the live cells of @phase to @ever, where each label counts the phases that had it. */
static void
count_phase (LifeShape **ever, const LifeShape *phase, const LifeRule *rule)
{
  g_autoptr (LifeShape) old = *ever;
  gsize j = 0;

  *ever = life_shape_new ();
  life_shape_reserve (*ever, old->len + phase->len);
  for (gsize i = 0; i < phase->len; i++)
    {
      LifeSpot spot = phase->spots[i];

      if (!life_rule_state_is_live (rule, spot.state))
        continue;
      while (j < old->len && life_spot_precedes (&old->spots[j], &spot))
        life_shape_append (*ever, old->spots[j++]);
      spot.label = 1;
      if (j < old->len && !life_spot_precedes (&spot, &old->spots[j]))
        spot.label += old->spots[j++].label;
      life_shape_append (*ever, spot);
    }
  while (j < old->len)
    life_shape_append (*ever, old->spots[j++]);
}

static guint64
count_labelled (const LifeShape *shape, guint64 label)
{
  guint64 count = 0;

  for (gsize i = 0; i < shape->len; i++)
    count += shape->spots[i].label == label;
  return count;
}

/* Births plus deaths: the cells that are alive in just one of the two. */
static guint64
count_changes (const LifeShape *before, const LifeShape *after, const LifeRule *rule)
{
  g_autoptr (LifeShape) either = life_shape_new ();

  count_phase (&either, before, rule);
  count_phase (&either, after, rule);
  return count_labelled (either, 1);
}

/* Whether both turns of a rule that alternates give @shape the same next generation. */
static gboolean
ignores_turn (const LifeShape *shape, const LifeShape *next, guint64 time, LifeStepper *stepper)
{
  g_autoptr (LifeShape) other = life_shape_copy (shape);

  life_stepper_step (stepper, other, (gint64) time + 1, &stepper->grid, NULL);
  return life_rule_is_inverted (stepper->rule, TRUE) == life_rule_is_inverted (stepper->rule, FALSE)
         && life_shape_equal (other, next);
}

/* Goes through one period. The mod is the first time at which a phase is an image of the first
 * under a symmetry of the rule. */
static void
measure (LifeIdentity *self, const LifeShape *cells, LifeStepper *stepper)
{
  const guint64 period = mpz_get_ui (self->period);
  const gsize n_walls = life_shape_count_walls (cells, stepper);
  g_autoptr (LifeShape) shape = life_shape_copy (cells);
  g_autoptr (LifeShape) first = life_shape_unfold (shape, &stepper->grid);
  g_autoptr (LifeShape) ever = life_shape_new ();
  g_autoptr (GPtrArray) images = g_ptr_array_new_with_free_func ((GDestroyNotify) life_shape_free);
  guint64 mods[2] = { period, period }; /* The first even time, and the first odd one */
  gboolean turns_matter = FALSE;
  guint64 changes = 0;

  for (guint i = 0; i < stepper->orientations.count && period > 1; i++)
    g_ptr_array_add (images, life_shape_orient (first, stepper->orientations.list[i]));

  self->min_population = G_MAXUINT64;
  for (guint64 time = 0; time < period && !life_stepper_is_halted (stepper); time++)
    {
      g_autoptr (LifeShape) before = life_shape_copy (shape);
      g_autoptr (LifeShape) phase = life_shape_unfold (shape, &stepper->grid);

      self->min_population = MIN (self->min_population, shape->len - n_walls);
      self->max_population = MAX (self->max_population, shape->len - n_walls);
      if (time > 0 && time < mods[time % 2] && period % time == 0
          && g_ptr_array_find_with_equal_func (images, phase, life_shape_alike, NULL))
        mods[time % 2] = time;
      if (self->kind != LIFE_KIND_SPACESHIP)
        count_phase (&ever, shape, stepper->rule);

      life_stepper_step (stepper, shape, (gint64) time, &stepper->grid, NULL);
      changes += count_changes (before, shape, stepper->rule);
      turns_matter |=
          life_rule_alternates (stepper->rule) && !ignores_turn (before, shape, time, stepper);
    }

  self->is_measured = TRUE;
  self->mod = turns_matter ? mods[0] : MIN (mods[0], mods[1]);
  self->heat = (double) changes / (double) period;
  self->stator = count_labelled (ever, period);
  self->rotor = ever->len - self->stator;
}

/* A code or a name stands for an object on the plane, so there is one only if the pattern does the
 * same without edges and walls. Returns whether it does. */
static gboolean
name_periodic (LifeIdentity *self, const LifeShape *cells, LifeStepper *stepper)
{
  const LifeMotion motion = { mpz_get_si (self->period), self->dx, self->dy };
  const LifeMotion cycle = life_motion_get_cycle (&motion, stepper->rule);
  g_autoptr (LifeShape) first = life_shape_lift (cells, stepper);
  g_autoptr (LifeShape) shape = life_shape_copy (first);
  LifeCanonical canonical = { stepper };
  const char *name = NULL;
  gboolean returns;

  if (!life_shape_runs_as_on_plane (cells, cycle.period, stepper))
    return FALSE;
  for (gint64 time = 0; time < motion.period && !life_stepper_is_halted (stepper); time++)
    {
      life_canonical_add_phase (&canonical, shape);
      name = name ?: life_name_shape (shape, stepper);
      life_stepper_step (stepper, shape, time, NULL, NULL);
    }
  life_shape_translate (first, self->dx, self->dy);
  returns = life_shape_equal (shape, first);
  canonical.impossible |= !returns;
  self->name = returns ? g_strdup (name) : NULL;
  self->apgcode = life_canonical_finish (&canonical, self->kind, motion.period);
  return returns;
}

static void
describe_periodic (LifeIdentity *self, const LifePattern *pattern, const LifeJob *job)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (pattern, G_MAXINT64, job);
  g_autoptr (LifeShape) cells = life_shape_new_from_cells (pattern->cells);

  measure (self, cells, stepper);
  /* The mod counts the images of the plane, which edges need not treat alike. */
  if (!name_periodic (self, cells, stepper) && !life_grid_is_endless (&pattern->grid)
      && self->kind != LIFE_KIND_STILL_LIFE)
    self->mod = 0;
  self->details = life_details_measure (pattern, mpz_get_ui (self->period),
                                        self->kind == LIFE_KIND_SPACESHIP, job);
}

/* @pattern without the walls that never affect it, and under the plain rule if that is all. */
static LifePattern *
drop_idle_walls (const LifeIdentity *self, const LifePattern *pattern, const LifeJob *job)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (pattern, G_MAXINT64, job);
  g_autoptr (LifeShape) all = life_shape_new_from_cells (pattern->cells);
  g_autoptr (LifeShape) needed =
      life_shape_drop_idle_walls (all, mpz_get_ui (self->period), stepper);
  g_autoptr (LifeCells) cells = life_shape_to_cells (needed);
  g_autoptr (LifePattern) trimmed = life_pattern_with_cells (pattern, cells);

  return life_plain_pattern (trimmed);
}

static gboolean
can_measure (const LifeIdentity *self, const LifePattern *pattern, const LifeJob *job)
{
  const guint64 population = life_cells_count (pattern->cells);

  return population > 0 && population <= life_separation_get_capacity (job)
         && mpz_cmp_ui (self->period, MEASURING_EFFORT / (population + 16)) <= 0;
}

/* Whether the other objects of @census are just where the latest shots of the @gun would be. */
static gboolean
has_fired_the_rest (const LifeCensus *census, const LifeCensusRow *gun, guint64 period,
                    const LifeJob *job)
{
  g_autoptr (LifeCells) later = life_plain_advance_cells (census->pattern, gun->cells,
                                                          (census->objects->len - 1) * period, job);

  for (guint i = 0; later && i < census->objects->len; i++)
    {
      const LifeObject *object = &g_array_index (census->objects, LifeObject, i);

      if (object->row != gun && !life_object_is_in (object, later, 0))
        return FALSE;
    }
  return later != NULL;
}

/* A pattern that does not repeat has a name if it is in the library as it stands, or if it is one
 * of its guns with nothing else but its own stream. */
static char *
name_other (const LifeIdentity *self, const LifePattern *pattern, const LifeJob *job)
{
  g_autoptr (LifeStepper) stepper = life_stepper_new (pattern, 0, job);
  g_autoptr (LifeShape) cells = NULL;
  g_autoptr (LifeCensus) census = NULL;
  const LifeCensusRow *gun = NULL;
  const char *name;

  if (life_cells_count (pattern->cells) > life_separation_get_capacity (job))
    return NULL;
  cells = life_shape_new_from_cells (pattern->cells);
  name = life_name_on_grid (cells, life_name_shape, stepper);
  if (name || !self->machine || self->machine->growth != LIFE_GROWTH_GUN)
    return g_strdup (name);

  census = life_census_take (pattern, job, NULL);
  for (guint i = 0; census && i < census->rows->len; i++)
    {
      const LifeCensusRow *row = census->rows->pdata[i];

      if (row->kind == LIFE_KIND_SPACESHIP)
        continue;
      if (gun || row->kind != LIFE_KIND_OTHER || !row->name || row->count > 1)
        return NULL;
      gun = row;
    }
  return gun && has_fired_the_rest (census, gun, self->machine->period, job) ? g_strdup (gun->name)
                                                                             : NULL;
}

/* The verdict on the run from @start, if it has settled by the first pattern of @probe. */
static LifeVerdict *
find_verdict (const LifePattern *start, const LifeProbe *probe, const LifeJob *job)
{
  g_autoptr (LifeSettleProof) proof = life_settle_proof_new (probe, probe->first == start, job);

  return proof ? life_settle_proof_conclude (proof, &start, 1, NULL) : NULL;
}

/* The same, if it has settled by the last. */
static LifeVerdict *
find_fate (const LifeProbe *probe, const LifeJob *job)
{
  g_autoptr (LifeProbe) further = NULL;

  if (!life_check_examinable (probe->last, LIFE_MAX_EXAMINED_CELLS, NULL))
    return NULL;
  further = life_probe_new (probe->last);
  if (!life_probe_skim (further, probe->length / 8 + PROOF_HORIZON, PROOF_EFFORT, job, NULL))
    return NULL;
  return find_verdict (probe->first, further, job);
}

/* Looks further each time, until the pattern repeats, settles or is proved to grow. The search for
 * growth goes in jumps, so it runs ahead, and goes on when single steps have become too dear. */
static gboolean
search (LifeIdentity *self, const LifePattern *pattern, guint limit, guint64 effort,
        const LifeJob *job, GError **error)
{
  const LifeJob quiet = life_job_without_progress (job);
  g_autoptr (LifeProbe) probe = life_probe_new (pattern);
  g_autoptr (LifeGrowthSearch) growth = life_growth_search_new (pattern, effort == G_MAXUINT64);

  for (guint horizon = MIN (FIRST_HORIZON, limit);; horizon = MIN (horizon + horizon / 2, limit))
    {
      const gint64 ahead = (gint64) GROWTH_LEAD << g_bit_storage (horizon);
      g_autoptr (LifePattern) earlier = life_pattern_ref (probe->last);
      gboolean is_last;

      if (!life_check_examinable (probe->last, LIFE_MAX_EXAMINED_CELLS, error)
          || !life_probe_skim (probe, horizon, effort, &quiet, error))
        return FALSE;
      life_job_report (job, (double) horizon / limit);
      is_last = probe->length < horizon || horizon == limit;

      if (probe->period != 0 || horizon <= FIRST_HORIZON)
        self->fate = find_verdict (pattern, probe, &quiet);
      if (!self->fate)
        self->machine =
            life_growth_search_run (growth, is_last ? limit : MIN (ahead, limit), &quiet);
      if (!self->fate && !self->machine && (is_last || !life_is_swelling (earlier, probe->last)))
        self->fate = find_fate (probe, &quiet);
      if (self->fate || self->machine)
        return TRUE;
      if (is_last)
        {
          self->gave_up_after = probe->length;
          return TRUE;
        }
    }
}

static LifeIdentity *
identify (const LifePattern *pattern, guint64 limit, guint64 effort, const LifeJob *job,
          GError **error)
{
  const LifeJob quiet = life_job_without_progress (job);
  g_autoptr (LifePattern) plain = life_plain_pattern (pattern);
  g_autoptr (LifeIdentity) self = g_new0 (LifeIdentity, 1);
  const LifeVerdict *fate;

  mpz_init (self->period);
  if (!life_check_examinable (plain, LIFE_MAX_EXAMINED_CELLS, error)
      || !search (self, plain, CLAMP (limit, 1, G_MAXINT), effort, job, error))
    return NULL;

  if (self->machine)
    {
      mpz_set_ui (self->period, self->machine->period);
      self->dx = self->machine->dx;
      self->dy = self->machine->dy;
    }
  fate = self->fate;
  if (fate && mpz_cmp (fate->generation, fate->start) == 0
      && (fate->kind != LIFE_KIND_OTHER || fate->circling))
    {
      self->kind = fate->circling ? LIFE_KIND_OSCILLATOR : fate->kind;
      if (self->kind != LIFE_KIND_EMPTY)
        mpz_set (self->period, fate->period);
      self->dx = fate->dx;
      self->dy = fate->dy;
      g_clear_pointer (&self->fate, life_verdict_unref);
      if (self->kind != LIFE_KIND_EMPTY && can_measure (self, plain, &quiet))
        {
          g_autoptr (LifePattern) subject = life_plain_has_walls (plain)
                                                ? drop_idle_walls (self, plain, &quiet)
                                                : life_pattern_ref (plain);

          /* On a torus, what circles past a wall is a spaceship without it */
          if (life_plain_has_walls (plain) && !life_plain_has_walls (subject))
            return identify (subject, limit, effort, job, error);
          describe_periodic (self, subject, &quiet);
        }
    }
  else
    self->name = name_other (self, plain, &quiet);
  return life_job_check (job, error) ? g_steal_pointer (&self) : NULL;
}

LifeIdentity *
life_identify (const LifePattern *pattern, guint64 limit, const LifeJob *job, GError **error)
{
  return identify (pattern, limit, PROBE_EFFORT, job, error);
}

LifeIdentity *
life_identify_patiently (const LifePattern *pattern, guint64 limit, const LifeJob *job,
                         GError **error)
{
  return identify (pattern, limit, G_MAXUINT64, job, error);
}

double
life_identity_get_volatility (const LifeIdentity *self)
{
  return self->rotor == 0 ? 0 : (double) self->rotor / (double) (self->rotor + self->stator);
}

char *
life_identity_describe (const LifeIdentity *self)
{
  g_autofree char *detail = NULL;

  if (self->machine)
    return life_machine_describe (self->machine);
  if (self->gave_up_after != 0)
    {
      detail = life_number_format_int ((gint64) self->gave_up_after);
      return g_strdup_printf (ngettext ("No period found within %s generation",
                                        "No period found within %s generations",
                                        self->gave_up_after),
                              detail);
    }
  return life_kind_describe (self->kind, self->period, self->dx, self->dy);
}
