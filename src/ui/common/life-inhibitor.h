/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks the desktop not to blank the screen, or not to log out, on behalf of one widget. */

#pragma once

#include <gtk/gtk.h>

#define LIFE_TYPE_INHIBITOR (life_inhibitor_get_type ())
G_DECLARE_FINAL_TYPE (LifeInhibitor, life_inhibitor, LIFE, INHIBITOR, GObject)

/* @widget owns it. The desktop shows @reason to the user. */
LifeInhibitor *life_inhibitor_new (GtkWidget *widget, GtkApplicationInhibitFlags flags,
                                   const char *reason);
/* It inhibits while it is active and the widget is in a window. */
void life_inhibitor_set_active (LifeInhibitor *self, gboolean active);
