/* SPDX-License-Identifier: GPL-3.0-or-later */

/* When to change engines. This is arithmetic on measured progress: it runs nothing and reads no
 * clock. Times are microseconds spent working, and rates are generations in a microsecond. */

#pragma once

#include "engine/life-engine-options.h"

/* After so many from its loading, whatever can sleep in an engine does. */
#define LIFE_WAKING_GENERATIONS 16

typedef enum
{
  LIFE_ADVICE_STAY,
  LIFE_ADVICE_SWITCH,  /* To the rival */
  LIFE_ADVICE_MEASURE, /* Run the rival aside, and pass its rate to life_choice_prefers_rival() */
} LifeAdvice;

typedef struct
{
  LifeEngineKind kind;
  double rate;       /* Of the engine at work, as of its last review */
  double rival_rate; /* As last measured, or else the most that it could be */

  gint64 load_time, stint_time, review_time;
  gint64 recent_time; /* Since the last review */
  double stint_generations, recent_generations, earlier_generations;
  double hot_generations; /* For which the pattern is taken to be cooling */

  gboolean on_trial;
  gint64 trial_time, measuring_time; /* As last advised */
  guint n_extensions;                /* That the trial may still get */
  gint64 steady_time, lost_time;
  double steady_generations;
  double hiccup_time; /* Of the steady time, what tells nothing of the rate */
} LifeChoice;

/* @rival_rate is the most that the other engine could do, or 0 if there is no other. A
 * @crowded pattern is likely to be a soup. */
void life_choice_init (LifeChoice *self, double rival_rate, gboolean crowded);
/* An engine has taken over, at a cost of @load_time. */
void life_choice_begin (LifeChoice *self, LifeEngineKind kind, gint64 load_time);
void life_choice_record (LifeChoice *self, double generations, gint64 time);

/* How long to work before the next review, which is due at 0. */
gint64 life_choice_get_time_left (const LifeChoice *self);
/* HashLife is the rival of the sparse engine on the @endless plane, and the dense one elsewhere. */
LifeAdvice life_choice_review (LifeChoice *self, gboolean endless, double remaining);
/* @rate is 0 if the rival could not be loaded. */
gboolean life_choice_prefers_rival (LifeChoice *self, double rate);
