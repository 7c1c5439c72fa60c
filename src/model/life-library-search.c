/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Matching what is typed in the sidebar against a pattern's words. */

#include "model/life-library-private.h"

char *
life_search_fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *apart = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (" ");

  for (const char *p = apart; p && *p; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (g_unichar_isalnum (c) || c == '/')
        g_string_append_unichar (folded, c);
      else if (!g_unichar_ismark (c) && folded->str[folded->len - 1] != ' ')
        g_string_append_c (folded, ' ');
    }
  g_string_append_c (folded, ' ');
  return g_string_free (folded, FALSE);
}

GStrv
life_search_parse (const char *query)
{
  g_autofree char *folded = life_search_fold (query);
  g_auto (GStrv) words = g_strsplit (g_strstrip (folded), " ", -1);
  g_autoptr (GStrvBuilder) terms = g_strv_builder_new ();

  for (char **word = words; *word; word++)
    {
      g_autofree char *term = NULL;

      /* A period or a speed matches only whole: p3 is not p30. */
      if ((g_str_equal (*word, "period") || g_str_equal (*word, "p")) && word[1]
          && g_ascii_isdigit (*word[1]))
        term = g_strdup_printf (" p%s ", *++word);
      else if (g_regex_match_simple ("^(p|\\d*c/)\\d+$", *word, 0, 0))
        term = g_strdup_printf (" %s ", *word);
      g_strv_builder_add (terms, term ? term : *word);
    }
  return g_strv_builder_end (terms);
}

gboolean
life_search_matches (const char *const *terms, const char *folded)
{
  for (; *terms; terms++)
    if (!strstr (folded, *terms))
      return FALSE;
  return TRUE;
}
