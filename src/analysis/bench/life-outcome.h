/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What comes of laying a piece over a pattern. An outcome never changes, so it crosses threads. */

#pragma once

#include "analysis/census/life-census.h"

/* How long a collision is followed. */
#define LIFE_OUTCOME_LIMIT 4096

typedef enum
{
  LIFE_OUTCOME_UNKNOWN, /* It has neither settled nor been proved to grow by the limit */
  LIFE_OUTCOME_MISS,
  LIFE_OUTCOME_ABSORBED, /* The pattern goes on as if the piece had never been there */
  LIFE_OUTCOME_SETTLES,
  LIFE_OUTCOME_GROWS,
} LifeOutcomeKind;

/* Read the fields freely; never write them. */
typedef struct
{
  LifeOutcomeKind kind;
  gboolean survives;      /* The piece goes on as if it were alone */
  LifeCells *piece;       /* In place */
  LifePattern *start;     /* The pattern with it */
  LifePattern *result;    /* Where it has settled, or else some while later */
  LifeCensus *census;     /* Of the result, if it has settled and has one */
  char *title;            /* "Pond", "2 × Block, Glider" or "Oscillator, period 120" */
  gboolean is_of_objects; /* The title lists them */
  char *sentence;         /* "Makes: pond, at generation 14" */
} LifeOutcome;

LifeOutcome *life_outcome_find (const LifePattern *pattern, const LifeCells *piece,
                                const LifeJob *job, GError **error);
LifeOutcome *life_outcome_ref (const LifeOutcome *self);
void life_outcome_unref (LifeOutcome *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeOutcome, life_outcome_unref)

typedef enum
{
  LIFE_TRIAL_BREAKS,
  LIFE_TRIAL_LASTS,  /* All its live cells are there as if it had run alone */
  LIFE_TRIAL_PASSES, /* So are the pattern's, and no others */
} LifeTrial;

/* How @piece has fared @generations later. It proves nothing, but is far quicker than an outcome.
 */
LifeTrial life_try_piece (const LifePattern *pattern, const LifeCells *piece, guint64 generations,
                          const LifeJob *job);
