/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays children out like words: at their natural widths, on as many rows as they need. A row's
 * spare room goes to the children that expand, or else between them. */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_WRAP_BOX (life_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (LifeWrapBox, life_wrap_box, LIFE, WRAP_BOX, GtkWidget)
