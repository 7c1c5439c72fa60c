/* SPDX-License-Identifier: GPL-3.0-or-later */

/* make-soup RULE WIDTH HEIGHT SEED FILE: saves a soup that is half full. */

#include "core/life-soup.h"
#include "formats/life-format.h"

static gboolean
make_soup (char **arguments, GError **error)
{
  const gint64 width = g_ascii_strtoll (arguments[1], NULL, 10);
  const gint64 height = g_ascii_strtoll (arguments[2], NULL, 10);
  const LifeSoup soup = { .density = 0.5, .seed = g_ascii_strtoull (arguments[3], NULL, 10) };
  g_autoptr (GFile) file = g_file_new_for_path (arguments[4]);
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) pattern = NULL;
  g_autoptr (LifeRule) rule = NULL;
  LifeGrid grid;

  rule = life_rule_and_grid_parse (arguments[0], NULL, &grid, error);
  if (!rule)
    return FALSE;
  cells = life_soup_make (&soup, &(LifeRect){ -(width / 2), -(height / 2), width, height }, NULL,
                          error);
  if (!cells)
    return FALSE;
  pattern = life_pattern_new (cells, rule, &grid);
  return life_save_file (pattern, file, NULL, NULL, NULL, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 6)
    return 2;
  if (make_soup (argv + 1, &error))
    return 0;
  g_printerr ("%s\n", error->message);
  return 1;
}
