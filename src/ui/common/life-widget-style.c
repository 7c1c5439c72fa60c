/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-widget-style.h"

#include <adwaita.h>
#include <math.h>

#define STANDARD_ACCENT 0x3584e4
/* Transforms are of floats. */
#define SCALE_SLACK 0.001

static LifeColour
get_accent (GtkWidget *widget)
{
  GdkRGBA rgba;

  if (!gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_bg_color",
                                       &rgba))
    return 0;

  const LifeColour accent =
      lroundf (255 * rgba.red) << 16 | lroundf (255 * rgba.green) << 8 | lroundf (255 * rgba.blue);

  return accent == STANDARD_ACCENT ? 0 : accent;
}

double
life_widget_get_scale (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native ? gtk_native_get_surface (native) : NULL;
  double scale = gtk_widget_get_scale_factor (widget);
  graphene_matrix_t transform;

  /* GTK draws at fractional scales, and has this property, from 4.12 on. */
  if (surface && g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale"))
    g_object_get (surface, "scale", &scale, NULL);
  if (native && gtk_widget_compute_transform (widget, GTK_WIDGET (native), &transform))
    scale *= graphene_matrix_get_x_scale (&transform);
  return scale;
}

LifeStyle
life_widget_get_style (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (LifeStyle){
    .dark = adw_style_manager_get_dark (manager),
    .high_contrast = adw_style_manager_get_high_contrast (manager),
    .accent = get_accent (widget),
    .device_scale = (int) ceil (life_widget_get_scale (widget) - SCALE_SLACK),
  };
}

void
life_widget_set_css_class (GtkWidget *widget, const char *name, gboolean has)
{
  (has ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

void
life_widget_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
