/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the writers of all formats share. Nothing outside this folder includes this.
 *
 * The first failure stays in `error`, and later output is thrown away. A writer need only look at
 * it now and then, to stop early. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"
#include "formats/life-format-kind.h"

typedef struct
{
  const LifePattern *pattern;
  const LifeRect *frame; /* See life_save_bare_rle(); usually NULL */
  const LifeJob *job;
  GError *error;

  /* Private */
  LifeFormat format;
  const char *title;
  GOutputStream *stream;
  gsize limit, written, buffered;
  char buffer[64 * 1024];
} LifeWriter;

typedef void (*LifeWriteFunc) (LifeWriter *writer);
/* The least number of bytes that @cells, whose bounding box is @box, would take. */
typedef double (*LifeMeasureFunc) (const LifeCells *cells, const LifeRect *box);

/* Sets the error for output past @limit bytes, and returns FALSE. @title is that of @format. */
gboolean life_refuse_size (LifeFormat format, const char *title, gsize limit, GError **error);

void life_writer_flush (LifeWriter *self);
void life_writer_put (LifeWriter *self, const char *text, gsize length);
void life_writer_printf (LifeWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Writes @number and then @after. */
void life_writer_put_number (LifeWriter *self, gint64 number, char after);
/* Reports progress. FALSE once the writer has failed or is cancelled. */
gboolean life_writer_continue (LifeWriter *self, double fraction);

/* Writes the notes on #N, #O and #C lines. */
void life_writer_put_tagged_notes (LifeWriter *self, const LifePattern *pattern);
/* Writes the notes on lines that start with !, labelling the name and the author. */
void life_writer_put_labelled_notes (LifeWriter *self, const LifePattern *pattern);
/* The cells that are live under the pattern's rule, all in state 1. */
LifeCells *life_writer_get_live_cells (const LifeWriter *self);

/* Writes up to 20 digits, and returns their end. */
char *life_put_digits (char *into, guint64 number);
