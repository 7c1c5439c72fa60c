/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-host.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#define MOUNT "sys/fs/cgroup"
#define NO_LIMIT G_MAXUINT64

gboolean
life_host_has_avx2 (void)
{
#ifdef __x86_64__
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi")
         && __builtin_cpu_supports ("bmi2") && __builtin_cpu_supports ("popcnt");
#else
  return FALSE;
#endif
}

gboolean
life_host_has_avx512 (void)
{
#ifdef __x86_64__
  return life_host_has_avx2 () && __builtin_cpu_supports ("avx512f")
         && __builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512dq")
         && __builtin_cpu_supports ("avx512vl");
#else
  return FALSE;
#endif
}

/* The limit that the files in one group's @folder set, under version 1 or 2 of control groups. */
typedef guint64 (*ReadLimit) (const char *folder, guint version);

/* The number that is word @index of a file. No limit is written "max" or "-1". */
static guint64
read_number (const char *folder, const char *file, guint index)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) words =
      g_strsplit (g_file_get_contents (path, &text, NULL, NULL) ? text : "", " ", -1);

  return index < g_strv_length (words) && g_ascii_isdigit (*words[index])
             ? g_ascii_strtoull (words[index], NULL, 10)
             : NO_LIMIT;
}

static guint64
read_memory (const char *folder, guint version)
{
  return read_number (folder, version == 1 ? "memory.limit_in_bytes" : "memory.max", 0);
}

/* Part of a processor is worth a thread. */
static guint64
read_processors (const char *folder, guint version)
{
  const guint64 quota = read_number (folder, version == 1 ? "cpu.cfs_quota_us" : "cpu.max", 0);

  if (quota == NO_LIMIT)
    return NO_LIMIT;

  const guint64 period = version == 1 ? read_number (folder, "cpu.cfs_period_us", 0)
                                      : read_number (folder, "cpu.max", 1);

  return period == 0 || period == NO_LIMIT ? NO_LIMIT : MAX (1, (quota + period - 1) / period);
}

/* The tightest limit on @group or on any of its parents. */
static guint64
climb (const char *mount, const char *group, ReadLimit read_limit, guint version)
{
  g_autofree char *folder = g_build_filename (mount, group, NULL);
  g_autofree char *parent = g_path_get_dirname (group);
  const guint64 own = read_limit (folder, version);
  const guint64 inherited =
      g_str_equal (parent, group) ? NO_LIMIT : climb (mount, parent, read_limit, version);

  return MIN (own, inherited);
}

static guint64
find_limit (const char *root, const char *controller, ReadLimit read_limit)
{
  g_autofree char *path = g_build_filename (root, "proc/self/cgroup", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines =
      g_strsplit (g_file_get_contents (path, &text, NULL, NULL) ? text : "", "\n", -1);
  guint64 tightest = NO_LIMIT;

  /* Each is "NUMBER:CONTROLLERS:GROUP", with no controllers under version 2. */
  for (char **line = lines; *line; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ":", 3);
      g_auto (GStrv) controllers =
          g_strv_length (fields) == 3 ? g_strsplit (fields[1], ",", -1) : NULL;

      if (controllers
          && (!*controllers || g_strv_contains ((const char *const *) controllers, controller)))
        {
          g_autofree char *mount =
              g_build_filename (root, MOUNT, *controllers ? controller : NULL, NULL);
          const guint64 limit = climb (mount, fields[2], read_limit, *controllers ? 1 : 2);

          tightest = MIN (tightest, limit);
        }
    }
  return tightest;
}

guint64
life_cgroup_get_memory (const char *root)
{
  return find_limit (root, "memory", read_memory);
}

guint64
life_cgroup_count_processors (const char *root)
{
  return find_limit (root, "cpu", read_processors);
}

gsize
life_host_get_memory (void)
{
  static const int resources[] = { RLIMIT_AS, RLIMIT_DATA };
  static gsize memory;

  if (g_once_init_enter (&memory))
    {
      const guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
      guint64 available = life_cgroup_get_memory ("/");

      available = MIN (available, installed);
      for (guint i = 0; i < G_N_ELEMENTS (resources); i++)
        {
          struct rlimit limit;

          if (getrlimit (resources[i], &limit) == 0)
            available = MIN (available, limit.rlim_cur);
        }
      g_once_init_leave (&memory, available);
    }
  return memory;
}

guint
life_host_count_processors (void)
{
  static gsize count;

  if (g_once_init_enter (&count))
    {
      const guint64 quota = life_cgroup_count_processors ("/");
      cpu_set_t set;
      /* GLib heeds the affinity only from 2.78 on. */
      const guint allowed = sched_getaffinity (getpid (), sizeof set, &set) == 0
                                ? (guint) CPU_COUNT (&set)
                                : g_get_num_processors ();

      g_once_init_leave (&count, MIN (quota, allowed));
    }
  return count;
}
