/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-orientations.h"

static LifeOrientation
from_transform (LifeTransform transform)
{
  const gint8 x = transform & LIFE_TRANSFORM_FLIP_X ? -1 : 1;
  const gint8 y = transform & LIFE_TRANSFORM_FLIP_Y ? -1 : 1;

  return transform & LIFE_TRANSFORM_TRANSPOSE ? (LifeOrientation){ 0, x, y, 0 }
                                              : (LifeOrientation){ x, 0, 0, y };
}

/* North goes to east, and east to south-east. */
static LifeOrientation
turn_a_sixth (LifeOrientation self)
{
  return (LifeOrientation){ (gint8) (self.xx - self.yx), (gint8) (self.xy - self.yy), self.xx,
                            self.xy };
}

static void
add (LifeOrientations *self, LifeOrientation orientation)
{
  for (guint i = 0; i < self->count; i++)
    if (memcmp (&self->list[i], &orientation, sizeof orientation) == 0)
      return;
  if (self->count < G_N_ELEMENTS (self->list))
    self->list[self->count++] = orientation;
}

void
life_orientations_init (LifeOrientations *self, const LifeRule *rule)
{
  const guint symmetries = life_rule_get_symmetries (rule);
  const guint n_turns = life_rule_has_third_turns (rule) ? 3 : 1;

  self->count = 0;
  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      LifeOrientation orientation = from_transform (transform);

      for (guint turn = 0; turn < n_turns && symmetries >> transform & 1; turn++)
        {
          add (self, orientation);
          orientation = turn_a_sixth (turn_a_sixth (orientation));
        }
    }
}

LifeShape *
life_shape_orient (const LifeShape *shape, LifeOrientation orientation)
{
  LifeShape *result = life_shape_copy (shape);

  for (gsize i = 0; i < shape->len; i++)
    {
      const LifeSpot *spot = &shape->spots[i];

      result->spots[i].x = orientation.xx * spot->x + orientation.xy * spot->y;
      result->spots[i].y = orientation.yx * spot->x + orientation.yy * spot->y;
    }
  life_shape_sort (result);
  return result;
}
