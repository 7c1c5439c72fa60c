/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lamps and switches of a scene, as they lie on the grid. */
#pragma once

#include "model/life-workspace.h"

#include <gtk/gtk.h>

void life_draw_pins (GtkWidget *area, cairo_t *cr, LifeWorkspace *workspace,
                     const LifePalette *palette);
void life_draw_labels (GtkWidget *area, cairo_t *cr, LifeWorkspace *workspace,
                       const LifePalette *palette);
/* The switch at a pixel. */
gboolean life_grid_find_switch (GtkWidget *area, LifeWorkspace *workspace, double x, double y,
                                guint *index);
