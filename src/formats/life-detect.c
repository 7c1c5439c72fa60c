/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Telling the formats apart by content. People paste whole messages, so a pattern may lie amid
 * prose; but prose itself must never pass for cells. */

#include "config.h"

#include "formats/life-reader.h"

#include <glib/gi18n.h>

/* How far into a file a pattern is looked for. */
#define MAX_SEARCH ((gsize) 16 << 20)

#define PICTURE_LIVE "Oo*"
#define PICTURE "." PICTURE_LIVE

typedef struct
{
  LifeFormat format;
  const char *start;
  gboolean spaces_are_cells;
} Finding;

/* The lines that start with # at the top, and what follows them. */
typedef struct
{
  gboolean commented, placed;
  LifeSpan body, first_line;
} Outline;

static char
first_mark (LifeSpan line)
{
  life_span_skip_space (&line);
  return life_span_peek (line);
}

static gboolean
starts_with (LifeSpan text, const char *word)
{
  return life_span_take (&text, word);
}

static Outline
make_outline (LifeSpan text)
{
  Outline outline = { .body = text, .first_line = { text.end, text.end } };
  LifeSpan line;

  for (; life_span_take_line (&text, &line); outline.body = text)
    {
      line = life_span_strip (line);
      if (life_span_peek (line) == '#')
        {
          outline.commented = TRUE;
          outline.placed |= life_take_tag (&line, "P") != '\0';
        }
      else if (line.start < line.end)
        {
          outline.first_line = line;
          break;
        }
    }
  return outline;
}

/* Unless it fills the line, only a header with a rule is told from algebra. */
static const char *
find_header_in_line (LifeSpan line)
{
  for (const char *start = line.start; start < line.end; start++)
    {
      LifeSpan rest = { start, line.end };
      gint64 width, height;

      if ((*start == 'x' || *start == 'X') && life_rle_take_size (&rest, &width, &height)
          && (starts_with (rest, "rule") || (start == line.start && !first_mark (rest))))
        return start;
    }
  return NULL;
}

/* Where an RLE starts amid prose: at its header, or at the comments right above that. */
static const char *
find_rle (LifeSpan text)
{
  const char *comments = NULL;
  LifeSpan line;

  while (life_span_take_line (&text, &line))
    {
      /* Forum software puts this before the first line, with no break. */
      life_span_take (&line, "[code]");
      life_span_skip_quoting (&line);

      const char mark = life_span_peek (line);
      const char *header = mark == '#' || mark == '!' ? NULL : find_header_in_line (line);

      if (header)
        return comments && header == line.start ? comments : header;
      if (mark == '#' && !comments)
        comments = line.start;
      else if (mark && mark != '#')
        comments = NULL;
    }
  return NULL;
}

static const char *
find_apgcode (LifeSpan text)
{
  for (const char *start = text.start; start < text.end; start++)
    if (*start == 'x' && !g_ascii_isalnum (start[-1])
        && life_apgcode_measure ((LifeSpan){ start, text.end }))
      return start;
  return NULL;
}

/* The marks that the rows of a picture would have, leaving out comments. */
typedef struct
{
  gboolean rows, dots, live, others;
} Marks;

static Marks
find_marks (LifeSpan text)
{
  Marks marks = { 0 };
  LifeSpan line;

  while (life_span_take_line (&text, &line))
    {
      const char mark = first_mark (line);

      if (!mark || mark == '!' || mark == '#')
        continue;
      marks.rows = TRUE;
      marks.dots = marks.dots || life_span_has_any (line, ".");
      marks.live = marks.live || life_span_has_any (line, PICTURE_LIVE);
      marks.others = marks.others || !life_span_has_only (line, PICTURE);
    }
  return marks;
}

/* Whether @text, up to a !, is RLE data that has no header. */
static gboolean
is_bare_rle (LifeSpan text, gboolean commented)
{
  const char *bang = memchr (text.start, '!', life_span_length (text));
  const LifeSpan data = { text.start, bang ? bang : text.end };
  LifeSpan after = { data.end + (bang != NULL), text.end }, line = { after.end, after.end };

  if (life_span_has_any (data, "$"))
    return life_span_has_only (data, LIFE_DIGITS "$.boxyzABCDEFGHIJKLMNOPQRSTUVWX")
           && life_span_has_any (data, "boA");
  life_span_take_line (&after, &line);
  return life_span_has_only (data, commented ? LIFE_DIGITS "bo.A" : LIFE_DIGITS "bo")
         && !first_mark (line) && (commented || life_span_has_any (data, "bo"))
         && (bang || life_span_has_any (data, LIFE_DIGITS));
}

static gboolean
find_marker (LifeSpan text, LifeFormat *format)
{
  if (starts_with (text, "[M2]"))
    *format = LIFE_FORMAT_MACROCELL;
  else if (starts_with (text, "#MCell"))
    *format = LIFE_FORMAT_MCELL;
  else if (life_span_take (&text, "#Life") && life_span_take (&text, "1.0"))
    *format = life_span_peek (text) == '6' ? LIFE_FORMAT_LIFE_106 : LIFE_FORMAT_LIFE_105;
  else
    return FALSE;
  return TRUE;
}

static gboolean
find_pattern (LifeSpan text, gboolean whole, Finding *finding)
{
  *finding = (Finding){ .format = LIFE_FORMAT_RLE, .start = text.start };
  if (find_marker (text, &finding->format))
    return TRUE;

  const Outline outline = make_outline (text);
  const LifeSpan first = outline.first_line;
  LifeSpan header = first;
  gint64 width, height;

  if (life_rle_take_size (&header, &width, &height))
    return TRUE;
  /* The window may have cut the first line short. */
  if (!whole && first.end == text.end)
    return FALSE;

  finding->start = find_rle (outline.body);
  if (finding->start)
    return TRUE;
  finding->start = text.start;

  const Marks marks = find_marks (outline.body);
  const gboolean starts_as_picture = life_span_has_only (first, PICTURE)
                                     && life_span_has_any (first, ".")
                                     && life_span_has_any (first, PICTURE_LIVE);

  if ((first_mark (text) == '!' && marks.rows) || (marks.live && !marks.others))
    finding->format = outline.placed ? LIFE_FORMAT_LIFE_105 : LIFE_FORMAT_PLAINTEXT;
  else if (is_bare_rle (outline.body, outline.commented) || is_bare_rle (first, outline.commented))
    return TRUE;
  else if ((finding->start = find_apgcode (outline.body)))
    finding->format = LIFE_FORMAT_APGCODE;
  else if (starts_as_picture)
    *finding =
        (Finding){ outline.placed ? LIFE_FORMAT_LIFE_105 : LIFE_FORMAT_PLAINTEXT, text.start };
  else if (life_rle_starts_header (first))
    /* Its reader says what is wrong with it. */
    finding->start = text.start;
  else
    return FALSE;
  finding->spaces_are_cells = !marks.dots;
  return TRUE;
}

static gboolean
refuse (const LifeInput *input, GError **error)
{
  const LifeSpan text = input->unread;

  if (starts_with (text, "\xff\xfe") || starts_with (text, "\xfe\xff"))
    return life_refuse (error, _ ("no pattern found: the file is UTF-16, so save it as UTF-8"));
  if (starts_with (text, "PK\3\4"))
    return life_refuse (error, _ ("no pattern found: the file is a zip archive, so unpack it"));
  if (!input->finished)
    return life_refuse (error, _ ("no pattern found in the first 16 MiB"));
  return life_refuse (error, _ ("no pattern found"));
}

gboolean
life_reader_detect (LifeReader *self, LifeFormat *format, GError **error)
{
  LifeInput *input = self->input;
  Finding finding;

  if (!life_input_skip_blank_lines (input))
    return life_refuse (error, _ ("the file is empty"));

  /* Blank lines may have used up most of the window. */
  life_input_refill (input);
  for (;;)
    {
      const gboolean whole = input->finished || life_span_length (input->unread) >= MAX_SEARCH;

      if (find_pattern (input->unread, whole, &finding))
        break;
      if (whole)
        return refuse (input, error);
      life_input_refill (input);
    }

  *format = finding.format;
  self->amid_prose = finding.start > input->unread.start;
  self->spaces_are_cells = finding.spaces_are_cells;
  input->unread.start = finding.start;
  return TRUE;
}
