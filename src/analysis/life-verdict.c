/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "analysis/life-verdict.h"

#include "analysis/shape/life-periods.h"

#include <glib/gi18n.h>

G_DEFINE_BOXED_TYPE (LifeVerdict, life_verdict, life_verdict_ref, life_verdict_unref)

LifeVerdict *
life_verdict_new (void)
{
  LifeVerdict *self = g_atomic_rc_box_new0 (LifeVerdict);

  mpz_inits (self->start, self->generation, self->period, NULL);
  return self;
}

LifeVerdict *
life_verdict_ref (const LifeVerdict *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
verdict_clear (gpointer data)
{
  LifeVerdict *self = data;

  mpz_clears (self->start, self->generation, self->period, NULL);
}

void
life_verdict_unref (LifeVerdict *self)
{
  g_atomic_rc_box_release_full (self, verdict_clear);
}

const char *
life_kind_to_name (LifeKind kind)
{
  static const char *const names[] = { "other", "empty", "still-life", "oscillator", "spaceship" };

  return names[kind];
}

/* Such as "2c/5", in lowest terms. An oblique speed is by custom given as it is. */
static char *
format_fraction (gint64 dx, gint64 dy, guint64 period)
{
  const guint64 far = MAX (ABS (dx), ABS (dy));
  const guint64 near = MIN (ABS (dx), ABS (dy));
  const gboolean oblique = near != 0 && near != far;
  const guint64 common = oblique ? 1 : life_gcd (far, period);
  const guint64 cells = far / common;
  const guint64 generations = period / common;
  GString *text = g_string_new (NULL);

  if (oblique)
    g_string_printf (text, "(%" G_GUINT64_FORMAT ",%" G_GUINT64_FORMAT ")", far, near);
  else if (cells != 1)
    g_string_printf (text, "%" G_GUINT64_FORMAT, cells);
  g_string_append_c (text, 'c');
  if (generations != 1)
    g_string_append_printf (text, "/%" G_GUINT64_FORMAT, generations);
  return g_string_free (text, FALSE);
}

static const char *
choose_direction (gint64 dx, gint64 dy)
{
  if (dx == 0 || dy == 0)
    /* Translators: %s is a speed, such as c/2 */
    return N_ ("%s orthogonal");
  /* Translators: %s is a speed, such as c/4 */
  return ABS (dx) == ABS (dy) ? N_ ("%s diagonal") : "%s";
}

char *
life_speed_to_string (gint64 dx, gint64 dy, guint64 period)
{
  g_autofree char *fraction = format_fraction (dx, dy, period);

  return g_strdup_printf (choose_direction (dx, dy), fraction);
}

char *
life_speed_describe (gint64 dx, gint64 dy, guint64 period)
{
  g_autofree char *fraction = format_fraction (dx, dy, period);

  return g_strdup_printf (gettext (choose_direction (dx, dy)), fraction);
}

char *
life_kind_describe (LifeKind kind, mpz_srcptr period, gint64 dx, gint64 dy)
{
  g_autofree char *detail = NULL;

  switch (kind)
    {
    case LIFE_KIND_EMPTY:
      return g_strdup (_ ("No live cells"));
    case LIFE_KIND_STILL_LIFE:
      return g_strdup (_ ("Still life"));
    case LIFE_KIND_OSCILLATOR:
      detail = life_number_format_short (period);
      return g_strdup_printf (_ ("Oscillator, period %s"), detail);
    case LIFE_KIND_SPACESHIP:
      detail = life_speed_describe (dx, dy, mpz_get_ui (period));
      /* Translators: %s is a speed, such as "c/4 diagonal" */
      return g_strdup_printf (_ ("Spaceship, %s"), detail);
    case LIFE_KIND_OTHER:
    default:
      return g_strdup (_ ("Not periodic"));
    }
}

/* A format that takes the generation and the number of ships. */
static const char *
choose_mixture_sentence (const LifeVerdict *self)
{
  if (self->circling && self->gliders == self->ships)
    return ngettext ("Settled at generation %s, with %s glider circling",
                     "Settled at generation %s, with %s gliders circling", self->ships);
  if (self->circling)
    return ngettext ("Settled at generation %s, with %s spaceship circling",
                     "Settled at generation %s, with %s spaceships circling", self->ships);
  if (self->gliders == self->ships)
    return ngettext ("Settled at generation %s, with %s glider escaping",
                     "Settled at generation %s, with %s gliders escaping", self->ships);
  return ngettext ("Settled at generation %s, with %s spaceship escaping",
                   "Settled at generation %s, with %s spaceships escaping", self->ships);
}

/* The same for generation 0, which is not worth naming. It takes only the number of ships. */
static const char *
choose_timeless_sentence (const LifeVerdict *self)
{
  if (self->circling && self->gliders == self->ships)
    return ngettext ("Settled, with %s glider circling", "Settled, with %s gliders circling",
                     self->ships);
  if (self->circling)
    return ngettext ("Settled, with %s spaceship circling", "Settled, with %s spaceships circling",
                     self->ships);
  if (self->gliders == self->ships)
    return ngettext ("Settled, with %s glider escaping", "Settled, with %s gliders escaping",
                     self->ships);
  return ngettext ("Settled, with %s spaceship escaping", "Settled, with %s spaceships escaping",
                   self->ships);
}

char *
life_verdict_describe (const LifeVerdict *self)
{
  g_autofree char *generation = life_number_format_short (self->generation);
  g_autofree char *ships = life_number_format_int ((gint64) self->ships);

  if (self->kind == LIFE_KIND_OTHER && mpz_sgn (self->generation) == 0)
    return g_strdup_printf (choose_timeless_sentence (self), ships);
  if (self->kind == LIFE_KIND_OTHER)
    return g_strdup_printf (choose_mixture_sentence (self), generation, ships);
  if (self->kind == LIFE_KIND_EMPTY && mpz_cmp (self->generation, self->start) != 0)
    return g_strdup_printf (_ ("Died out at generation %s"), generation);
  return life_kind_describe (self->kind, self->period, self->dx, self->dy);
}

char *
life_verdict_describe_detail (const LifeVerdict *self)
{
  g_autofree char *generation = life_number_format_short (self->generation);
  g_autofree char *period = life_number_format_short (self->period);
  const gulong plural = life_number_to_plural (self->period);

  if (self->kind == LIFE_KIND_EMPTY)
    return g_strdup (_ ("Nothing more will happen"));
  if (self->kind != LIFE_KIND_OTHER && mpz_sgn (self->generation) == 0)
    return g_strdup (_ ("Settled from the start"));
  if (self->kind != LIFE_KIND_OTHER)
    return g_strdup_printf (_ ("Settled at generation %s"), generation);
  if (self->circling)
    return g_strdup_printf (ngettext ("The whole grid repeats after %s generation",
                                      "The whole grid repeats after %s generations", plural),
                            period);
  if (mpz_cmp_ui (self->period, 1) == 0)
    return g_strdup (_ ("Nothing else changes"));
  return g_strdup_printf (_ ("What stays behind has period %s"), period);
}

char *
life_verdict_describe_outcome (const LifeVerdict *self)
{
  g_autofree char *ships = life_number_format_int ((gint64) self->ships);

  if (self->kind == LIFE_KIND_EMPTY)
    return g_strdup (_ ("Dies out"));
  if (self->kind != LIFE_KIND_OTHER || self->circling)
    return life_kind_describe (self->circling ? LIFE_KIND_OSCILLATOR : self->kind, self->period,
                               self->dx, self->dy);
  if (self->gliders == self->ships)
    return g_strdup_printf (ngettext ("%s glider escapes", "%s gliders escape", self->ships),
                            ships);
  return g_strdup_printf (ngettext ("%s spaceship escapes", "%s spaceships escape", self->ships),
                          ships);
}
