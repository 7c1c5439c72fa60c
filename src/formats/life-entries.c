/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/life-entries.h"

#include "core/life-error.h"
#include "core/life-labels.h"
#include "core/rule/life-rule-file.h"
#include "formats/life-detect.h"
#include "formats/life-drawing.h"
#include "formats/life-embedded.h"

#include <glib/gi18n.h>

typedef struct
{
  LifeInput *input;
  const char *name;
  LifeRulePlaces *places;
  LifeRuleCache *rules;
  gboolean notes_only;
  gboolean is_cut_short; /* Not all that follows the first pattern is looked at */
  gboolean tables_come_first;
  LifeFinding first;
  gsize memory; /* What the entries so far have left of the budget */
} Reading;

/* Puts the place before the message. A @line of 0 is none. */
static void
blame (GError **error, const char *name, guint64 line)
{
  /* A fault in an embedded table has its own line. */
  if (name && error && g_str_has_prefix ((*error)->message, name)
      && (*error)->message[strlen (name)] == ':')
    return;
  if (name && line)
    g_prefix_error (error, "%s:%" G_GUINT64_FORMAT ": ", name, line);
  else if (name)
    g_prefix_error (error, "%s: ", name);
  else if (line)
    /* Translators: what is wrong with some pasted text follows, starting in lower case. */
    g_prefix_error (error, _ ("Line %lu: "), line);
}

/* Whether a LifeViewer script in @comments has @command. */
static gboolean
has_command (const char *comments, const char *command)
{
  LifeSpan text = { comments, comments + strlen (comments) };
  gboolean in_script = FALSE;

  for (text.start = strstr (comments, "[[") ?: text.end; text.start < text.end;)
    {
      const LifeSpan word = life_span_take_word (&text);
      const gsize length = life_span_length (word);

      if (length == 2 && (memcmp (word.start, "[[", 2) == 0 || memcmp (word.start, "]]", 2) == 0))
        in_script = *word.start == '[';
      else if (in_script && length == strlen (command) && memcmp (word.start, command, length) == 0)
        return TRUE;
    }
  return FALSE;
}

static LifeLoaded *
make_result (LifeReader *reader, LifeFormat format)
{
  g_autoptr (LifePattern) bare = life_pattern_new (reader->cells, reader->rule, &reader->grid);
  g_autoptr (LifePattern) aged = life_pattern_with_generation (bare, reader->generation);
  const char *comments = g_strchomp (reader->comments->str);
  g_autoptr (LifePattern) noted = life_pattern_with_notes (aged, reader->name, reader->author,
                                                           comments + strspn (comments, "\n"));
  const LifeRect corner = format == LIFE_FORMAT_RLE ? reader->frame : (LifeRect){ 0 };
  LifeLoaded *self = g_new (LifeLoaded, 1);

  if (has_command (comments, "PASTE") || has_command (comments, "RANDOMIZE"))
    life_reader_warn (
        reader, _ ("Its LifeViewer script adds cells (PASTE or RANDOMIZE), which were left out"));
  *self = (LifeLoaded){
    .warnings = g_ptr_array_ref (reader->warnings),
    .pattern = life_pattern_move_labels (noted, corner.x, corner.y),
    .format = format,
    .is_excerpt = reader->amid_prose,
    .has_rule = reader->has_rule,
    .has_position = reader->has_position,
    .frame = reader->frame,
    .dropped = reader->cells ? life_count_dropped (reader->cells, bare->cells) : 0,
  };
  return self;
}

/* What only closes the quotation of a pattern is no note. */
static gboolean
add_trailing_notes (LifeReader *reader, LifeSpan text, GError **error)
{
  LifeSpan line;

  life_span_take (&text, "[/code]");
  life_span_take (&text, "```");
  while (life_span_take_line (&text, &line))
    {
      LifeSpan bare = life_span_strip (line);
      const gboolean tagged = life_span_peek (bare) == '#';
      const char tag = tagged ? life_take_tag (&bare, "CcDNO") : '\0';

      if (reader->comments->len + life_span_length (line) >= LIFE_MAX_NOTES_SIZE)
        {
          if (!life_span_has_only ((LifeSpan){ line.start, text.end }, ""))
            life_reader_warn (reader, _ ("The text after the pattern was left out beyond 16 MiB"));
          break;
        }
      if (!tagged)
        life_reader_add_comment (reader, reader->amid_prose ? bare : line);
      else if (!life_reader_add_note (reader, tag, bare, error))
        return FALSE;
    }
  return TRUE;
}

/* A text with no place for a rule may still speak of one. */
static void
warn_of_rule (LifeReader *reader, LifeSpan text)
{
  const LifeSpan word = life_find_rule (text);
  g_autofree char *spelling = g_strndup (word.start, life_span_length (word));
  g_autoptr (LifeRule) rule = *spelling ? life_rule_parse (spelling, NULL, NULL) : NULL;

  if (rule && !life_rule_is_conway (rule))
    life_reader_warn (
        reader, _ ("The text mentions the rule %s, but the pattern was opened under Conway’s Life"),
        life_rule_get_name (rule));
}

static gboolean
read_found (LifeReader *reader, const LifeFinding *finding, GError **error)
{
  LifeSpan *unread = &reader->input->unread;
  const LifeSpan around = *unread;
  const gboolean is_whole = reader->input->finished;
  gboolean good;

  reader->amid_prose = finding->start > unread->start;
  reader->spaces_are_cells = finding->spaces_are_cells;
  unread->start = finding->start;
  if (finding->end)
    unread->end = finding->end;
  good = finding->is_drawing ? life_read_drawing (reader, error)
                             : life_format_get_class (finding->format)->read (reader, error);
  if (finding->end)
    unread->end = around.end;
  if (good && is_whole && !reader->has_rule && !finding->has_header
      && (reader->amid_prose || finding->is_drawing || finding->format == LIFE_FORMAT_APGCODE))
    warn_of_rule (reader, (LifeSpan){ around.start, MIN (around.end, unread->start + 1000) });
  return good;
}

/* Returns the text before the next pattern, whose start is NULL if there is none. A pattern at the
 * top of the file of @rule is only an example, and is passed over. */
static LifeSpan
find_next (const Reading *self, const LifeRule *rule, LifeFinding *finding)
{
  const LifeSpan unread = self->input->unread;
  const gboolean found = life_find_next (unread, &self->first, finding);
  const LifeSpan notes = { unread.start, found ? finding->start : unread.end };
  const char *file = life_rule_get_embedded_text (rule) ? life_find_rule_file (notes) : NULL;
  const char *logic = file ? life_find_rule_logic ((LifeSpan){ file, unread.end }) : NULL;

  if (!found
      || (file
          && !life_find_next ((LifeSpan){ logic ?: unread.end, unread.end }, &self->first,
                              finding)))
    finding->start = NULL;
  return (LifeSpan){ notes.start, file ?: notes.end };
}

/* Reads the pattern of @finding, and replaces that with the next one, whose start is NULL if there
 * is none. */
static LifeLoaded *
read_entry (Reading *self, LifeFinding *finding, GError **error)
{
  LifeInput *input = self->input;
  const LifeFormat format = finding->format;
  const gboolean is_first = self->first.start == NULL;
  LifeJob job = input->job ? *input->job : (LifeJob){ 0 };
  const gsize rules_size = life_rule_cache_get_size (self->rules);
  g_auto (LifeReader) reader;
  LifeLoaded *loaded;
  gboolean good;

  job.memory = MAX (self->memory, 1);
  life_reader_init (&reader, input, self->places, self->rules, &job);
  reader.notes_only = self->notes_only;
  reader.file_name = self->name;
  if (is_first)
    self->first = *finding;
  good = read_found (&reader, finding, error);
  if (!good)
    blame (error, self->name,
           reader.blamed_line ? reader.blamed_line : life_input_get_line_number (input));

  finding->start = NULL;
  if (self->notes_only || (is_first && !good && !life_format_get_class (format)->is_list))
    return good ? make_result (&reader, format) : NULL;

  if (is_first)
    self->is_cut_short = !life_input_gather (input, LIFE_MAX_NOTES_SIZE);
  if (self->is_cut_short)
    life_reader_warn (&reader, _ ("The text after the pattern was left out beyond 16 MiB"));

  const LifeSpan notes = find_next (self, reader.rule, finding);

  if (good && life_format_get_class (format)->has_trailing_notes)
    good = add_trailing_notes (&reader, notes, error);
  loaded = good ? make_result (&reader, format) : NULL;
  if (finding->start)
    self->memory -= MIN (self->memory, life_rule_cache_get_size (self->rules) - rules_size
                                           + (loaded ? life_loaded_get_size (loaded) : 0));
  return loaded;
}

/* Files that were joined may each bring a table of the same name. So on passing one, the pattern at
 * @start gets those before it or after it, whichever way round the first pattern had them. */
static void
take_own_tables (Reading *self, const char *start)
{
  const LifeSpan unread = self->input->unread, passed = { unread.start, start };
  guint64 line = life_input_get_line_number (self->input);
  LifeSpan own = passed;

  if (!life_find_rule_file (passed))
    return;
  if (!self->tables_come_first)
    own = life_find_next_rule_files ((LifeSpan){ start, unread.end });
  for (const char *at = unread.start; at < own.start; at++)
    line += *at == '\n';
  g_free (life_add_rule_files (self->places, own, self->name, line));
}

/* Takes over @loaded or @error. */
static void
add_entry (GPtrArray *entries, LifeLoaded *loaded, GError *error)
{
  if (loaded)
    loaded->is_excerpt = TRUE;
  life_entries_add (entries, loaded ? loaded->pattern->name : "", loaded, error);
}

static LifeLoaded *
read_all (Reading *self, LifeFinding *finding, GError **error)
{
  g_autoptr (GPtrArray) entries = life_entries_new ();
  GError *fault = NULL;
  LifeLoaded *loaded = read_entry (self, finding, &fault);

  if (!finding->start)
    {
      if (fault)
        g_propagate_error (error, fault);
      return loaded;
    }
  add_entry (entries, loaded, g_steal_pointer (&fault));
  for (const char *start = NULL; finding->start && finding->start != start
                                 && entries->len < LIFE_MAX_ENTRIES
                                 && life_job_check (self->input->job, NULL);)
    {
      start = finding->start;
      take_own_tables (self, start);
      loaded = read_entry (self, finding, &fault);
      add_entry (entries, loaded, g_steal_pointer (&fault));
    }
  if (finding->start && entries->len == LIFE_MAX_ENTRIES)
    life_entries_warn_of_more (entries);
  return life_entries_take_first (entries, error);
}

/* Whether the input is named as a rule file, or one starts in @top. */
static gboolean
is_rule_file (const Reading *self, LifeSpan top)
{
  const LifeRuleFileKind kind =
      self->name ? life_rule_file_get_kind (self->name, NULL) : LIFE_RULE_FILE_NONE;
  const char *start = life_find_rule_file (top);

  return (kind != LIFE_RULE_FILE_NONE && kind != LIFE_RULE_FILE_COLORS)
         || life_span_starts_with (self->input->unread, "@RULE ")
         || (start && life_find_rule_logic ((LifeSpan){ start, self->input->unread.end }));
}

/* A rule file may come before its pattern, or be all there is. */
static gboolean
find_first (Reading *self, LifeFinding *finding, GError **error)
{
  LifeInput *input = self->input;
  g_autoptr (GError) fault = NULL;
  const gboolean found = life_find_first (input, finding, &fault);
  const LifeSpan before = { input->unread.start, found ? finding->start : input->unread.end };

  if (is_rule_file (self, before)
      && !(found && finding->has_header && life_find_rule_logic (before)))
    return life_fail (error, LIFE_ERROR_RULE_FILE, _ ("this is a rule file, not a pattern"));
  self->tables_come_first = found && life_find_rule_logic (before);
  if (self->tables_come_first)
    g_free (
        life_add_rule_files (self->places, before, self->name, life_input_get_line_number (input)));
  if (!found)
    g_propagate_error (error, g_steal_pointer (&fault));
  return found;
}

LifeLoaded *
life_read_entries (LifeInput *input, const char *name, LifeRulePlaces *places, LifeRuleCache *rules,
                   gboolean notes_only, GError **error)
{
  Reading self = { input, name,       places,
                   rules, notes_only, .memory = life_job_get_memory (input->job) };
  g_autoptr (GError) fault = NULL;
  g_autoptr (LifeLoaded) loaded = NULL;
  LifeFinding finding;

  if (find_first (&self, &finding, &fault))
    loaded = read_all (&self, &finding, &fault);
  else
    blame (&fault, name, 0);
  if (loaded && input->gunzip && !notes_only)
    life_input_drain (input);

  /* If the input broke off, that is the error to report, whatever the reader made of it. */
  if (input->error || !life_job_check (input->job, &input->error))
    {
      g_propagate_error (error, g_error_copy (input->error));
      blame (error, name, 0);
      return NULL;
    }
  if (fault)
    g_propagate_error (error, g_steal_pointer (&fault));
  return g_steal_pointer (&loaded);
}
