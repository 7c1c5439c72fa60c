/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that are known by a name. */

#pragma once

#include "core/rule/life-rule.h"

typedef struct
{
  const char *name;        /* A proper name, never translated */
  const char *rule;        /* The canonical spelling */
  const char *description; /* One line; pass it through gettext */
} LifeNamedRule;

/* Conway's Life comes first. */
const LifeNamedRule *life_named_rules (gsize *n_rules);
/* NULL if @rule has no name. */
const LifeNamedRule *life_named_rule_for (const LifeRule *rule);
/* Ignores case, spaces and punctuation, and knows more names than the list has; those have no
 * description. NULL if there is none. */
const LifeNamedRule *life_named_rule_find (const char *name);
