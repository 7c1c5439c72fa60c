/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/life-tabs.h"

#include "commands/life-object.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-names.h"
#include "ui/page/life-closing.h"

#include <glib/gi18n.h>

#define MAX_CLOSED 8
/* On a window: its LifeTabs */
#define TABS "life-tabs"

struct _LifeTabs
{
  AdwBin parent_instance;

  GSettings *settings;
  LifeBudget *budget;
  GActionMap *window;
  LifePage *page;
  AdwTabPage *menu_tab; /* The one whose menu is open, or NULL */
  gboolean discards;    /* The page that is being closed */
  GQueue closed;        /* Of LifeWorkspace, the latest first */

  AdwTabView *view;
  GtkWidget *bar;
};

static GParamSpec *page_property;
static guint create_window_signal;

G_DEFINE_FINAL_TYPE (LifeTabs, life_tabs, ADW_TYPE_BIN)

LifePage *
life_tabs_get_page (LifeTabs *self)
{
  return self->page;
}

GPtrArray *
life_tabs_dup_pages (LifeTabs *self)
{
  GPtrArray *pages = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < adw_tab_view_get_n_pages (self->view); i++)
    g_ptr_array_add (
        pages, g_object_ref (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->view, i))));
  return pages;
}

GPtrArray *
life_tabs_dup_pages_of_all_windows (LifeTabs *self)
{
  GPtrArray *pages = life_tabs_dup_pages (self);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self->window));

  for (const GList *link = application ? gtk_application_get_windows (application) : NULL; link;
       link = link->next)
    {
      LifeTabs *other = g_object_get_data (link->data, TABS);

      if (other && other != self)
        g_ptr_array_extend_and_steal (pages, life_tabs_dup_pages (other));
    }
  return pages;
}

static void
update_actions (LifeTabs *self)
{
  life_enable_action (self->window, "reopen-tab", self->closed.length > 0);
  life_enable_action (self->window, "move-tab-to-new-window",
                      adw_tab_view_get_n_pages (self->view) > 1);
}

static void
update_bar (LifeTabs *self)
{
  gtk_widget_set_visible (self->bar, adw_tab_view_get_n_pages (self->view) > 1
                                         || adw_tab_view_get_is_transferring_page (self->view));
  life_name_tab_buttons (self->bar);
  update_actions (self);
}

/* A running tab has an icon, so that the run shows while another tab is in front. */
static void
update_tab (AdwTabPage *tab)
{
  LifePage *page = LIFE_PAGE (adw_tab_page_get_child (tab));
  GFile *file = life_document_get_file (life_page_get_document (page));
  GtkWidget *stack = gtk_widget_get_parent (GTK_WIDGET (page));
  g_autofree char *title = life_page_dup_title (page);
  g_autofree char *place = file ? g_file_get_parse_name (file) : g_strdup (title);
  g_autofree char *tooltip = g_markup_escape_text (place, -1);
  g_autoptr (GIcon) icon =
      life_model_get_running (life_workspace_get_model (life_page_get_workspace (page)))
          ? g_themed_icon_new ("media-playback-start-symbolic")
          : NULL;

  adw_tab_page_set_title (tab, title);
  adw_tab_page_set_tooltip (tab, tooltip);
  adw_tab_page_set_icon (tab, icon);
  /* In libadwaita 1.2 a screen reader meets the page of a stack here, and reads out its type. */
  if (GTK_IS_STACK (stack))
    life_set_accessible_name (gtk_stack_get_page (GTK_STACK (stack), GTK_WIDGET (page)), title);
}

LifeWorkspace *
life_tabs_make_workspace (LifeTabs *self, LifePatternMaker make)
{
  return life_settings_make_workspace (self->settings, self->budget, make);
}

LifePage *
life_tabs_add_behind (LifeTabs *self, LifeWorkspace *workspace)
{
  LifePage *page = life_page_new (workspace);
  AdwTabPage *tab = adw_tab_view_append (self->view, GTK_WIDGET (page));

  life_listen (page, "notify::title", update_tab, tab);
  life_listen (life_workspace_get_model (workspace), "notify::running", update_tab, tab);
  update_tab (tab);
  if (page != self->page)
    life_page_set_shown (page, FALSE);
  return page;
}

LifePage *
life_tabs_add (LifeTabs *self, LifeWorkspace *workspace)
{
  LifePage *page = life_tabs_add_behind (self, workspace);

  life_page_present (page);
  return page;
}

LifePage *
life_tabs_find_page (LifeTabs *self, LifeWorkspace *workspace)
{
  g_autoptr (GPtrArray) pages = life_tabs_dup_pages (self);

  for (guint i = 0; i < pages->len; i++)
    if (life_page_get_workspace (pages->pdata[i]) == workspace)
      return pages->pdata[i];
  return NULL;
}

void
life_tabs_put_in_order (LifeTabs *self, const GPtrArray *workspaces)
{
  int position = 0;

  for (guint i = 0; i < workspaces->len; i++)
    {
      LifePage *page = life_tabs_find_page (self, workspaces->pdata[i]);

      if (page)
        adw_tab_view_reorder_page (
            self->view, adw_tab_view_get_page (self->view, GTK_WIDGET (page)), position++);
    }
}

LifePage *
life_tabs_add_new (LifeTabs *self, LifePatternMaker make)
{
  g_autoptr (LifeWorkspace) workspace = life_tabs_make_workspace (self, make);

  return life_tabs_add (self, workspace);
}

static void
selected_cb (LifeTabs *self)
{
  AdwTabPage *tab = adw_tab_view_get_selected_page (self->view);
  g_autoptr (LifePage) before = NULL;

  if (!tab || adw_tab_page_get_child (tab) == GTK_WIDGET (self->page))
    return;
  before = self->page;
  self->page = g_object_ref (LIFE_PAGE (adw_tab_page_get_child (tab)));
  life_page_set_shown (self->page, TRUE);
  life_page_focus_grid (self->page);
  g_object_notify_by_pspec (G_OBJECT (self), page_property);
  if (before)
    life_page_set_shown (before, FALSE);
}

/* Closing */

static gboolean
is_only_page (LifeTabs *self)
{
  return adw_tab_view_get_n_pages (self->view) == 1;
}

static void
remember_closed (LifeTabs *self, LifeWorkspace *workspace)
{
  if (life_workspace_is_untouched (workspace))
    return;
  g_queue_push_head (&self->closed, g_object_ref (workspace));
  if (self->closed.length > MAX_CLOSED)
    g_object_unref (g_queue_pop_tail (&self->closed));
}

static void
make_room (LifeTabs *self)
{
  while (self->closed.length > 0 && life_budget_is_crowded (self->budget))
    {
      g_object_unref (g_queue_pop_tail (&self->closed));
      update_actions (self);
    }
}

/* A lesson never asks to be saved, so it offers the way back instead. */
static void
offer_to_reopen (LifeTabs *self)
{
  AdwToast *toast = life_toast_new (_ ("The answer was closed without saving"));

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.reopen-tab");
  life_page_show_toast (life_tabs_get_page (self), toast);
}

static void
closed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdwTabPage) tab = data;
  GtkWidget *page = adw_tab_page_get_child (tab);
  LifeTabs *self = LIFE_TABS (gtk_widget_get_ancestor (page, LIFE_TYPE_TABS));
  const gboolean closed = life_close_pages_finish (result);
  const gboolean drops_answer =
      closed && life_document_has_unsaved_answer (life_page_get_document (LIFE_PAGE (page)));

  if (!self)
    return;
  /* The other pages may have gone meanwhile */
  if (closed && is_only_page (self))
    life_tabs_add_new (self, life_blank_pattern_new);
  if (closed)
    remember_closed (self, life_page_get_workspace (LIFE_PAGE (page)));
  adw_tab_view_close_page_finish (self->view, tab, closed);
  if (drops_answer)
    offer_to_reopen (self);
}

static gboolean
close_page_cb (LifeTabs *self, AdwTabPage *tab)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (pages, g_object_ref (adw_tab_page_get_child (tab)));
  life_close_pages_async (pages, self->discards ? LIFE_CLOSE_DISCARD : LIFE_CLOSE_FOR_GOOD,
                          closed_cb, g_object_ref (tab));
  return GDK_EVENT_STOP;
}

void
life_tabs_remove (LifeTabs *self, LifePage *page, gboolean asks)
{
  self->discards = !asks;
  adw_tab_view_close_page (self->view, adw_tab_view_get_page (self->view, GTK_WIDGET (page)));
  self->discards = FALSE;
}

void
life_tabs_close (LifeTabs *self, LifePage *page)
{
  if (is_only_page (self))
    gtk_window_close (GTK_WINDOW (self->window));
  else
    life_tabs_remove (self, page, TRUE);
}

/* Actions */

static AdwTabPage *
take_target (LifeTabs *self)
{
  AdwTabPage *tab = self->menu_tab ? self->menu_tab : adw_tab_view_get_selected_page (self->view);

  g_clear_weak_pointer (&self->menu_tab);
  return tab;
}

static void
setup_menu_cb (LifeTabs *self, AdwTabPage *tab)
{
  g_set_weak_pointer (&self->menu_tab, tab);
}

static void
add_blank (LifeTabs *self)
{
  life_tabs_add_new (self, life_blank_pattern_new);
}

static void
close_target (LifeTabs *self)
{
  life_tabs_close (self, LIFE_PAGE (adw_tab_page_get_child (take_target (self))));
}

static void
reopen (LifeTabs *self)
{
  g_autoptr (LifeWorkspace) workspace = g_queue_pop_head (&self->closed);

  life_recovery_reopen (life_workspace_get_recovery (workspace));
  life_tabs_add (self, workspace);
}

static AdwTabView *
create_window_cb (LifeTabs *self)
{
  g_autoptr (LifeTabs) other = NULL;

  g_signal_emit (self, create_window_signal, 0, &other);
  return other->view;
}

static void
move_to_new_window (LifeTabs *self)
{
  AdwTabPage *tab = take_target (self);

  adw_tab_view_transfer_page (self->view, tab, create_window_cb (self), 0);
}

void
life_tabs_add_actions (LifeTabs *self, GActionMap *window)
{
  const LifeAction actions[] = {
    { "new-tab", G_CALLBACK (add_blank), self },
    { "reopen-tab", G_CALLBACK (reopen), self },
    { "close", G_CALLBACK (close_target), self },
    { "move-tab-to-new-window", G_CALLBACK (move_to_new_window), self },
  };

  self->window = window;
  g_object_set_data (G_OBJECT (window), TABS, self);
  life_add_actions (window, actions, G_N_ELEMENTS (actions));
  update_actions (self);
}

static void
life_tabs_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LIFE_TABS (object)->page);
}

static void
life_tabs_dispose (GObject *object)
{
  LifeTabs *self = LIFE_TABS (object);

  if (self->view)
    g_signal_handlers_disconnect_by_data (self->view, self);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_TABS);
  g_clear_weak_pointer (&self->menu_tab);
  g_queue_clear_full (&self->closed, g_object_unref);
  g_clear_object (&self->page);
  g_clear_object (&self->settings);
  g_clear_object (&self->budget);
  G_OBJECT_CLASS (life_tabs_parent_class)->dispose (object);
}

static void
life_tabs_class_init (LifeTabsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_tabs_dispose;
  G_OBJECT_CLASS (class)->get_property = life_tabs_get_property;
  page_property = g_param_spec_object ("page", NULL, NULL, LIFE_TYPE_PAGE, LIFE_PARAM_READ);
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, page_property);
  create_window_signal = g_signal_new ("create-window", LIFE_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, LIFE_TYPE_TABS, 0);

  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-tabs.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeTabs, view);
  gtk_widget_class_bind_template_child (widget_class, LifeTabs, bar);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_page_cb);
  gtk_widget_class_bind_template_callback (widget_class, create_window_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_menu_cb);
}

static void
life_tabs_init (LifeTabs *self)
{
  const GConnectFlags after_bar = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  gtk_widget_init_template (GTK_WIDGET (self));
  /* Text fields need these keys */
  adw_tab_view_remove_shortcuts (self->view, ADW_TAB_VIEW_SHORTCUT_CONTROL_HOME
                                                 | ADW_TAB_VIEW_SHORTCUT_CONTROL_END
                                                 | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_HOME
                                                 | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_END);
  g_signal_connect_object (self->view, "page-attached", G_CALLBACK (update_bar), self, after_bar);
  g_signal_connect_object (self->view, "page-detached", G_CALLBACK (update_bar), self, after_bar);
  g_signal_connect_object (self->view, "notify::is-transferring-page", G_CALLBACK (update_bar),
                           self, after_bar);
}

LifeTabs *
life_tabs_new (GSettings *settings, LifeBudget *budget)
{
  LifeTabs *self = g_object_new (LIFE_TYPE_TABS, NULL);

  self->settings = g_object_ref (settings);
  self->budget = g_object_ref (budget);
  life_listen (budget, "short", make_room, self);
  return self;
}
