/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/life-application.h"

#include "ui/life-window.h"

struct _LifeApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (LifeApplication, life_application, ADW_TYPE_APPLICATION)

static void
life_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (life_application_parent_class)->startup (application);
  LIFE_APPLICATION (application)->settings = g_settings_new (LIFE_APP_ID);
}

static void
life_application_activate (GApplication *application)
{
  gtk_window_present (g_object_new (LIFE_TYPE_WINDOW, "application", application, NULL));
}

static void
life_application_dispose (GObject *object)
{
  g_clear_object (&LIFE_APPLICATION (object)->settings);
  G_OBJECT_CLASS (life_application_parent_class)->dispose (object);
}

static void
life_application_class_init (LifeApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = life_application_dispose;
  G_APPLICATION_CLASS (klass)->startup = life_application_startup;
  G_APPLICATION_CLASS (klass)->activate = life_application_activate;
}

static void
life_application_init (LifeApplication *self)
{
}

LifeApplication *
life_application_new (void)
{
  return g_object_new (LIFE_TYPE_APPLICATION, "application-id", LIFE_APP_ID, NULL);
}

GSettings *
life_application_get_settings (LifeApplication *self)
{
  return self->settings;
}
