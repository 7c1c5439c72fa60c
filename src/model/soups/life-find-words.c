/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/soups/life-find-words.h"

#include "core/life-number.h"

#include <glib/gi18n.h>
#include <math.h>

/* The number after the prefix, times @unit, goes into @detail. @title may take it too. */
typedef struct
{
  const char *prefix;
  const char *title, *detail;
  LifeFindKind kind;
  guint unit;
} Family;

static const Family families[] = {
  { "xs", N_ ("%u-cell still life"), N_ ("Never changes, %s cells"), LIFE_FIND_STILL_LIFE, 1 },
  { "xp", N_ ("Period %u oscillator"), N_ ("Repeats every %s steps"), LIFE_FIND_OSCILLATOR, 1 },
  { "xq", N_ ("Spaceship"), N_ ("Moves, period %s"), LIFE_FIND_SPACESHIP, 1 },
  { "ov_s", N_ ("Huge still life"), N_ ("Never changes, %s cells"), LIFE_FIND_STILL_LIFE, 1 },
  { "ov_p", N_ ("Huge oscillator"), N_ ("Repeats every %s steps"), LIFE_FIND_OSCILLATOR, 1 },
  { "ov_q", N_ ("Huge spaceship"), N_ ("Moves, period %s"), LIFE_FIND_SPACESHIP, 1 },
  { "methuselah_", N_ ("Long life"), N_ ("Takes %s steps or more to settle"), LIFE_FIND_NOTABLE,
    1000 },
  { "messless_", N_ ("Diehard"), N_ ("Vanishes after %s steps or more"), LIFE_FIND_NOTABLE, 100 },
  { "megasized_", N_ ("Large remains"), N_ ("Leaves %s cells or more"), LIFE_FIND_NOTABLE, 100 },
  { "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", N_ ("Switch engine"),
    N_ ("Lays blocks for ever"), LIFE_FIND_NOTABLE },
  { "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", N_ ("Switch engine"),
    N_ ("Makes gliders for ever"), LIFE_FIND_NOTABLE },
  { "yl", N_ ("Endless growth"), N_ ("Grows steadily for ever"), LIFE_FIND_NOTABLE },
  { "zz_REPLICATOR", N_ ("Replicator"), N_ ("Seems to grow by copying itself"), LIFE_FIND_NOTABLE },
  { "zz_LINEAR", N_ ("Wild growth"), N_ ("Grows at about an even rate"), LIFE_FIND_NOTABLE },
  { "zz_EXPLOSIVE", N_ ("Wild growth"), N_ ("Grows faster and faster"), LIFE_FIND_NOTABLE },
  { "zz_QUADRATIC", N_ ("Wild growth"), N_ ("Seems to fill an area"), LIFE_FIND_NOTABLE },
  { "zz_", N_ ("Wild growth"), N_ ("Grows, and does not repeat"), LIFE_FIND_NOTABLE },
  { "", N_ ("Undecided"), N_ ("Did not settle within the limit"), LIFE_FIND_NOTABLE },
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

gboolean
life_finds_differ_in_degree (const char *code, const char *other)
{
  const Family *family = get_family (code);

  return family->kind == LIFE_FIND_NOTABLE && family == get_family (other) && family->unit > 0;
}

static guint
get_number (const char *code)
{
  return MIN (g_ascii_strtoull (code + strlen (get_family (code)->prefix), NULL, 10), G_MAXUINT32);
}

guint64
life_find_get_period (const char *code)
{
  const LifeFindKind kind = life_find_get_kind (code);

  return kind == LIFE_FIND_NOTABLE ? 0 : kind == LIFE_FIND_STILL_LIFE ? 1 : get_number (code);
}

char *
life_find_dup_title (const char *code)
{
  return g_strdup_printf (_ (get_family (code)->title), get_number (code));
}

char *
life_find_describe (const char *code)
{
  const Family *family = get_family (code);
  const guint number = get_number (code);
  g_autofree char *amount = life_number_format_int ((gint64) number * family->unit);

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
