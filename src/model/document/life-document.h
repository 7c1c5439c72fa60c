/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file behind a model. It follows the model: a library pick makes the document untitled, and
 * undoing that brings the file back.
 *
 * Properties, all read only:
 *   file       GFile, or NULL while untitled
 *   title      string: the pattern's name, else the file's, else "Untitled"
 *   modified   gboolean: edited since it was opened or saved. Running alone is no edit.
 *   busy       gboolean: opening or saving
 *   progress   double from 0 to 1, while busy */

#pragma once

#include "model/life-model.h"

typedef enum
{
  LIFE_SAVE_DEFAULT = 0,
  LIFE_SAVE_OVERWRITE = 1 << 0, /* Even if the document's file has changed on disk */
} LifeSaveFlags;

#define LIFE_TYPE_DOCUMENT (life_document_get_type ())
G_DECLARE_FINAL_TYPE (LifeDocument, life_document, LIFE, DOCUMENT, GObject)

LifeDocument *life_document_new (LifeModel *model);
LifeModel *life_document_get_model (LifeDocument *self);
GFile *life_document_get_file (LifeDocument *self);
const char *life_document_get_title (LifeDocument *self);
gboolean life_document_get_modified (LifeDocument *self);

/* A failure changes nothing, and reads FILE:LINE: cause. A later open cancels an earlier one. */
void life_document_open_async (LifeDocument *self, GFile *file, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
gboolean life_document_open_finish (LifeDocument *self, GAsyncResult *result, GError **error);

/* Whether Save can go straight to the document's file: it has one, in a format that is written. */
gboolean life_document_can_save (LifeDocument *self);
/* A file name for Save As, such as "Gosper glider gun.rle". */
char *life_document_suggest_name (LifeDocument *self);
/* A sentence on what saving to @file would lose, or NULL if its format holds everything. */
char *life_document_describe_loss (LifeDocument *self, GFile *file);
/* Saves the pattern on show atomically, in the format of @file's extension. Fails with
 * G_IO_ERROR_WRONG_ETAG if @file is the document's and has changed on disk, and with
 * LIFE_ERROR_LIMIT if the pattern is too large for the format, though not for macrocell. */
void life_document_save_async (LifeDocument *self, GFile *file, LifeSaveFlags flags,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer data);
gboolean life_document_save_finish (LifeDocument *self, GAsyncResult *result, GError **error);
