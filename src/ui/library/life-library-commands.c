/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/library/life-library-commands.h"

#include "ui/common/life-dialogs.h"
#include "ui/life-application.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 10

static LifeLibrary *
get_library (void)
{
  return life_application_get_library (LIFE_APPLICATION_DEFAULT);
}

/* Keeps the app and the sidebar alive until finish_change(). */
static LifeSidebar *
begin_change (gpointer self)
{
  g_application_hold (g_application_get_default ());
  return g_object_ref (self);
}

/* NULL after a failure, or if the window has gone. */
static LifeLibraryItem *
finish_change (LifeSidebar *self, GAsyncResult *result, const char *heading)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeLibraryItem) item = life_library_change_finish (get_library (), result, &error);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_root (GTK_WIDGET (self)))
    return NULL;
  if (!item)
    life_show_error (GTK_WIDGET (self), heading, error);
  return g_steal_pointer (&item);
}

static AdwToast *
toast_about (const char *format, LifeLibraryItem *item)
{
  g_autofree char *text = g_strdup_printf (format, life_library_item_get_name (item));

  return life_toast_new (text);
}

static void
saved_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeSidebar) self = data;
  g_autoptr (LifeLibraryItem) item = finish_change (self, result, _ ("Could Not Save the Pattern"));

  if (!item)
    return;
  life_sidebar_show_group (self, LIFE_GROUP_MINE);
  g_signal_emit_by_name (self, "toast", toast_about (_ ("Saved “%s” to My Patterns"), item));
}

static void
named_cb (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifePattern) pattern = data;
  g_autofree char *name = life_ask_name_finish (result);

  if (name)
    life_library_save_async (get_library (), pattern, name, saved_cb, begin_change (self));
}

void
life_sidebar_save (LifeSidebar *self, const LifePattern *pattern)
{
  if (life_cells_is_empty (pattern->cells))
    g_signal_emit_by_name (self, "toast", life_toast_new (_ ("There are no cells to save")));
  else
    life_ask_name_async (GTK_WIDGET (self), _ ("Save to My Patterns"), _ ("_Save"), pattern->name,
                         named_cb, life_pattern_ref (pattern));
}

static void
renamed_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeSidebar) self = data;
  LifeLibraryItem *item = finish_change (self, result, _ ("Could Not Rename the Pattern"));

  g_clear_object (&item);
}

static void
named_again_cb (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeLibraryItem) item = data;
  g_autofree char *name = life_ask_name_finish (result);

  if (name && !g_str_equal (name, life_library_item_get_name (item)))
    life_library_rename_async (get_library (), item, name, renamed_cb, begin_change (self));
}

void
life_sidebar_rename (LifeSidebar *self, LifeLibraryItem *item)
{
  life_ask_name_async (GTK_WIDGET (self), _ ("Rename Pattern"), _ ("_Rename"),
                       life_library_item_get_name (item), named_again_cb, g_object_ref (item));
}

static void
restored_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeSidebar) self = data;
  LifeLibraryItem *item = finish_change (self, result, _ ("Could Not Save the Pattern"));

  g_clear_object (&item);
}

static void
undo_removal_cb (GObject *toast, LifeSidebar *self)
{
  life_library_restore_async (get_library (), g_object_get_data (toast, "item"), restored_cb,
                              begin_change (self));
}

static void
removed_cb (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (LifeSidebar) self = data;
  LifeLibraryItem *item = finish_change (self, result, _ ("Could Not Remove the Pattern"));

  if (!item)
    return;

  AdwToast *toast = toast_about (_ ("Removed “%s”"), item);

  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_object_set_data_full (G_OBJECT (toast), "item", item, g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_removal_cb), self, 0);
  g_signal_emit_by_name (self, "toast", toast);
}

void
life_sidebar_remove (LifeSidebar *self, LifeLibraryItem *item)
{
  life_library_remove_async (get_library (), item, removed_cb, begin_change (self));
}

static void
folder_chosen_cb (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) folder = life_choose_file_finish (result);

  if (!folder)
    return;
  life_library_add_folder (get_library (), folder);
  life_sidebar_show_group (LIFE_SIDEBAR (self), LIFE_GROUP_FOLDER);
}

void
life_sidebar_add_folder (LifeSidebar *self)
{
  GtkFileChooser *chooser = life_file_chooser_new (GTK_WIDGET (self), _ ("Add Folder"),
                                                   GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);

  life_choose_file_async (GTK_WIDGET (self), chooser, folder_chosen_cb, NULL);
}
