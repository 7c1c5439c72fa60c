/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/life-panes.h"

#include "commands/life-object.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-speech.h"
#include "ui/inspector/life-inspector.h"
#include "ui/window/life-preferences.h"

#include <glib/gi18n.h>

struct _LifePanes
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  GSettings *settings;
  gboolean sidebar_made_way; /* For Preferences, and comes back after it */
  gboolean is_aside, wants_aside, had_sidebar;

  AdwFlap *sidebar_flap, *inspector_flap, *preferences_flap;
  LifeSidebar *sidebar;
  GtkWidget *inspector;
  GtkWidget *preferences; /* NULL until it is first asked for */
};

G_DEFINE_FINAL_TYPE (LifePanes, life_panes, ADW_TYPE_BIN)

LifeSidebar *
life_panes_get_sidebar (LifePanes *self)
{
  return self->sidebar;
}

gboolean
life_panes_is_inspecting (LifePanes *self)
{
  return adw_flap_get_reveal_flap (self->inspector_flap);
}

gboolean
life_panes_shows_sidebar (LifePanes *self)
{
  return adw_flap_get_reveal_flap (self->sidebar_flap);
}

static gboolean
set_aside_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;
  life_panes_set_aside (LIFE_PANES (widget), LIFE_PANES (widget)->wants_aside);
  return G_SOURCE_REMOVE;
}

void
life_panes_set_aside (LifePanes *self, gboolean is_aside)
{
  self->wants_aside = is_aside;
  if (is_aside == self->is_aside)
    return;
  /* A flap divides by its width when it begins to slide, and has none before the first frame. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_widget_get_width (GTK_WIDGET (self)) == 0)
    {
      gtk_widget_add_tick_callback (GTK_WIDGET (self), set_aside_cb, NULL, NULL);
      return;
    }
  self->is_aside = is_aside;
  if (is_aside)
    {
      self->had_sidebar = life_panes_shows_sidebar (self);
      adw_flap_set_reveal_flap (self->sidebar_flap, FALSE);
      adw_flap_set_reveal_flap (self->inspector_flap, FALSE);
    }
  else if (self->had_sidebar && !adw_flap_get_folded (self->sidebar_flap))
    adw_flap_set_reveal_flap (self->sidebar_flap, TRUE);
  /* Or it would come back by itself when the window widens */
  adw_flap_set_locked (self->sidebar_flap, is_aside);
}

void
life_panes_uncover (LifePanes *self)
{
  if (adw_flap_get_folded (self->sidebar_flap))
    adw_flap_set_reveal_flap (self->sidebar_flap, FALSE);
}

/* The inspector and Preferences share a place, so one closes the other. In a narrow window all
 * three panes lie over the grid, so each closes the rest. */
static void
revealed_cb (LifePanes *self, GParamSpec *pspec, AdwFlap *flap)
{
  AdwFlap *all[] = { self->sidebar_flap, self->inspector_flap, self->preferences_flap };

  for (guint i = 0; adw_flap_get_reveal_flap (flap) && i < G_N_ELEMENTS (all); i++)
    if (all[i] != flap
        && (adw_flap_get_folded (self->sidebar_flap) || (i > 0 && flap != self->sidebar_flap)))
      adw_flap_set_reveal_flap (all[i], FALSE);
  if (flap == self->preferences_flap && !adw_flap_get_reveal_flap (flap) && self->sidebar_made_way)
    {
      self->sidebar_made_way = FALSE;
      adw_flap_set_reveal_flap (self->sidebar_flap, !adw_flap_get_folded (self->sidebar_flap));
    }
}

/* A closed pane would still be there for a screen reader. */
static void
update_pane (AdwFlap *flap, GParamSpec *pspec, GtkWidget *contents)
{
  gtk_widget_set_visible (contents, adw_flap_get_reveal_flap (flap)
                                        || adw_flap_get_reveal_progress (flap) > 0);
}

static void
hide_when_closed (AdwFlap *flap, GtkWidget *contents)
{
  g_signal_connect_object (flap, "notify::reveal-flap", G_CALLBACK (update_pane), contents, 0);
  g_signal_connect_object (flap, "notify::reveal-progress", G_CALLBACK (update_pane), contents, 0);
  update_pane (flap, NULL, contents);
}

static void
close_preferences (LifePanes *self)
{
  life_focus_grid (GTK_WIDGET (self));
  adw_flap_set_reveal_flap (self->preferences_flap, FALSE);
}

static int
get_least_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static void
show_preferences (LifePanes *self)
{
  if (!self->preferences)
    {
      self->preferences = life_preferences_new (self->settings);
      g_object_bind_property (self, "workspace", self->preferences, "workspace",
                              G_BINDING_SYNC_CREATE);
      life_listen (self->preferences, "close", close_preferences, self);
      adw_bin_set_child (ADW_BIN (adw_flap_get_flap (self->preferences_flap)), self->preferences);
      hide_when_closed (self->preferences_flap, self->preferences);
    }
  adw_flap_set_reveal_flap (self->preferences_flap, TRUE);
  life_preferences_focus (LIFE_PREFERENCES (self->preferences));

  /* Or it would lie over the grid that it resizes */
  if (adw_flap_get_reveal_flap (self->sidebar_flap)
      && gtk_widget_get_width (GTK_WIDGET (self->inspector_flap))
             <= get_least_width (self->preferences)
                    + get_least_width (adw_flap_get_content (self->preferences_flap)))
    {
      adw_flap_set_reveal_flap (self->sidebar_flap, FALSE);
      self->sidebar_made_way = TRUE;
    }
}

static void
search (LifePanes *self)
{
  adw_flap_set_reveal_flap (self->sidebar_flap, TRUE);
  life_sidebar_focus_search (self->sidebar);
}

/* The focus stays where it is, so nothing else would tell. */
static void
tell_of_sidebar (LifePanes *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    life_speak (self, adw_flap_get_reveal_flap (self->sidebar_flap) ? _ ("Patterns shown")
                                                                    : _ ("Patterns hidden"));
}

void
life_panes_add_actions (LifePanes *self, GActionMap *window)
{
  const LifeAction actions[] = {
    { "preferences", G_CALLBACK (show_preferences), self },
    { "search", G_CALLBACK (search), self },
    { "save-to-library", G_CALLBACK (life_sidebar_save), self->sidebar },
    { "add-folder", G_CALLBACK (life_library_editor_add_folder),
      life_sidebar_get_editor (self->sidebar) },
  };

  life_add_actions (window, actions, G_N_ELEMENTS (actions));
  life_add_property_action (window, "sidebar", self->sidebar_flap, "reveal-flap");
  life_listen (g_action_map_lookup_action (window, "sidebar"), "notify::state", tell_of_sidebar,
               self);
  life_add_property_action (window, "inspector", self->inspector_flap, "reveal-flap");
}

static void
life_panes_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LIFE_PANES (object)->workspace);
}

static void
life_panes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&LIFE_PANES (object)->workspace, g_value_get_object (value));
}

static void
life_panes_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PANES);
  g_clear_object (&LIFE_PANES (object)->workspace);
  g_clear_object (&LIFE_PANES (object)->settings);
  G_OBJECT_CLASS (life_panes_parent_class)->dispose (object);
}

static void
life_panes_class_init (LifePanesClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->get_property = life_panes_get_property;
  G_OBJECT_CLASS (class)->set_property = life_panes_set_property;
  G_OBJECT_CLASS (class)->dispose = life_panes_dispose;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), 1,
      g_param_spec_object ("workspace", NULL, NULL, LIFE_TYPE_WORKSPACE, LIFE_PARAM_WRITE));

  g_type_ensure (LIFE_TYPE_INSPECTOR);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-panes.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePanes, sidebar_flap);
  gtk_widget_class_bind_template_child (widget_class, LifePanes, inspector_flap);
  gtk_widget_class_bind_template_child (widget_class, LifePanes, preferences_flap);
  gtk_widget_class_bind_template_child (widget_class, LifePanes, inspector);
  gtk_widget_class_bind_template_callback (widget_class, revealed_cb);
}

static void
life_panes_init (LifePanes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  hide_when_closed (self->inspector_flap, self->inspector);
}

LifePanes *
life_panes_new (GtkWidget *content, GSettings *settings, LifeLibrary *library)
{
  LifePanes *self = g_object_new (LIFE_TYPE_PANES, NULL);

  self->settings = g_object_ref (settings);
  self->sidebar = life_sidebar_new (library, settings);
  g_object_bind_property (self, "workspace", self->sidebar, "workspace", G_BINDING_DEFAULT);
  life_inspector_set_library (LIFE_INSPECTOR (self->inspector), library);
  adw_flap_set_flap (self->sidebar_flap, GTK_WIDGET (self->sidebar));
  /* The sidebar itself stays, since its width decides when the flap folds */
  hide_when_closed (self->sidebar_flap, adw_bin_get_child (ADW_BIN (self->sidebar)));
  adw_flap_set_content (self->preferences_flap, content);
  return self;
}
