/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where to save a pattern, and in which format. */
#pragma once

#include "formats/life-format.h"

#include <gtk/gtk.h>

/* @name with the extension of @format in place of its own. */
char *life_name_for_format (const char *name, LifeFormat format);

/* Proposes @name in the folder of @beside, which may be NULL. The result has the extension of a
 * format; it is NULL if the user cancels. The callback's source object is @parent. */
void life_choose_save_file_async (GtkWidget *parent, GFile *beside, const char *name,
                                  GAsyncReadyCallback callback, gpointer data);
GFile *life_choose_save_file_finish (GAsyncResult *result);
