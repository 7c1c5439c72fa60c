/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-widget-style.h"

#include <adwaita.h>
#include <math.h>

#define STANDARD_ACCENT 0x3584e4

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

LifeStyle
life_widget_get_style (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (LifeStyle){
    .dark = adw_style_manager_get_dark (manager),
    .high_contrast = adw_style_manager_get_high_contrast (manager),
    .accent = get_accent (widget),
    .device_scale = gtk_widget_get_scale_factor (widget),
  };
}

void
life_widget_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
