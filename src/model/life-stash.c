/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stash is a folder of ordinary pattern files and an index that names them. New files get new
 * names and the index is replaced last, so a kill at any moment leaves a whole set. A lock on the
 * folder, which ends with the process, tells work in use from work left behind. */

#include "config.h"

#include "model/life-stash.h"

#include "formats/life-format.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define INDEX "work.ini"
#define GROUP "Work"
/* Above this, macrocell is likely to be far smaller than RLE. */
#define MAX_RLE_POPULATION (1 << 24)

struct _LifeStash
{
  char *folder; /* NULL until there is one */
  int lock;
  LifePattern *start; /* Already on disk, as: */
  char *start_name;
};

void
life_work_free (LifeWork *work)
{
  g_clear_pointer (&work->start, life_pattern_unref);
  g_clear_pointer (&work->present, life_pattern_unref);
  g_free (work->uri);
  g_free (work->etag);
  g_free (work);
}

/* @id may be NULL. */
static char *
get_path (const char *kind, const char *id)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, kind, id, NULL);
}

static gboolean
set_error_from_errno (GError **error, const char *path)
{
  const int number = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), "%s: %s", name,
               g_strerror (number));
  return FALSE;
}

/* The descriptor that holds the lock, or -1. */
static int
lock_folder (const char *folder, GError **error)
{
  const int lock = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) == 0)
    return lock;
  set_error_from_errno (error, folder);
  if (lock >= 0)
    close (lock);
  return -1;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
life_stash_list (void)
{
  g_autofree char *root = get_path ("unsaved", NULL);
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  GPtrArray *ids = g_ptr_array_new ();
  const char *id;

  while (dir && (id = g_dir_read_name (dir)))
    {
      g_autofree char *folder = g_build_filename (root, id, NULL);
      g_autofree char *index = g_build_filename (folder, INDEX, NULL);
      const int lock = g_file_test (index, G_FILE_TEST_EXISTS) ? lock_folder (folder, NULL) : -1;

      if (lock < 0)
        continue;
      close (lock);
      g_ptr_array_add (ids, g_strdup (id));
    }
  g_ptr_array_sort (ids, compare_ids);
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

LifeStash *
life_stash_new (void)
{
  return g_new0 (LifeStash, 1);
}

static void
let_go (LifeStash *self)
{
  if (self->folder)
    close (self->lock);
  g_clear_pointer (&self->folder, g_free);
  g_clear_pointer (&self->start, life_pattern_unref);
  g_clear_pointer (&self->start_name, g_free);
}

void
life_stash_free (LifeStash *self)
{
  let_go (self);
  g_free (self);
}

static gboolean
hold (LifeStash *self, const char *folder, GError **error)
{
  const int lock = lock_folder (folder, error);

  if (lock < 0)
    return FALSE;
  let_go (self);
  self->lock = lock;
  self->folder = g_strdup (folder);
  return TRUE;
}

static gboolean
make_folder (LifeStash *self, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *id = g_date_time_format (now, "%Y-%m-%d-%H%M%S-%f-XXXXXX");
  g_autofree char *root = get_path ("unsaved", NULL);
  g_autofree char *folder = get_path ("unsaved", id);

  if (g_mkdir_with_parents (root, 0700) != 0 || !g_mkdtemp (folder))
    return set_error_from_errno (error, root);
  return hold (self, folder, error);
}

/* Returns the name of the new file. */
static char *
write_pattern (LifeStash *self, const char *role, const LifePattern *pattern, const LifeJob *job,
               GError **error)
{
  const gboolean rle = (life_cells_count (pattern->cells) <= MAX_RLE_POPULATION
                        || life_format_get_loss (LIFE_FORMAT_MACROCELL, pattern) != LIFE_LOSS_NONE)
                       && life_format_check_size (LIFE_FORMAT_RLE, pattern, NULL);
  g_autofree char *name = g_strdup_printf ("%s-%08x.%s", role, g_random_int (), rle ? "rle" : "mc");
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);

  return life_save_file (pattern, file, NULL, NULL, job, error) ? g_steal_pointer (&name) : NULL;
}

static void
remove_all_but (LifeStash *self, const char *const *kept)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    if (!g_strv_contains (kept, name))
      unlinkat (self->lock, name, 0);
}

gboolean
life_stash_write (LifeStash *self, const LifeWork *work, const LifeJob *job, GError **error)
{
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autofree char *index_path = NULL;
  g_autofree char *present_name = NULL;

  /* A folder that was cleaned away is made again. */
  if ((!self->folder || !g_file_test (self->folder, G_FILE_TEST_IS_DIR))
      && !make_folder (self, error))
    return FALSE;

  if (work->start != self->start)
    {
      char *name = write_pattern (self, "start", work->start, job, error);

      if (!name)
        return FALSE;
      g_free (self->start_name);
      g_clear_pointer (&self->start, life_pattern_unref);
      self->start_name = name;
      self->start = life_pattern_ref (work->start);
    }
  present_name = work->present == work->start
                     ? g_strdup (self->start_name)
                     : write_pattern (self, "present", work->present, job, error);
  if (!present_name)
    return FALSE;

  g_key_file_set_string (index, GROUP, "Start", self->start_name);
  g_key_file_set_string (index, GROUP, "Present", present_name);
  g_key_file_set_boolean (index, GROUP, "Modified", work->modified);
  if (work->uri)
    g_key_file_set_string (index, GROUP, "File", work->uri);
  if (work->etag)
    g_key_file_set_string (index, GROUP, "ETag", work->etag);
  index_path = g_build_filename (self->folder, INDEX, NULL);
  if (!g_key_file_save_to_file (index, index_path, error))
    return FALSE;

  remove_all_but (self, (const char *const[]){ INDEX, self->start_name, present_name, NULL });
  return TRUE;
}

gboolean
life_stash_remove (LifeStash *self, GError **error)
{
  if (!self->folder)
    return TRUE;
  if (unlinkat (self->lock, INDEX, 0) != 0 && errno != ENOENT)
    return set_error_from_errno (error, self->folder);
  remove_all_but (self, (const char *const[]){ NULL });
  g_rmdir (self->folder);
  let_go (self);
  return TRUE;
}

static LifePattern *
read_pattern (LifeStash *self, GKeyFile *index, const char *key, const LifeJob *job, GError **error)
{
  g_autofree char *name = g_key_file_get_string (index, GROUP, key, error);
  g_autoptr (GFile) file = name ? g_file_new_build_filename (self->folder, name, NULL) : NULL;
  g_autoptr (LifeLoaded) loaded = file ? life_load_file (file, job, error) : NULL;

  return loaded ? life_pattern_ref (loaded->pattern) : NULL;
}

static LifeWork *
read_work (LifeStash *self, const LifeJob *job, GError **error)
{
  g_autofree char *index_path = g_build_filename (self->folder, INDEX, NULL);
  g_autoptr (GKeyFile) index = g_key_file_new ();
  g_autoptr (LifeWork) work = g_new0 (LifeWork, 1);

  if (!g_key_file_load_from_file (index, index_path, G_KEY_FILE_NONE, error))
    return NULL;
  work->start = read_pattern (self, index, "Start", job, error);
  work->present = work->start ? read_pattern (self, index, "Present", job, error) : NULL;
  if (!work->present)
    return NULL;
  work->uri = g_key_file_get_string (index, GROUP, "File", NULL);
  work->etag = g_key_file_get_string (index, GROUP, "ETag", NULL);
  work->modified = g_key_file_get_boolean (index, GROUP, "Modified", NULL);
  return g_steal_pointer (&work);
}

static void
set_aside (LifeStash *self, const char *id, const GError *cause, GError **error)
{
  g_autofree char *root = get_path ("unreadable", NULL);
  g_autofree char *aside = get_path ("unreadable", id);
  const gboolean moved =
      g_mkdir_with_parents (root, 0700) == 0 && g_rename (self->folder, aside) == 0;
  g_autofree char *place = g_filename_display_name (moved ? aside : self->folder);

  g_set_error (error, cause->domain, cause->code,
               _ ("Unsaved work could not be read, and has been left in %s. %s"), place,
               cause->message);
}

LifeWork *
life_stash_read (LifeStash *self, const char *id, const LifeJob *job, GError **error)
{
  g_autofree char *folder = get_path ("unsaved", id);
  g_autoptr (GError) cause = NULL;
  LifeWork *work;

  if (!hold (self, folder, error))
    return NULL;
  work = read_work (self, job, &cause);
  if (work && life_job_check (job, NULL))
    return work;

  g_clear_pointer (&work, life_work_free);
  if (life_job_check (job, error))
    set_aside (self, id, cause, error);
  let_go (self);
  return NULL;
}
