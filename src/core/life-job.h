/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Called on the working thread, with a fraction from 0 to 1. */
typedef void (*LifeProgressFunc) (double fraction, gpointer data);

/* What a piece of long work may use, and how it is watched and stopped.
 * Zeroed fields mean the defaults, and so does a NULL job, wherever one is taken. */
typedef struct
{
  GCancellable *cancellable;
  gsize memory; /* Bytes */
  guint threads;
  LifeProgressFunc progress;
  gpointer progress_data;
  gboolean any_file_size; /* For unsaved work, which must be kept whatever its size */
} LifeJob;

/* A quarter of the memory that this process can really have. No job gets over three times that. */
gsize life_default_memory (void);

gsize life_job_get_memory (const LifeJob *job);
guint life_job_get_threads (const LifeJob *job);
/* For the many short runs within one piece of work: @job with its defaults worked out once, and
 * with no progress of its own. */
LifeJob life_job_without_progress (const LifeJob *job);

/* FALSE once cancelled. Cheap: one atomic read. */
gboolean life_job_check (const LifeJob *job, GError **error);
void life_job_report (const LifeJob *job, double fraction);

/* Sets the one message for work that does not fit in @budget bytes, and returns FALSE. */
gboolean life_set_memory_error (GError **error, gsize budget);
