/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/inspector/life-inspector.h"

#include "ui/inspector/life-census-view.h"
#include "ui/inspector/life-identity-view.h"
#include "ui/inspector/life-object-namer.h"
#include "ui/page/life-verdict-chip.h"

#include <glib/gi18n.h>

struct _LifeInspector
{
  AdwBin parent_instance;
  GtkStack *verdict_stack;
  GtkWidget *verdict_button;
  GtkImage *icon;
  GtkLabel *title, *detail, *limit_label;
  GtkAdjustment *limit;
  LifeCensusView *census_view;
  LifeIdentityView *identity_view;

  LifeModel *model;
  LifeWatcher *watcher;
};

G_DEFINE_FINAL_TYPE (LifeInspector, life_inspector, ADW_TYPE_BIN)

static void
verdict_clicked_cb (LifeInspector *self)
{
  life_go_to_verdict (self->model, self->watcher);
}

static void
update_verdict (LifeInspector *self)
{
  const LifeVerdict *verdict = life_watcher_get_verdict (self->watcher);
  g_autofree char *title = verdict ? life_verdict_describe (verdict) : NULL;
  g_autofree char *detail = verdict ? life_verdict_describe_detail (verdict) : NULL;

  gtk_stack_set_visible_child_name (self->verdict_stack, verdict ? "settled" : "unsettled");
  if (!verdict)
    return;
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  gtk_image_set_from_icon_name (self->icon, life_verdict_get_icon_name (verdict));
  life_verdict_label_button (verdict, self->verdict_button);
}

static void
update_limit (LifeInspector *self)
{
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;
  guint limit;

  g_object_get (self->watcher, "limit", &limit, NULL);
  number = life_number_format_int (limit);
  text = g_strdup_printf (
      ngettext ("Search limit: %s generation", "Search limit: %s generations", limit), number);
  gtk_label_set_text (self->limit_label, text);
}

void
life_inspector_attach (LifeInspector *self, LifeEditor *editor, LifeWatcher *watcher,
                       LifeGridView *view)
{
  self->model = g_object_ref (life_editor_get_model (editor));
  self->watcher = g_object_ref (watcher);

  g_signal_connect_object (watcher, "notify::verdict", G_CALLBACK (update_verdict), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (watcher, "notify::limit", G_CALLBACK (update_limit), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (watcher, "limit", self->limit, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  update_verdict (self);
  update_limit (self);

  life_census_view_attach (self->census_view, self->model, view);
  life_identity_view_attach (self->identity_view, editor, watcher);
  life_name_objects_in (view, self->model);
}

static void
life_inspector_dispose (GObject *object)
{
  LifeInspector *self = LIFE_INSPECTOR (object);

  g_clear_object (&self->watcher);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (life_inspector_parent_class)->dispose (object);
}

static void
life_inspector_class_init (LifeInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_inspector_dispose;
  g_type_ensure (LIFE_TYPE_CENSUS_VIEW);
  g_type_ensure (LIFE_TYPE_IDENTITY_VIEW);

  gtk_widget_class_set_css_name (widget_class, "lifeinspector");
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, verdict_stack);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, verdict_button);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, icon);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, title);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, detail);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, limit);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, limit_label);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, census_view);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, identity_view);
  gtk_widget_class_bind_template_callback (widget_class, verdict_clicked_cb);
}

static void
life_inspector_init (LifeInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
