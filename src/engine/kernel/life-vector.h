/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For *-kernel.c files only, which are compiled once for each instruction set: the widest vector
 * of bits that it has, and the logic of Life over such vectors. */

#pragma once

#include "engine/kernel/life-polynomial.h"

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

/* Loads are scarcer than logic, and compilers would load a value again for each use. */
#ifdef __x86_64__
#define LIFE_HOLD_IN_REGISTER(vector) __asm__("" : "+v"(vector))
#else
#define LIFE_HOLD_IN_REGISTER(vector) (void) (vector)
#endif

/* @word in every lane. */
LIFE_INLINE LifeVector
life_broadcast (guint64 word)
{
  return (LifeVector){ 0 } | word;
}

/* Any function of three bits in one instruction. Its value for a, b, c is bit 4a + 2b + c of
 * @table. Compilers find only some of these by themselves. */
#ifdef LIFE_BUILD_AVX512
#define LIFE_TERNARY(a, b, c, table)                                                               \
  ((LifeVector) _mm512_ternarylogic_epi64 ((__m512i) (a), (__m512i) (b), (__m512i) (c), table))
#endif

/* @if_set where @choice has a 1, and @if_clear elsewhere. */
LIFE_INLINE LifeVector
life_select (LifeVector choice, LifeVector if_set, LifeVector if_clear)
{
#ifdef LIFE_TERNARY
  return LIFE_TERNARY (if_set, choice, if_clear, 0xe2);
#else
  return (choice & if_set) | (~choice & if_clear);
#endif
}

/* One step of a transposition: in each group of 2 * @size bits, swaps the upper half of @low with
 * the lower half of @high. */
LIFE_INLINE void
life_swap_halves (LifeVector *low, LifeVector *high, guint size)
{
  const LifeVector lower = life_broadcast (G_MAXUINT64 / (((guint64) 1 << size) + 1));
  const LifeVector raised = *high << size;

  *high = life_select (lower, *low >> size, *high);
  *low = life_select (lower, *low, raised);
}

/* Three cells added up, in each bit position. */
typedef struct
{
  LifeVector ones, twos;
} LifeSum;

/* Without ternary logic, two calls with the same @a and @b share two of their five operations. */
LIFE_INLINE LifeSum
life_add3 (LifeVector a, LifeVector b, LifeVector c)
{
#ifdef LIFE_TERNARY
  /* The instruction overwrites its first operand. Finding the carry from the sum in place of @c
   * saves a copy. */
  const LifeVector ones = LIFE_TERNARY (c, a, b, 0x96);

  return (LifeSum){ ones, LIFE_TERNARY (a, b, ones, 0xd4) };
#else
  return (LifeSum){ a ^ b ^ c, (a & b) | ((a ^ b) & c) };
#endif
}

/* A block's nine cells added up: ones + 2 * (carry + twos) + 4 * fours. */
typedef struct
{
  LifeVector ones, carry, twos, fours;
} LifeTotal;

LIFE_INLINE LifeTotal
life_add_rows (LifeSum above, LifeSum middle, LifeSum below)
{
  const LifeSum low = life_add3 (above.ones, middle.ones, below.ones);
  const LifeSum high = life_add3 (above.twos, middle.twos, below.twos);

  return (LifeTotal){ low.ones, low.twos, high.ones, high.twos };
}

/* B3/S23, from the sums of a block's three rows. The middle sum includes @centre. It takes 7
 * ternary operations or 17 plain ones, of which two calls share 4 if their first two sums are the
 * same, in either order: @above and @below can be swapped to that end. */
LIFE_INLINE LifeVector
life_conway (LifeSum above, LifeSum middle, LifeSum below, LifeVector centre)
{
  /* A cell lives if the total is 3, or if it is 4 and the centre is live. */
  const LifeTotal total = life_add_rows (above, middle, below);

#ifdef LIFE_TERNARY
  /* Found by exhaustive search. It relies on a live centre making the total at least 1. */
  const LifeVector odd_pairs = LIFE_TERNARY (total.carry, total.twos, total.fours, 0xbc);
  const LifeVector deciding = LIFE_TERNARY (total.fours, total.ones, centre, 0xe2);

  return LIFE_TERNARY (total.ones, odd_pairs, deciding, 0x42);
#else
  const LifeVector in_range = total.fours ^ (total.carry | total.twos);

  return (total.ones | centre) & ~(total.ones ^ total.carry ^ total.twos) & in_range;
#endif
}

/* The same for two cells whose blocks share two rows, or two columns: the sums are in order, and
 * @cells are the centres of @first and @second, replaced by their next states. With ternary logic
 * it takes 6 operations a cell, ordered so that each overwrites a value that is no longer needed.
 */
LIFE_INLINE void
life_conway_pair (LifeSum before, LifeSum first, LifeSum second, LifeSum after, LifeVector cells[2])
{
#ifdef LIFE_TERNARY
  const LifeVector ones = first.ones ^ second.ones, carry = first.ones & second.ones;
  const LifeVector twos = LIFE_TERNARY (first.twos, second.twos, carry, 0x96);
  const LifeVector fours = LIFE_TERNARY (carry, second.twos, twos, 0xd4);

  /* From the shared total, four gates found by exhaustive search finish each cell. */
  const LifeVector high[2] = { LIFE_TERNARY (before.twos, twos, fours, 0xbc),
                               LIFE_TERNARY (twos, fours, after.twos, 0xda) };

#pragma GCC unroll 2
  for (guint i = 0; i < 2; i++)
    {
      cells[i] = LIFE_TERNARY (cells[i], ones, high[i], 0x3a);
      cells[i] = LIFE_TERNARY (cells[i], ones, i == 0 ? before.ones : after.ones, 0x90);
      cells[i] = LIFE_TERNARY (cells[i], fours, high[i], 0x52);
    }
#else
  cells[0] = life_conway (second, first, before, cells[0]);
  cells[1] = life_conway (first, second, after, cells[1]);
#endif
}

LIFE_INLINE LifeVector
life_add_term (LifeVector sum, LifeVector factor, LifeVector coefficient)
{
#ifdef LIFE_TERNARY
  return LIFE_TERNARY (sum, factor, coefficient, 0x78);
#else
  return sum ^ (factor & coefficient);
#endif
}

/* The low three bits of a block's total, and whether it is 8 or 9. */
typedef struct
{
  LifeVector ones, twos, fours, eights;
} LifeCount;

LIFE_INLINE LifeCount
life_count (LifeTotal total)
{
#ifdef LIFE_TERNARY
  return (LifeCount){ total.ones, total.carry ^ total.twos,
                      LIFE_TERNARY (total.fours, total.carry, total.twos, 0x78),
                      LIFE_TERNARY (total.fours, total.carry, total.twos, 0x80) };
#else
  const LifeVector both = total.carry & total.twos;

  return (LifeCount){ total.ones, total.carry ^ total.twos, total.fours ^ both,
                      total.fours & both };
#endif
}

/* What totals of 8 and 9 change in an @outcome that has taken them for 0 and 1. */
LIFE_INLINE LifeVector
life_add_eights (const LifePolynomial *rule, LifeCount count, LifeVector outcome)
{
  return life_add_term (
      outcome, count.eights,
      life_add_term (life_broadcast (rule->eight), count.ones, life_broadcast (rule->nine)));
}

/* The next state under the rule of life_circuit_get_polynomial(). */
LIFE_INLINE LifeVector
life_evaluate (const LifePolynomial *rule, LifeCount count, LifeVector centre)
{
  LifeVector parts[4];

#pragma GCC unroll 4
  for (gsize i = 0; i < 4; i++)
    {
      const guint64 *terms = rule->terms + 4 * i;

      parts[i] = life_add_term (
          life_add_term (life_broadcast (terms[0]), centre, life_broadcast (terms[1])), count.ones,
          life_add_term (life_broadcast (terms[2]), centre, life_broadcast (terms[3])));
    }
  return life_add_eights (rule, count,
                          life_add_term (life_add_term (parts[0], count.twos, parts[1]),
                                         count.fours,
                                         life_add_term (parts[2], count.twos, parts[3])));
}

/* The same as life_conway(), for such a rule. */
LIFE_INLINE LifeVector
life_totalistic (const LifePolynomial *rule, LifeSum above, LifeSum middle, LifeSum below,
                 LifeVector centre)
{
  return life_evaluate (rule, life_count (life_add_rows (above, middle, below)), centre);
}

#define LIFE_MOST_AT_ONCE 4

#ifndef LIFE_TERNARY
#define LIFE_LOOKS_UP_OUTCOMES FALSE
#else
#define LIFE_LOOKS_UP_OUTCOMES TRUE
#define LIFE_OUTCOME(i, table) ones##i = LIFE_TERNARY (fours##i, twos##i, ones##i, table);
#define LIFE_CASE(table)                                                                           \
  case table:                                                                                      \
    LIFE_OUTCOME (0, table)                                                                        \
    LIFE_OUTCOME (1, table) LIFE_OUTCOME (2, table) LIFE_OUTCOME (3, table) break;
#define LIFE_4_CASES(first)                                                                        \
  LIFE_CASE (first) LIFE_CASE ((first) + 1) LIFE_CASE ((first) + 2) LIFE_CASE ((first) + 3)
#define LIFE_16_CASES(first)                                                                       \
  LIFE_4_CASES (first)                                                                             \
  LIFE_4_CASES ((first) + 4) LIFE_4_CASES ((first) + 8) LIFE_4_CASES ((first) + 12)
#define LIFE_64_CASES(first)                                                                       \
  LIFE_16_CASES (first)                                                                            \
  LIFE_16_CASES ((first) + 16) LIFE_16_CASES ((first) + 32) LIFE_16_CASES ((first) + 48)

/* An instruction's table is fixed when it is compiled, so there is one for each table. The jump is
 * always the same, and costs far less than the polynomial. */
LIFE_INLINE void
life_look_up_outcomes (guint8 table, const LifeCount *counts, LifeVector *outcomes, gsize n)
{
  /* Not arrays, which a sanitiser would take minutes to guard in every case. */
  const LifeCount first = counts[0], second = counts[1 % n], third = counts[2 % n],
                  last = counts[3 % n];
  const LifeVector fours0 = first.fours, fours1 = second.fours, fours2 = third.fours,
                   fours3 = last.fours;
  const LifeVector twos0 = first.twos, twos1 = second.twos, twos2 = third.twos, twos3 = last.twos;
  LifeVector ones0 = first.ones, ones1 = second.ones, ones2 = third.ones, ones3 = last.ones;

  switch (table)
    {
      LIFE_64_CASES (0)
      LIFE_64_CASES (64)
      LIFE_64_CASES (128)
      LIFE_64_CASES (192)
    }
  outcomes[0] = ones0, outcomes[1] = ones1, outcomes[2] = ones2, outcomes[3] = ones3;
}
#endif

/* life_evaluate() for @n vectors, up to LIFE_MOST_AT_ONCE, whose @cells become their next states.
 * It is quicker, but takes much code. */
LIFE_INLINE void
life_evaluate_several (const LifePolynomial *rule, const LifeCount *counts, LifeVector *cells,
                       gsize n)
{
#ifdef LIFE_TERNARY
  LifeVector if_dead[LIFE_MOST_AT_ONCE], if_live[LIFE_MOST_AT_ONCE];

  life_look_up_outcomes (rule->outcomes[0], counts, if_dead, n);
  life_look_up_outcomes (rule->outcomes[1], counts, if_live, n);
#endif
#pragma GCC unroll 4
  for (gsize i = 0; i < LIFE_MOST_AT_ONCE; i++)
    if (i < n)
#ifdef LIFE_TERNARY
      cells[i] = life_add_eights (rule, counts[i], life_select (cells[i], if_live[i], if_dead[i]));
#else
      cells[i] = life_evaluate (rule, counts[i], cells[i]);
#endif
}

/* The same as life_conway_pair(), for any such @rule. NULL is Life. */
LIFE_INLINE void
life_step_pair (const LifePolynomial *rule, LifeSum before, LifeSum first, LifeSum second,
                LifeSum after, LifeVector cells[2])
{
  if (rule)
    {
      cells[0] = life_totalistic (rule, second, first, before, cells[0]);
      cells[1] = life_totalistic (rule, first, second, after, cells[1]);
    }
  else
    life_conway_pair (before, first, second, after, cells);
}
