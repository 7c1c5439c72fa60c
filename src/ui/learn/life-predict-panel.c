/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/life-predict-panel.h"

#include "commands/life-object.h"
#include "model/life-workspace.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

#define LEGIBLE_SIZE 24

struct _LifePredictPanel
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  GtkLabel *words;
  GtkWidget *check_button, *counts_button;
};

G_DEFINE_FINAL_TYPE (LifePredictPanel, life_predict_panel, ADW_TYPE_BIN)

static LifePrediction *
get_prediction (LifePredictPanel *self)
{
  return life_workspace_get_prediction (self->workspace);
}

static void
update (LifePredictPanel *self)
{
  LifePrediction *prediction = get_prediction (self);
  const gboolean checked = life_prediction_is_checked (prediction);
  g_autofree char *score =
      g_strdup_printf (_ ("✓ Right: %u   ✕ Wrong: %u   ◌ Missed: %u. Point at a cell to see why."),
                       life_prediction_count (prediction, LIFE_GUESS_RIGHT),
                       life_prediction_count (prediction, LIFE_GUESS_WRONG),
                       life_prediction_count (prediction, LIFE_GUESS_MISSED));
  const char *words = checked ? score : _ ("Click each cell that you expect to be born or to die.");

  if (life_prediction_is_active (prediction)
      && (!gtk_widget_get_visible (GTK_WIDGET (self))
          || !g_str_equal (words, gtk_label_get_text (self->words))))
    life_speak (self, words);
  gtk_label_set_text (self->words, words);
  gtk_widget_set_visible (self->check_button, !checked);
  gtk_widget_set_visible (GTK_WIDGET (self), life_prediction_is_active (prediction));
}

/* Turns off everything that would give the answer away. */
static void
active_changed (LifePredictPanel *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (!life_prediction_is_active (get_prediction (self)))
    return;
  g_object_set (life_workspace_get_scene (self->workspace), "explain", FALSE, "shows-next", FALSE,
                NULL);
  g_object_set (life_workspace_get_cursor (self->workspace), "tool", LIFE_TOOL_DRAW, NULL);
  if (life_viewport_get_cell_size (life_workspace_get_viewport (self->workspace)) < LEGIBLE_SIZE)
    life_camera_frame_cells (life_workspace_get_camera (self->workspace));
  if (window)
    g_action_group_change_action_state (G_ACTION_GROUP (window), "inspector",
                                        g_variant_new_boolean (FALSE));
}

static void
life_predict_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifePredictPanel *self = LIFE_PREDICT_PANEL (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  life_listen (get_prediction (self), "notify::marks", update, self);
  life_listen (get_prediction (self), "notify::active", active_changed, self);
  life_listen (self->check_button, "clicked", life_prediction_check, get_prediction (self));
  g_object_bind_property (get_prediction (self), "counts", self->counts_button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void
life_predict_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PREDICT_PANEL);
  g_clear_object (&LIFE_PREDICT_PANEL (object)->workspace);
  G_OBJECT_CLASS (life_predict_panel_parent_class)->dispose (object);
}

static void
life_predict_panel_class_init (LifePredictPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_predict_panel_set_property;
  G_OBJECT_CLASS (class)->dispose = life_predict_panel_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-predict-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePredictPanel, words);
  gtk_widget_class_bind_template_child (widget_class, LifePredictPanel, check_button);
  gtk_widget_class_bind_template_child (widget_class, LifePredictPanel, counts_button);
}

static void
life_predict_panel_init (LifePredictPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
}
