/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A document is the pattern as it was last opened or edited; running only looks at it. This ties
 * it to its file.
 *
 * Properties, all read only:
 *   file       GFile, or NULL while untitled
 *   title      string: the pattern's name, else the file's, else where it came from
 *   modified   gboolean: it differs from its file, or is work that has none
 *   busy       gboolean: saving, or waiting for a file to open
 *   progress   double from 0 to 1, while busy */

#pragma once

#include "formats/life-format.h"
#include "model/learn/life-exercise.h"
#include "model/life-model.h"

typedef enum
{
  LIFE_SAVE_DEFAULT = 0,
  LIFE_SAVE_OVERWRITE = 1 << 0, /* Even if the document's file has changed on disk */
  LIFE_SAVE_PRESENT = 1 << 1,   /* The generation on show, which then becomes the document */
} LifeSaveFlags;

#define LIFE_TYPE_DOCUMENT (life_document_get_type ())
G_DECLARE_FINAL_TYPE (LifeDocument, life_document, LIFE, DOCUMENT, GObject)

LifeDocument *life_document_new (LifeModel *model);
LifeModel *life_document_get_model (LifeDocument *self);
GFile *life_document_get_file (LifeDocument *self);
const char *life_document_get_title (LifeDocument *self);
/* NULL unless it came as an exercise. It is then a lesson: never modified, and never work to be
 * asked about. Its answer is saved with the start, and never over the exercise's own file. */
const LifeExercise *life_document_get_exercise (LifeDocument *self);
/* What a question calls it: the file's name, or else the title. */
char *life_document_dup_name (LifeDocument *self);
gboolean life_document_get_modified (LifeDocument *self);
/* Whether replacing it would lose anything. An untouched Random fill is modified, but no loss. */
gboolean life_document_has_work (LifeDocument *self);
/* Whether cells were drawn in somebody's own exercise, which no file holds. */
gboolean life_document_has_unsaved_answer (LifeDocument *self);
/* Whether the pattern on show is another generation than the document. */
gboolean life_document_has_moved (LifeDocument *self);
gboolean life_document_is_saving (LifeDocument *self);

gboolean life_document_get_busy (LifeDocument *self);
/* It is busy until @task completes. The second is that task's progress function. */
void life_document_wait_for (LifeDocument *self, GTask *task);
void life_document_show_progress (gpointer self, double fraction);

/* Makes @loaded, which was read from @file, the document. */
void life_document_open (LifeDocument *self, const LifeLoaded *loaded, GFile *file);

/* Whether Save can go straight to the document's file: it has one to itself, in a format that is
 * written. */
gboolean life_document_can_save (LifeDocument *self);
/* A file name for Save As, such as "Gosper glider gun.rle". */
char *life_document_suggest_name (LifeDocument *self);
/* What saving with @flags writes. */
LifePattern *life_document_dup_pattern (LifeDocument *self, LifeSaveFlags flags);
/* The generation that its file holds, if saving there would replace that with another; or NULL. */
mpz_srcptr life_document_get_replaced_start (LifeDocument *self, LifeSaveFlags flags);
/* A sentence on what saving to @file would lose, or NULL if its format holds everything. */
char *life_document_describe_loss (LifeDocument *self, GFile *file, LifeSaveFlags flags);
/* Saves atomically, in the format of @file's extension. Fails with G_IO_ERROR_WRONG_ETAG if @file
 * is the document's and has changed on disk, and with LIFE_ERROR_LIMIT if the pattern is too large
 * for the format, though not for macrocell. */
void life_document_save_async (LifeDocument *self, GFile *file, LifeSaveFlags flags,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer data);
gboolean life_document_save_finish (LifeDocument *self, GAsyncResult *result, GError **error);
