/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-rebuild.h"

#include "core/life-descent.h"

typedef struct
{
  const LifeRebuild *rebuild;
  gpointer data;
  GHashTable *memo;
} Walk;

static guint
get_level (const LifeMemoKey *key)
{
  for (guint i = 0; i < 4; i++)
    if (key->nodes[i])
      return key->nodes[i]->level;
  return LIFE_TILE_LEVEL;
}

static gboolean
answer_key (gpointer key, LifeAnswer *answer, gpointer data)
{
  const Walk *walk = data;

  answer->node = NULL;
  if (walk->rebuild->answer (key, &answer->node, walk->data)
      || life_memo_recall (walk->memo, key, &answer->node))
    return TRUE;
  if (get_level (key) > LIFE_TILE_LEVEL)
    return FALSE;
  answer->node = life_memo_keep (walk->memo, key, walk->rebuild->make_tile (key, walk->data));
  return TRUE;
}

static void
narrow_key (gconstpointer question, guint quadrant, gpointer part, gpointer data)
{
  const LifeMemoKey *key = question;
  const Walk *walk = data;
  LifeMemoKey *narrowed = memset (part, 0, sizeof *narrowed);

  if (walk->rebuild->narrow)
    walk->rebuild->narrow (key, get_level (key), quadrant, narrowed, walk->data);
  else
    for (guint i = 0; i < 4; i++)
      narrowed->nodes[i] = life_node_child (key->nodes[i], quadrant);
}

static LifeNode *
renew_branch (const LifeNode *old, const LifeAnswer children[4])
{
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (children[quadrant].node != life_node_child (old, quadrant))
      return life_descent_make_branch (children);

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    life_node_unref (children[quadrant].node);
  return life_node_ref (old);
}

static LifeAnswer
join_nodes (gconstpointer question, const LifeAnswer parts[4], gpointer data)
{
  const LifeMemoKey *key = question;
  const Walk *walk = data;

  return (LifeAnswer){ life_memo_keep (walk->memo, key, renew_branch (key->nodes[0], parts)) };
}

LifeNode *
life_rebuild (const LifeRebuild *rebuild, const LifeMemoKey *key, gpointer data)
{
  static const LifeDescent descent = { sizeof *key, answer_key, narrow_key, join_nodes };
  g_autoptr (GHashTable) memo = life_memo_new ();

  return life_descend (&descent, key, get_level (key), &(Walk){ rebuild, data, memo }).node;
}
