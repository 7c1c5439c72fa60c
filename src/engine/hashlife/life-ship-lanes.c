/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A quad is in flight if, four generations on, all that it decides is what it had, moved by one of
 * the eight velocities. By induction the same then holds at any time, for as far in as the quad
 * decides anything. That is a local matter, so it is true of a quad if it is true of the nine that
 * overlap within it.
 *
 * A lane is a line along an axis of flight. Ships stay on their lanes, so the lanes of the first
 * four generations, widened by a cell, are those of all time. Two quads in flight with no lane in
 * common share no neighbourhood. Lanes are kept as a few ranges, and the closest two are joined
 * when there are too many. */

#include "engine/hashlife/life-ship-lanes.h"

#include "engine/hashlife/life-hash-quads.h"

#define SIDE (2 * LIFE_LEAF_SIDE)
#define ALL_DIRECTIONS ((1U << 2 * LIFE_N_AXES) - 1)
#define MOST_RANGES 7
/* Lanes are counted in 32 bits. */
#define HIGHEST_LEVEL 28
#define TAG 1

typedef struct
{
  gint32 low, high;
} Range;

/* In order, apart, and followed by zeroes. */
typedef struct
{
  gsize n_ranges;
  Range ranges[MOST_RANGES + 1];
} Lanes;

/* The directions in which a quad is in flight, and its lanes, counted from its top left cell. */
typedef struct
{
  guint64 directions; /* Several, for a few cells near the rim */
  guint64 padding;
  Lanes lanes[LIFE_N_AXES];
} Motion;

/* What has been worked out for one level. */
typedef struct
{
  LifeAnswers quads;
  LifeNotes squares; /* The motion's id plus 1, or 0 if it has not been looked for */
} Known;

struct _LifeLaneTables
{
  LifeStore *store;
  LifePool motions;
  Known known[HIGHEST_LEVEL + 1];
};

struct _LifeShipLanes
{
  LifeLaneTables *tables;
  LifeCircuit *circuit;
  LifeStretch motions, entries[HIGHEST_LEVEL + 1];
  LifeRound *round; /* NULL while it has the tables to itself */
  /* What was found since then may be less than is true, and is not noted. */
  gboolean has_lacked_room;
};

LifeLaneTables *
life_lane_tables_new (LifeStore *store)
{
  LifeLaneTables *self = g_new0 (LifeLaneTables, 1);

  self->store = store;
  self->motions.words = sizeof (Motion) / sizeof (guint64);
  return self;
}

void
life_lane_tables_free (LifeLaneTables *self)
{
  life_pool_clear (&self->motions);
  for (guint level = 0; level <= HIGHEST_LEVEL; level++)
    {
      life_answers_clear (&self->known[level].quads);
      life_notes_clear (&self->known[level].squares);
    }
  g_free (self);
}

gboolean
life_lane_tables_reserve (LifeLaneTables *self, guint level, gsize extra)
{
  LifeAllowance *allowance = &self->store->allowance;

  return level > HIGHEST_LEVEL
         || (life_pool_reserve (&self->motions, extra, allowance)
             && life_answers_reserve (&self->known[level].quads, extra, allowance)
             && (level == LIFE_LEAF_LEVEL
                 || life_notes_reserve (&self->known[level].squares,
                                        &life_store_get_level (self->store, level)->pool,
                                        allowance)));
}

LifeShipLanes *
life_ship_lanes_new (LifeLaneTables *tables, LifeCircuit *circuit)
{
  LifeShipLanes *self = g_new0 (LifeShipLanes, 1);

  self->tables = tables;
  self->circuit = circuit;
  return self;
}

void
life_ship_lanes_set_round (LifeShipLanes *self, LifeRound *round)
{
  self->round = round;
  self->has_lacked_room = FALSE;
}

static const LifePool *
get_pool (const LifeShipLanes *self, guint level)
{
  return &life_store_get_level (self->tables->store, level)->pool;
}

/* FALSE if there is no memory, or the tables are shared. */
static gboolean
grow (LifeShipLanes *self, guint level)
{
  if (!self->round)
    return life_lane_tables_reserve (self->tables, level, 1);
  life_round_end (self->round);
  self->has_lacked_room = TRUE;
  return FALSE;
}

static gboolean
set_room_aside (LifeShipLanes *self, guint level)
{
  return life_pool_set_aside (&self->tables->motions, &self->motions, 1)
         && life_answers_set_aside (&self->tables->known[level].quads, &self->entries[level], 1);
}

static gboolean
make_room (LifeShipLanes *self, guint level)
{
  return set_room_aside (self, level) || (grow (self, level) && set_room_aside (self, level));
}

static const Motion *
get_motion (const LifeShipLanes *self, LifeId id)
{
  return (const Motion *) life_pool_get (&self->tables->motions, id,
                                         sizeof (Motion) / sizeof (guint64));
}

static gint32
get_lane (guint axis, gint32 x, gint32 y)
{
  const LifeVelocity velocity = life_get_velocity (axis);

  return x * CLAMP (velocity.dy, -1, 1) - y * CLAMP (velocity.dx, -1, 1);
}

static void
join_ranges (Lanes *self, gsize first)
{
  Range *range = self->ranges + first;

  range->high = MAX (range[0].high, range[1].high);
  memmove (range + 1, range + 2, (--self->n_ranges - first - 1) * sizeof *range);
  self->ranges[self->n_ranges] = (Range){ 0 };
}

static void
add_range (Lanes *self, Range range)
{
  Range *const ranges = self->ranges;
  gsize at = 0, closest = 0;

  while (at < self->n_ranges && ranges[at].low <= range.low)
    at++;
  if (at > 0 && range.high <= ranges[at - 1].high)
    return;
  memmove (ranges + at + 1, ranges + at, (self->n_ranges++ - at) * sizeof range);
  ranges[at] = range;

  for (gsize i = 0; i + 1 < self->n_ranges;)
    if (ranges[i + 1].low <= ranges[i].high + 1)
      join_ranges (self, i);
    else if (ranges[i + 1].low - ranges[i].high < ranges[closest + 1].low - ranges[closest].high)
      closest = i++;
    else
      i++;
  if (self->n_ranges > MOST_RANGES)
    join_ranges (self, closest);
}

static gboolean
may_follow (const Motion *motion, guint axis)
{
  return (motion->directions | motion->directions >> LIFE_N_AXES) >> axis & 1;
}

/* Adds @part, whose top left cell is at (x, y). */
static void
add_part (Motion *self, const Motion *part, gint32 x, gint32 y)
{
  for (guint axis = 0; axis < LIFE_N_AXES; axis++)
    for (gsize i = 0; may_follow (self, axis) && i < part->lanes[axis].n_ranges; i++)
      {
        const Range range = part->lanes[axis].ranges[i];
        const gint32 shift = get_lane (axis, x, y);

        add_range (&self->lanes[axis], (Range){ range.low + shift, range.high + shift });
      }
}

static void
add_cell (Motion *motion, gint32 x, gint32 y)
{
  for (guint axis = 0; axis < LIFE_N_AXES; axis++)
    {
      const gint32 reach = ABS (get_lane (axis, 1, 0)) + ABS (get_lane (axis, 0, 1));

      if (may_follow (motion, axis))
        add_range (&motion->lanes[axis],
                   (Range){ get_lane (axis, x, y) - reach, get_lane (axis, x, y) + reach });
    }
}

static gboolean
has_moved (const guint64 *before, const guint64 *after, LifeVelocity velocity)
{
  guint64 difference = 0;

  for (int y = LIFE_SHIP_PERIOD; y < SIDE - LIFE_SHIP_PERIOD; y++)
    difference |= after[y] ^ before[y - velocity.dy] << (2 + velocity.dx) >> 2;
  return (difference & life_row_mask (LIFE_SHIP_PERIOD, SIDE - LIFE_SHIP_PERIOD)) == 0;
}

/* FALSE if @quad is not in flight. */
static gboolean
test_leaves (const LifeShipLanes *self, const LifeQuad *quad, Motion *motion)
{
  const LifePool *pool = get_pool (self, LIFE_LEAF_LEVEL);
  guint64 rows[LIFE_SHIP_PERIOD + 1][SIDE];
  guint directions = 0;

  for (gsize half = 0; half < 2; half++)
    life_join_leaves (life_pool_get (pool, quad->ids[2 * half], pool->words),
                      life_pool_get (pool, quad->ids[2 * half + 1], pool->words),
                      rows[0] + half * LIFE_LEAF_SIDE);
  for (guint time = 0; time < LIFE_SHIP_PERIOD; time++)
    life_circuit_step_strip (self->circuit, FALSE, rows[time], rows[time + 1], SIDE, SIDE);
  for (guint direction = 0; direction < 2 * LIFE_N_AXES; direction++)
    directions |= has_moved (rows[0], rows[LIFE_SHIP_PERIOD], life_get_velocity (direction))
                  << direction;

  if (directions == 0)
    return FALSE;

  *motion = (Motion){ directions };
  for (int y = 0; y < SIDE; y++)
    {
      guint64 cells = 0;

      for (int time = 0; time < LIFE_SHIP_PERIOD && time <= MIN (y, SIDE - 1 - y); time++)
        cells |= rows[time][y] & life_row_mask (time, SIDE - time);
      for (; cells; cells &= cells - 1)
        add_cell (motion, __builtin_ctzll (cells), y);
    }
  return TRUE;
}

static LifeId find_motion (LifeShipLanes *self, guint level, const LifeQuad *quad);

static LifeId
learn_square (LifeShipLanes *self, guint level, LifeId id)
{
  const LifePool *pool = get_pool (self, level);
  const LifeId motion = find_motion (self, level - 1, life_pool_get_quad (pool, id));
  LifeNotes *squares = &self->tables->known[level].squares;

  if ((id < squares->length || grow (self, level)) && !self->has_lacked_room)
    __atomic_store_n (&squares->values[id], motion + 1, __ATOMIC_RELEASE);
  return motion;
}

/* Of a square above the leaves that is not empty. */
static inline LifeId
find_motion_of_square (LifeShipLanes *self, guint level, LifeId id)
{
  const LifeNotes *squares = &self->tables->known[level].squares;
  const guint64 note =
      id < squares->length ? __atomic_load_n (&squares->values[id], __ATOMIC_ACQUIRE) : 0;

  return note ? note - 1 : learn_square (self, level, id);
}

/* Most quads that are not in flight are known by one of their squares, and are not noted. */
static gboolean
are_squares_in_flight (LifeShipLanes *self, guint level, const LifeQuad *quad)
{
  for (guint quadrant = 0; quadrant < 4 && level > LIFE_LEAF_LEVEL; quadrant++)
    if (quad->ids[quadrant] && !find_motion_of_square (self, level, quad->ids[quadrant]))
      return FALSE;
  return TRUE;
}

/* FALSE if @quad is not in flight. */
static gboolean
join_parts (LifeShipLanes *self, guint level, const LifeQuad *quad, Motion *motion)
{
  static const guint8 seams[] = { 4, 1, 3, 5, 7 };
  guint directions = ALL_DIRECTIONS;
  LifeQuad parts[4], nine[9];
  LifeId ids[9] = { 0 };

  life_quad_get_parts (quad, get_pool (self, level), parts);
  life_quad_list_nine (parts, nine);
  for (gsize i = 0; i < G_N_ELEMENTS (seams); i++)
    life_answers_prefetch (&self->tables->known[level - 1].quads, &nine[seams[i]], TAG);
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (quad->ids[quadrant]
        && !(ids[quadrant / 2 * 6 + quadrant % 2 * 2] =
                 find_motion_of_square (self, level, quad->ids[quadrant])))
      return FALSE;
  for (const guint8 *seam = seams; seam < seams + G_N_ELEMENTS (seams); seam++)
    if (!life_quad_is_empty (&nine[*seam])
        && !(ids[*seam] = find_motion (self, level - 1, &nine[*seam])))
      return FALSE;

  for (guint i = 0; i < 9; i++)
    directions &= ids[i] ? get_motion (self, ids[i])->directions : ALL_DIRECTIONS;
  *motion = (Motion){ directions };
  for (gint32 i = 0; i < 9; i++)
    if (ids[i])
      add_part (motion, get_motion (self, ids[i]), i % 3 << (level - 1), i / 3 << (level - 1));
  return directions != 0;
}

/* 0 if @quad, which is not empty, is not in flight, or if there is no memory to find out. */
static LifeId
find_motion (LifeShipLanes *self, guint level, const LifeQuad *quad)
{
  const LifeEntry question = life_question_pack (quad, TAG);
  LifeAnswers *known = &self->tables->known[level].quads;
  LifeId id = 0;
  guint32 number;
  gboolean is_in_flight;
  Motion motion;

  if (!are_squares_in_flight (self, level, quad)
      || (known->buckets && life_answers_find (known, question, &id)))
    return id;
  /* With nothing noted, the nine within each quad would be gone through again and again. */
  if (self->has_lacked_room || !make_room (self, level))
    return 0;
  is_in_flight = level == LIFE_LEAF_LEVEL ? test_leaves (self, quad, &motion)
                                          : join_parts (self, level, quad, &motion);
  if (self->has_lacked_room || !make_room (self, level))
    return 0;
  if (is_in_flight)
    life_pool_intern_into (&self->tables->motions, &self->motions, self->round != NULL,
                           (const guint64 *) &motion, 1, &id);
  life_answers_claim (known, &self->entries[level], self->round != NULL, question, &number);
  life_entry_answer (&known->entries[number], question, id);
  return id;
}

static gboolean
are_apart (const Lanes *a, const Lanes *b)
{
  for (gsize i = 0, j = 0; i < a->n_ranges && j < b->n_ranges;)
    if (a->ranges[i].high < b->ranges[j].low)
      i++;
    else if (b->ranges[j].high < a->ranges[i].low)
      j++;
    else
      return FALSE;
  return TRUE;
}

gboolean
life_ship_lanes_expect (LifeShipLanes *self, guint level, const LifeQuad *first,
                        const LifeQuad *second)
{
  /* The second has all that is not a ship, and so is the quicker to tell. */
  if (level > HIGHEST_LEVEL || !are_squares_in_flight (self, level, second)
      || !are_squares_in_flight (self, level, first))
    return FALSE;
  life_answers_prefetch (&self->tables->known[level].quads, first, TAG);
  life_answers_prefetch (&self->tables->known[level].quads, second, TAG);
  return TRUE;
}

LifeTraffic
life_ship_lanes_compare (LifeShipLanes *self, guint level, const LifeQuad *first,
                         const LifeQuad *second)
{
  const LifeQuad *const quads[2] = { first, second };
  static const Motion nothing = { ALL_DIRECTIONS };
  const Motion *motions[2] = { &nothing, &nothing };

  for (guint i = 0; i < 2; i++)
    if (!life_quad_is_empty (quads[i]))
      {
        const LifeId id = find_motion (self, level, quads[i]);

        if (!id)
          return LIFE_TRAFFIC_MIXED;
        motions[i] = get_motion (self, id);
      }

  for (guint swapped = 0; swapped < 2; swapped++)
    for (guint axis = 0; axis < LIFE_N_AXES; axis++)
      if ((motions[swapped]->directions & motions[!swapped]->directions >> LIFE_N_AXES) >> axis & 1
          && are_apart (&motions[0]->lanes[axis], &motions[1]->lanes[axis]))
        return swapped ? LIFE_TRAFFIC_SWAPPED : LIFE_TRAFFIC_PASSING;
  return LIFE_TRAFFIC_MIXED;
}
