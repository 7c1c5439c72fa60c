/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two states, or Generations: only state 1 is live, and a cell that dies counts up to 0. */

#pragma once

#include "core/rule/life-rule-class.h"

extern const LifeRuleClass life_life_like_rule_class;

/* Only with two @states may @table have B0. */
LifeRule *life_life_like_rule_new (const LifeBlockTable *table, guint states);
