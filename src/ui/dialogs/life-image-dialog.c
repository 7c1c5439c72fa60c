/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-image-dialog.h"

#include "render/life-painter.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

#define MAX_WIDTH 4096

struct _LifeImageDialog
{
  AdwWindow parent_instance;

  GTask *task; /* NULL once it has its answer */
  LifeImage *image;
  LifePattern *pattern;

  GtkDrawingArea *preview;
  GtkLabel *summary;
  GtkAdjustment *threshold;
  GtkSpinButton *width;
  GtkSwitch *light_is_live;
};

G_DEFINE_FINAL_TYPE (LifeImageDialog, life_image_dialog, ADW_TYPE_WINDOW)

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LifeStyle style = life_widget_get_style (GTK_WIDGET (area));

  life_paint_thumbnail (cr, LIFE_IMAGE_DIALOG (data)->pattern, width, height, &style);
}

static void
update (LifeImageDialog *self)
{
  if (!self->task)
    return;

  const LifeImageOptions options = { gtk_spin_button_get_value_as_int (self->width),
                                     gtk_adjustment_get_value (self->threshold) / 100,
                                     gtk_switch_get_active (self->light_is_live) };
  guint64 population;

  g_clear_pointer (&self->pattern, life_pattern_unref);
  self->pattern = life_image_to_pattern (self->image, &options, g_task_get_task_data (self->task));
  population = life_cells_count (self->pattern->cells);
  life_label_take_text (
      self->summary, life_number_printf_int (ngettext ("%s live cell", "%s live cells", population),
                                             (gint64) population));
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
answer (LifeImageDialog *self, const LifePattern *pattern)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->task);

  if (task)
    g_task_return_pointer (task, pattern ? life_pattern_ref (pattern) : NULL,
                           (GDestroyNotify) life_pattern_unref);
}

static void
accept_cb (LifeImageDialog *self)
{
  gtk_spin_button_update (self->width);
  answer (self, self->pattern);
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
life_image_dialog_close_request (GtkWindow *window)
{
  answer (LIFE_IMAGE_DIALOG (window), NULL);
  return GTK_WINDOW_CLASS (life_image_dialog_parent_class)->close_request (window);
}

static void
life_image_dialog_dispose (GObject *object)
{
  LifeImageDialog *self = LIFE_IMAGE_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_IMAGE_DIALOG);
  g_clear_pointer (&self->image, life_image_free);
  g_clear_pointer (&self->pattern, life_pattern_unref);
  G_OBJECT_CLASS (life_image_dialog_parent_class)->dispose (object);
}

static void
life_image_dialog_class_init (LifeImageDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_image_dialog_dispose;
  GTK_WINDOW_CLASS (class)->close_request = life_image_dialog_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-image-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeImageDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, LifeImageDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, LifeImageDialog, threshold);
  gtk_widget_class_bind_template_child (widget_class, LifeImageDialog, width);
  gtk_widget_class_bind_template_child (widget_class, LifeImageDialog, light_is_live);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
}

static void
life_image_dialog_init (LifeImageDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
}

void
life_ask_for_cells_async (GtkWidget *parent, LifeImage *image, const LifeRule *rule,
                          GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (parent, NULL, callback, data);
  const LifeImageOptions options = life_image_suggest_options (image);
  LifeImageDialog *self;

  if (!life_widget_is_in_window (parent))
    {
      life_image_free (image);
      g_task_return_pointer (task, NULL, NULL);
      return;
    }
  g_task_set_task_data (task, life_rule_ref (rule), (GDestroyNotify) life_rule_unref);
  self = g_object_new (LIFE_TYPE_IMAGE_DIALOG, NULL);
  gtk_spin_button_set_range (self->width, 1, MIN (image->width, MAX_WIDTH));
  gtk_spin_button_set_value (self->width, options.width);
  gtk_adjustment_set_value (self->threshold, options.threshold * 100);
  gtk_switch_set_active (self->light_is_live, options.light_is_live);
  self->image = image;
  self->task = g_steal_pointer (&task);
  update (self);
  life_dialog_fit (GTK_WINDOW (self), parent);
  gtk_window_present (GTK_WINDOW (self));
}

LifePattern *
life_ask_for_cells_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
