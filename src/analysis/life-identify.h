/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a pattern is, taken as a whole. */

#pragma once

#include "analysis/life-details.h"
#include "analysis/life-verdict.h"
#include "core/life-job.h"
#include "core/life-pattern.h"

#define LIFE_DEFAULT_IDENTIFY_LIMIT 20000

typedef struct
{
  LifeKind kind;
  mpz_t period;  /* Of the pattern or of its growth; 0 if it has neither */
  gint64 dx, dy; /* The shift of a spaceship, puffer or rake in each period */
  char *apgcode; /* NULL unless periodic and of a size to be written so */
  char *name;    /* In English; NULL if it has none */

  /* For a periodic pattern, unless its period is too long to go through. */
  gboolean is_measured;
  guint64 mod; /* 0 if it repeats only thanks to the grid's edges */
  double heat;
  guint64 rotor, stator; /* Both 0 for a spaceship */
  guint64 min_population, max_population;
  LifeDetails *details; /* May be NULL even so */

  /* For LIFE_KIND_OTHER: it grows, or it settles later, or the search gave up. */
  LifeMachine *machine;
  LifeVerdict *fate;
  guint64 gave_up_after; /* Generations; 0 if it did not */
} LifeIdentity;

/* Runs @pattern, under its rule and on its grid, for about @limit generations at most, and for
 * fewer if it is large. A pattern too large to examine is a LIFE_ERROR_LIMIT. */
LifeIdentity *life_identify (const LifePattern *pattern, guint64 limit, const LifeJob *job,
                             GError **error);
/* The same, but it goes all the way to @limit, however long that takes. */
LifeIdentity *life_identify_patiently (const LifePattern *pattern, guint64 limit,
                                       const LifeJob *job, GError **error);
void life_identity_free (LifeIdentity *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeIdentity, life_identity_free)

/* rotor / (rotor + stator), for a still life or an oscillator. */
double life_identity_get_volatility (const LifeIdentity *self);
/* One line, such as "Oscillator, period 15" or "Gun, period 30". */
char *life_identity_describe (const LifeIdentity *self);
