/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the computer can do, and how much of it this process may have. */

#pragma once

#include <glib.h>

/* AVX2 with BMI1, BMI2 and POPCNT, which all code for AVX2 is compiled with. */
gboolean life_host_has_avx2 (void);
/* All of those, and AVX-512 F, BW, DQ and VL. */
gboolean life_host_has_avx512 (void);

/* These two are worked out once, since reading files costs more than a small job does. */

/* In bytes, within the limits of the process and of its control groups. */
gsize life_host_get_memory (void);
/* Within the affinity of the process and the quotas of its control groups. */
guint life_host_count_processors (void);

/* What the control groups allow, or G_MAXUINT64. @root is "/", but for tests. */
guint64 life_cgroup_get_memory (const char *root);
guint64 life_cgroup_count_processors (const char *root);
