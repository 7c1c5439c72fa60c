/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each row of rule-cases/cases.tsv: what Golly 5 makes of a pattern after so many generations, or
 * the words of its refusal. Then rules that travel with their patterns. */

#include "helpers.h"

#include "core/life-error.h"
#include "support/life-reference.h"

#define TABLE "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n"
#define PATTERN "x = 1, y = 1, rule = Maze\nA!\n"

static char *
get_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "formats", "rule-cases", name, NULL);
}

static void
test_case (gconstpointer data)
{
  const char *const *row = data;
  g_autofree char *path = get_path (row[0]);
  g_autofree char *expected_path = get_path (row[2]);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, &error);

  if (g_str_has_prefix (row[2], "refuse: "))
    {
      assert_message_has (error, row[2] + strlen ("refuse: "));
      return;
    }
  g_assert_no_error (error);

  g_autoptr (LifePattern) actual = advance (loaded->pattern, g_ascii_strtoull (row[1], NULL, 10));
  g_autoptr (GFile) expected_file = g_file_new_for_path (expected_path);
  g_autoptr (GFileInputStream) stream = g_file_read (expected_file, NULL, NULL);
  g_autoptr (LifeRulePlaces) places = life_rule_places_new ();
  g_autoptr (LifeLoaded) expected = NULL;

  life_rule_add_to_places (actual->rule, places);
  expected = life_load_stream (G_INPUT_STREAM (stream), row[2], places, NULL, &error);
  g_assert_no_error (error);
  life_assert_same_pattern (actual, expected->pattern);

  /* Text has no folder to find a rule file in. */
  for (LifeFormat format = LIFE_FORMAT_RLE; format <= LIFE_FORMAT_MACROCELL; format += 2)
    {
      g_autofree char *text = life_save_text (actual, format, LIFE_MAX_FILE_SIZE, NULL, NULL);
      g_autoptr (LifePattern) again = load_text (text);
      g_autofree char *same = life_save_text (again, format, LIFE_MAX_FILE_SIZE, NULL, NULL);

      life_assert_same_pattern (again, actual);
      g_assert_cmpstr (same, ==, text);
    }
}

static void
test_embedded (void)
{
  static const char *const texts[] = {
    PATTERN "@RULE Maze\nSuch as\nx = 1, y = 1, rule = Maze\nB!\n" TABLE,
    "@RULE Maze\n" TABLE PATTERN,
    "Try this:\n[code]" PATTERN "[/code]\nwith\n[code]\n@RULE Maze\n" TABLE "[/code]\nBye",
    ("[M2]\n#R Maze\n1 0 0 0 1\n@RULE Maze\n" TABLE),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LifeLoaded) loaded = life_load_text (texts[i], NULL, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (life_rule_get_states (loaded->pattern->rule), ==, 3);
      g_assert_null (loaded->entries);
      g_assert_null (strstr (loaded->pattern->comments, "@TABLE"));
    }
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { PATTERN "@RULE Maze\n" TABLE "0,1,0,0,3,1", "Maze:9: there is no state 3" },
    { PATTERN "@RULE Maze\n" TABLE "0,0,0,0,0,1", "empty space comes alive" },
    { "@RULE Maze\n" PATTERN TABLE, "rule file" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (life_load_text (faults[i][0], NULL, &error));
      assert_message_has (error, faults[i][1]);
    }
}

static void
test_legend (void)
{
  g_autoptr (LifePattern) pattern = load_text (
      PATTERN "@RULE Maze\n@NAMES\n2 Ash <b>\n@COLORS\n0 0 9 0 0 255\n0 1 2 3 back\n@ICONS\nXPM\n"
              "\"7 7 2 1\"\n\"# c #FF0000\"\n\". c "
              "#000000\"\n\".#.....\"\n\"\"\n\"\"\n\"\"\n\"\"\n\"\"\n\"\"\n" TABLE);
  g_autofree char *name = life_rule_get_state_name (pattern->rule, 2);
  guint32 colours[3];
  LifeIcon icon;

  for (guint state = 0; state < 3; state++)
    g_assert_true (life_rule_get_state_colour (pattern->rule, state, &colours[state]));
  g_assert_cmpmem (colours, sizeof colours, ((guint32[]){ 0x010203, 9, 255 }), sizeof colours);
  g_assert_cmpstr (name, ==, "Ash <b>");
  g_assert_true (life_rule_get_state_icon (pattern->rule, 2, 20, &icon));
  g_assert_true (icon.size == 7 && !icon.is_mask && icon.pixels[0] == 0
                 && icon.pixels[1] == 0xff0000);
}

static void
test_zip (void)
{
  g_autofree char *path = get_path ("bundle.zip");
  g_autofree char *bomb_path = get_path ("bomb.zip");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) bomb = g_file_new_for_path (bomb_path);
  g_autoptr (GBytes) whole = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);
  g_autoptr (GError) error = NULL;
  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, &error);
  g_autoptr (LifeLoaded) second = life_loaded_choose (loaded, "second", NULL);

  g_assert_cmpstr (life_rule_get_name (loaded->pattern->rule), ==, "Bundled");
  g_assert_cmpuint (loaded->entries->len, ==, 3);
  g_assert_nonnull (((LifeEntry *) loaded->entries->pdata[1])->error);
  g_assert_cmpuint (life_cells_count (second->pattern->cells), ==, 3);
  g_assert_true (loaded->is_excerpt && second->is_excerpt);

  g_assert_null (life_load_bytes (cut, "cut.zip", NULL, NULL));
  g_assert_null (life_load_file (bomb, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

void
add_rule_file_tests (void)
{
  g_autofree char *path = get_path ("cases.tsv");

  add_table_of_tests (path, "/rule-cases/", test_case);
  g_test_add_func ("/rule-files/embedded", test_embedded);
  g_test_add_func ("/rule-files/faults", test_faults);
  g_test_add_func ("/rule-files/legend", test_legend);
  g_test_add_func ("/rule-files/zip", test_zip);
}
