/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/shape/life-ghosts.h"

/* The places just outside the grid that are next to (x, y), and the cells that they stand for. */
static guint
list_crossings (const LifeGrid *grid, gint64 x, gint64 y, LifeSpot outside[8], LifeSpot inside[8])
{
  const LifeRect area = life_grid_get_rect (grid);
  guint count = 0;

  for (gint64 ny = y - 1; ny <= y + 1; ny++)
    for (gint64 nx = x - 1; nx <= x + 1; nx++)
      if (!life_rect_contains (&area, nx, ny) && count < 8)
        {
          outside[count] = inside[count] = (LifeSpot){ nx, ny };
          count += life_grid_wrap (grid, &inside[count].x, &inside[count].y);
        }
  return count;
}

/* The places that stand for @spot lie next to the cells that it sees across the seam. */
static void
add_ghosts (LifeShape *shape, const LifeGrid *grid, LifeSpot spot)
{
  const gsize start = shape->len;
  LifeSpot places[8];
  LifeSpot seen[9];
  LifeSpot meanings[8];
  guint n_seen = list_crossings (grid, spot.x, spot.y, places, seen);

  seen[n_seen++] = spot;
  for (guint i = 0; i < n_seen; i++)
    for (guint j = list_crossings (grid, seen[i].x, seen[i].y, places, meanings); j-- > 0;)
      {
        gboolean wanted = meanings[j].x == spot.x && meanings[j].y == spot.y;

        for (gsize k = start; k < shape->len && wanted; k++)
          wanted = shape->spots[k].x != places[j].x || shape->spots[k].y != places[j].y;
        if (wanted)
          life_shape_append (shape, (LifeSpot){ places[j].x, places[j].y, spot.label, spot.state });
      }
}

LifeShape *
life_shape_with_ghosts (const LifeShape *shape, const LifeGrid *grid)
{
  const LifeRect area = life_grid_get_rect (grid);
  const LifeRect inner = { area.x + 1, area.y + 1, area.width - 2, area.height - 2 };
  g_autoptr (LifeShape) ghosts = life_shape_new ();
  LifeShape *result;

  for (gsize i = 0; i < shape->len; i++)
    if (!life_rect_contains (&inner, shape->spots[i].x, shape->spots[i].y))
      add_ghosts (ghosts, grid, shape->spots[i]);
  if (ghosts->len == 0)
    return NULL;

  life_shape_sort (ghosts);
  result = life_shape_new ();
  life_shape_reserve (result, shape->len + ghosts->len);
  for (gsize i = 0, j = 0; i < shape->len || j < ghosts->len;)
    if (j == ghosts->len
        || (i < shape->len && life_spot_precedes (&shape->spots[i], &ghosts->spots[j])))
      life_shape_append (result, shape->spots[i++]);
    else
      life_shape_append (result, ghosts->spots[j++]);
  return result;
}
