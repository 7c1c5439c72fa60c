/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading all that a text holds: its patterns, and the notes between and after them. */

#pragma once

#include "core/rule/life-rule-cache.h"
#include "formats/life-input.h"
#include "formats/life-loaded.h"

/* @name, for messages, may be NULL. Rules that the text embeds are added to @places. */
LifeLoaded *life_read_entries (LifeInput *input, const char *name, LifeRulePlaces *places,
                               LifeRuleCache *rules, gboolean notes_only, GError **error);
