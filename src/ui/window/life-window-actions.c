/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions. They are on its action map, so that scripts reach them over D-Bus. */

#include "config.h"

#include "ui/dialogs/life-information.h"
#include "ui/library/life-library-commands.h"
#include "ui/rules/life-rule-editor.h"
#include "ui/rules/life-rules-dialog.h"
#include "ui/window/life-preferences.h"
#include "ui/window/life-window-private.h"

#define SHORTCUTS_PER_COLUMN 13

static void
set_enabled (LifeWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
update_actions (LifeWindow *self)
{
  const gboolean selected = life_editor_get_selection (self->editor, NULL);
  const gboolean has_past = life_model_can_step_back (self->model);
  gboolean transferring;

  g_object_get (self->document, "busy", &transferring, NULL);
  set_enabled (self, "undo", life_model_can_undo (self->model));
  set_enabled (self, "redo", life_model_can_redo (self->model));
  set_enabled (self, "step-back", has_past);
  set_enabled (self, "reset", has_past);
  set_enabled (self, "cut", selected);
  set_enabled (self, "delete", selected);
  set_enabled (self, "clear-outside", selected);
  set_enabled (self, "fill-random", selected);
  set_enabled (self, "save", !transferring);
  set_enabled (self, "save-as", !transferring);
  set_enabled (self, "cancel",
               transferring || life_model_get_activity (self->model) != LIFE_ACTIVITY_NONE);
}

static void
toggle_running (LifeWindow *self)
{
  life_model_set_running (self->model, !life_model_get_running (self->model));
}

static void
go_faster (LifeWindow *self)
{
  life_model_set_speed (self->model, life_model_get_speed (self->model) + 1);
}

static void
go_slower (LifeWindow *self)
{
  life_model_set_speed (self->model, life_model_get_speed (self->model) - 1);
}

static void
save (LifeWindow *self)
{
  life_window_save_async (self, FALSE, NULL, NULL);
}

static void
save_as (LifeWindow *self)
{
  life_window_save_async (self, TRUE, NULL, NULL);
}

static void
save_to_library (LifeWindow *self)
{
  g_autoptr (LifePattern) pattern = life_editor_dup_pattern (self->editor);

  life_sidebar_save (self->sidebar, pattern);
}

static void
cut (LifeWindow *self)
{
  life_window_copy (self, TRUE);
}

static void
copy (LifeWindow *self)
{
  life_window_copy (self, FALSE);
}

static void
paste (LifeWindow *self)
{
  life_window_paste (self, FALSE);
}

static void
paste_as_new (LifeWindow *self)
{
  life_window_paste (self, TRUE);
}

static void
select_all (LifeWindow *self)
{
  life_editor_select_all (self->editor);
  life_window_focus_grid (self);
}

static void
flip_horizontally (LifeEditor *editor)
{
  life_editor_transform (editor, LIFE_TRANSFORM_FLIP_X);
}

static void
flip_vertically (LifeEditor *editor)
{
  life_editor_transform (editor, LIFE_TRANSFORM_FLIP_Y);
}

static void
rotate_clockwise (LifeEditor *editor)
{
  life_editor_transform (editor, LIFE_TRANSFORM_CLOCKWISE);
}

static void
rotate_anticlockwise (LifeEditor *editor)
{
  life_editor_transform (editor, LIFE_TRANSFORM_ANTICLOCKWISE);
}

static void
search (LifeWindow *self)
{
  adw_flap_set_reveal_flap (self->sidebar_flap, TRUE);
  life_sidebar_focus_search (self->sidebar);
}

static void
show_information (LifeWindow *self)
{
  life_information_present (GTK_WINDOW (self), self->document);
}

static void
show_preferences (LifeWindow *self)
{
  life_preferences_present (GTK_WINDOW (self), self->model);
}

/* Left to GTK, this window would be built at every launch. */
static void
show_shortcuts (LifeWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (LIFE_APP_PATH "/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  /* Set in the file, this would have GTK 4.8 shuffle the groups as each is added */
  g_object_set (gtk_builder_get_object (builder, "section"), "max-height", SHORTCUTS_PER_COLUMN,
                NULL);
  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (self));
  gtk_window_present (shortcuts);
}

static void
show_rules (LifeWindow *self)
{
  life_rules_dialog_present (GTK_WINDOW (self), self->model);
}

static void
edit_rule (LifeWindow *self)
{
  life_rule_editor_present (GTK_WINDOW (self), self->model);
}

static void
open_recent_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  life_window_open (self, file);
}

static void
open_gate_cb (GSimpleAction *action, GVariant *gate, gpointer self)
{
  life_window_open_gate (self, g_variant_get_uint32 (gate));
}

static void
toast_cb (GSimpleAction *action, GVariant *text, gpointer self)
{
  life_window_toast (self, g_variant_get_string (text, NULL));
}

static void
add_pane_action (LifeWindow *self, const char *name, AdwFlap *flap)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, flap, "reveal-flap");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

/* Most actions take no parameter, and call one function with one object. */
static void
add_commands (LifeWindow *self)
{
  const struct
  {
    const char *name;
    GCallback function;
    gpointer object;
  } commands[] = {
    { "start-stop", G_CALLBACK (toggle_running), self },
    { "step", G_CALLBACK (life_model_step), self->model },
    { "step-back", G_CALLBACK (life_model_step_back), self->model },
    { "reset", G_CALLBACK (life_model_reset), self->model },
    { "faster", G_CALLBACK (go_faster), self },
    { "slower", G_CALLBACK (go_slower), self },
    { "go-to-generation", G_CALLBACK (life_bottom_bar_ask_generation), self->bottom_bar },
    { "run-until-settled", G_CALLBACK (life_watcher_run_until_settled), self->watcher },
    { "cancel", G_CALLBACK (life_window_cancel), self },

    { "clear", G_CALLBACK (life_model_clear), self->model },
    { "random", G_CALLBACK (life_model_randomise), self->model },
    { "undo", G_CALLBACK (life_model_undo), self->model },
    { "redo", G_CALLBACK (life_model_redo), self->model },
    { "cut", G_CALLBACK (cut), self },
    { "copy", G_CALLBACK (copy), self },
    { "paste", G_CALLBACK (paste), self },
    { "paste-as-new", G_CALLBACK (paste_as_new), self },
    { "select-all", G_CALLBACK (select_all), self },
    { "delete", G_CALLBACK (life_editor_delete), self->editor },
    { "clear-outside", G_CALLBACK (life_editor_clear_outside), self->editor },
    { "fill-random", G_CALLBACK (life_editor_fill_random), self->editor },
    { "flip-horizontal", G_CALLBACK (flip_horizontally), self->editor },
    { "flip-vertical", G_CALLBACK (flip_vertically), self->editor },
    { "rotate-clockwise", G_CALLBACK (rotate_clockwise), self->editor },
    { "rotate-anticlockwise", G_CALLBACK (rotate_anticlockwise), self->editor },

    { "open", G_CALLBACK (life_window_choose_and_open), self },
    { "save", G_CALLBACK (save), self },
    { "save-as", G_CALLBACK (save_as), self },
    { "save-to-library", G_CALLBACK (save_to_library), self },
    { "add-folder", G_CALLBACK (life_sidebar_add_folder), self->sidebar },
    { "search", G_CALLBACK (search), self },
    { "focus-grid", G_CALLBACK (life_window_focus_grid), self },
    { "close", G_CALLBACK (gtk_window_close), self },

    { "information", G_CALLBACK (show_information), self },
    { "preferences", G_CALLBACK (show_preferences), self },
    { "show-help-overlay", G_CALLBACK (show_shortcuts), self },
    { "rules", G_CALLBACK (show_rules), self },
    { "edit-rule", G_CALLBACK (edit_rule), self },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_object (action, "activate", commands[i].function, commands[i].object,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

void
life_window_init_actions (LifeWindow *self)
{
  static const GActionEntry with_parameter[] = {
    { "open-recent", open_recent_cb, "s" },
    { "open-gate", open_gate_cb, "u" },
    { "toast", toast_cb, "s" },
  };

  add_commands (self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), with_parameter,
                                   G_N_ELEMENTS (with_parameter), self);
  add_pane_action (self, "sidebar", self->sidebar_flap);
  add_pane_action (self, "inspector", self->inspector_flap);
  life_canvas_add_actions (self->canvas, G_ACTION_MAP (self));

  life_window_watch (self, self->model, "notify::can-undo", update_actions);
  life_window_watch (self, self->model, "notify::can-redo", update_actions);
  life_window_watch (self, self->model, "notify::can-step-back", update_actions);
  life_window_watch (self, self->model, "notify::activity", update_actions);
  life_window_watch (self, self->editor, "notify::has-selection", update_actions);
  life_window_watch (self, self->document, "notify::busy", update_actions);
  update_actions (self);
}
