/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an exercise can ask for, and how the engine checks it. */

#pragma once

#include "core/life-job.h"
#include "core/life-pattern.h"

/* What is scored. More is better, but for changes. */
typedef enum
{
  LIFE_MEASURE_CHANGES,
  LIFE_MEASURE_GENERATIONS,
  LIFE_MEASURE_CELLS,
  LIFE_MEASURE_SPACESHIPS,
} LifeMeasure;

/* What best shows off an answer, once it is right. */
typedef enum
{
  LIFE_REWARD_NONE,
  LIFE_REWARD_EXPLAIN,
  LIFE_REWARD_FOLLOW,
} LifeReward;

typedef struct _LifeTrial LifeTrial;

typedef struct
{
  const char *name; /* In files */
  const char
      *title; /* For the teacher's list; pass it through gettext. NULL if it is not listed. */
  gboolean (*test) (LifeTrial *trial, GError **error);
  gboolean takes_period;
  LifeMeasure measure;
  LifeReward reward;
} LifeGoal;

/* A goal, and the terms on which it counts. Zero means that there is no such term. */
typedef struct
{
  const LifeGoal *goal;
  guint period;
  guint max_changes;
  gboolean keeps_cells; /* Cells may only be added */
  guint64 to_beat;
} LifeTerms;

/* They end with one that has no name. */
const LifeGoal *life_list_goals (void);
/* In any case. NULL if there is none of that name. */
const LifeGoal *life_find_goal (const char *name);

/* Whether @answer, which was made from @start, meets the goal. If not, @error says why in a
 * learner's words. The score to beat is left to the caller. */
gboolean life_terms_check (const LifeTerms *self, const LifePattern *start,
                           const LifePattern *answer, guint64 *score, const LifeJob *job,
                           GError **error);
/* The limits and the score to beat, in a line. It may be empty. */
char *life_terms_describe (const LifeTerms *self);

gboolean life_score_is_better (LifeMeasure measure, guint64 score, guint64 other);
/* "1,103 generations" */
char *life_score_describe (LifeMeasure measure, guint64 score);
