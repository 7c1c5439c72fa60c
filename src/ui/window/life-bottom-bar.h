/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generation, population, speed, grid and rule, on one row or two.
 *
 * Properties, write only: workspace, and narrow (gboolean), which makes do with less room */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_BOTTOM_BAR (life_bottom_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeBottomBar, life_bottom_bar, LIFE, BOTTOM_BAR, AdwBin)

/* These open Go to Generation, Go to Position, Paste at Position and Step Size. */
void life_bottom_bar_ask_generation (LifeBottomBar *self);
void life_bottom_bar_ask_comparison (LifeBottomBar *self);
void life_bottom_bar_ask_text (LifeBottomBar *self);
void life_bottom_bar_ask_label (LifeBottomBar *self);
void life_bottom_bar_ask_position (LifeBottomBar *self);
void life_bottom_bar_ask_paste_position (LifeBottomBar *self);
void life_bottom_bar_ask_step (LifeBottomBar *self);
