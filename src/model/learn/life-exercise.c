/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/life-exercise.h"

#include "core/life-edit.h"
#include "core/life-error.h"
#include "core/life-text.h"
#include "formats/life-format.h"

#include <glib/gi18n.h>

/* Bytes, for the start that an answer carries */
#define MAX_GIVEN_LENGTH (1 << 20)
#define GIVEN_MEMORY (32 << 20)

typedef enum
{
  KEY_TASK,
  KEY_HINT,
  KEY_PRAISE,
  KEY_GOAL,
  KEY_PERIOD,
  KEY_CHANGES,
  KEY_KEEP,
  KEY_BEAT,
  KEY_COURSE,
  KEY_GIVEN,
  N_KEYS
} Key;

static const char *const keys[N_KEYS] = { "Task",    "Hint", "Praise", "Goal",   "Period",
                                          "Changes", "Keep", "Beat",   "Course", "Given" };

/* N_KEYS for a line that is none of ours. */
static Key
split_line (const char *line, const char **value)
{
  Key key = 0;

  line += strspn (line, " \t");
  for (; key < N_KEYS; key++)
    {
      const gsize length = strlen (keys[key]);

      if (g_ascii_strncasecmp (line, keys[key], length) == 0 && line[length] == ':')
        {
          *value = line + length + 1 + strspn (line + length + 1, " \t");
          break;
        }
    }
  return key;
}

/* The values of each key, or NULL. Lines with the same key are joined. */
typedef struct
{
  GString *values[N_KEYS];
} Lines;

static void
lines_clear (Lines *self)
{
  for (Key key = 0; key < N_KEYS; key++)
    if (self->values[key])
      g_string_free (self->values[key], TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lines, lines_clear)

static void
lines_init (Lines *self, const char *comments)
{
  g_auto (GStrv) lines = g_strsplit (comments, "\n", -1);

  for (char **line = lines; *line; line++)
    {
      const char *value = NULL;
      const Key key = split_line (g_strchomp (*line), &value);

      if (key < N_KEYS && self->values[key])
        g_string_append_printf (self->values[key], "%c%s", key == KEY_GIVEN ? '\n' : ' ', value);
      else if (key < N_KEYS)
        self->values[key] = g_string_new (value);
    }
}

static const char *
get_value (const Lines *self, Key key)
{
  return self->values[key] ? self->values[key]->str : "";
}

static gboolean
read_number (const Lines *self, Key key, guint64 limit, guint64 *number, GError **error)
{
  LIFE_NUMBER (parsed);

  if (*get_value (self, key)
      && (!life_number_parse (get_value (self, key), parsed, NULL)
          || mpz_cmp_ui (parsed, limit) > 0))
    return life_refuse (error, _ ("The exercise’s “%s” must be a number up to %lu"), keys[key],
                        limit);
  *number = mpz_get_ui (parsed);
  return TRUE;
}

static gboolean
read_terms (const Lines *self, LifeTerms *terms, GError **error)
{
  guint64 period = 0, max_changes = 0;

  if (!(terms->goal = life_find_goal (get_value (self, KEY_GOAL))))
    return life_refuse (error, _ ("The exercise’s goal “%.100s” is not known"),
                        get_value (self, KEY_GOAL));
  if (!read_number (self, KEY_PERIOD, LIFE_MAX_EXERCISE_PERIOD, &period, error)
      || !read_number (self, KEY_CHANGES, LIFE_MAX_EXERCISE_CELLS, &max_changes, error)
      || !read_number (self, KEY_BEAT, G_MAXINT, &terms->to_beat, error))
    return FALSE;
  terms->period = terms->goal->takes_period ? period : 0;
  terms->max_changes = max_changes;
  terms->keeps_cells =
      self->values[KEY_KEEP] && g_ascii_strcasecmp (get_value (self, KEY_KEEP), "no");
  return TRUE;
}

/* Without the lines of the keys from @first on. It ends with a line break unless it is empty. */
static GString *
filter_lines (const char *comments, Key first)
{
  g_auto (GStrv) lines = g_strsplit (comments, "\n", -1);
  GString *kept = g_string_new (NULL);

  for (char **line = lines; *line; line++)
    {
      const char *value = NULL;
      const Key key = split_line (*line, &value);

      if (key < first || key == N_KEYS)
        g_string_append_printf (kept, "%s\n", *line);
    }
  return kept;
}

/* Takes over @comments. */
static LifePattern *
with_notes (const LifePattern *pattern, const char *name, const char *author, GString *comments)
{
  g_autofree char *text = g_strchomp (g_string_free (comments, FALSE));

  return life_pattern_with_notes (pattern, name, author, text);
}

/* On the plane, the start is noted as seen from the answer's corner. So the two stay together where
 * a forum or a format drops the position. @sign is -1 to note it, and 1 to read it. */
static LifePattern *
shift_by_corner (const LifePattern *start, const LifePattern *answer, int sign)
{
  g_autoptr (LifeCells) cells = NULL;
  LifeRect box;

  if (!life_grid_is_endless (&start->grid) || !life_cells_get_rect (answer->cells, &box))
    return life_pattern_ref (start);
  cells = life_cells_translate (start->cells, sign * box.x, sign * box.y);
  return life_pattern_with_cells (start, cells);
}

static LifePattern *
read_start (const Lines *lines, const LifePattern *pattern, GError **error)
{
  g_autoptr (LifeLoaded) given = NULL;
  g_autoptr (LifePattern) start = NULL;
  LifeRect box;

  if (!lines->values[KEY_GIVEN])
    start = life_pattern_ref (pattern);
  else if (lines->values[KEY_GIVEN]->len <= MAX_GIVEN_LENGTH
           && (given = life_load_text (get_value (lines, KEY_GIVEN),
                                       &(LifeJob){ .memory = GIVEN_MEMORY }, NULL)))
    start = shift_by_corner (given->pattern, pattern, 1);

  if (!start)
    life_refuse (error, _ ("The cells that the exercise starts from cannot be read"));
  else if (life_cells_count (start->cells) > LIFE_MAX_EXERCISE_CELLS
           || !life_cells_get_rect (start->cells, &box))
    life_fail (error, LIFE_ERROR_LIMIT, _ ("An exercise can start from at most 20,000 cells"));
  else
    return with_notes (start, pattern->name, pattern->author,
                       filter_lines (pattern->comments, KEY_GIVEN));
  return NULL;
}

static char *
dup_text (const LifeExercise *self, const char *text, glong max_length)
{
  return life_text_shorten (self->course_id && *text ? _ (text) : text, max_length);
}

LifeExercise *
life_exercise_read (const LifePattern *pattern, GError **error)
{
  g_autoptr (LifeExercise) self = NULL;
  g_auto (Lines) lines = { 0 };

  /* Notes may be megabytes long, and few have a task. */
  if (strcasestr (pattern->comments, "Task:"))
    lines_init (&lines, pattern->comments);
  if (!lines.values[KEY_TASK] || !lines.values[KEY_GOAL])
    return NULL;

  self = g_new0 (LifeExercise, 1);
  if (!read_terms (&lines, &self->terms, error)
      || !(self->start = read_start (&lines, pattern, error)))
    return NULL;
  self->is_answer = lines.values[KEY_GIVEN] != NULL;
  self->course_id = lines.values[KEY_COURSE] ? g_strdup (get_value (&lines, KEY_COURSE)) : NULL;
  self->title = *pattern->name ? dup_text (self, pattern->name, LIFE_MAX_TITLE_LENGTH)
                               : g_strdup (_ ("Exercise"));
  self->task = dup_text (self, get_value (&lines, KEY_TASK), LIFE_MAX_MESSAGE_LENGTH);
  self->hint = dup_text (self, get_value (&lines, KEY_HINT), LIFE_MAX_MESSAGE_LENGTH);
  self->praise = dup_text (self, get_value (&lines, KEY_PRAISE), LIFE_MAX_MESSAGE_LENGTH);
  return g_steal_pointer (&self);
}

void
life_exercise_free (LifeExercise *self)
{
  life_pattern_set (&self->start, NULL);
  g_free (self->course_id);
  g_free (self->title);
  g_free (self->task);
  g_free (self->hint);
  g_free (self->praise);
  g_free (self);
}

gboolean
life_exercise_equal (const LifeExercise *a, const LifeExercise *b)
{
  return g_str_equal (a->title, b->title) && g_str_equal (a->start->comments, b->start->comments)
         && life_pattern_equal (a->start, b->start);
}

static char *
dup_line (const char *text)
{
  return g_strstrip (g_strdelimit (g_strdup (text), "\r\n\t\v\f", ' '));
}

static void
add_text (GString *comments, Key key, const char *text)
{
  g_autofree char *line = dup_line (text);

  if (*line || key == KEY_TASK)
    g_string_append_printf (comments, "%s: %s\n", keys[key], line);
}

static void
add_number (GString *comments, Key key, guint64 number)
{
  if (number > 0)
    g_string_append_printf (comments, "%s: %lu\n", keys[key], number);
}

LifePattern *
life_pattern_with_exercise (const LifePattern *pattern, const char *title, const char *task,
                            const char *hint, const LifeTerms *terms)
{
  g_autoptr (LifePattern) start = life_pattern_new (pattern->cells, pattern->rule, &pattern->grid);
  g_autofree char *name = dup_line (title);
  /* The pattern's own notes could give the answer away. */
  GString *comments = g_string_new (NULL);

  add_text (comments, KEY_TASK, task);
  add_text (comments, KEY_HINT, hint);
  add_text (comments, KEY_GOAL, terms->goal->name);
  add_number (comments, KEY_PERIOD, terms->goal->takes_period ? terms->period : 0);
  add_number (comments, KEY_CHANGES, terms->max_changes);
  add_text (comments, KEY_KEEP, terms->keeps_cells ? "yes" : "");
  add_number (comments, KEY_BEAT, terms->to_beat);
  return with_notes (start, name, NULL, comments);
}

LifePattern *
life_exercise_strip (const LifeExercise *self, const LifePattern *pattern)
{
  return with_notes (pattern, self->title, pattern->author, filter_lines (pattern->comments, 0));
}

LifePattern *
life_exercise_note_start (const LifeExercise *self, const LifePattern *answer)
{
  g_autoptr (LifePattern) shifted = shift_by_corner (self->start, answer, -1);
  g_autoptr (LifePattern) bare = life_pattern_with_notes (shifted, NULL, NULL, NULL);
  g_autofree char *rle = life_save_text (bare, LIFE_FORMAT_RLE, G_MAXSIZE, NULL, NULL);
  g_auto (GStrv) lines = g_strsplit (rle ?: "", "\n", -1);
  GString *comments = filter_lines (answer->comments, KEY_GIVEN);

  for (char **line = lines; *line; line++)
    add_text (comments, KEY_GIVEN, *line);
  return with_notes (answer, answer->name, answer->author, comments);
}
