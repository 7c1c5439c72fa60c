/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Memory for large tables that are read in no order. */

#pragma once

#include "engine/life-thread-pool.h"

/* Zeroed, aligned to a cache line, and on huge pages if large. NULL if there is no room. */
gpointer life_pages_new (gsize size);
/* Keeps the contents, with no copying if they are large. On failure, NULL, and @pages stays. */
gpointer life_pages_grow (gpointer pages, gsize size, gsize new_size);
/* The same, for the first @new_size bytes. */
gpointer life_pages_shrink (gpointer pages, gsize size, gsize new_size);
/* The kernel takes long to hand out a huge page, and all threads that want it wait. This has
 * @threads, unless that is NULL, share that work on fresh pages that will all be needed. */
void life_pages_populate (gpointer pages, gsize size, LifeThreadPool *threads);
/* Takes NULL. */
void life_pages_free (gpointer pages, gsize size);
