/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rule that is known by the name of its file, or that is built in as if it had one. */

#pragma once

#include "core/rule/life-rule.h"

/* Looks for it in @places, in Golly's folders if @in_golly, and among those that are built in. If
 * there is none, the error is LIFE_ERROR_NO_RULE. */
LifeRule *life_table_rule_find (const char *name, const LifeRulePlaces *places, gboolean in_golly,
                                GError **error);
