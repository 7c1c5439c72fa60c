/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The different ways in which a piece can meet a pattern. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"

typedef struct
{
  LifeCells *piece; /* In place, and still apart from the pattern */
  guint time;       /* The generations until they first come within reach of each other */
  guint64 distance; /* The square of how far it is from the middle of the area */
} LifeContact;

/* Tries each phase of @piece, in each orientation if @turn, with its middle on each cell of @area.
 * Returns LifeContact values, nearest first. Of those that are the same but for a symmetry or a
 * delay, one is listed. */
GArray *life_list_contacts (const LifePattern *pattern, const LifeCells *piece,
                            const LifeRect *area, gboolean turn, const LifeJob *job,
                            GError **error);
