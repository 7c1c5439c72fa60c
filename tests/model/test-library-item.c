/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include "model/library/life-library-item.h"

static LifePattern *
load (LifeLibraryItem *item, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  life_library_item_load_async (item, NULL, TRUE, NULL, store_result, &result);
  return life_library_item_load_finish (item, await (&result), error);
}

static void
test_reading_fills_in_the_notes (void)
{
  g_autoptr (GFile) file =
      make_file ("mine.rle", "#O Ada\n#C First line\n#C Second\nx = 3, y = 1\n3o!\n");
  g_autoptr (LifeLibraryItem) item = life_library_item_new (file, 0, LIFE_GROUP_MINE);
  const char *const terms[] = { "second", NULL };
  g_autoptr (LifePattern) pattern = NULL;

  g_assert_false (life_library_item_matches (item, terms));
  pattern = load (item, NULL);
  g_assert_cmpstr (pattern->name, ==, "mine");
  g_assert_cmpstr (life_library_item_get_author (item), ==, "Ada");
  g_assert_cmpstr (life_library_item_get_description (item), ==, "First line");
  g_assert_true (life_library_item_matches (item, terms));
}

static void
test_a_missing_file_keeps_its_name (void)
{
  g_autoptr (GFile) file = make_file ("gone.rle", NULL);
  g_autoptr (LifeLibraryItem) item = life_library_item_new (file, 0, LIFE_GROUP_FOLDER);
  g_autoptr (GError) error = NULL;

  g_assert_null (load (item, &error));
  g_assert_nonnull (error);
  g_assert_cmpstr (life_library_item_get_name (item), ==, "gone");
  g_assert_cmpint (life_library_item_get_known (item), ==, LIFE_KNOWN_FILE_NAME);
}

static void
test_a_part_loses_its_input (void)
{
  static const struct
  {
    const char *path;
    guint64 lost;
  } cases[] = {
    { "circuitry/boojum-reflector", 5 }, { "circuitry/buckaroo", 5 },    { "circuitry/eater-2", 5 },
    { "circuitry/eater-5", 5 },          { "circuitry/r64-conduit", 7 }, { "circuitry/snark", 5 },
    { "still-lifes/eater-1", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (cases[i].path);
      g_autoptr (LifePattern) whole = load_built_in (cases[i].path);
      g_autoptr (LifeLibraryItem) item = life_library_item_new_built_in (file, whole, "");
      g_autoptr (LifePattern) opened = load (item, NULL);
      g_autoptr (LifePattern) part = life_library_item_make_part (item, opened);
      g_autoptr (LifePattern) later = life_advance (part, 30, NULL, NULL);

      g_assert_true (life_cells_equal (opened->cells, whole->cells));
      g_assert_cmpuint (life_cells_count (part->cells) + cases[i].lost, ==,
                        life_cells_count (whole->cells));
      g_assert_true (life_cells_equal (later->cells, part->cells));
    }
}

void
add_tests (void)
{
  add_file_test ("/library-item/reading-fills-in-the-notes", test_reading_fills_in_the_notes);
  g_test_add_func ("/library-item/a-part-loses-its-input", test_a_part_loses_its_input);
  add_file_test ("/library-item/a-missing-file-keeps-its-name", test_a_missing_file_keeps_its_name);
}
