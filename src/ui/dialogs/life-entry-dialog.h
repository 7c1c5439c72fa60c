/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The choice among the patterns of one file or text, with a thumbnail of each. */
#pragma once

#include "formats/life-loaded.h"

#include <adwaita.h>

#define LIFE_TYPE_ENTRY_DIALOG (life_entry_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeEntryDialog, life_entry_dialog, LIFE, ENTRY_DIALOG, AdwWindow)

/* Asks only if @loaded has several. @name, which may be NULL, is the file's. The result is NULL if
 * the user cancels. The callback's source object is @parent. */
void life_choose_entry_async (GtkWidget *parent, const LifeLoaded *loaded, const char *name,
                              GAsyncReadyCallback callback, gpointer data);
LifeLoaded *life_choose_entry_finish (GAsyncResult *result);
