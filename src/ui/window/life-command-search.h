/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search box over the list of commands, which runs the one that is picked. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_COMMAND_SEARCH (life_command_search_get_type ())
G_DECLARE_FINAL_TYPE (LifeCommandSearch, life_command_search, LIFE, COMMAND_SEARCH, AdwBin)

/* Over the top of @content, which has a layout manager. */
void life_command_search_pop_up (GtkWidget *content);
/* The same in a window, with only what has a key, and in groups. */
void life_show_shortcuts (GtkWindow *owner);
