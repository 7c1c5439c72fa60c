/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Running a circuit. A run is taken a batch of vectors at a time: first whether each cell is live
 * next, then what that does to its state. */

#include "engine/kernel/life-circuit-kernel.h"

#include "engine/kernel/life-vector.h"

#include <string.h>

#define WORDS ((gsize) LIFE_VECTOR_WORDS)
/* Enough vectors to hide the cost of fetching a node, and few enough to stay in registers. */
#define BATCH 8
#define SHORT_BATCH 2

/* What stays in registers while exceptions are looked for. */
#ifdef LIFE_TERNARY
#define HANDFUL LIFE_MOST_AT_ONCE
#else
#define HANDFUL 2
#endif

G_STATIC_ASSERT (MAX (SHORT_BATCH, HANDFUL) * WORDS <= LIFE_RUN_SLACK_WORDS);

typedef LifeVector Slot[BATCH];

static void
find_sources (const LifeCircuit *self, const guint64 *cells, gsize plane_stride, guint64 *live,
              gsize wall_offset, gsize n_words)
{
  const guint planes = self->planes;

  if (self->family == LIFE_FAMILY_HISTORY)
    for (gsize i = 0; i < n_words; i += WORDS)
      {
        life_store (live + i, life_load (cells + i));
        life_store (live + wall_offset + i, life_load (cells + plane_stride + i)
                                                & life_load (cells + 2 * plane_stride + i));
      }
  else
    for (gsize i = 0; i < n_words; i += WORDS)
      {
        LifeVector state_one = life_load (cells + i);

        for (guint plane = 1; plane < planes; plane++)
          state_one &= ~life_load (cells + plane * plane_stride + i);
        life_store (live + i, state_one);
      }
}

LIFE_INLINE void
run_diagram (const LifeDiagram *diagram, const LifeKernelRun *run, gsize start, Slot *slots,
             gsize batch)
{
  const LifeDiagramNode *node = diagram->nodes;

  for (guint level = 0; level < LIFE_BLOCK_CELLS; level++)
    {
      const guint64 *source = run->live[diagram->levels[level].cell] + start;
      const LifeDiagramNode *end = node + diagram->levels[level].n_nodes;
      LifeVector live[BATCH];

#pragma GCC unroll 8
      for (gsize i = 0; i < batch; i++)
        live[i] = life_load (source + i * WORDS);

      for (; node < end; node++)
        {
          const LifeVector *if_dead = slots[node->if_dead], *if_live = slots[node->if_live];
          LifeVector *result = slots[node->slot];

#pragma GCC unroll 8
          for (gsize i = 0; i < batch; i++)
            result[i] = life_select (live[i], if_live[i], if_dead[i]);
        }
    }
}

/* SHUFFLE() looks up each byte's low four bits in a table, but gives 0 if its top bit is set.
 * MARK() adds @bit to the bytes of @marks where @value has the one bit of @test. */
#if defined(LIFE_BUILD_AVX512)
#define LOAD_TABLE(bytes) _mm512_broadcast_i32x4 (_mm_loadu_si128 ((const __m128i *) (bytes)))
#define SHUFFLE(table, index) ((LifeVector) _mm512_shuffle_epi8 (table, (__m512i) (index)))
#define MARK(marks, value, test, bit)                                                              \
  ((LifeVector) _mm512_mask_add_epi8 ((__m512i) (marks),                                           \
                                      _mm512_test_epi8_mask ((__m512i) (value), (__m512i) (test)), \
                                      (__m512i) (marks), (__m512i) (bit)))
#elif defined(LIFE_BUILD_AVX2)
#define LOAD_TABLE(bytes) _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const __m128i *) (bytes)))
#define SHUFFLE(table, index) ((LifeVector) _mm256_shuffle_epi8 (table, (__m256i) (index)))
#define MARK(marks, value, test, bit)                                                              \
  ((marks)                                                                                         \
   | ((LifeVector) _mm256_cmpeq_epi8 ((__m256i) ((value) & (test)), (__m256i) (test)) & (bit)))
#endif

#ifdef SHUFFLE
#define HAS_LOOKUP TRUE
#define EACH_BYTE(byte) life_broadcast (G_MAXUINT64 / 0xff * (byte))

/* Transposing gives each cell a byte that holds its block but for the NW corner. That is looked up
 * with the corner dead and with it live, and the corner then picks between the two. */
static void
run_lookup (const LifeLogic *logic, const LifeKernelRun *run, gsize at, LifeVector *lives,
            gsize count)
{
  static const guint8 powers[16] = { 1, 2, 4, 8, 16, 32, 64, 128 };
  const __auto_type power_table = LOAD_TABLE (powers);
  const __typeof__ (power_table) tables[4] = { LOAD_TABLE (logic->lookup[0]),
                                               LOAD_TABLE (logic->lookup[1]),
                                               LOAD_TABLE (logic->lookup[2]),
                                               LOAD_TABLE (logic->lookup[3]) };

  for (gsize i = 0; i < count; i++, at += WORDS)
    {
      LifeVector blocks[8], if_dead = { 0 }, if_live = { 0 };

#pragma GCC unroll 8
      for (guint bit = 0; bit < 8; bit++)
        blocks[bit] = life_load (run->live[8 - bit] + at);

#pragma GCC unroll 3
      for (guint size = 4; size > 0; size /= 2)
#pragma GCC unroll 8
        for (guint bit = 0; bit < 8; bit++)
          if (!(bit & size))
            life_swap_halves (&blocks[bit], &blocks[bit + size], size);

#pragma GCC unroll 8
      for (guint bit = 0; bit < 8; bit++)
        {
          const LifeVector low = blocks[bit], high = low ^ EACH_BYTE (0x80);
          const LifeVector test = SHUFFLE (power_table, low >> 4 & EACH_BYTE (7));

          if_dead = MARK (if_dead, SHUFFLE (tables[0], low) | SHUFFLE (tables[1], high), test,
                          EACH_BYTE (1U << bit));
          if_live = MARK (if_live, SHUFFLE (tables[2], low) | SHUFFLE (tables[3], high), test,
                          EACH_BYTE (1U << bit));
        }
      lives[i] = life_select (life_load (run->live[0] + at), if_live, if_dead);
    }
}
#else
#define HAS_LOOKUP FALSE
#endif

LIFE_INLINE LifeVector
apply_totalistic (const LifeLogic *logic, LifeSum above, LifeSum middle, LifeSum below,
                  LifeVector centre)
{
  return logic->kind == LIFE_LOGIC_CONWAY
             ? life_conway (above, middle, below, centre)
             : life_totalistic (&logic->polynomial, above, middle, below, centre);
}

/* The sum of one column of a block, where @top is the first of its cells among the sources. */
LIFE_INLINE LifeSum
add_sources (const guint64 *const *top, gsize at)
{
  LifeVector cells[3];

#pragma GCC unroll 3
  for (gsize i = 0; i < 3; i++)
    {
      cells[i] = life_load (top[3 * i] + at);
      LIFE_HOLD_IN_REGISTER (cells[i]);
    }
  return life_add3 (cells[0], cells[1], cells[2]);
}

/* Where a vector's neighbours across are the vectors beside it, they share their sums. */
LIFE_INLINE void
count_blocks (const LifeKernelRun *run, gsize at, LifeCount counts[HANDFUL])
{
  if (run->live[1] == run->live[0] + WORDS && run->live[2] == run->live[1] + WORDS)
    {
      LifeSum sums[HANDFUL + 2];

#pragma GCC unroll 6
      for (gsize i = 0; i < HANDFUL + 2; i++)
        sums[i] = add_sources (run->live, at + i * WORDS);
#pragma GCC unroll 4
      for (gsize i = 0; i < HANDFUL; i++)
        counts[i] = life_count (i % 2 ? life_add_rows (sums[i], sums[i + 1], sums[i + 2])
                                      : life_add_rows (sums[i + 1], sums[i + 2], sums[i]));
    }
  else
#pragma GCC unroll 4
    for (gsize i = 0; i < HANDFUL; i++)
      counts[i] = life_count (life_add_rows (add_sources (run->live, at + i * WORDS),
                                             add_sources (run->live + 1, at + i * WORDS),
                                             add_sources (run->live + 2, at + i * WORDS)));
}

/* Marks the cells that have, of some block from @named to @end, all @length neighbours live, or all
 * @dead. */
LIFE_INLINE void
find_named (const LifeKernelRun *run, gsize at, const guint8 *named, const guint8 *end,
            guint length, gboolean dead, LifeVector *found)
{
  for (; named < end; named += length)
    {
      const guint64 *cells[LIFE_MOST_NAMED];

#pragma GCC unroll 4
      for (guint k = 0; k < length; k++)
        cells[k] = run->live[named[k]] + at;
#pragma GCC unroll 4
      for (gsize i = 0; i < HANDFUL; i++)
        {
          LifeVector all = ~(LifeVector){ 0 };

#pragma GCC unroll 4
          for (guint k = 0; k < length; k++)
            {
              const LifeVector live = life_load (cells[k] + i * WORDS);

              all &= dead ? ~live : live;
            }
          found[i] |= all;
        }
    }
}

LIFE_INLINE void
find_group (const LifeKernelRun *run, gsize at, const guint8 *named, const guint8 *end, guint count,
            LifeVector *found)
{
#pragma GCC unroll 7
  for (guint known = 1; known < LIFE_BLOCK_CELLS - 1; known++)
    if (count == known)
      find_named (run, at, named, end, MIN (known, 8 - known), known > LIFE_MOST_NAMED, found);
}

/* Those of @cells where @bits differ from @flip. */
LIFE_INLINE LifeVector
keep_where (LifeVector cells, LifeVector bits, LifeVector flip)
{
#ifdef LIFE_TERNARY
  return LIFE_TERNARY (cells, bits, flip, 0x60);
#else
  return cells & (bits ^ flip);
#endif
}

/* Fills @lives with @n vectors, rounded up to a handful. */
static void
run_counts (const LifeLogic *logic, const LifeKernelRun *run, gsize at, guint64 *lives, gsize n)
{
  const LifeExceptions *exceptions = &logic->exceptions;

  for (const guint64 *end = lives + n * WORDS; lives < end;
       lives += HANDFUL * WORDS, at += HANDFUL * WORDS)
    {
      const guint8 *named = exceptions->named;
      LifeCount counts[HANDFUL];
      LifeVector centres[HANDFUL], next[HANDFUL];

      count_blocks (run, at, counts);
#pragma GCC unroll 4
      for (gsize i = 0; i < HANDFUL; i++)
        next[i] = centres[i] = life_load (run->live[4] + at + i * WORDS);
      life_evaluate_several (&logic->polynomial, counts, next, HANDFUL);

      for (const LifeExceptionGroup *group = exceptions->groups;
           group < exceptions->groups + exceptions->n_groups; group++)
        {
          LifeVector found[HANDFUL] = { { 0 } };

          find_group (run, at, named, exceptions->named + group->end, group->count, found);
          named = exceptions->named + group->end;
#pragma GCC unroll 4
          for (guint bit = 0; bit < 4; bit++)
            {
              LifeVector flip = life_broadcast (group->flips[bit]);

              LIFE_HOLD_IN_REGISTER (flip);
#pragma GCC unroll 4
              for (gsize i = 0; i < HANDFUL; i++)
                {
                  const LifeVector bits[] = { counts[i].ones, counts[i].twos, counts[i].fours,
                                              centres[i] };

                  found[i] = keep_where (found[i], bits[bit], flip);
                }
            }
#pragma GCC unroll 4
          for (gsize i = 0; i < HANDFUL; i++)
            next[i] ^= found[i];
        }
#pragma GCC unroll 4
      for (gsize i = 0; i < HANDFUL; i++)
        life_store (lives + i * WORDS, next[i]);
    }
}

/* Cells that neither stay live nor stay empty count up, and start again at the number of states. */
LIFE_INLINE void
update_generations (const LifeKernelRun *run, gsize at, LifeVector lives, guint planes,
                    guint states)
{
  const guint64 *cells = run->cells + at;
  const LifeVector low = life_load (cells);
  LifeVector dying = { 0 };
  LifeVector last = low ^ life_broadcast (-(guint64) (states & 1));

  for (guint plane = 1; plane < planes; plane++)
    {
      const LifeVector bits = life_load (cells + plane * run->plane_stride);

      dying |= bits;
      last &= bits ^ life_broadcast ((guint64) ((states - 1) >> plane & 1) - 1);
    }

  LifeVector carry = dying | (low ^ lives);

  for (guint plane = 0; plane < planes; plane++)
    {
      const LifeVector bits = life_load (cells + plane * run->plane_stride);

      life_store (run->next + at + plane * run->plane_stride, (bits ^ carry) & ~last);
      carry &= bits;
    }
}

LIFE_INLINE void
update_history (const LifeKernelRun *run, gsize at, LifeVector lives, guint neighbour_mask)
{
  const gsize stride = run->plane_stride;
  const LifeVector live = life_load (run->cells + at);
  const LifeVector twos = life_load (run->cells + at + stride);
  const LifeVector fours = life_load (run->cells + at + 2 * stride);
  LifeVector near_wall = { 0 };

#pragma GCC unroll 9
  for (guint cell = 0; cell < LIFE_BLOCK_CELLS; cell++)
    if (neighbour_mask >> (LIFE_BLOCK_CELLS - 1 - cell) & 1)
      near_wall |= life_load (run->live[cell] + run->wall_offset + at);

  const LifeVector dies = live & (near_wall | ~lives);
  const LifeVector born = ~live & lives & ~(twos & fours);
  const LifeVector marked = twos | fours;

  /* 1 dies to 2, and 3 and 5 to 4. 0 and 2 are born as 1, and 4 as 3. */
  life_store (run->next + at, live ^ dies ^ born);
  life_store (run->next + at + stride,
              life_select (dies, ~marked, life_select (born, fours, twos)));
  life_store (run->next + at + 2 * stride, life_select (dies, marked, fours & ~born));
}

LIFE_INLINE void
update_states (const LifeCircuit *self, const LifeKernelRun *run, gsize start,
               const LifeVector *lives, gsize count)
{
  if (self->planes == 1)
    for (gsize i = 0; i < count; i++)
      life_store (run->next + start + i * WORDS, lives[i]);
  else if (self->family == LIFE_FAMILY_HISTORY)
    for (gsize i = 0; i < count; i++)
      update_history (run, start + i * WORDS, lives[i], self->neighbour_mask);
  else if (self->planes == 2) /* The commonest, worth unrolling */
    for (gsize i = 0; i < count; i++)
      update_generations (run, start + i * WORDS, lives[i], 2, self->states);
  else
    for (gsize i = 0; i < count; i++)
      update_generations (run, start + i * WORDS, lives[i], self->planes, self->states);
}

static void
step_run (const LifeCircuit *circuit, gboolean odd, const LifeKernelRun *shared_run)
{
  /* Copies, which the compiler knows that no store can change. */
  const LifeCircuit self = { .family = circuit->family,
                             .states = circuit->states,
                             .planes = circuit->planes,
                             .neighbour_mask = circuit->neighbour_mask };
  const LifeKernelRun run = *shared_run;
  const LifeLogic *logic = &circuit->logic[odd];
  Slot slots[LIFE_MAX_SLOTS];
  const LifeVector *lives = slots[logic->kind == LIFE_LOGIC_DIAGRAM ? logic->diagram.result : 0];
  gsize start = 0;

  memset (slots[0], 0, sizeof (Slot));
  memset (slots[1], 0xff, sizeof (Slot));

  /* With two states, whether a cell lives is its state, and can go straight to its place. */
  if (logic->kind <= LIFE_LOGIC_EXCEPTIONS && self.planes == 1)
    {
      start = run.n_words - run.n_words % (HANDFUL * WORDS);
      run_counts (logic, shared_run, 0, run.next, start / WORDS);
    }

  for (gsize count; start < run.n_words; start += count * WORDS)
    {
      count = MIN (BATCH, (run.n_words - start) / WORDS);

      if (logic->kind <= LIFE_LOGIC_EXCEPTIONS)
        run_counts (logic, shared_run, start, (guint64 *) slots[0], count);
#ifdef SHUFFLE
      else if (logic->kind == LIFE_LOGIC_LOOKUP)
        run_lookup (logic, shared_run, start, slots[0], count);
#endif
      else if (count == BATCH)
        run_diagram (&logic->diagram, shared_run, start, slots, BATCH);
      else
        {
          count = MIN (count, SHORT_BATCH);
          run_diagram (&logic->diagram, shared_run, start, slots, SHORT_BATCH);
        }

      update_states (&self, &run, start, lives, count);
    }
}

/* The vector that starts one word before @second, and the one that starts one word into @first. */
#if LIFE_VECTOR_WORDS == 8
#define WORDS_BEFORE(first, second)                                                                \
  __builtin_shufflevector (first, second, 7, 8, 9, 10, 11, 12, 13, 14)
#define WORDS_AFTER(first, second) __builtin_shufflevector (first, second, 1, 2, 3, 4, 5, 6, 7, 8)
#elif LIFE_VECTOR_WORDS == 4
#define WORDS_BEFORE(first, second) __builtin_shufflevector (first, second, 3, 4, 5, 6)
#define WORDS_AFTER(first, second) __builtin_shufflevector (first, second, 1, 2, 3, 4)
#else
#define WORDS_BEFORE(first, second) __builtin_shufflevector (first, second, 1, 2)
#define WORDS_AFTER WORDS_BEFORE
#endif

/* Two-state rules that only count need no scratch space. */
static void
step_totalistic_strip (const LifeLogic *logic, const guint64 *rows, guint64 *next, gsize n_rows)
{
  LifeVector centre = life_load (rows);
  LifeSum middle = life_add3 (centre << 1, centre >> 1, centre);
  LifeSum before = middle;

  for (gsize y = 0; y < n_rows; y += WORDS)
    {
      const LifeVector coming = life_load (rows + MIN (y + WORDS, n_rows - WORDS));
      const LifeSum after = life_add3 (coming << 1, coming >> 1, coming);
      const LifeSum above = { WORDS_BEFORE (before.ones, middle.ones),
                              WORDS_BEFORE (before.twos, middle.twos) };
      const LifeSum below = { WORDS_AFTER (middle.ones, after.ones),
                              WORDS_AFTER (middle.twos, after.twos) };

      life_store (next + y, apply_totalistic (logic, above, middle, below, centre));
      before = middle;
      middle = after;
      centre = coming;
    }
}

static void
step_strip (LifeCircuit *self, gboolean odd, const guint64 *rows, guint64 *next, gsize n_rows,
            gsize plane_stride)
{
  if (life_circuit_get_polynomial (self, odd))
    {
      step_totalistic_strip (&self->logic[odd], rows, next, n_rows);
      return;
    }

  /* Each source as seen to the west, in place and to the east, with slack around each. */
  const gsize column = n_rows + LIFE_RUN_SLACK_WORDS;
  const gsize n_sources = life_circuit_count_sources (self);
  const gsize n_words = 3 * n_sources * column + 2 * (gsize) LIFE_RUN_SLACK_WORDS;

  if (self->scratch_words < n_words)
    {
      g_aligned_free (self->scratch);
      self->scratch = g_aligned_alloc0 (n_words, sizeof (guint64), sizeof (LifeVector));
      self->scratch_words = n_words;
    }

  guint64 *west = self->scratch + LIFE_RUN_SLACK_WORDS;
  LifeKernelRun run = { .wall_offset = 3 * column,
                        .cells = rows,
                        .next = next,
                        .plane_stride = plane_stride,
                        .n_words = n_rows };

  for (gsize cell = 0; cell < LIFE_BLOCK_CELLS; cell++)
    run.live[cell] = west + cell % 3 * column + cell / 3 - 1;

  find_sources (self, rows, plane_stride, west + column, run.wall_offset, n_rows);
  for (gsize source = 0; source < n_sources; source++, west += run.wall_offset)
    for (gsize y = 0; y < n_rows; y += WORDS)
      {
        const LifeVector centre = life_load (west + column + y);

        life_store (west + y, centre << 1);
        life_store (west + 2 * column + y, centre >> 1);
      }
  step_run (self, odd, &run);
}

const LifeCircuitKernel LIFE_KERNEL (life_circuit_kernel) = { HAS_LOOKUP, find_sources, step_run,
                                                              step_strip };
