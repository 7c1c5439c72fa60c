/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window that slides over a stream, unpacking gzip on the way, so that a file of any size is
 * read in a little memory that stays in the cache.
 *
 * A failure looks like the end of the stream, and stays in `error`. Readers therefore need not
 * check for one: whoever started them does, afterwards. */

#pragma once

#include "core/life-job.h"
#include "formats/life-span.h"

typedef struct
{
  LifeSpan unread; /* Move its start to consume. The byte before it can always be read. */
  gboolean finished;
  gboolean has_given_rules; /* It has been searched for rule files */
  GError *error;
  GConverter *gunzip; /* NULL unless the stream is compressed */

  /* Private */
  GInputStream *stream;
  const LifeJob *job;
  char *buffer, *packed_buffer;
  gsize capacity;
  LifeSpan packed;
  gboolean between_members;
  goffset stream_size, stream_read, total;
  const char *counted;
  guint64 line;
} LifeInput;

/* @stream_size is for progress, and may be 0. A byte order mark is skipped. */
void life_input_init (LifeInput *self, GInputStream *stream, goffset stream_size,
                      const LifeJob *job);
void life_input_clear (LifeInput *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeInput, life_input_clear)

/* Adds to what is unread, which may move. FALSE if there is no more. */
gboolean life_input_refill (LifeInput *self);
/* Refills until all that is left is unread, or else at least @most bytes; TRUE for the former. */
gboolean life_input_gather (LifeInput *self, gsize most);

/* Consumes all that is left, which makes gzip check that it is whole. */
void life_input_drain (LifeInput *self);

/* Consumes lines that have only white space. FALSE if nothing else is left. */
gboolean life_input_skip_blank_lines (LifeInput *self);
/* Consumes a line of any length. @line is good until the next call. */
gboolean life_input_read_line (LifeInput *self, LifeSpan *line);
/* The same for the next line that is not blank, which is stripped. */
gboolean life_input_read_filled_line (LifeInput *self, LifeSpan *line);

/* The line of the byte that was consumed last, from 1. */
guint64 life_input_get_line_number (LifeInput *self);
