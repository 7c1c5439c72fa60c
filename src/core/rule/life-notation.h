/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading the spellings of a block table: lists of counts, MAP and Wolfram's numbers. */

#pragma once

#include "core/rule/life-block-table.h"

/* Whether @text looks like one, even a mistaken one, rather than a name. */
gboolean life_notation_is_meant (const char *text);
/* @has_suffix says that History or the like followed. The reason for a failure starts in lower
 * case. */
gboolean life_notation_parse (const char *text, gboolean has_suffix, LifeBlockTable *table,
                              guint *states, GError **error);
