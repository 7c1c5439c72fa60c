/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-host.h"
#include "core/life-job.h"
#include "support/life-scratch.h"

#include <sched.h>

static void
put (const char *name, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (name);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (name, text, -1, NULL));
}

static guint64
count_processors (void)
{
  return life_cgroup_count_processors (".");
}

static void
test_version_2 (void)
{
  g_assert_cmpuint (count_processors (), ==, G_MAXUINT64);
  put ("proc/self/cgroup", "0::/jobs/job:7\n");
  put ("sys/fs/cgroup/jobs/job:7/cpu.max", "max 100000\n");
  g_assert_cmpuint (count_processors (), ==, G_MAXUINT64);
  put ("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
  g_assert_cmpuint (count_processors (), ==, 3);
  put ("sys/fs/cgroup/jobs/job:7/cpu.max", "1000 50000\n");
  g_assert_cmpuint (count_processors (), ==, 1);

  put ("sys/fs/cgroup/jobs/job:7/memory.max", "max\n");
  put ("sys/fs/cgroup/memory.max", "123456789\n");
  g_assert_cmpuint (life_cgroup_get_memory ("."), ==, 123456789);
}

/* In a container, the group's own folder is mounted as the top one. */
static void
test_version_1 (void)
{
  put ("proc/self/cgroup", "4:memory:/box\n3:cpuset:/other\n2:cpuacct,cpu:/box\n0::/\n");
  put ("sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "50000\n");
  put ("sys/fs/cgroup/cpu/other/cpu.cfs_period_us", "50000\n");
  put ("sys/fs/cgroup/cpu/cpu.cfs_period_us", "50000\n");
  put ("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  g_assert_cmpuint (count_processors (), ==, G_MAXUINT64);
  put ("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000\n");
  g_assert_cmpuint (count_processors (), ==, 4);

  put ("sys/fs/cgroup/memory/box/memory.limit_in_bytes", "4096\n");
  g_assert_cmpuint (life_cgroup_get_memory ("."), ==, 4096);
}

static void
run_in_new_folder (gconstpointer test)
{
  g_autofree char *folder = life_scratch_enter ();

  ((GTestFunc) test) ();
  life_scratch_leave (folder);
}

static void
test_affinity (void)
{
  cpu_set_t set;

  CPU_ZERO (&set);
  CPU_SET (sched_getcpu (), &set);
  g_assert_no_errno (sched_setaffinity (0, sizeof set, &set));
  g_assert_cmpuint (life_job_get_threads (NULL), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/host/cgroup/version-2", test_version_2, run_in_new_folder);
  g_test_add_data_func ("/host/cgroup/version-1", test_version_1, run_in_new_folder);
  g_test_add_func ("/host/affinity", test_affinity);
  return g_test_run ();
}
