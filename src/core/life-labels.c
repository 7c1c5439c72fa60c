/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-labels.h"

#include "core/life-text.h"

#define NUMBER "(-?\\d{1,18})(\\.\\d*)?"

enum
{
  GROUP_X = 1,
  GROUP_Y = 3,
  GROUP_TEXT = 5,
};

/* The matches of the labels in @comments, or NULL if it can have none. */
static GMatchInfo *
match_labels (const char *comments)
{
  const char *script = strstr (comments, "[[");
  g_autoptr (GRegex) regex = NULL;
  GMatchInfo *match = NULL;

  if (!script || !strstr (script, "LABEL"))
    return NULL;
  regex = g_regex_new ("(?<=\\s)LABEL\\s+" NUMBER "\\s+" NUMBER
                       "\\s+-?[\\d.]+\\s+(?:FIXED\\s+)?\"([^\"]*)\"",
                       G_REGEX_RAW, 0, NULL);
  g_regex_match_full (regex, comments, -1, (int) (script - comments), 0, &match, NULL);
  return match;
}

static gboolean
has_match (const GMatchInfo *match)
{
  return match && g_match_info_matches (match);
}

static gint64
read_coordinate (const GMatchInfo *match, int group)
{
  int start = 0;

  g_match_info_fetch_pos (match, group, &start, NULL);
  return g_ascii_strtoll (g_match_info_get_string (match) + start, NULL, 10);
}

static void
label_clear (gpointer label)
{
  g_free (((LifeLabel *) label)->text);
}

GArray *
life_pattern_list_labels (const LifePattern *self)
{
  g_autoptr (GMatchInfo) match = match_labels (self->comments);
  GArray *labels = g_array_new (FALSE, FALSE, sizeof (LifeLabel));

  g_array_set_clear_func (labels, label_clear);
  for (; has_match (match) && labels->len < LIFE_MAX_LABELS; g_match_info_next (match, NULL))
    {
      g_autofree char *written = g_match_info_fetch (match, GROUP_TEXT);
      g_autoptr (GString) text = g_string_new (written);
      LifeLabel label = { read_coordinate (match, GROUP_X), read_coordinate (match, GROUP_Y) };

      g_string_replace (text, "\\n", "\n", 0);
      label.text = life_text_shorten (text->str, LIFE_MAX_LABEL_LENGTH);
      g_array_append_val (labels, label);
    }
  return labels;
}

static LifePattern *
with_comments (const LifePattern *self, const GString *comments)
{
  return life_pattern_with_notes (self, self->name, self->author, comments->str);
}

LifePattern *
life_pattern_add_label (const LifePattern *self, const LifeLabel *label, double zoom)
{
  g_autofree char *shortened = life_text_shorten (label->text, LIFE_MAX_LABEL_LENGTH);
  g_autoptr (GString) text = g_string_new (shortened);
  g_autoptr (GString) comments = g_string_new (self->comments);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (*text->str == '"')
    g_string_replace (text, "\"", "“", 1);
  g_string_replace (text, " \"", " “", 0);
  g_string_replace (text, "\"", "”", 0);
  g_string_replace (text, "\n", "\\n", 0);
  /* LifeViewer takes no zoom beyond these. */
  g_ascii_formatd (digits, sizeof digits, "%.3g", CLAMP (zoom, 0.0625, 64));
  g_string_append_printf (comments, "%s[[ LABEL %ld %ld %s \"%s\" ]]", comments->len ? "\n" : "",
                          label->x, label->y, digits, text->str);
  return with_comments (self, comments);
}

LifePattern *
life_pattern_remove_label (const LifePattern *self, guint index)
{
  g_autoptr (GMatchInfo) match = match_labels (self->comments);
  g_autoptr (GString) comments = g_string_new (self->comments);
  int start = 0, end = 0;

  for (; has_match (match) && index > 0; index--)
    g_match_info_next (match, NULL);
  if (has_match (match))
    g_match_info_fetch_pos (match, 0, &start, &end);
  /* A script that held nothing else goes too, and so does its line. */
  if (start >= 3 && g_str_has_prefix (comments->str + start - 3, "[[ ")
      && g_str_has_prefix (comments->str + end, " ]]"))
    {
      start -= 3;
      end += 3;
      if (start == 0 && comments->str[end] == '\n')
        end++;
      else if (start > 0 && comments->str[start - 1] == '\n' && strchr ("\n", comments->str[end]))
        start--;
    }
  return with_comments (self, g_string_erase (comments, start, end - start));
}

/* Copies what comes before the number, and returns where it ends. Its fraction stays as it is. */
static int
move_coordinate (GString *moved, const GMatchInfo *match, int group, int copied, gint64 value)
{
  int start = 0, end = 0;

  g_match_info_fetch_pos (match, group, &start, &end);
  g_string_append_len (moved, g_match_info_get_string (match) + copied, start - copied);
  g_string_append_printf (moved, "%ld", value);
  return end;
}

LifePattern *
life_pattern_map_labels (const LifePattern *self, LifeLabelMoveFunc move, gpointer data)
{
  g_autoptr (GMatchInfo) match = match_labels (self->comments);
  g_autoptr (GString) moved = g_string_new (NULL);
  int copied = 0;

  if (!has_match (match))
    return life_pattern_ref (self);
  for (; has_match (match); g_match_info_next (match, NULL))
    {
      const LifeCell place =
          move ((LifeCell){ read_coordinate (match, GROUP_X), read_coordinate (match, GROUP_Y), 1 },
                data);

      copied = move_coordinate (moved, match, GROUP_X, copied, place.x);
      copied = move_coordinate (moved, match, GROUP_Y, copied, place.y);
    }
  return with_comments (self, g_string_append (moved, self->comments + copied));
}

static LifeCell
shift (LifeCell place, gpointer data)
{
  const LifeCell *by = data;

  return (LifeCell){ place.x + by->x, place.y + by->y };
}

LifePattern *
life_pattern_move_labels (const LifePattern *self, gint64 dx, gint64 dy)
{
  return dx != 0 || dy != 0 ? life_pattern_map_labels (self, shift, &(LifeCell){ dx, dy })
                            : life_pattern_ref (self);
}
