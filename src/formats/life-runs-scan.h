/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fast path of the run decoder, for the dense two-state data that makes a file large. */

#pragma once

#include "formats/life-span.h"

#define LIFE_SCAN_WORDS 128

/* Consumes line ends, and runs of @dead or @live with a count of at most 9, from the front of
 * @text, and returns the number of cells. They go to @words from bit @offset (below 64) on; the
 * other bits of the words that they touch become 0. It may stop early, even between a count and
 * its letter, which then stands for the last cell of the run; on some processors it never starts.
 */
gsize life_runs_scan (LifeSpan *text, char dead, char live, guint offset,
                      guint64 words[LIFE_SCAN_WORDS]);
