/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/inspector/life-inspector.h"

#include "ui/common/life-widget-names.h"
#include "ui/inspector/life-census-view.h"
#include "ui/inspector/life-identity-view.h"
#include "ui/page/life-verdict-chip.h"

#include <glib/gi18n.h>

struct _LifeInspector
{
  LifeFollower parent_instance;
  LifeCensusView *census;
  GtkStack *verdict_stack;
  GtkWidget *verdict_button;
  GtkImage *icon;
  GtkLabel *title, *detail, *limit_label;
  GtkAdjustment *limit;
};

G_DEFINE_FINAL_TYPE (LifeInspector, life_inspector, LIFE_TYPE_FOLLOWER)

static void
verdict_clicked_cb (LifeInspector *self)
{
  life_go_to_verdict (life_follower_get_workspace (self));
}

static void
update_verdict (LifeInspector *self)
{
  const LifeVerdict *verdict =
      life_watcher_get_verdict (life_workspace_get_watcher (life_follower_get_workspace (self)));
  g_autofree char *title = verdict ? life_verdict_describe (verdict) : NULL;
  g_autofree char *detail = verdict ? life_verdict_describe_detail (verdict) : NULL;

  if (verdict)
    {
      gtk_label_set_text (self->title, title);
      gtk_label_set_text (self->detail, detail);
      gtk_image_set_from_icon_name (self->icon, life_verdict_get_icon_name (verdict));
      life_verdict_label_button (verdict, self->verdict_button);
    }
  life_stack_show (self->verdict_stack, verdict ? "settled" : "unsettled");
}

static void
update_limit (LifeInspector *self)
{
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;
  guint limit;

  g_object_get (life_workspace_get_watcher (life_follower_get_workspace (self)), "limit", &limit,
                NULL);
  number = life_number_format_int (limit);
  text = g_strdup_printf (
      ngettext ("Search limit: %s generation", "Search limit: %s generations", limit), number);
  gtk_label_set_text (self->limit_label, text);
}

static void
life_inspector_arrive (LifeFollower *follower)
{
  LifeInspector *self = LIFE_INSPECTOR (follower);
  LifeWatcher *watcher = life_workspace_get_watcher (life_follower_get_workspace (self));

  life_follow (self, watcher, "notify::verdict", update_verdict);
  life_follow (self, watcher, "notify::limit", update_limit);
  life_follower_bind (self, watcher, "limit", self->limit, "value", G_BINDING_BIDIRECTIONAL);
  update_verdict (self);
  update_limit (self);
}

static void
life_inspector_class_init (LifeInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  LIFE_FOLLOWER_CLASS (class)->arrive = life_inspector_arrive;
  g_type_ensure (LIFE_TYPE_CENSUS_VIEW);
  g_type_ensure (LIFE_TYPE_IDENTITY_VIEW);

  gtk_widget_class_set_css_name (widget_class, "lifeinspector");
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, census);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, verdict_stack);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, verdict_button);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, icon);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, title);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, detail);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, limit);
  gtk_widget_class_bind_template_child (widget_class, LifeInspector, limit_label);
  gtk_widget_class_bind_template_callback (widget_class, verdict_clicked_cb);
}

static void
life_inspector_init (LifeInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_inspector_set_library (LifeInspector *self, LifeLibrary *library)
{
  life_census_view_set_library (self->census, library);
}
