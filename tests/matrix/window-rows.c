/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "window-rows.h"

#include "support/life-reference.h"

/* What each cell becomes */

static guint8
in_second_way (const LifePattern *before, gint64 x, gint64 y)
{
  return life_rect_contains (&WAYS, x, y) ? x == WAYS.x + 1 : life_cells_get (before->cells, x, y);
}

static guint8
in_last_way (const LifePattern *before, gint64 x, gint64 y)
{
  return life_rect_contains (&WAYS, x, y) ? x == WAYS.x + 2 : life_cells_get (before->cells, x, y);
}

static guint8
recoloured (const LifePattern *before, gint64 x, gint64 y)
{
  return same (before, x, y) == deleted (before, x, y) ? same (before, x, y) : 1;
}

/* When a refusal is right */

static gboolean
has_two_states (const LifePattern *before)
{
  return life_rule_get_states (before->rule) == 2;
}

static gboolean
is_on_triangles (const LifePattern *before)
{
  return life_rule_get_lattice (before->rule) == LIFE_LATTICE_TRIANGULAR;
}

static gboolean
is_not_life (const LifePattern *before)
{
  return !life_rule_is_conway (before->rule);
}

/* Whether the job is done */

static gboolean
is_on_course (Stage *stage)
{
  const LifePattern *now = stage_pattern (stage);
  const LifePattern *start = life_timeline_get_latest_edit (
      life_model_get_timeline (life_workspace_get_model (stage_workspace (stage))));
  g_autoptr (LifePattern) expected = life_reference_advance (start, mpz_get_ui (now->generation));

  life_assert_same_pattern (now, expected);
  return TRUE;
}

static gboolean
has_answered (Stage *stage)
{
  return stage_has_new_toast (stage) && is_on_course (stage);
}

static gboolean
has_settled (Stage *stage)
{
  if (find_period (stage->before) == 0)
    life_player_cancel (stage_player (stage));
  return life_player_get_activity (stage_player (stage)) == LIFE_ACTIVITY_NONE
         && is_on_course (stage);
}

static gboolean
is_cancelled (Stage *stage)
{
  return !life_player_is_busy (stage_player (stage));
}

/* The edit of the setups adds one cell. */
static gboolean
is_undone (Stage *stage)
{
  return life_cells_count (stage_pattern (stage)->cells) + 1
         == life_cells_count (stage->before->cells);
}

static gboolean
is_same_piece (const LifeCells *cells, const LifeCells *other)
{
  g_autoptr (LifeRule) any = life_rule_parse ("/2/256", NULL, NULL);
  g_autoptr (LifePattern) a = life_pattern_new (cells, any, NULL);
  g_autoptr (LifePattern) b = life_pattern_new (other, any, NULL);

  return have_same_shape (a, b);
}

static gboolean
is_copied (Stage *stage)
{
  GdkContentProvider *content =
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (stage->window)));
  g_autoptr (LifeCells) selected = life_cells_crop (stage->before->cells, &SELECTION);
  g_autoptr (LifeLoaded) loaded = NULL;
  g_auto (GValue) text = G_VALUE_INIT;

  g_value_init (&text, G_TYPE_STRING);
  if (stage_has_new_toast (stage) && gdk_content_provider_get_value (content, &text, NULL))
    loaded = life_load_text (g_value_get_string (&text), NULL, NULL);
  return loaded && life_rule_equal (loaded->pattern->rule, stage->before->rule)
         && is_same_piece (loaded->pattern->cells, selected);
}

static gboolean
is_pasted (Stage *stage)
{
  const LifeCells *floating = life_controller_get_floating (stage_controller (stage), NULL);

  return floating && is_same_piece (floating, stage->before->cells);
}

static gboolean
is_pasted_in_place (Stage *stage)
{
  const LifeCells *floating = life_controller_get_floating (stage_controller (stage), NULL);

  return floating && life_cells_equal (floating, stage->before->cells);
}

static gboolean
is_opened_again (Stage *stage)
{
  return stage_pattern (stage) != stage->before
         && life_pattern_equal (stage_pattern (stage), stage->before);
}

static gboolean
is_saved (Stage *stage)
{
  g_autoptr (LifeLoaded) loaded = NULL;

  if (!life_document_get_modified (life_workspace_get_document (stage_workspace (stage))))
    loaded = life_load_file (stage->file, NULL, NULL);
  return loaded && life_pattern_equal (loaded->pattern, stage->before);
}

static gboolean
is_all_selected (Stage *stage)
{
  LifeRect selection, cells;

  life_cells_get_rect (stage->before->cells, &cells);
  return life_controller_get_selection (stage_controller (stage), &selection)
         && memcmp (&selection, &cells, sizeof cells) == 0;
}

static const LifeViewport *
get_viewport (Stage *stage)
{
  return life_camera_get_viewport (life_workspace_get_camera (stage_workspace (stage)));
}

static gboolean
is_zoomed_in (Stage *stage)
{
  return life_viewport_get_cell_size (get_viewport (stage)) > ZOOMED_AWAY_SIZE;
}

static gboolean
is_zoomed_out (Stage *stage)
{
  return life_viewport_get_cell_size (get_viewport (stage)) < ZOOMED_AWAY_SIZE;
}

static gboolean
shows_sample (Stage *stage)
{
  const LifeRect visible = life_viewport_get_rect (get_viewport (stage));

  return life_rect_contains (&visible, 0, 0);
}

static gboolean
has_focus_in (Stage *stage, const char *type)
{
  GtkWidget *focus = gtk_window_get_focus (stage->window);

  return focus && gtk_widget_get_ancestor (focus, g_type_from_name (type));
}

static gboolean
is_on_grid (Stage *stage)
{
  return has_focus_in (stage, "LifeGridView");
}

static gboolean
is_searching (Stage *stage)
{
  return has_focus_in (stage, "GtkSearchEntry");
}

static gboolean
is_in_preferences (Stage *stage)
{
  return has_focus_in (stage, "LifePreferences");
}

static gboolean
asks_for_number (Stage *stage)
{
  return has_focus_in (stage, "LifeGoTo");
}

static gboolean
shows_another (Stage *stage)
{
  return !life_pattern_equal (stage_pattern (stage), stage->before);
}

static gboolean
shows_life (Stage *stage)
{
  life_player_set_running (stage_player (stage), FALSE);
  return shows_another (stage) && life_rule_is_conway (stage_pattern (stage)->rule);
}

static gboolean
has_message (Stage *stage)
{
  return *life_lesson_get_message (life_workspace_get_lesson (stage_workspace (stage))) != '\0';
}

static gboolean
is_no_lesson (Stage *stage)
{
  return !life_lesson_get_exercise (life_workspace_get_lesson (stage_workspace (stage)));
}

/* It leaves the sample as it was. What a search finds is tested with the model. */
static gboolean
has_begun_search (Stage *stage)
{
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (stage_workspace (stage));
  const gboolean has_begun = life_solution_finder_get_kind (finder) != LIFE_SOLVING_NOTHING;

  life_solution_finder_stop (finder);
  return has_begun;
}

static gboolean
is_compared (Stage *stage)
{
  return life_comparison_get_name (life_workspace_get_comparison (stage_workspace (stage)))
         || (stage->dialog && strstr (stage->dialog, "Compare"));
}

const Row rows[] = {
  { "cancel", JUMPING, .is_done = is_cancelled },
  { "run-until-settled", REPEATING, .is_done = has_settled, .may_refuse = is_on_triangles },
  { "find-past", .is_done = has_begun_search, .may_refuse = is_not_life },
  { "stabilise", SELECTED, .is_done = has_begun_search, .may_refuse = is_not_life },
  { "find-break", RUN, .is_done = has_answered, .may_refuse = is_on_triangles },

  { "next-placement", PLACED, in_second_way },
  { "previous-placement", PLACED, in_last_way },
  { "select-all", .cell = same, .is_done = is_all_selected },
  { "copy", SELECTED, same, is_copied },
  { "cut", SELECTED, deleted, is_copied },
  { "paste", COPIED, same, is_pasted },
  { "paste-in-place", COPIED, same, is_pasted_in_place },
  { "paste-at-position", COPIED, same, asks_for_number, .ignores_grid = TRUE },
  { "paste-as-new", COPIED, .is_done = is_opened_again },
  { "change-state", SELECTED, recoloured, .may_refuse = has_two_states },
  { "save", EDITED, same, is_saved },
  { "open-recent", EDITED, .is_done = is_undone, .parameter = "FILE", .ignores_grid = TRUE },

  { "zoom-in", ZOOMED_AWAY, same, is_zoomed_in },
  { "zoom-out", ZOOMED_AWAY, same, is_zoomed_out },
  { "zoom-fit", ZOOMED_AWAY, same, shows_sample },
  { "fit-selection", ZOOMED_AWAY, same, shows_sample },
  { "follow", ZOOMED_AWAY, same, shows_sample, .state = "true" },
  { "explain", .cell = same, .state = "true" },
  { "predict", .cell = same, .state = "true" },
  { "tool", .cell = same, .state = "'lasso'", .parameter = "'lasso'" },
  { "paste-mode", FLOATING, same, .state = "'xor'", .parameter = "'xor'" },
  { "describe", .cell = same, .is_done = stage_has_new_toast },
  { "focus-grid", .cell = same, .is_done = is_on_grid },
  { "add-rules", .cell = same, .is_done = stage_has_new_toast, .ignores_grid = TRUE,
    .parameter = "'@RULE Still\\n@TABLE\\nn_states:2\\nneighborhood:Moore\\nsymmetries:none'" },
  { "toast", .cell = same, .is_done = stage_has_new_toast, .parameter = "'<&'" },

  { "inspector", .cell = same, .state = "true", .ignores_grid = TRUE },
  { "present", .cell = same, .state = "true", .ignores_grid = TRUE },
  { "sidebar", .cell = same, .state = "true", .ignores_grid = TRUE },
  { "search", .cell = same, .is_done = is_searching, .ignores_grid = TRUE },
  { "preferences", .cell = same, .is_done = is_in_preferences, .ignores_grid = TRUE },
  { "go-to-generation", .cell = same, .is_done = asks_for_number, .ignores_grid = TRUE },
  { "find-placements", FLOATING, same, .dialog = "Placements", .ignores_grid = TRUE },
  { "compare-generation", .is_done = asks_for_number, .ignores_grid = TRUE },
  { "write-text", .is_done = asks_for_number, .ignores_grid = TRUE },
  { "add-label", .is_done = asks_for_number, .ignores_grid = TRUE },
  { "labels", .cell = same, .dialog = "Labels", .ignores_grid = TRUE },
  { "set-step", .is_done = asks_for_number, .ignores_grid = TRUE },
  { "go-to-position", .is_done = asks_for_number, .ignores_grid = TRUE },
  { "find-command", .is_done = is_searching, .ignores_grid = TRUE },
  { "save-to-library", .dialog = "Save to My Patterns", .ignores_grid = TRUE },
  { "information", .cell = same, .dialog = "Pattern Information", .ignores_grid = TRUE },
  { "population-plot", RUN, .dialog = "Population Plot", .ignores_grid = TRUE },
  { "rules", .dialog = "Rules", .ignores_grid = TRUE },
  { "edit-rule", .cell = same, .dialog = "Rule", .ignores_grid = TRUE },
  { "export-picture", .dialog = "Export Picture", .ignores_grid = TRUE },
  { "print", .dialog = "Print", .ignores_grid = TRUE },
  { "print-strip", .dialog = "Print", .ignores_grid = TRUE },
  { "print-worksheet", .dialog = "Print", .ignores_grid = TRUE },
  { "soup-lab", .dialog = "Soup Lab", .ignores_grid = TRUE },
  { "help", .dialog = "Help", .ignores_grid = TRUE },
  { "show-help-overlay", .dialog = "Shortcuts", .ignores_grid = TRUE },
  { "open", .dialog = "Open Pattern", .ignores_grid = TRUE },
  { "save-as", .dialog = "Save Pattern", .ignores_grid = TRUE },
  { "add-folder", .dialog = "Add Folder", .ignores_grid = TRUE },

  { "new-tab", .cell = emptied, .ignores_grid = TRUE },
  { "close", TWO_TABS, .is_done = shows_another, .ignores_grid = TRUE },
  { "compare-tab", TWO_TABS, same, is_compared, .ignores_grid = TRUE },
  { "reopen-tab", TAB_CLOSED, .is_done = shows_another, .ignores_grid = TRUE },
  { "move-tab-to-new-window", TWO_TABS, .is_done = shows_another, .dialog = "",
    .ignores_grid = TRUE },
  { "open-soup", .is_done = shows_another, .parameter = "'k_test1'", .may_refuse = is_not_life,
    .ignores_grid = TRUE },
  { "open-gate", .is_done = shows_life, .parameter = "uint32 1", .ignores_grid = TRUE },
  { "try-block", .is_done = shows_life, .parameter = "'.o..o..o.'", .ignores_grid = TRUE },
  { "learn", .is_done = shows_life, .ignores_grid = TRUE },
  { "make-exercise", .cell = same, .dialog = "Make an Exercise", .ignores_grid = TRUE },
  { "lessons", .dialog = "Lessons", .ignores_grid = TRUE },
  { "open-lesson", .is_done = shows_life, .parameter = "uint32 9", .ignores_grid = TRUE },
  { "check", IN_LESSON, same, has_message, .ignores_grid = TRUE },
  { "hint", IN_LESSON, same, has_message, .ignores_grid = TRUE },
  { "read-task", IN_LESSON, same, .ignores_grid = TRUE },
  { "start-over", IN_LESSON, .is_done = is_undone, .ignores_grid = TRUE },
  { "previous-lesson", IN_LESSON, .is_done = shows_life, .ignores_grid = TRUE },
  { "next-lesson", IN_LESSON, .is_done = shows_life, .ignores_grid = TRUE },
  { "export-past", PAST_FOUND, .dialog = "Export Picture", .ignores_grid = TRUE },
  { "end-lesson", IN_LESSON, same, is_no_lesson, .ignores_grid = TRUE },
  { 0 },
};
