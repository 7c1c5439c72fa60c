/* SPDX-License-Identifier: GPL-3.0-or-later */

/* People paste whole messages, so a pattern may lie amid prose; but prose itself must never pass
 * for cells. */

#include "config.h"

#include "formats/life-detect.h"

#include "core/life-error.h"
#include "formats/life-drawing.h"

#include <glib/gi18n.h>

/* How far into a file a pattern is looked for. */
#define MAX_SEARCH ((gsize) 16 << 20)

/* Fewer lines of two numbers could be anything. */
#define MIN_PAIRS 3

#define PICTURE_LIVE "Oo*"
#define PICTURE "." PICTURE_LIVE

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
      const char mark = first_mark (line);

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

/* RLE with no header, amid prose: an unbroken run of its characters that has rows and an end. */
static const char *
find_bare_rle (LifeSpan text)
{
  const char *start = NULL;
  LifeSpan line;

  while (life_span_take_line (&text, &line))
    {
      const char *bang = memchr (line.start, '!', life_span_length (line));
      const LifeSpan filled = life_span_strip ((LifeSpan){ line.start, bang ? bang : line.end });
      LifeSpan data = { filled.end, filled.end };

      while (data.start > filled.start && data.start[-1]
             && strchr (LIFE_DIGITS "bo$", data.start[-1]))
        data.start--;
      if (!start || data.start > filled.start || (data.start == data.end && !bang))
        start = (data.start == filled.start || !g_ascii_isalnum (data.start[-1]))
                        && life_span_has_any (data, "bo")
                        && life_span_has_any (data, LIFE_DIGITS "$")
                    ? data.start
                    : NULL;
      if (bang && start && life_span_has_any ((LifeSpan){ start, bang }, "$")
          && life_span_has_any ((LifeSpan){ start, bang }, "o"))
        return start;
      start = bang ? NULL : start;
    }
  return NULL;
}

/* Life 1.06 without its first line. A spreadsheet may head the columns. */
static const char *
find_pairs (LifeSpan text)
{
  LifeSpan line, headed = text;
  const char *start;
  guint count = 0;
  gint64 x, y;

  if (life_span_take (&headed, "x")
      && (life_span_take (&headed, ","), life_span_take (&headed, "y")))
    text = headed;
  for (start = text.start; life_span_take_line (&text, &line); count += first_mark (line) != '\0')
    if (first_mark (line) && !life_span_is_pair (life_span_strip (line), &x, &y))
      return NULL;
  return count >= MIN_PAIRS ? start : NULL;
}

static gboolean
settle_on (LifeFinding *finding, LifeFormat format, const char *start)
{
  finding->format = format;
  finding->start = start;
  return start != NULL;
}

static gboolean
accept_drawing (LifeFinding *finding, LifeSpan span)
{
  *finding = (LifeFinding){ LIFE_FORMAT_PLAINTEXT, span.start, span.end, .is_drawing = TRUE };
  return TRUE;
}

/* The formats that programs write, which the start of a file is enough to tell. */
static gboolean
find_regular (LifeSpan text, gboolean whole, LifeFinding *finding)
{
  *finding = (LifeFinding){ LIFE_FORMAT_RLE, text.start, .has_header = TRUE };
  if (find_marker (text, &finding->format))
    return TRUE;

  const Outline outline = make_outline (text);
  LifeSpan header = outline.first_line;
  gint64 width, height;

  if (life_rle_take_size (&header, &width, &height))
    return TRUE;
  /* The window may have cut the first line short. */
  if (!whole && outline.first_line.end == text.end)
    return FALSE;
  if (settle_on (finding, LIFE_FORMAT_RLE, find_rle (outline.body)))
    return TRUE;

  const Marks marks = find_marks (outline.body);
  const gboolean is_plain =
      marks.live && (marks.dots || (!marks.tabs && __builtin_popcount (marks.live) == 1));

  *finding = (LifeFinding){ .spaces_are_cells = !marks.dots };
  /* Under notes, a picture may be empty, whatever they mention */
  if ((is_plain && (first_mark (text) == '!' || !marks.others))
      || (first_mark (text) == '!' && marks.dots && !marks.live && !marks.others))
    return settle_on (finding, outline.placed ? LIFE_FORMAT_LIFE_105 : LIFE_FORMAT_PLAINTEXT,
                      text.start);
  return (is_bare_rle (outline.body, outline.commented)
          || is_bare_rle (outline.first_line, outline.commented))
         && !life_drawing_fills (text, NULL) && settle_on (finding, LIFE_FORMAT_RLE, text.start);
}

/* A picture or a list of places that is all of @text. */
static gboolean
find_home_made (LifeSpan text, LifeFinding *finding, GError **error)
{
  const char *pairs = find_pairs (make_outline (text).body);

  *finding = (LifeFinding){ 0 };
  if (!life_drawing_fills (text, pairs ? NULL : error))
    return settle_on (finding, LIFE_FORMAT_LIFE_106, pairs);
  if (pairs)
    return life_refuse (error,
                        _ ("there is no telling whether these are the places of cells or a picture "
                           "two cells wide; start places with the line “#Life 1.06”"));
  return accept_drawing (finding, text);
}

static gboolean
find_in_fence (LifeSpan text, LifeFinding *finding)
{
  const char *opened = NULL;
  LifeSpan line;

  while (life_span_take_line (&text, &line))
    {
      const LifeSpan code = { opened, line.start };

      if (!starts_with (line, "```") && !starts_with (line, "~~~"))
        continue;
      if (opened && (find_regular (code, TRUE, finding) || find_home_made (code, finding, NULL)))
        {
          finding->end =
              finding->format == LIFE_FORMAT_RLE && life_span_has_any (code, "!") ? NULL : code.end;
          return TRUE;
        }
      opened = opened ? NULL : text.start;
    }
  return FALSE;
}

/* For all of a text. Real cells come before an apgcode, which may be only a mention. */
static gboolean
find_irregular (LifeSpan text, LifeFinding *finding, GError **error)
{
  LifeSpan found;

  if (find_home_made (text, finding, error) || *error)
    return !*error;
  if (find_in_fence (text, finding))
    return TRUE;
  *finding = (LifeFinding){ 0 };
  /* A header that makes no sense must not be passed over. */
  if (!life_rle_starts_header (make_outline (text).first_line)
      && settle_on (finding, LIFE_FORMAT_RLE, find_bare_rle (text)))
    return TRUE;
  if (life_drawing_find (text, &found, error) || *error)
    return !*error && accept_drawing (finding, found);
  if (life_drawing_is_bracketed (text))
    return accept_drawing (finding, text);
  return settle_on (finding, LIFE_FORMAT_APGCODE, find_apgcode (make_outline (text).body));
}

/* What is meant as one of the formats: its reader says what is wrong with it, if anything. */
static gboolean
find_doubtful (LifeSpan text, LifeFinding *finding)
{
  const Outline outline = make_outline (text);
  const LifeSpan first = outline.first_line;
  const Marks marks = find_marks (outline.body);

  *finding = (LifeFinding){ .spaces_are_cells = !marks.dots };
  if ((first_mark (text) == '!' && marks.rows
       && (marks.live || !life_span_has_any (outline.body, LIFE_DIGITS) || !marks.others))
      || (life_span_has_only (first, PICTURE) && life_span_has_any (first, ".")
          && life_span_has_any (first, PICTURE_LIVE)))
    return settle_on (finding, outline.placed ? LIFE_FORMAT_LIFE_105 : LIFE_FORMAT_PLAINTEXT,
                      text.start);
  return life_rle_starts_header (first) && settle_on (finding, LIFE_FORMAT_RLE, text.start);
}

static gboolean
is_image (LifeSpan text)
{
  static const char *const signatures[] = { "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a",
                                            "RIFF",    "II*",          "MM",     "BM" };

  /* The short ones could start a word, but no text has a NUL */
  for (guint i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (life_span_length (text) >= 8
        && memcmp (text.start, signatures[i], strlen (signatures[i])) == 0)
      return memchr (text.start, '\0', life_span_length (text)) != NULL;
  return starts_with (text, "<svg");
}

/* Catagolue's names for what grows, or is too large or odd to spell. */
static gboolean
is_code_without_cells (LifeSpan text)
{
  gint64 period;

  return starts_with (text, "zz_") || starts_with (text, "ov_") || starts_with (text, "methuselah_")
         || starts_with (text, "messless_")
         || (life_span_take (&text, "yl") && life_span_take_number (&text, &period)
             && life_span_peek (text) == '_');
}

static gboolean
refuse (const LifeInput *input, GError **error)
{
  const LifeSpan text = input->unread;
  const char *code = g_strstr_len (text.start, (gssize) MIN (life_span_length (text), 200), "/yl");

  if (is_code_without_cells (code ? (LifeSpan){ code + 1, text.end } : text))
    return life_refuse (
        error,
        _ ("no pattern found: an apgcode of this kind only names a behaviour, and holds no cells"));
  if (starts_with (text, "http://") || starts_with (text, "https://") || starts_with (text, "www."))
    return life_refuse (error, _ ("no pattern found: this is a web address, so open it in a "
                                  "browser and copy the pattern"));
  if (life_span_length (input->unread) >= MAX_SEARCH)
    return life_refuse (error, _ ("no pattern found in the first 16 MiB"));
  return life_refuse (error, _ ("no pattern found"));
}

gboolean
life_find_first (LifeInput *input, LifeFinding *finding, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (!life_input_skip_blank_lines (input))
    return life_refuse (error, _ ("the file is empty"));
  /* Blank lines may have used up most of the window. */
  life_input_refill (input);
  if (starts_with (input->unread, "\xff\xfe") || starts_with (input->unread, "\xfe\xff"))
    return life_refuse (error, _ ("no pattern found: the file is UTF-16, so save it as UTF-8"));
  if (is_image (input->unread))
    {
      g_set_error_literal (
          error, LIFE_ERROR, LIFE_ERROR_IMAGE,
          _ ("no pattern found: this is an image, which only the window can turn into cells"));
      return FALSE;
    }

  for (gboolean whole = FALSE; !whole; life_input_refill (input))
    {
      whole = input->finished || life_span_length (input->unread) >= MAX_SEARCH;
      if (find_regular (input->unread, whole, finding))
        return TRUE;
    }
  if (input->finished && find_irregular (input->unread, finding, &fault))
    return TRUE;
  if (!fault)
    return find_doubtful (input->unread, finding) || refuse (input, error);
  /* The reader can tell on which line a picture has a slip */
  if (find_marks (make_outline (input->unread).body).others
      && find_doubtful (input->unread, finding))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

gboolean
life_find_next (LifeSpan text, const LifeFinding *first, LifeFinding *finding)
{
  LifeSpan found;

  *finding =
      (LifeFinding){ .spaces_are_cells = first->spaces_are_cells, .has_header = first->has_header };
  if (first->format == LIFE_FORMAT_RLE)
    return settle_on (finding, first->format,
                      first->has_header ? find_rle (text) : find_bare_rle (text));
  if (first->format == LIFE_FORMAT_APGCODE)
    return settle_on (finding, first->format, find_apgcode (text));
  if (first->format != LIFE_FORMAT_PLAINTEXT)
    return FALSE;
  if (starts_with (text, "!Name:"))
    return settle_on (finding, first->format, text.start);
  return first->end && life_drawing_find (text, &found, NULL) && accept_drawing (finding, found);
}
