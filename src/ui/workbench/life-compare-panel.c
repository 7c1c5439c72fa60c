/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/workbench/life-compare-panel.h"

#include "commands/life-object.h"
#include "model/life-workspace.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"

struct _LifeComparePanel
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  GtkLabel *title, *words;
};

G_DEFINE_FINAL_TYPE (LifeComparePanel, life_compare_panel, ADW_TYPE_BIN)

static void
close_cb (LifeComparePanel *self)
{
  life_comparison_end (life_workspace_get_comparison (self->workspace));
}

static void
update (LifeComparePanel *self)
{
  LifeComparison *comparison = life_workspace_get_comparison (self->workspace);
  const char *name = life_comparison_get_name (comparison);

  gtk_widget_set_visible (GTK_WIDGET (self), name != NULL);
  if (!name)
    return;
  life_label_set_optional_text (self->title, name);
  life_label_take_text (self->words, life_comparison_describe (comparison));
  if (!life_model_get_running (life_workspace_get_model (self->workspace)))
    life_speak (self, gtk_label_get_text (self->words));
}

static void
life_compare_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeComparePanel *self = LIFE_COMPARE_PANEL (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  life_listen (life_workspace_get_comparison (self->workspace), "changed", update, self);
  update (self);
}

static void
life_compare_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_COMPARE_PANEL);
  g_clear_object (&LIFE_COMPARE_PANEL (object)->workspace);
  G_OBJECT_CLASS (life_compare_panel_parent_class)->dispose (object);
}

static void
life_compare_panel_class_init (LifeComparePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_compare_panel_set_property;
  G_OBJECT_CLASS (class)->dispose = life_compare_panel_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-compare-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeComparePanel, title);
  gtk_widget_class_bind_template_child (widget_class, LifeComparePanel, words);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
}

static void
life_compare_panel_init (LifeComparePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
}
