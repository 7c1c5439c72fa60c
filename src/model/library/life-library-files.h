/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The library's patterns as files: finding them, and writing those of My Patterns. The calls
 * block. Arrays hold LifeLibraryItem values. */

#pragma once

#include "model/library/life-library-item.h"

GPtrArray *life_library_read_built_in (const char *folder_name, const char *keywords);
/* Each folder that it goes through is added to @folders. */
GPtrArray *life_library_scan (GFile *folder, LifeGroupKind kind, GPtrArray *folders,
                              GCancellable *cancellable);
void life_library_sort (GPtrArray *items);

LifeLibraryItem *life_library_write (GFile *folder, const LifePattern *pattern, const char *name,
                                     const LifeJob *job, GError **error);
LifeLibraryItem *life_library_write_renamed (GFile *file, const char *name, const LifeJob *job,
                                             GError **error);
LifeLibraryItem *life_library_write_back (GFile *file, GBytes *content, const LifeJob *job,
                                          GError **error);
