/* SPDX-License-Identifier: GPL-3.0-or-later */

/* History with more kinds of marks: 26 states, of which the odd ones are live. */

#pragma once

#include "core/rule/life-rule-class.h"

/* @table has no B0. */
LifeRule *life_super_rule_new (const LifeBlockTable *table);
