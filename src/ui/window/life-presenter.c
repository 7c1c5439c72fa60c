/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/life-presenter.h"

#include "model/life-workspace.h"
#include "ui/common/life-inhibitor.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

struct _LifePresenter
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  LifeModel *model; /* The workspace's */
  GSignalGroup *model_signals;
  GBindingGroup *scene_bindings;
  LifeInhibitor *inhibitor;
  GtkLabel *generation, *population;
  GtkButton *start_button;
  GtkToggleButton *next_button;
};

G_DEFINE_FINAL_TYPE (LifePresenter, life_presenter, ADW_TYPE_BIN)

static void
update (LifePresenter *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  const LifePattern *pattern = life_model_get_pattern (self->model);
  LIFE_NUMBER (population);

  life_cells_get_population (pattern->cells, population);
  life_label_take_text (self->generation,
                        life_number_printf (_ ("Generation %s"), pattern->generation));
  life_label_take_text (self->population, life_number_printf (_ ("Population %s"), population));
  gtk_button_set_label (self->start_button,
                        life_model_get_running (self->model) ? _ ("Stop") : _ ("Start"));
}

static void
visible_cb (LifePresenter *self)
{
  GActionGroup *window = G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self)));
  const gboolean presenting = gtk_widget_get_visible (GTK_WIDGET (self));

  if (!window)
    return;
  life_inhibitor_set_active (self->inhibitor, presenting);
  gtk_toggle_button_set_active (self->next_button, FALSE);
  g_object_set (window, "fullscreened", presenting, NULL);
  g_action_group_activate_action (window, "focus-grid", NULL);
  if (presenting)
    life_camera_frame_cells (life_workspace_get_camera (self->workspace));
  update (self);
}

/* Escape leaves the presentation only when there is no paste or selection to drop. */
static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  LifePresenter *self = LIFE_PRESENTER (widget);
  LifeController *controller = life_workspace_get_controller (self->workspace);

  if (life_controller_get_floating (controller, NULL)
      || life_controller_get_selection (controller, NULL))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_set_visible (widget, FALSE);
  return GDK_EVENT_STOP;
}

static void
life_presenter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifePresenter *self = LIFE_PRESENTER (object);

  /* The tab that is left stops showing its next generation */
  gtk_toggle_button_set_active (self->next_button, FALSE);
  g_set_object (&self->workspace, g_value_get_object (value));
  self->model = life_workspace_get_model (self->workspace);
  g_signal_group_set_target (self->model_signals, self->model);
  g_binding_group_set_source (self->scene_bindings, life_workspace_get_scene (self->workspace));
  update (self);
}

static void
life_presenter_dispose (GObject *object)
{
  LifePresenter *self = LIFE_PRESENTER (object);

  g_clear_object (&self->model_signals);
  g_clear_object (&self->scene_bindings);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PRESENTER);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (life_presenter_parent_class)->dispose (object);
}

static void
life_presenter_class_init (LifePresenterClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_presenter_set_property;
  G_OBJECT_CLASS (class)->dispose = life_presenter_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-presenter.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePresenter, generation);
  gtk_widget_class_bind_template_child (widget_class, LifePresenter, population);
  gtk_widget_class_bind_template_child (widget_class, LifePresenter, start_button);
  gtk_widget_class_bind_template_child (widget_class, LifePresenter, next_button);
}

static void
life_presenter_init (LifePresenter *self)
{
  GtkEventController *keys =
      g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL,
                    "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
  self->model_signals = g_signal_group_new (LIFE_TYPE_MODEL);
  g_signal_group_connect_swapped (self->model_signals, "notify::pattern", G_CALLBACK (update),
                                  self);
  g_signal_group_connect_swapped (self->model_signals, "notify::running", G_CALLBACK (update),
                                  self);
  self->scene_bindings = g_binding_group_new ();
  g_binding_group_bind (self->scene_bindings, "shows-next", self->next_button, "active",
                        G_BINDING_BIDIRECTIONAL);
  self->inhibitor =
      life_inhibitor_new (GTK_WIDGET (self), GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (escape_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "notify::visible", G_CALLBACK (visible_cb), NULL);
}

GtkWidget *
life_presenter_get_start_button (LifePresenter *self)
{
  return GTK_WIDGET (self->start_button);
}
