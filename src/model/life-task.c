/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/life-task.h"

typedef struct
{
  GTask *task;
  LifeThreadFunc func;
  GDestroyNotify free_result;
  gpointer result;
  GError *error;
} Work;

static void
work_in_thread (GTask *carrier, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = g_atomic_pointer_get ((Work **) data);

  work->result = work->func (g_task_get_task_data (work->task), g_task_get_cancellable (work->task),
                             &work->error);
  g_atomic_pointer_set ((Work **) data, work);
  g_task_return_boolean (carrier, TRUE);
}

static void
work_done (GObject *source, GAsyncResult *carrier, gpointer data)
{
  g_autofree Work **slot = data;
  g_autofree Work *work = g_atomic_pointer_get (slot);
  g_autoptr (GTask) task = work->task;

  if (work->error)
    g_task_return_error (task, work->error);
  else
    g_task_return_pointer (task, work->result, work->result ? work->free_result : NULL);
}

void
life_task_run (GTask *task, LifeThreadFunc func, GDestroyNotify free_result)
{
  Work *work = g_new (Work, 1);
  /* The work changes hands through an atomic, so that ThreadSanitizer sees it happen. */
  Work **slot = g_new (Work *, 1);
  g_autoptr (GTask) carrier = g_task_new (NULL, NULL, work_done, slot);

  *work = (Work){ g_object_ref (task), func, free_result };
  g_atomic_pointer_set (slot, work);
  g_task_set_task_data (carrier, slot, NULL);
  g_task_run_in_thread (carrier, work_in_thread);
}
