/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/page/life-explain-key.h"

#include "render/life-explain.h"
#include "ui/common/life-widget-style.h"
#include "ui/common/life-wrap-layout.h"
#include "ui/grid/life-grid-view.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 20

struct _LifeExplainKey
{
  GtkWidget parent_instance;
  GtkWidget *entries, *caption;
  LifeGridView *view;
};

enum
{
  PROP_VIEW = 1,
};

G_DEFINE_FINAL_TYPE (LifeExplainKey, life_explain_key, GTK_TYPE_WIDGET)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer fate)
{
  const LifeExplainKey *self =
      LIFE_EXPLAIN_KEY (gtk_widget_get_ancestor (GTK_WIDGET (area), LIFE_TYPE_EXPLAIN_KEY));
  const LifeStyle style = life_grid_view_get_style (self->view);

  life_paint_fate (cr, GPOINTER_TO_UINT (fate), SWATCH_SIZE, &style);
}

static GtkWidget *
make_entry (LifeFate fate, const char *meaning)
{
  GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *swatch = g_object_new (
      GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-width",
      SWATCH_SIZE, "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (fate),
                                  NULL);
  life_widget_follow_style (swatch);
  gtk_box_append (GTK_BOX (entry), swatch);
  gtk_box_append (GTK_BOX (entry),
                  g_object_new (GTK_TYPE_LABEL, "label", meaning, "wrap", TRUE, NULL));
  return entry;
}

static void
life_explain_key_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeExplainKey *self = LIFE_EXPLAIN_KEY (object);

  self->view = g_value_dup_object (value);
  g_object_bind_property (self->view, "explain", self, "visible", G_BINDING_SYNC_CREATE);
  for (GtkWidget *entry = gtk_widget_get_first_child (self->entries); entry;
       entry = gtk_widget_get_next_sibling (entry))
    g_signal_connect_object (self->view, "notify::look", G_CALLBACK (gtk_widget_queue_draw),
                             gtk_widget_get_first_child (entry), G_CONNECT_SWAPPED);
}

static void
life_explain_key_dispose (GObject *object)
{
  LifeExplainKey *self = LIFE_EXPLAIN_KEY (object);

  g_clear_pointer (&self->entries, gtk_widget_unparent);
  g_clear_pointer (&self->caption, gtk_widget_unparent);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (life_explain_key_parent_class)->dispose (object);
}

static void
life_explain_key_class_init (LifeExplainKeyClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->set_property = life_explain_key_set_property;
  object_class->dispose = life_explain_key_dispose;
  g_object_class_install_property (object_class, PROP_VIEW,
                                   g_param_spec_object ("view", NULL, NULL, LIFE_TYPE_GRID_VIEW,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (class), LIFE_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "lifeexplainkey");
}

static void
life_explain_key_init (LifeExplainKey *self)
{
  GtkBox *entries = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));

  gtk_box_append (entries, make_entry (LIFE_FATE_IS_BORN, _ ("Will be born")));
  gtk_box_append (entries, make_entry (LIFE_FATE_SURVIVES, _ ("Will survive")));
  gtk_box_append (entries, make_entry (LIFE_FATE_DIES, _ ("Will die")));
  self->entries = GTK_WIDGET (entries);
  self->caption = gtk_label_new (_ ("Numbers count live neighbours"));
  gtk_widget_add_css_class (self->caption, "dim-label");
  gtk_widget_set_margin_end (self->entries, 18);
  gtk_widget_set_parent (self->entries, GTK_WIDGET (self));
  gtk_widget_set_parent (self->caption, GTK_WIDGET (self));
}
