/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Most actions take no parameter, and call one function with one object. */
#pragma once

#include "commands/life-command.h"

#include <gtk/gtk.h>

typedef struct
{
  const char *name;
  GCallback function;
  gpointer object; /* A GObject */
  LifeNeeds needs; /* For an action on a tab */
} LifeAction;

/* Each takes over any action of its name. An action keeps whether it is enabled. */
void life_add_actions (gpointer map, const LifeAction *actions, guint n_actions);
void life_add_property_action (gpointer map, const char *name, gpointer object,
                               const char *property);
void life_enable_action (gpointer map, const char *name, gboolean enabled);
/* Enables the action unless there is a @reason, which is static and translated. */
void life_set_obstacle (gpointer map, const char *name, const char *reason);
/* Why an action such as "win.cut" does not apply now, or NULL if it does. */
const char *life_get_obstacle (GtkWindow *window, const char *action);

/* These activate win.focus-grid and win.toast in the window of @widget. */
void life_focus_grid (GtkWidget *widget);
void life_show_toast (GtkWidget *widget, const char *text);
