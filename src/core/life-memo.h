/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a walk over a tree has already worked out, so that a shared node costs it once. */

#pragma once

#include "core/life-node.h"
#include "core/life-rect.h"

/* All that the answer depends on. Fields that a walk does not need stay 0. */
typedef struct
{
  const LifeNode *nodes[4];
  LifeRect rect;
} LifeMemoKey;

GHashTable *life_memo_new (void);
/* If @key is known, gives a new reference to its answer, which may be NULL. */
gboolean life_memo_recall (GHashTable *memo, const LifeMemoKey *key, LifeNode **answer);
/* Returns @answer. */
LifeNode *life_memo_keep (GHashTable *memo, const LifeMemoKey *key, LifeNode *answer);
