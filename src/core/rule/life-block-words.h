/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A block table in plain words. */

#pragma once

#include "core/rule/life-block-table.h"

/* @more is a last sentence, or NULL. */
char *life_block_table_describe (const LifeBlockTable *self, const char *more);
/* Such as "3 neighbours: is born". @fate, unless NULL, replaces the part after the colon. */
char *life_block_table_explain (const LifeBlockTable *self, guint block, const char *fate);
