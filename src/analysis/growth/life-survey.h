/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Three generations of a run, a period apart, and for each tile of the middle one the velocities
 * at which it is a copy of the others. */

#pragma once

#include "analysis/growth/life-recurrence.h"
#include "engine/life-engine.h"

/* A hub is all that travels at one velocity: a gun, a puffer's front, or the head of a stream. */
#define LIFE_MAX_HUBS 24

/* Bit h of a mask stands for hub h. */
typedef struct
{
  gint64 x, y;   /* The top left cell */
  guint32 past;  /* The hubs at whose velocity it differs from a period before */
  guint32 ahead; /* The same for a period later */
  gboolean occupied;
} LifeSurveyTile;

/* Read the fields freely; never write them. */
typedef struct
{
  LifePattern *before, *now, *after;
  gint64 period;
  gint64 time;    /* Of @now, counted from the start of the run */
  LifeCell start; /* Where the run began */
  LifeMotion hubs[LIFE_MAX_HUBS];
  guint n_hubs;
  GHashTable *tiles; /* A set of LifeSurveyTile: all but those that are empty and never differ */
} LifeSurvey;

/* Runs @engine on for twice @period from @before, where it is at @time. NULL if that fails. */
LifeSurvey *life_survey_new (LifeEngine *engine, const LifePattern *before, gint64 time,
                             gint64 period, const LifeCell *start, const LifeJob *job);
void life_survey_free (LifeSurvey *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSurvey, life_survey_free)

/* The period of @hub divides the survey's. */
void life_survey_add_hub (LifeSurvey *self, const LifeMotion *hub);
/* Of the occupied tiles that follow no hub, the furthest from the start. NULL if there is none. */
const LifeSurveyTile *life_survey_find_stray (const LifeSurvey *self);
/* The hubs without which there would be no stray either. */
guint32 life_survey_find_needless (const LifeSurvey *self);
/* The cell that has travelled from the start with @hub. */
LifeCell life_survey_locate (const LifeSurvey *self, const LifeMotion *hub);
