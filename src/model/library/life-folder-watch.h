/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells, a moment after they have stopped, of changes within some folders.
 *
 * Signal: changed () */

#pragma once

#include <gio/gio.h>

#define LIFE_TYPE_FOLDER_WATCH (life_folder_watch_get_type ())
G_DECLARE_FINAL_TYPE (LifeFolderWatch, life_folder_watch, LIFE, FOLDER_WATCH, GObject)

/* Watches these GFile folders, but not those inside them, in place of any before. */
void life_folder_watch_set_folders (LifeFolderWatch *self, const GPtrArray *folders);
/* The same for only these files, which need not exist, and for what any links lead to. */
void life_folder_watch_set_files (LifeFolderWatch *self, const char *const *paths);
