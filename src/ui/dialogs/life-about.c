/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define PATTERNS LIFE_APP_PATH "/patterns"

/* An author's line is such as "Noam Elkies and David Bell, 1996". */
static void
add_discoverers (GHashTable *names, const char *folder)
{
  g_auto (GStrv) children = g_resources_enumerate_children (folder, 0, NULL);

  for (char **child = children; child && *child; child++)
    {
      g_autofree char *path = g_build_path ("/", folder, *child, NULL);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
      const char *line = bytes ? strstr (g_bytes_get_data (bytes, NULL), "\n#O ") : NULL;
      g_autofree char *author = line ? g_strndup (line + 4, strcspn (line + 4, ",\n")) : NULL;
      g_auto (GStrv) people = g_strsplit (author ?: "", " and ", -1);

      if (!bytes)
        add_discoverers (names, path);
      for (char **person = people; *person; person++)
        if (!g_ascii_isdigit (**person))
          g_hash_table_add (names, g_strdup (*person));
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

void
life_about_present (GtkWindow *parent)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree const char **sorted = NULL;
  guint n_names;
  AdwAboutWindow *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", _ ("Game of Life"),
      "application-icon", LIFE_APP_ID, "version", LIFE_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
      "comments",
      _ ("Draw cells, press Start and watch them live. John Conway invented the Game of Life in "
         "1970, and people have been making discoveries in it ever since."),
      /* Translators: say here who or what made the translation. */
      "translator-credits", _ ("translator-credits"), NULL);

  add_discoverers (names, PATTERNS);
  sorted = (const char **) g_hash_table_get_keys_as_array (names, &n_names);
  qsort (sorted, n_names, sizeof *sorted, compare_names);
  adw_about_window_add_credit_section (about, _ ("Patterns discovered by"), sorted);
  gtk_window_present (GTK_WINDOW (about));
}
