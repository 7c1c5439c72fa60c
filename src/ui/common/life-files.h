/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pattern files as the desktop sees them: in file choosers, and among the recent files. */

#pragma once

#include "formats/life-format.h"

#include <gtk/gtk.h>

/* The chooser owns the filter. */
GtkFileFilter *life_chooser_add_filter (GtkFileChooser *chooser, const char *title);
void life_filter_accept_format (GtkFileFilter *filter, LifeFormat format);

void life_chooser_add_open_filters (GtkFileChooser *chooser);
/* Starts in the folder of @file, unless that is NULL. */
void life_chooser_start_beside (GtkFileChooser *chooser, GFile *file);

void life_recent_add (GFile *file);
/* Fills @menu with win.open-recent items, the latest first. */
void life_recent_fill_menu (GMenu *menu);
