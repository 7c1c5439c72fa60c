/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The walk that makes a new tree from old ones. It visits a shared node once, and keeps the
 * branches of the first tree that do not change. */

#pragma once

#include "core/life-memo.h"

/* The nodes of a key are squares of one level. Answers are new references, or NULL. */
typedef struct
{
  /* TRUE if the answer takes no work, as must be so if all the nodes are NULL. Otherwise it may
   * clear from @key what makes no difference. */
  gboolean (*answer) (LifeMemoKey *key, LifeNode **answer, gpointer data);
  /* For the tiles that are left. */
  LifeNode *(*make_tile) (const LifeMemoKey *key, gpointer data);
  /* Fills in the key for one quadrant of the answer. If NULL, that is the same quadrant of each
   * node. */
  void (*narrow) (const LifeMemoKey *key, guint level, guint quadrant, LifeMemoKey *part,
                  gpointer data);
} LifeRebuild;

LifeNode *life_rebuild (const LifeRebuild *rebuild, const LifeMemoKey *key, gpointer data);
