/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-csv.h"

/* A spreadsheet runs a field that begins like a formula, even in quotes, unless an apostrophe
 * comes first. */
void
life_csv_append (GString *csv, const char *text, char end)
{
  g_autoptr (GString) field = g_string_new (text);
  const char first = field->str[strspn (field->str, " ")];

  if (first != '\0' && strchr ("=+-@\t\r\n", first))
    g_string_prepend_c (field, '\'');
  if (strpbrk (field->str, "\",;\t\r\n"))
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_printf (csv, "\"%s\"%c", field->str, end);
    }
  else
    g_string_append_printf (csv, "%s%c", field->str, end);
}
