/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pattern files as the desktop sees them: in file choosers, and among the recent files. */

#pragma once

#include "formats/life-format.h"

#include <gtk/gtk.h>

/* @name with the extension of @format in place of its own. */
char *life_name_for_format (const char *name, LifeFormat format);

void life_chooser_add_open_filters (GtkFileChooser *chooser);
/* Proposes @name, and lists the formats that can be written. Picking one changes the extension. */
void life_chooser_offer_formats (GtkFileChooser *chooser, const char *name);
/* Starts in the folder of @file, unless that is NULL. */
void life_chooser_start_beside (GtkFileChooser *chooser, GFile *file);

void life_recent_add (GFile *file);
/* Fills @menu with win.open-recent items, the latest first. */
void life_recent_fill_menu (GMenu *menu);
