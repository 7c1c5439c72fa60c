/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "remote-file.h"

G_DECLARE_FINAL_TYPE (RemoteFile, remote_file, REMOTE, FILE, GObject)

struct _RemoteFile
{
  GObject parent;
  GFile *local;
};

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static char *
get_basename (GFile *file)
{
  return g_file_get_basename (REMOTE_FILE (file)->local);
}

static GFile *
get_parent (GFile *file)
{
  return NULL;
}

static GFileInputStream *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return g_file_read (REMOTE_FILE (file)->local, cancellable, error);
}

static GFileOutputStream *
replace (GFile *file, const char *etag, gboolean make_backup, GFileCreateFlags flags,
         GCancellable *cancellable, GError **error)
{
  GFileOutputStream *stream =
      g_file_append_to (REMOTE_FILE (file)->local, flags, cancellable, error);

  g_assert_true (!stream || g_seekable_truncate (G_SEEKABLE (stream), 0, NULL, NULL));
  return stream;
}

static void
file_init (GFileIface *iface)
{
  iface->is_native = is_native;
  iface->get_basename = get_basename;
  iface->get_parent = get_parent;
  iface->read_fn = read_file;
  iface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RemoteFile, remote_file, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_init))

static void
finalize (GObject *object)
{
  g_object_unref (REMOTE_FILE (object)->local);
  G_OBJECT_CLASS (remote_file_parent_class)->finalize (object);
}

static void
remote_file_class_init (RemoteFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
remote_file_init (RemoteFile *self)
{
}

GFile *
remote_file_new (const char *path)
{
  RemoteFile *self = g_object_new (remote_file_get_type (), NULL);

  self->local = g_file_new_for_path (path);
  return G_FILE (self);
}
