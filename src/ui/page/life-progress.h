/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A progress bar with a Cancel button. It appears only once the work has taken a moment. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_PROGRESS (life_progress_get_type ())
G_DECLARE_FINAL_TYPE (LifeProgress, life_progress, LIFE, PROGRESS, AdwBin)

/* A negative @fraction means that there is no telling. */
void life_progress_show (LifeProgress *self, const char *text, double fraction);
void life_progress_hide (LifeProgress *self);
