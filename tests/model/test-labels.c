/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Labels as LifeViewer writes them, and text as cells. */

#include "rig.h"

#include "core/life-edit.h"
#include "formats/life-format.h"
#include "render/life-lettering.h"

static void
assert_label (const LifePattern *pattern, guint index, gint64 x, gint64 y, const char *text)
{
  g_autoptr (GArray) labels = life_pattern_list_labels (pattern);

  g_assert_cmpuint (index, <, labels->len);
  g_assert_cmpint (g_array_index (labels, LifeLabel, index).x, ==, x);
  g_assert_cmpint (g_array_index (labels, LifeLabel, index).y, ==, y);
  g_assert_cmpstr (g_array_index (labels, LifeLabel, index).text, ==, text);
}

static void
test_a_file_counts_from_its_corner (void)
{
  const char *text = "#CXRLE Pos=100,-50\n"
                     "#C A LABEL 1 2 3 \"in prose\"\n"
                     "#C [[ COLOR LABEL Green LABELSIZE 10 LABEL 2 1.5 2.0 \"Two\\nlines\"\n"
                     "#C LABEL -3 0 8 FIXED \"<b>&\" ]]\n"
                     "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
  g_autoptr (LifeLoaded) loaded = life_load_text (text, NULL, NULL);
  g_autoptr (GArray) labels = life_pattern_list_labels (loaded->pattern);
  g_autofree char *same = life_save_text (loaded->pattern, LIFE_FORMAT_RLE, G_MAXSIZE, NULL, NULL);
  g_autoptr (LifeCells) more =
      life_cells_set (loaded->pattern->cells, &(LifeCell){ 90, -55, 1 }, 1);
  g_autoptr (LifePattern) grown = life_pattern_with_cells (loaded->pattern, more);
  g_autofree char *saved = life_save_text (grown, LIFE_FORMAT_RLE, G_MAXSIZE, NULL, NULL);

  g_assert_cmpuint (labels->len, ==, 2);
  assert_label (loaded->pattern, 0, 102, -49, "Two\nlines");
  assert_label (loaded->pattern, 1, 97, -50, "<b>&");
  g_assert_cmpstr (same, ==, text);
  g_assert_nonnull (strstr (saved, "LABEL 12 6.5 2.0 "));
  g_assert_nonnull (strstr (saved, "LABEL 7 5 8 FIXED"));
}

static void
test_every_format_with_notes (void)
{
  static const LifeFormat formats[] = { LIFE_FORMAT_RLE, LIFE_FORMAT_MACROCELL,
                                        LIFE_FORMAT_PLAINTEXT };
  g_autoptr (LifePattern) bare = make_pattern ("5$9bo$10bo$8b3o!", "B3/S23");
  g_autoptr (LifePattern) noted = life_pattern_add_label (bare, &(LifeLabel){ 7, 2, "Here" }, 8);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *text = life_save_text (noted, formats[i], G_MAXSIZE, NULL, NULL);
      g_autoptr (LifeLoaded) loaded = life_load_text (text, NULL, NULL);
      LifeRect box;

      life_cells_get_rect (loaded->pattern->cells, &box);
      assert_label (loaded->pattern, 0, box.x - 1, box.y - 3, "Here");
    }
}

static void
test_they_stay_with_their_cells (void)
{
  g_autoptr (LifePattern) bare = make_pattern ("o20$40bo!", "B3/S23");
  g_autoptr (LifePattern) noted = life_pattern_add_label (bare, &(LifeLabel){ 40, 20, "Far" }, 8);
  g_autoptr (Rig) rig = rig_new_for_pattern (noted);
  LifeRect box;

  RIG_RUN (rig, "set-edges", .edges = LIFE_EDGES_WRAP);
  rig_wait (rig);
  life_cells_get_rect (rig_pattern (rig)->cells, &box);
  g_assert_cmpint (box.x, <, 0);
  assert_label (rig_pattern (rig), 0, box.x + 40, box.y + 20, "Far");
}

/* One cell stands alone, so its place shows where its label must be. */
static void
test_they_turn_with_the_pattern (void)
{
  static const char *const rules[] = { "B3/S23", "B2/S34H" };
  static const char *const commands[] = { "flip-horizontal", "rotate-clockwise", "flip-vertical",
                                          "rotate-clockwise", "rotate-anticlockwise" };

  for (guint r = 0; r < G_N_ELEMENTS (rules); r++)
    {
      g_autoptr (LifePattern) bare = make_pattern ("2o$2o6$20bo!", rules[r]);
      g_autoptr (LifePattern) noted = life_pattern_add_label (bare, &(LifeLabel){ 20, 7, "A" }, 8);
      g_autoptr (Rig) rig = rig_new_for_pattern (noted);

      for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
        {
          g_autoptr (GArray) labels = NULL;
          g_autoptr (LifeCells) near = NULL;
          const LifeLabel *label;

          life_run_command (rig->controller, commands[i], NULL);
          rig_wait (rig);
          labels = life_pattern_list_labels (rig_pattern (rig));
          label = &g_array_index (labels, LifeLabel, 0);
          near = life_cells_crop (rig_pattern (rig)->cells,
                                  &(LifeRect){ label->x - 2, label->y - 2, 5, 5 });
          g_assert_cmpuint (life_cells_get (near, label->x, label->y), ==, 1);
          g_assert_cmpuint (life_cells_count (near), ==, 1);
        }
    }
}

static void
test_a_selection_takes_only_its_own (void)
{
  g_autoptr (LifePattern) bare = make_pattern ("2o$2o6$20bo!", "B3/S23");
  g_autoptr (LifePattern) one = life_pattern_add_label (bare, &(LifeLabel){ 0, 0, "Block" }, 8);
  g_autoptr (LifePattern) two = life_pattern_add_label (one, &(LifeLabel){ 4, 1, "Lane" }, 8);
  g_autoptr (Rig) rig = rig_new_for_pattern (two);

  RIG_RUN (rig, "select", .rect = { 0, 0, 2, 2 });
  for (int i = 0; i < 8; i++)
    RIG_RUN (rig, "move", .cell = { 1, 0 });
  rig_wait (rig);
  assert_label (rig_pattern (rig), 0, 8, 0, "Block");
  assert_label (rig_pattern (rig), 1, 4, 1, "Lane");
  life_run_command (rig->controller, "undo", NULL);
  assert_label (rig_pattern (rig), 0, 0, 0, "Block");
}

static void
test_a_lasso_leaves_those_of_other_cells (void)
{
  g_autoptr (LifePattern) bare = make_pattern ("o19bo12$22bo!", "B3/S23");
  g_autoptr (LifePattern) lassoed = make_pattern ("o12$22bo!", "B3/S23");
  g_autoptr (LifePattern) one = life_pattern_add_label (bare, &(LifeLabel){ 1, 2, "In" }, 8);
  g_autoptr (LifePattern) two = life_pattern_add_label (one, &(LifeLabel){ 19, 2, "Out" }, 8);
  g_autoptr (Rig) rig = rig_new_for_pattern (two);

  RIG_RUN (rig, "select-cells", .cells = lassoed->cells);
  RIG_RUN (rig, "move", .cell = { 0, 3 });
  rig_wait (rig);
  assert_label (rig_pattern (rig), 0, 1, 5, "In");
  assert_label (rig_pattern (rig), 1, 19, 2, "Out");
}

static void
test_adding_and_removing (void)
{
  g_autoptr (LifePattern) bare = make_pattern (BLOCK, "B3/S23");
  g_autoptr (LifePattern) noted = life_pattern_with_notes (bare, NULL, NULL, "Mine");
  g_autoptr (LifePattern) one =
      life_pattern_add_label (noted, &(LifeLabel){ 1, -2, "Say \" ]] LABEL 0 0 1 \"x\"" }, 1000);
  g_autoptr (LifePattern) two = life_pattern_add_label (one, &(LifeLabel){ 3, 4, "Next" }, 0.5);
  g_autoptr (LifePattern) second = life_pattern_remove_label (two, 0);
  g_autoptr (LifePattern) none = life_pattern_remove_label (second, 0);

  assert_label (two, 0, 1, -2, "Say “ ]] LABEL 0 0 1 “x”");
  assert_label (two, 1, 3, 4, "Next");
  g_assert_cmpstr (second->comments, ==, "Mine\n[[ LABEL 3 4 0.5 \"Next\" ]]");
  g_assert_cmpstr (none->comments, ==, "Mine");
}

static void
test_lettering (void)
{
  g_autoptr (LifeCells) one = life_cells_new_from_text ("H", NULL);
  g_autoptr (LifeCells) three = life_cells_new_from_text ("H H H", NULL);
  g_autoptr (LifeCells) markup = life_cells_new_from_text ("<b></b>", NULL);
  g_autofree char *essay = g_strnfill (LIFE_MAX_LETTERING_LENGTH + 1, 'x');
  LifeRect box;

  life_cells_get_rect (one, &box);
  g_assert_cmpint (box.height, >=, 7);
  g_assert_cmpint (box.height, <=, 10);
  g_assert_cmpuint (life_cells_count (three), ==, 3 * life_cells_count (one));
  g_assert_nonnull (markup);
  g_assert_null (life_cells_new_from_text ("  ", NULL));
  g_assert_null (life_cells_new_from_text (essay, NULL));
}

void
add_tests (void)
{
  g_test_add_func ("/labels/a-file-counts-from-its-corner", test_a_file_counts_from_its_corner);
  g_test_add_func ("/labels/every-format-with-notes", test_every_format_with_notes);
  g_test_add_func ("/labels/they-stay-with-their-cells", test_they_stay_with_their_cells);
  g_test_add_func ("/labels/they-turn-with-the-pattern", test_they_turn_with_the_pattern);
  g_test_add_func ("/labels/a-selection-takes-only-its-own", test_a_selection_takes_only_its_own);
  g_test_add_func ("/labels/a-lasso-leaves-those-of-other-cells",
                   test_a_lasso_leaves_those_of_other_cells);
  g_test_add_func ("/labels/adding-and-removing", test_adding_and_removing);
  g_test_add_func ("/labels/lettering", test_lettering);
}
