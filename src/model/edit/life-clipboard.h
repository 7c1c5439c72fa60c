/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An editor's cells as text, and text as cells. */

#pragma once

#include "formats/life-format.h"
#include "model/edit/life-editor.h"

/* life_hand_dup_pattern() as RLE. With @cut, the selection is deleted once that has worked. */
void life_clipboard_copy_async (LifeEditor *editor, gboolean cut, GAsyncReadyCallback callback,
                                gpointer data);
char *life_clipboard_copy_finish (GAsyncResult *result, GError **error);

/* Reads pasted text in any format. Text that names no rule gets that of @editor. */
void life_clipboard_read_async (LifeEditor *editor, const char *text, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);
LifeLoaded *life_clipboard_read_finish (GAsyncResult *result, GError **error);

/* Gives a notice of whatever was left out of @loaded, or is in doubt. */
void life_tell_of_loading (LifeModel *model, const LifeLoaded *loaded);
