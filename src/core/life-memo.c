/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-memo.h"

static guint
hash_key (gconstpointer data)
{
  const LifeMemoKey *key = data;
  guint64 hash = (guint64) key->rect.width * 31 + key->rect.height;

  for (guint i = 0; i < 4; i++)
    hash = (hash + (guintptr) key->nodes[i]) * 0x9e3779b97f4a7c15;
  return hash >> 32;
}

static gboolean
is_same_key (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (LifeMemoKey)) == 0;
}

GHashTable *
life_memo_new (void)
{
  return g_hash_table_new_full (hash_key, is_same_key, g_free, (GDestroyNotify) life_node_unref);
}

/* Nodes that are each held once can meet only once, so nothing need be kept about them. */
static gboolean
can_recur (const LifeMemoKey *key)
{
  for (guint i = 0; i < 4; i++)
    if (life_node_may_be_shared (key->nodes[i]))
      return TRUE;
  return FALSE;
}

gboolean
life_memo_recall (GHashTable *memo, const LifeMemoKey *key, LifeNode **answer)
{
  gpointer found = NULL;

  if (!can_recur (key) || !g_hash_table_lookup_extended (memo, key, NULL, &found))
    return FALSE;

  *answer = life_node_ref (found);
  return TRUE;
}

LifeNode *
life_memo_keep (GHashTable *memo, const LifeMemoKey *key, LifeNode *answer)
{
  if (can_recur (key))
    g_hash_table_insert (memo, g_memdup2 (key, sizeof *key), life_node_ref (answer));
  return answer;
}
