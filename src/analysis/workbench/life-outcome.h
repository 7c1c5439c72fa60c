/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What comes of laying a piece over a pattern. An outcome never changes, so it crosses threads. */

#pragma once

#include "analysis/workbench/life-changes.h"

typedef enum
{
  LIFE_OUTCOME_UNKNOWN,  /* It has neither settled nor been proved to grow by the limit */
  LIFE_OUTCOME_MISS,     /* Each goes on for ever as if alone */
  LIFE_OUTCOME_NO_TRACE, /* So they do after they have touched */
  LIFE_OUTCOME_ABSORBED, /* The pattern goes on as if the piece had never been there */
  LIFE_OUTCOME_SETTLES,
  LIFE_OUTCOME_GROWS,
} LifeOutcomeKind;

/* Read the fields freely; never write them. */
typedef struct
{
  LifeOutcomeKind kind;
  gboolean survives;    /* The piece goes on as if it were alone */
  gboolean is_cycle;    /* The two have been one oscillator from the start */
  gboolean stops_ship;  /* It is absorbed, but first destroys a spaceship that would not last */
  LifePattern *result;  /* Where it has settled, or else some while later */
  GPtrArray *objects;   /* LifeCensusRow, of the settled whole, if it has a census */
  LifeChanges *changes; /* If it settles or grows, and objects can be told apart */

  char *title;    /* "Pond", "2 × Block, Glider" or "Oscillator, period 120" */
  char *sentence; /* "Makes: Pond, at generation 14" */
  char *detail;   /* What those leave out, such as "Destroys: Glider". It may be empty. */
  char *key;      /* The same just if the outcomes are, but for places, times and directions */
} LifeOutcome;

LifeOutcome *life_outcome_find (const LifePattern *pattern, const LifeCells *piece,
                                const LifeJob *job, GError **error);
/* The same, for trying many pieces on one pattern. Both are in @world. */
LifeOutcome *life_outcome_find_for (const LifePattern *world, const LifeSolo *pattern,
                                    const LifeSolo *piece, const LifeJob *job, GError **error);
LifeOutcome *life_outcome_ref (const LifeOutcome *self);
void life_outcome_unref (LifeOutcome *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeOutcome, life_outcome_unref)
