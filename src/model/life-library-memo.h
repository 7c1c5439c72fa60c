/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What users' files were found to do, kept in the cache folder so that each is run only once. It
 * goes by a file's content, and holds for one release and language. The calls block. */

#pragma once

#include <glib.h>

typedef struct _LifeLibraryMemo LifeLibraryMemo;

LifeLibraryMemo *life_library_memo_open (void);
/* Stores what is new. */
void life_library_memo_close (LifeLibraryMemo *self);

/* The behaviour and the keywords, or NULL. */
GStrv life_library_memo_get (LifeLibraryMemo *self, GBytes *content);
void life_library_memo_set (LifeLibraryMemo *self, GBytes *content, const char *behaviour,
                            const char *keywords);
