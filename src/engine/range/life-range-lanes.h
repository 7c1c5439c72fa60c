/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For life-range-kernel.c only: a vector as a row of numbers, each of @size bytes. @size is 1, 2
 * or 4, and is known wherever one of these is inlined. */

#pragma once

#include "engine/kernel/life-vector.h"

#define LIFE_VECTOR_BYTES sizeof (LifeVector)

typedef guint8 LifeLanes1 __attribute__ ((vector_size (LIFE_VECTOR_BYTES)));
typedef guint16 LifeLanes2 __attribute__ ((vector_size (LIFE_VECTOR_BYTES)));
typedef guint32 LifeLanes4 __attribute__ ((vector_size (LIFE_VECTOR_BYTES)));

/* @a and @b, joined lane by lane with an operator. */
#define LIFE_LANES(a, operator, b, size)                                                           \
  ((size) == 1   ? (LifeVector) ((LifeLanes1) (a) operator(LifeLanes1) (b))                        \
   : (size) == 2 ? (LifeVector) ((LifeLanes2) (a) operator(LifeLanes2) (b))                        \
                 : (LifeVector) ((LifeLanes4) (a) operator(LifeLanes4) (b)))

LIFE_INLINE LifeVector
life_lanes_add (LifeVector a, LifeVector b, gsize size)
{
  return LIFE_LANES (a, +, b, size);
}

LIFE_INLINE LifeVector
life_lanes_subtract (LifeVector a, LifeVector b, gsize size)
{
  return LIFE_LANES (a, -, b, size);
}

LIFE_INLINE LifeVector
life_lanes_multiply (LifeVector a, LifeVector b, gsize size)
{
  return LIFE_LANES (a, *, b, size);
}

/* The low bits of @value in every lane. */
LIFE_INLINE LifeVector
life_lanes_fill (guint64 value, gsize size)
{
  return size == 1   ? (LifeVector) ((LifeLanes1){ 0 } + (guint8) value)
         : size == 2 ? (LifeVector) ((LifeLanes2){ 0 } + (guint16) value)
                     : (LifeVector) ((LifeLanes4){ 0 } + (guint32) value);
}

/* Each instruction set has its own way to do these:
 *
 *   life_lanes_spread()    1 in lane i if bit i is set, and 0 otherwise
 *   life_lanes_at_most()   Bit i says that lane i of @a is at most that of @b
 *   LIFE_LANES_RAISE()     Moves the lanes of each 16 bytes up by so many bytes
 *   life_lanes_join()      Turns running sums of each 16 bytes into those of the whole vector
 *   life_lanes_last()      The last lane, in every lane
 */

#if defined(LIFE_BUILD_AVX512) || defined(LIFE_BUILD_AVX2)

/* For a shuffle that picks the last lane of each 16 bytes. */
LIFE_INLINE LifeVector
life_lanes_last_indices (gsize size)
{
  return life_lanes_fill (0x0f0e0d0cU >> 8 * (4 - size), size);
}

#endif

#if defined(LIFE_BUILD_AVX512)

#define LIFE_LANES_RAISE(vector, bytes)                                                            \
  ((LifeVector) _mm512_bslli_epi128 ((__m512i) (vector), bytes))
#define LIFE_RAISE_WORDS(vector, words)                                                            \
  ((LifeVector) _mm512_alignr_epi64 ((__m512i) (vector), _mm512_setzero_si512 (), 8 - (words)))

LIFE_INLINE LifeVector
life_lanes_spread (guint64 bits, gsize size)
{
  const __m512i ones = (__m512i) life_lanes_fill (1, size);

  return (LifeVector) (size == 1   ? _mm512_maskz_mov_epi8 (bits, ones)
                       : size == 2 ? _mm512_maskz_mov_epi16 (bits, ones)
                                   : _mm512_maskz_mov_epi32 (bits, ones));
}

LIFE_INLINE guint64
life_lanes_at_most (LifeVector a, LifeVector b, gsize size)
{
  return size == 1   ? _mm512_cmple_epu8_mask ((__m512i) a, (__m512i) b)
         : size == 2 ? _mm512_cmple_epu16_mask ((__m512i) a, (__m512i) b)
                     : _mm512_cmple_epu32_mask ((__m512i) a, (__m512i) b);
}

LIFE_INLINE __m512i
life_lanes_ends (LifeVector vector, gsize size)
{
  return _mm512_shuffle_epi8 ((__m512i) vector, (__m512i) life_lanes_last_indices (size));
}

LIFE_INLINE LifeVector
life_lanes_join (LifeVector sums, gsize size)
{
  LifeVector before = LIFE_RAISE_WORDS (life_lanes_ends (sums, size), 2);

  before = life_lanes_add (before, LIFE_RAISE_WORDS (before, 2), size);
  before = life_lanes_add (before, LIFE_RAISE_WORDS (before, 4), size);
  return life_lanes_add (sums, before, size);
}

LIFE_INLINE LifeVector
life_lanes_last (LifeVector vector, gsize size)
{
  const __m512i ends = life_lanes_ends (vector, size);

  return (LifeVector) _mm512_shuffle_i64x2 (ends, ends, 0xff);
}

#elif defined(LIFE_BUILD_AVX2)

#define LIFE_LANES_RAISE(vector, bytes) ((LifeVector) _mm256_slli_si256 ((__m256i) (vector), bytes))

LIFE_INLINE LifeVector
life_lanes_spread (guint64 bits, gsize size)
{
  const guint64 each = 0x0101010101010101;
  const LifeVector own =
      size == 1   ? life_broadcast (0x8040201008040201)
      : size == 2 ? (LifeVector) (LifeLanes2){ 1,   2,   4,    8,    16,   32,   64,    128,
                                               256, 512, 1024, 2048, 4096, 8192, 16384, 32768 }
                  : (LifeVector) (LifeLanes4){ 1, 2, 4, 8, 16, 32, 64, 128 };
  const LifeVector copies =
      size > 1 ? life_lanes_fill (bits, size)
               : (LifeVector) _mm256_shuffle_epi8 ((__m256i) life_lanes_fill (bits, 4),
                                                   (__m256i) ((LifeVector){ 0, 1, 2, 3 } * each));

  return LIFE_LANES (copies & own, ==, own, size) & life_lanes_fill (1, size);
}

LIFE_INLINE guint64
life_lanes_at_most (LifeVector a, LifeVector b, gsize size)
{
  const __m256i lanes = (__m256i) LIFE_LANES (a, <=, b, size);

  if (size == 2)
    return (guint32) _mm_movemask_epi8 (
        _mm_packs_epi16 (_mm256_castsi256_si128 (lanes), _mm256_extracti128_si256 (lanes, 1)));
  return (guint32) (size == 1 ? _mm256_movemask_epi8 (lanes) : _mm256_movemask_ps ((__m256) lanes));
}

LIFE_INLINE __m256i
life_lanes_ends (LifeVector vector, gsize size)
{
  return _mm256_shuffle_epi8 ((__m256i) vector, (__m256i) life_lanes_last_indices (size));
}

LIFE_INLINE LifeVector
life_lanes_join (LifeVector sums, gsize size)
{
  const __m256i ends = life_lanes_ends (sums, size);

  return life_lanes_add (sums, (LifeVector) _mm256_permute2x128_si256 (ends, ends, 0x08), size);
}

LIFE_INLINE LifeVector
life_lanes_last (LifeVector vector, gsize size)
{
  return (LifeVector) _mm256_permute4x64_epi64 (life_lanes_ends (vector, size), 0xff);
}

#else

#define LIFE_FOUR_FROM(first) (first), (first) + 1, (first) + 2, (first) + 3
#define LIFE_LANES_RAISE(vector, bytes)                                                            \
  ((LifeVector) __builtin_shufflevector (                                                          \
      (LifeLanes1){ 0 }, (LifeLanes1) (vector), LIFE_FOUR_FROM (16 - (bytes)),                     \
      LIFE_FOUR_FROM (20 - (bytes)), LIFE_FOUR_FROM (24 - (bytes)),                                \
      LIFE_FOUR_FROM (28 - (bytes))))

/* Each lane's own bit among those of its word. */
LIFE_INLINE LifeVector
life_lanes_own_bits (gsize size)
{
  return size == 1
             ? (LifeVector) (LifeLanes1){ 1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128 }
         : size == 2 ? (LifeVector) (LifeLanes2){ 1, 2, 4, 8, 1, 2, 4, 8 }
                     : (LifeVector) (LifeLanes4){ 1, 2, 1, 2 };
}

LIFE_INLINE LifeVector
life_lanes_spread (guint64 bits, gsize size)
{
  const LifeVector own = life_lanes_own_bits (size), ones = life_lanes_fill (1, size);
  const LifeVector copies = { (bits & 0xff) * ones[0], (bits >> 8 / size & 0xff) * ones[0] };

  return LIFE_LANES (copies & own, ==, own, size) & ones;
}

LIFE_INLINE guint64
life_lanes_at_most (LifeVector a, LifeVector b, gsize size)
{
  const LifeVector bits = LIFE_LANES (a, <=, b, size) & life_lanes_own_bits (size);
  const guint64 ones = life_lanes_fill (1, size)[0];

  /* The product's top lane is the sum of all of them. */
  return bits[0] * ones >> (64 - 8 * size) | bits[1] * ones >> (64 - 8 * size) << 8 / size;
}

LIFE_INLINE LifeVector
life_lanes_join (LifeVector sums, gsize size)
{
  return sums;
}

LIFE_INLINE LifeVector
life_lanes_last (LifeVector vector, gsize size)
{
  return life_lanes_fill (size == 1   ? ((LifeLanes1) vector)[15]
                          : size == 2 ? ((LifeLanes2) vector)[7]
                                      : ((LifeLanes4) vector)[3],
                          size);
}

#endif

/* Each lane plus all those before it and @carry, which is then brought up to date. */
LIFE_INLINE LifeVector
life_lanes_run_on (LifeVector vector, LifeVector *carry, gsize size)
{
  const LifeVector before = *carry;

  if (size == 1)
    vector = life_lanes_add (vector, LIFE_LANES_RAISE (vector, 1), size);
  if (size <= 2)
    vector = life_lanes_add (vector, LIFE_LANES_RAISE (vector, 2), size);
  vector = life_lanes_add (vector, LIFE_LANES_RAISE (vector, 4), size);
  vector = life_lanes_add (vector, LIFE_LANES_RAISE (vector, 8), size);
  vector = life_lanes_join (vector, size);
  *carry = life_lanes_add (before, life_lanes_last (vector, size), size);
  return life_lanes_add (before, vector, size);
}
