/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's changes to the library, with their questions, toasts and errors.
 *
 * Signals:
 *   added (LifeGroupKind kind)   There is something new in a group of this kind
 *   toast (AdwToast *)           To be shown; the one handler takes it over */
#pragma once

#include "model/library/life-library.h"

#include <adwaita.h>

#define LIFE_TYPE_LIBRARY_COMMANDS (life_library_commands_get_type ())
G_DECLARE_FINAL_TYPE (LifeLibraryCommands, life_library_commands, LIFE, LIBRARY_COMMANDS, GObject)

/* Its dialogs belong to the window of @parent. */
LifeLibraryCommands *life_library_commands_new (LifeLibrary *library, GtkWidget *parent);

void life_library_commands_save (LifeLibraryCommands *self, const LifePattern *pattern);
void life_library_commands_rename (LifeLibraryCommands *self, LifeLibraryItem *item);
void life_library_commands_remove (LifeLibraryCommands *self, LifeLibraryItem *item);
void life_library_commands_add_folder (LifeLibraryCommands *self);
