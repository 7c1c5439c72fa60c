/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A heading of the library, and a GListModel of the LifeLibraryItem under it that match the search.
 *
 * Properties, read only: title (string), n-items (guint) */

#pragma once

#include "model/library/life-library-item.h"

typedef enum
{
  LIFE_GROUP_BUILT_IN,
  LIFE_GROUP_MINE,
  LIFE_GROUP_FOLDER,
} LifeGroupKind;

#define LIFE_TYPE_LIBRARY_GROUP (life_library_group_get_type ())
G_DECLARE_FINAL_TYPE (LifeLibraryGroup, life_library_group, LIFE, LIBRARY_GROUP, GObject)

const char *life_library_group_get_title (LifeLibraryGroup *self);
LifeGroupKind life_library_group_get_kind (LifeLibraryGroup *self);
/* NULL for a built-in group. */
GFile *life_library_group_get_folder (LifeLibraryGroup *self);
