/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every outcome that a piece can have near a pattern. */

#pragma once

#include "analysis/bench/life-outcome.h"

#define LIFE_DEFAULT_REACH 8

typedef struct
{
  LifeRect area; /* Where the middle of the piece may lie */
  gboolean turn;
  gboolean survives; /* Only outcomes in which the piece does */
  /* On the working thread, whenever more is known. It may be NULL. */
  void (*found) (const GArray *placements, double fraction, gpointer data);
  gpointer data;
} LifePlacementOptions;

typedef struct
{
  LifeOutcome *outcome; /* Of the placement that is nearest to the middle of the area */
  guint count;          /* The different placements that give it */
} LifePlacement;

/* LifePlacement values in the order found, with those in which the piece survives first. Misses
 * are left out. The result does not depend on the number of threads. */
GArray *life_find_placements (const LifePattern *pattern, const LifeCells *piece,
                              const LifePlacementOptions *options, const LifeJob *job,
                              GError **error);
GArray *life_placements_copy (const GArray *placements);
