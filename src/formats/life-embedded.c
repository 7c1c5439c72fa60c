/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/life-embedded.h"

#include "core/life-error.h"

#include <glib/gi18n.h>

/* A rule file behind more cells than this is not found. */
#define MAX_SEARCHED ((gsize) 256 << 20)

static const char *
find_section (LifeSpan text, const char *head)
{
  for (const char *at = text.start; (at = memmem (at, text.end - at, head, strlen (head))); at++)
    {
      const char *start = at;

      while (start > text.start && start[-1] != '\n' && start[-1] != '\r' && at - start < 100)
        start--;
      if (life_span_length (life_span_strip ((LifeSpan){ start, at })) == 0)
        return at;
    }
  return NULL;
}

const char *
life_find_rule_file (LifeSpan text)
{
  return find_section (text, "@RULE ");
}

const char *
life_find_rule_logic (LifeSpan text)
{
  const char *table = find_section (text, "@TABLE");

  return find_section ((LifeSpan){ text.start, table ?: text.end }, "@TREE") ?: table;
}

/* It ends at the next one, or at a pattern or the end of a quotation after its table. */
static const char *
find_end (LifeSpan text)
{
  LifeSpan line;

  text.end = life_find_rule_file ((LifeSpan){ text.start + 2, text.end }) ?: text.end;
  text.start = life_find_rule_logic (text) ?: text.end;
  while (life_span_take_line (&text, &line))
    {
      const char *start = line.start;

      if (life_rle_starts_header (line) || life_span_take (&line, "[/code]")
          || life_span_take (&line, "```"))
        return start;
    }
  return text.end;
}

char *
life_add_rule_files (LifeRulePlaces *places, LifeSpan text, const char *label, guint64 line)
{
  char *name = NULL;

  for (LifeSpan file; (file.start = life_find_rule_file (text));)
    {
      LifeSpan rest = { file.start + strlen ("@RULE"), text.end }, head;

      for (; text.start < file.start; text.start++)
        line += *text.start == '\n' || (*text.start == '\r' && text.start[1] != '\n');
      file.end = find_end (text);
      life_span_take_line (&rest, &head);
      head = life_span_take_word (&head);

      g_autoptr (GBytes) bytes =
          g_bytes_new (file.start, MIN (life_span_length (file), LIFE_MAX_RULE_FILE_SIZE));

      g_free (name);
      name = g_utf8_make_valid (head.start, life_span_length (head));
      life_rule_places_add_text (places, name, label ?: name, line, bytes);
      text.start += 2;
    }
  return name;
}

gboolean
life_reader_set_embedded_rule (LifeReader *reader, LifeSpan text, GError **error)
{
  g_autofree char *spelling = g_strndup (text.start, life_span_length (text));
  const LifeSpan copy = { spelling, spelling + strlen (spelling) };
  g_autofree char *embedded = NULL;
  g_autoptr (GError) fault = NULL;
  LifeInput *input = reader->input;

  if (life_rule_text_is_notation (spelling) && life_reader_set_rule (reader, copy, NULL))
    return TRUE;
  if (!input->has_given_rules)
    {
      const guint64 line = life_input_get_line_number (input);

      life_input_gather (input, MIN (MAX_SEARCHED, life_job_get_memory (reader->job) / 2));
      embedded = life_add_rule_files (
          reader->places, input->unread, reader->file_name,
          line + (input->unread.start[-1] == '\n' || input->unread.start[-1] == '\r'));
      input->has_given_rules = TRUE;
    }
  if (life_reader_set_rule (reader, copy, &fault))
    return TRUE;
  if (embedded && fault->code == LIFE_ERROR_NO_RULE)
    return life_refuse (error, _ ("the header names the rule “%.160s”, but @RULE names “%.160s”"),
                        g_strstrip (g_strdelimit (spelling, ":", '\0')), embedded);
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}
