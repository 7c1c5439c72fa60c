/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any rule and grid that are accepted must come back the same from their canonical spelling. */

#include "core/rule/life-rule.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autofree char *canonical = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeRule) rule = NULL;
  g_autoptr (LifeRule) same_rule = NULL;
  LifeGrid grid, same_grid;

  rule = life_rule_and_grid_parse (text, NULL, &grid, &error);
  if (!rule)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  canonical = life_rule_and_grid_to_string (rule, &grid);
  same_rule = life_rule_and_grid_parse (canonical, NULL, &same_grid, &error);
  g_assert_no_error (error);
  g_assert_true (life_rule_equal (rule, same_rule));
  g_assert_true (life_grid_equal (&grid, &same_grid));
  return 0;
}
