/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puffer's head needs the debris just behind it, and a gun its still lifes. So what does not
 * repeat is run together with every object near it. Those that it leaves in place are ash, and the
 * others are parts of it. */

#include "analysis/search/life-linear-growth.h"

#include "analysis/search/life-growth-curve.h"
#include "engine/sparse/life-population-trace.h"

#define GENERATIONS 14400
#define LONGEST_LAG (GENERATIONS / 3)
#define NEAR 64
/* Between two looks for the collapse of a replicator */
#define STRIDE 48
/* A group may have this many cells in all its generations together, with some added for each. */
#define EFFORT ((guint64) 1 << 26)
#define OVERHEAD 128

static gint64
get_gain (const guint64 *populations, guint time, guint lag)
{
  return (gint64) (populations[time + lag] - populations[time]);
}

/* Whether the gain over @lag generations has this @period. */
static gboolean
gain_repeats (const guint64 *populations, guint lag, guint period)
{
  for (guint time = 0; time + lag + period < GENERATIONS; time++)
    if (get_gain (populations, time, lag) != get_gain (populations, time + period, lag))
      return FALSE;
  return TRUE;
}

static char *
make_code (const guint64 *populations)
{
  guint lag = 1, period = 1;
  guint32 sums[3] = { 0 }; /* Of the gains, their squares and their cubes, which may wrap */

  while (!gain_repeats (populations, lag, lag))
    if (++lag == LONGEST_LAG)
      return NULL;
  while (!gain_repeats (populations, lag, period))
    period++;
  for (guint time = 0; time < lag; time++)
    {
      const guint32 gain = get_gain (populations, time, period);

      sums[0] += gain;
      sums[1] += gain * gain;
      sums[2] += gain * gain * gain;
    }
  if ((gint32) sums[0] <= 0)
    return NULL;

  g_autofree char *moments = g_strdup_printf ("%d#%d", (gint32) sums[1], (gint32) sums[2]);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_MD5, moments, -1);

  return g_strdup_printf ("yl%u_%u_%u_%s", lag, period, sums[0], hash);
}

/* Moves into @group the objects of @rest that are near one of its own that has no code. */
static void
gather (GPtrArray *group, GPtrArray *rest)
{
  for (guint i = 0; i < group->len; i++)
    {
      const LifeObject *member = group->pdata[i];
      const LifeRect around = life_rect_grow (&member->rect, NEAR);

      for (guint j = rest->len; !member->row->apgcode && j-- > 0;)
        if (life_rects_overlap (&around, &((const LifeObject *) rest->pdata[j])->rect))
          g_ptr_array_add (group, g_ptr_array_steal_index_fast (rest, j));
    }
}

/* Runs @pattern, and returns its last cells. NULL if it collapses, or is too large. */
static LifeCells *
count_populations (const LifePattern *pattern, guint64 *populations, const LifeJob *job)
{
  g_autoptr (LifePopulationTrace) trace = life_population_trace_new (pattern, job);
  g_autoptr (LifeCells) last = NULL;
  guint64 peak = 0, spent = 0;

  for (guint time = 0; time < GENERATIONS; time++)
    {
      if (time % LIFE_TRACE_STRIDE == 0
          && !(trace && life_population_trace_step (trace, populations + time)))
        return NULL;
      if (time == 0)
        continue;
      spent += populations[time] + OVERHEAD;
      if (spent > EFFORT || (time % STRIDE == 0 && life_is_collapse (peak, populations[time])))
        return NULL;
      peak = time % STRIDE == 0 ? MAX (peak, populations[time]) : peak;
    }
  last = life_population_trace_get_cells (trace);
  return last && !life_is_collapse (peak, life_cells_count (last)) ? g_steal_pointer (&last) : NULL;
}

static gboolean
add_codes_of_group (GPtrArray *codes, const GPtrArray *group, const LifePattern *whole,
                    const LifeJob *job)
{
  g_autoptr (LifeCells) cells = life_objects_to_cells (group);
  g_autoptr (LifePattern) alone = life_pattern_with_cells (whole, cells);
  g_autofree guint64 *populations = g_new (guint64, GENERATIONS);
  g_autoptr (LifeCells) last = count_populations (alone, populations, job);
  char *code = last ? make_code (populations) : NULL;

  if (!code)
    return FALSE;
  g_ptr_array_add (codes, code);
  for (guint i = 0; i < group->len; i++)
    {
      const LifeObject *object = group->pdata[i];

      if (object->row->apgcode && life_object_is_in (object, last, 0))
        g_ptr_array_add (codes, g_strdup (object->row->apgcode));
    }
  return TRUE;
}

static gboolean
lacks_code (gconstpointer object, gconstpointer unused)
{
  return !((const LifeObject *) object)->row->apgcode;
}

GPtrArray *
life_list_codes_with_growth (const LifeCensus *census, const LifeJob *job)
{
  g_autoptr (GPtrArray) codes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) rest = g_ptr_array_new ();
  guint index;

  for (guint i = 0; i < census->objects->len; i++)
    g_ptr_array_add (rest, &g_array_index (census->objects, LifeObject, i));
  while (g_ptr_array_find_with_equal_func (rest, NULL, lacks_code, &index))
    {
      g_autoptr (GPtrArray) group = g_ptr_array_new ();

      g_ptr_array_add (group, g_ptr_array_steal_index_fast (rest, index));
      gather (group, rest);
      if (!add_codes_of_group (codes, group, census->pattern, job))
        return NULL;
    }
  if (codes->len == 0)
    return NULL;
  for (guint i = 0; i < rest->len; i++)
    g_ptr_array_add (codes, g_strdup (((const LifeObject *) rest->pdata[i])->row->apgcode));
  return g_steal_pointer (&codes);
}
