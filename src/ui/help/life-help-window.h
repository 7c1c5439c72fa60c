/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The manual, with its contents and a search. It is built in from docs/, so Help needs no
 * network and no other program. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_HELP_WINDOW (life_help_window_get_type ())
G_DECLARE_FINAL_TYPE (LifeHelpWindow, life_help_window, LIFE, HELP_WINDOW, AdwWindow)

void life_help_window_present (GtkWindow *owner);
