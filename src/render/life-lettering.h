/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text as cells. */

#pragma once

#include "core/life-cells.h"

#define LIFE_MAX_LETTERING_LENGTH 200

/* One line in the desktop's sans-serif face, with capitals about eight cells high. Strokes are
 * thin, since a solid patch seldom has a past. It fails if @text is too long or would leave no
 * cell. */
LifeCells *life_cells_new_from_text (const char *text, GError **error);
