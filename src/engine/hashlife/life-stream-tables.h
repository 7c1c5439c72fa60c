/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that the stream solver has learnt, which its helpers share. It holds ids of the store, so it
 * must go when that is collected. */

#pragma once

#include "engine/hashlife/life-ship-lanes.h"

/* The mixed questions of one level. */
typedef struct
{
  LifePool questions; /* The quads of both layers, with a tag above the first id */
  LifeNotes notes;    /* The answer to each, or else the last run that took it up */
} LifeMixedQuestions;

typedef struct
{
  LifeStore *store;
  GPtrArray *levels; /* From the leaves up */
  LifeLaneTables *lanes;
  guint64 n_runs;
} LifeStreamTables;

/* Its memory comes off the store's allowance. */
LifeStreamTables *life_stream_tables_new (LifeStore *store);
void life_stream_tables_free (LifeStreamTables *self);

/* @level may be one above the highest so far. */
LifeMixedQuestions *life_stream_tables_get (LifeStreamTables *self, guint level);
/* Makes room at @level for @extra more questions, and for as many squares in the store. */
gboolean life_stream_tables_reserve (LifeStreamTables *self, guint level, gsize extra);
