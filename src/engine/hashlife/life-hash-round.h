/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stretch of time in which several solvers share the tables, and no table grows. */

#pragma once

#include "core/life-job.h"

typedef struct
{
  gint64 deadline;
  const LifeJob *job;
  gboolean is_over; /* Atomic */
} LifeRound;

static inline void
life_round_end (LifeRound *self)
{
  g_atomic_int_set (&self->is_over, TRUE);
}

static inline gboolean
life_round_goes_on (LifeRound *self)
{
  return !g_atomic_int_get (&self->is_over) && life_job_check (self->job, NULL)
         && g_get_monotonic_time () < self->deadline;
}

/* In questions. */
typedef struct
{
  guint64 work;    /* Those that a solver was the first to take up */
  guint64 repeats; /* Those that it joined in on */
} LifeEffort;
