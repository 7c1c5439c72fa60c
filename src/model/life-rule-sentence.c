/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/life-rule-sentence.h"

#include <glib/gi18n.h>

/* "1 neighbour" or "2, 3 or 6 neighbours". @counts is not 0. */
static char *
describe_counts (guint counts)
{
  const guint last = g_bit_nth_msf (counts, -1);
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint count = 0; count < last; count++)
    if (counts >> count & 1)
      g_string_append_printf (others, "%s%u", others->len > 0 ? ", " : "", count);

  if (others->len == 0)
    /* Translators: this follows "with", as in "A dead cell comes alive with 3 neighbours." */
    return g_strdup_printf (ngettext ("exactly %u neighbour", "exactly %u neighbours", last), last);
  /* Translators: this follows "with". %s is a list of numbers, such as "2, 3". */
  return g_strdup_printf (ngettext ("%s or %u neighbour", "%s or %u neighbours", last), others->str,
                          last);
}

static void
add_counts (GStrvBuilder *sentences, guint counts, const char *format, const char *never)
{
  g_autofree char *list = counts ? describe_counts (counts) : NULL;
  g_autofree char *sentence = counts ? g_strdup_printf (format, list) : g_strdup (never);

  g_strv_builder_add (sentences, sentence);
}

char *
life_rule_to_sentence (const LifeRule *rule)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  g_auto (GStrv) all = NULL;

  if (rule->totalistic)
    {
      add_counts (sentences, rule->birth, _ ("A dead cell comes alive with %s."),
                  _ ("No cell is ever born."));
      add_counts (sentences, rule->survival, _ ("A live cell survives with %s."),
                  _ ("No live cell survives."));
    }
  else
    g_strv_builder_add (sentences, _ ("What happens to a cell depends on where its live neighbours "
                                      "are, and not just on how many it has."));

  if (rule->neighbourhood == LIFE_NEIGHBOURHOOD_HEXAGONAL)
    g_strv_builder_add (sentences, _ ("Only six neighbours count, as in a honeycomb."));
  else if (rule->neighbourhood == LIFE_NEIGHBOURHOOD_VON_NEUMANN)
    g_strv_builder_add (sentences, _ ("Only the four neighbours that share a side count."));

  if (rule->family == LIFE_FAMILY_HISTORY)
    g_strv_builder_add (sentences, _ ("Every cell that has ever lived leaves a mark."));
  else if (rule->family == LIFE_FAMILY_GENERATIONS)
    {
      const guint fading = rule->states - 2;
      g_autofree char *sentence =
          g_strdup_printf (ngettext ("A dying cell takes %u generation to fade away.",
                                     "A dying cell takes %u generations to fade away.", fading),
                           fading);

      g_strv_builder_add (sentences, sentence);
    }

  all = g_strv_builder_end (sentences);
  return g_strjoinv (" ", all);
}
