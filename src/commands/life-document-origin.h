/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a document came from. Each pattern that is opened, picked, cleared or made at random has
 * its own, which Undo brings back with it: so a file is only ever saved over by its own pattern.
 * Main thread only. */

#pragma once

#include "core/life-pattern.h"

#include <gio/gio.h>

#define LIFE_OWN_SPEED G_MININT

typedef struct
{
  /* The document as it came or was last saved. NULL if it is only known to differ from that. */
  LifePattern *original;
  gboolean scratch;   /* It came from nowhere that keeps it, as Random does */
  gboolean random;    /* Random made it */
  gboolean scripted;  /* A script did */
  gboolean is_lesson; /* It sets an exercise, so Start Over means to drop what was drawn */
  gboolean restored;  /* It is what an earlier launch left, and has not been saved since */

  GFile *file; /* NULL while untitled */
  char *etag;  /* Of the file when it was last opened or saved; or NULL */
  mpz_t file_generation;
  gboolean shares_file; /* The file holds more than this pattern, so Save must not replace it */

  GObject *item;         /* The LifeLibraryItem that it was picked from, or NULL */
  LifePattern *borrowed; /* Its notes speak of the library's pattern, not of an edit; or NULL */
  gboolean lends_grid;   /* Its grid, @lent_grid, lasts only for this pattern */
  LifeGrid lent_grid, own_grid;
  int speed; /* The same for a speed, or LIFE_OWN_SPEED */
} LifeDocumentOrigin;

/* Untitled. @original may be NULL. */
LifeDocumentOrigin *life_document_origin_new (const LifePattern *original);
LifeDocumentOrigin *life_document_origin_ref (LifeDocumentOrigin *self);
void life_document_origin_unref (LifeDocumentOrigin *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeDocumentOrigin, life_document_origin_unref)

/* @file, which had this @etag, now holds @pattern. */
void life_document_origin_set_file (LifeDocumentOrigin *self, GFile *file, const char *etag,
                                    const LifePattern *pattern);
/* Whether @document is other than it came or was last saved. */
gboolean life_document_origin_differs (const LifeDocumentOrigin *self, const LifePattern *document);
/* @edited, without those of its notes that are the library's. */
LifePattern *life_document_origin_drop_borrowed_notes (const LifeDocumentOrigin *self,
                                                       const LifePattern *edited);

gboolean life_pattern_notes_equal (const LifePattern *a, const LifePattern *b);
/* @pattern with the notes of @noted. */
LifePattern *life_pattern_with_notes_of (const LifePattern *pattern, const LifePattern *noted);
