/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/dense/life-band.h"
#include "engine/kernel/life-circuit-kernel.h"
#include "engine/kernel/life-vector.h"

#include <string.h>

#define LANES ((gsize) LIFE_VECTOR_WORDS)

/* Rows stepped side by side share their loads, as far as there are registers for them. Loops
 * over them run to this constant, or Clang would not unroll them. */
#define MOST_ROWS 3

/* A band's measures in vectors, as a local value that no store can change. */
typedef struct
{
  gssize columns, pitch;
  gssize step;                 /* From one row of a sweep to the next */
  gsize last_column, last_bit; /* Where a row's last cell is */
  guint64 wraps;               /* 1 or 0 */
} Shape;

/* Some cells one above the other, each added to the cells above and below it. */
typedef struct
{
  LifeSum sums[MOST_ROWS];
} Column;

LIFE_INLINE Shape
get_shape (const LifeBand *band)
{
  const gssize pitch = band->columns + 2;

  return (Shape){ band->columns,
                  pitch,
                  band->raised ? -pitch : pitch,
                  (band->width - 1) % band->columns,
                  (band->width - 1) / band->columns,
                  band->wraps != FALSE };
}

/* Column 0 of the first row. */
LIFE_INLINE LifeVector *
get_plane (const LifeBand *band, guint plane)
{
  return (LifeVector *) (band->words + plane * life_band_get_plane_size (band)) + 1;
}

/* Gives the first and last columns their outer neighbours. */
LIFE_INLINE void
mend_seams (const Shape *shape, LifeVector *row)
{
  const LifeVector first = row[0];
  const LifeVector west = row[shape->last_column] >> shape->last_bit & shape->wraps;
  LifeVector *east = row + shape->last_column + 1;

  row[-1] = row[shape->columns - 1] << 1 | west;
  row[shape->columns] = first >> 1;
  *east = life_select (life_broadcast ((guint64) 1 << shape->last_bit),
                       (first & shape->wraps) << shape->last_bit, *east);
}

/* Above each lane lies the end of the lane before, and below it the start of the lane after. */
LIFE_INLINE void
join_lanes (const Shape *shape, LifeVector *first, LifeVector *last)
{
  const gsize size = (shape->pitch * LANES - 1) * sizeof (guint64);

  memcpy ((guint64 *) (first - shape->pitch - 1) + 1, last - 1, size);
  memcpy (last + shape->pitch - 1, (const guint64 *) (first - 1) + 1, size);
}

LIFE_INLINE Column
read_column (const Shape *shape, const LifeVector *rows, gssize x, gssize n_rows)
{
  LifeVector cells[MOST_ROWS + 2];
  Column column;

#pragma GCC unroll 8
  for (gssize y = 0; y < MOST_ROWS + 2; y++)
    if (y < n_rows + 2)
      cells[y] = rows[(y - 1) * shape->step + x];

      /* Rows go in pairs, which share the sum of their own two cells. */
#pragma GCC unroll 4
  for (gssize y = 0; y < MOST_ROWS; y++)
    if (y < n_rows)
      column.sums[y] = y % 2 == 0 ? life_add3 (cells[y + 2], cells[y + 1], cells[y])
                                  : life_add3 (cells[y], cells[y + 1], cells[y + 2]);
  return column;
}

/* Steps columns @x and @x + 1, and moves @west and @first on past them. */
LIFE_INLINE void
step_two_columns (const Shape *shape, const LifePolynomial *rule, LifeVector *rows, gssize x,
                  gssize n_rows, Column *west, Column *first)
{
  const Column second = read_column (shape, rows, x + 1, n_rows);
  const Column east = read_column (shape, rows, x + 2, n_rows);

#pragma GCC unroll 4
  for (gssize y = 0; y < MOST_ROWS; y++)
    if (y < n_rows)
      {
        LifeVector *cells = rows + y * shape->step + x;
        LifeVector pair[2] = { cells[0], cells[1] };

        life_step_pair (rule, west->sums[y], first->sums[y], second.sums[y], east.sums[y], pair);
        cells[-shape->step] = pair[0];
        cells[1 - shape->step] = pair[1];
      }
  *west = second;
  *first = east;
}

/* The same for one column. A NULL @rule is Life. */
LIFE_INLINE void
step_column (const Shape *shape, const LifePolynomial *rule, LifeVector *rows, gssize x,
             gssize n_rows, Column *west, Column *middle)
{
  const Column east = read_column (shape, rows, x + 1, n_rows);
  LifeCount counts[LIFE_MOST_AT_ONCE];
  LifeVector cells[LIFE_MOST_AT_ONCE];

#pragma GCC unroll 4
  for (gssize y = 0; y < MOST_ROWS; y++)
    if (y < n_rows)
      {
        cells[y] = rows[y * shape->step + x];
        counts[y] = life_count (life_add_rows (west->sums[y], middle->sums[y], east.sums[y]));
        if (!rule)
          cells[y] = life_conway (west->sums[y], middle->sums[y], east.sums[y], cells[y]);
      }
  if (rule)
    life_evaluate_several (rule, counts, cells, n_rows);
#pragma GCC unroll 4
  for (gssize y = 0; y < MOST_ROWS; y++)
    if (y < n_rows)
      rows[(y - 1) * shape->step + x] = cells[y];
  *west = *middle;
  *middle = east;
}

LIFE_INLINE void
step_rows (const Shape *shape, const LifePolynomial *rule, LifeVector *rows, gssize n_rows)
{
  Column west = read_column (shape, rows, -1, n_rows);
  Column first = read_column (shape, rows, 0, n_rows);
  gssize x = 0;

  for (; (!rule || !LIFE_LOOKS_UP_OUTCOMES) && x + 2 <= shape->columns; x += 2)
    step_two_columns (shape, rule, rows, x, n_rows, &west, &first);
  for (; x < shape->columns; x++)
    step_column (shape, rule, rows, x, n_rows, &west, &first);

#pragma GCC unroll 4
  for (gssize y = 0; y < MOST_ROWS; y++)
    if (y < n_rows)
      mend_seams (shape, rows + (y - 1) * shape->step);
}

/* Stores are the dearest part, so no row is saved for its neighbour's sake. Each new row replaces
 * the old one before it, which is needed no more, and so the band moves by a row. The next sweep
 * runs the other way, as a rule that only counts cannot tell, and moves it back. */
LIFE_INLINE void
step_totalistic (LifeBand *band, const LifePolynomial *rule)
{
  const Shape shape = get_shape (band);
  LifeVector *first = get_plane (band, 0), *last = first + (band->depth - 1) * shape.pitch;
  LifeVector *row = band->raised ? last : first;
  gsize n_rows = band->depth;

  join_lanes (&shape, first, last);
  for (; n_rows >= MOST_ROWS; n_rows -= MOST_ROWS, row += MOST_ROWS * shape.step)
    step_rows (&shape, rule, row, MOST_ROWS);
  for (; n_rows > 0; n_rows--, row += shape.step)
    step_rows (&shape, rule, row, 1);

  band->words -= shape.step * (gssize) LANES;
  band->raised = !band->raised;
}

/* Any other rule steps the band as one long run, seams and all, from a copy of its live cells. */
static void
step_general (const LifeBand *band, const LifeCircuit *circuit, gboolean odd, guint64 *scratch)
{
  const Shape shape = get_shape (band);
  const gsize pitch = life_band_get_pitch (band), size = life_band_get_plane_size (band);
  guint64 *live = scratch + pitch + LANES;
  LifeKernelRun run = { .wall_offset = size + 4 * pitch,
                        .cells = band->words,
                        .next = band->words,
                        .plane_stride = size,
                        .n_words = size };

  circuit->kernel->find_sources (circuit, band->words, size, live, run.wall_offset, size);
  for (guint source = 0; source < life_circuit_count_sources (circuit); source++)
    {
      LifeVector *first = (LifeVector *) (live + source * run.wall_offset) + 1;

      join_lanes (&shape, first, first + (band->depth - 1) * shape.pitch);
    }

  for (gsize cell = 0; cell < LIFE_BLOCK_CELLS; cell++)
    run.live[cell] = scratch + cell / 3 * pitch + cell % 3 * LANES;
  circuit->kernel->step_run (circuit, odd, &run);

  for (gsize y = 0; y < band->planes * band->depth; y++)
    mend_seams (&shape, get_plane (band, 0) + y * shape.pitch);
}

static void
step (LifeBand *band, const LifeCircuit *circuit, gboolean odd, guint64 *scratch)
{
  const LifePolynomial *polynomial = life_circuit_get_polynomial (circuit, odd);

  if (!polynomial)
    step_general (band, circuit, odd, scratch);
  else if (circuit->logic[odd].kind == LIFE_LOGIC_CONWAY)
    step_totalistic (band, NULL);
  else
    {
      const LifePolynomial rule = *polynomial;

      step_totalistic (band, &rule);
    }
}

/* In each lane, swaps bit i of word j with bit j of word i. */
static void
transpose (LifeVector square[64])
{
#pragma GCC unroll 6
  for (guint size = 32; size > 0; size /= 2)
    for (guint i = 0; i < 64; i = (i + size + 1) & ~size)
      life_swap_halves (&square[i], &square[i + size], size);
}

/* Bit b of columns x to x + 63 are 64 neighbouring cells, so one transposition makes them all. */
static void
pack (const LifeBand *band, guint plane, const guint64 *bits, guint64 *scratch)
{
  const Shape shape = get_shape (band);
  const gsize columns = band->columns, depth = band->depth;
  LifeVector *plain = (LifeVector *) scratch;
  LifeVector *row = get_plane (band, plane);
  LifeVector square[64];

  for (gsize y = 0; y < depth; y++, row += shape.pitch)
    {
      for (gsize lane = 0; lane < LANES; lane++)
        for (gsize x = 0; x < columns; x++)
          scratch[x * LANES + lane] = bits[(lane * depth + y) * columns + x];

      for (gsize x = 0; x < columns; x += 64)
        {
          for (gsize bit = 0, cell = x; bit < 64; bit++, cell += columns)
            square[bit] =
                plain[cell / 64] >> cell % 64 | plain[cell / 64 + 1] << 1 << (63 - cell % 64);
          transpose (square);
          memcpy (row + x, square, MIN (64, columns - x) * sizeof (LifeVector));
        }
      mend_seams (&shape, row);
    }
}

static void
unpack (const LifeBand *band, guint plane, guint64 *bits, gsize stride, guint64 *scratch)
{
  const gsize columns = band->columns, depth = band->depth;
  LifeVector *plain = (LifeVector *) scratch;
  const LifeVector *row = get_plane (band, plane);
  LifeVector square[64];

  for (gsize y = 0; y < depth; y++, row += columns + 2)
    {
      memset (plain, 0, (columns + 1) * sizeof (LifeVector));
      for (gsize x = 0; x < columns; x += 64)
        {
          const gsize count = MIN (64, columns - x);

          memcpy (square, row + x, count * sizeof (LifeVector));
          memset (square + count, 0, (64 - count) * sizeof (LifeVector));
          transpose (square);
          for (gsize bit = 0, cell = x; bit < 64; bit++, cell += columns)
            {
              plain[cell / 64] |= square[bit] << cell % 64;
              plain[cell / 64 + 1] |= square[bit] >> 1 >> (63 - cell % 64);
            }
        }

      for (gsize x = 0; x < columns; x++)
#pragma GCC unroll 8
        for (gsize lane = 0; lane < LANES; lane++)
          bits[x * stride + lane * depth + y] = scratch[x * LANES + lane];
    }
}

const LifeBandKernel LIFE_KERNEL (life_band_kernel) = { LANES, step, pack, unpack };
