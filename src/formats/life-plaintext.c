/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plaintext, a picture with a character for each cell, and dblife, which adds counts. */

#include "formats/life-reader.h"
#include "formats/life-writer.h"

#define WORDS_PER_PIECE 64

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

gboolean
life_read_plaintext (LifeReader *reader, GError **error)
{
  g_autoptr (LifeBuilder) builder = life_builder_new (0, 0, reader->job);
  LifeSpan line;
  gint64 y = 0;

  reader->rows_have_counts = TRUE;
  while (skip_empty_rows (reader->input, &y) && life_input_read_line (reader->input, &line))
    {
      LifeSpan text = life_span_strip (line);
      gboolean good = TRUE;

      if (y > 0 && life_span_take (&(LifeSpan){ text.start, text.end }, "!Name:"))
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
  return life_reader_finish (reader, builder, error);
}

double
life_measure_plaintext (const LifeCells *cells, const LifeRect *box)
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

void
life_write_plaintext (LifeWriter *writer)
{
  const LifePattern *pattern = writer->pattern;
  g_autoptr (LifeCells) cells = life_writer_get_live_cells (writer);
  LifeRect box;

  /* The ! is all that marks the format. */
  if (!*pattern->name && !*pattern->author && !*pattern->comments)
    life_writer_put (writer, "!\n", 2);
  life_writer_put_labelled_notes (writer);

  life_cells_get_rect (cells, &box);
  if (life_cells_is_empty (cells))
    life_writer_put (writer, ".\n", 2);
  for (gint64 y = 0; y < box.height && life_writer_continue (writer, (double) y / box.height); y++)
    put_row (writer, cells, &box, y);
}
