/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dividing a pattern into the smallest parts that each behave as they would alone. */

#pragma once

#include "analysis/census/life-encounters.h"
#include "analysis/census/life-names.h"

/* The most cells that are ever listed one by one. */
#define LIFE_MAX_SEPARATED_CELLS 1000000

typedef struct
{
  guint horizon;          /* The longest period to look for */
  gint64 effort;          /* Cells that may be stepped, beyond a first look at all of them */
  LifeNameFunc recognise; /* May be NULL */
} LifeSeparationOptions;

typedef struct
{
  GPtrArray *parts; /* LifePart. Each cell is in exactly one. */
  LifeStepper *stepper;

  /* Private */
  LifeSeparationOptions options;
  LifeShape *cells; /* Labelled with their parts, which are NULL once merged into others */
  GHashTable *memo;
  GPtrArray *orbits;
} LifeSeparation;

/* The most cells that a separation can have within the memory of @job. */
guint64 life_separation_get_capacity (const LifeJob *job);

/* @pattern must lie within reach and within the capacity. NULL only if @job is cancelled. */
LifeSeparation *life_separate (const LifePattern *pattern, const LifeSeparationOptions *options,
                               const LifeJob *job);
void life_separation_free (LifeSeparation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSeparation, life_separation_free)
