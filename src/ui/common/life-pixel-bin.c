/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-pixel-bin.h"

#include "commands/life-object.h"
#include "ui/common/life-widget-style.h"

#include <math.h>

#define STRIP_PIXELS 131072

struct _LifePixelBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (LifePixelBin, life_pixel_bin, ADW_TYPE_BIN)

static void
life_pixel_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const double scale = life_widget_get_scale (widget);
  const float unit = (float) (fmax (round (scale), 1) / fmax (scale, 1));

  gtk_widget_allocate (gtk_widget_get_first_child (widget), (int) ceilf ((float) width / unit),
                       (int) ceilf ((float) height / unit), -1,
                       gsk_transform_scale (NULL, unit, unit));
}

/* Cairo plays a drawing area back through a spare image. That of a strip stays in the cache. */
static void
life_pixel_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const int scale = gtk_widget_get_scale_factor (widget);
  const gboolean has_strips =
      GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)))
      && life_widget_get_scale (widget) == scale;
  const int strip = has_strips ? MAX (STRIP_PIXELS / MAX (width * scale * scale, 1), 1) : height;

  for (int y = 0; y < height; y += strip)
    {
      gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (0, y, width, MIN (strip, height - y)));
      gtk_widget_snapshot_child (widget, gtk_widget_get_first_child (widget), snapshot);
      gtk_snapshot_pop (snapshot);
    }
}

/* From 125% to 150% the window keeps its size, and GTK lays out nothing. */
static void
life_pixel_bin_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (life_pixel_bin_parent_class)->realize (widget);
  life_listen (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
               gtk_widget_queue_allocate, widget);
}

static void
life_pixel_bin_class_init (LifePixelBinClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->size_allocate = life_pixel_bin_size_allocate;
  widget_class->snapshot = life_pixel_bin_snapshot;
  widget_class->realize = life_pixel_bin_realize;
}

static void
life_pixel_bin_init (LifePixelBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

GtkWidget *
life_pixel_bin_new (GtkWidget *child)
{
  return g_object_new (LIFE_TYPE_PIXEL_BIN, "child", child, NULL);
}
