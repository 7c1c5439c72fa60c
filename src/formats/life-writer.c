/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/life-writer.h"

#include "core/life-edit.h"
#include "core/life-error.h"
#include "formats/life-span.h"

#include <glib/gi18n.h>
#include <string.h>

/* Golly takes what passes its line buffer for a new line, which would be outside the comment. */
#define MAX_NOTE_LINE 5000

gboolean
life_refuse_size (LifeFormat format, const char *title, gsize limit, GError **error)
{
  g_autofree char *size = limit == LIFE_MAX_FILE_SIZE
                              ? g_strdup (_ ("1 GiB"))
                              : g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  if (format == LIFE_FORMAT_MACROCELL)
    life_fail (error, LIFE_ERROR_LIMIT,
               _ ("The pattern would pass the limit of %s even as macrocell"), size);
  else
    life_fail (error, LIFE_ERROR_LIMIT,
               /* Translators: a file format, and a size such as "1 GiB". */
               _ ("The pattern is too large for %s, whose limit is %s; save it as macrocell (.mc)"),
               title, size);
  return FALSE;
}

void
life_writer_flush (LifeWriter *self)
{
  self->written += self->buffered;
  if (!self->error && self->written > self->limit)
    life_refuse_size (self->format, self->title, self->limit, &self->error);
  if (!self->error && life_job_check (self->job, &self->error))
    g_output_stream_write_all (self->stream, self->buffer, self->buffered, NULL,
                               self->job ? self->job->cancellable : NULL, &self->error);
  self->buffered = 0;
}

void
life_writer_put (LifeWriter *self, const char *text, gsize length)
{
  while (length > 0)
    {
      const gsize part = MIN (length, sizeof self->buffer - self->buffered);

      memcpy (self->buffer + self->buffered, text, part);
      self->buffered += part;
      text += part;
      length -= part;
      if (self->buffered == sizeof self->buffer)
        life_writer_flush (self);
    }
}

void
life_writer_printf (LifeWriter *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  life_writer_put (self, text, strlen (text));
}

char *
life_put_digits (char *into, guint64 number)
{
  char *end = into + 1;

  for (guint64 rest = number; rest >= 10; rest /= 10)
    end++;
  for (char *digit = end; digit > into; number /= 10)
    *--digit = '0' + number % 10;
  return end;
}

void
life_writer_put_number (LifeWriter *self, gint64 number, char after)
{
  char text[24] = "-";
  char *end = life_put_digits (text + (number < 0), ABS (number));

  *end++ = after;
  life_writer_put (self, text, end - text);
}

gboolean
life_writer_continue (LifeWriter *self, double fraction)
{
  life_job_report (self->job, fraction);
  return !self->error && life_job_check (self->job, &self->error);
}

/* Writes @length bytes of @text after @mark. Whatever they hold, they stay in the comment. Returns
 * the number of lines. */
static gsize
put_note (LifeWriter *self, const char *mark, const char *text, gsize length)
{
  gsize n_lines = 0;
  const char *end = text + length;

  do
    {
      const char *cut =
          end - text > MAX_NOTE_LINE ? g_utf8_prev_char (text + MAX_NOTE_LINE + 1) : end;

      life_writer_put (self, mark, strlen (mark));
      if (text < end)
        life_writer_put (self, " ", 1);
      for (; text < cut; text++)
        life_writer_put (self, g_ascii_iscntrl (*text) && *text != '\t' ? " " : text, 1);
      life_writer_put (self, "\n", 1);
      n_lines++;
    }
  while (text < end);
  return n_lines;
}

static void
put_comments (LifeWriter *self, const LifePattern *pattern, const char *mark)
{
  gsize size = 0;

  for (const char *line = pattern->comments; *line;)
    {
      const gsize length = strcspn (line, "\r\n");

      size += length + put_note (self, mark, line, length);
      line += length;
      line += *line == '\r';
      line += *line == '\n';
    }
  /* The file could not be opened again. */
  if (size > LIFE_MAX_NOTES_SIZE + 1 && !self->error && !(self->job && self->job->any_file_size))
    life_fail (&self->error, LIFE_ERROR_LIMIT,
               _ ("the comments are longer than the limit of 16 MiB"));
}

void
life_writer_put_tagged_notes (LifeWriter *self, const LifePattern *pattern)
{
  if (*pattern->name)
    put_note (self, "#N", pattern->name, strlen (pattern->name));
  if (*pattern->author)
    put_note (self, "#O", pattern->author, strlen (pattern->author));
  put_comments (self, pattern, "#C");
}

/* Skips all that is white space once written. */
static const char *
skip_blanks (const char *text)
{
  const char *end = text + strlen (text);

  while (*text && (g_ascii_iscntrl (*text) || life_span_measure_space ((LifeSpan){ text, end })))
    text = g_utf8_next_char (text);
  return text;
}

static void
put_labelled_note (LifeWriter *self, const char *start, const char *text)
{
  const char *label = start + 1;

  /* An empty field keeps a comment that looks like it from being taken for it. */
  if (*text
      || g_ascii_strncasecmp (skip_blanks (self->pattern->comments), label, strlen (label)) == 0)
    put_note (self, start, text, strlen (text));
}

void
life_writer_put_labelled_notes (LifeWriter *self, const LifePattern *pattern)
{
  g_autofree char *comments = g_ascii_strdown (pattern->comments, -1);

  put_labelled_note (self, "!Name:", pattern->name);
  put_labelled_note (self, "!Author:", pattern->author);
  /* Only the first such line sets the rule */
  if (strstr (comments, "rule:"))
    life_writer_printf (self, "!Rule: B3/S23\n");
  put_comments (self, pattern, "!");
}

LifeCells *
life_writer_get_live_cells (const LifeWriter *self)
{
  guint8 states[LIFE_MAX_STATES];

  if (life_rule_get_states (self->pattern->rule) == 2)
    return life_cells_ref (self->pattern->cells);
  for (guint state = 0; state < LIFE_MAX_STATES; state++)
    states[state] = life_rule_state_is_live (self->pattern->rule, state);
  return life_cells_map_states (self->pattern->cells, states);
}
