/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The library of patterns, with its search.
 *
 * Property: current (LifeLibraryItem or NULL, read only), the pattern on the grid
 *
 * Signals:
 *   picked (LifeLibraryItem *)   To be opened
 *   stamped (LifePattern *)      To be added to the grid
 *   toast (AdwToast *)           To be shown; the one handler takes it over
 */

#pragma once

#include "model/library/life-library-group.h"

#include <adwaita.h>

#define LIFE_TYPE_SIDEBAR (life_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LifeSidebar, life_sidebar, LIFE, SIDEBAR, AdwBin)

LifeLibraryItem *life_sidebar_get_current (LifeSidebar *self);
void life_sidebar_set_current (LifeSidebar *self, LifeLibraryItem *item);
void life_sidebar_focus_search (LifeSidebar *self);
/* Clears the search and opens the group of this kind that was added last. */
void life_sidebar_show_group (LifeSidebar *self, LifeGroupKind kind);
