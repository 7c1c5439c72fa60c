/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pattern dragged over the grid shows as a ghost, and stays as one when it is dropped. */
#pragma once

#include "model/view/life-cursor.h"

#include <gtk/gtk.h>

void life_grid_take_drops (GtkWidget *area, LifeCursor *cursor);
