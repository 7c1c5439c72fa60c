/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's header bar and primary menu. Short of room, it drops the words from its buttons.
 *
 * Properties: workspace (write only), and narrow (gboolean, read only) */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_HEADER_BAR (life_header_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeHeaderBar, life_header_bar, LIFE, HEADER_BAR, AdwBin)

LifeHeaderBar *life_header_bar_new (GSettings *settings);
void life_header_bar_set_title (LifeHeaderBar *self, const char *title, const char *subtitle);
GtkWidget *life_header_bar_get_start_button (LifeHeaderBar *self);
