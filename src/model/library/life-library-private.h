/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files of the library. */

#pragma once

#include "model/library/life-library.h"
#include "model/life-worker.h"

struct _LifeLibrary
{
  GObject parent_instance;
  GPtrArray *groups; /* Built in, then mine, then the folders */
  LifeLibraryGroup *mine;
  guint n_scans;

  LifeWorker *index;
  guint n_searches;
  gboolean indexing;
};

/* How much of a file has been read. */
typedef enum
{
  LIFE_KNOWN_FILE_NAME,
  LIFE_KNOWN_NOTES,
  LIFE_KNOWN_BEHAVIOUR,
} LifeKnown;

struct _LifeLibraryItem
{
  GObject parent_instance;
  GFile *file;  /* Never changes, so any thread may read it, */
  goffset size; /* and this */
  LifeGroupKind kind;
  LifeKnown known;
  char *name, *author, *description, *behaviour;
  char *keywords, *search_text;
  LifePattern *pattern; /* Kept only if it is built in */
  GBytes *removed;      /* The content of its file, for undo */
};

/* life-library-item.c. A new item may be made and filled in on any thread. */
LifeLibraryItem *life_library_item_new (GFile *file, goffset size, LifeGroupKind kind);
/* @keywords are further words to find it by. */
LifeLibraryItem *life_library_item_new_built_in (GFile *file, const LifePattern *pattern,
                                                 const char *keywords);
void life_library_item_set_notes (LifeLibraryItem *self, const LifePattern *pattern);
void life_library_item_set_behaviour (LifeLibraryItem *self, const char *behaviour,
                                      const char *keywords);

/* life-library-search.c */
/* @text as lower-case words without accents, each between spaces. */
char *life_search_fold (const char *text);
/* The periods and speeds that @text speaks of, as words that a search finds. */
char *life_search_find_behaviours (const char *text);
/* What a folded text must contain, all of it, to match @query. */
GStrv life_search_parse (const char *query);
gboolean life_search_matches (const char *const *terms, const char *folded);

/* life-library-group.c */
LifeLibraryGroup *life_library_group_new (const char *title, LifeGroupKind kind, GFile *folder);
GPtrArray *life_library_group_get_items (LifeLibraryGroup *self);
/* Takes over @items. */
void life_library_group_set_items (LifeLibraryGroup *self, GPtrArray *items);
/* Takes over @next as *@objects, the content of @list, and announces only the part that differs. */
void life_list_replace (GListModel *list, GPtrArray **objects, GPtrArray *next);

/* life-library-files.c. These block. Arrays hold LifeLibraryItem values. */
GPtrArray *life_library_read_built_in (const char *folder_name, const char *keywords);
GPtrArray *life_library_scan (GFile *folder, LifeGroupKind kind, GCancellable *cancellable);
void life_library_sort (GPtrArray *items);
LifeLibraryItem *life_library_write (GFile *folder, const LifePattern *pattern, const char *name,
                                     GError **error);
LifeLibraryItem *life_library_write_renamed (GFile *file, const char *name, GError **error);
LifeLibraryItem *life_library_write_back (GFile *file, GBytes *content, GError **error);

/* life-library-index.c */
typedef struct
{
  GPtrArray *findings;
  gboolean final;
} LifeIndexReply;

/* Its orders are arrays of items, to be read on the thread; its replies are LifeIndexReply. */
LifeWorker *life_index_new (LifeReplyFunc receive, gpointer owner);
gpointer life_index_order_new (GPtrArray *items);
void life_index_apply (const LifeIndexReply *reply);

/* life-library-mine.c */
/* Adds @item to @items in place of any with its file. */
void life_library_put_item (GPtrArray *items, LifeLibraryItem *item);

/* life-library.c. The private signal "changed" covers groups, items and what is known of them. */
void life_library_announce (LifeLibrary *self);
GPtrArray *life_library_get_groups (LifeLibrary *self);
/* Users' files are read for as long as some search needs them. */
void life_library_begin_search (LifeLibrary *self);
void life_library_end_search (LifeLibrary *self);
gboolean life_library_is_reading (LifeLibrary *self);
