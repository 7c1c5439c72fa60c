/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/life-golly-limits.h"

#include <glib/gi18n.h>

/* Of the cells that it reads one by one, rather than as a tree */
#define GOLLY_REACH 1000000000
#define GOLLY_LINE_LENGTH 20000

/* A table that was read from one of Golly's own folders need not travel with the pattern. */
static gboolean
needs_table (const LifeRule *rule)
{
  const char *path = life_rule_get_path (rule);

  return life_rule_get_embedded_text (rule) && !(path && strstr (path, "golly/Rules/"));
}

static char *
warn_of_rule (const LifeRule *rule, LifeFormat format, gboolean compressed)
{
  const char *name = life_rule_get_name (rule);

  if (!life_rule_golly_can_run (rule))
    return g_strdup_printf (_ ("Golly cannot run the rule %.100s"), name);
  if (format == LIFE_FORMAT_MACROCELL && !life_rule_golly_can_hash (rule))
    return g_strdup (_ ("Golly does not open a macrocell file under Larger than Life, or under a "
                        "rule that has B0 without S8"));
  if (needs_table (rule) && (format != LIFE_FORMAT_RLE || compressed))
    return g_strdup_printf (
        _ ("Golly takes a rule’s table only from RLE that is not compressed, so "
           "it opens this file only if it has the rule “%s” already"),
        name);
  return NULL;
}

static char *
warn_of_size (const LifeCells *cells, LifeFormat format)
{
  const LifeRect reach = { -GOLLY_REACH, -GOLLY_REACH, 2L * GOLLY_REACH + 1, 2L * GOLLY_REACH + 1 };
  LifeRect box;

  if (format == LIFE_FORMAT_MACROCELL || life_cells_is_empty (cells))
    return NULL;
  if (!life_cells_get_rect (cells, &box)
      || (format != LIFE_FORMAT_PLAINTEXT && !life_rect_covers (&reach, &box)))
    return g_strdup (_ ("Golly reads cells that lie more than a billion from the origin only from "
                        "a macrocell file"));
  if (format == LIFE_FORMAT_PLAINTEXT && box.width >= GOLLY_LINE_LENGTH)
    return g_strdup (_ ("Golly misreads plaintext whose rows have 20,000 cells or more"));
  return NULL;
}

char *
life_warn_of_golly (const LifePattern *pattern, LifeFormat format, gboolean compressed)
{
  /* Plaintext names no rule. */
  char *warning =
      format == LIFE_FORMAT_PLAINTEXT ? NULL : warn_of_rule (pattern->rule, format, compressed);

  return warning ?: warn_of_size (pattern->cells, format);
}

char *
life_warn_of_golly_3 (const LifePattern *pattern, LifeFormat format)
{
  if (format == LIFE_FORMAT_PLAINTEXT || life_rule_golly_3_can_run (pattern->rule)
      || !life_rule_golly_can_run (pattern->rule))
    return NULL;
  return g_strdup (_ ("Golly 5 runs this rule, but Golly 3.3 does not"));
}

gboolean
life_find_format_for_golly (const LifePattern *pattern, LifeFormat *format)
{
  static const LifeFormat whole[] = { LIFE_FORMAT_RLE, LIFE_FORMAT_MACROCELL };

  for (gsize i = 0; i < G_N_ELEMENTS (whole); i++)
    {
      g_autofree char *warning = life_warn_of_golly (pattern, *format = whole[i], FALSE);

      if (!warning)
        return TRUE;
    }
  return FALSE;
}
