/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Population Plot: the whole run so far, to look at and to save as CSV. It stops the run. */

#pragma once

#include "ui/page/life-page.h"

#define LIFE_TYPE_PLOT_DIALOG (life_plot_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifePlotDialog, life_plot_dialog, LIFE, PLOT_DIALOG, AdwWindow)

void life_plot_dialog_present (LifePage *page);
