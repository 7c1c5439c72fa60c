/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A folder for one test's files. G_TEST_OPTION_ISOLATE_DIRS would give one, but it leaks. */

#pragma once

#include <glib.h>

/* Makes an empty folder the current one, and returns its path. */
char *life_scratch_enter (void);
/* Removes it with all that it holds. */
void life_scratch_leave (const char *folder);
