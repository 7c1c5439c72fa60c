/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The population's rhythm need not be the period: a puffer that mirrors itself halfway repeats its
 * numbers twice as often, and the oscillators that it leaves can stretch them. So the cells that do
 * not repeat alone, which are the machine itself, are followed until they come back. */

#include "analysis/settle/life-growth.h"

#include "analysis/census/life-separation.h"
#include "engine/life-engine.h"

#define RHYTHM_REPEATS 3
/* The growth is checked for this many times the generations seen or the pattern's width, by when
 * whatever lay in its way has been met. */
#define FORESIGHT 16
#define MAX_REACH ((gint64) 1 << 32)
#define MAX_MULTIPLE 4
#define HORIZON 16
#define EFFORT 2000000

/* The cells that do not repeat alone, or NULL. */
static LifeShape *
find_machine (const LifePattern *pattern, const LifeJob *job)
{
  const LifeSeparationOptions options = { HORIZON, EFFORT };
  g_autoptr (LifeSeparation) separation = NULL;
  LifeShape *machine;

  if (!life_check_examinable (pattern, life_separation_get_capacity (job), NULL))
    return NULL;
  separation = life_separate (pattern, &options, job);
  if (!separation)
    return NULL;

  machine = life_shape_new ();
  for (guint i = 0; i < separation->parts->len; i++)
    {
      const LifePart *part = separation->parts->pdata[i];

      if (!part->orbit)
        life_shape_add (machine, part->cells, 0, 0, 0);
    }
  life_shape_sort (machine);
  return machine;
}

static gboolean
machine_returns (const LifePattern *pattern, const LifeShape *machine, guint period,
                 LifeIdentity *identity, const LifeJob *job)
{
  g_autoptr (LifePattern) later = NULL;
  g_autoptr (LifeShape) again = NULL;

  if (period % 2 == 0 || !life_rule_alternates (pattern->rule))
    later = life_advance (pattern, period, job, NULL);
  again = later ? find_machine (later, job) : NULL;
  if (!again || !life_shape_alike (machine, again))
    return FALSE;
  identity->dx = again->spots[0].x - machine->spots[0].x;
  identity->dy = again->spots[0].y - machine->spots[0].y;
  return TRUE;
}

/* Finds a multiple of @rhythm after which the machine is back, then takes out every factor that it
 * can do without. Sets the shift of @identity. 0 if there is none. */
static guint
find_machine_period (const LifePattern *pattern, guint rhythm, LifeIdentity *identity,
                     const LifeJob *job)
{
  g_autoptr (LifeShape) machine = find_machine (pattern, job);
  guint period = rhythm;

  if (!machine || machine->len == 0)
    return 0;
  while (!machine_returns (pattern, machine, period, identity, job))
    if ((period += rhythm) > MAX_MULTIPLE * rhythm)
      return 0;

  for (guint rest = period, factor = 2; rest > 1; factor++)
    for (gboolean shorter = TRUE; rest % factor == 0; rest /= factor)
      {
        shorter = shorter && machine_returns (pattern, machine, period / factor, identity, job);
        period /= shorter ? factor : 1;
      }
  return period;
}

/* The shortest period over which the population gains the same each time, in the probe's second
 * half, or 0. The gain may depend on the phase, as the population of what is left behind does. */
static guint
find_rhythm (const LifeProbe *probe)
{
  const guint64 *counts = &g_array_index (probe->populations, guint64, 0);
  const guint last = life_probe_get_length (probe);

  for (guint period = 1; RHYTHM_REPEATS * period <= last / 2; period++)
    {
      const guint first = last / 2 + 2 * period;
      guint time = last;

      while (time >= first && counts[time] + counts[time - 2 * period] == 2 * counts[time - period])
        time--;
      if (time < first)
        return period;
    }
  return 0;
}

static gint64
get_gain (const LifeProbe *probe, guint rhythm, guint ago)
{
  const gint64 *now =
      &g_array_index (probe->populations, gint64, probe->populations->len - 1 - ago);

  return *now - *(now - rhythm);
}

static gboolean
growth_lasts (const LifeProbe *probe, guint rhythm, const LifeJob *job)
{
  g_autoptr (LifeEngine) engine = life_engine_new (probe->last, NULL);
  guint64 expected = life_cells_count (probe->last->cells);
  gint64 reach = life_probe_get_length (probe);
  LifeRect rect;
  LIFE_NUMBER (step);

  if (!life_cells_get_rect (probe->last->cells, &rect))
    return FALSE;
  reach = MAX (reach, MAX (rect.width, rect.height));
  reach = FORESIGHT * MIN (reach, MAX_REACH);

  for (gint64 beats = 1; beats * rhythm <= reach; beats *= 2)
    {
      g_autoptr (LifePattern) later = NULL;

      mpz_set_si (step, beats * rhythm);
      expected += beats * get_gain (probe, rhythm, 0);
      if (life_engine_advance (engine, step, job, NULL))
        later = life_engine_get_pattern (engine, job, NULL);
      if (!later || life_cells_count (later->cells) != expected)
        return FALSE;
    }
  return TRUE;
}

gboolean
life_find_growth (const LifeProbe *probe, LifeIdentity *identity, const LifeJob *job)
{
  const guint rhythm = find_rhythm (probe);
  guint period;
  gint64 gains = 0;

  for (guint ago = 0; ago < rhythm; ago++)
    gains += get_gain (probe, rhythm, ago);
  /* On a finite grid all growth comes to an end. */
  if (gains <= 0 || life_grid_is_finite (&probe->last->grid) || !growth_lasts (probe, rhythm, job))
    return FALSE;

  period = find_machine_period (probe->last, rhythm, identity, job);
  if (period == 0)
    {
      identity->growth = LIFE_GROWTH_STEADY;
      period = rhythm;
    }
  else
    identity->growth =
        identity->dx == 0 && identity->dy == 0 ? LIFE_GROWTH_GUN : LIFE_GROWTH_PUFFER;
  mpz_set_ui (identity->period, period);
  identity->growth_cells = (double) gains * period / rhythm / rhythm;
  return TRUE;
}
