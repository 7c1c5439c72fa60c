/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Between LifeCells and HashLife's squares. Neither way expands what is shared. */

#pragma once

#include "core/life-cells.h"
#include "core/life-job.h"
#include "engine/hashlife/life-hash-store.h"

/* Makes @cells the root of a store, all in one layer. */
gboolean life_store_import (LifeStore *store, const LifeCells *cells, const LifeJob *job,
                            GError **error);

/* Remembers the nodes that it has made, so that one frame of a run shares them with the next. */
typedef struct
{
  GHashTable *nodes;
  guint collections; /* The store's, when the ids were noted */
  gsize size, first_size;
} LifeExporter;

void life_exporter_init (LifeExporter *self);
void life_exporter_clear (LifeExporter *self);
/* A layer of the store's root, which must be of level 6 or more. Sets @error if it outgrows the
 * budget. */
gboolean life_exporter_export (LifeExporter *self, const LifeStore *store, guint layer,
                               LifeNode **root, GError **error);
