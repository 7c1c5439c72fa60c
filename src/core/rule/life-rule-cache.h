/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that some patterns have named while they are read, so that those with one rule share
 * one copy of it, and it is worked out once. It does not notice if a rule's file changes, so it
 * should not outlive the reading. One thread uses it at a time. */

#pragma once

#include "core/rule/life-rule.h"

typedef struct LifeRuleCache LifeRuleCache;

LifeRuleCache *life_rule_cache_new (void);
void life_rule_cache_free (LifeRuleCache *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRuleCache, life_rule_cache_free)

/* As life_rule_parse(). It takes no further rule once it holds more than @budget bytes. */
LifeRule *life_rule_cache_parse (LifeRuleCache *self, const char *text,
                                 const LifeRulePlaces *places, gsize budget, GError **error);
/* The bytes that it holds. */
gsize life_rule_cache_get_size (const LifeRuleCache *self);
