/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bars and panes around the tabs, all following the present one. */

#include "ui/window/life-window.h"

#include "commands/life-object.h"
#include "model/soups/life-soup-name.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-style.h"
#include "ui/help/life-help-window.h"
#include "ui/page/life-pasting.h"
#include "ui/soups/life-soup-dialog.h"
#include "ui/window/life-bottom-bar.h"
#include "ui/window/life-command-search.h"
#include "ui/window/life-compare-dialog.h"
#include "ui/window/life-header-bar.h"
#include "ui/window/life-keys.h"
#include "ui/window/life-lesson-actions.h"
#include "ui/window/life-page-actions.h"
#include "ui/window/life-panes.h"
#include "ui/window/life-presenter.h"
#include "ui/window/life-scripting.h"
#include "ui/window/life-typed-numbers.h"

#include <glib/gi18n.h>

struct _LifeWindow
{
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  LifeLibrary *library;
  LifeOpener *opener;
  LifeScripting *scripting;
  LifePageActions *page_actions;
  LifeLessonActions *lesson_actions;
  GSignalGroup *page_signals;
  GBindingGroup *page_bindings;
  guint n_closings;
  LifeCloseReason close_reason; /* Of the latest */

  LifeHeaderBar *header_bar;
  LifePanes *panes;
  LifeTabs *tabs;
  LifeBottomBar *bottom_bar;
  GtkWidget *presenter;
};

G_DEFINE_FINAL_TYPE (LifeWindow, life_window, ADW_TYPE_APPLICATION_WINDOW)

LifeOpener *
life_window_get_opener (LifeWindow *self)
{
  return self->opener;
}

static LifePage *
get_page (LifeWindow *self)
{
  return life_tabs_get_page (self->tabs);
}

/* Only one button is highlighted at a time, and a lesson or prediction highlights its own. */
static void
update_suggestion (LifeWindow *self)
{
  const gboolean suggested = !life_page_sets_task (get_page (self));

  life_widget_set_css_class (life_header_bar_get_start_button (self->header_bar),
                             "suggested-action", suggested);
  life_widget_set_css_class (life_presenter_get_start_button (LIFE_PRESENTER (self->presenter)),
                             "suggested-action", suggested);
}

static void
update_setting (LifeWindow *self)
{
  LifePage *page = get_page (self);
  const gboolean is_presented = gtk_widget_get_visible (self->presenter);

  life_widget_set_css_class (GTK_WIDGET (self), "presenting", is_presented);
  if (!page)
    return;
  life_panes_set_aside (self->panes,
                        is_presented || life_document_get_exercise (life_page_get_document (page)));
  life_page_set_setting (page,
                         (LifePageSetting){ life_panes_is_inspecting (self->panes),
                                            life_panes_shows_sidebar (self->panes), is_presented });
}

static void
update_title (LifeWindow *self)
{
  const gboolean untouched =
      life_workspace_is_untouched (life_page_get_workspace (get_page (self)));
  g_autofree char *title =
      untouched ? g_strdup (_ ("Game of Life")) : life_page_dup_title (get_page (self));
  g_autofree char *subtitle = life_page_dup_subtitle (get_page (self));

  gtk_window_set_title (GTK_WINDOW (self), title);
  life_header_bar_set_title (self->header_bar, title,
                             untouched ? _ ("Draw cells or pick a pattern, then press Start")
                                       : subtitle);
  update_setting (self);
  update_suggestion (self);
}

static void
switched_cb (LifeWindow *self)
{
  LifePage *page = get_page (self);

  g_clear_object (&self->page_actions);
  self->page_actions = life_page_actions_new (GTK_WINDOW (self), page, self->settings);
  g_signal_group_set_target (self->page_signals, page);
  g_binding_group_set_source (self->page_bindings, page);
  update_title (self);
}

/* Closing */

static void
close_dialogs (LifeWindow *self)
{
  g_autolist (GtkWindow) windows =
      gtk_window_group_list_windows (gtk_window_get_group (GTK_WINDOW (self)));

  for (const GList *link = windows; link; link = link->next)
    g_object_ref (link->data);
  for (const GList *link = windows; link; link = link->next)
    if (link->data != self)
      gtk_window_close (link->data);
}

static void
remember_size (LifeWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
pages_closed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeWindow) self = data;

  if (!life_close_pages_finish (result))
    self->n_closings--;
  else if (gtk_window_get_application (GTK_WINDOW (self)))
    {
      life_opener_stop (self->opener);
      remember_size (self);
      close_dialogs (self);
      gtk_window_destroy (GTK_WINDOW (self));
    }
}

void
life_window_close (LifeWindow *self, LifeCloseReason reason)
{
  g_autoptr (GPtrArray) pages = life_tabs_dup_pages (self->tabs);

  if (self->n_closings > 0 && reason <= self->close_reason)
    return;
  self->n_closings++;
  self->close_reason = reason;
  life_scripting_abandon (self->scripting);
  /* What was typed into a dialog or a field is work too */
  close_dialogs (self);
  life_page_focus_grid (get_page (self));
  life_close_pages_async (pages, reason, pages_closed_cb, g_object_ref (self));
}

gboolean
life_window_is_closing (LifeWindow *self)
{
  return self->n_closings > 0;
}

static gboolean
life_window_close_request (GtkWindow *window)
{
  const GList *windows = gtk_application_get_windows (gtk_window_get_application (window));

  life_window_close (LIFE_WINDOW (window),
                     windows->next ? LIFE_CLOSE_FOR_GOOD : LIFE_CLOSE_LAST_WINDOW);
  return GDK_EVENT_STOP;
}

/* Actions */

static void
focus_grid (LifeWindow *self)
{
  /* A popover asks for this as it closes, even with the window */
  if (!self->opener)
    return;
  life_panes_uncover (self->panes);
  life_page_focus_grid (get_page (self));
}

static void
open_recent_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  life_opener_open (LIFE_WINDOW (self)->opener, file);
}

static void
open_gate_cb (GSimpleAction *action, GVariant *gate, gpointer self)
{
  life_opener_open_gate (LIFE_WINDOW (self)->opener, g_variant_get_uint32 (gate));
}

static void
try_block_cb (GSimpleAction *action, GVariant *block, gpointer self)
{
  life_opener_try (LIFE_WINDOW (self)->opener, g_variant_get_string (block, NULL));
}

static void
add_rules_cb (GSimpleAction *action, GVariant *text, gpointer self)
{
  life_opener_add_rules (LIFE_WINDOW (self)->opener, g_variant_get_string (text, NULL));
}

static void
open_soup_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifePattern) soup = life_soup_parse (
      g_variant_get_string (name, NULL), life_page_get_pattern (get_page (self))->rule, &error);

  if (soup)
    life_opener_open_soup (LIFE_WINDOW (self)->opener, soup, NULL);
  else
    life_show_error (self, _ ("Could Not Open the Soup"), error);
}

static void
open_find (GtkWindow *window, const LifePattern *soup, const LifeSpecimen *find)
{
  life_opener_open_soup (LIFE_WINDOW (window)->opener, soup, find);
  gtk_window_present (window);
}

static void
show_soup_lab (LifeWindow *self)
{
  life_soup_dialog_present (GTK_WINDOW (self), self->settings,
                            life_controller_get_budget (life_page_get_controller (get_page (self))),
                            life_page_get_pattern (get_page (self))->rule, open_find);
}

static gboolean
is_floating (LifePage *page)
{
  return life_controller_get_floating (life_page_get_controller (page), NULL) != NULL;
}

static LifePage *
stamp_and_ask_position (gpointer page, const LifePattern *pattern)
{
  GtkRoot *window = gtk_widget_get_root (page);

  life_page_stamp (page, pattern);
  if (window && get_page (LIFE_WINDOW (window)) == page && is_floating (page))
    life_bottom_bar_ask_paste_position (LIFE_WINDOW (window)->bottom_bar);
  return page;
}

/* A piece that floats already may have been turned, so it is the one that goes there. */
static void
paste_at_position (LifeWindow *self)
{
  if (is_floating (get_page (self)))
    life_bottom_bar_ask_paste_position (self->bottom_bar);
  else
    life_paste_for_page (get_page (self), NULL, stamp_and_ask_position, get_page (self));
}

static void
toast_cb (GSimpleAction *action, GVariant *text, gpointer self)
{
  life_page_toast (get_page (self), g_variant_get_string (text, NULL));
}

static void
add_actions (LifeWindow *self)
{
  static const GActionEntry with_parameter[] = {
    { "open-recent", open_recent_cb, "s" }, { "open-gate", open_gate_cb, "u" },
    { "open-soup", open_soup_cb, "s" },     { "add-rules", add_rules_cb, "s" },
    { "try-block", try_block_cb, "s" },     { "toast", toast_cb, "s" },
  };
  const LifeAction actions[] = {
    { "open", G_CALLBACK (life_opener_choose), self->opener },
    { "paste-as-new", G_CALLBACK (life_opener_paste), self->opener },
    { "compare-tab", G_CALLBACK (life_compare_with_tab), self->tabs },
    { "compare-generation", G_CALLBACK (life_bottom_bar_ask_comparison), self->bottom_bar },
    { "write-text", G_CALLBACK (life_bottom_bar_ask_text), self->bottom_bar },
    { "add-label", G_CALLBACK (life_bottom_bar_ask_label), self->bottom_bar },
    { "paste-at-position", G_CALLBACK (paste_at_position), self },
    { "go-to-generation", G_CALLBACK (life_bottom_bar_ask_generation), self->bottom_bar },
    { "go-to-position", G_CALLBACK (life_bottom_bar_ask_position), self->bottom_bar },
    { "set-step", G_CALLBACK (life_bottom_bar_ask_step), self->bottom_bar },
    { "soup-lab", G_CALLBACK (show_soup_lab), self },
    { "help", G_CALLBACK (life_help_window_present), self },
    { "find-command", G_CALLBACK (life_command_search_pop_up),
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)) },
    { "focus-grid", G_CALLBACK (focus_grid), self },
    { "show-help-overlay", G_CALLBACK (life_show_shortcuts), self },
  };

  life_add_actions (self, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), with_parameter,
                                   G_N_ELEMENTS (with_parameter), self);
  life_add_property_action (self, "present", self->presenter, "visible");
  life_tabs_add_actions (self->tabs, G_ACTION_MAP (self));
  life_panes_add_actions (self->panes, G_ACTION_MAP (self));
  self->lesson_actions =
      life_lesson_actions_new (G_ACTION_MAP (self), self->tabs, self->opener, self->settings);
}

/* What comes from the sidebar, and from other apps */

static void
stamp (LifeWindow *self, const LifePattern *pattern)
{
  life_page_stamp (get_page (self), pattern);
}

static void
show_toast (LifeWindow *self, AdwToast *toast)
{
  life_page_show_toast (get_page (self), toast);
}

static gboolean
drop_cb (LifeWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    life_paste_for_page (get_page (self), g_value_get_string (value),
                         (LifePasteFunc) life_page_stamp, get_page (self));
  else
    for (const GSList *link = g_value_get_boxed (value); link; link = link->next)
      if (!life_scripting_take_file (self->scripting, link->data))
        life_opener_open (self->opener, link->data);
  return TRUE;
}

static void
take_drops (LifeWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  life_listen (target, "drop", drop_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static void
life_window_dispose (GObject *object)
{
  LifeWindow *self = LIFE_WINDOW (object);

  if (self->scripting)
    life_scripting_abandon (self->scripting);
  g_clear_object (&self->scripting);
  g_clear_object (&self->page_signals);
  g_clear_object (&self->page_bindings);
  g_clear_object (&self->page_actions);
  g_clear_object (&self->lesson_actions);
  g_clear_object (&self->opener);
  g_clear_object (&self->library);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (life_window_parent_class)->dispose (object);
}

static void
life_window_class_init (LifeWindowClass *class)
{
  G_OBJECT_CLASS (class)->dispose = life_window_dispose;
  GTK_WINDOW_CLASS (class)->close_request = life_window_close_request;
}

static void
life_window_init (LifeWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a modal dialog blocks only its own window */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_set_size_request (GTK_WIDGET (self), 360, 400);
  self->page_signals = g_signal_group_new (LIFE_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "notify::title", G_CALLBACK (update_title),
                                  self);
  self->page_bindings = g_binding_group_new ();
  take_drops (self);
  life_add_keys (GTK_WINDOW (self));
  life_apply_typed_numbers (GTK_WINDOW (self));
}

static void
activity_changed_cb (LifeWindow *self)
{
  if (self->library && gtk_window_is_active (GTK_WINDOW (self)))
    life_library_look_again (self->library);
}

static void
add_widgets (LifeWindow *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  LifeSidebar *sidebar;

  self->header_bar = life_header_bar_new (self->settings);
  self->tabs = life_tabs_new (self->settings, life_library_get_budget (self->library));
  self->opener = life_opener_new (self->tabs);
  self->scripting = life_scripting_new (GTK_WINDOW (self), self->tabs, column, self->settings);
  gtk_box_append (column, GTK_WIDGET (self->tabs));
  self->panes = life_panes_new (GTK_WIDGET (column), self->settings, self->library);
  self->bottom_bar = g_object_new (LIFE_TYPE_BOTTOM_BAR, NULL);
  gtk_box_append (box, GTK_WIDGET (self->header_bar));
  gtk_box_append (box, GTK_WIDGET (self->panes));
  gtk_box_append (box, GTK_WIDGET (self->bottom_bar));
  self->presenter = g_object_new (LIFE_TYPE_PRESENTER, NULL);
  gtk_box_append (box, self->presenter);
  g_object_bind_property (self->presenter, "visible", self->header_bar, "visible",
                          G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (self->presenter, "visible", self->bottom_bar, "visible",
                          G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (self->header_bar, "narrow", self->bottom_bar, "narrow",
                          G_BINDING_DEFAULT);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (box));

  g_binding_group_bind (self->page_bindings, "workspace", self->header_bar, "workspace", 0);
  g_binding_group_bind (self->page_bindings, "workspace", self->bottom_bar, "workspace", 0);
  g_binding_group_bind (self->page_bindings, "workspace", self->presenter, "workspace", 0);
  g_binding_group_bind (self->page_bindings, "workspace", self->panes, "workspace", 0);

  sidebar = life_panes_get_sidebar (self->panes);
  life_listen (sidebar, "picked", life_opener_pick, self->opener);
  life_listen (sidebar, "stamped", stamp, self);
  life_listen (life_sidebar_get_editor (sidebar), "toast", show_toast, self);
  g_signal_connect (self, "action-state-changed::inspector", G_CALLBACK (update_setting), NULL);
  g_signal_connect (self, "action-state-changed::sidebar", G_CALLBACK (update_setting), NULL);
  g_signal_connect (self, "action-state-changed::present", G_CALLBACK (update_setting), NULL);
  life_listen (self->tabs, "notify::page", switched_cb, self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (activity_changed_cb), NULL);
}

static LifeTabs *create_window_cb (LifeWindow *self);

static LifeWindow *
empty_window_new (GtkApplication *application, GSettings *settings, LifeLibrary *library)
{
  LifeWindow *self = g_object_new (LIFE_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  self->library = g_object_ref (library);
  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  add_widgets (self);
  add_actions (self);
  life_listen (self->tabs, "create-window", create_window_cb, self);
  return self;
}

static void
present_once (LifeWindow *self, GParamSpec *pspec, LifeTabs *tabs)
{
  g_signal_handlers_disconnect_by_func (tabs, present_once, self);
  gtk_window_present (GTK_WINDOW (self));
}

/* It is shown once it has its page. */
static LifeTabs *
create_window_cb (LifeWindow *self)
{
  LifeWindow *other = empty_window_new (gtk_window_get_application (GTK_WINDOW (self)),
                                        self->settings, self->library);

  life_listen (other->tabs, "notify::page", present_once, other);
  return g_object_ref (other->tabs);
}

LifeWindow *
life_window_new (GtkApplication *application, GSettings *settings, LifeLibrary *library,
                 LifePatternMaker make)
{
  LifeWindow *self = empty_window_new (application, settings, library);

  life_tabs_add_new (self->tabs, make);
  return self;
}
