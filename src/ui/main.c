/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/life-application.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("LIFE_LOCALE_DIR") ?: LIFE_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* By this the desktop knows the windows that stand alone, such as Help, for ours */
  g_set_prgname (LIFE_APP_ID);
  g_set_application_name (_ ("Game of Life"));

  g_autoptr (LifeApplication) application = life_application_new ();

  if (!application)
    {
      g_printerr ("%s\n", _ ("The settings schema is missing. Install the app, or run it from the "
                             "build folder with “meson devenv”."));
      return EXIT_FAILURE;
    }
  return g_application_run (G_APPLICATION (application), argc, argv);
}
