/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One pattern of the library. A user's file is read only when needed, so its texts fill in later.
 * Until then, all but the name are "". None is markup. The behaviour is such as "Period 30 gun".
 *
 * Signal: read ()   More of the file has been read, and one of the texts has changed */

#pragma once

#include "commands/life-document-origin.h"
#include "commands/work/life-budget.h"
#include "core/life-job.h"

typedef enum
{
  LIFE_GROUP_BUILT_IN,
  LIFE_GROUP_FAVOURITES, /* Built-in patterns over again, which a search leaves out */
  LIFE_GROUP_MINE,
  LIFE_GROUP_FOLDER,
} LifeGroupKind;

/* How much of a file has been read. */
typedef enum
{
  LIFE_KNOWN_FILE_NAME,
  LIFE_KNOWN_NOTES,
  LIFE_KNOWN_BEHAVIOUR,
} LifeKnown;

#define LIFE_TYPE_LIBRARY_ITEM (life_library_item_get_type ())
G_DECLARE_FINAL_TYPE (LifeLibraryItem, life_library_item, LIFE, LIBRARY_ITEM, GObject)

/* A new item may be made and filled in on any thread. */
LifeLibraryItem *life_library_item_new (GFile *file, goffset size, LifeGroupKind kind);
/* @keywords are further words to find it by. */
LifeLibraryItem *life_library_item_new_built_in (GFile *file, const LifePattern *pattern,
                                                 const char *keywords);
/* For a new item: where it lies within its folder, and the tag of its content, which may be NULL.
 */
void life_library_item_set_place (LifeLibraryItem *self, const char *subfolder, const char *etag);
void life_library_item_set_notes (LifeLibraryItem *self, const LifePattern *pattern);
void life_library_item_set_behaviour (LifeLibraryItem *self, const char *behaviour,
                                      const char *keywords);

/* These never change, so any thread may ask. The size is in bytes, or if it is built in, in cells.
 */
GFile *life_library_item_get_file (LifeLibraryItem *self);
goffset life_library_item_get_size (LifeLibraryItem *self);

const char *life_library_item_get_subfolder (LifeLibraryItem *self);
/* Of one file, as it was at one time. */
gboolean life_library_item_is_same (LifeLibraryItem *self, LifeLibraryItem *other);

/* NULL unless it has been found to be a periodic pattern of Life. */
const char *life_library_item_get_apgcode (LifeLibraryItem *self);
/* Whether its name is just @folded, which is from life_search_fold(). */
gboolean life_library_item_is_called (LifeLibraryItem *self, const char *folded);
LifeKnown life_library_item_get_known (LifeLibraryItem *self);
/* @terms are from life_search_parse(). */
gboolean life_library_item_matches (LifeLibraryItem *self, const char *const *terms);
const char *life_library_item_get_name (LifeLibraryItem *self);
const char *life_library_item_get_author (LifeLibraryItem *self);
const char *life_library_item_get_description (LifeLibraryItem *self);
const char *life_library_item_get_behaviour (LifeLibraryItem *self);
/* Whether it is one of My Patterns. */
gboolean life_library_item_get_removable (LifeLibraryItem *self);

/* Reads the pattern, for a thumbnail, a pick or a stamp, and fills in the properties. Cancel it
 * when its row scrolls away. */
void life_library_item_load_async (LifeLibraryItem *self, LifeBudget *budget,
                                   gboolean for_thumbnail, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data);
LifePattern *life_library_item_load_finish (LifeLibraryItem *self, GAsyncResult *result,
                                            GError **error);

/* The loaded @pattern as a part to build with: a built-in eater, reflector or conduit loses the
 * glider or Herschel that shows it at work. */
LifePattern *life_library_item_make_part (LifeLibraryItem *self, const LifePattern *pattern);

/* For the command "pick", with the @pattern that was loaded. */
LifeDocumentOrigin *life_library_item_make_origin (LifeLibraryItem *self,
                                                   const LifePattern *pattern);
