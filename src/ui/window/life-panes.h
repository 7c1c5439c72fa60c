/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sidebar on one side of a window's content, and the inspector or Preferences on the other.
 *
 * Property: workspace   For the panes, not for the content */
#pragma once

#include "ui/library/life-sidebar.h"

#define LIFE_TYPE_PANES (life_panes_get_type ())
G_DECLARE_FINAL_TYPE (LifePanes, life_panes, LIFE, PANES, AdwBin)

LifePanes *life_panes_new (GtkWidget *content, GSettings *settings, LifeLibrary *library);

/* Adds sidebar, inspector, preferences, search, save-to-library and add-folder. */
void life_panes_add_actions (LifePanes *self, GActionMap *window);

LifeSidebar *life_panes_get_sidebar (LifePanes *self);
gboolean life_panes_is_inspecting (LifePanes *self);
gboolean life_panes_shows_sidebar (LifePanes *self);
/* For a lesson or a presentation: closes the panes. The sidebar comes back afterwards. */
void life_panes_set_aside (LifePanes *self, gboolean is_aside);
/* Closes the sidebar if it lies over the content. */
void life_panes_uncover (LifePanes *self);
