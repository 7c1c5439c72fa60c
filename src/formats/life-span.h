/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A piece of text that is not ended by a NUL, and may hold any bytes. */

#pragma once

#include <glib.h>
#include <string.h>

typedef struct
{
  const char *start, *end;
} LifeSpan;

static inline gsize
life_span_length (LifeSpan self)
{
  return self.end - self.start;
}

/* The first byte, or NUL if there is none. */
static inline char
life_span_peek (LifeSpan self)
{
  return self.start < self.end ? *self.start : '\0';
}

static inline gboolean
life_is_line_end (char c)
{
  return c == '\n' || c == '\r';
}

/* Both count the no-break spaces of text copied from a web page. */
void life_span_skip_space (LifeSpan *self);
LifeSpan life_span_strip (LifeSpan self);

/* The take calls move past what they match, and leave @self alone if they do not match. */

/* Takes a line with its LF, CRLF or CR, which @line lacks. */
gboolean life_span_take_line (LifeSpan *self, LifeSpan *line);
/* Takes white space and then @word, in any case. */
gboolean life_span_take (LifeSpan *self, const char *word);
/* Takes white space and a signed number. One beyond LIFE_REACH comes back as just beyond it. */
gboolean life_span_take_number (LifeSpan *self, gint64 *number);
/* Takes white space and all up to the next white space. */
LifeSpan life_span_take_word (LifeSpan *self);

/* Whether @self is two numbers and no more. A comma may part them. */
gboolean life_span_is_pair (LifeSpan self, gint64 *x, gint64 *y);
/* Whether @self has only white space and bytes of @allowed. */
gboolean life_span_has_only (LifeSpan self, const char *allowed);
gboolean life_span_has_any (LifeSpan self, const char *wanted);
