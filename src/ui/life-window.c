/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/life-window.h"

struct _LifeWindow
{
  AdwApplicationWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (LifeWindow, life_window, ADW_TYPE_APPLICATION_WINDOW)

static void
life_window_class_init (LifeWindowClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               LIFE_APP_PATH "/life-window.ui");
}

static void
life_window_init (LifeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
