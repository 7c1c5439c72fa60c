/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two objects can affect each other only while they are within two cells. Each travels in a box
 * at a steady speed, so the times at which two boxes are that close form one interval, which is
 * found by arithmetic however far off it lies. Only those times are then stepped, cell by cell.
 * Objects with the same velocity keep their distance, and one common period covers all time. */

#include "analysis/census/life-encounters.h"

#include "analysis/census/life-part-index.h"
#include "analysis/shape/life-seams.h"

#include <math.h>

/* Later than this, a ship's coordinates might overflow. */
#define LAST_TIME 0x1p60
/* A ship costs as much as stepping a cell for every so many parts, any of which it may pass. */
#define PARTS_PER_CELL 16

typedef struct
{
  LifePart *other;
  gint64 first, last;
} Encounter;

LifeShape *
life_parts_predict (const GPtrArray *parts, const LifeGrid *grid, gint64 time)
{
  LifeShape *shape = life_shape_new ();

  for (guint i = 0; i < parts->len; i++)
    {
      const LifePart *part = parts->pdata[i];

      if (part->orbit)
        life_orbit_place (part->orbit, part->x, part->y, time, i, shape);
    }
  life_shape_fold (shape, grid);
  return shape;
}

/* Whether @group takes the step from @time as its members would alone. If not, they are marked as
 * restless. */
static gboolean
steps_independently (GPtrArray *group, LifeStepper *stepper, const LifeGrid *grid, gint64 time)
{
  g_autoptr (LifeShape) shape = life_parts_predict (group, grid, time);
  g_autoptr (LifeShape) expected = life_parts_predict (group, grid, time + 1);

  if (!life_shape_overlaps_itself (shape) && life_stepper_step (stepper, shape, time, grid, NULL)
      && life_shape_equal (shape, expected))
    return TRUE;

  for (guint i = 0; i < group->len; i++)
    ((LifePart *) group->pdata[i])->restless = TRUE;
  return FALSE;
}

/* Joins the labels of the stationary parts that come close to each other in any phases. */
static LifeLabels *
find_neighbours (const GPtrArray *parts, LifeStepper *stepper)
{
  g_autoptr (LifeShape) envelope = life_shape_new ();
  LifeLabels *labels = life_labels_new (parts->len);
  gsize kept = 0;

  for (guint i = 0; i < parts->len; i++)
    {
      const LifePart *part = parts->pdata[i];

      if (part->orbit && !life_orbit_moves (part->orbit))
        for (guint time = 0; time < part->orbit->period; time++)
          life_orbit_place (part->orbit, part->x, part->y, time, i, envelope);
    }
  life_shape_fold (envelope, &stepper->grid);

  for (gsize i = 0; i < envelope->len; i++)
    if (kept == 0 || life_spot_precedes (&envelope->spots[kept - 1], &envelope->spots[i]))
      envelope->spots[kept++] = envelope->spots[i];
    else
      life_labels_join (labels, envelope->spots[kept - 1].label, envelope->spots[i].label);
  envelope->len = kept;

  life_stepper_join (stepper, envelope, &stepper->grid, LIFE_JOIN_NEAR, labels);
  return labels;
}

gboolean
life_parts_find_friction (GPtrArray *parts, LifeStepper *stepper)
{
  g_autoptr (LifeLabels) labels = find_neighbours (parts, stepper);
  g_autofree guint32 *next = life_labels_chain (labels, parts->len);
  g_autoptr (GPtrArray) group = g_ptr_array_new ();
  gboolean found = FALSE;

  for (guint first = 0; first < parts->len; first++)
    {
      guint64 period = 1;
      gboolean calm = TRUE;

      if (next[first] == LIFE_NO_LABEL || life_labels_find (labels, first) != first)
        continue;

      g_ptr_array_set_size (group, 0);
      for (guint32 i = first; i != LIFE_NO_LABEL; i = next[i])
        {
          g_ptr_array_add (group, parts->pdata[i]);
          period = life_lcm (period, ((const LifePart *) parts->pdata[i])->orbit->period);
        }
      for (gint64 time = 0; time < (gint64) period && calm; time++)
        calm = steps_independently (group, stepper, &stepper->grid, time);
      found |= !calm;
    }
  return found;
}

static int
compare_encounters (gconstpointer a, gconstpointer b)
{
  const gint64 first_a = ((const Encounter *) a)->first;
  const gint64 first_b = ((const Encounter *) b)->first;

  return (first_a > first_b) - (first_a < first_b);
}

/* Lists the parts that @ship passes in @encounters, and those that travel beside it in @escort. */
static void
list_encounters (const LifePartIndex *index, LifeStepper *stepper, const LifePart *ship,
                 gint64 from, gint64 to, GArray *encounters, GPtrArray *escort)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (LifeApproach));

  life_part_index_find (index, ship, (double) from, to == LIFE_NEVER ? INFINITY : (double) to,
                        found);
  for (guint i = 0; i < found->len; i++)
    {
      const LifeApproach *approach = &g_array_index (found, LifeApproach, i);
      LifePart *other = approach->other;

      if (life_motion_keeps_pace (&ship->orbit->shortest, &other->orbit->shortest))
        g_ptr_array_add (escort, other);
      else if (approach->last > LAST_TIME)
        stepper->budget = -1;
      else
        g_array_append_vals (
            encounters, &(Encounter){ other, floor (approach->first), ceil (approach->last) }, 1);
    }
  g_array_sort (encounters, compare_encounters);
}

static gint64
follow_ship (const LifePartIndex *index, LifeStepper *stepper, LifePart *ship, gint64 from,
             gint64 to)
{
  g_autoptr (GArray) encounters = g_array_new (FALSE, FALSE, sizeof (Encounter));
  g_autoptr (GPtrArray) group = g_ptr_array_new ();
  guint64 period = 1;
  guint n_escorts;
  guint current = 0;

  g_ptr_array_add (group, ship);
  list_encounters (index, stepper, ship, from, to, encounters, group);
  n_escorts = group->len;

  for (guint i = 0; i < n_escorts && n_escorts > 1; i++)
    period = life_lcm (period, ((const LifePart *) group->pdata[i])->orbit->period);
  for (gint64 time = 0; time < (gint64) period && n_escorts > 1; time++)
    if (!steps_independently (group, stepper, &LIFE_GRID_ENDLESS, from + time))
      return from + time;

  for (gint64 time = from; current < encounters->len; time++)
    {
      const Encounter *list = &g_array_index (encounters, Encounter, 0);

      time = MAX (time, list[current].first);
      if (time >= to)
        break;
      g_ptr_array_set_size (group, (int) n_escorts);
      for (guint i = current; i < encounters->len && list[i].first <= time; i++)
        if (time <= list[i].last)
          g_ptr_array_add (group, list[i].other);
      if (!steps_independently (group, stepper, &LIFE_GRID_ENDLESS, time))
        return time;
      while (current < encounters->len && list[current].last <= time)
        current++;
    }
  return LIFE_NEVER;
}

gint64
life_parts_find_collision (GPtrArray *parts, LifeStepper *stepper, gint64 from, gint64 to)
{
  g_autoptr (LifePartIndex) index = NULL;
  gint64 first = LIFE_NEVER;

  for (guint i = 0; i < parts->len && !life_stepper_is_halted (stepper); i++)
    {
      LifePart *part = parts->pdata[i];

      if (part->orbit && life_orbit_moves (part->orbit))
        {
          gint64 time;

          index = index ?: life_part_index_new (parts);
          stepper->budget -= parts->len / PARTS_PER_CELL;
          time = follow_ship (index, stepper, part, from, to);
          first = MIN (first, time);
        }
    }
  return first;
}
