/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A population series as a curve between axes. Pointing at it reads off a sample.
 *
 * Property, writable: logarithmic (gboolean) */

#pragma once

#include <gtk/gtk.h>

#define LIFE_TYPE_PLOT_VIEW (life_plot_view_get_type ())
G_DECLARE_FINAL_TYPE (LifePlotView, life_plot_view, LIFE, PLOT_VIEW, GtkDrawingArea)

/* @series has two samples or more, and must not change. */
void life_plot_view_set_series (LifePlotView *self, GPtrArray *series);
