/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/life-keys.h"

#include "ui/window/life-command-list.h"

#define REACHED_BY_KEY "life-reached-by-key"
#define SPACE_HELD "life-space-held"

/* A text field passes these on when it has nothing for them to do. */
#define TEXT_KEYS "<Control>a|<Control>c|<Control>x|<Control>z|<Control><Shift>z|<Shift>Delete"

/* Text fields have uses of their own for these, which this app has no need of. */
static const char *const claimed_keys[] = { "<Control>g", "<Control><Shift>g", "<Control><Shift>t",
                                            "<Control>k", NULL };
/* The grid and key_pressed_cb() handle these, and leave them to whatever else has the focus. */
static const char *const grid_actions[] = { "win.start-stop", "win.select-none", "win.place",
                                            "win.drop-floating", NULL };

static gboolean
is_text_field (GtkWidget *widget)
{
  return GTK_IS_TEXT (widget) && !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (widget));
}

static gboolean
keep_from_grid (GtkWidget *window, GVariant *arguments, gpointer data)
{
  return is_text_field (gtk_window_get_focus (GTK_WINDOW (window)));
}

/* The Latin letter that another layout has on this key, or 0. */
static guint
find_latin_letter (GdkDisplay *display, guint code)
{
  g_autofree guint *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keycode (display, code, NULL, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i] >= GDK_KEY_a && keys[i] <= GDK_KEY_z)
      return keys[i];
  return 0;
}

/* GTK 4.8 finds a shortcut in another layout only if it needs no Shift. */
static gboolean
unclaimed_key_cb (GtkWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  const guint letter = find_latin_letter (gtk_widget_get_display (GTK_WIDGET (self)), code);
  g_autofree char *pressed = NULL;

  if (!(modifiers & GDK_SHIFT_MASK) || letter == 0 || gdk_keyval_to_unicode (key) < 0x80)
    return GDK_EVENT_PROPAGATE;
  pressed = g_strdup_printf ("%s<Shift>%c", modifiers & GDK_CONTROL_MASK ? "<Control>" : "",
                             (char) letter);
  for (const LifeListedCommand *row = life_get_command_list (); row->title; row++)
    if (row->action && g_strcmp0 (row->keys, pressed) == 0)
      return gtk_widget_activate_action (GTK_WIDGET (self), row->action, NULL);
  return GDK_EVENT_PROPAGATE;
}

/* Space starts and stops from almost anywhere, even from the size button that was last clicked. It
 * is left to text, to menus, and to a button that the user reached by keyboard. */
static gboolean
key_pressed_cb (GtkWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (self);

  /* The focus ring will not tell: it fades in less time than it takes to hear a button's name. */
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || gtk_window_get_focus_visible (self))
    g_object_set_data (G_OBJECT (self), REACHED_BY_KEY, self);
  if (key != GDK_KEY_space || modifiers & gtk_accelerator_get_default_mod_mask ())
    return GDK_EVENT_PROPAGATE;
  if (focus
      && (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) || is_text_field (focus)
          || ((GTK_IS_BUTTON (focus) || GTK_IS_SWITCH (focus))
              && g_object_get_data (G_OBJECT (self), REACHED_BY_KEY))))
    return GDK_EVENT_PROPAGATE;
  /* A key that is held down repeats */
  if (!g_object_get_data (G_OBJECT (self), SPACE_HELD))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.start-stop", NULL);
  g_object_set_data (G_OBJECT (self), SPACE_HELD, self);
  return GDK_EVENT_STOP;
}

static void
clicked_cb (GtkWindow *self, int n_presses, double x, double y, GtkGesture *click)
{
  g_object_set_data (G_OBJECT (self), REACHED_BY_KEY, NULL);
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_DENIED);
}

static void
forget_space (GtkWindow *self)
{
  g_object_set_data (G_OBJECT (self), SPACE_HELD, NULL);
}

static GtkShortcut *
add_shortcut (GtkEventController *controller, const char *keys, GtkShortcutAction *action)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action);

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  return shortcut;
}

static void
bind_command (GtkEventController *controller, const LifeListedCommand *command)
{
  g_auto (GStrv) keys = g_strsplit (command->keys, " ", -1);

  for (char **key = keys; *key; key++)
    gtk_shortcut_set_arguments (
        add_shortcut (controller, *key + (**key == '|'), gtk_named_action_new (command->action)),
        command->target ? g_variant_new_string (command->target) : NULL);
}

void
life_add_keys (GtkWindow *self)
{
  GtkEventController *last = gtk_shortcut_controller_new ();
  GtkEventController *early = gtk_shortcut_controller_new ();
  GtkEventController *first = gtk_event_controller_key_new ();
  GtkEventController *unclaimed = gtk_event_controller_key_new ();
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *text = gtk_shortcut_controller_new ();

  /* The controller added last runs first */
  g_signal_connect_swapped (unclaimed, "key-pressed", G_CALLBACK (unclaimed_key_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), unclaimed);

  /* Only now does the controller tell the menus about each key that it is given */
  gtk_widget_add_controller (GTK_WIDGET (self), last);
  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), early);
  for (const LifeListedCommand *row = life_get_command_list (); row->title; row++)
    if (row->action && row->keys && !g_strv_contains (grid_actions, row->action))
      bind_command (g_strv_contains (claimed_keys, row->keys) ? early : last, row);

  add_shortcut (text, TEXT_KEYS, gtk_callback_action_new (keep_from_grid, NULL, NULL));
  gtk_widget_add_controller (GTK_WIDGET (self), text);

  g_signal_connect_swapped (first, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (first, "key-released", G_CALLBACK (forget_space), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (forget_space), NULL);
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), first);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (clicked_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}
