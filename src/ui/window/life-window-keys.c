/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keys. They are not application accelerators, which would take them from text fields: here the
 * widget with the focus is offered each key first. shortcuts.ui lists them for the user. */

#include "config.h"

#include "ui/window/life-window-private.h"

static const struct
{
  const char *keys, *action;
} shortcuts[] = {
  { "period", "win.step" },
  { "comma", "win.step-back" },
  { "plus", "win.faster" },
  { "equal|KP_Add", "win.faster" },
  { "minus", "win.slower" },
  { "KP_Subtract", "win.slower" },
  { "<Control>g", "win.go-to-generation" },
  { "<Control>r", "win.reset" },
  { "<Control>u", "win.run-until-settled" },
  { "Escape", "win.cancel" },

  { "<Control>plus", "win.zoom-in" },
  { "bracketright|<Control>equal|<Control>KP_Add", "win.zoom-in" },
  { "<Control>minus", "win.zoom-out" },
  { "bracketleft|<Control>KP_Subtract", "win.zoom-out" },
  { "f", "win.zoom-fit" },
  { "<Control>0|<Control>KP_0", "win.zoom-fit" },
  { "<Shift>f", "win.follow" },
  { "e", "win.explain" },
  { "F6", "win.focus-grid" },
  { "F9", "win.sidebar" },
  { "<Control>i", "win.inspector" },

  { "<Control>z", "win.undo" },
  { "<Control><Shift>z", "win.redo" },
  { "<Control>x", "win.cut" },
  { "<Control>c", "win.copy" },
  { "<Control>v", "win.paste" },
  { "<Control><Shift>v", "win.paste-as-new" },
  { "<Control>a", "win.select-all" },
  { "Delete|BackSpace", "win.delete" },
  { "<Shift>Delete", "win.clear-outside" },
  { "x", "win.flip-horizontal" },
  { "y", "win.flip-vertical" },
  { "greater", "win.rotate-clockwise" },
  { "less", "win.rotate-anticlockwise" },

  { "<Control>n", "app.new-window" },
  { "<Control>o", "win.open" },
  { "<Control>s", "win.save" },
  { "<Control><Shift>s", "win.save-as" },
  { "<Control>d", "win.save-to-library" },
  { "<Control>e", "win.export-picture" },
  { "<Control>f", "win.search" },
  { "<Alt>Return", "win.information" },
  { "<Control>comma", "win.preferences" },
  { "<Control>question", "win.show-help-overlay" },
  { "F1", "win.rules" },
  { "<Control>w", "win.close" },
  { "<Control>q", "app.quit" },
};

static const struct
{
  const char *key, *tool;
} tool_keys[] = { { "d", "draw" }, { "s", "select" }, { "p", "pan" } };

/* Space starts and stops from almost anywhere, even from the size button that was last clicked. It
 * is left to text, to menus, and to a button that the user reached by keyboard. */
static gboolean
key_pressed_cb (LifeWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (key != GDK_KEY_space || modifiers & gtk_accelerator_get_default_mod_mask ())
    return GDK_EVENT_PROPAGATE;
  if (focus
      && (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER)
          || (GTK_IS_TEXT (focus) && !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus)))
          || ((GTK_IS_BUTTON (focus) || GTK_IS_SWITCH (focus))
              && gtk_window_get_focus_visible (GTK_WINDOW (self)))))
    return GDK_EVENT_PROPAGATE;
  /* A key that is held down repeats */
  if (!self->space_held)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.start-stop", NULL);
  self->space_held = TRUE;
  return GDK_EVENT_STOP;
}

static void
forget_space (LifeWindow *self)
{
  self->space_held = FALSE;
}

static GtkShortcut *
add_shortcut (GtkEventController *controller, const char *keys, GtkShortcutAction *action)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action);

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  return shortcut;
}

void
life_window_init_keys (LifeWindow *self)
{
  GtkEventController *last = gtk_shortcut_controller_new ();
  GtkEventController *first = gtk_event_controller_key_new ();

  /* Only now does the controller tell the menus about each key that it is given */
  gtk_widget_add_controller (GTK_WIDGET (self), last);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    add_shortcut (last, shortcuts[i].keys, gtk_named_action_new (shortcuts[i].action));
  for (guint i = 0; i < G_N_ELEMENTS (tool_keys); i++)
    gtk_shortcut_set_arguments (
        add_shortcut (last, tool_keys[i].key, gtk_named_action_new ("win.tool")),
        g_variant_new_string (tool_keys[i].tool));

  g_signal_connect_swapped (first, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (first, "key-released", G_CALLBACK (forget_space), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (forget_space), NULL);
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), first);
}
