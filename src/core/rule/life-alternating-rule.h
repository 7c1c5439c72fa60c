/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two Life-like rules that take turns. */

#pragma once

#include "core/rule/life-rule-class.h"

/* The tables have one neighbourhood, and no B0. */
LifeRule *life_alternating_rule_new (const LifeBlockTable *even, const LifeBlockTable *odd,
                                     guint states);
