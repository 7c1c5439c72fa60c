/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small picture of a pattern that runs by itself, with a button to pause it. With animations off
 * it starts paused. */

#pragma once

#include "core/life-pattern.h"

#include <adwaita.h>

#define LIFE_TYPE_PREVIEW (life_preview_get_type ())
G_DECLARE_FINAL_TYPE (LifePreview, life_preview, LIFE, PREVIEW, AdwBin)

/* Shows the cells in @rect. Every so often, the run starts again. */
void life_preview_show (LifePreview *self, const LifePattern *pattern, const LifeRect *rect);
