/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/life-pages.h"

#include <sys/mman.h>

#define CACHE_LINE 64
#define HUGE_PAGE ((gsize) 2 << 20)

static gsize
round_up (gsize size, gsize unit)
{
  return (size + unit - 1) / unit * unit;
}

gpointer
life_pages_new (gsize size)
{
  if (size < HUGE_PAGE)
    {
      gpointer memory = aligned_alloc (CACHE_LINE, round_up (size, CACHE_LINE));

      return memory ? memset (memory, 0, size) : NULL;
    }

  size = round_up (size, HUGE_PAGE);
  char *mapped =
      mmap (NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED)
    return NULL;

  const gsize lead = round_up ((gsize) mapped, HUGE_PAGE) - (gsize) mapped;
  if (lead > 0)
    munmap (mapped, lead);
  munmap (mapped + lead + size, HUGE_PAGE - lead);
  madvise (mapped + lead, size, MADV_HUGEPAGE);
  return mapped + lead;
}

gpointer
life_pages_grow (gpointer pages, gsize size, gsize new_size)
{
  const gsize mapped = round_up (size, HUGE_PAGE);
  gpointer grown = life_pages_new (new_size);

  if (!grown || !pages)
    return grown;
  if (size < HUGE_PAGE)
    {
      memcpy (grown, pages, size);
      free (pages);
    }
  /* They stay one mapping this way. Most kernels refuse to move several at once. */
  else if (mremap (pages, mapped, round_up (new_size, HUGE_PAGE), MREMAP_MAYMOVE | MREMAP_FIXED,
                   grown)
           == MAP_FAILED)
    {
      life_pages_free (grown, new_size);
      return NULL;
    }
  return grown;
}

gpointer
life_pages_shrink (gpointer pages, gsize size, gsize new_size)
{
  const gsize kept = round_up (new_size, HUGE_PAGE), mapped = round_up (size, HUGE_PAGE);
  gpointer smaller;

  if (new_size >= HUGE_PAGE)
    {
      if (kept < mapped && munmap ((char *) pages + kept, mapped - kept) != 0)
        return NULL;
      /* It would come back if they grew again. */
      memset ((char *) pages + new_size, 0, kept - new_size);
      return pages;
    }
  if (!(smaller = life_pages_new (new_size)))
    return NULL;
  memcpy (smaller, pages, new_size);
  life_pages_free (pages, size);
  return smaller;
}

static void
populate_page (gsize page, guint worker, gpointer pages)
{
  madvise ((char *) pages + page * HUGE_PAGE, HUGE_PAGE, MADV_POPULATE_WRITE);
}

void
life_pages_populate (gpointer pages, gsize size, LifeThreadPool *threads)
{
  if (threads && size > HUGE_PAGE)
    life_thread_pool_run (threads, size / HUGE_PAGE, populate_page, pages);
}

void
life_pages_free (gpointer pages, gsize size)
{
  if (size < HUGE_PAGE)
    free (pages);
  else if (pages)
    munmap (pages, round_up (size, HUGE_PAGE));
}
