/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-stream-tables.h"

static void
free_level (gpointer data)
{
  LifeMixedQuestions *level = data;

  life_pool_clear (&level->questions);
  life_notes_clear (&level->notes);
  g_free (level);
}

LifeStreamTables *
life_stream_tables_new (LifeStore *store)
{
  LifeStreamTables *self = g_new (LifeStreamTables, 1);

  *self = (LifeStreamTables){ store, g_ptr_array_new_with_free_func (free_level),
                              life_lane_tables_new (store) };
  return self;
}

void
life_stream_tables_free (LifeStreamTables *self)
{
  g_ptr_array_unref (self->levels);
  life_lane_tables_free (self->lanes);
  g_free (self);
}

LifeMixedQuestions *
life_stream_tables_get (LifeStreamTables *self, guint level)
{
  if (level == LIFE_LEAF_LEVEL + self->levels->len)
    {
      LifeMixedQuestions *added = g_new0 (LifeMixedQuestions, 1);

      added->questions.words = LIFE_N_LAYERS * sizeof (LifeQuad) / sizeof (guint64);
      added->questions.notes = &added->notes;
      g_ptr_array_add (self->levels, added);
    }
  return self->levels->pdata[level - LIFE_LEAF_LEVEL];
}

gboolean
life_stream_tables_reserve (LifeStreamTables *self, guint level, gsize extra)
{
  LifeAllowance *allowance = &self->store->allowance;
  LifeMixedQuestions *mixed = life_stream_tables_get (self, level);

  return life_pool_reserve (&life_store_get_level (self->store, level)->pool, extra, allowance)
         && life_pool_reserve (&mixed->questions, extra, allowance)
         && life_notes_reserve (&mixed->notes, &mixed->questions, allowance);
}
