/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives its child pixels that are each a whole number of the screen's. On a desktop at 125% or
 * 150%, lines would else be one and two pixels wide by turns. At whole scales it changes nothing.
 */

#pragma once

#include <adwaita.h>

#define LIFE_TYPE_PIXEL_BIN (life_pixel_bin_get_type ())
G_DECLARE_FINAL_TYPE (LifePixelBin, life_pixel_bin, LIFE, PIXEL_BIN, AdwBin)

/* @child must ask for no size of its own. */
GtkWidget *life_pixel_bin_new (GtkWidget *child);
