/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An engine is many times faster than the stepper, so it runs the shape first. Any orbit that the
 * search can find has begun by its last marker, and has a period no longer than the whole search.
 * So there is none unless the generation at that marker comes back in that time. */

#include "analysis/census/life-screening.h"

#include "analysis/settle/life-probe.h"
#include "analysis/shape/life-plain.h"

/* A search that is shorter, or steps fewer cells, is over before an engine would pay. */
#define SHORTEST_SCREENED 256
#define LEAST_SCREENED_CELLS (1 << 18)
/* Generations between two looks at the population. */
#define LOOK_INTERVAL (2 * LIFE_PROBE_STRIDE)

typedef struct
{
  LifeJob job;
  guint64 most_cells;
  gint64 cost; /* The cells that the search would have stepped */
} Screening;

static guint64
count (const LifeProbe *probe)
{
  return life_cells_count (probe->last->cells);
}

/* Runs @probe until it swells, or for @length generations, of which the first @paid add to the
 * cost. FALSE if it comes back or fails, which leaves the answer to the search. */
static gboolean
runs_on (Screening *self, LifeProbe *probe, guint length, guint paid)
{
  while (probe->length < length && count (probe) <= self->most_cells)
    {
      const guint time = probe->length;
      const guint64 before = count (probe);

      if (!life_probe_skim (probe, MIN (time + LOOK_INTERVAL, length), G_MAXUINT64, &self->job,
                            NULL)
          || probe->period != 0)
        return FALSE;
      if (time < paid && count (probe) <= self->most_cells)
        self->cost += (gint64) ((MIN (probe->length, paid) - time) * MIN (before, count (probe)));
    }
  return TRUE;
}

static gboolean
rules_out (Screening *self, const LifePattern *start, guint horizon)
{
  const guint marked = life_orbit_get_last_marker (horizon);
  g_autoptr (LifePattern) plain = life_plain_pattern (start);
  g_autoptr (LifeProbe) early = life_probe_new (plain);
  g_autoptr (LifeProbe) late = NULL;

  if (!runs_on (self, early, marked, marked))
    return FALSE;
  late = life_probe_new (early->last);
  return runs_on (self, late, marked + horizon, horizon);
}

LifeOrbit *
life_orbit_find_screened (LifeStepper *stepper, const LifeShape *start, const LifeGrid *grid,
                          guint horizon)
{
  if (horizon >= SHORTEST_SCREENED && start->len * horizon >= LEAST_SCREENED_CELLS
      && !life_rule_is_long_range (stepper->rule) && !life_stepper_is_halted (stepper))
    {
      g_autoptr (LifePattern) pattern = life_stepper_make_pattern (stepper, start, 0, grid);
      Screening screening = { { stepper->cancellable, .threads = 1 },
                              life_orbit_get_most_cells (start) };

      if (rules_out (&screening, pattern, horizon))
        {
          stepper->budget -= screening.cost;
          return NULL;
        }
    }
  return life_orbit_find (stepper, start, grid, horizon);
}
