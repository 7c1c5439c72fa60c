/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A rule that only counts the eight neighbours, as a polynomial over GF(2) in the centre and the
 * bits of the block's total. Each coefficient is all zeroes or all ones. */
typedef struct
{
  guint64 terms[16];   /* Bit 0 of the index stands for the centre, and bits 1 to 3 for the total */
  guint64 eight, nine; /* What totals of 8 and more add, and what a total of 9 adds to that */
  /* The same as @terms, for a dead centre and a live one: bit n is the outcome of a total of n. */
  guint8 outcomes[2];
} LifePolynomial;
