/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/life-preferences.h"

#include "ui/life-application.h"

#include <glib/gi18n.h>

struct _LifePreferences
{
  AdwPreferencesWindow parent_instance;

  GSettings *settings;
  LifeModel *model;

  GtkAdjustment *width, *height, *density, *memory;
  AdwComboRow *edges, *look;
  GtkSwitch *grid_lines, *pause_when_settled;
  AdwActionRow *memory_row;
};

G_DEFINE_FINAL_TYPE (LifePreferences, life_preferences, ADW_TYPE_PREFERENCES_WINDOW)

/* Each row lists its choices in the order of the key's enumeration. */

static void
choice_changed_cb (AdwComboRow *row, GParamSpec *pspec, const char *key)
{
  g_settings_set_enum (life_application_get_settings (LIFE_APPLICATION_DEFAULT), key,
                       (int) adw_combo_row_get_selected (row));
}

static void
bind_choice (LifePreferences *self, const char *key, AdwComboRow *row)
{
  adw_combo_row_set_selected (row, g_settings_get_enum (self->settings, key));
  g_signal_connect (row, "notify::selected", G_CALLBACK (choice_changed_cb), (gpointer) key);
}

static void
size_changed_cb (LifePreferences *self, GtkAdjustment *side)
{
  g_object_set (self->model, side == self->width ? "width" : "height",
                (int) gtk_adjustment_get_value (side), NULL);
}

static void
edges_changed_cb (LifePreferences *self)
{
  life_model_set_edges (self->model, adw_combo_row_get_selected (self->edges));
}

static void
life_preferences_dispose (GObject *object)
{
  g_clear_object (&LIFE_PREFERENCES (object)->model);
  G_OBJECT_CLASS (life_preferences_parent_class)->dispose (object);
}

static void
life_preferences_class_init (LifePreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_preferences_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, width);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, height);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, edges);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, density);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, look);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, grid_lines);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, pause_when_settled);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, memory);
  gtk_widget_class_bind_template_child (widget_class, LifePreferences, memory_row);
}

/* The key's 0, for the usual budget, shows as the megabytes that it stands for. */

static int
get_usual_budget (void)
{
  return (int) (life_default_memory () >> 20);
}

static gboolean
show_budget (GValue *value, GVariant *variant, gpointer data)
{
  const int budget = g_variant_get_int32 (variant);

  g_value_set_double (value, budget ? budget : get_usual_budget ());
  return TRUE;
}

static GVariant *
store_budget (const GValue *value, const GVariantType *type, gpointer data)
{
  const int budget = (int) g_value_get_double (value);

  return g_variant_new_int32 (budget == get_usual_budget () ? 0 : budget);
}

static void
bind_key (LifePreferences *self, const char *key, gpointer object, const char *property)
{
  g_settings_bind (self->settings, key, object, property, G_SETTINGS_BIND_DEFAULT);
}

static void
life_preferences_init (LifePreferences *self)
{
  g_autofree char *usual = life_number_format_int (get_usual_budget ());
  g_autofree char *subtitle = g_strdup_printf (_ ("In megabytes; the default is %s"), usual);

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_action_row_set_subtitle (self->memory_row, subtitle);

  self->settings = life_application_get_settings (LIFE_APPLICATION_DEFAULT);
  bind_key (self, "grid-width", self->width, "value");
  bind_key (self, "grid-height", self->height, "value");
  bind_key (self, "random-density", self->density, "value");
  bind_key (self, "grid-lines", self->grid_lines, "active");
  bind_key (self, "pause-when-settled", self->pause_when_settled, "active");
  g_settings_bind_with_mapping (self->settings, "memory-budget", self->memory, "value",
                                G_SETTINGS_BIND_DEFAULT, show_budget, store_budget, NULL, NULL);
  bind_choice (self, "edges", self->edges);
  bind_choice (self, "cell-look", self->look);
}

void
life_preferences_present (GtkWindow *parent, LifeModel *model)
{
  LifePreferences *self = g_object_new (LIFE_TYPE_PREFERENCES, "transient-for", parent, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (self->width, "value-changed", G_CALLBACK (size_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->height, "value-changed", G_CALLBACK (size_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->edges, "notify::selected", G_CALLBACK (edges_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
}
