/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plaintext, a picture with a character for each cell, and dblife, which adds counts. */

#include "formats/kinds/life-plaintext.h"

#include "core/life-labels.h"

#include <glib/gi18n.h>

#define WORDS_PER_PIECE 64
#define PICTURE_LIVE "Oo*"
#define PICTURE "." PICTURE_LIVE

/* The marks that the rows of a picture would have, leaving out comments. */
typedef struct
{
  gboolean rows, dots, others, tabs;
  guint live; /* A bit for each character of PICTURE_LIVE */
} Marks;

static Marks
find_marks (LifeSpan text)
{
  Marks marks = { 0 };
  LifeSpan line;

  while (life_span_take_line (&text, &line))
    {
      const char mark = life_span_first_mark (line);

      if (!mark || mark == '!' || mark == '#')
        continue;
      marks.rows = TRUE;
      marks.dots = marks.dots || life_span_has_any (line, ".");
      for (guint i = 0; PICTURE_LIVE[i]; i++)
        marks.live |= (memchr (line.start, PICTURE_LIVE[i], life_span_length (line)) != NULL) << i;
      marks.tabs = marks.tabs || (!marks.dots && life_span_has_any (life_span_strip (line), "\t"));
      marks.others = marks.others || !life_span_has_only (line, PICTURE);
    }
  return marks;
}

gboolean
life_plaintext_has_strays (LifeSpan text)
{
  return find_marks (life_span_outline (text).body).others;
}

const char *
life_plaintext_find (LifeSpan text, LifeFinding *finding)
{
  const Marks marks = find_marks (life_span_outline (text).body);
  const gboolean has_notes = life_span_first_mark (text) == '!';
  const gboolean is_plain =
      marks.live && (marks.dots || (!marks.tabs && __builtin_popcount (marks.live) == 1));
  /* A picture may be empty if it has notes, whatever those mention. */
  const gboolean is_empty = has_notes && marks.dots && !marks.live && !marks.others;

  finding->spaces_are_cells = !marks.dots;
  return (is_plain && (has_notes || !marks.others)) || is_empty ? text.start : NULL;
}

const char *
life_plaintext_find_attempt (LifeSpan text, LifeFinding *finding)
{
  const LifeOutline outline = life_span_outline (text);
  const LifeSpan first = outline.first_line;
  const Marks marks = find_marks (outline.body);
  const gboolean has_rows_under_notes =
      life_span_first_mark (text) == '!' && marks.rows
      && (marks.live || !life_span_has_any (outline.body, LIFE_DIGITS) || !marks.others);
  const gboolean starts_with_row = life_span_has_only (first, PICTURE)
                                   && life_span_has_any (first, ".")
                                   && life_span_has_any (first, PICTURE_LIVE);

  finding->spaces_are_cells = !marks.dots;
  return has_rows_under_notes || starts_with_row ? text.start : NULL;
}

static const char *
find_next (LifeSpan text, LifeFinding *finding)
{
  return life_span_starts_with (text, "!Name:") ? text.start : NULL;
}

/* dblife moves a pattern with a line such as 7k20h@!, which Golly takes for an empty row. */
static gboolean
is_offset (LifeSpan line)
{
  return life_span_length (line) >= 2 && memcmp (line.end - 2, "@!", 2) == 0;
}

/* Blank lines are rows, but only once the picture has begun. */
static gboolean
skip_empty_rows (LifeInput *input, gint64 *y)
{
  if (g_ascii_isgraph (life_span_peek (input->unread)))
    return TRUE;

  const guint64 line = life_input_get_line_number (input);
  const gboolean more = life_input_skip_blank_lines (input);

  if (*y > 0)
    *y += life_input_get_line_number (input) - line;
  return more;
}

static gboolean
read_plaintext (LifeReader *reader, GError **error)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (0, 0, reader->job);
  LifeSpan line;
  gint64 y = 0;

  reader->rows_have_counts = TRUE;
  while (skip_empty_rows (reader->input, &y) && life_input_read_line (reader->input, &line))
    {
      LifeSpan text = life_span_strip (line);
      gboolean good = TRUE;

      if (y > 0 && life_span_starts_with (text, "!Name:"))
        {
          /* Another pattern begins */
          reader->input->unread.start = line.start;
          break;
        }
      if (life_span_peek (text) == '!' || life_span_peek (text) == '#')
        good = life_reader_add_picture_note (reader, text, error);
      else if (reader->notes_only)
        return TRUE;
      else if (is_offset (text))
        y++;
      else
        good = life_reader_draw_row (reader, builder, line, 0, y++, error);
      if (!good)
        return FALSE;
    }
  /* Blank lines at the end are rows too. */
  reader->frame.height = y - reader->frame.y;
  return life_reader_finish (reader, builder, error);
}

static double
measure_plaintext (const LifeCells *cells, const LifeRect *box)
{
  return (box->width + 1.0) * box->height;
}

static void
put_row (LifeWriter *writer, const LifeCells *cells, const LifeRect *box, gint64 y)
{
  guint64 words[WORDS_PER_PIECE];
  char text[WORDS_PER_PIECE * 64];

  for (gint64 x = 0; x < box->width && !writer->error; x += sizeof text)
    {
      const LifeRect piece = { box->x + x, box->y + y, MIN (box->width - x, (gint64) sizeof text),
                               1 };

      life_cells_read_bits (cells, &piece, 0, words, (piece.width + 63) / 64);
      for (gint64 i = 0; i < piece.width; i++)
        text[i] = ".O"[words[i / 64] >> i % 64 & 1];
      life_writer_put (writer, text, piece.width);
    }
  life_writer_put (writer, "\n", 1);
}

static void
write_plaintext (LifeWriter *writer)
{
  const LifePattern *pattern = writer->pattern;
  g_autoptr (LifeCells) cells = life_writer_get_live_cells (writer);
  g_autoptr (LifePattern) noted = NULL;
  LifeRect box;

  /* The ! is all that marks the format. */
  if (!*pattern->name && !*pattern->author && !*pattern->comments)
    life_writer_put (writer, "!\n", 2);
  life_cells_get_rect (cells, &box);
  noted = life_pattern_move_labels (pattern, -box.x, -box.y);
  life_writer_put_labelled_notes (writer, noted);

  if (life_cells_is_empty (cells))
    life_writer_put (writer, ".\n", 2);
  for (gint64 y = 0; y < box.height && life_writer_continue (writer, (double) y / box.height); y++)
    put_row (writer, cells, &box, y);
}

const LifeFormatClass life_plaintext_format = {
  .id = "plaintext",
  .title = N_ ("Plaintext"),
  .extensions = { "cells" },
  .find[LIFE_CLUE_BODY] = life_plaintext_find,
  .find[LIFE_CLUE_ATTEMPT] = life_plaintext_find_attempt,
  .find[LIFE_CLUE_NEXT] = find_next,
  .read = read_plaintext,
  .write = write_plaintext,
  .measure = measure_plaintext,
  .loses = LIFE_LOSS_RULE | LIFE_LOSS_GRID | LIFE_LOSS_STATES | LIFE_LOSS_POSITION
           | LIFE_LOSS_GENERATION,
};
