/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/life-widget-style.h"

#include <adwaita.h>

LifeStyle
life_widget_get_style (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (LifeStyle){
    .dark = adw_style_manager_get_dark (manager),
    .high_contrast = adw_style_manager_get_high_contrast (manager),
    .device_scale = gtk_widget_get_scale_factor (widget),
  };
}

void
life_widget_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
