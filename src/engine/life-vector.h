/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For *-kernel.c files only, which are compiled once for each instruction set: the widest vector
 * of bits that it has, and the logic of Life over such vectors. */

#pragma once

#include <glib.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#if defined(LIFE_BUILD_AVX512)
#define LIFE_VECTOR_WORDS 8
#define LIFE_KERNEL(name) name##_avx512
#elif defined(LIFE_BUILD_AVX2)
#define LIFE_VECTOR_WORDS 4
#define LIFE_KERNEL(name) name##_avx2
#else
#define LIFE_VECTOR_WORDS 2
#define LIFE_KERNEL(name) name##_portable
#endif

#define LIFE_INLINE static inline __attribute__ ((always_inline))

typedef guint64 LifeVector __attribute__ ((vector_size (8 * LIFE_VECTOR_WORDS), may_alias));
typedef LifeVector LifeLooseVector __attribute__ ((aligned (1)));

/* Neither needs alignment. */
LIFE_INLINE LifeVector
life_load (const void *memory)
{
  return *(const LifeLooseVector *) memory;
}

LIFE_INLINE void
life_store (void *memory, LifeVector vector)
{
  *(LifeLooseVector *) memory = vector;
}

/* Three cells added up, in each bit position. */
typedef struct
{
  LifeVector ones, twos;
} LifeSum;

LIFE_INLINE LifeSum
life_add3 (LifeVector a, LifeVector b, LifeVector c)
{
#ifdef LIFE_BUILD_AVX512
  return (LifeSum){
    (LifeVector) _mm512_ternarylogic_epi64 ((__m512i) a, (__m512i) b, (__m512i) c, 0x96),
    (LifeVector) _mm512_ternarylogic_epi64 ((__m512i) a, (__m512i) b, (__m512i) c, 0xe8),
  };
#else
  return (LifeSum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
#endif
}

/* B3/S23, from the sums of a block's three rows. The middle sum includes @centre. */
LIFE_INLINE LifeVector
life_conway (LifeSum above, LifeSum middle, LifeSum below, LifeVector centre)
{
  const LifeSum low = life_add3 (above.ones, middle.ones, below.ones);
  const LifeSum high = life_add3 (above.twos, middle.twos, below.twos);
  const LifeVector twos = low.twos ^ high.ones;
  const LifeVector fours = high.twos ^ (low.twos & high.ones);

  return (low.ones & twos & ~fours) | (centre & ~low.ones & ~twos & fours);
}
