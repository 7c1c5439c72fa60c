/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/life-library-private.h"

#include "model/life-task.h"

#include <glib/gi18n.h>

struct _LifeLibrary
{
  GObject parent_instance;
  GPtrArray *groups; /* Built in, then mine, then the folders */
  LifeLibraryGroup *mine;
  guint n_scans;

  LifeWorker *index;
  guint n_searches;
  gboolean indexing;
};

/* A change to My Patterns. */
typedef struct
{
  GFile *folder;
  LifeLibraryItem *item;
  LifePattern *pattern;
  char *name;
  GBytes *content;
  gboolean removes; /* @item leaves the list */
} Change;

static const struct
{
  const char *folder, *title;
} built_in[] = {
  { "still-lifes", N_ ("Still Lifes") }, { "oscillators", N_ ("Oscillators") },
  { "spaceships", N_ ("Spaceships") },   { "guns", N_ ("Guns") },
  { "puffers", N_ ("Puffers") },         { "methuselahs", N_ ("Methuselahs") },
  { "giants", N_ ("Giants") },
};

static GParamSpec *folders_property;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeLibrary, life_library, G_TYPE_OBJECT)

GPtrArray *
life_library_get_groups (LifeLibrary *self)
{
  return self->groups;
}

static void
restart_index (LifeLibrary *self)
{
  g_autoptr (GPtrArray) unread = g_ptr_array_new ();

  for (guint i = 0; i < self->groups->len && self->n_searches > 0; i++)
    {
      const GPtrArray *items = life_library_group_get_items (self->groups->pdata[i]);

      for (guint j = 0; j < items->len; j++)
        if (LIFE_LIBRARY_ITEM (items->pdata[j])->known < LIFE_KNOWN_BEHAVIOUR)
          g_ptr_array_add (unread, items->pdata[j]);
    }

  self->indexing = unread->len > 0;
  if (self->indexing)
    life_worker_submit (self->index, life_index_order_new (unread));
  else
    life_worker_cancel (self->index);
}

static void
items_changed (LifeLibrary *self)
{
  restart_index (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
receive_findings (gpointer owner, gconstpointer data)
{
  LifeLibrary *self = owner;
  const LifeIndexReply *reply = data;

  self->indexing = !reply->final;
  life_index_apply (reply);
  g_signal_emit (self, changed_signal, 0);
}

void
life_library_begin_search (LifeLibrary *self)
{
  if (self->n_searches++ == 0)
    restart_index (self);
}

void
life_library_end_search (LifeLibrary *self)
{
  if (--self->n_searches == 0)
    restart_index (self);
}

gboolean
life_library_is_reading (LifeLibrary *self)
{
  return self->indexing || self->n_scans > 0;
}

static gboolean
has_same_file (gconstpointer a, gconstpointer b)
{
  return g_file_equal (((const LifeLibraryItem *) a)->file, ((const LifeLibraryItem *) b)->file);
}

/* Adds @item to @items in place of any with its file. */
static void
put_item (GPtrArray *items, LifeLibraryItem *item)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (items, item, has_same_file, &index))
    g_ptr_array_remove_index (items, index);
  g_ptr_array_add (items, g_object_ref (item));
}

static gpointer
scan_group (gpointer group, GCancellable *cancellable, GError **error)
{
  return life_library_scan (life_library_group_get_folder (group),
                            life_library_group_get_kind (group), cancellable);
}

static void
group_scanned (GObject *object, GAsyncResult *result, gpointer data)
{
  LifeLibrary *self = LIFE_LIBRARY (object);
  LifeLibraryGroup *group = g_task_get_task_data (G_TASK (result));
  GPtrArray *items = g_task_propagate_pointer (G_TASK (result), NULL);
  const GPtrArray *saved_meanwhile = life_library_group_get_items (group);

  for (guint i = 0; i < saved_meanwhile->len; i++)
    put_item (items, saved_meanwhile->pdata[i]);
  self->n_scans--;
  life_library_group_set_items (group, items);
  items_changed (self);
}

static LifeLibraryGroup *
open_group (LifeLibrary *self, const char *title, LifeGroupKind kind, GFile *folder)
{
  LifeLibraryGroup *group = life_library_group_new (title, kind, folder);
  g_autoptr (GTask) task = g_task_new (self, NULL, group_scanned, NULL);

  self->n_scans++;
  g_task_set_task_data (task, g_object_ref (group), g_object_unref);
  life_task_run (task, scan_group, (GDestroyNotify) g_ptr_array_unref);
  g_ptr_array_add (self->groups, group);
  return group;
}

static gboolean
is_group_of (gconstpointer data, gconstpointer folder)
{
  LifeLibraryGroup *group = (LifeLibraryGroup *) data;

  return life_library_group_get_kind (group) == LIFE_GROUP_FOLDER
         && g_file_equal (life_library_group_get_folder (group), (GFile *) folder);
}

static void
open_folder (LifeLibrary *self, GFile *folder)
{
  g_autofree char *base = g_file_get_basename (folder);
  g_autofree char *title = g_filename_display_name (base ? base : "");

  if (!g_ptr_array_find_with_equal_func (self->groups, folder, is_group_of, NULL))
    open_group (self, title, LIFE_GROUP_FOLDER, folder);
}

void
life_library_add_folder (LifeLibrary *self, GFile *folder)
{
  open_folder (self, folder);
  items_changed (self);
  g_object_notify_by_pspec (G_OBJECT (self), folders_property);
}

void
life_library_remove_folder (LifeLibrary *self, GFile *folder)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->groups, folder, is_group_of, &index))
    return;
  g_ptr_array_remove_index (self->groups, index);
  items_changed (self);
  g_object_notify_by_pspec (G_OBJECT (self), folders_property);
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
    put_item (items, item);
  else
    {
      item = g_object_ref (change->item);
      g_clear_pointer (&item->removed, g_bytes_unref);
      item->removed = g_steal_pointer (&change->content);
    }

  life_library_sort (items);
  life_library_group_set_items (self->mine, items);
  items_changed (self);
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

static void
life_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const GPtrArray *groups = LIFE_LIBRARY (object)->groups;
  GPtrArray *uris = g_ptr_array_new ();

  for (guint i = 0; i < groups->len; i++)
    if (life_library_group_get_kind (groups->pdata[i]) == LIFE_GROUP_FOLDER)
      g_ptr_array_add (uris, g_file_get_uri (life_library_group_get_folder (groups->pdata[i])));
  g_ptr_array_add (uris, NULL);
  g_value_take_boxed (value, g_ptr_array_free (uris, FALSE));
}

static void
life_library_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeLibrary *self = LIFE_LIBRARY (object);
  const char *const *uris = g_value_get_boxed (value);

  for (guint i = self->groups->len - 1; self->groups->pdata[i] != self->mine; i--)
    {
      g_autofree char *uri =
          g_file_get_uri (life_library_group_get_folder (self->groups->pdata[i]));

      if (!uris || !g_strv_contains (uris, uri))
        g_ptr_array_remove_index (self->groups, i);
    }
  for (; uris && *uris; uris++)
    {
      g_autoptr (GFile) folder = g_file_new_for_uri (*uris);

      open_folder (self, folder);
    }
  items_changed (self);
}

static void
life_library_finalize (GObject *object)
{
  LifeLibrary *self = LIFE_LIBRARY (object);

  life_worker_free (self->index);
  g_ptr_array_unref (self->groups);
  G_OBJECT_CLASS (life_library_parent_class)->finalize (object);
}

static void
life_library_class_init (LifeLibraryClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_library_get_property;
  object_class->set_property = life_library_set_property;
  object_class->finalize = life_library_finalize;

  folders_property = g_param_spec_boxed ("folders", NULL, NULL, G_TYPE_STRV,
                                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, folders_property);
  changed_signal = g_signal_new ("changed", LIFE_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
life_library_init (LifeLibrary *self)
{
  g_autoptr (GFile) mine =
      g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "patterns", NULL);

  self->groups = g_ptr_array_new_with_free_func (g_object_unref);
  self->index = life_index_new (receive_findings, self);
  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    {
      const char *title = _ (built_in[i].title);
      LifeLibraryGroup *group = life_library_group_new (title, LIFE_GROUP_BUILT_IN, NULL);

      life_library_group_set_items (group, life_library_read_built_in (built_in[i].folder, title));
      g_ptr_array_add (self->groups, group);
    }
  self->mine = open_group (self, _ ("My Patterns"), LIFE_GROUP_MINE, mine);
}

LifeLibrary *
life_library_new (void)
{
  return g_object_new (LIFE_TYPE_LIBRARY, NULL);
}
