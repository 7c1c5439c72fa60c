/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files of LifeDocument, and by recovery. */

#pragma once

#include "model/document/life-document.h"

#define LIFE_PROGRESS_STEPS 1000

/* Where one of the documents that undo can return to came from. */
typedef struct
{
  guint64 document;
  GFile *file;
  char *etag; /* Of the file when it was last opened or saved; or NULL */
  guint64 saved_revision;
  mpz_t saved_generation;
} LifeSource;

struct _LifeDocument
{
  GObject parent_instance;
  LifeModel *model;
  GHashTable *sources;
  LifeSource *source; /* Of the pattern on show */

  GCancellable *opening;
  /* GTask values. The first is under way, and each needs the etag of the one before. */
  GQueue saves;
  guint n_transfers;
  guint progress_source;
  gint progress; /* Atomic, in LIFE_PROGRESS_STEPS */

  /* As last announced */
  GFile *file;
  char *title;
  gboolean modified;
};

/* Works out the file, title and modified properties anew. */
void life_document_update (LifeDocument *self);
/* Whether the generation on show is other than the one that was opened or saved. */
gboolean life_document_has_moved (LifeDocument *self);
/* Loads @pattern into the model as the content of @file. @file and @etag may be NULL. */
void life_document_adopt (LifeDocument *self, const LifePattern *pattern, GFile *file,
                          const char *etag);
/* Declares the state on show to be saved or not, whatever edits led to it. */
void life_document_set_modified (LifeDocument *self, gboolean modified);
