/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Export Picture: the view, the selection or the whole pattern as PNG, SVG, GIF or PDF. */

#pragma once

#include "ui/page/life-page.h"

#define LIFE_TYPE_EXPORT_DIALOG (life_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeExportDialog, life_export_dialog, LIFE, EXPORT_DIALOG, AdwWindow)

/* Offers what @page shows at this moment. */
void life_export_dialog_present (LifePage *page);
/* The same, set for a slow GIF of a few generations. */
void life_export_dialog_present_film (LifePage *page, guint n_frames);
