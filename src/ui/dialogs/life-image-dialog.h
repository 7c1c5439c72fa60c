/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns an image into cells, with a threshold and a preview. */
#pragma once

#include "core/life-pattern.h"

#include <adwaita.h>

#define LIFE_TYPE_IMAGE_DIALOG (life_image_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeImageDialog, life_image_dialog, LIFE, IMAGE_DIALOG, AdwWindow)

/* @source is a GFile or a GdkTexture. The result is NULL if the user cancels, or after an error,
 * which it shows. The callback's source object is @parent. */
void life_ask_for_cells_async (GtkWidget *parent, gpointer source, const LifeRule *rule,
                               GAsyncReadyCallback callback, gpointer data);
LifePattern *life_ask_for_cells_finish (GAsyncResult *result);
