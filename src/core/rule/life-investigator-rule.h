/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A two-state rule with 19 more states, which stand still and act on the cells beside them. */

#pragma once

#include "core/rule/life-rule-class.h"

/* @table has no B0. */
LifeRule *life_investigator_rule_new (const LifeBlockTable *table);
