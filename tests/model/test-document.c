/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening, saving, and recovering unsaved work. */

#include "config.h"

#include "rig.h"

#include "core/life-error.h"
#include "model/life-recovery.h"

#define GLIDER_FILE "#N Flier\nx = 3, y = 3\n" GLIDER

static gboolean
open_file (Rig *rig, GFile *file, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  life_document_open_async (rig->document, file, NULL, store_result, &result);
  return life_document_open_finish (rig->document, await (&result), error);
}

static gboolean
save_file (Rig *rig, GFile *file, LifeSaveFlags flags, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  life_document_save_async (rig->document, file, flags, NULL, store_result, &result);
  return life_document_save_finish (rig->document, await (&result), error);
}

static void
test_modified (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);
  g_autoptr (LifePattern) saved = NULL;

  g_assert_cmpstr (life_document_get_title (rig->document), ==, "Untitled");
  g_assert_true (open_file (rig, file, NULL));
  g_assert_cmpstr (life_document_get_title (rig->document), ==, "Flier");
  rig_seek (rig, 7);
  g_assert_false (life_document_get_modified (rig->document));

  life_model_toggle_cell (rig->model, -9, -9, 1);
  g_assert_true (life_document_get_modified (rig->document));
  saved = rig_keep (rig);
  g_assert_true (save_file (rig, file, LIFE_SAVE_DEFAULT, NULL));
  g_assert_false (life_document_get_modified (rig->document));
  life_model_undo (rig->model);
  g_assert_true (life_document_get_modified (rig->document));
  life_model_redo (rig->model);
  g_assert_false (life_document_get_modified (rig->document));

  life_model_clear (rig->model);
  g_assert_true (open_file (rig, file, NULL));
  life_assert_same_pattern (rig_pattern (rig), saved);
}

static void
test_pick_leaves_the_file (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (LifePattern) block = rig_keep (rig);
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);

  g_assert_true (open_file (rig, file, NULL));
  life_model_pick (rig->model, block);
  rig_wait (rig);
  g_assert_false (life_document_can_save (rig->document));
  life_model_undo (rig->model);
  g_assert_true (life_document_get_file (rig->document) == file);
}

static void
test_failed_open (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) bad = make_file ("bad.rle", "#C Fine\nx = 3, y = 3, rule = B9/S23\n3o!");
  g_autoptr (GFile) good = make_file ("good.rle", GLIDER_FILE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (open_file (rig, bad, &error));
  g_assert_true (g_str_has_prefix (error->message, "bad.rle:2: "));
  g_clear_error (&error);

  life_document_open_async (rig->document, good, cancellable, store_result, &result);
  g_cancellable_cancel (cancellable);
  g_assert_false (life_document_open_finish (rig->document, await (&result), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (life_model_can_undo (rig->model));
}

static void
test_changed_on_disk (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);
  g_autoptr (GAsyncResult) first = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *content = NULL;

  g_assert_true (open_file (rig, file, NULL));
  /* Our own saves are no surprise, even when they overlap. */
  life_document_save_async (rig->document, file, LIFE_SAVE_DEFAULT, NULL, store_result, &first);
  g_assert_true (save_file (rig, file, LIFE_SAVE_DEFAULT, NULL));

  g_object_unref (make_file ("a.rle", BLINKER));
  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);
  life_model_toggle_cell (rig->model, 9, 9, 1);
  g_assert_false (save_file (rig, file, LIFE_SAVE_DEFAULT, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  content = read_file (file);
  g_assert_cmpstr (content, ==, BLINKER);
  g_assert_true (life_document_get_modified (rig->document));
  g_assert_true (save_file (rig, file, LIFE_SAVE_OVERWRITE, NULL));
}

static void
test_formats (void)
{
  g_autoptr (LifePattern) gun = load_built_in ("guns/gosper-glider-gun");
  g_autoptr (Rig) rig = rig_new_for_pattern (gun);
  g_autoptr (GFile) rle = make_file ("a.rle", NULL);
  g_autoptr (GFile) plain = make_file ("a.cells", NULL);
  g_autoptr (GFile) macrocell = make_file ("a.mc", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *loss = NULL;
  g_autofree char *name = life_document_suggest_name (rig->document);

  g_assert_cmpstr (name, ==, "Gosper glider gun.rle");
  rig_jump (rig, "1e12");
  loss = life_document_describe_loss (rig->document, plain);
  g_assert_nonnull (strstr (loss, "generation"));
  g_assert_false (save_file (rig, rle, LIFE_SAVE_DEFAULT, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_null (life_document_get_file (rig->document));
  g_assert_true (save_file (rig, macrocell, LIFE_SAVE_DEFAULT, NULL));
}

static guint
count_left_behind (void)
{
  g_auto (GStrv) ids = life_recovery_list ();

  return g_strv_length (ids);
}

/* The index of the one stash, or NULL. */
static char *
find_index (const char *kind)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, kind, NULL);
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *id = dir ? g_dir_read_name (dir) : NULL;
  g_autofree char *index = id ? g_build_filename (root, id, "work.ini", NULL) : NULL;

  return index && g_file_test (index, G_FILE_TEST_EXISTS) ? g_steal_pointer (&index) : NULL;
}

static gboolean
has_index (const char *kind)
{
  g_autofree char *index = find_index (kind);

  return index != NULL;
}

/* Lets go as a crash would, without closing. */
static void
abandon (LifeRecovery *recovery)
{
  g_object_add_weak_pointer (G_OBJECT (recovery), (gpointer *) &recovery);
  g_object_unref (recovery);
  WAIT_UNTIL (!recovery);
}

static gboolean
close_recovery (LifeRecovery *recovery, gboolean keep)
{
  g_autoptr (GAsyncResult) result = NULL;

  life_recovery_close_async (recovery, keep, store_result, &result);
  return life_recovery_close_finish (recovery, await (&result), NULL);
}

static gboolean
restore (LifeRecovery *recovery, GError **error)
{
  g_auto (GStrv) ids = life_recovery_list ();
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_cmpuint (g_strv_length (ids), ==, 1);
  life_recovery_restore_async (recovery, ids[0], NULL, store_result, &result);
  return life_recovery_restore_finish (recovery, await (&result), error);
}

static void
test_recovery (void)
{
  g_autoptr (Rig) before = rig_new (BLOCK, "B3/S23");
  g_autoptr (Rig) after = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) file = make_file ("a.rle", "x = 3, y = 3, rule = B36/S23:T30,20\n" GLIDER);
  g_autoptr (LifePattern) start = NULL;
  LifeRecovery *recovery = life_recovery_new (before->document);

  g_assert_true (open_file (before, file, NULL));
  life_model_toggle_cell (before->model, 8, 8, 1);
  start = rig_keep (before);
  rig_seek (before, 25);
  life_model_set_notes (before->model, "Précieux", "Me", "Two\nlines");
  WAIT_UNTIL (has_index ("unsaved"));
  g_assert_cmpuint (count_left_behind (), ==, 0);
  abandon (recovery);

  recovery = life_recovery_new (after->document);
  g_assert_true (restore (recovery, NULL));
  g_assert_cmpuint (count_left_behind (), ==, 0);
  life_assert_same_pattern (rig_pattern (after), rig_pattern (before));
  g_assert_cmpstr (rig_pattern (after)->comments, ==, "Two\nlines");
  g_assert_true (life_document_get_modified (after->document));
  g_assert_true (g_file_equal (life_document_get_file (after->document), file));
  life_model_reset (after->model);
  life_assert_same_pattern (rig_pattern (after), start);

  g_assert_true (save_file (after, file, LIFE_SAVE_DEFAULT, NULL));
  WAIT_UNTIL (!has_index ("unsaved"));
  abandon (recovery);
}

static void
leave_work (Rig *rig)
{
  LifeRecovery *recovery = life_recovery_new (rig->document);

  life_model_toggle_cell (rig->model, -30, -30, 1);
  g_assert_true (close_recovery (recovery, TRUE));
  abandon (recovery);
}

static void
test_keep_and_discard (void)
{
  g_autoptr (LifePattern) gun = load_built_in ("guns/gosper-glider-gun");
  g_autoptr (Rig) before = rig_new_for_pattern (gun);
  g_autoptr (Rig) after = rig_new (BLOCK, "B3/S23");
  LifeRecovery *recovery = life_recovery_new (after->document);

  /* Too large for RLE. */
  rig_jump (before, "1e12");
  leave_work (before);
  g_assert_true (restore (recovery, NULL));
  g_assert_true (life_pattern_equal (rig_pattern (after), rig_pattern (before)));

  g_assert_true (close_recovery (recovery, FALSE));
  abandon (recovery);
  g_assert_cmpuint (count_left_behind (), ==, 0);
}

static void
test_unreadable_work (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GError) error = NULL;
  g_autofree char *index = NULL;
  LifeRecovery *recovery;

  leave_work (rig);
  index = find_index ("unsaved");
  g_assert_true (g_file_set_contents (index, "[Work]\nStart=lost.rle\n", -1, NULL));

  recovery = life_recovery_new (rig->document);
  g_assert_false (restore (recovery, &error));
  g_assert_nonnull (strstr (error->message, "unreadable"));
  g_assert_true (close_recovery (recovery, FALSE));
  abandon (recovery);
  g_assert_true (has_index ("unreadable"));
  g_assert_cmpuint (count_left_behind (), ==, 0);
}

static void
test_unwritable_state (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autofree char *obstacle = g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, NULL);
  LifeRecovery *recovery = life_recovery_new (rig->document);

  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  life_model_toggle_cell (rig->model, 9, 9, 1);
  g_assert_false (close_recovery (recovery, TRUE));
  g_assert_true (close_recovery (recovery, FALSE));
  abandon (recovery);
}

void
add_document_tests (void)
{
  g_test_add_func ("/document/modified", test_modified);
  g_test_add_func ("/document/pick-leaves-the-file", test_pick_leaves_the_file);
  g_test_add_func ("/document/failed-open", test_failed_open);
  g_test_add_func ("/document/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/document/formats", test_formats);
  g_test_add_func ("/recovery/after-a-crash", test_recovery);
  g_test_add_func ("/recovery/keep-and-discard", test_keep_and_discard);
  g_test_add_func ("/recovery/unreadable-work", test_unreadable_work);
  g_test_add_func ("/recovery/unwritable-state", test_unwritable_state);
}
