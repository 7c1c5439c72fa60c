/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A soup's runs have random lengths, so a decoder that branches on them mostly waits for branches
 * that it guessed wrong. This one has no such branch. Each byte of text stands for 0 to 8 cells of
 * one state: a letter for one, a digit n for the n - 1 others of its run, a line end for none. So
 * 32 bytes at a time become a byte of all zeroes or all ones for one bit of the state, and a mask
 * with a bit for each cell; three rounds of multiplying then pack each eight such bytes into cells.
 * PEXT could do that too, but some processors take hundreds of cycles over it. */

#include "formats/life-runs-scan.h"

#include "core/life-host.h"

#ifdef __x86_64__

#include <immintrin.h>

#define STEP 32
/* At most 9 cells for 2 bytes, and the last store is a whole word. */
#define MAX_BYTES_PER_STEP (STEP * 9 / 2 / 8 + 1 + 8)

typedef gint8 Bytes __attribute__ ((vector_size (STEP)));
typedef guint8 Numbers __attribute__ ((vector_size (STEP)));
typedef guint16 Pairs __attribute__ ((vector_size (STEP)));
typedef guint32 Fours __attribute__ ((vector_size (STEP)));
typedef guint64 Words __attribute__ ((vector_size (STEP)));

#define FOR_AVX2 __attribute__ ((target ("avx2,bmi,bmi2,popcnt")))

/* Closes the gaps in each word. A mask plus 1 is what moves the next byte's cells past its own, and
 * two bytes have at most 9 cells, so no product overflows. */
FOR_AVX2 static inline Words
pack (Bytes states, Bytes masks)
{
  const Pairs cells = (Pairs) (states & masks), first_span = ((Pairs) masks & 0xff) + 1;
  const Pairs pairs = (cells & 0xff) + (cells >> 8) * first_span;
  const Fours spans = (Fours) (first_span * (((Pairs) masks >> 8) + 1));
  const Words fours = (Words) _mm256_madd_epi16 ((__m256i) pairs, (__m256i) (spans << 16 | 1));
  const __m256i four_spans = _mm256_madd_epi16 ((__m256i) spans, (__m256i) (spans >> 16));

  return (fours & G_MAXUINT32) + (Words) _mm256_mul_epu32 ((__m256i) (fours >> 32), four_spans);
}

FOR_AVX2 static gsize
scan_avx2 (LifeSpan *text, LifeLetters letters, guint plane, guint offset,
           guint64 words[LIFE_SCAN_WORDS])
{
  const __m256i digit_masks = _mm256_broadcastsi128_si256 (
      _mm_setr_epi8 (0, 0, 0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x7f, -1, 0, 0, 0, 0, 0, 0));
  const Bytes places = { 0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                         16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31 };
  const gint8 base = letters.live - 1, top = base + letters.highest;
  const guint8 bit = 1U << plane;
  const char *next = text->start, *end = text->end;
  guint8 *out = (guint8 *) words + offset / 8;
  const guint8 *last = (guint8 *) (words + LIFE_SCAN_WORDS - 1) - MAX_BYTES_PER_STEP;
  guint64 pending = 0, n_pending = offset % 8;
  guint32 others = 0;

  words[0] = 0;
  while (!others && end - next > STEP && out <= last)
    {
      Bytes here, after;

      memcpy (&here, next, STEP);
      memcpy (&after, next + 1, STEP);

      const Bytes digits = (here > '0') & (here <= '9');
      const Bytes tags = (digits & after) | (~digits & here);
      const Bytes living = (tags > base) & (tags <= top);
      const Bytes cells = living | (tags == (gint8) letters.dead);
      const Bytes states = living & ((Bytes) (((Numbers) tags - (guint8) base) & bit) != 0);
      Bytes masks =
          cells
          & ((~digits & 1) | (digits & (Bytes) _mm256_shuffle_epi8 (digit_masks, (__m256i) here)));

      others = ~_mm256_movemask_epi8 ((__m256i) (cells | (here == '\n') | (here == '\r')));
      if (G_UNLIKELY (others))
        {
          masks &= places < (gint8) __builtin_ctz (others);
          next += __builtin_ctz (others);
        }
      else
        next += STEP;

      const Words packed = pack (states, masks);

#pragma GCC unroll 4
      for (guint i = 0; i < STEP / 8; i++)
        {
          pending |= packed[i] << n_pending;
          n_pending += __builtin_popcountll (((Words) masks)[i]);
          memcpy (out, &pending, sizeof pending);
          out += n_pending / 8;
          pending >>= n_pending & ~7;
          n_pending %= 8;
        }
    }
  memcpy (out, &pending, sizeof pending);
  text->start = next;
  return (out - (guint8 *) words) * 8 + n_pending - offset;
}

#endif

gsize
life_runs_scan (LifeSpan *text, LifeLetters letters, guint plane, guint offset,
                guint64 words[LIFE_SCAN_WORDS])
{
#ifdef __x86_64__
  if (life_host_has_avx2 ())
    return scan_avx2 (text, letters, plane, offset, words);
#endif
  return 0;
}
