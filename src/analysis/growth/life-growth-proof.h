/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proof that what a survey has seen goes on for ever. */

#pragma once

#include "analysis/growth/life-survey.h"

#define LIFE_MAX_REGIONS 256

/* Each hub then recurs for ever, and nothing passes between hubs but the streams named here. */
typedef struct
{
  gint64 radius; /* At the survey's time, no two hubs are closer than twice this */
  /* Masks of hubs: of one for its own place, two for a stream and three for a filled triangle. */
  guint32 regions[LIFE_MAX_REGIONS];
  guint n_regions;
} LifeGrowthProof;

/* It also proves, if @linear, that every cell stays near a hub or on a stream, and otherwise that
 * an area is filled. FALSE may only mean that the hubs have not yet drawn far enough apart. */
gboolean life_growth_prove (const LifeSurvey *survey, gboolean linear, LifeGrowthProof *proof);
