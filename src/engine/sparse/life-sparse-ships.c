/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Escaping gliders would soon be most of a soup's work. So when the cells of a patch are seen to
 * come back, moved, after one lap of two rounds, they leave the tiles, and where they are becomes
 * a matter of arithmetic. Any rule's ships will do, and any convoy, if the period divides a lap.
 *
 * That is exact as long as no cell has neighbours both in a ship and elsewhere. When two ships will
 * meet is known in advance, and the later one is put back before then. What the tiles will do is
 * not known, but it spreads by at most a cell a generation: each inspection puts back any ship that
 * the tiles' cells could reach before the next. */

#include "engine/sparse/life-sparse-ships.h"

#include "core/life-builder.h"
#include "core/life-edit.h"
#include "engine/life-approach.h"
#include "engine/life-leaves.h"

#include <string.h>

#define LAP (2 * LIFE_HALO)
/* An inspection must hold until the next, and for cells that are read out just before that. */
#define SAFE_LAPS (LIFE_SHIPS_INTERVAL / 2 + 1)
#define SAFE_GENERATIONS ((LIFE_SHIPS_INTERVAL + 1) * LIFE_HALO)

/* In a window, a ship leaves room to grow for a lap, and for the ring that a strip spoils. */
#define ROOM (LAP + 4)
#define LARGEST_SHIP (LIFE_WINDOW_SIDE - 2 * ROOM)
#define MOST_CELLS 48
/* Each new ship is checked against all the others. */
#define MOST_SHIPS 4096
#define SHORTEST_FLIGHT 16 /* Laps */
#define SHORTEST_SEARCH_INTERVAL 36
#define LONGEST_SEARCH_INTERVAL 300
#define NEVER G_MAXINT64

/* Its rectangles count from the tiles' corner, and are where it is in its first lap. */
typedef struct
{
  LifeRect envelope; /* All that it covers in the course of a lap */
  gint64 dx, dy;     /* In a lap */
  gint64 first_lap;
  gint64 last_lap;          /* Before it meets an earlier ship, or leaves LIFE_REACH */
  LifeRect box;             /* What it covers at the start of a lap */
  guint64 *rows;            /* Of the box */
  guint16 populations[LAP]; /* In each generation of a lap, or 0 until it is asked for */
} Ship;

struct _LifeSparseShips
{
  LifeSparseTiles *tiles;
  LifeCircuit *circuit;
  gboolean odd;
  GArray *ships;
  guint64 next_search, search_interval;
};

static void
clear_ship (gpointer data)
{
  g_free (((Ship *) data)->rows);
}

LifeSparseShips *
life_sparse_ships_new (LifeSparseTiles *tiles, LifeCircuit *circuit, gboolean odd)
{
  LifeSparseShips *self = g_new (LifeSparseShips, 1);

  *self = (LifeSparseShips){ tiles, circuit, odd, g_array_new (FALSE, FALSE, sizeof (Ship)),
                             .search_interval = SHORTEST_SEARCH_INTERVAL };
  g_array_set_clear_func (self->ships, clear_ship);
  return self;
}

void
life_sparse_ships_free (LifeSparseShips *self)
{
  g_array_unref (self->ships);
  g_free (self);
}

gsize
life_sparse_ships_count (const LifeSparseShips *self)
{
  return self->ships->len;
}

static Ship *
get_ship (const LifeSparseShips *self, gsize index)
{
  return &g_array_index (self->ships, Ship, index);
}

static gint64
get_lap (const LifeSparseShips *self)
{
  return self->tiles->round / 2;
}

/* Where one of a ship's rectangles is in @lap. */
static LifeRect
fly (const Ship *ship, const LifeRect *rect, gint64 lap)
{
  const gint64 laps = lap - ship->first_lap;

  return (LifeRect){ rect->x + laps * ship->dx, rect->y + laps * ship->dy, rect->width,
                     rect->height };
}

const guint64 *
life_sparse_ships_get_cells (const LifeSparseShips *self, gsize index, LifeRect *box)
{
  const Ship *ship = get_ship (self, index);

  *box = fly (ship, &ship->box, get_lap (self));
  return ship->rows;
}

/* In how many laps @a, moving at (@dx, @dy), may come close enough to affect @b. */
static gint64
get_laps_to_meeting (const LifeRect *a, gint64 dx, gint64 dy, const LifeRect *b)
{
  const gint64 x = b->x - a->x, y = b->y - a->y;
  double first = 0, last = INFINITY;

  if (life_approach_narrow ((double) (x - a->width + 1), (double) (x + b->width - 1), (double) dx,
                            &first, &last)
      && life_approach_narrow ((double) (y - a->height + 1), (double) (y + b->height - 1),
                               (double) dy, &first, &last))
    return (gint64) first;
  return NEVER;
}

/* Where a cell of the tiles might get to the ship before the next inspection. */
static LifeRect
get_surroundings (const Ship *ship, gint64 lap)
{
  const LifeRect now = fly (ship, &ship->envelope, lap);
  const gint64 dx = (SAFE_LAPS - 1) * ship->dx, dy = (SAFE_LAPS - 1) * ship->dy;
  const gint64 margin = SAFE_GENERATIONS + LIFE_INFLUENCE;

  return (LifeRect){ now.x + MIN (dx, 0) - margin, now.y + MIN (dy, 0) - margin,
                     now.width + ABS (dx) + 2 * margin, now.height + ABS (dy) + 2 * margin };
}

static gboolean
may_fly_on (const LifeSparseShips *self, const Ship *ship)
{
  const LifeRect surroundings = get_surroundings (ship, get_lap (self));

  return get_lap (self) + SAFE_LAPS <= ship->last_lap
         && life_sparse_tiles_count_cells (self->tiles, &surroundings, 0) == 0;
}

static gint64
get_laps_within_reach (gint64 place, gint64 speed)
{
  const gint64 reach = LIFE_REACH - 4 * LIFE_WINDOW_SIDE;

  return speed ? (reach - (speed < 0 ? -place : place)) / ABS (speed) : NEVER;
}

/* For how many laps from now it stays clear of the other ships, and within LIFE_REACH. */
static gint64
plan_flight (const LifeSparseShips *self, const Ship *ship)
{
  const LifeRect now = fly (ship, &ship->envelope, get_lap (self));
  const gint64 laps_across = get_laps_within_reach (self->tiles->x + now.x, ship->dx);
  const gint64 laps_along = get_laps_within_reach (self->tiles->y + now.y, ship->dy);
  gint64 laps = MIN (laps_across, laps_along);

  for (gsize i = 0; i < self->ships->len; i++)
    {
      const Ship *other = get_ship (self, i);
      const LifeRect there = fly (other, &other->envelope, get_lap (self));
      const gint64 meeting =
          get_laps_to_meeting (&now, ship->dx - other->dx, ship->dy - other->dy, &there);

      laps = MIN (laps, meeting);
    }
  return laps;
}

/* Runs a ship alone in @window, where its box starts at (ROOM, ROOM), and notes in @covered every
 * cell that it has on the way. */
static void
run_alone (const LifeSparseShips *self, const Ship *ship, guint generations, guint64 *window,
           guint64 *covered)
{
  guint64 next[LIFE_WINDOW_SIDE];

  memset (window, 0, sizeof next);
  for (gint64 y = 0; y < ship->box.height; y++)
    window[ROOM + y] = ship->rows[y] << ROOM;
  memcpy (covered, window, sizeof next);

  for (guint i = 0; i < generations; i++)
    {
      life_circuit_step_strip (self->circuit, (self->odd + i) & 1, window, next, LIFE_WINDOW_SIDE,
                               LIFE_WINDOW_SIDE);
      for (guint y = 1; y < LIFE_WINDOW_SIDE - 1; y++)
        {
          window[y] = next[y] & G_MAXUINT64 >> 2 << 1;
          covered[y] |= window[y];
        }
    }
}

/* Finds the speed and the envelope, if the cells are a ship at all. */
static gboolean
test_flight (const LifeSparseShips *self, Ship *ship)
{
  guint64 window[LIFE_WINDOW_SIDE], covered[LIFE_WINDOW_SIDE];
  LifeRect end;

  run_alone (self, ship, LAP, window, covered);
  end = life_rows_find_box (window);
  if (end.height != ship->box.height || (end.x == ROOM && end.y == ROOM))
    return FALSE;
  for (gint64 y = 0; y < end.height; y++)
    if (window[end.y + y] >> end.x != ship->rows[y])
      return FALSE;

  ship->dx = end.x - ROOM;
  ship->dy = end.y - ROOM;
  ship->envelope = life_rows_find_box (covered);
  ship->envelope.x += ship->box.x - ROOM;
  ship->envelope.y += ship->box.y - ROOM;
  return TRUE;
}

/* Copies out the cells of a patch if they are few and close together, and counts them. */
static guint
read_candidate (const LifeSparseTiles *tiles, LifeTileId id, Ship *ship)
{
  const guint64 *patch = life_sparse_tiles_patch (tiles, id, 0);
  const guint64 columns = life_patch_find_columns (patch);
  guint64 rows[LIFE_WINDOW_SIDE];
  guint n_cells = 0;

  if (columns == 0 || columns >> __builtin_ctzll (columns) >> LARGEST_SHIP)
    return 0;

  for (guint y = 0; y < LIFE_WINDOW_SIDE; y++)
    rows[y] = patch[life_sparse_tiles_slot (tiles, y)];
  ship->box = life_rows_find_box (rows);
  if (ship->box.height > LARGEST_SHIP)
    return 0;

  for (gint64 y = 0; y < ship->box.height; y++)
    {
      ship->rows[y] = rows[ship->box.y + y] >> ship->box.x;
      n_cells += __builtin_popcountll (ship->rows[y]);
    }
  ship->box.x += tiles->entries[id].column * LIFE_PATCH_SIDE;
  ship->box.y += tiles->entries[id].row * LIFE_PATCH_SIDE;
  return n_cells <= MOST_CELLS ? n_cells : 0;
}

static gboolean
try_to_lift (LifeSparseShips *self, LifeTileId id)
{
  const gint64 lap = get_lap (self);
  guint64 rows[LARGEST_SHIP];
  Ship ship = { .first_lap = lap, .rows = rows };
  const guint n_cells = read_candidate (self->tiles, id, &ship);
  const LifeRect box = ship.box;
  LifeRect surroundings;
  gint64 laps;

  /* The first test is implied by the later one, and far cheaper than a test flight. */
  surroundings = life_rect_grow (&box, SAFE_GENERATIONS);
  if (n_cells == 0 || life_sparse_tiles_count_cells (self->tiles, &surroundings, n_cells) > n_cells
      || !test_flight (self, &ship))
    return FALSE;
  surroundings = get_surroundings (&ship, lap);
  if (life_sparse_tiles_count_cells (self->tiles, &surroundings, n_cells) > n_cells)
    return FALSE;

  laps = plan_flight (self, &ship);
  if (laps < SHORTEST_FLIGHT || !life_sparse_tiles_toggle (self->tiles, 0, &box, rows))
    return FALSE;

  ship.last_lap = lap + laps;
  ship.rows = g_memdup2 (rows, box.height * sizeof *rows);
  g_array_append_val (self->ships, ship);
  return TRUE;
}

static void
search (LifeSparseShips *self)
{
  const LifeSparseTiles *tiles = self->tiles;
  const gsize n_awake = tiles->n_queued;
  gboolean found = FALSE;

  for (gsize i = 0; i < n_awake && self->ships->len < MOST_SHIPS
                    && life_sparse_tiles_can_hold (tiles, tiles->n_tiles + self->ships->len);
       i++)
    found |= try_to_lift (self, tiles->queue[i]);

  self->search_interval = found ? SHORTEST_SEARCH_INTERVAL
                                : MIN (self->search_interval * 5 / 4, LONGEST_SEARCH_INTERVAL);
  self->next_search = tiles->round + self->search_interval;
}

static gboolean
land (LifeSparseShips *self, gsize index, GError **error)
{
  const Ship *ship = get_ship (self, index);
  const LifeRect box = fly (ship, &ship->box, get_lap (self));

  if (!life_sparse_tiles_toggle (self->tiles, 0, &box, ship->rows)
      && !(life_sparse_tiles_sweep (self->tiles)
           && life_sparse_tiles_toggle (self->tiles, 0, &box, ship->rows)))
    return life_set_memory_error (error, self->tiles->budget);
  g_array_remove_index_fast (self->ships, index);
  return TRUE;
}

gboolean
life_sparse_ships_inspect (LifeSparseShips *self, GError **error)
{
  gsize n_before;

  /* A ship that is put back into the tiles may be too near to one that was checked before it. */
  do
    {
      n_before = self->ships->len;
      for (gsize i = n_before; i-- > 0;)
        if (!may_fly_on (self, get_ship (self, i)) && !land (self, i, error))
          return FALSE;
    }
  while (self->ships->len < n_before);

  if (self->tiles->round >= self->next_search)
    search (self);
  return TRUE;
}

guint64
life_sparse_ships_get_free_rounds (const LifeSparseShips *self)
{
  const gint64 lap = get_lap (self);
  gint64 laps = NEVER;

  for (gsize i = 0; i < self->ships->len; i++)
    {
      const Ship *ship = get_ship (self, i);
      const LifeRect now = fly (ship, &ship->envelope, lap);
      const gint64 meeting =
          life_rect_is_empty (&self->tiles->extent)
              ? NEVER
              : get_laps_to_meeting (&now, ship->dx, ship->dy, &self->tiles->extent);

      laps = MIN (laps, MIN (meeting, ship->last_lap - lap));
    }
  return laps > SAFE_LAPS ? 2 * (laps - SAFE_LAPS) : 0;
}

static guint
count_alone (const LifeSparseShips *self, const Ship *ship, guint generations)
{
  guint64 window[LIFE_WINDOW_SIDE], covered[LIFE_WINDOW_SIDE];
  guint n_cells = 0;

  run_alone (self, ship, generations, window, covered);
  for (guint y = 0; y < LIFE_WINDOW_SIDE; y++)
    n_cells += __builtin_popcountll (window[y]);
  return n_cells;
}

guint64
life_sparse_ships_count_cells (const LifeSparseShips *self, guint generations)
{
  const guint time = life_sparse_tiles_get_phase (self->tiles) * LIFE_HALO + generations;
  guint64 total = 0;

  for (gsize i = 0; i < self->ships->len; i++)
    {
      Ship *ship = get_ship (self, i);

      if (ship->populations[time] == 0)
        ship->populations[time] = count_alone (self, ship, time);
      total += ship->populations[time];
    }
  return total;
}

LifeCells *
life_sparse_ships_add_to (const LifeSparseShips *self, const LifeCells *picture, guint generations,
                          GError **error)
{
  const LifeSparseTiles *tiles = self->tiles;
  g_autoptr (LifeBuilder) builder = life_builder_new (picture->origin_x, picture->origin_y, NULL);
  g_autoptr (LifeCells) ships = NULL;

  for (gsize i = 0; i < self->ships->len; i++)
    {
      const Ship *ship = get_ship (self, i);
      const LifeRect box = fly (ship, &ship->box, get_lap (self));
      guint64 window[LIFE_WINDOW_SIDE], covered[LIFE_WINDOW_SIDE];

      run_alone (self, ship, life_sparse_tiles_get_phase (tiles) * LIFE_HALO + generations, window,
                 covered);
      for (guint y = 0; y < LIFE_WINDOW_SIDE; y++)
        for (guint64 row = window[y]; row; row &= row - 1)
          life_builder_set_run (builder, tiles->x + box.x - ROOM + __builtin_ctzll (row),
                                tiles->y + box.y - ROOM + y, 1, 1);
    }

  ships = life_builder_finish (builder, error);
  return ships ? life_cells_overlay (picture, ships) : NULL;
}
