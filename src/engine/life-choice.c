/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dense and sparse engines are steady: a short run beside the engine at work shows their rate.
 * HashLife is not. It starts slowly and may then outrun them a millionfold, so it gets trials in
 * which it really takes over. Lost trials may waste a small share of the time that the whole job
 * would take without them, and each is at least twice as long as the one before.
 *
 * That time is easy to foresee for a machine, whose work stays level or grows. But a soup runs ten
 * or a hundred times faster once it has cooled, so trials are kept short while the sparse engine is
 * gaining speed, or is about to. */

#include "engine/life-choice.h"

#define FIRST_REVIEW 400
#define SHORTEST_TRIAL 5000
/* Loading an engine, and coming back, must be a small part of its trial. */
#define TRIAL_PER_LOAD 4

#define SHARE_OF_PAST 0.06
#define SHARE_OF_FUTURE 0.1
#define LONGEST_FIRST_TRIAL 300000
#define TRIAL_PER_STEADY_TIME 2

#define COOLING_SHARE_OF_FUTURE 0.005
#define COOLING_TRIAL_PER_STEADY_TIME 0.3
/* The latest rate over the mean rate. */
#define COOLING_GAIN 1.2
/* A soup goes on cooling for about this long, and anything may calm down at first. */
#define SOUP_GENERATIONS 20000
#define FIRST_GENERATIONS 128

/* A trial goes on, up to so many times, while its second half is this much faster than its first.
 */
#define MOST_EXTENSIONS 3
#define PROMISING_GAIN 2

/* Between two reviews. Anything worse is a hiccup, as when a table grows. */
#define WORST_DROP 1.5

/* HashLife's rate so far is less than its rate to come. */
#define OPTIMISM 1.5
#define SHORTEST_MEASUREMENT 1000
#define LONGEST_MEASUREMENT 40000
/* What a measured rival must gain. */
#define MARGIN 1.15

void
life_choice_init (LifeChoice *self, double rival_rate, gboolean crowded)
{
  *self = (LifeChoice){ .rival_rate = rival_rate,
                        .hot_generations = crowded ? SOUP_GENERATIONS : FIRST_GENERATIONS };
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
  self->stint_generations = self->recent_generations = self->earlier_generations = 0;
  self->review_time = self->on_trial ? self->trial_time / 2 : FIRST_REVIEW + load_time / 2;
}

void
life_choice_record (LifeChoice *self, double generations, gint64 time)
{
  self->stint_time += time;
  self->recent_time += time;
  self->stint_generations += generations;
  self->recent_generations += generations;
  if (self->kind != LIFE_ENGINE_HASHLIFE)
    {
      self->steady_time += time;
      self->steady_generations += generations;
    }
}

gint64
life_choice_get_time_left (const LifeChoice *self)
{
  return MAX (0, self->review_time - self->stint_time);
}

static LifeAdvice
consider_trial (LifeChoice *self, double remaining)
{
  const gboolean cooling = self->steady_generations < self->hot_generations
                           || self->rate > COOLING_GAIN * self->steady_generations
                                               / (self->steady_time - self->hiccup_time);
  const double allowance =
      SHARE_OF_PAST * self->steady_time
      + (cooling ? COOLING_SHARE_OF_FUTURE : SHARE_OF_FUTURE) * remaining / self->rate;
  const double patience = cooling ? COOLING_TRIAL_PER_STEADY_TIME * self->steady_time
                                  : LONGEST_FIRST_TRIAL + TRIAL_PER_STEADY_TIME * self->steady_time;
  const double time = MIN (allowance, patience) - self->lost_time;

  if (time < MAX (SHORTEST_TRIAL + TRIAL_PER_LOAD * self->load_time, 2 * self->trial_time))
    return LIFE_ADVICE_STAY;

  self->on_trial = TRUE;
  self->trial_time = time;
  self->n_extensions = cooling ? 0 : MOST_EXTENSIONS;
  return LIFE_ADVICE_SWITCH;
}

static LifeAdvice
advise_measuring (LifeChoice *self, double time)
{
  self->measuring_time = CLAMP (time, SHORTEST_MEASUREMENT, LONGEST_MEASUREMENT);
  return LIFE_ADVICE_MEASURE;
}

static LifeAdvice
consider_measuring (LifeChoice *self, double remaining)
{
  const double time = SHARE_OF_PAST * self->stint_time / 4;

  if (time < MAX (SHORTEST_MEASUREMENT, self->load_time) || remaining / self->rate < 10 * time)
    return LIFE_ADVICE_STAY;

  /* A pattern that cools can bring the sparse engine back, however slow it was. */
  if (self->kind != LIFE_ENGINE_DENSE && self->rival_rate < MARGIN * self->rate)
    return LIFE_ADVICE_STAY;

  return advise_measuring (self, time);
}

static LifeAdvice
judge_trial (LifeChoice *self, double earlier_rate)
{
  if (self->stint_time < self->trial_time)
    self->review_time = self->trial_time;
  else if (self->rate >= self->rival_rate)
    self->on_trial = FALSE;
  else if (self->n_extensions > 0 && self->rate >= PROMISING_GAIN * earlier_rate)
    self->n_extensions--;
  else if (self->stint_generations > self->steady_generations)
    return advise_measuring (self, self->stint_time / 8.0); /* The pattern may have grown since. */
  else
    return LIFE_ADVICE_SWITCH;
  return LIFE_ADVICE_STAY;
}

static LifeAdvice
review_hashlife (LifeChoice *self, double remaining)
{
  /* Progress comes in bursts, and the one under way is no smaller than the last. */
  const double generations = MAX (self->recent_generations, self->earlier_generations);
  const double earlier_rate = self->rate;

  self->rate = OPTIMISM * MAX (generations, 1) / self->recent_time;
  if (self->recent_generations > 0)
    self->earlier_generations = self->recent_generations;
  return self->on_trial ? judge_trial (self, earlier_rate) : consider_measuring (self, remaining);
}

LifeAdvice
life_choice_review (LifeChoice *self, gboolean endless, double remaining)
{
  const gboolean tries_hashlife = endless && self->kind != LIFE_ENGINE_HASHLIFE;
  LifeAdvice advice;

  self->review_time = self->stint_time + self->stint_time / (tries_hashlife ? 4 : 1);
  if (self->kind == LIFE_ENGINE_HASHLIFE)
    advice = review_hashlife (self, remaining);
  else if (self->recent_generations == 0)
    return LIFE_ADVICE_STAY;
  else
    {
      /* An engine that is back from a trial has first had to wake every tile. */
      const gboolean was_waking =
          self->lost_time > 0
          && self->stint_generations - self->recent_generations < LIFE_WAKING_GENERATIONS;

      self->rate = MAX (self->recent_generations / self->recent_time, self->rate / WORST_DROP);
      self->hiccup_time += self->recent_time - self->recent_generations / self->rate;
      if (self->rival_rate == 0 || was_waking)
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
  if (self->on_trial)
    {
      self->on_trial = self->rival_rate > self->rate;
      return self->on_trial;
    }
  if (rate < MARGIN * self->rate)
    return FALSE;

  /* HashLife has had a long run, and it takes a longer trial to prove it wrong. */
  if (self->kind == LIFE_ENGINE_HASHLIFE)
    self->trial_time = self->stint_time / 2;
  return TRUE;
}
