/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A two-state rule that keeps a record: seven states, of which the odd ones are live. */

#pragma once

#include "core/rule/life-rule-class.h"

#define LIFE_HISTORY_STATES 7
#define LIFE_HISTORY_WALL 6

extern const LifeRuleClass life_history_rule_class;

/* @table has no B0. */
LifeRule *life_history_rule_new (const LifeBlockTable *table);
