/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Accessible names that GTK 4.8 does not work out for itself. */

#pragma once

#include <gtk/gtk.h>

/* Names @widget, and every widget in it, by its tooltip if it has one. */
void life_name_by_tooltips (GtkWidget *widget);
/* Names the button inside, which is what takes the focus. @drop_down must list strings. */
void life_name_drop_down (GtkDropDown *drop_down, const char *name);
