/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/inspector/life-census-button.h"

#include "core/life-edit.h"
#include "render/life-painter.h"
#include "ui/common/life-widget-style.h"

struct _LifeCensusButton
{
  GtkToggleButton parent_instance;
  GtkDrawingArea *thumbnail;
  GtkLabel *title, *detail, *count;
  LifePattern *picture;
};

G_DEFINE_FINAL_TYPE (LifeCensusButton, life_census_button, GTK_TYPE_TOGGLE_BUTTON)

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LifeCensusButton *self = data;
  const LifeStyle style = life_widget_get_style (GTK_WIDGET (area));

  if (self->picture)
    life_paint_thumbnail (cr, self->picture, width, height, &style);
}

/* Most rows stay as they are from one generation to the next, and need no new layout. */
static gboolean
change_text (GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text))
    return FALSE;
  gtk_label_set_text (label, text);
  return TRUE;
}

void
life_census_button_show_row (LifeCensusButton *self, const LifeCensusRow *row, const LifeRule *rule,
                             const char *other_name)
{
  const char *title = other_name ?: life_census_row_get_title (row);
  g_autofree char *detail = life_census_row_describe (row);
  g_autofree char *count = life_number_format_int ((gint64) row->count);
  g_autofree char *name = g_strdup_printf ("%s: %s", title, count);
  gboolean changed = change_text (self->title, title);

  if (changed)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), row->apgcode);
  changed |= change_text (self->detail, detail);
  changed |= change_text (self->count, count);
  if (changed)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail, -1);

  if (self->picture && life_cells_equal (self->picture->cells, row->picture)
      && life_rule_equal (self->picture->rule, rule))
    return;
  g_clear_pointer (&self->picture, life_pattern_unref);
  self->picture = life_pattern_new (row->picture, rule, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
}

static void
life_census_button_finalize (GObject *object)
{
  g_clear_pointer (&LIFE_CENSUS_BUTTON (object)->picture, life_pattern_unref);
  G_OBJECT_CLASS (life_census_button_parent_class)->finalize (object);
}

static void
life_census_button_class_init (LifeCensusButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = life_census_button_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-census-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCensusButton, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusButton, title);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusButton, detail);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusButton, count);
}

static void
life_census_button_init (LifeCensusButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, self, NULL);
  life_widget_follow_style (GTK_WIDGET (self->thumbnail));
}
