/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/life-files.h"

#include <glib/gi18n.h>

#define MAX_RECENT 8

GtkFileFilter *
life_chooser_add_filter (GtkFileChooser *chooser, const char *title)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, title);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

void
life_filter_accept_format (GtkFileFilter *filter, LifeFormat format)
{
  for (const char *const *extension = life_format_get_extensions (format); *extension; extension++)
    {
      g_autofree char *gzipped = g_strconcat (*extension, ".gz", NULL);

      gtk_file_filter_add_suffix (filter, *extension);
      gtk_file_filter_add_suffix (filter, gzipped);
    }
}

void
life_chooser_add_open_filters (GtkFileChooser *chooser)
{
  GtkFileFilter *patterns = life_chooser_add_filter (chooser, _ ("Patterns"));

  for (LifeFormat format = 0; format < LIFE_N_FORMATS; format++)
    life_filter_accept_format (patterns, format);
  gtk_file_filter_add_suffix (patterns, "txt");
  gtk_file_filter_add_suffix (patterns, "csv");
  gtk_file_filter_add_suffix (patterns, "zip");
  gtk_file_filter_add_suffix (patterns, "rule");
  gtk_file_filter_add_pixbuf_formats (life_chooser_add_filter (chooser, _ ("Images")));
  gtk_file_filter_add_pattern (life_chooser_add_filter (chooser, _ ("All Files")), "*");
}

void
life_chooser_start_beside (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) folder = file ? g_file_get_parent (file) : NULL;

  /* The portal takes only a path */
  if (folder && g_file_peek_path (folder))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
}

void
life_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);
  const GtkRecentData data = { .mime_type = type,
                               .app_name = LIFE_APP_ID,
                               .app_exec = "game-of-life %u" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

void
life_recent_fill_menu (GMenu *menu)
{
  g_autolist (GtkRecentInfo) recent = g_list_sort (
      gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_latest_first);

  g_menu_remove_all (menu);
  for (const GList *link = recent;
       link && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MAX_RECENT; link = link->next)
    {
      if (!gtk_recent_info_has_application (link->data, LIFE_APP_ID))
        continue;

      g_autoptr (GString) label = g_string_new (gtk_recent_info_get_display_name (link->data));

      /* A lone underscore would mark a mnemonic */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

      g_menu_item_set_action_and_target (item, "win.open-recent", "s",
                                         gtk_recent_info_get_uri (link->data));
      g_menu_append_item (menu, item);
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}
