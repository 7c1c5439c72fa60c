/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening and saving. */

#include "rig.h"

#include "model/document/life-opening.h"

#include "core/life-error.h"

#define GLIDER_FILE "#N Flier\nx = 3, y = 3\n" GLIDER

static void
test_modified (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);
  g_autoptr (LifePattern) saved = NULL;

  g_assert_cmpstr (life_document_get_title (rig->document), ==, "Untitled");
  g_assert_true (rig_open (rig, file, NULL));
  g_assert_cmpstr (life_document_get_title (rig->document), ==, "Flier");
  rig_seek (rig, 7);
  g_assert_false (life_document_get_modified (rig->document));

  RIG_RUN (rig, "toggle-cell", .cell = { -9, -9, 1 });
  g_assert_true (life_document_get_modified (rig->document));
  saved = rig_keep (rig);
  g_assert_true (rig_save (rig, file, LIFE_SAVE_DEFAULT, NULL));
  g_assert_false (life_document_get_modified (rig->document));
  rig_run (rig, "undo");
  g_assert_true (life_document_get_modified (rig->document));
  rig_run (rig, "redo");
  g_assert_false (life_document_get_modified (rig->document));

  rig_run (rig, "clear");
  g_assert_true (rig_open (rig, file, NULL));
  life_assert_same_pattern (rig_pattern (rig), saved);
}

static void
test_pick_leaves_the_file (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (LifePattern) block = rig_keep (rig);
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);

  g_assert_true (rig_open (rig, file, NULL));
  rig_pick (rig, block);
  rig_wait (rig);
  g_assert_false (life_document_can_save (rig->document));
  rig_run (rig, "undo");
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
  LifeOpening *opening;

  g_assert_false (rig_open (rig, bad, &error));
  g_assert_true (g_str_has_prefix (error->message, "bad.rle:2: "));
  g_clear_error (&error);

  life_open_file_async (good, NULL, rig->document, cancellable, store_result, &result);
  g_cancellable_cancel (cancellable);
  g_assert_false (life_open_file_finish (await (&result), &opening, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (life_undo_stack_can_undo (rig->undo_stack));
}

static void
test_changed_on_disk (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);
  g_autoptr (GAsyncResult) first = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *content = NULL;

  g_assert_true (rig_open (rig, file, NULL));
  /* Our own saves are no surprise, even when they overlap. */
  life_document_save_async (rig->document, file, LIFE_SAVE_DEFAULT, NULL, store_result, &first);
  g_assert_true (rig_save (rig, file, LIFE_SAVE_DEFAULT, NULL));

  g_object_unref (make_file ("a.rle", BLINKER));
  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);
  RIG_RUN (rig, "toggle-cell", .cell = { 9, 9, 1 });
  g_assert_false (rig_save (rig, file, LIFE_SAVE_DEFAULT, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  content = read_file (file);
  g_assert_cmpstr (content, ==, BLINKER);
  g_assert_true (life_document_get_modified (rig->document));
  g_assert_true (rig_save (rig, file, LIFE_SAVE_OVERWRITE, NULL));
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
  loss = life_document_describe_loss (rig->document, plain, LIFE_SAVE_PRESENT);
  g_assert_nonnull (strstr (loss, "generation"));
  g_assert_false (rig_save (rig, rle, LIFE_SAVE_PRESENT, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_null (life_document_get_file (rig->document));
  g_assert_true (rig_save (rig, macrocell, LIFE_SAVE_PRESENT, NULL));
}

static void
test_clear_and_random_leave_the_file (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);
  static const char *const commands[] = { "clear", "random" };

  g_assert_true (rig_open (rig, file, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      rig_run (rig, commands[i]);
      g_assert_null (life_document_get_file (rig->document));
      g_assert_cmpstr (life_document_get_title (rig->document), ==, i ? "Random soup" : "Untitled");
      rig_run (rig, "undo");
      g_assert_true (life_document_get_file (rig->document) == file);
      g_assert_false (life_document_get_modified (rig->document));
    }
}

static void
test_running_only_looks (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");
  g_autoptr (GFile) file = make_file ("a.rle", GLIDER_FILE);

  g_assert_true (rig_open (rig, file, NULL));
  rig_jump (rig, "500");
  g_assert_true (life_document_has_moved (rig->document));
  g_assert_null (life_document_get_replaced_start (rig->document, LIFE_SAVE_DEFAULT));
  g_assert_true (rig_save (rig, file, LIFE_SAVE_DEFAULT, NULL));
  g_assert_true (rig_open (rig, file, NULL));
  g_assert_cmpuint (rig_generation (rig), ==, 0);

  rig_jump (rig, "500");
  g_assert_nonnull (life_document_get_replaced_start (rig->document, LIFE_SAVE_PRESENT));
  g_assert_true (rig_save (rig, file, LIFE_SAVE_PRESENT, NULL));
  g_assert_false (life_document_get_modified (rig->document));
  g_assert_false (life_document_has_moved (rig->document));

  /* The start is no longer in the file, so it is work again */
  rig_run (rig, "undo");
  g_assert_true (life_document_get_modified (rig->document));
}

void
add_tests (void)
{
  add_file_test ("/document/modified", test_modified);
  add_file_test ("/document/pick-leaves-the-file", test_pick_leaves_the_file);
  add_file_test ("/document/failed-open", test_failed_open);
  add_file_test ("/document/changed-on-disk", test_changed_on_disk);
  add_file_test ("/document/formats", test_formats);
  add_file_test ("/document/clear-and-random-leave-the-file", test_clear_and_random_leave_the_file);
  add_file_test ("/document/running-only-looks", test_running_only_looks);
}
