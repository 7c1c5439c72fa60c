/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What users' files were found to do, kept in the cache folder so that each is run only once. It
 * goes by a file's content, and holds for one release and language. The calls block. */

#pragma once

#include <glib.h>

typedef struct _LifeBehaviourCache LifeBehaviourCache;

LifeBehaviourCache *life_behaviour_cache_open (void);
/* Stores what is new. */
void life_behaviour_cache_close (LifeBehaviourCache *self);

/* The behaviour and the keywords, or NULL. */
GStrv life_behaviour_cache_get (LifeBehaviourCache *self, GBytes *content);
void life_behaviour_cache_set (LifeBehaviourCache *self, GBytes *content, const char *behaviour,
                               const char *keywords);
