/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/common/life-actions.h"

#include "commands/life-object.h"

#include <glib/gi18n.h>

#define OBSTACLE "life-obstacle"

void
life_add_actions (gpointer map, const LifeAction *actions, guint n_actions)
{
  for (guint i = 0; i < n_actions; i++)
    {
      GAction *action = g_action_map_lookup_action (map, actions[i].name);

      /* Replacing it would stir the buttons of every tab, at each switch */
      if (action)
        g_signal_handlers_disconnect_matched (action, G_SIGNAL_MATCH_FUNC, 0, 0, NULL,
                                              (gpointer) actions[i].function, NULL);
      else
        {
          action = G_ACTION (g_simple_action_new (actions[i].name, NULL));
          g_action_map_add_action (map, action);
          g_object_unref (action);
        }
      life_listen (action, "activate", actions[i].function, actions[i].object);
    }
}

void
life_add_property_action (gpointer map, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}

void
life_enable_action (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
life_set_obstacle (gpointer map, const char *name, const char *reason)
{
  g_object_set_data (G_OBJECT (g_action_map_lookup_action (map, name)), OBSTACLE, (char *) reason);
  life_enable_action (map, name, !reason);
}

const char *
life_get_obstacle (GtkWindow *window, const char *action)
{
  gpointer map = g_str_has_prefix (action, "app.") ? (gpointer) gtk_window_get_application (window)
                                                   : (gpointer) window;
  GAction *found = g_action_map_lookup_action (map, strchr (action, '.') + 1);

  if (g_action_get_enabled (found))
    return NULL;
  return g_object_get_data (G_OBJECT (found), OBSTACLE) ?: _ ("That does not apply just now");
}

void
life_focus_grid (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "win.focus-grid", NULL);
}

void
life_show_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.toast", "s", text);
}
