/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/life-rule.h"

/* The rule in plain, translated words. */
char *life_rule_to_sentence (const LifeRule *rule);
