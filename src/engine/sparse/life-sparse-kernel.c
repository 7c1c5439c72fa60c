/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An interleaved window is eight lines of eight words, and word j of line i is row 8j + i. The
 * rows above and below a line are thus whole lines, but at the seam between lines 7 and 0.
 *
 * Each generation moves the cells one place towards where the next patch is stored: down and to
 * the right in phase 0, and back in phase 1. All that follows is written for phase 0, and mirrors
 * itself for phase 1, which is a constant wherever these functions are inlined. */

#include "engine/sparse/life-sparse-kernel.h"

#include "engine/kernel/life-vector.h"

#define N_LINES 8
#define N_PARTS (8 / LIFE_VECTOR_WORDS)
/* Fewer awake tiles than this stay in a core's own cache. */
#define LEAST_PREFETCHED 256
#define VISITS_AHEAD ((gsize) 4)

#if LIFE_VECTOR_WORDS == 8
#define WORDS_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#elif LIFE_VECTOR_WORDS == 4
#define WORDS_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3
#else
#define WORDS_FROM(n) (n), (n) + 1
#endif

/* Indexed in mirrored order in phase 1. */
typedef struct
{
  LifeVector parts[N_PARTS][N_LINES];
} Window;

LIFE_INLINE guint
get_offset (guint part, guint line, guint phase)
{
  return phase ? (N_LINES - 1 - line) * 8 + (N_PARTS - 1 - part) * LIFE_VECTOR_WORDS
               : line * 8 + part * LIFE_VECTOR_WORDS;
}

LIFE_INLINE LifeVector
move_columns (LifeVector cells, guint distance, guint phase)
{
  return phase ? cells >> distance : cells << distance;
}

/* Moves on by one word, which is eight rows, taking in a word of the part @before. */
LIFE_INLINE LifeVector
move_words (LifeVector before, LifeVector cells, guint phase)
{
  return phase ? __builtin_shufflevector (cells, before, WORDS_FROM (1))
               : __builtin_shufflevector (before, cells, WORDS_FROM (LIFE_VECTOR_WORDS - 1));
}

/* All ones in the word at one end of a vector. */
LIFE_INLINE LifeVector
get_end_word (gboolean last)
{
  return (LifeVector) ((LifeVector){ WORDS_FROM (0) } == (last ? LIFE_VECTOR_WORDS - 1 : 0));
}

/* A patch leaves one word of each line free for the overlap of the patch @beyond. */
LIFE_INLINE LifeVector
load_part (const guint64 *patch, const guint64 *beyond, guint part, guint line, guint phase)
{
  const LifeVector cells = life_load (patch + get_offset (part, line, phase));

  if (part + 1 < N_PARTS)
    return cells;
  return cells | (get_end_word (!phase) & beyond[phase ? 63 - line * 8 : line * 8]);
}

LIFE_INLINE void
load_window (const LifeSparseTiles *tiles, const LifeTileId *links, Window *window, guint phase)
{
  const guint64 *patches[LIFE_N_LINKS];

#pragma GCC unroll 8
  for (guint link = 0; link < LIFE_N_LINKS; link++)
    patches[link] = tiles->words + ((gsize) links[link] * 2 + phase) * LIFE_WINDOW_SIDE;

#pragma GCC unroll 8
  for (guint part = 0; part < N_PARTS; part++)
#pragma GCC unroll 8
    for (guint line = 0; line < N_LINES; line++)
      window->parts[part][line] =
          load_part (patches[LIFE_LINK_SELF], patches[LIFE_LINK_ALONG], part, line, phase)
          | move_columns (
              load_part (patches[LIFE_LINK_ACROSS], patches[LIFE_LINK_DIAGONAL], part, line, phase),
              LIFE_PATCH_SIDE, phase);
}

typedef struct
{
  LifeSum sum;
  LifeVector centre;
} Row;

LIFE_INLINE Row
add_row (LifeVector cells, guint phase)
{
  const LifeVector centre = move_columns (cells, 1, phase);

  return (Row){ life_add3 (cells, centre, move_columns (cells, 2, phase)), centre };
}

LIFE_INLINE Row
move_row (Row before, Row row, guint phase)
{
  return (Row){ { move_words (before.sum.ones, row.sum.ones, phase),
                  move_words (before.sum.twos, row.sum.twos, phase) },
                move_words (before.centre, row.centre, phase) };
}

/* Code that @is_hot may be large. */
LIFE_INLINE void
step_window (Window *window, const LifePolynomial *rule, guint phase, gboolean is_hot, guint start,
             guint end)
{
  Row before[2] = { 0 };
  LifeCount counts[4];

#pragma GCC unroll 8
  for (guint part = start; part < end; part++)
    {
      LifeVector *lines = window->parts[part];
      const Row seam[2] = { add_row (lines[N_LINES - 2], phase),
                            add_row (lines[N_LINES - 1], phase) };
      /* What enters the first part lands in the halo, so anything will do. */
      Row above = move_row (part ? before[0] : seam[0], seam[0], phase);
      Row first = move_row (part ? before[1] : seam[1], seam[1], phase);

#pragma GCC unroll 8
      for (guint line = 0; line < N_LINES; line += 2)
        {
          const Row second = line < N_LINES - 2 ? add_row (lines[line], phase) : seam[0];
          const Row below = line < N_LINES - 2 ? add_row (lines[line + 1], phase) : seam[1];

          lines[line] = first.centre;
          lines[line + 1] = second.centre;
          counts[line % 4] = life_count (life_add_rows (second.sum, first.sum, above.sum));
          counts[line % 4 + 1] = life_count (life_add_rows (first.sum, second.sum, below.sum));
          if (!rule || !is_hot)
            life_step_pair (rule, above.sum, first.sum, second.sum, below.sum, lines + line);
          else if (line % 4 != 0)
            life_evaluate_several (rule, counts, lines + line - 2, 4);
          above = second;
          first = below;
        }
      before[0] = seam[0];
      before[1] = seam[1];
    }
}

LIFE_INLINE guint64
merge_words (LifeVector vector)
{
#ifdef LIFE_BUILD_AVX512
  return _mm512_reduce_or_epi64 ((__m512i) vector);
#else
  guint64 merged = 0;

#pragma GCC unroll 8
  for (guint word = 0; word < LIFE_VECTOR_WORDS; word++)
    merged |= vector[word];
  return merged;
#endif
}

LIFE_INLINE LifeVector
merge_parts (const Window *window, guint start, guint end)
{
  LifeVector merged = { 0 };

#pragma GCC unroll 8
  for (guint part = start; part < end; part++)
#pragma GCC unroll 8
    for (guint line = 0; line < N_LINES; line++)
      merged |= window->parts[part][line];
  return merged;
}

/* Where a window takes several vectors from top to bottom, a blank half need not be stepped. Cells
 * move on by up to a word, so the second half is blank only if the word before it is too. */
LIFE_INLINE void
run_window (Window *window, const LifePolynomial *rules, guint generations, guint phase,
            gboolean is_hot)
{
  const guint half = N_PARTS / 2;
  const gboolean may_skip = is_hot && half > 0 && !rules;

  if (may_skip && merge_words (merge_parts (window, 0, half)) == 0)
    for (guint generation = 0; generation < generations; generation++)
      step_window (window, NULL, phase, FALSE, half, N_PARTS);
  else if (may_skip
           && merge_words (merge_parts (window, half, N_PARTS)
                           | (merge_parts (window, half - 1, half) & get_end_word (!phase)))
                  == 0)
    for (guint generation = 0; generation < generations; generation++)
      step_window (window, NULL, phase, FALSE, 0, half);
  else
    for (guint generation = 0; generation < generations; generation++)
      step_window (window, rules ? &rules[generation & 1] : NULL, phase,
                   is_hot && LIFE_LOOKS_UP_OUTCOMES, 0, N_PARTS);
}

/* As life_changes_from_columns(). The overlapped rows are in the word at one end of @last_part. */
LIFE_INLINE LifeChanges
find_changes (LifeVector all, LifeVector last_part, guint phase)
{
#ifdef LIFE_BUILD_AVX512
  /* The next round waits for this, and tests are over sooner than a merge. */
  const guint any = _mm512_test_epi64_mask ((__m512i) all, (__m512i) all);
  const guint border =
      _mm512_test_epi64_mask ((__m512i) all, (__m512i) life_broadcast (LIFE_BORDER (phase)));
  const guint end = phase ? LIFE_VECTOR_WORDS - 1 : 0;

  return (any != 0) << LIFE_LINK_SELF | (border != 0) << LIFE_LINK_ACROSS
         | (any >> end & 1) << LIFE_LINK_ALONG | (border >> end & 1) << LIFE_LINK_DIAGONAL;
#else
  return life_changes_from_columns (merge_words (all), last_part[phase ? LIFE_VECTOR_WORDS - 1 : 0],
                                    phase);
#endif
}

LIFE_INLINE LifeChanges
store_patch (const Window *window, guint64 *patch, guint phase)
{
  const LifeVector columns = move_columns (~(LifeVector){ 0 }, LIFE_OVERLAP, phase);
  LifeVector all = { 0 }, changed = { 0 };

#pragma GCC unroll 8
  for (guint part = 0; part < N_PARTS; part++)
    {
      const LifeVector mask = columns & ~(get_end_word (phase) & life_broadcast (-(guint64) !part));

      changed = (LifeVector){ 0 };
#pragma GCC unroll 8
      for (guint line = 0; line < N_LINES; line++)
        {
          guint64 *words = patch + get_offset (part, line, phase);
          const LifeVector cells = window->parts[part][line] & mask;

          changed |= cells ^ life_load (words);
          life_store (words, cells);
        }
      all |= changed;
    }
  return find_changes (all, changed, !phase);
}

LIFE_INLINE void
prefetch_patch (const LifeSparseTiles *tiles, gsize id, guint phase)
{
#pragma GCC unroll 8
  for (guint line = 0; line < N_LINES; line++)
    __builtin_prefetch (tiles->words + (id * 2 + phase) * LIFE_WINDOW_SIDE + line * 8);
}

LIFE_INLINE void
prefetch_window (const LifeSparseTiles *tiles, const LifeTileId *links, guint phase)
{
#pragma GCC unroll 8
  for (guint link = 0; link < LIFE_N_LINKS; link++)
    prefetch_patch (tiles, links[link], phase);
  prefetch_patch (tiles, links[LIFE_LINK_SELF], !phase);
}

LIFE_INLINE void
visit_in_phase (const LifeSparseTiles *shared, const LifePolynomial *rules, gsize first, gsize last,
                guint phase)
{
  /* A copy, which the compiler knows that no store can change. */
  const LifeSparseTiles tiles = *shared;
  const gboolean is_large = tiles.n_queued > LEAST_PREFETCHED;

  for (gsize i = first; i < last; i++)
    {
      const gsize id = tiles.queue[i];
      Window window;

      if (is_large && i + 2 * VISITS_AHEAD < last)
        __builtin_prefetch (&tiles.entries[tiles.queue[i + 2 * VISITS_AHEAD]]);
      if (is_large && i + VISITS_AHEAD < last)
        prefetch_window (&tiles, tiles.entries[tiles.queue[i + VISITS_AHEAD]].links[phase], phase);
      load_window (&tiles, tiles.entries[id].links[phase], &window, phase);
      run_window (&window, rules, LIFE_HALO, phase, TRUE);
      tiles.changes[i] =
          store_patch (&window, tiles.words + (id * 2 + !phase) * LIFE_WINDOW_SIDE, phase);
    }
}

static void
visit (const LifeSparseTiles *tiles, const LifePolynomial *rules, gsize first, gsize last)
{
  if (!rules && life_sparse_tiles_get_phase (tiles))
    visit_in_phase (tiles, NULL, first, last, 1);
  else if (!rules)
    visit_in_phase (tiles, NULL, first, last, 0);
  else if (life_sparse_tiles_get_phase (tiles))
    visit_in_phase (tiles, rules, first, last, 1);
  else
    visit_in_phase (tiles, rules, first, last, 0);
}

LIFE_INLINE void
foresee_in_phase (const LifeSparseTiles *tiles, const LifePolynomial *rules, LifeTileId id,
                  guint generations, guint64 *rows, guint phase)
{
  guint64 words[LIFE_WINDOW_SIDE];
  Window window;

  load_window (tiles, tiles->entries[id].links[phase], &window, phase);
  run_window (&window, rules, generations, phase, FALSE);

#pragma GCC unroll 8
  for (guint part = 0; part < N_PARTS; part++)
#pragma GCC unroll 8
    for (guint line = 0; line < N_LINES; line++)
      life_store (words + get_offset (part, line, phase),
                  move_columns (window.parts[part][line], generations, !phase));
  for (guint y = LIFE_HALO; y < LIFE_WINDOW_SIDE - LIFE_HALO; y++)
    {
      const guint moved = phase ? y - generations : y + generations;

      rows[y] = words[moved % 8 * 8 + moved / 8];
    }
}

static void
foresee (const LifeSparseTiles *tiles, const LifePolynomial *rules, LifeTileId id,
         guint generations, guint64 *rows)
{
  if (life_sparse_tiles_get_phase (tiles))
    foresee_in_phase (tiles, rules, id, generations, rows, 1);
  else
    foresee_in_phase (tiles, rules, id, generations, rows, 0);
}

LIFE_INLINE void
join_rows (const guint64 *near, const guint64 *across, guint64 *rows, guint n_rows, guint phase)
{
  for (guint y = 0; y < n_rows; y += LIFE_VECTOR_WORDS)
    life_store (rows + y, life_load (near + y)
                              | move_columns (life_load (across + y), LIFE_PATCH_SIDE, phase));
}

static void
gather (const LifeSparseTiles *tiles, LifeTileId id, guint64 *rows, gsize stride)
{
  const guint phase = life_sparse_tiles_get_phase (tiles);
  const guint own = phase * LIFE_OVERLAP, overlap = phase * LIFE_PATCH_SIDE;

  for (guint plane = 0; plane < tiles->planes; plane++, rows += stride)
    {
      const guint64 *patches[LIFE_N_LINKS];

      for (guint link = 0; link < LIFE_N_LINKS; link++)
        patches[link] =
            life_sparse_tiles_patch (tiles, tiles->entries[id].links[phase][link], phase)
            + plane * LIFE_WINDOW_SIDE;
      join_rows (patches[LIFE_LINK_SELF] + own, patches[LIFE_LINK_ACROSS] + own, rows + own,
                 LIFE_PATCH_SIDE, phase);
      join_rows (patches[LIFE_LINK_ALONG] + overlap, patches[LIFE_LINK_DIAGONAL] + overlap,
                 rows + LIFE_PATCH_SIDE - overlap, LIFE_OVERLAP, phase);
    }
}

static LifeChanges
scatter (const LifeSparseTiles *tiles, LifeTileId id, const guint64 *rows, gsize stride)
{
  const guint phase = !life_sparse_tiles_get_phase (tiles);
  const guint own = phase * LIFE_OVERLAP;
  guint64 *patch = life_sparse_tiles_patch (tiles, id, phase) + own;
  LifeVector all = { 0 }, overlapped = { 0 };

  for (guint plane = 0; plane < tiles->planes; plane++, rows += stride, patch += LIFE_WINDOW_SIDE)
    for (guint y = 0; y < LIFE_PATCH_SIDE; y += LIFE_VECTOR_WORDS)
      {
        const LifeVector cells = (life_load (rows + LIFE_HALO + y) >> LIFE_HALO & LIFE_PATCH_MASK)
                                 << own;
        const LifeVector changed = cells ^ life_load (patch + y);

        life_store (patch + y, cells);
        all |= changed;
        if (phase ? y >= LIFE_PATCH_SIDE - LIFE_OVERLAP : y < LIFE_OVERLAP)
          overlapped |= changed;
      }
  return life_changes_from_columns (merge_words (all), merge_words (overlapped), phase);
}

static guint
count (const guint64 *patch)
{
  guint total = 0;

#pragma GCC unroll 16
  for (guint slot = 0; slot < LIFE_WINDOW_SIDE; slot++)
    total += __builtin_popcountll (patch[slot]);
  return total;
}

const LifeSparseKernel LIFE_KERNEL (life_sparse_kernel) = { visit, foresee, gather, scatter,
                                                            count };
