/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Its first child fills it, and the others float over that where their alignments put them. None
 * covers an earlier one: it moves above or below, or stays away until there is room. */

#pragma once

#include <gtk/gtk.h>

#define LIFE_TYPE_FLOAT_BOX (life_float_box_get_type ())
G_DECLARE_FINAL_TYPE (LifeFloatBox, life_float_box, LIFE, FLOAT_BOX, GtkWidget)
