/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a run has come to, and the words for it. A verdict never changes, so it crosses threads. */

#pragma once

#include "analysis/life-machine.h"

#include <glib-object.h>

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
  /* Set if the run never settles, but grows for ever. That holds from @start on, and all else is 0.
   */
  LifeMachine *machine;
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
