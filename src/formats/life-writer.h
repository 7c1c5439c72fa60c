/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the writers of all formats share. Nothing outside this folder includes this.
 *
 * The first failure stays in `error`, and later output is thrown away. A writer need only look at
 * it now and then, to stop early. */

#pragma once

#include "formats/life-format.h"

typedef struct
{
  const LifePattern *pattern;
  const LifeJob *job;
  GError *error;

  /* Private */
  LifeFormat format;
  GOutputStream *stream;
  gsize limit, written, buffered;
  char buffer[64 * 1024];
} LifeWriter;

typedef void (*LifeWriteFunc) (LifeWriter *writer);
/* The least number of bytes that @cells, whose bounding box is @box, would take. */
typedef double (*LifeMeasureFunc) (const LifeCells *cells, const LifeRect *box);

void life_write_rle (LifeWriter *writer);
void life_write_plaintext (LifeWriter *writer);
void life_write_macrocell (LifeWriter *writer);
void life_write_life_106 (LifeWriter *writer);

double life_measure_rle (const LifeCells *cells, const LifeRect *box);
double life_measure_plaintext (const LifeCells *cells, const LifeRect *box);
double life_measure_life_106 (const LifeCells *cells, const LifeRect *box);

LifeWriteFunc life_format_get_writer (LifeFormat format);
/* Fails if @pattern would plainly take more than @limit bytes. */
gboolean life_format_check_limit (LifeFormat format, const LifePattern *pattern, gsize limit,
                                  GError **error);
/* Sets that error, and returns FALSE. */
gboolean life_format_refuse_size (LifeFormat format, gsize limit, GError **error);

/* Checks the size, writes the pattern and flushes the buffer. */
gboolean life_write (const LifePattern *pattern, LifeFormat format, GOutputStream *stream,
                     gsize limit, const LifeJob *job, GError **error);

void life_writer_put (LifeWriter *self, const char *text, gsize length);
void life_writer_printf (LifeWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Writes @number and then @after. */
void life_writer_put_number (LifeWriter *self, gint64 number, char after);
/* Reports progress. FALSE once the writer has failed or is cancelled. */
gboolean life_writer_continue (LifeWriter *self, double fraction);

/* Writes the notes on #N, #O and #C lines. */
void life_writer_put_tagged_notes (LifeWriter *self);
/* Writes the notes on lines that start with @mark, labelling the name and the author. */
void life_writer_put_labelled_notes (LifeWriter *self, const char *mark);
/* The cells that are live under the pattern's rule, all in state 1. */
LifeCells *life_writer_get_live_cells (const LifeWriter *self);

/* Writes up to 20 digits, and returns their end. */
char *life_put_digits (char *into, guint64 number);
