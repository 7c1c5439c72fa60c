/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-shape.h"

#include <stdlib.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

LifeShape *
life_shape_new (void)
{
  return g_new0 (LifeShape, 1);
}

LifeShape *
life_shape_new_from_cells (const LifeCells *cells)
{
  g_autoptr (GArray) list = life_cells_list (cells, NULL);
  LifeShape *self = life_shape_new ();

  life_shape_reserve (self, list->len);
  for (guint i = 0; i < list->len; i++)
    {
      const LifeCell *cell = &g_array_index (list, LifeCell, i);

      life_shape_append (self, (LifeSpot){ cell->x, cell->y, 0, cell->state });
    }
  life_shape_sort (self);
  return self;
}

LifeShape *
life_shape_copy (const LifeShape *self)
{
  LifeShape *copy = life_shape_new ();

  copy->spots = g_memdup2 (self->spots, self->len * sizeof (LifeSpot));
  copy->len = copy->capacity = self->len;
  return copy;
}

void
life_shape_free (LifeShape *self)
{
  g_free (self->spots);
  g_free (self);
}

LifeCells *
life_shape_to_cells (const LifeShape *self)
{
  g_autofree LifeCell *list = g_new (LifeCell, self->len);

  for (gsize i = 0; i < self->len; i++)
    list[i] = (LifeCell){ self->spots[i].x, self->spots[i].y, self->spots[i].state };
  return life_cells_new_from_list (list, self->len);
}

void
life_shape_reserve (LifeShape *self, gsize more)
{
  if (self->len + more <= self->capacity)
    return;
  self->capacity = MAX (self->len + more, 2 * self->capacity + 4);
  self->spots = g_renew (LifeSpot, self->spots, self->capacity);
}

void
life_shape_add (LifeShape *self, const LifeShape *other, gint64 dx, gint64 dy, guint32 label)
{
  life_shape_reserve (self, other->len);
  for (gsize i = 0; i < other->len; i++)
    {
      const LifeSpot *spot = &other->spots[i];

      life_shape_append (self, (LifeSpot){ spot->x + dx, spot->y + dy, label, spot->state });
    }
}

static int
compare_places (const void *first, const void *second)
{
  const LifeSpot *a = first;
  const LifeSpot *b = second;

  return a->y != b->y ? ORDER (a->y, b->y) : ORDER (a->x, b->x);
}

static const LifeSpot *
find_end_of_run (const LifeSpot *spot, const LifeSpot *end)
{
  if (spot < end)
    for (spot++; spot < end && !life_spot_precedes (spot, spot - 1);)
      spot++;
  return spot;
}

/* Merges the sorted runs of @from in pairs, and returns how many pairs there were. */
static gsize
merge_runs (const LifeSpot *from, gsize length, LifeSpot *to)
{
  const LifeSpot *end = from + length;
  gsize n_pairs = 0;

  for (; from < end; n_pairs++)
    {
      const LifeSpot *a = from, *a_end = find_end_of_run (a, end);
      const LifeSpot *b = a_end, *b_end = find_end_of_run (b, end);

      while (a < a_end && b < b_end)
        *to++ = life_spot_precedes (b, a) ? *b++ : *a++;
      while (a < a_end)
        *to++ = *a++;
      while (b < b_end)
        *to++ = *b++;
      from = b_end;
    }
  return n_pairs;
}

/* A shape is mostly put together from sorted ones, which leaves little to merge. */
void
life_shape_sort (LifeShape *self)
{
  g_autofree LifeSpot *spare = NULL;

  if (self->len < 2
      || find_end_of_run (self->spots, self->spots + self->len) == self->spots + self->len)
    return;
  spare = g_new (LifeSpot, self->len);
  self->capacity = self->len;
  for (gsize n_runs = G_MAXSIZE; n_runs > 1;)
    {
      LifeSpot *merged = spare;

      n_runs = merge_runs (self->spots, self->len, merged);
      spare = self->spots;
      self->spots = merged;
    }
}

gboolean
life_shape_overlaps_itself (const LifeShape *self)
{
  for (gsize i = 1; i < self->len; i++)
    if (compare_places (&self->spots[i - 1], &self->spots[i]) == 0)
      return TRUE;
  return FALSE;
}

LifeRect
life_shape_get_rect (const LifeShape *self)
{
  gint64 left = G_MAXINT64;
  gint64 right = G_MININT64;

  if (self->len == 0)
    return (LifeRect){ 0 };
  for (gsize i = 0; i < self->len; i++)
    {
      left = MIN (left, self->spots[i].x);
      right = MAX (right, self->spots[i].x);
    }
  return (LifeRect){ left, self->spots[0].y, right - left + 1,
                     self->spots[self->len - 1].y - self->spots[0].y + 1 };
}

const LifeSpot *
life_shape_find (const LifeShape *self, gint64 x, gint64 y)
{
  const LifeSpot key = { x, y };

  return self->len ? bsearch (&key, self->spots, self->len, sizeof key, compare_places) : NULL;
}

gboolean
life_shape_contains (const LifeShape *self, const LifeShape *other, gint64 dx, gint64 dy)
{
  for (gsize i = 0; i < other->len; i++)
    {
      const LifeSpot *wanted = &other->spots[i];
      const LifeSpot *found = life_shape_find (self, wanted->x + dx, wanted->y + dy);

      if (!found || found->state != wanted->state)
        return FALSE;
    }
  return TRUE;
}

void
life_shape_translate (LifeShape *self, gint64 dx, gint64 dy)
{
  for (gsize i = 0; i < self->len; i++)
    {
      self->spots[i].x += dx;
      self->spots[i].y += dy;
    }
}

gboolean
life_shape_equal (const LifeShape *a, const LifeShape *b)
{
  return life_shape_alike (a, b) && (a->len == 0 || compare_places (a->spots, b->spots) == 0);
}

int
life_shape_compare (const LifeShape *a, const LifeShape *b)
{
  if (a->len != b->len)
    return ORDER (a->len, b->len);
  for (gsize i = 0; i < a->len; i++)
    {
      const LifeSpot from_a = { a->spots[i].x - a->spots[0].x, a->spots[i].y - a->spots[0].y };
      const LifeSpot from_b = { b->spots[i].x - b->spots[0].x, b->spots[i].y - b->spots[0].y };
      const int order = compare_places (&from_a, &from_b);

      if (order != 0)
        return order;
      if (a->spots[i].state != b->spots[i].state)
        return ORDER (a->spots[i].state, b->spots[i].state);
    }
  return 0;
}

gboolean
life_shape_alike (gconstpointer a, gconstpointer b)
{
  return life_shape_compare (a, b) == 0;
}

static guint
hash_shape (gconstpointer shape)
{
  const LifeShape *self = shape;
  guint hash = 0;

  for (gsize i = 0; i < self->len; i++)
    {
      hash = hash * 1000003 + (guint) (self->spots[i].x - self->spots[0].x);
      hash = hash * 8191 + (guint) (self->spots[i].y - self->spots[0].y) + self->spots[i].state;
    }
  return hash;
}

GHashTable *
life_shape_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_shape, life_shape_alike, (GDestroyNotify) life_shape_free,
                                free_value);
}
