/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-text.h"

#include <string.h>

#define MAX_UTF8_BYTES 4
#define MAX_LINE_LENGTH 2000
/* A word joiner, which is invisible, marks the line end as none of the text's own. */
#define FOLD "\u2060\n"

char *
life_text_shorten (const char *text, glong max_length)
{
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) strnlen (text, MAX_UTF8_BYTES * (max_length + 1)));

  if (g_utf8_strlen (valid, -1) <= max_length)
    return g_steal_pointer (&valid);
  *g_utf8_offset_to_pointer (valid, max_length) = '\0';
  return g_strconcat (valid, "…", NULL);
}

char *
life_text_fold (const char *text, gsize length)
{
  GString *folded = g_string_sized_new (length);
  guint column = 0;

  for (const char *p = text; p < text + length; p = g_utf8_next_char (p))
    {
      column = *p == '\n' ? 0 : column + 1;
      if (column > MAX_LINE_LENGTH)
        {
          g_string_append (folded, FOLD);
          column = 1;
        }
      g_string_append_len (folded, p, g_utf8_next_char (p) - p);
    }
  return g_string_free (folded, FALSE);
}

char *
life_text_unfold (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, FOLD, -1);

  return g_strjoinv (NULL, parts);
}
