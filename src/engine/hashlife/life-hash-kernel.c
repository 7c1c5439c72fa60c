/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-kernel.h"

#include "engine/kernel/life-vector.h"

#define WORDS LIFE_VECTOR_WORDS
#define QUAD_SIDE 64
#define LEAF_SIDE 32
#define LEAF_WORDS 16
#define MARGIN LIFE_LEAF_GENERATIONS

/* As many rows of a leaf as a vector holds rows of a quad. */
typedef guint32 LeafRows __attribute__ ((vector_size (4 * WORDS), may_alias, aligned (1)));

/* The lanes of two vectors in a row, from lane @first on. */
#if WORDS == 8
#define LANES(first)                                                                               \
  first, (first) + 1, (first) + 2, (first) + 3, (first) + 4, (first) + 5, (first) + 6, (first) + 7
#elif WORDS == 4
#define LANES(first) first, (first) + 1, (first) + 2, (first) + 3
#else
#define LANES(first) first, (first) + 1
#endif

/* Rows @y and on, of one plane of a quad. */
LIFE_INLINE LifeVector
join_rows (const LifeLeafQuad *quad, guint plane, guint y)
{
  const guint64 *const *pair = quad->leaves + (y < LEAF_SIDE ? 0 : 2);
  const gsize offset = plane * LEAF_WORDS + y % LEAF_SIDE / 2;

  return __builtin_convertvector(*(const LeafRows *) (pair[0] + offset), LifeVector)
         | __builtin_convertvector(*(const LeafRows *) (pair[1] + offset), LifeVector) << 32;
}

LIFE_INLINE void
cut_rows (LifeVector rows, guint64 *leaf, guint y)
{
  *(LeafRows *) (leaf + y / 2) = __builtin_convertvector(rows >> MARGIN, LeafRows);
}

/* Steps the rows in the first @n vectors. Each new row is written one place higher than it was, so
 * the rows that are still good stay at the front, and fewer vectors are needed as time goes on. */
LIFE_INLINE void
step_rows (LifeVector *rows, guint n, guint n_held)
{
#pragma GCC unroll 32
  for (guint i = 0; i < n; i++)
    {
      const LifeVector next = rows[i + 1 < n_held ? i + 1 : i];
      const LifeVector centre = __builtin_shufflevector (rows[i], next, LANES (1));
      const LifeSum column =
          life_add3 (rows[i], __builtin_shufflevector (rows[i], next, LANES (2)), centre);

      rows[i] = life_conway ((LifeSum){ column.ones << 1, column.twos << 1 }, column,
                             (LifeSum){ column.ones >> 1, column.twos >> 1 }, centre);
    }
}

static void
step_quad_fully (const LifeLeafQuad *quad, guint64 *centre)
{
  LifeVector rows[QUAD_SIDE / WORDS];

#pragma GCC unroll 32
  for (guint y = 0; y < QUAD_SIDE; y += WORDS)
    rows[y / WORDS] = join_rows (quad, 0, y);

    /* Every four generations, eight fewer rows are needed. */
#pragma GCC unroll 4
  for (guint height = QUAD_SIDE; height > LEAF_SIDE; height -= 8)
    {
#pragma GCC unroll 1
      for (guint generation = 0; generation < 3; generation++)
        step_rows (rows, height / WORDS, height / WORDS);
      step_rows (rows, (height - 8) / WORDS, height / WORDS);
    }

#pragma GCC unroll 16
  for (guint y = 0; y < LEAF_SIDE; y += WORDS)
    cut_rows (rows[y / WORDS], centre, y);
}

static void
step_quad_partly (const LifeLeafQuad *quad, guint generations, guint64 *centre)
{
  LifeVector rows[QUAD_SIDE / WORDS];
  guint64 words[QUAD_SIDE];

#pragma GCC unroll 32
  for (guint y = 0; y < QUAD_SIDE; y += WORDS)
    rows[y / WORDS] = join_rows (quad, 0, y);
  for (guint generation = 0; generation < generations; generation++)
    step_rows (rows, QUAD_SIDE / WORDS, QUAD_SIDE / WORDS);

  memcpy (words, rows, sizeof words);
  for (guint y = 0; y < LEAF_SIDE; y += WORDS)
    cut_rows (life_load (words + MARGIN - generations + y), centre, y);
}

static void
step_conway (const LifeLeafQuad *quads, guint n_quads, guint generations, guint64 *centres)
{
  for (gsize i = 0; i < n_quads; i++)
    if (generations == LIFE_LEAF_GENERATIONS)
      step_quad_fully (&quads[i], centres + i * LEAF_WORDS);
    else
      step_quad_partly (&quads[i], generations, centres + i * LEAF_WORDS);
}

/* The quads are stacked into one strip. What leaks from one into the next stays in the margin. */
static void
step_circuit (const LifeLeafQuad *quads, guint n_quads, guint generations, guint64 *centres,
              LifeCircuit *circuit, guint planes, gboolean odd, guint64 *scratch)
{
  const gsize n_rows = (gsize) n_quads * QUAD_SIDE;
  guint64 *const strips[2] = { scratch, scratch + planes * n_rows };

  for (guint plane = 0; plane < planes; plane++)
    for (gsize y = 0; y < n_rows; y += WORDS)
      life_store (strips[0] + plane * n_rows + y,
                  join_rows (&quads[y / QUAD_SIDE], plane, y % QUAD_SIDE));

  for (guint generation = 0; generation < generations; generation++)
    life_circuit_step_strip (circuit, (odd + generation) % 2, strips[generation % 2],
                             strips[1 - generation % 2], n_rows, n_rows);

  for (gsize i = 0; i < n_quads; i++)
    for (guint plane = 0; plane < planes; plane++)
      for (guint y = 0; y < LEAF_SIDE; y += WORDS)
        cut_rows (life_load (strips[generations % 2] + plane * n_rows + i * QUAD_SIDE + MARGIN + y),
                  centres + (i * planes + plane) * LEAF_WORDS, y);
}

/* The rows of a quad from which a ship can get into the centre. */
#define FIRST_SOURCE 8
#define N_SOURCES ((QUAD_SIDE - 2 * FIRST_SOURCE) / WORDS)

LIFE_INLINE LifeVector
move_across (LifeVector rows, int dx)
{
  return dx < 0 ? rows >> -dx : rows << dx;
}

LIFE_INLINE gboolean
has_cells (LifeVector rows)
{
  guint64 any = 0;

#pragma GCC unroll 8
  for (guint word = 0; word < WORDS; word++)
    any |= rows[word];
  return any != 0;
}

/* Writes to @movers those cells of @before around which all has moved by @velocity in @after, for
 * two cells each way. FALSE if there are none. */
LIFE_INLINE gboolean
find_movers (const guint64 *before, const guint64 *after, LifeVelocity velocity, guint64 *movers)
{
  LifeVector changed[N_SOURCES + (WORDS == 2 ? 2 : 1)], any = { 0 };

  /* Each starts two rows above its sources. */
#pragma GCC unroll 32
  for (int i = 0; i < (int) G_N_ELEMENTS (changed); i++)
    {
      const int y = FIRST_SOURCE - 2 + i * WORDS;

      changed[i] =
          life_load (before + y) ^ move_across (life_load (after + y + velocity.dy), -velocity.dx);
    }
#pragma GCC unroll 32
  for (int i = 0; i < N_SOURCES; i++)
    {
      const int y = FIRST_SOURCE + i * WORDS;
      const LifeVector here = changed[i], next = changed[i + 1];
      LifeVector near = here | __builtin_shufflevector (here, next, LANES (1))
                        | __builtin_shufflevector (here, next, LANES (2));

#if WORDS > 2
      near |= __builtin_shufflevector (here, next, LANES (3))
              | __builtin_shufflevector (here, next, LANES (4));
#else
      near |= __builtin_shufflevector (next, changed[i + 2], LANES (1)) | changed[i + 2];
#endif
      near |= near << 1 | near >> 1;
      near = life_load (before + y) & ~(near | near << 1 | near >> 1);
      life_store (movers + y, near);
      any |= near;
    }
  return has_cells (any & (G_MAXUINT64 >> 2 * FIRST_SOURCE << FIRST_SOURCE));
}

/* Adds to @places, which are the centre's rows, where @movers will be after @generations. */
LIFE_INLINE void
add_places (const guint64 *movers, LifeVelocity velocity, guint generations, LifeVector *places)
{
  const int periods = (int) generations / LIFE_SHIP_PERIOD;
  /* In the other phases a ship has other cells, close by. */
  const int spread = generations % LIFE_SHIP_PERIOD ? 2 : 0;

  for (int dy = -spread; dy <= spread; dy++)
    for (int dx = -spread; dx <= spread; dx++)
#pragma GCC unroll 16
      for (int y = 0; y < LEAF_SIDE; y += WORDS)
        places[y / WORDS] |=
            move_across (life_load (movers + MARGIN + y + dy - periods * velocity.dy),
                         periods * velocity.dx + dx);
}

static void
sort_ships (const LifeLeafQuad *quads, guint n_quads, guint generations, LifeCircuit *circuit,
            guint64 *centres, guint64 *ships)
{
  _Alignas(64) guint64 rows[3][QUAD_SIDE], movers[QUAD_SIDE] = { 0 };

  for (gsize i = 0; i < n_quads; i++, centres += LEAF_WORDS, ships += LEAF_WORDS)
    {
      LifeVector places[LEAF_SIDE / WORDS] = { { 0 } };

#pragma GCC unroll 32
      for (guint y = 0; y < QUAD_SIDE; y += WORDS)
        life_store (rows[0] + y, join_rows (&quads[i], 0, y));
      for (guint time = 0; time < LIFE_SHIP_PERIOD; time++)
        life_circuit_step_strip (circuit, FALSE, rows[time ? 2 - time % 2 : 0], rows[1 + time % 2],
                                 QUAD_SIDE, QUAD_SIDE);
#pragma GCC unroll 4
      for (guint axis = 0; axis < LIFE_N_AXES; axis++)
        if (find_movers (rows[0], rows[2], life_get_velocity (axis), movers))
          add_places (movers, life_get_velocity (axis), generations, places);

#pragma GCC unroll 16
      for (guint y = 0; y < LEAF_SIDE; y += WORDS)
        {
          cut_rows (places[y / WORDS], ships, y);
          *(LeafRows *) (ships + y / 2) &= *(LeafRows *) (centres + y / 2);
          *(LeafRows *) (centres + y / 2) ^= *(LeafRows *) (ships + y / 2);
        }
    }
}

const LifeHashKernel LIFE_KERNEL (life_hash_kernel) = { step_conway, step_circuit, sort_ships };
