/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A window's tabs, under a bar that shows from the second one.
 *
 * Property: page (LifePage, read only)   The present one
 * Signal: create-window () -> LifeTabs   For a tab that leaves: the tabs of a new, empty window */
#pragma once

#include "ui/common/life-settings.h"
#include "ui/page/life-page.h"

#define LIFE_TYPE_TABS (life_tabs_get_type ())
G_DECLARE_FINAL_TYPE (LifeTabs, life_tabs, LIFE, TABS, AdwBin)

LifeTabs *life_tabs_new (GSettings *settings, LifeBudget *budget);

/* Adds new-tab, reopen-tab, close and move-tab-to-new-window. */
void life_tabs_add_actions (LifeTabs *self, GActionMap *window);

/* NULL only until the first is added. */
LifePage *life_tabs_get_page (LifeTabs *self);
GPtrArray *life_tabs_dup_pages (LifeTabs *self);
/* Its own come first. */
GPtrArray *life_tabs_dup_pages_of_all_windows (LifeTabs *self);

LifeWorkspace *life_tabs_make_workspace (LifeTabs *self, LifePatternMaker make);
/* Both make the new page the present one. */
LifePage *life_tabs_add (LifeTabs *self, LifeWorkspace *workspace);
LifePage *life_tabs_add_new (LifeTabs *self, LifePatternMaker make);

/* The present page stays so. */
LifePage *life_tabs_add_behind (LifeTabs *self, LifeWorkspace *workspace);
/* NULL if it is in none of these tabs. */
LifePage *life_tabs_find_page (LifeTabs *self, LifeWorkspace *workspace);
/* Moves the pages of @workspaces to the front, in that order. */
void life_tabs_put_in_order (LifeTabs *self, const GPtrArray *workspaces);

/* Like the next call if it @asks, but the window stays. Otherwise only Reopen brings its work back.
 */
void life_tabs_remove (LifeTabs *self, LifePage *page, gboolean asks);
/* Asks first if it holds work. Closing the only page closes the window. */
void life_tabs_close (LifeTabs *self, LifePage *page);
