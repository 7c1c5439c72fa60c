/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that we can save and Golly cannot open. */

#pragma once

#include "core/life-pattern.h"
#include "formats/life-format-kind.h"

/* A sentence on why Golly would not open @pattern, saved in this way; NULL if it would. */
char *life_warn_of_golly (const LifePattern *pattern, LifeFormat format, gboolean compressed);
/* A lesser warning, for a file that Golly 5 opens and Golly 3.3 does not; otherwise NULL. */
char *life_warn_of_golly_3 (const LifePattern *pattern, LifeFormat format);
/* A format, not compressed, that holds all of @pattern and that Golly opens. FALSE if none does. */
gboolean life_find_format_for_golly (const LifePattern *pattern, LifeFormat *format);
