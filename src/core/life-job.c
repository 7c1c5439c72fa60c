/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/life-job.h"

#include "core/life-error.h"

#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

/* The tightest cap on a control group or on any of its parents. */
static guint64
get_cap (const char *mount, const char *group, const char *file)
{
  g_autofree char *path = g_build_filename (mount, group, file, NULL);
  g_autofree char *parent = g_path_get_dirname (group);
  g_autofree char *text = NULL;
  guint64 cap = G_MAXUINT64;

  if (g_file_get_contents (path, &text, NULL, NULL) && g_ascii_isdigit (text[0]))
    cap = g_ascii_strtoull (text, NULL, 10);
  if (g_str_equal (parent, group))
    return cap;

  const guint64 inherited = get_cap (mount, parent, file);
  return MIN (cap, inherited);
}

static guint64
get_cgroup_cap (void)
{
  g_autofree char *text = NULL;
  guint64 tightest = G_MAXUINT64;

  if (!g_file_get_contents ("/proc/self/cgroup", &text, NULL, NULL))
    return tightest;

  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  for (guint i = 0; lines[i]; i++)
    {
      const char *version_1 = strstr (lines[i], ":memory:");
      guint64 cap = G_MAXUINT64;

      if (g_str_has_prefix (lines[i], "0::"))
        cap = get_cap ("/sys/fs/cgroup", lines[i] + strlen ("0::"), "memory.max");
      else if (version_1)
        cap = get_cap ("/sys/fs/cgroup/memory", version_1 + strlen (":memory:"),
                       "memory.limit_in_bytes");
      tightest = MIN (tightest, cap);
    }
  return tightest;
}

gsize
life_default_memory (void)
{
  static const int resources[] = { RLIMIT_AS, RLIMIT_DATA };
  /* Reading files costs more than a small job does, so it is done once. */
  static gsize budget;

  if (g_once_init_enter (&budget))
    {
      const guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
      guint64 available = get_cgroup_cap ();

      available = MIN (available, installed);
      for (guint i = 0; i < G_N_ELEMENTS (resources); i++)
        {
          struct rlimit limit;

          if (getrlimit (resources[i], &limit) == 0)
            available = MIN (available, limit.rlim_cur);
        }
      g_once_init_leave (&budget, available / 4);
    }
  return budget;
}

gsize
life_job_get_memory (const LifeJob *job)
{
  const gsize quarter = life_default_memory ();

  return job && job->memory ? MIN (job->memory, 3 * quarter) : quarter;
}

guint
life_job_get_threads (const LifeJob *job)
{
  return job && job->threads ? job->threads : g_get_num_processors ();
}

LifeJob
life_job_without_progress (const LifeJob *job)
{
  return (LifeJob){ job ? job->cancellable : NULL, life_job_get_memory (job),
                    life_job_get_threads (job) };
}

gboolean
life_job_check (const LifeJob *job, GError **error)
{
  return !job || !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

void
life_job_report (const LifeJob *job, double fraction)
{
  if (job && job->progress)
    job->progress (CLAMP (fraction, 0, 1), job->progress_data);
}

gboolean
life_set_memory_error (GError **error, gsize budget)
{
  g_autofree char *size = g_format_size_full (budget, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_MEMORY,
               _ ("The pattern needs more than the memory budget of %s"), size);
  return FALSE;
}
