/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One pattern of the library. A user's file is read only when needed, so its properties fill in
 * later, with notifications. All are read only, and none is markup.
 *
 *   name          string
 *   author        string, or ""
 *   description   string, or ""
 *   behaviour     string: "Period 30 gun", "c/4 diagonal"; or ""
 *   removable     gboolean: it is one of My Patterns */

#pragma once

#include "core/life-pattern.h"

#include <gio/gio.h>

#define LIFE_TYPE_LIBRARY_ITEM (life_library_item_get_type ())
G_DECLARE_FINAL_TYPE (LifeLibraryItem, life_library_item, LIFE, LIBRARY_ITEM, GObject)

const char *life_library_item_get_name (LifeLibraryItem *self);
const char *life_library_item_get_author (LifeLibraryItem *self);
const char *life_library_item_get_description (LifeLibraryItem *self);
const char *life_library_item_get_behaviour (LifeLibraryItem *self);
gboolean life_library_item_get_removable (LifeLibraryItem *self);

/* Reads the pattern, for a thumbnail, a pick or a stamp, and fills in the properties. Cancel it
 * when its row scrolls away. */
void life_library_item_load_async (LifeLibraryItem *self, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data);
LifePattern *life_library_item_load_finish (LifeLibraryItem *self, GAsyncResult *result,
                                            GError **error);
