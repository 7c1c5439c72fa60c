/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"
#include "remote-file.h"

#include "core/life-error.h"
#include "support/life-reference.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define GLIDER "bo$2bo$3o!"
#define OLD_TEXT "3o!"

/* These two stand in for the C library's, to watch the order of a save and to make it fail. */

static char disk_calls[8];
static gboolean rename_loses_target;

static void
note_call (char letter)
{
  const gsize length = strlen (disk_calls);

  if (length + 1 < sizeof disk_calls)
    disk_calls[length] = letter;
}

int
fsync (int fd)
{
  struct stat status;

  g_assert_no_errno (fstat (fd, &status));
  note_call (S_ISDIR (status.st_mode) ? 'd' : 'f');
  return 0;
}

int
rename (const char *old, const char *new)
{
  note_call ('r');
  if (!rename_loses_target)
    return renameat (AT_FDCWD, old, AT_FDCWD, new);
  g_unlink (new);
  errno = EIO;
  return -1;
}

static char *
make_old_file (const char *name)
{
  char *path = scratch_path (name);

  write_path (path, OLD_TEXT);
  return path;
}

/* Asserts that @path is as it was made, and alone in its folder. */
static void
assert_untouched (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GDir) folder = g_dir_open (parent, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, OLD_TEXT);
  g_assert_nonnull (g_dir_read_name (folder));
  g_assert_null (g_dir_read_name (folder));
}

static void
test_names_pick_formats (void)
{
  static const struct
  {
    const char *name;
    LifeFormat format;
    gboolean compressed;
  } names[] = {
    { "a.rle", LIFE_FORMAT_RLE },
    { "a.b.CELLS", LIFE_FORMAT_PLAINTEXT },
    { "a.mc.gz", LIFE_FORMAT_MACROCELL, TRUE },
    { "a.lif", LIFE_FORMAT_LIFE_106 },
    { "a.life.GZ", LIFE_FORMAT_LIFE_106, TRUE },
  };
  static const char *const refused[] = { "a", "a.gz", "a.png", "a.mcl", "a.rle/b" };
  g_autoptr (LifePattern) glider = load_text (GLIDER);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = scratch_path (names[i].name);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (LifeLoaded) loaded = NULL;
      g_autofree char *bytes = NULL;

      save_path (glider, path);
      loaded = life_load_file (file, NULL, NULL);
      life_assert_same_pattern (loaded->pattern, glider);
      g_assert_cmpint (loaded->format, ==, names[i].format);
      g_assert_true (g_file_get_contents (path, &bytes, NULL, NULL));
      g_assert_cmpint (g_str_has_prefix (bytes, "\x1f\x8b"), ==, names[i].compressed);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (life_format_for_saving (refused[i], NULL, NULL, NULL));
}

static void
cancel_cb (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelled (void)
{
  static const char *const names[] = { "old.rle", "new.mc", "new.cells.gz", "new.lif" };
  g_autofree char *old_path = make_old_file (names[0]);
  g_autoptr (LifePattern) glider = load_text (GLIDER);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = scratch_path (names[i]);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      const LifeJob job = { cancellable, .progress = cancel_cb, .progress_data = cancellable };
      g_autoptr (GError) error = NULL;

      g_assert_false (life_save_file (glider, file, NULL, NULL, &job, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      assert_untouched (old_path);
    }
}

static void
test_changed_on_disk (void)
{
  g_autofree char *path = make_old_file ("old.rle");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, NULL);
  g_autoptr (LifeLoaded) saved = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;

  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL));
  g_assert_false (life_save_file (loaded->pattern, file, loaded->etag, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_untouched (path);

  g_assert_true (life_save_file (loaded->pattern, file, NULL, &etag, NULL, NULL));
  saved = life_load_file (file, NULL, NULL);
  g_assert_cmpstr (saved->etag, ==, etag);
  g_assert_false (g_str_has_prefix (etag, "1000:"));
  g_assert_true (life_save_file (loaded->pattern, file, etag, NULL, NULL, NULL));
}

static void
test_keeps_link_and_permissions (void)
{
  g_autofree char *path = make_old_file ("old.rle");
  g_autofree char *link_path = scratch_path ("link.rle");
  g_autoptr (LifePattern) glider = load_text (GLIDER);
  g_autoptr (LifePattern) saved = NULL;
  GStatBuf status;

  g_assert_no_errno (g_chmod (path, 0640));
  g_assert_no_errno (symlink ("old.rle", link_path));
  save_path (glider, link_path);
  saved = load_path (path);

  life_assert_same_pattern (saved, glider);
  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

static void
test_broken_link (void)
{
  g_autofree char *path = scratch_path ("link.rle");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifePattern) glider = load_text (GLIDER);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (symlink ("gone.rle", path));
  g_assert_false (life_save_file (glider, file, NULL, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_SYMLINK));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_missing_folder (void)
{
  g_autofree char *path = scratch_path ("nowhere/a.rle");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifePattern) glider = load_text (GLIDER);
  g_autoptr (GError) error = NULL;

  g_assert_false (life_save_file (glider, file, NULL, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, "a.rle: No such file or directory");
}

static void
test_file_and_folder_are_synced (void)
{
  g_autofree char *path = scratch_path ("new.rle");
  g_autoptr (LifePattern) glider = load_text (GLIDER);

  for (guint i = 0; i < 2; i++)
    {
      memset (disk_calls, 0, sizeof disk_calls);
      save_path (glider, path);
      g_assert_cmpstr (disk_calls, ==, "frd");
    }
}

/* A mounted server may rename in two steps. */
static void
test_failed_rename_keeps_a_copy (void)
{
  g_autofree char *path = make_old_file ("old.rle");
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifePattern) glider = load_text (GLIDER);
  g_autoptr (GError) error = NULL;

  rename_loses_target = TRUE;
  g_assert_false (life_save_file (glider, file, NULL, NULL, NULL, &error));
  rename_loses_target = FALSE;

  g_autoptr (GDir) folder = g_dir_open (parent, 0, NULL);
  const char *name = g_dir_read_name (folder);

  g_assert_nonnull (name);
  assert_message_has (error, name);

  g_autofree char *draft = scratch_path (name);
  g_autoptr (LifePattern) kept = load_path (draft);

  life_assert_same_pattern (kept, glider);
}

static void
test_remote (void)
{
  g_autofree char *path = make_old_file ("old.rle");
  g_autofree char *link_path = scratch_path ("link.rle");
  g_autoptr (GFile) file = remote_file_new (link_path);
  g_autoptr (LifePattern) glider = load_text (GLIDER);
  g_autoptr (LifeLoaded) loaded = NULL;
  g_autoptr (LifeLoaded) saved = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;

  g_assert_no_errno (symlink ("old.rle", link_path));
  loaded = life_load_file (file, NULL, NULL);
  g_assert_true (life_save_file (glider, file, loaded->etag, &etag, NULL, NULL));
  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  saved = life_load_file (file, NULL, NULL);
  life_assert_same_pattern (saved->pattern, glider);
  g_assert_cmpstr (saved->etag, ==, etag);

  /* Another writer */
  write_path (path, OLD_TEXT);
  g_assert_false (life_save_file (glider, file, etag, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_unlink (link_path);
  assert_untouched (path);
  g_assert_true (life_save_file (glider, file, etag, NULL, NULL, NULL));
}

static void
test_remote_cancelled (void)
{
  g_autofree char *path = make_old_file ("old.rle");
  g_autoptr (GFile) file = remote_file_new (path);
  g_autoptr (LifePattern) glider = load_text (GLIDER);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const LifeJob job = { cancellable, .progress = cancel_cb, .progress_data = cancellable };
  g_autoptr (GError) error = NULL;

  g_assert_false (life_save_file (glider, file, NULL, NULL, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_untouched (path);
}

void
add_saving_tests (void)
{
  g_test_add_func ("/saving/names-pick-formats", test_names_pick_formats);
  g_test_add_func ("/saving/cancelled", test_cancelled);
  g_test_add_func ("/saving/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/saving/keeps-link-and-permissions", test_keeps_link_and_permissions);
  g_test_add_func ("/saving/broken-link", test_broken_link);
  g_test_add_func ("/saving/missing-folder", test_missing_folder);
  g_test_add_func ("/saving/synced", test_file_and_folder_are_synced);
  g_test_add_func ("/saving/failed-rename", test_failed_rename_keeps_a_copy);
  g_test_add_func ("/saving/remote", test_remote);
  g_test_add_func ("/saving/remote-cancelled", test_remote_cancelled);
}
