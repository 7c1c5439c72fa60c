/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps one window's unsaved work in the user's state folder, within five seconds of a change.
 * What is there stays for the next launch, however this one ends, until it is saved or discarded.
 * A failure to write is a notice of the model. */

#pragma once

#include "model/document/life-document.h"

#define LIFE_TYPE_RECOVERY (life_recovery_get_type ())
G_DECLARE_FINAL_TYPE (LifeRecovery, life_recovery, LIFE, RECOVERY, GObject)

/* The ids of the work that earlier launches left and no window holds, oldest first. */
GStrv life_recovery_list (void);

LifeRecovery *life_recovery_new (LifeDocument *document);

/* Puts the work with this id into the document, with its file, and carries on keeping it. What
 * cannot be read is set aside, never deleted, and the error says where. */
void life_recovery_restore_async (LifeRecovery *self, const char *id, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data);
gboolean life_recovery_restore_finish (LifeRecovery *self, GAsyncResult *result, GError **error);

/* For a window that closes: writes the latest changes now if @keep and the document is modified,
 * and otherwise removes what was kept. After success, nothing more is written. */
void life_recovery_close_async (LifeRecovery *self, gboolean keep, GAsyncReadyCallback callback,
                                gpointer data);
gboolean life_recovery_close_finish (LifeRecovery *self, GAsyncResult *result, GError **error);
