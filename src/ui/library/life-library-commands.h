/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The user's changes to the library, with their questions, toasts and errors. */

#pragma once

#include "ui/library/life-sidebar.h"

void life_sidebar_save (LifeSidebar *self, const LifePattern *pattern);
void life_sidebar_rename (LifeSidebar *self, LifeLibraryItem *item);
void life_sidebar_remove (LifeSidebar *self, LifeLibraryItem *item);
void life_sidebar_add_folder (LifeSidebar *self);
