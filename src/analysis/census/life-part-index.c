/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Parts with one velocity keep their places among each other, so a box around any number of them
 * travels as they do. Each such fleet gets a tree of boxes, and a ship that never comes close to a
 * box misses all that is in it. */

#include "analysis/census/life-part-index.h"

#include "engine/life-approach.h"

/* So few parts are tried one by one. */
#define LEAF_PARTS 8

typedef struct
{
  LifePart *part;
  LifeRect box;
} Entry;

/* Nodes are listed depth first, so the first child of one is the next. */
typedef struct
{
  LifeRect box;
  guint first, end; /* Its entries */
  guint after;      /* The first node that is not below it */
} Node;

struct _LifePartIndex
{
  Entry *entries;
  GArray *nodes;
};

static inline void
swap_entries (Entry *a, Entry *b)
{
  const Entry kept = *a;

  *a = *b;
  *b = kept;
}

/* Moves to the front the entries in the first half of the longer side, and returns their end. */
static guint
split (Entry *entries, guint first, guint end)
{
  LifeRect corners = { 0 };
  guint middle = first;

  for (guint i = first; i < end; i++)
    corners = life_rect_enclose (&corners, &(LifeRect){ entries[i].box.x, entries[i].box.y, 1, 1 });
  for (guint i = first; i < end; i++)
    if (corners.width > corners.height ? entries[i].box.x < corners.x + corners.width / 2
                                       : entries[i].box.y < corners.y + corners.height / 2)
      swap_entries (&entries[middle++], &entries[i]);
  return middle;
}

/* Returns the box around the entries. */
static LifeRect
add_tree (LifePartIndex *self, guint first, guint end)
{
  const guint index = self->nodes->len;
  const guint middle = end - first > LEAF_PARTS ? split (self->entries, first, end) : first;
  LifeRect box = { 0 };

  g_array_set_size (self->nodes, index + 1);
  if (middle > first)
    {
      const LifeRect low = add_tree (self, first, middle);
      const LifeRect high = add_tree (self, middle, end);

      box = life_rect_enclose (&low, &high);
    }
  else
    for (guint i = first; i < end; i++)
      box = life_rect_enclose (&box, &self->entries[i].box);
  g_array_index (self->nodes, Node, index) = (Node){ box, first, end, self->nodes->len };
  return box;
}

/* Moves to the front the entries that keep pace with the first, and returns their end. */
static guint
gather_fleet (Entry *entries, guint first, guint end)
{
  const LifeMotion *motion = &entries[first].part->orbit->shortest;
  guint middle = first + 1;

  for (guint i = middle; i < end; i++)
    if (life_motion_keeps_pace (motion, &entries[i].part->orbit->shortest))
      swap_entries (&entries[middle++], &entries[i]);
  return middle;
}

LifePartIndex *
life_part_index_new (const GPtrArray *parts)
{
  LifePartIndex *self = g_new (LifePartIndex, 1);
  guint n_entries = 0;

  self->entries = g_new (Entry, parts->len);
  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  for (guint i = 0; i < parts->len; i++)
    {
      LifePart *part = parts->pdata[i];

      if (part->orbit)
        self->entries[n_entries++] =
            (Entry){ part, life_orbit_get_box (part->orbit, part->x, part->y) };
    }
  for (guint first = 0, end; first < n_entries; first = end)
    {
      end = gather_fleet (self->entries, first, n_entries);
      add_tree (self, first, end);
    }
  return self;
}

void
life_part_index_free (LifePartIndex *self)
{
  g_free (self->entries);
  g_array_unref (self->nodes);
  g_free (self);
}

typedef struct
{
  double left, top, right, bottom;
} Bounds;

/* Narrows the times of @approach to those at which @ship is close to @bounds, which count from
 * its origin and keep pace with the other part. FALSE if there are none. */
static inline gboolean
narrow (LifeApproach *approach, const LifePart *ship, Bounds bounds)
{
  const LifeOrbit *a = ship->orbit;
  const LifeOrbit *b = approach->other->orbit;
  const double periods = (double) a->period * b->period;

  return life_approach_narrow (bounds.left - a->right, bounds.right - a->left,
                               (double) (a->dx * b->period - b->dx * a->period) / periods,
                               &approach->first, &approach->last)
         && life_approach_narrow (bounds.top - a->bottom, bounds.bottom - a->top,
                                  (double) (a->dy * b->period - b->dy * a->period) / periods,
                                  &approach->first, &approach->last);
}

static inline Bounds
get_bounds_of_box (const LifeRect *box, const LifePart *ship)
{
  const gint64 x = box->x - ship->x, y = box->y - ship->y;

  return (Bounds){ (double) x, (double) y, (double) (x + box->width), (double) (y + box->height) };
}

static inline Bounds
get_bounds_of_part (const LifePart *part, const LifePart *ship)
{
  const LifeOrbit *orbit = part->orbit;
  const double x = (double) (part->x - ship->x), y = (double) (part->y - ship->y);

  return (Bounds){ x + orbit->left, y + orbit->top, x + orbit->right, y + orbit->bottom };
}

void
life_part_index_find (const LifePartIndex *self, const LifePart *ship, double first, double last,
                      GArray *approaches)
{
  for (guint index = 0; index < self->nodes->len;)
    {
      const Node *node = &g_array_index (self->nodes, Node, index);
      const gboolean is_leaf = node->after == index + 1;
      const gboolean is_close =
          narrow (&(LifeApproach){ self->entries[node->first].part, first, last }, ship,
                  get_bounds_of_box (&node->box, ship));

      for (guint i = node->first; is_close && is_leaf && i < node->end; i++)
        {
          LifeApproach approach = { self->entries[i].part, first, last };

          if (approach.other != ship
              && narrow (&approach, ship, get_bounds_of_part (approach.other, ship)))
            g_array_append_val (approaches, approach);
        }
      index = is_close ? index + 1 : node->after;
    }
}
