/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/help/life-manual.h"

#include "core/life-text.h"
#include "ui/help/life-markdown.h"

#include <glib/gi18n.h>

#define MAX_RESULTS 20
#define EXCERPT_LENGTH 160

static const char *const pages[] = { "user-guide.md",   "teaching.md", "building.md", "analysis.md",
                                     "patterns.md",     "rules.md",    "formats.md",  "scripts.md",
                                     "command-line.md", "limits.md" };

typedef struct
{
  const char *page;
  guint level;
  char *heading;
  GString *text; /* Plain, with a line for each paragraph or row of a table */
} Section;

static void
section_clear (gpointer data)
{
  g_free (((Section *) data)->heading);
  g_string_free (((Section *) data)->text, TRUE);
}

char *
life_manual_dup_page (const char *name)
{
  g_autofree char *path = g_strconcat (LIFE_APP_PATH "/docs/", name, NULL);
  g_autoptr (GBytes) text =
      g_str_has_suffix (name, ".md") ? g_resources_lookup_data (path, 0, NULL) : NULL;

  return text ? g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text)) : NULL;
}

static void
add_sections (GArray *sections, const char *page, const GRegex *marks)
{
  g_autofree char *text = life_manual_dup_page (page);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gboolean in_code = FALSE;

  for (char **line = lines; *line; line++)
    {
      const guint level = in_code ? 0 : strspn (*line, "#");
      g_autofree char *plain = g_regex_replace_literal (marks, *line + level, -1, 0, "", 0, NULL);

      in_code ^= g_str_has_prefix (*line, "```");
      g_strstrip (g_strdelimit (plain, "|", ' '));
      if (level > 0)
        g_array_append_vals (
            sections, &(Section){ page, level, g_steal_pointer (&plain), g_string_new (NULL) }, 1);
      else
        g_string_append_printf (g_array_index (sections, Section, sections->len - 1).text, "%s%c",
                                plain, **line == '|' || !**line ? '\n' : ' ');
    }
}

static GArray *
list_sections (void)
{
  g_autoptr (GRegex) marks = g_regex_new ("!\\[.*|\\]\\([^)]*\\)|[][*`\\\\<>]|---", 0, 0, NULL);
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (Section));

  g_array_set_clear_func (sections, section_clear);
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    add_sections (sections, pages[i], marks);
  return sections;
}

static void
add_link (GString *markdown, const Section *section)
{
  g_autofree char *anchor = life_markdown_make_anchor (section->heading);

  g_string_append_printf (markdown, "[%s](%s#%s)", section->heading, section->page, anchor);
}

char *
life_manual_make_contents (void)
{
  g_autoptr (GArray) sections = list_sections ();
  GString *markdown = g_string_new (NULL);

  g_string_printf (markdown, "# %s", _ ("Contents"));
  for (const Section *section = (Section *) sections->data;
       section < (Section *) sections->data + sections->len; section++)
    if (section->level == 1)
      g_string_append_printf (markdown, "\n\n### [%s](%s)\n\n", section->heading, section->page);
    else if (section->level == 2)
      add_link (g_string_append (markdown, markdown->str[markdown->len - 1] == ')' ? " · " : ""),
                section);
  return g_string_free (markdown, FALSE);
}

/* The first paragraph or row that has the words, or else the very first. */
static char *
make_excerpt (const Section *section, const char *query)
{
  g_auto (GStrv) lines =
      g_strsplit (section->text->str + strspn (section->text->str, "\n "), "\n", -1);

  for (char **line = lines; *line; line++)
    if (g_str_match_string (query, *line, TRUE))
      return life_text_shorten (*line, EXCERPT_LENGTH);
  return life_text_shorten (*lines ?: "", EXCERPT_LENGTH);
}

char *
life_manual_search (const char *query)
{
  g_autoptr (GArray) sections = list_sections ();
  GString *markdown = g_string_new (NULL);
  const char *title = NULL;
  guint n_results = 0;

  for (guint i = 0; i < 2 * sections->len && n_results < MAX_RESULTS; i++)
    {
      const Section *section =
          &g_array_index (sections, Section, i < sections->len ? i : i - sections->len);
      const gboolean is_in_heading = g_str_match_string (query, section->heading, TRUE);
      g_autofree char *excerpt = NULL;

      title = section->level == 1 ? section->heading : title;
      if (i < sections->len
              ? !is_in_heading
              : is_in_heading || !g_str_match_string (query, section->text->str, TRUE))
        continue;
      excerpt = make_excerpt (section, query);
      add_link (g_string_append (markdown, "### "), section);
      g_string_append_printf (markdown, "\n\n*%s.* %s\n\n", title, excerpt);
      n_results++;
    }
  if (n_results == 0)
    g_string_append (markdown, _ ("Nothing was found. The manual is in English."));
  return g_string_free (markdown, FALSE);
}
