/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/window/life-page-actions.h"

#include "commands/life-object.h"
#include "model/edit/life-exact-paste.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/dialogs/life-export-dialog.h"
#include "ui/dialogs/life-information.h"
#include "ui/dialogs/life-plot-dialog.h"
#include "ui/dialogs/life-print-dialog.h"
#include "ui/learn/life-exercise-dialog.h"
#include "ui/page/life-pasting.h"
#include "ui/page/life-saving.h"
#include "ui/rules/life-rule-editor.h"
#include "ui/rules/life-rules-dialog.h"
#include "ui/workbench/life-label-list.h"
#include "ui/workbench/life-placements-dialog.h"

#include <glib/gi18n.h>

struct _LifePageActions
{
  GObject parent_instance;

  GtkWindow *window;
  GSettings *settings;
  LifePage *page;
  LifeWorkspace *workspace; /* These two are the page's */
  LifeController *controller;
  GArray *actions; /* LifeAction */
};

G_DEFINE_FINAL_TYPE (LifePageActions, life_page_actions, G_TYPE_OBJECT)

static gboolean
offers_past (LifePageActions *self)
{
  return life_controller_check (self->controller, LIFE_NEEDS_PAST)
         && life_solution_finder_can_find_past (
             life_workspace_get_solution_finder (self->workspace));
}

static const char *
find_obstacle (LifePageActions *self, const LifeAction *action)
{
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (self->workspace);

  if (g_str_has_suffix (action->name, "-placement"))
    return life_alternatives_get (action->object, NULL) ? NULL : _ ("Use Find Placements first");
  if (g_str_equal (action->name, "cancel")
      && (life_document_get_busy (life_page_get_document (self->page))
          || life_solution_finder_is_busy (finder)))
    return NULL;
  if (g_str_equal (action->name, "step-back") && offers_past (self))
    return life_controller_check (self->controller, LIFE_NEEDS_CONTROL);
  if (g_str_equal (action->name, "export-past")
      && (life_solution_finder_get_kind (finder) != LIFE_SOLVING_PAST
          || life_solution_finder_get_generations (finder) == 0))
    return _ ("Use Find a Past first");
  return life_controller_check (self->controller, action->needs);
}

static void
update (LifePageActions *self)
{
  for (guint i = 0; i < self->actions->len; i++)
    {
      const LifeAction *action = &g_array_index (self->actions, LifeAction, i);

      life_set_obstacle (self->window, action->name, find_obstacle (self, action));
    }
}

static void
run_command (LifeController *controller, GVariant *parameter, GAction *action)
{
  life_run_command (controller, g_action_get_name (action), NULL);
}

static void
step_back (LifePageActions *self)
{
  AdwToast *toast;

  if (!offers_past (self))
    {
      life_run_command (self->controller, "step-back", NULL);
      return;
    }
  toast = life_toast_new (_ ("This is the start of the run"));
  adw_toast_set_button_label (toast, _ ("Find a Past"));
  adw_toast_set_action_name (toast, "win.find-past");
  life_page_show_toast (self->page, toast);
}

static void
export_past (LifePageActions *self)
{
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (self->workspace);

  if (life_solution_finder_rewind (finder))
    life_export_dialog_present_film (self->page, life_solution_finder_get_generations (finder) + 1);
}

static void
select_all (LifePageActions *self)
{
  life_run_command (self->controller, "select-all", NULL);
  life_page_focus_grid (self->page);
}

static void
change_state (LifePageActions *self)
{
  const guint8 pen = life_cursor_get_pen (life_workspace_get_cursor (self->workspace));

  life_run_command (self->controller, "change-state", &(LifeArgument){ .cell.state = pen });
}

static void
save (LifePage *page)
{
  if (!life_controller_defer (life_page_get_controller (page), G_CALLBACK (save), page))
    life_save_page_async (page, FALSE, NULL, NULL);
}

static void
save_as (LifePage *page)
{
  if (!life_controller_defer (life_page_get_controller (page), G_CALLBACK (save_as), page))
    life_save_page_async (page, TRUE, NULL, NULL);
}

static void
cut (LifePage *page)
{
  if (!life_controller_defer (life_page_get_controller (page), G_CALLBACK (cut), page))
    life_copy_from_page (page, TRUE);
}

static void
copy (LifePage *page)
{
  if (!life_controller_defer (life_page_get_controller (page), G_CALLBACK (copy), page))
    life_copy_from_page (page, FALSE);
}

static void
paste (LifePage *page)
{
  life_paste_for_page (page, NULL, (LifePasteFunc) life_page_stamp, page);
}

static LifePage *
stamp_in_place (gpointer page, const LifePattern *pattern)
{
  life_float_in_place (life_page_get_workspace (page), pattern);
  life_focus_grid (page);
  return page;
}

static void
paste_in_place (LifePage *page)
{
  life_paste_for_page (page, NULL, stamp_in_place, page);
}

static void
zoom_in (LifeCursor *cursor)
{
  life_cursor_zoom (cursor, 1);
}

static void
zoom_out (LifeCursor *cursor)
{
  life_cursor_zoom (cursor, -1);
}

static void
fit_selection (LifePageActions *self)
{
  LifeRect rect;

  life_controller_get_selection (self->controller, &rect);
  life_camera_show_rect (life_workspace_get_camera (self->workspace), &rect);
}

static void
find_break (LifePageActions *self)
{
  life_ask_break (life_workspace_get_break_finder (self->workspace), self->controller);
}

static void
find_placements (LifePageActions *self)
{
  life_placements_dialog_present (self->page, self->settings);
}

static void
print (LifePageActions *self)
{
  life_print_dialog_present (self->page, self->settings);
}

static void
print_strip (LifePageActions *self)
{
  g_settings_set_uint (self->settings, "print-kind", LIFE_PRINT_STRIP);
  print (self);
}

static void
print_worksheet (LifePageActions *self)
{
  g_settings_set_uint (self->settings, "print-kind", LIFE_PRINT_WORKSHEET);
  print (self);
}

static void
list_actions (LifePageActions *self)
{
  LifeWorkspace *workspace = self->workspace;
  LifeAlternatives *alternatives = life_workspace_get_alternatives (workspace);
  LifeCursor *cursor = life_workspace_get_cursor (workspace);
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (workspace);
  g_autoptr (GPtrArray) commands = life_list_commands ();
  /* What needs more than the controller. A row with a command's name takes its place. */
  const LifeAction own[] = {
    { "cancel", G_CALLBACK (life_page_cancel), self->page },
    { "select-all", G_CALLBACK (select_all), self },
    { "change-state", G_CALLBACK (change_state), self },
    { "cut", G_CALLBACK (cut), self->page, LIFE_NEEDS_SELECTION | LIFE_NEEDS_CONTROL },
    { "copy", G_CALLBACK (copy), self->page },
    { "paste", G_CALLBACK (paste), self->page, LIFE_NEEDS_CONTROL },
    { "paste-in-place", G_CALLBACK (paste_in_place), self->page, LIFE_NEEDS_CONTROL },

    { "run-until-settled", G_CALLBACK (life_watcher_run_until_settled),
      life_workspace_get_watcher (workspace), LIFE_NEEDS_CONTROL },
    { "step-back", G_CALLBACK (step_back), self },
    { "find-past", G_CALLBACK (life_solution_finder_find_past), finder, LIFE_NEEDS_CONTROL },
    { "export-past", G_CALLBACK (export_past), self },
    { "stabilise", G_CALLBACK (life_solution_finder_stabilise), finder, LIFE_NEEDS_CONTROL },
    { "labels", G_CALLBACK (life_label_list_present), self->page, LIFE_NEEDS_CONTROL },
    { "find-break", G_CALLBACK (find_break), self, LIFE_NEEDS_CONTROL },
    { "find-placements", G_CALLBACK (find_placements), self, LIFE_NEEDS_FLOATING },
    { "next-placement", G_CALLBACK (life_alternatives_next), alternatives },
    { "previous-placement", G_CALLBACK (life_alternatives_previous), alternatives },

    { "zoom-in", G_CALLBACK (zoom_in), cursor },
    { "zoom-out", G_CALLBACK (zoom_out), cursor },
    { "zoom-fit", G_CALLBACK (life_camera_fit), life_workspace_get_camera (workspace) },
    { "fit-selection", G_CALLBACK (fit_selection), self, LIFE_NEEDS_SELECTION },
    { "describe", G_CALLBACK (life_narrator_describe), life_workspace_get_narrator (workspace) },

    { "save", G_CALLBACK (save), self->page, LIFE_NEEDS_CONTROL },
    { "save-as", G_CALLBACK (save_as), self->page, LIFE_NEEDS_CONTROL },
    { "export-picture", G_CALLBACK (life_export_dialog_present), self->page },
    { "print", G_CALLBACK (print), self },
    { "print-strip", G_CALLBACK (print_strip), self },
    { "print-worksheet", G_CALLBACK (print_worksheet), self },
    { "make-exercise", G_CALLBACK (life_exercise_dialog_present), self->page },
    { "information", G_CALLBACK (life_information_present), self->page, LIFE_NEEDS_CONTROL },
    { "population-plot", G_CALLBACK (life_plot_dialog_present), self->page, LIFE_NEEDS_CONTROL },
    { "rules", G_CALLBACK (life_rules_dialog_present), self->page },
    { "edit-rule", G_CALLBACK (life_rule_editor_present), self->page, LIFE_NEEDS_CONTROL },
  };

  g_array_append_vals (self->actions, own, G_N_ELEMENTS (own));
  for (guint i = 0; i < G_N_ELEMENTS (own); i++)
    if (g_ptr_array_remove (commands, (gpointer) life_find_command (own[i].name)))
      g_array_index (self->actions, LifeAction, i).needs =
          life_find_command (own[i].name)->needs | LIFE_NEEDS_CONTROL;
  for (guint i = 0; i < commands->len; i++)
    {
      const LifeCommand *command = commands->pdata[i];
      const LifeAction action = { command->name, G_CALLBACK (run_command), self->controller,
                                  command->needs | LIFE_NEEDS_CONTROL };

      if (command->parameter == LIFE_PARAMETER_NONE)
        g_array_append_val (self->actions, action);
    }
}

static void
life_page_actions_finalize (GObject *object)
{
  LifePageActions *self = LIFE_PAGE_ACTIONS (object);

  g_array_unref (self->actions);
  g_object_unref (self->settings);
  g_object_unref (self->page);
  G_OBJECT_CLASS (life_page_actions_parent_class)->finalize (object);
}

static void
life_page_actions_class_init (LifePageActionsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_page_actions_finalize;
}

static void
life_page_actions_init (LifePageActions *self)
{
  self->actions = g_array_new (FALSE, FALSE, sizeof (LifeAction));
}

LifePageActions *
life_page_actions_new (GtkWindow *window, LifePage *page, GSettings *settings)
{
  LifePageActions *self = g_object_new (LIFE_TYPE_PAGE_ACTIONS, NULL);
  LifeWorkspace *workspace = life_page_get_workspace (page);

  self->window = window;
  self->settings = g_object_ref (settings);
  self->page = g_object_ref (page);
  self->workspace = workspace;
  self->controller = life_workspace_get_controller (workspace);

  list_actions (self);
  life_add_actions (window, (const LifeAction *) self->actions->data, self->actions->len);
  life_add_property_action (window, "explain", life_workspace_get_scene (workspace), "explain");
  life_add_property_action (window, "predict", life_workspace_get_prediction (workspace), "active");
  life_add_property_action (window, "follow", life_workspace_get_camera (workspace), "follow");
  life_add_property_action (window, "tool", life_workspace_get_cursor (workspace), "tool");
  life_add_property_action (window, "paste-mode", self->controller, "paste-mode");

  life_listen (self->controller, "moved", update, self);
  life_listen (self->controller, "notify", update, self);
  life_listen (life_workspace_get_solution_finder (workspace), "changed", update, self);
  life_listen (life_workspace_get_model (workspace), "notify::activity", update, self);
  life_listen (life_workspace_get_document (workspace), "notify::busy", update, self);
  life_listen (life_workspace_get_alternatives (workspace), "notify::way", update, self);
  update (self);
  return self;
}
