/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hexagons and triangles are both turned through the places of their centres. Those are whole
 * numbers when counted in half cells across and in thirds of a row down, and a turn of 60 degrees
 * keeps them whole. Hexagons turn about the centre of the pivot. Triangles turn about a corner: the
 * pivot is an odd cell, which points up, and that corner is its tip. */

#include "core/life-lattice.h"

#include "core/life-builder.h"
#include "core/life-error.h"

#include <glib/gi18n.h>
#include <math.h>

/* Within this distance of the pivot, no sum below can overflow. */
#define MAX_DISTANCE (LIFE_REACH / 8)

typedef struct
{
  gint64 across,
      back;          /* The half cells from a centre to the next in its row, and to the one below */
  gboolean has_tips; /* Cells point up and down in turn */
  double row_height; /* As it is shown, in cell widths. Triangles are shown as squares. */
} Geometry;

static const Geometry geometries[] = {
  [LIFE_LATTICE_SQUARE] = { 2, 0, FALSE, 1 },
  [LIFE_LATTICE_HEXAGONAL] = { 2, 1, FALSE, 0.8660254037844386 },
  [LIFE_LATTICE_TRIANGULAR] = { 1, 0, TRUE, 1 },
};

typedef struct
{
  gint64 halves, thirds;
} Place;

typedef struct
{
  gboolean mirrors; /* Left and right change places first, */
  guint sixths;     /* and then it turns clockwise */
} Turn;

static const Turn turns[LIFE_N_TRANSFORMS] = {
  [LIFE_TRANSFORM_NONE] = { FALSE, 0 },          [LIFE_TRANSFORM_FLIP_X] = { TRUE, 0 },
  [LIFE_TRANSFORM_FLIP_Y] = { TRUE, 3 },         [LIFE_TRANSFORM_HALF_TURN] = { FALSE, 3 },
  [LIFE_TRANSFORM_TRANSPOSE] = { TRUE, 5 },      [LIFE_TRANSFORM_CLOCKWISE] = { FALSE, 1 },
  [LIFE_TRANSFORM_ANTICLOCKWISE] = { FALSE, 5 }, [LIFE_TRANSFORM_ANTITRANSPOSE] = { TRUE, 2 },
};

typedef struct
{
  const Geometry *geometry;
  Turn turn;
  LifeCell pivot;
  LifeBuilder *builder;
} Turning;

double
life_lattice_get_slant (LifeLattice lattice)
{
  return (double) geometries[lattice].back / 2;
}

double
life_lattice_get_bearing (LifeLattice lattice, gint64 dx, gint64 dy)
{
  return atan2 ((double) dx - life_lattice_get_slant (lattice) * (double) dy,
                (double) -dy * geometries[lattice].row_height);
}

static gboolean
has_tips (const LifeRule *rule)
{
  return geometries[life_rule_get_lattice (rule)].has_tips;
}

gboolean
life_lattice_allows_shift (const LifeRule *rule, gint64 dx, gint64 dy)
{
  return !has_tips (rule) || ((dx ^ dy) & 1) == 0;
}

LifeCell
life_lattice_round_shift (const LifeRule *rule, gint64 dx, gint64 dy)
{
  gint64 *longer = ABS (dx) >= ABS (dy) ? &dx : &dy;

  if (!life_lattice_allows_shift (rule, dx, dy))
    *longer += *longer > 0 ? 1 : -1;
  return (LifeCell){ dx, dy };
}

LifeCells *
life_lattice_carry (const LifePattern *pattern, const LifeGrid *grid)
{
  /* They follow the top left corner, so a grid that grows cuts nothing off. */
  const gint64 dx = (pattern->grid.width / 2 - grid->width / 2) % 2;
  const gint64 dy = (pattern->grid.height / 2 - grid->height / 2) % 2;

  return life_lattice_allows_shift (pattern->rule, dx, dy)
             ? life_cells_ref (pattern->cells)
             : life_cells_translate (pattern->cells, dx, dy);
}

/* (x, y) is counted from the pivot, here and below. */
static Place
get_centre (const Geometry *geometry, gint64 x, gint64 y)
{
  const gint64 drop = !geometry->has_tips ? 0 : (x ^ y) & 1 ? 1 : 2;

  return (Place){ geometry->across * x - geometry->back * y, 3 * y + drop };
}

static LifeCell
get_cell (const Geometry *geometry, Place centre)
{
  const gint64 y = (centre.thirds - (centre.thirds < 0 ? 2 : 0)) / 3;

  return (LifeCell){ (centre.halves + geometry->back * y) / geometry->across, y };
}

static gboolean
turn_cell (const Turning *self, gint64 x, gint64 y, guint8 state)
{
  Place place = get_centre (self->geometry, x - self->pivot.x, y - self->pivot.y);
  LifeCell cell;

  if (self->turn.mirrors)
    place.halves = -place.halves;
  for (guint i = 0; i < self->turn.sixths; i++)
    place = (Place){ (place.halves - place.thirds) / 2, (3 * place.halves + place.thirds) / 2 };
  cell = get_cell (self->geometry, place);
  return life_builder_set_run (self->builder, self->pivot.x + cell.x, self->pivot.y + cell.y, 1,
                               state);
}

static gboolean
turn_tile (const LifeNode *tile, gint64 x, gint64 y, gpointer data)
{
  for (guint row = 0; row < LIFE_TILE_SIDE; row++)
    for (guint64 left = life_node_occupied (tile, row); left; left &= left - 1)
      {
        const int column = __builtin_ctzll (left);

        if (!turn_cell (data, x + column, y + row, life_node_state (tile, column, row)))
          return FALSE;
      }
  return TRUE;
}

LifeCell
life_lattice_find_pivot (const LifePattern *piece, const LifeGrid *grid)
{
  LifeRect rect;
  LifeCell pivot;

  life_cells_get_rect (piece->cells, &rect);
  pivot = (LifeCell){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
  if (has_tips (piece->rule))
    pivot.x -= !life_grid_get_cell_parity (grid, pivot.x, pivot.y);
  return pivot;
}

LifeCells *
life_lattice_transform (const LifePattern *piece, LifeTransform transform, LifeCell pivot,
                        const LifeJob *job, GError **error)
{
  const LifeLattice lattice = life_rule_get_lattice (piece->rule);
  g_autoptr (LifeBuilder) builder = NULL;
  LifeRect rect;

  if (!life_cells_get_rect (piece->cells, &rect)
      || (lattice != LIFE_LATTICE_SQUARE && MAX (rect.width, rect.height) > MAX_DISTANCE))
    {
      life_fail (error, LIFE_ERROR_LIMIT, _ ("The pattern is too wide to turn"));
      return NULL;
    }
  if (lattice == LIFE_LATTICE_SQUARE)
    return life_cells_check_room (piece->cells, 1, job, error)
               ? life_cells_transform (piece->cells, transform, &rect)
               : NULL;
  /* At a bit a cell. A tree that repeats itself would take very long to find this out. */
  if (life_cells_count (piece->cells) / 8 > life_job_get_memory (job))
    {
      life_set_memory_error (error, life_job_get_memory (job));
      return NULL;
    }

  builder = life_builder_new (pivot.x, pivot.y, job);
  life_cells_foreach_tile (piece->cells, NULL, turn_tile,
                           &(Turning){ &geometries[lattice], turns[transform], pivot, builder });
  return life_builder_finish (builder, error);
}
