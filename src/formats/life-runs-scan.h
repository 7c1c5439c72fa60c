/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fast path of the run decoder, for the dense data that makes a file large. */

#pragma once

#include "formats/life-span.h"

#define LIFE_SCAN_WORDS 128

/* The letters for state 0, and for states 1 to @highest, which follow each other from @live. */
typedef struct
{
  char dead, live;
  guint8 highest;
} LifeLetters;

/* Consumes line ends, and runs of @letters with a count of at most 9, from the front of @text, and
 * returns the number of cells. One bit plane of them goes to @words, from bit @offset (below 64)
 * on; the other bits of the words that they touch become 0. It may stop early, even between a count
 * and its letter, which then stands for the last cell of the run; on some processors it never
 * starts. Where it stops does not depend on @plane. */
gsize life_runs_scan (LifeSpan *text, LifeLetters letters, guint plane, guint offset,
                      guint64 words[LIFE_SCAN_WORDS]);
