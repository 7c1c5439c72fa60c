/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/life-library-search.h"

#include <string.h>

#define DIGITS "0123456789"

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

static GStrv
split_words (const char *text)
{
  g_autofree char *folded = life_search_fold (text);

  return g_strsplit (g_strstrip (folded), " ", -1);
}

static gboolean
is_number (const char *word)
{
  return word && *word && word[strspn (word, DIGITS)] == '\0';
}

/* Reads p30, "period 30" or 2c/5 at *@word, and leaves that at the last word read. The result, or
 * NULL, has a space at each end, since it matches only whole: p3 is not p30. */
static char *
read_behaviour (char ***word)
{
  const char *first = **word;
  const char *speed = first + strspn (first, DIGITS);

  if ((g_str_equal (first, "period") || g_str_equal (first, "p")) && is_number ((*word)[1]))
    return g_strdup_printf (" p%s ", *++*word);
  if ((*first == 'p' && is_number (first + 1))
      || (g_str_has_prefix (speed, "c/") && is_number (speed + 2)))
    return g_strdup_printf (" %s ", first);
  return NULL;
}

char *
life_search_find_behaviours (const char *text)
{
  g_auto (GStrv) words = split_words (text);
  GString *found = g_string_new (NULL);

  for (char **word = words; *word; word++)
    {
      g_autofree char *behaviour = read_behaviour (&word);

      if (behaviour)
        g_string_append (found, behaviour);
    }
  return g_string_free (found, FALSE);
}

GStrv
life_search_parse (const char *query)
{
  g_auto (GStrv) words = split_words (query);
  g_autoptr (GStrvBuilder) terms = g_strv_builder_new ();

  for (char **word = words; *word; word++)
    {
      g_autofree char *behaviour = read_behaviour (&word);

      g_strv_builder_add (terms, behaviour ? behaviour : *word);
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
