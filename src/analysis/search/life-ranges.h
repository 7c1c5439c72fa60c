/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A set of soup numbers, as a GArray of guint64 in rising order: a first, one past its last, and so
 * on. */

#pragma once

#include <glib.h>

#define LIFE_MAX_SOUP_NUMBER G_GUINT64_CONSTANT (1000000000000000)

static inline guint64
life_ranges_get_bound (const GArray *ranges, guint index)
{
  return g_array_index (ranges, guint64, index);
}

/* FALSE, and no change, if it has one of them already. */
gboolean life_ranges_add (GArray *ranges, guint64 first, guint64 end);
gboolean life_ranges_have_any (const GArray *ranges, guint64 first, guint64 end);
/* Whether @ranges has a soup whose number is @lead followed by the digits of one in @tails. */
gboolean life_ranges_have_any_after (const GArray *ranges, guint64 lead, const GArray *tails);
