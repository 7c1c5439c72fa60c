/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Cells can be read and edited at -LIFE_REACH <= x, y < LIFE_REACH. Patterns may grow beyond. */
#define LIFE_REACH ((gint64) 1 << 60)

/* x grows to the right and y downwards. */
typedef struct
{
  gint64 x, y, width, height;
} LifeRect;

#define LIFE_RECT_REACH ((LifeRect){ -LIFE_REACH, -LIFE_REACH, 2 * LIFE_REACH, 2 * LIFE_REACH })

static inline gboolean
life_rect_is_empty (const LifeRect *rect)
{
  return rect->width <= 0 || rect->height <= 0;
}

static inline gboolean
life_rect_contains (const LifeRect *rect, gint64 x, gint64 y)
{
  return x >= rect->x && x < rect->x + rect->width && y >= rect->y && y < rect->y + rect->height;
}

static inline LifeRect
life_rect_intersect (const LifeRect *a, const LifeRect *b)
{
  const gint64 x = MAX (a->x, b->x);
  const gint64 y = MAX (a->y, b->y);

  return (LifeRect){ x, y, MAX (0, MIN (a->x + a->width, b->x + b->width) - x),
                     MAX (0, MIN (a->y + a->height, b->y + b->height) - y) };
}

static inline gboolean
life_rects_overlap (const LifeRect *a, const LifeRect *b)
{
  const LifeRect shared = life_rect_intersect (a, b);

  return !life_rect_is_empty (&shared);
}

static inline gboolean
life_rect_covers (const LifeRect *outer, const LifeRect *inner)
{
  const LifeRect shared = life_rect_intersect (outer, inner);

  return shared.width == inner->width && shared.height == inner->height;
}

/* With @cells more on each side. */
static inline LifeRect
life_rect_grow (const LifeRect *rect, gint64 cells)
{
  return (LifeRect){ rect->x - cells, rect->y - cells, rect->width + 2 * cells,
                     rect->height + 2 * cells };
}

/* The smallest rectangle around both. An empty one counts for nothing. */
static inline LifeRect
life_rect_enclose (const LifeRect *a, const LifeRect *b)
{
  const gint64 x = MIN (a->x, b->x);
  const gint64 y = MIN (a->y, b->y);

  if (life_rect_is_empty (a) || life_rect_is_empty (b))
    return life_rect_is_empty (b) ? *a : *b;
  return (LifeRect){ x, y, MAX (a->x + a->width, b->x + b->width) - x,
                     MAX (a->y + a->height, b->y + b->height) - y };
}
