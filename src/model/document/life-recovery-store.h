/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One tab's unsaved work on disk. The calls block, and one thread makes them at a time. */

#pragma once

#include "commands/time/life-timeline.h"
#include "core/life-job.h"

typedef struct
{
  GArray *milestones;   /* Of LifeMilestone: where the run began, then where it was edited */
  LifePattern *present; /* What was on show */
  guint base;           /* The milestone that it follows from */
  gboolean modified;
  /* The rest is from the document's LifeDocumentOrigin. */
  char *uri, *etag, *source;
  mpz_t file_generation;
  gboolean shares_file, scratch, borrowed;
} LifeWork;

LifeWork *life_work_new (void);
void life_work_free (LifeWork *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeWork, life_work_free)

typedef struct _LifeRecoveryStore LifeRecoveryStore;

/* The ids of the work that earlier launches left and no tab holds, oldest first. It also clears
 * away any store that was never completed. */
GStrv life_recovery_store_list (void);

/* Touches the disk only when first written or read. */
LifeRecoveryStore *life_recovery_store_new (void);
/* Leaves the files, for the next launch. */
void life_recovery_store_free (LifeRecoveryStore *self);

/* All or nothing, but the document is written even if the rest of @work is past a limit. That rest
 * is then taken out of @work. */
gboolean life_recovery_store_write (LifeRecoveryStore *self, LifeWork *work, const LifeJob *job,
                                    GError **error);
gboolean life_recovery_store_remove (LifeRecoveryStore *self, GError **error);
/* Takes over the store with this id. One that cannot be read is moved aside, unless only memory is
 * lacking. The earlier edits may take @room bytes in all, and the earliest are left out. */
LifeWork *life_recovery_store_read (LifeRecoveryStore *self, const char *id, gsize room,
                                    const LifeJob *job, GError **error);
