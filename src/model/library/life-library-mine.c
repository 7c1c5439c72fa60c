/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes to My Patterns: each is made on a thread, and then in the list. */

#include "model/library/life-library-private.h"

#include "model/life-task.h"

typedef struct
{
  GFile *folder;
  LifeLibraryItem *item;
  LifePattern *pattern;
  char *name;
  GBytes *content;
  gboolean removes; /* @item leaves the list */
} Change;

static gboolean
has_same_file (gconstpointer a, gconstpointer b)
{
  return g_file_equal (((const LifeLibraryItem *) a)->file, ((const LifeLibraryItem *) b)->file);
}

void
life_library_put_item (GPtrArray *items, LifeLibraryItem *item)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (items, item, has_same_file, &index))
    g_ptr_array_remove_index (items, index);
  g_ptr_array_add (items, g_object_ref (item));
}

static void
change_free (gpointer data)
{
  Change *change = data;

  g_clear_object (&change->item);
  g_clear_pointer (&change->pattern, life_pattern_unref);
  g_clear_pointer (&change->content, g_bytes_unref);
  g_free (change->name);
  g_free (change);
}

static void
change_made (GObject *object, GAsyncResult *result, gpointer data)
{
  LifeLibrary *self = LIFE_LIBRARY (object);
  g_autoptr (GTask) task = data;
  Change *change = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;
  LifeLibraryItem *item = g_task_propagate_pointer (G_TASK (result), &error);
  const GPtrArray *old = life_library_group_get_items (self->mine);
  GPtrArray *items;

  if (error)
    {
      g_task_return_error (task, error);
      return;
    }

  items = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < old->len; i++)
    if (!change->removes || !has_same_file (old->pdata[i], change->item))
      g_ptr_array_add (items, g_object_ref (old->pdata[i]));
  if (item)
    life_library_put_item (items, item);
  else
    {
      item = g_object_ref (change->item);
      g_clear_pointer (&item->removed, g_bytes_unref);
      item->removed = g_steal_pointer (&change->content);
    }

  life_library_sort (items);
  life_library_group_set_items (self->mine, items);
  life_library_announce (self);
  g_task_return_pointer (task, item, g_object_unref);
}

static void
make_change (LifeLibrary *self, Change change, LifeThreadFunc func, GAsyncReadyCallback callback,
             gpointer data)
{
  g_autoptr (GTask) task =
      g_task_new (self, NULL, change_made, g_task_new (self, NULL, callback, data));

  change.folder = life_library_group_get_folder (self->mine);
  g_task_set_task_data (task, g_memdup2 (&change, sizeof change), change_free);
  life_task_run (task, func, g_object_unref);
}

static gpointer
save_pattern (gpointer data, GCancellable *cancellable, GError **error)
{
  const Change *change = data;

  return life_library_write (change->folder, change->pattern, change->name, error);
}

void
life_library_save_async (LifeLibrary *self, const LifePattern *pattern, const char *name,
                         GAsyncReadyCallback callback, gpointer data)
{
  make_change (self, (Change){ .pattern = life_pattern_ref (pattern), .name = g_strdup (name) },
               save_pattern, callback, data);
}

static gpointer
rename_pattern (gpointer data, GCancellable *cancellable, GError **error)
{
  const Change *change = data;

  return life_library_write_renamed (change->item->file, change->name, error);
}

void
life_library_rename_async (LifeLibrary *self, LifeLibraryItem *item, const char *name,
                           GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (life_library_item_get_removable (item));
  make_change (self,
               (Change){ .item = g_object_ref (item), .name = g_strdup (name), .removes = TRUE },
               rename_pattern, callback, data);
}

static gpointer
remove_pattern (gpointer data, GCancellable *cancellable, GError **error)
{
  Change *change = data;

  change->content = g_file_load_bytes (change->item->file, NULL, NULL, error);
  if (change->content)
    g_file_delete (change->item->file, NULL, error);
  return NULL;
}

void
life_library_remove_async (LifeLibrary *self, LifeLibraryItem *item, GAsyncReadyCallback callback,
                           gpointer data)
{
  g_return_if_fail (life_library_item_get_removable (item));
  make_change (self, (Change){ .item = g_object_ref (item), .removes = TRUE }, remove_pattern,
               callback, data);
}

static gpointer
restore_pattern (gpointer data, GCancellable *cancellable, GError **error)
{
  const Change *change = data;

  return life_library_write_back (change->item->file, change->content, error);
}

void
life_library_restore_async (LifeLibrary *self, LifeLibraryItem *item, GAsyncReadyCallback callback,
                            gpointer data)
{
  g_return_if_fail (item->removed != NULL);
  make_change (self,
               (Change){ .item = g_object_ref (item), .content = g_bytes_ref (item->removed) },
               restore_pattern, callback, data);
}

LifeLibraryItem *
life_library_change_finish (LifeLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
