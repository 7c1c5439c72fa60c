/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-seams.h"

#include <stdlib.h>

typedef enum
{
  AXIS_X,
  AXIS_Y,
} Axis;

gboolean
life_grid_holds (const LifeGrid *grid, const LifeRect *rect, gint64 margin)
{
  const LifeRect all = life_grid_get_rect (grid);

  return life_rect_contains (&all, rect->x - margin, rect->y - margin)
         && life_rect_contains (&all, rect->x + rect->width - 1 + margin,
                                rect->y + rect->height - 1 + margin);
}

static gint64 *
coordinate (LifeSpot *spot, Axis axis)
{
  return axis == AXIS_X ? &spot->x : &spot->y;
}

static gint64
side (const LifeGrid *grid, Axis axis)
{
  return axis == AXIS_X ? grid->width : grid->height;
}

static gint64
first_cell (const LifeGrid *grid, Axis axis)
{
  const LifeRect rect = life_grid_get_rect (grid);

  return axis == AXIS_X ? rect.x : rect.y;
}

static gint64
floor_divide (gint64 a, gint64 b)
{
  return a / b - (a % b < 0);
}

static gboolean
seam_mirrors (const LifeGrid *grid, Axis axis)
{
  return grid->topology == LIFE_TOPOLOGY_CROSS_SURFACE
         || grid->topology == (axis == AXIS_X ? LIFE_TOPOLOGY_KLEIN_Y : LIFE_TOPOLOGY_KLEIN_X);
}

/* How far along the seam the grid's first row or column comes back after leaving at the far end
 * of @axis. Asking the grid keeps its conventions for shifts in one place. */
static gint64
seam_offset (const LifeGrid *grid, Axis axis)
{
  LifeSpot spot;

  if (side (grid, !axis) == 0)
    return 0;
  *coordinate (&spot, axis) = first_cell (grid, axis) + side (grid, axis);
  *coordinate (&spot, !axis) = first_cell (grid, !axis);
  life_grid_wrap (grid, &spot.x, &spot.y);
  return *coordinate (&spot, !axis) - first_cell (grid, !axis);
}

/* Moves @spot back by @laps lengths of the grid, to a place that stands for the same cell. */
static void
cross (LifeSpot *spot, const LifeGrid *grid, Axis axis, gint64 laps)
{
  const gint64 length = side (grid, !axis);
  const gint64 first = first_cell (grid, !axis);
  gint64 *along = coordinate (spot, !axis);

  *coordinate (spot, axis) -= laps * side (grid, axis);
  if (length == 0)
    return;
  if (!seam_mirrors (grid, axis))
    *along += laps % length * seam_offset (grid, axis) % length;
  else if (laps % 2 != 0)
    *along = first + seam_offset (grid, axis) - (*along - first);
}

static void
fold_axis (LifeSpot *spot, const LifeGrid *grid, Axis axis)
{
  const gint64 offset = *coordinate (spot, axis) - first_cell (grid, axis);

  if (side (grid, axis) != 0 && (offset < 0 || offset >= side (grid, axis)))
    cross (spot, grid, axis, floor_divide (offset, side (grid, axis)));
}

/* Crossing one seam may move a cell along the other axis, so that seam comes first. */
static Axis
twisted_axis (const LifeGrid *grid)
{
  return grid->shift_x != 0 || grid->topology == LIFE_TOPOLOGY_KLEIN_X ? AXIS_Y : AXIS_X;
}

/* A sphere joins its top edge to its left, and its bottom to its right: each a quarter turn. */
static void
fold_sphere (LifeSpot *spot, const LifeGrid *grid)
{
  const gint64 first = first_cell (grid, AXIS_X);
  const gint64 x = spot->x - first;
  const gint64 y = spot->y - first;
  const gint64 n = grid->width;

  if (x < 0 || x >= n)
    *spot = (LifeSpot){ first + y, first + (x < 0 ? -1 : 2 * n - 1) - x, spot->label, spot->state };
  else if (y < 0 || y >= n)
    *spot = (LifeSpot){ first + (y < 0 ? -1 : 2 * n - 1) - y, first + x, spot->label, spot->state };
}

void
life_shape_fold (LifeShape *shape, const LifeGrid *grid)
{
  const Axis axis = twisted_axis (grid);

  for (gsize i = 0; i < shape->len && life_grid_has_seams (grid); i++)
    if (grid->topology == LIFE_TOPOLOGY_SPHERE)
      fold_sphere (&shape->spots[i], grid);
    else
      {
        fold_axis (&shape->spots[i], grid, axis);
        fold_axis (&shape->spots[i], grid, !axis);
      }
  life_shape_sort (shape);
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* Cuts the grid open at the widest gap in the shape, in place of the seam. */
static void
unfold_axis (LifeShape *shape, const LifeGrid *grid, Axis axis)
{
  g_autofree gint64 *places = g_new (gint64, shape->len);
  gint64 widest;
  gint64 cut;

  for (gsize i = 0; i < shape->len; i++)
    places[i] = *coordinate (&shape->spots[i], axis);
  qsort (places, shape->len, sizeof *places, compare_numbers);

  cut = places[0];
  widest = places[0] + side (grid, axis) - places[shape->len - 1];
  for (gsize i = 1; i < shape->len; i++)
    if (places[i] - places[i - 1] > widest)
      {
        widest = places[i] - places[i - 1];
        cut = places[i];
      }

  for (gsize i = 0; i < shape->len; i++)
    if (*coordinate (&shape->spots[i], axis) < cut)
      {
        cross (&shape->spots[i], grid, axis, -1);
        if (axis == twisted_axis (grid))
          fold_axis (&shape->spots[i], grid, !axis);
      }
}

/* Moves what lies below the diagonal across the nearer seam, if that makes the shape smaller. */
static void
unfold_sphere (LifeShape *shape, const LifeGrid *grid)
{
  g_autoptr (LifeShape) moved = life_shape_copy (shape);
  const LifeRect before = life_shape_get_rect (shape);
  const gint64 first = first_cell (grid, AXIS_X);
  const gint64 n = grid->width;
  LifeRect after;

  for (gsize i = 0; i < moved->len; i++)
    {
      const gint64 x = moved->spots[i].x - first;
      const gint64 y = moved->spots[i].y - first;

      if (x < y)
        {
          const gboolean left = x < n - 1 - y;

          moved->spots[i].x = first + (left ? y : 2 * n - 1 - y);
          moved->spots[i].y = first + (left ? -1 - x : x);
        }
    }
  life_shape_sort (moved);
  after = life_shape_get_rect (moved);
  if (after.width + after.height < before.width + before.height)
    memcpy (shape->spots, moved->spots, shape->len * sizeof (LifeSpot));
}

LifeShape *
life_shape_unfold (const LifeShape *folded, const LifeGrid *grid)
{
  LifeShape *shape = life_shape_copy (folded);
  const Axis twisted = twisted_axis (grid);

  if (!life_grid_has_seams (grid) || shape->len < 2)
    return shape;
  if (grid->topology == LIFE_TOPOLOGY_SPHERE)
    {
      unfold_sphere (shape, grid);
      return shape;
    }

  for (guint i = 0; i < 2; i++)
    {
      const Axis axis = i == 0 ? twisted : !twisted;
      const LifeRect rect = life_shape_get_rect (shape);

      if (side (grid, axis) != 0
          && (axis == AXIS_X ? rect.width : rect.height) > side (grid, axis) / 2)
        {
          unfold_axis (shape, grid, axis);
          life_shape_sort (shape);
        }
    }
  return shape;
}
