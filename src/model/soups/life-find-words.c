/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/soups/life-find-words.h"

#include "core/life-number.h"

#include <glib/gi18n.h>
#include <math.h>

/* The number after the prefix, times @unit, goes into @detail. */
typedef struct
{
  const char *prefix;
  LifeFindKind kind;
  const char *title, *detail;
  guint unit;
} Family;

static const Family families[] = {
  { "xs", LIFE_FIND_STILL_LIFE, N_ ("Still life"), N_ ("Never changes, %s cells"), 1 },
  { "xp", LIFE_FIND_OSCILLATOR, N_ ("Oscillator"), N_ ("Repeats every %s steps"), 1 },
  { "xq", LIFE_FIND_SPACESHIP, N_ ("Spaceship"), N_ ("Moves, period %s"), 1 },
  { "ov_s", LIFE_FIND_STILL_LIFE, N_ ("Huge still life"), N_ ("Never changes, %s cells"), 1 },
  { "ov_p", LIFE_FIND_OSCILLATOR, N_ ("Huge oscillator"), N_ ("Repeats every %s steps"), 1 },
  { "ov_q", LIFE_FIND_SPACESHIP, N_ ("Huge spaceship"), N_ ("Moves, period %s"), 1 },
  { "methuselah_", LIFE_FIND_NOTABLE, N_ ("Long life"), N_ ("Takes %s steps or more to settle"),
    1000 },
  { "messless_", LIFE_FIND_NOTABLE, N_ ("Diehard"), N_ ("Vanishes after %s steps or more"), 100 },
  { "megasized_", LIFE_FIND_NOTABLE, N_ ("Large remains"), N_ ("Leaves %s cells or more"), 100 },
  { "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", LIFE_FIND_NOTABLE, N_ ("Switch engine"),
    N_ ("Lays blocks for ever") },
  { "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", LIFE_FIND_NOTABLE, N_ ("Switch engine"),
    N_ ("Makes gliders for ever") },
  { "yl", LIFE_FIND_NOTABLE, N_ ("Endless growth"), N_ ("Grows steadily for ever") },
  { "zz_", LIFE_FIND_NOTABLE, N_ ("Wild growth"), N_ ("Grows, and does not repeat") },
  { "", LIFE_FIND_NOTABLE, N_ ("Undecided"), N_ ("Did not settle within the limit") },
};

static const Family *
get_family (const char *code)
{
  const Family *family = families;

  while (!g_str_has_prefix (code, family->prefix))
    family++;
  return family;
}

LifeFindKind
life_find_get_kind (const char *code)
{
  return get_family (code)->kind;
}

const char *
life_find_get_title (const char *code)
{
  return _ (get_family (code)->title);
}

char *
life_find_describe (const char *code)
{
  const Family *family = get_family (code);
  const guint64 number = g_ascii_strtoull (code + strlen (family->prefix), NULL, 10);
  g_autofree char *amount =
      life_number_format_int ((gint64) MIN (number, G_MAXUINT32) * family->unit);

  if (family->kind == LIFE_FIND_STILL_LIFE && number == 1)
    return g_strdup (_ ("Never changes, 1 cell"));
  return g_strdup_printf (_ (family->detail), amount);
}

static char *
format_roughly (double number)
{
  const double unit = pow (10, floor (log10 (number)) - 1);

  return number < 10 ? g_strdup_printf ("%.2g", number)
                     : life_number_format_int (llround (round (number / unit) * unit));
}

char *
life_describe_rarity (guint64 count, guint64 n_soups)
{
  const double each = (double) MAX (count, 1) / (double) MAX (n_soups, 1);
  g_autofree char *number = format_roughly (each < 1 ? 1 / each : each);

  /* Translators: one is found for every so many soups */
  return each < 1 ? g_strdup_printf (_ ("1 in %s"), number)
                  : g_strdup_printf (_ ("%s per soup"), number);
}
