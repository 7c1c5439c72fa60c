/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list of cells in reading order. For the thousands of tiny objects in a census this is far
 * cheaper than a quadtree, and each cell can carry a label that says whose it is. */

#pragma once

#include "core/life-edit.h"

typedef struct
{
  gint64 x, y;
  guint32 label;
  guint8 state;
} LifeSpot;

typedef struct
{
  LifeSpot *spots;
  gsize len, capacity;
} LifeShape;

static inline gboolean
life_spot_precedes (const LifeSpot *a, const LifeSpot *b)
{
  return a->y != b->y ? a->y < b->y : a->x < b->x;
}

LifeShape *life_shape_new (void);
LifeShape *life_shape_new_from_cells (const LifeCells *cells);
LifeShape *life_shape_copy (const LifeShape *self);
void life_shape_free (LifeShape *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeShape, life_shape_free)

LifeCells *life_shape_to_cells (const LifeShape *self);

void life_shape_reserve (LifeShape *self, gsize more);

/* These two leave it to the caller to sort. */
static inline void
life_shape_append (LifeShape *self, LifeSpot spot)
{
  if (self->len == self->capacity)
    life_shape_reserve (self, 1);
  self->spots[self->len++] = spot;
}
void life_shape_add (LifeShape *self, const LifeShape *other, gint64 dx, gint64 dy, guint32 label);
/* It may replace the array of spots. */
void life_shape_sort (LifeShape *self);
/* Whether two spots are in one place. */
gboolean life_shape_overlaps_itself (const LifeShape *self);

/* All 0 for an empty shape. */
LifeRect life_shape_get_rect (const LifeShape *self);
const LifeSpot *life_shape_find (const LifeShape *self, gint64 x, gint64 y);
/* Whether every spot of @other, once moved, is here in the same state. */
gboolean life_shape_contains (const LifeShape *self, const LifeShape *other, gint64 dx, gint64 dy);

void life_shape_translate (LifeShape *self, gint64 dx, gint64 dy);

/* The same cells in the same places. Labels never count. */
gboolean life_shape_equal (const LifeShape *a, const LifeShape *b);
/* These three ignore where a shape lies. */
int life_shape_compare (const LifeShape *a, const LifeShape *b);
gboolean life_shape_alike (gconstpointer a, gconstpointer b);
/* Owns its keys, which are LifeShape. */
GHashTable *life_shape_table_new (GDestroyNotify free_value);
