/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/life-files.h"

#include <glib/gi18n.h>

#define MAX_RECENT 8

char *
life_name_for_format (const char *name, LifeFormat format)
{
  g_autofree char *stem = g_strdup (name);
  gboolean compressed = FALSE;

  if (life_format_from_name (name, NULL, &compressed))
    {
      if (compressed)
        *strrchr (stem, '.') = '\0';
      *strrchr (stem, '.') = '\0';
    }
  return g_strconcat (stem, ".", life_format_get_extensions (format)[0], compressed ? ".gz" : "",
                      NULL);
}

static GtkFileFilter *
add_filter (GtkFileChooser *chooser, const char *title)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, title);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

static void
accept_format (GtkFileFilter *filter, LifeFormat format)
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
  GtkFileFilter *patterns = add_filter (chooser, _ ("Patterns"));

  for (LifeFormat format = 0; format < LIFE_N_FORMATS; format++)
    accept_format (patterns, format);
  gtk_file_filter_add_pattern (add_filter (chooser, _ ("All Files")), "*");
}

static void
filter_changed_cb (GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  g_autofree char *name = gtk_file_chooser_get_current_name (chooser);

  if (!filter || !name)
    return;

  const LifeFormat format = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (filter), "format"));
  g_autofree char *renamed = life_name_for_format (name, format);

  gtk_file_chooser_set_current_name (chooser, renamed);
}

void
life_chooser_offer_formats (GtkFileChooser *chooser, const char *name)
{
  g_autofree char *shown = g_filename_display_name (name);
  LifeFormat named = LIFE_FORMAT_RLE;

  life_format_from_name (name, &named, NULL);
  for (LifeFormat format = 0; format < LIFE_N_FORMATS; format++)
    {
      if (!life_format_is_writable (format))
        continue;

      g_autofree char *title = g_strdup_printf ("%s (.%s)", life_format_get_title (format),
                                                life_format_get_extensions (format)[0]);
      GtkFileFilter *filter = add_filter (chooser, title);

      accept_format (filter, format);
      g_object_set_data (G_OBJECT (filter), "format", GINT_TO_POINTER (format));
      if (format == named)
        gtk_file_chooser_set_filter (chooser, filter);
    }
  gtk_file_chooser_set_current_name (chooser, shown);
  g_signal_connect (chooser, "notify::filter", G_CALLBACK (filter_changed_cb), NULL);
}

void
life_chooser_start_beside (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) folder = file ? g_file_get_parent (file) : NULL;

  if (folder)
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
