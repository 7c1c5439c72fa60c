/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Painting cells in a widget, as the desktop's style asks. */

#pragma once

#include "render/life-style.h"

#include <gtk/gtk.h>

/* The default look, dark or in high contrast as the desktop is, at the widget's scale. */
LifeStyle life_widget_get_style (GtkWidget *widget);
/* Redraws @widget, for as long as it lives, whenever that style changes. */
void life_widget_follow_style (GtkWidget *widget);

/* The screen's pixels to each of @widget's own: 1.25 on a desktop at 125%. */
double life_widget_get_scale (GtkWidget *widget);

void life_widget_set_css_class (GtkWidget *widget, const char *name, gboolean has);
