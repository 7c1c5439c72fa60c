/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a run has come to, and the words for it. A verdict never changes, so it crosses threads. */

#pragma once

#include "core/life-number.h"

#include <glib-object.h>

typedef enum
{
  LIFE_KIND_OTHER,
  LIFE_KIND_EMPTY,
  LIFE_KIND_STILL_LIFE,
  LIFE_KIND_OSCILLATOR,
  LIFE_KIND_SPACESHIP,
} LifeKind;

/* Read the fields freely; never write them. */
typedef struct
{
  LifeKind kind;    /* Of the whole. OTHER is a mixture, in which ships escape or circle. */
  mpz_t start;      /* The generation at which the run began */
  mpz_t generation; /* The first settled one, from @start on. The verdict holds for all later. */
  mpz_t period;     /* For a mixture: of what stays behind or, if @circling, of the whole grid */
  gint64 dx, dy;    /* A spaceship's shift in each period */
  guint64 ships;    /* In a mixture */
  guint64 gliders;  /* Those of @ships that are Life's glider */
  gboolean circling;
} LifeVerdict;

#define LIFE_TYPE_VERDICT (life_verdict_get_type ())
GType life_verdict_get_type (void);

/* All zeroes, for the analysis to fill in. */
LifeVerdict *life_verdict_new (void);
LifeVerdict *life_verdict_ref (const LifeVerdict *self);
void life_verdict_unref (LifeVerdict *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeVerdict, life_verdict_unref)

/* "Oscillator, period 15", or "Settled at generation 1,103, with 6 gliders escaping". */
char *life_verdict_describe (const LifeVerdict *self);
/* A second line that says what the first leaves out, such as "Settled at generation 9". */
char *life_verdict_describe_detail (const LifeVerdict *self);
/* What is left, in a few words and with no generation: "Still life", or "6 gliders escape". */
char *life_verdict_describe_outcome (const LifeVerdict *self);

/* "other", "empty", "still-life", "oscillator" or "spaceship" */
const char *life_kind_to_name (LifeKind kind);
/* "Still life", "Oscillator, period 15" or "Spaceship, c/4 diagonal" */
char *life_kind_describe (LifeKind kind, mpz_srcptr period, gint64 dx, gint64 dy);

/* "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6", whatever the locale. */
char *life_speed_to_string (gint64 dx, gint64 dy, guint64 period);
/* The same, translated. */
char *life_speed_describe (gint64 dx, gint64 dy, guint64 period);
