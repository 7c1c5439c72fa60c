/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A GTask whose work is done on a thread that never holds the task. With g_task_run_in_thread(),
 * that thread may drop the last reference to the source object, and the model's objects must be
 * finalised in the main loop. */

#pragma once

#include <gio/gio.h>

/* Gets the task's data. It has failed if it sets @error, and else returns the task's result. */
typedef gpointer (*LifeThreadFunc) (gpointer data, GCancellable *cancellable, GError **error);

/* @free_result may be NULL. */
void life_task_run (GTask *task, LifeThreadFunc func, GDestroyNotify free_result);
