/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/range/life-range-kernel.h"

#include "core/life-node.h"
#include "engine/range/life-range-lanes.h"

#define EVEN_BITS 0x5555555555555555
/* The counts that are added up side by side. They should all fit in registers. */
#define N_COUNTS 8
/* With more taps than this, a patch takes long enough to be worth stopping in. */
#define MANY_TAPS 256

/* Up to 64 bits of each row, from one or two columns into one. */
static void
copy_bits (const guint64 *from, const guint64 *beyond, gsize start, gsize length, guint64 *to,
           gsize shift, gsize rows)
{
  const guint64 mask = life_row_mask (0, (gint64) length);
  gsize row = 0;

  for (; row + LIFE_VECTOR_WORDS <= rows; row += LIFE_VECTOR_WORDS)
    {
      const LifeVector bits =
          life_load (from + row) >> start | life_load (beyond + row) << 1 << (63 - start);

      life_store (to + row, life_load (to + row) | (bits & mask) << shift);
    }
  for (; row < rows; row++)
    to[row] |= ((from[row] >> start | beyond[row] << 1 << (63 - start)) & mask) << shift;
}

static void
copy (const LifeStrips *from, const LifeRect *rect, const LifeStrips *to, gsize x, gsize y,
      guint planes)
{
  for (gsize done = 0, length; done < (gsize) rect->width; done += length)
    {
      const gsize source = rect->x + done, target = x + done;

      length = MIN (64 - target % 64, rect->width - done);
      for (guint plane = 0; plane < planes; plane++)
        copy_bits (life_strips_at (from, plane, source / 64, rect->y),
                   life_strips_at (from, plane, (source + length - 1) / 64, rect->y), source % 64,
                   length, life_strips_at (to, plane, target / 64, y), target % 64, rect->height);
    }
}

LIFE_INLINE LifeVector
match_state (const LifeVector *planes, guint n_planes, guint state)
{
  LifeVector match = life_broadcast (G_MAXUINT64);

  for (guint plane = 0; plane < n_planes; plane++)
    match &= state >> plane & 1 ? planes[plane] : ~planes[plane];
  return match;
}

/* Replaces the bits of each state with those of its weight. */
static void
weigh (const LifeRangePlan *plan, const LifeStrips *window)
{
  guint8 heavy[LIFE_MAX_STATES];
  guint n_heavy = 0;

  for (guint state = 0; state < plan->states; state++)
    if (plan->state_weights[state])
      heavy[n_heavy++] = state;

  for (gsize at = 0; at < window->plane_size; at += LIFE_VECTOR_WORDS)
    {
      LifeVector planes[LIFE_MAX_PLANES];

      for (guint plane = 0; plane < plan->planes; plane++)
        planes[plane] = life_load (life_strips_at (window, plane, 0, at));
      for (guint layer = 0; layer < plan->layers; layer++)
        {
          LifeVector bits = { 0 };

          for (guint i = 0; i < n_heavy; i++)
            if (plan->state_weights[heavy[i]] >> layer & 1)
              bits |= match_state (planes, plan->planes, heavy[i]);
          life_store (life_strips_at (window, layer, 0, at), bits);
        }
    }
}

LIFE_INLINE void
add_to_above (guint8 *at, LifeVector sums, gssize back, gsize size)
{
  life_store (at, life_lanes_add (sums, life_load (at - back), size));
}

/* A table starts with spare rows, which may hold anything. @layers and @kinds, which
 * has a bit for each table, are the plan's own. */
LIFE_INLINE void
fill_tables (const LifeRangePlan *plan, const LifeRangePatch *patch, guint layers, guint kinds,
             gsize size)
{
  const LifeRect rect = life_range_plan_get_window (plan, &patch->rect);
  const LifeStrips window = patch->window;
  const gssize stride = (gssize) plan->stride;
  const gsize n_lanes = LIFE_VECTOR_BYTES / size;
  guint8 *const first = patch->tables + LIFE_RANGE_SLACK * stride;
  gssize tables[LIFE_N_SUMS];

  memcpy (tables, plan->tables, sizeof tables);
  for (gssize y = 0; y < rect.height; y++)
    {
      guint8 *at = first + y * stride;
      LifeVector carry = { 0 }, east_carry = { 0 };

      for (gsize column = 0; column < (gsize) rect.width / 64; column++)
#pragma GCC unroll 4
        for (gsize bit = 0; bit < 64; bit += n_lanes, at += LIFE_VECTOR_BYTES)
          {
            LifeVector sums = { 0 };

            for (guint layer = layers; layer-- > 0;)
              sums = life_lanes_add (
                  life_lanes_add (sums, sums, size),
                  life_lanes_spread (*life_strips_at (&window, layer, column, y) >> bit, size),
                  size);
            sums = life_lanes_run_on (sums, &carry, size);

            if (kinds & 1 << LIFE_SUMS_ROW)
              life_store (at + tables[LIFE_SUMS_ROW], sums);
            if (kinds & 1 << LIFE_SUMS_SOUTH)
              add_to_above (at + tables[LIFE_SUMS_SOUTH], sums, stride, size);
            if (kinds & 1 << LIFE_SUMS_SOUTH_EAST)
              add_to_above (at + tables[LIFE_SUMS_SOUTH_EAST], sums, stride + (gssize) size, size);
            if (kinds & 1 << LIFE_SUMS_SOUTH_WEST)
              add_to_above (at + tables[LIFE_SUMS_SOUTH_WEST], sums, stride - (gssize) size, size);
            if (kinds & 1 << LIFE_SUMS_EAST)
              life_store (at + tables[LIFE_SUMS_EAST], life_lanes_run_on (sums, &east_carry, size));
          }
    }
}

/* A group is LIFE_RANGE_ROWS words, one above the other. Its vectors are numbered row by row. */
LIFE_INLINE gsize
get_vectors_per_word (gsize size)
{
  return 64 * size / LIFE_VECTOR_BYTES;
}

/* The counts of N_COUNTS vectors of a group, of which the first has its own sums at @at. */
LIFE_INLINE void
add_taps (const LifeTaps *shape, const guint8 *at, gsize stride, LifeVector counts[N_COUNTS],
          gsize size)
{
  const gsize per_word = get_vectors_per_word (size);
  const LifeTap *tap = shape->taps;

#define FOR_EACH_COUNT _Pragma ("GCC unroll 8") for (gsize i = 0; i < N_COUNTS; i++)
#define TAPPED                                                                                     \
  life_load (at + tap->offset + i / per_word * stride + i % per_word * LIFE_VECTOR_BYTES)

  FOR_EACH_COUNT counts[i] = (LifeVector){ 0 };
  for (; tap < shape->taps + shape->n_adding; tap++)
    FOR_EACH_COUNT counts[i] = life_lanes_add (counts[i], TAPPED, size);
  for (; tap < shape->taps + shape->n_plain; tap++)
    FOR_EACH_COUNT counts[i] = life_lanes_subtract (counts[i], TAPPED, size);
  for (; tap < shape->taps + shape->n_taps; tap++)
    FOR_EACH_COUNT counts[i] = life_lanes_add (
        counts[i], life_lanes_multiply (TAPPED, life_lanes_fill (tap->factor, size), size), size);
}

/* Sets the bits of the group's @words whose @counts lie in @ranges. @first numbers the first. */
LIFE_INLINE void
test_counts (const LifeVector counts[N_COUNTS], gsize first, const GArray *ranges, guint64 *words,
             gsize size)
{
  const gsize per_word = get_vectors_per_word (size);

  for (guint n = 0; n < ranges->len; n++)
    {
      const LifeCountRange range = g_array_index (ranges, LifeCountRange, n);
      const LifeVector low = life_lanes_fill (range.low, size);
      const LifeVector span = life_lanes_fill (range.high - range.low, size);

      FOR_EACH_COUNT words[(first + i) / per_word] |=
          life_lanes_at_most (life_lanes_subtract (counts[i], low, size), span, size)
          << (first + i) % per_word * (64 / per_word);
    }
}

/* Which cells of a group would be live next if they were in state 0, and if they were in state 1.
 */
typedef struct
{
  guint64 lives[2][LIFE_RANGE_ROWS];
} Verdicts;

LIFE_INLINE void
judge (const LifeRangePlan *plan, const LifeTaps *shape, const guint8 *at, gboolean odd,
       Verdicts *verdicts, gsize size)
{
  const gsize per_word = get_vectors_per_word (size);

  *verdicts = (Verdicts){ 0 };
  for (gsize first = 0; first < LIFE_RANGE_ROWS * per_word; first += N_COUNTS)
    {
      LifeVector counts[N_COUNTS];

      add_taps (shape, at + first / per_word * plan->stride + first % per_word * LIFE_VECTOR_BYTES,
                plan->stride, counts, size);
      test_counts (counts, first, plan->counts[odd][0], verdicts->lives[0], size);
      test_counts (counts, first, plan->counts[odd][1], verdicts->lives[1], size);
    }
}

/* The same for the group at (@x, @y) in the patch, whatever the shapes. */
LIFE_INLINE void
judge_group (const LifeRangePlan *plan, const LifeRangePatch *patch, gsize x, gsize y,
             Verdicts *verdicts, gsize size)
{
  const gsize border = plan->reach + LIFE_RANGE_SLACK;
  const guint8 *at = patch->tables + (y + border) * plan->stride + (x + border) * size;
  Verdicts of_odd;

  for (guint odd_cell = 0; odd_cell < plan->n_shapes; odd_cell++)
    judge (plan, &plan->shapes[odd_cell], at, patch->odd, odd_cell ? &of_odd : verdicts, size);

  for (gsize row = 0; plan->n_shapes == 2 && row < LIFE_RANGE_ROWS; row++)
    {
      const guint64 even = (guint64) EVEN_BITS << (patch->rect.y + y + row) % 2;

      for (guint state = 0; state < 2; state++)
        verdicts->lives[state][row] =
            (verdicts->lives[state][row] & even) | (of_odd.lives[state][row] & ~even);
    }
}

/* Steps some rows of one column, and returns the cells that call for another step. */
LIFE_INLINE LifeVector
apply (const LifeRangePlan *plan, const LifeRangePatch *patch, gsize column, gsize y,
       LifeVector born, LifeVector kept, guint n_planes)
{
  LifeVector old[LIFE_MAX_PLANES], next[LIFE_MAX_PLANES], occupied = { 0 }, changed = { 0 };
  LifeVector carry, faded;

  for (guint plane = 0; plane < n_planes; plane++)
    {
      old[plane] = life_load (life_strips_at (&patch->cells, plane, column, y));
      occupied |= old[plane];
    }

  /* Every cell but an empty one or a survivor goes on to the next state. */
  carry = occupied & ~(kept & match_state (old, n_planes, 1));
  for (guint plane = 0; plane < n_planes; plane++)
    {
      next[plane] = old[plane] ^ carry;
      carry &= old[plane];
    }
  faded = n_planes > 1 ? match_state (next, n_planes, plan->states) : (LifeVector){ 0 };

  for (guint plane = 0; plane < n_planes; plane++)
    {
      next[plane] &= ~faded;
      if (plane == 0)
        next[0] |= born & ~occupied;
      life_store (life_strips_at (&patch->next, plane, column, y), next[plane]);
      changed |= next[plane] ^ old[plane];
    }
  if (plan->alternates)
    changed |= occupied;
  return changed;
}

/* The box around the changes so far. */
typedef struct
{
  gint64 left, right, top, bottom;
} Changes;

LIFE_INLINE void
note_changes (Changes *changes, const guint64 rows[LIFE_RANGE_ROWS], gint64 x, gint64 y)
{
  guint64 any = 0;
  guint which = 0;

  for (guint row = 0; row < LIFE_RANGE_ROWS; row++)
    any |= rows[row];
  if (!any)
    return;
  for (guint row = 0; row < LIFE_RANGE_ROWS; row++)
    which |= (guint) (rows[row] != 0) << row;
  changes->left = MIN (changes->left, x + __builtin_ctzll (any));
  changes->right = MAX (changes->right, x + 64 - __builtin_clzll (any));
  changes->top = MIN (changes->top, y + __builtin_ctz (which));
  changes->bottom = MAX (changes->bottom, y + 32 - __builtin_clz (which));
}

LIFE_INLINE void
apply_group (const LifeRangePlan *plan, const LifeRangePatch *patch, gint64 x, gint64 y,
             Verdicts *verdicts, Changes *changes)
{
  const guint64 on_grid = life_row_mask (0, patch->grid.width - x);
  guint64 changed[LIFE_RANGE_ROWS];

  for (gint64 row = MAX (patch->grid.height - y, 0); row < LIFE_RANGE_ROWS; row++)
    verdicts->lives[0][row] = 0;
  for (gsize row = 0; row < LIFE_RANGE_ROWS; row += LIFE_VECTOR_WORDS)
    {
      const LifeVector born = life_load (verdicts->lives[0] + row) & on_grid;
      const LifeVector kept = life_load (verdicts->lives[1] + row);

      life_store (changed + row,
                  plan->planes == 1
                      ? apply (plan, patch, x / 64, y + row, born, kept, 1)
                      : apply (plan, patch, x / 64, y + row, born, kept, plan->planes));
    }
  note_changes (changes, changed, x, y);
}

LIFE_INLINE gboolean
step_with_lanes (const LifeRangePlan *plan, const LifeRangePatch *patch, Changes *changes,
                 const LifeJob *job, gsize size)
{
  const LifeRect rect = patch->rect;
  guint kinds = 0;

  for (LifeSums sums = 0; sums < LIFE_N_SUMS; sums++)
    kinds |= (guint) (plan->tables[sums] >= 0) << sums;
  /* Most rules count a square. */
  if (plan->layers == 1 && kinds == 1 << LIFE_SUMS_SOUTH)
    fill_tables (plan, patch, 1, 1 << LIFE_SUMS_SOUTH, size);
  else
    fill_tables (plan, patch, plan->layers, kinds, size);

  for (gint64 y = 0; y < rect.height; y += LIFE_RANGE_ROWS)
    for (gint64 x = 0; x < rect.width; x += 64)
      {
        Verdicts verdicts;

        if (plan->shapes[0].n_taps > MANY_TAPS && !life_job_check (job, NULL))
          return FALSE;
        judge_group (plan, patch, x, y, &verdicts, size);
        apply_group (plan, patch, rect.x + x, rect.y + y, &verdicts, changes);
      }
  return TRUE;
}

static gboolean
step (const LifeRangePlan *plan, const LifeRangePatch *patch, LifeRect *changed, const LifeJob *job)
{
  Changes box = { G_MAXINT, 0, G_MAXINT, 0 };
  gboolean done;

  if (plan->states > 2 || plan->state_weights[0] != 0 || plan->state_weights[1] != 1)
    weigh (plan, &patch->window);
  done = plan->lane_size == 1   ? step_with_lanes (plan, patch, &box, job, 1)
         : plan->lane_size == 2 ? step_with_lanes (plan, patch, &box, job, 2)
                                : step_with_lanes (plan, patch, &box, job, 4);
  *changed = (LifeRect){ box.left, box.top, box.right - box.left, box.bottom - box.top };
  return done;
}

const LifeRangeKernel LIFE_KERNEL (life_range_kernel) = { copy, step };
