/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The patterns of the sidebar: built in, My Patterns, and added folders. One serves all windows.
 *
 * Property: folders (GStrv of URIs, writable), to be kept in the settings
 * Signal: changed ()   Its groups, their items or what is known of them */

#pragma once

#include "model/library/life-library-group.h"

#define LIFE_TYPE_LIBRARY (life_library_get_type ())
G_DECLARE_FINAL_TYPE (LifeLibrary, life_library, LIFE, LIBRARY, GObject)

LifeLibrary *life_library_new (LifeBudget *budget);
LifeBudget *life_library_get_budget (LifeLibrary *self);
/* LifeLibraryGroup values: built in, then My Patterns, then the folders. */
GPtrArray *life_library_get_groups (LifeLibrary *self);

/* The item whose file has this URI, or NULL. */
LifeLibraryItem *life_library_find_item (LifeLibrary *self, const char *uri);

/* Users' files are read for as long as some search needs them. */
void life_library_begin_search (LifeLibrary *self);
void life_library_end_search (LifeLibrary *self);
gboolean life_library_is_reading (LifeLibrary *self);

void life_library_add_folder (LifeLibrary *self, GFile *folder);
/* Takes it off the list; its files stay. */
void life_library_remove_folder (LifeLibrary *self, GFile *folder);

/* Saves to My Patterns. A name that is taken gets a number. */
void life_library_save_async (LifeLibrary *self, const LifePattern *pattern, const char *name,
                              GAsyncReadyCallback callback, gpointer data);
/* These take a removable item. Renaming fails with G_IO_ERROR_EXISTS if the name is taken. */
void life_library_rename_async (LifeLibrary *self, LifeLibraryItem *item, const char *name,
                                GAsyncReadyCallback callback, gpointer data);
/* To the trash. */
void life_library_remove_async (LifeLibrary *self, LifeLibraryItem *item,
                                GAsyncReadyCallback callback, gpointer data);
/* Undoes the removal of @item. */
void life_library_restore_async (LifeLibrary *self, LifeLibraryItem *item,
                                 GAsyncReadyCallback callback, gpointer data);
/* Finishes any of the four, with a reference to the item as it now is. */
LifeLibraryItem *life_library_change_finish (LifeLibrary *self, GAsyncResult *result,
                                             GError **error);

/* The name of one of the user's files that holds this object of Life, or NULL. Files are read for
 * that only during a search. */
const char *life_library_find_name (LifeLibrary *self, const char *apgcode);
