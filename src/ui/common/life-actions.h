/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Most actions take no parameter, and call one function with one object. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *name;
  GCallback function;
  gpointer object; /* A GObject */
} LifeCommand;

/* Each takes over any action of its name. A command keeps whether it is enabled. */
void life_add_commands (gpointer map, const LifeCommand *commands, guint n_commands);
void life_add_property_action (gpointer map, const char *name, gpointer object,
                               const char *property);
void life_enable_command (gpointer map, const char *name, gboolean enabled);
