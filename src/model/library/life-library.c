/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The library's groups, and reading their files for a search. */

#include "config.h"

#include "model/library/life-library-private.h"

#include "model/life-task.h"

#include <glib/gi18n.h>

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

void
life_library_announce (LifeLibrary *self)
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
    life_library_put_item (items, saved_meanwhile->pdata[i]);
  self->n_scans--;
  life_library_group_set_items (group, items);
  life_library_announce (self);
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
  life_library_announce (self);
  g_object_notify_by_pspec (G_OBJECT (self), folders_property);
}

void
life_library_remove_folder (LifeLibrary *self, GFile *folder)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->groups, folder, is_group_of, &index))
    return;
  g_ptr_array_remove_index (self->groups, index);
  life_library_announce (self);
  g_object_notify_by_pspec (G_OBJECT (self), folders_property);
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
  life_library_announce (self);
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
