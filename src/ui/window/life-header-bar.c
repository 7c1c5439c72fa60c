/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/life-header-bar.h"

#include "model/life-workspace.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-files.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"
#include "ui/script/life-script-menu.h"
#include "ui/window/life-random-options.h"

#include <glib/gi18n.h>

/* Below this, buttons whose work is also in a menu, in Preferences or on the time slider make way
 * for the title. */
#define NARROW_WIDTH 560
#define LEAST_WIDTH 360
/* It turns compact before the title would have less than this. */
#define TITLE_WIDTH 140

struct _LifeHeaderBar
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  GSignalGroup *model_signals, *lesson_signals;
  GSettings *settings;
  gboolean compact, narrow;
  int roomy_width; /* What it needs with words on the buttons */
  guint switch_id;
  GtkBuilder *menus;

  GtkWidget *bar, *transport, *start_button, *start_label, *back_button;
  GtkWidget *clear_button, *inspector_button;
  GtkImage *start_icon;
  AdwWindowTitle *title;
  GtkMenuButton *random_options, *menu_button;
};

G_DEFINE_FINAL_TYPE (LifeHeaderBar, life_header_bar, ADW_TYPE_BIN)

static GMenu *
get_menu (LifeHeaderBar *self, const char *id)
{
  return G_MENU (gtk_builder_get_object (self->menus, id));
}

static void
update_start_button (LifeHeaderBar *self)
{
  const gboolean running = life_model_get_running (life_workspace_get_model (self->workspace));
  const char *name = running ? _ ("Stop") : _ ("Start");

  gtk_image_set_from_icon_name (self->start_icon, running ? "media-playback-stop-symbolic"
                                                          : "media-playback-start-symbolic");
  gtk_label_set_text (GTK_LABEL (self->start_label), name);
  gtk_widget_set_tooltip_text (self->start_button,
                               running ? _ ("Stop (Space)") : _ ("Start (Space)"));
  life_set_accessible_name (self->start_button, name);
}

/* Both popovers are made when they are first opened, which gets the window up sooner. */

static void
create_random_options (GtkMenuButton *button, gpointer data)
{
  LifeHeaderBar *self = data;

  if (!gtk_menu_button_get_popover (button))
    gtk_menu_button_set_popover (
        button,
        life_random_options_new (life_workspace_get_controller (self->workspace), self->settings));
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  LifeHeaderBar *self = data;

  if (!self->menus)
    {
      self->menus = gtk_builder_new_from_resource (LIFE_APP_PATH "/menu.ui");
      gtk_menu_button_set_menu_model (button, G_MENU_MODEL (get_menu (self, "primary")));
      /* After a submenu, GTK 4.8 leaves the focus in the closed menu, where no key works */
      g_signal_connect (gtk_menu_button_get_popover (button), "closed",
                        G_CALLBACK (life_focus_grid), NULL);
    }
  g_menu_remove_all (get_menu (self, "narrow"));
  if (self->narrow)
    g_menu_append_section (get_menu (self, "narrow"), NULL,
                           G_MENU_MODEL (get_menu (self, "hidden-buttons")));
  life_recent_fill_menu (get_menu (self, "recent"));
  life_fill_script_menus (get_menu (self, "recent-scripts"), get_menu (self, "own-scripts"),
                          get_menu (self, "example-scripts"), self->settings);
  life_set_accessible_name (gtk_menu_button_get_popover (button), _ ("Main Menu"));
  life_name_stack_pages (GTK_WIDGET (gtk_menu_button_get_popover (button)), _ ("Main Menu"));
  /* When the menu closes, the pointer is over the grid without having gone there */
  life_cursor_pin_floating (life_workspace_get_cursor (self->workspace));
}

/* Of the window's own buttons, a narrow bar keeps only Close, on the side that the user has it. */
static void
update_window_buttons (LifeHeaderBar *self)
{
  g_autofree char *layout = NULL;
  g_autoptr (GRegex) others = g_regex_new ("icon|minimize|maximize", 0, 0, NULL);
  g_autofree char *least = NULL;

  g_object_get (gtk_widget_get_settings (self->bar), "gtk-decoration-layout", &layout, NULL);
  if (self->narrow && layout)
    least = g_regex_replace_literal (others, layout, -1, 0, "", 0, NULL);
  adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (self->bar), least);
}

/* A lesson needs none of those that bring another pattern, or that would give the answer away. */
static void
update_buttons (LifeHeaderBar *self)
{
  const gboolean in_lesson =
      life_lesson_get_exercise (life_workspace_get_lesson (self->workspace)) != NULL;

  gtk_widget_set_visible (self->clear_button, !in_lesson);
  gtk_widget_set_visible (self->inspector_button, !in_lesson && !self->narrow);
}

/* The template shows the other extra buttons with Step Back, and the other words with Start's. */
static gboolean
switch_size_cb (gpointer data)
{
  LifeHeaderBar *self = data;

  self->switch_id = 0;
  self->narrow = gtk_widget_get_width (GTK_WIDGET (self)) < NARROW_WIDTH;
  gtk_widget_set_visible (self->back_button, !self->narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->random_options), !self->narrow);
  update_buttons (self);
  update_window_buttons (self);
  g_object_notify (G_OBJECT (self), "narrow");
  self->compact = gtk_widget_get_width (GTK_WIDGET (self)) < self->roomy_width;
  gtk_widget_set_visible (self->start_label, !self->compact);
  life_widget_set_css_class (self->bar, "compact", self->compact);
  return G_SOURCE_REMOVE;
}

static void
life_header_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  LifeHeaderBar *self = LIFE_HEADER_BAR (widget);

  gtk_widget_measure (self->bar, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MIN (*minimum, LEAST_WIDTH);
}

static void
life_header_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LifeHeaderBar *self = LIFE_HEADER_BAR (widget);
  int minimum;

  gtk_widget_measure (self->bar, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  gtk_widget_allocate (self->bar, MAX (width, minimum), height, baseline, NULL);
  if (!self->compact && !self->narrow && gtk_widget_get_visible (self->clear_button))
    self->roomy_width = minimum + TITLE_WIDTH;
  /* Widgets may not change their size in the middle of a layout */
  if ((self->compact != (width < self->roomy_width) || self->narrow != (width < NARROW_WIDTH))
      && !self->switch_id)
    self->switch_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, switch_size_cb, self, NULL);
}

static void
life_header_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, LIFE_HEADER_BAR (object)->narrow);
}

static void
life_header_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeHeaderBar *self = LIFE_HEADER_BAR (object);

  gtk_menu_button_set_popover (self->random_options, NULL);
  g_set_object (&self->workspace, g_value_get_object (value));
  g_signal_group_set_target (self->model_signals, life_workspace_get_model (self->workspace));
  g_signal_group_set_target (self->lesson_signals, life_workspace_get_lesson (self->workspace));
  update_buttons (self);
  update_start_button (self);
}

static void
life_header_bar_dispose (GObject *object)
{
  LifeHeaderBar *self = LIFE_HEADER_BAR (object);

  g_clear_object (&self->model_signals);
  g_clear_object (&self->lesson_signals);
  g_clear_handle_id (&self->switch_id, g_source_remove);
  g_clear_object (&self->menus);
  g_clear_object (&self->settings);
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_HEADER_BAR);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (life_header_bar_parent_class)->dispose (object);
}

static void
life_header_bar_class_init (LifeHeaderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = life_header_bar_get_property;
  G_OBJECT_CLASS (klass)->set_property = life_header_bar_set_property;
  G_OBJECT_CLASS (klass)->dispose = life_header_bar_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, life_param_spec_workspace ());
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 2,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE));
  widget_class->measure = life_header_bar_measure;
  widget_class->size_allocate = life_header_bar_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-header-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, bar);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, transport);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, start_button);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, start_icon);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, start_label);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, random_options);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, title);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, clear_button);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, inspector_button);
  gtk_widget_class_bind_template_child (widget_class, LifeHeaderBar, menu_button);
}

static void
life_header_bar_init (LifeHeaderBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->model_signals = g_signal_group_new (LIFE_TYPE_MODEL);
  g_signal_group_connect_swapped (self->model_signals, "notify::running",
                                  G_CALLBACK (update_start_button), self);
  self->lesson_signals = g_signal_group_new (LIFE_TYPE_LESSON);
  g_signal_group_connect_swapped (self->lesson_signals, "notify::exercise",
                                  G_CALLBACK (update_buttons), self);
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_menu_button_set_create_popup_func (self->random_options, create_random_options, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
  /* Time runs from left to right in every script, as on the time slider */
  gtk_widget_set_direction (self->transport, GTK_TEXT_DIR_LTR);
  /* Keeps the buttons beside it still as Start becomes Stop */
  gtk_label_set_width_chars (GTK_LABEL (self->start_label),
                             MAX (g_utf8_strlen (_ ("Start"), -1), g_utf8_strlen (_ ("Stop"), -1)));
}

LifeHeaderBar *
life_header_bar_new (GSettings *settings)
{
  LifeHeaderBar *self = g_object_new (LIFE_TYPE_HEADER_BAR, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

void
life_header_bar_set_title (LifeHeaderBar *self, const char *title, const char *subtitle)
{
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

GtkWidget *
life_header_bar_get_start_button (LifeHeaderBar *self)
{
  return self->start_button;
}
