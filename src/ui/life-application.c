/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/life-application.h"

#include "model/document/life-recovery-store.h"
#include "model/edit/life-welcome.h"
#include "ui/common/life-card.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-thumbnail.h"
#include "ui/common/life-wrap-box.h"
#include "ui/dialogs/life-about.h"
#include "ui/life-renderer.h"
#include "ui/window/life-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _LifeApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  LifeLibrary *library;
  guint signal_ids[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (LifeApplication, life_application, ADW_TYPE_APPLICATION)

static LifeWindow *
add_window (LifeApplication *self, LifePatternMaker make)
{
  LifeWindow *window =
      life_window_new (GTK_APPLICATION (self), self->settings, self->library, make);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static GtkWindow *
get_active_window (LifeApplication *self)
{
  return gtk_application_get_active_window (GTK_APPLICATION (self));
}

/* The window in use, or else a new one. At launch it gets the work that was left unsaved. */
static LifeWindow *
present_window (LifeApplication *self, LifePatternMaker make)
{
  const GList *windows = gtk_application_get_windows (GTK_APPLICATION (self));
  g_auto (GStrv) ids = NULL;
  LifeWindow *window;

  for (const GList *link = windows; link; link = link->next)
    if (!life_window_is_closing (link->data))
      {
        gtk_window_present (link->data);
        return link->data;
      }

  ids = life_recovery_store_list ();
  window = add_window (self, *ids ? life_blank_pattern_new : make);
  life_speech_begin (GTK_WINDOW (window));
  for (char **id = ids; *id; id++)
    life_opener_restore (life_window_get_opener (window), *id);
  return window;
}

static void
close_windows (LifeApplication *self, LifeCloseReason reason)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (GTK_APPLICATION (self)));

  for (const GList *link = windows; link; link = link->next)
    life_window_close (link->data, reason);
}

static gboolean
quit_signal_cb (gpointer self)
{
  close_windows (self, LIFE_CLOSE_SESSION_END);
  return G_SOURCE_CONTINUE;
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  add_window (self, life_blank_pattern_new);
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_windows (self, LIFE_CLOSE_QUIT);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_about_present (get_active_window (self));
}

static void
load_style_sheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (LIFE_APP_PATH, 0, NULL);

  for (char **name = names; *name; name++)
    {
      /* libadwaita loads style.css itself */
      if (!g_str_has_suffix (*name, ".css") || g_str_equal (*name, "style.css"))
        continue;

      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_build_path ("/", LIFE_APP_PATH, *name, NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

/* In GTK 4.8 a menu that is open when its tab or dialog goes keeps its grab, and then no key or
 * click reaches the window again. */
static gboolean
close_unmapped_popover (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                        gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget))
    gtk_widget_set_visible (widget, FALSE);
  return TRUE;
}

/* GTK 4.8 has an icon label its button, and a screen reader then calls that "GtkImage". */
static gboolean
unlabel_mapped_icon (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                     gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  return TRUE;
}

static void
life_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window_cb },
    { "about", about_cb },
    { "quit", quit_cb },
  };
  LifeApplication *self = LIFE_APPLICATION (application);
  g_autoptr (GAction) look = g_settings_create_action (self->settings, "cell-look");
  g_autoptr (GAction) lines = g_settings_create_action (self->settings, "grid-lines");
  g_autoptr (GAction) coordinates = g_settings_create_action (self->settings, "coordinates");
  g_autoptr (LifeBudget) budget = life_budget_new ();
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  G_APPLICATION_CLASS (life_application_parent_class)->startup (application);

  self->library = life_library_new (budget);
  g_settings_bind (self->settings, "memory-budget", budget, "megabytes", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "pattern-folders", self->library, "folders",
                   G_SETTINGS_BIND_DEFAULT);
  life_choose_renderer (gdk_display_get_default ());
  g_signal_add_emission_hook (g_signal_lookup ("unmap", G_TYPE_FROM_CLASS (widget_class)), 0,
                              close_unmapped_popover, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                              unlabel_mapped_icon, NULL, NULL);
  gtk_window_set_default_icon_name (LIFE_APP_ID);
  load_style_sheets ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), look);
  g_action_map_add_action (G_ACTION_MAP (self), lines);
  g_action_map_add_action (G_ACTION_MAP (self), coordinates);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (quit_signals[i], quit_signal_cb, self);
}

static void
life_application_activate (GApplication *application)
{
  present_window (LIFE_APPLICATION (application), life_welcome_pattern_new);
}

static void
life_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  LifeWindow *window = present_window (LIFE_APPLICATION (application), life_blank_pattern_new);

  for (int i = 0; i < n_files; i++)
    life_opener_open (life_window_get_opener (window), files[i]);
}

static int
life_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("game-of-life %s\n", LIFE_VERSION);
  return 0;
}

static void
life_application_dispose (GObject *object)
{
  LifeApplication *self = LIFE_APPLICATION (object);

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);
  g_clear_object (&self->library);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (life_application_parent_class)->dispose (object);
}

static void
life_application_class_init (LifeApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_application_dispose;
  application_class->handle_local_options = life_application_handle_local_options;
  application_class->startup = life_application_startup;
  application_class->activate = life_application_activate;
  application_class->open = life_application_open;

  /* Many templates name these. A card is a LifeCardBin. */
  g_type_ensure (LIFE_TYPE_CARD);
  g_type_ensure (LIFE_TYPE_CARD_LIST);
  g_type_ensure (LIFE_TYPE_THUMBNAIL);
  g_type_ensure (LIFE_TYPE_WRAP_BOX);
}

static void
life_application_init (LifeApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

/* GLib does not search the prefix that the app is installed in, unless it is a usual one. */
static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  GSettingsSchema *schema =
      usual ? g_settings_schema_source_lookup (usual, LIFE_APP_ID, TRUE) : NULL;

  if (schema)
    return schema;

  g_autoptr (GSettingsSchemaSource) own = g_settings_schema_source_new_from_directory (
      LIFE_DATA_DIR "/glib-2.0/schemas", NULL, FALSE, NULL);

  return own ? g_settings_schema_source_lookup (own, LIFE_APP_ID, FALSE) : NULL;
}

LifeApplication *
life_application_new (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (!schema)
    return NULL;

  LifeApplication *self = g_object_new (LIFE_TYPE_APPLICATION, "application-id", LIFE_APP_ID,
                                        "flags", G_APPLICATION_HANDLES_OPEN, NULL);

  self->settings = g_settings_new_full (schema, NULL, NULL);
  return self;
}
