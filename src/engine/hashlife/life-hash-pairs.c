/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-pairs.h"

#include "engine/life-pages.h"

#define FIRST_CAPACITY 256

void
life_pairs_clear (LifePairs *self)
{
  life_pages_free (self->entries, self->capacity * sizeof (LifePairEntry));
}

gboolean
life_pairs_reserve (LifePairs *self, gsize extra, LifeAllowance *allowance)
{
  LifePairs next = { .capacity = MAX (2 * self->capacity, FIRST_CAPACITY) };
  const gssize size = next.capacity * sizeof (LifePairEntry);

  if (3 * (self->count + extra) <= 2 * self->capacity)
    return TRUE;
  if (size > allowance->bytes || !(next.entries = life_pages_new (size)))
    return FALSE;
  for (gsize i = 0; i < self->capacity; i++)
    {
      if (life_allowance_is_withdrawn (allowance, i))
        {
          life_pairs_clear (&next);
          return FALSE;
        }
      if (!life_pair_is_free (&self->entries[i]))
        life_pairs_add (&next, &self->entries[i]);
    }
  allowance->bytes -= size - self->capacity * sizeof (LifePairEntry);
  life_pairs_clear (self);
  *self = next;
  return TRUE;
}
