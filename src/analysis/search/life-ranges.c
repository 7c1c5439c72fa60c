/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "analysis/search/life-ranges.h"

/* The index of the first range that ends after @soup. */
static guint
find_range (const GArray *ranges, guint64 soup)
{
  guint low = 0, high = ranges->len / 2;

  while (low < high)
    {
      const guint middle = (low + high) / 2;

      if (life_ranges_get_bound (ranges, 2 * middle + 1) <= soup)
        low = middle + 1;
      else
        high = middle;
    }
  return 2 * low;
}

gboolean
life_ranges_have_any (const GArray *ranges, guint64 first, guint64 end)
{
  const guint at = find_range (ranges, first);

  return first < end && at < ranges->len && life_ranges_get_bound (ranges, at) < end;
}

gboolean
life_ranges_add (GArray *ranges, guint64 first, guint64 end)
{
  const guint at = find_range (ranges, first);

  if (first >= end || life_ranges_have_any (ranges, first, end))
    return first == end;
  g_array_insert_vals (ranges, at, (guint64[]){ first, end }, 2);
  if (at + 2 < ranges->len && life_ranges_get_bound (ranges, at + 2) == end)
    g_array_remove_range (ranges, at + 1, 2);
  if (at > 0 && life_ranges_get_bound (ranges, at - 1) == first)
    g_array_remove_range (ranges, at - 1, 2);
  return TRUE;
}

gboolean
life_ranges_have_any_after (const GArray *ranges, guint64 lead, const GArray *tails)
{
  for (guint64 least = 0, scale = 10; lead <= LIFE_MAX_SOUP_NUMBER / scale;
       least = scale, scale *= 10)
    for (guint i = 0; i < tails->len; i += 2)
      if (life_ranges_have_any (ranges,
                                lead * scale + MAX (life_ranges_get_bound (tails, i), least),
                                lead * scale + MIN (life_ranges_get_bound (tails, i + 1), scale)))
        return TRUE;
  return FALSE;
}
