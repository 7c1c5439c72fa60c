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

#include "model/library/life-library.h"
#include "ui/common/life-follower.h"

#define LIFE_TYPE_SIDEBAR (life_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LifeSidebar, life_sidebar, LIFE, SIDEBAR, LifeFollower)

LifeSidebar *life_sidebar_new (LifeLibrary *library, GSettings *settings);

void life_sidebar_focus_search (LifeSidebar *self);
/* Saves the selection, or else the pattern on show, to My Patterns. */
void life_sidebar_save (LifeSidebar *self);
void life_sidebar_add_folder (LifeSidebar *self);
