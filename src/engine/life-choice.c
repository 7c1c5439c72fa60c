/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dense and sparse engines are steady: a short run beside the engine at work shows their rate.
 * HashLife is not. It starts slowly and may then outrun them a millionfold, so it gets trials in
 * which it really takes over. Lost trials may waste a small share of the time that the whole job
 * would take without them, and each is at least twice as long as the one before. */

#include "engine/life-choice.h"

#define FIRST_REVIEW 400
#define SHORTEST_TRIAL 2000
/* Loading an engine, and coming back, must be a small part of its trial. */
#define TRIAL_PER_LOAD 4

#define SHARE_OF_PAST 0.06
/* Smaller, since a soup runs ten times faster once it has cooled. */
#define SHARE_OF_FUTURE 0.005
/* Even a job that only HashLife can finish may best be cooled by the sparse engine first. */
#define TRIAL_PER_STEADY_TIME 2
#define LONGEST_FIRST_TRIAL 300000

/* HashLife's rate so far is less than its rate to come. */
#define OPTIMISM 1.5
#define LONGEST_MEASUREMENT 40000
/* What a measured rival must gain. */
#define MARGIN 1.15

void
life_choice_init (LifeChoice *self, double rival_rate)
{
  *self = (LifeChoice){ .rival_rate = rival_rate };
}

void
life_choice_begin (LifeChoice *self, LifeEngineKind kind, gint64 load_time)
{
  if (self->on_trial && kind != LIFE_ENGINE_HASHLIFE)
    {
      self->lost_time += self->load_time + self->stint_time + load_time;
      self->on_trial = FALSE;
    }
  if (self->kind != LIFE_ENGINE_AUTO && self->rate > 0)
    self->rival_rate = self->rate;

  self->kind = kind;
  self->rate = 0;
  self->load_time = load_time;
  self->stint_time = self->recent_time = 0;
  self->recent_generations = self->earlier_generations = 0;
  self->review_time = self->on_trial ? self->trial_time : FIRST_REVIEW + load_time / 2;
}

void
life_choice_record (LifeChoice *self, double generations, gint64 time)
{
  self->stint_time += time;
  self->recent_time += time;
  self->recent_generations += generations;
  if (self->kind != LIFE_ENGINE_HASHLIFE)
    self->steady_time += time;
}

gint64
life_choice_get_time_left (const LifeChoice *self)
{
  return MAX (0, self->review_time - self->stint_time);
}

static LifeAdvice
consider_trial (LifeChoice *self, double remaining)
{
  const double allowance = SHARE_OF_PAST * self->steady_time
                           + SHARE_OF_FUTURE * remaining / self->rate - self->lost_time;
  const double patience =
      LONGEST_FIRST_TRIAL + TRIAL_PER_STEADY_TIME * self->steady_time - self->lost_time;
  const double time = MIN (allowance, patience);

  if (time < MAX (SHORTEST_TRIAL + TRIAL_PER_LOAD * self->load_time, 2 * self->trial_time))
    return LIFE_ADVICE_STAY;

  self->on_trial = TRUE;
  self->trial_time = time;
  return LIFE_ADVICE_SWITCH;
}

static LifeAdvice
consider_measuring (LifeChoice *self, double remaining)
{
  const double time = SHARE_OF_PAST * self->stint_time / 4;

  if (time < MAX (SHORTEST_TRIAL / 2, self->load_time) || remaining / self->rate < 10 * time)
    return LIFE_ADVICE_STAY;

  /* A pattern that cools can bring the sparse engine back, however slow it was. */
  if (self->kind != LIFE_ENGINE_DENSE && self->rival_rate < MARGIN * self->rate)
    return LIFE_ADVICE_STAY;

  self->trial_time = MIN (time, LONGEST_MEASUREMENT);
  return LIFE_ADVICE_MEASURE;
}

static LifeAdvice
review_hashlife (LifeChoice *self, double remaining)
{
  /* Progress comes in bursts, and the one under way is no smaller than the last. */
  const double generations = MAX (self->recent_generations, self->earlier_generations);

  self->rate = OPTIMISM * MAX (generations, 1) / self->recent_time;
  if (self->recent_generations > 0)
    self->earlier_generations = self->recent_generations;

  if (self->on_trial && self->rate < self->rival_rate)
    return LIFE_ADVICE_SWITCH;
  self->on_trial = FALSE;
  return consider_measuring (self, remaining);
}

LifeAdvice
life_choice_review (LifeChoice *self, gboolean endless, double remaining)
{
  const gboolean tries_hashlife = endless && self->kind == LIFE_ENGINE_SPARSE;
  LifeAdvice advice;

  self->review_time = self->stint_time + self->stint_time / (tries_hashlife ? 4 : 1);
  if (self->kind == LIFE_ENGINE_HASHLIFE)
    advice = review_hashlife (self, remaining);
  else if (self->recent_generations == 0)
    return LIFE_ADVICE_STAY;
  else
    {
      self->rate = self->recent_generations / self->recent_time;
      if (self->rival_rate == 0)
        advice = LIFE_ADVICE_STAY;
      else
        advice = (tries_hashlife ? consider_trial : consider_measuring) (self, remaining);
    }

  self->recent_time = 0;
  self->recent_generations = 0;
  return advice;
}

gboolean
life_choice_prefers_rival (LifeChoice *self, double rate)
{
  if (rate > 0)
    self->rival_rate = rate;
  if (rate < MARGIN * self->rate)
    return FALSE;

  /* HashLife has had a long run, and it takes a longer trial to prove it wrong. */
  if (self->kind == LIFE_ENGINE_HASHLIFE)
    self->trial_time = self->stint_time / 2;
  return TRUE;
}
