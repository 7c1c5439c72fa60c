/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/common/life-actions.h"

#include "model/life-object.h"

void
life_add_commands (gpointer map, const LifeCommand *commands, guint n_commands)
{
  for (guint i = 0; i < n_commands; i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      life_listen (action, "activate", commands[i].function, commands[i].object);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

void
life_add_property_action (gpointer map, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}

void
life_enable_command (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}
