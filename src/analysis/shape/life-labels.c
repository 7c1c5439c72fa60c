/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-labels.h"

LifeLabels *
life_labels_new (gsize count)
{
  LifeLabels *self = g_new0 (LifeLabels, 1);

  self->parents = g_new (guint32, count);
  for (gsize i = 0; i < count; i++)
    self->parents[i] = i;
  return self;
}

void
life_labels_free (LifeLabels *self)
{
  g_free (self->parents);
  g_free (self);
}

void
life_labels_join (LifeLabels *self, guint32 a, guint32 b)
{
  a = life_labels_find (self, a);
  b = life_labels_find (self, b);
  self->parents[MAX (a, b)] = MIN (a, b);
  self->joins += a != b;
}

guint32 *
life_labels_chain (LifeLabels *self, gsize count)
{
  guint32 *next = g_new (guint32, count);

  for (gsize i = 0; i < count; i++)
    next[i] = LIFE_NO_LABEL;
  for (gsize i = count; i-- > 0;)
    {
      const guint32 first = life_labels_find (self, i);

      if (first != i)
        {
          next[i] = next[first];
          next[first] = i;
        }
    }
  return next;
}
