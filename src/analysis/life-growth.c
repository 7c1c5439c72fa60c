/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The population's rhythm need not be the period: a puffer that mirrors itself halfway repeats its
 * numbers twice as often, and the oscillators that it leaves can stretch them. So the cells that do
 * not repeat alone, which are the machine itself, are followed until they come back. */

#include "analysis/life-growth.h"

#include "analysis/life-separation.h"
#include "engine/life-engine.h"

#define RHYTHM_REPEATS 2
/* The growth is checked for this many times the generations seen or the pattern's width, by when
 * whatever lay in its way has been met. */
#define FORESIGHT 64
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
  g_autoptr (LifePattern) later = life_advance (pattern, period, job, NULL);
  g_autoptr (LifeShape) again = later ? find_machine (later, job) : NULL;

  if (!again || !life_shape_alike (machine, again))
    return FALSE;
  identity->dx = again->spots[0].x - machine->spots[0].x;
  identity->dy = again->spots[0].y - machine->spots[0].y;
  return TRUE;
}

static gboolean
growth_lasts (const LifeProbe *probe, guint rhythm, gint64 gain, const LifeJob *job)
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
      expected += beats * gain;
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
  g_autoptr (LifeShape) machine = NULL;
  gint64 gain = 0;
  const guint rhythm
      = life_probe_find_rhythm (probe, life_probe_get_length (probe) / 2, RHYTHM_REPEATS, &gain);

  /* On a finite grid all growth comes to an end. */
  if (rhythm == 0 || gain <= 0 || life_grid_is_finite (&probe->last->grid)
      || !growth_lasts (probe, rhythm, gain, job))
    return FALSE;

  identity->growth = LIFE_GROWTH_STEADY;
  identity->growth_cells = gain;
  mpz_set_ui (identity->period, rhythm);

  machine = find_machine (probe->last, job);
  for (guint period = 1; machine && machine->len > 0 && period <= MAX_MULTIPLE * rhythm; period++)
    if ((rhythm % period == 0 || period % rhythm == 0) && gain * period % rhythm == 0
        && (period % 2 == 0 || !life_rule_alternates (&probe->last->rule))
        && machine_returns (probe->last, machine, period, identity, job))
      {
        identity->growth =
            identity->dx == 0 && identity->dy == 0 ? LIFE_GROWTH_GUN : LIFE_GROWTH_PUFFER;
        identity->growth_cells = gain * period / rhythm;
        mpz_set_ui (identity->period, period);
        break;
      }
  return TRUE;
}
