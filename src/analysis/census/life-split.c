/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/census/life-split.h"

/* With more islands than this, only single ones are tried, rather than every subset. */
#define FEW_ISLANDS 8

guint
life_shape_number_islands (LifeShape *shape, LifeStepper *stepper)
{
  g_autoptr (LifeLabels) labels = life_labels_new (shape->len);
  guint count = 0;

  for (gsize i = 0; i < shape->len; i++)
    shape->spots[i].label = i;
  life_stepper_join (stepper, shape, NULL, LIFE_JOIN_TOUCHING, labels);
  for (gsize i = 0; i < shape->len; i++)
    {
      const guint32 first = life_labels_find (labels, i);

      shape->spots[i].label = first == i ? count++ : shape->spots[first].label;
    }
  return count;
}

/* Whether the cells labelled 0 and 1 never touch or interact, and each get their own cells back. */
static gboolean
sides_are_independent (const LifeShape *sides, guint period, LifeStepper *stepper)
{
  g_autoptr (LifeShape) shape = life_shape_copy (sides);
  g_autoptr (LifeLabels) labels = life_labels_new (2);

  for (guint time = 0; time < period; time++)
    {
      life_stepper_join (stepper, shape, NULL, LIFE_JOIN_TOUCHING, labels);
      if (!life_stepper_step (stepper, shape, time, NULL, labels) || labels->joins > 0)
        return FALSE;
    }
  for (gsize i = 0; i < shape->len; i++)
    if (shape->spots[i].label != sides->spots[i].label)
      return FALSE;
  return TRUE;
}

gboolean
life_orbit_split (const LifeOrbit *orbit, LifeStepper *stepper, LifeShape *first, LifeShape *second)
{
  g_autoptr (LifeShape) islands = life_shape_copy (life_orbit_get_phase (orbit, 0));
  g_autoptr (LifeShape) sides = life_shape_copy (islands);
  const guint count = life_shape_number_islands (islands, stepper);
  const gboolean few = count <= FEW_ISLANDS;
  const guint choices = few ? (1U << count) / 2 : count + 1;

  for (guint choice = 1; choice < choices && !life_stepper_is_halted (stepper); choice++)
    {
      for (gsize i = 0; i < sides->len; i++)
        {
          const guint island = islands->spots[i].label;

          sides->spots[i].label = few ? choice >> island & 1 : island + 1 == choice;
        }
      if (sides_are_independent (sides, orbit->period, stepper))
        {
          for (gsize i = 0; i < sides->len; i++)
            life_shape_append (sides->spots[i].label ? second : first, sides->spots[i]);
          return TRUE;
        }
    }
  return FALSE;
}
