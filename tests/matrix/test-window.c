/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every action that needs the real window, under every family of rules and on every kind of grid.
 * Each either does its job, as window-rows.c says, or tells why it cannot. None may hold the main
 * loop or leave an activity behind. With -m thorough, the slow rows are tried on every grid too. */

#include "config.h"

#include "window-rows.h"

#include "support/life-reference.h"
#include "ui/life-application.h"
#include "ui/window/life-command-list.h"

static void
activate (Stage *stage, const char *action, const char *parameter)
{
  g_autofree char *uri = g_file_get_uri (stage->file);
  g_autoptr (GVariant) value = NULL;

  if (parameter)
    value = g_str_equal (parameter, "FILE") ? g_variant_ref_sink (g_variant_new_string (uri))
                                            : g_variant_parse (NULL, parameter, NULL, NULL, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (stage->window), action, value);
}

static void
open_pattern (Stage *stage, const LifePattern *pattern, GFile *file)
{
  g_autoptr (LifeDocumentOrigin) origin = life_document_origin_new (NULL);

  if (file)
    {
      g_assert_true (life_save_file (pattern, file, NULL, NULL, NULL, NULL));
      life_document_origin_set_file (origin, file, NULL, pattern);
    }
  life_run_command (stage_controller (stage), "drop-floating", NULL);
  life_run_command (stage_controller (stage), "load",
                    &(LifeArgument){ .pattern = pattern, .origin = origin });
  life_controller_set_speed (stage_controller (stage), LIFE_SPEED_DEFAULT);
}

static gboolean
can_export_past (Stage *stage, gconstpointer data)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (stage->window), "export-past");
}

static gboolean
can_reopen (Stage *stage, gconstpointer data)
{
  return stage_pattern (stage) != data;
}

static void
place_first_way (Stage *stage)
{
  g_autoptr (LifePattern) empty = life_pattern_new (NULL, NULL, NULL);
  g_autoptr (LifeOutcome) outcome = life_outcome_find (empty, empty->cells, NULL, NULL);
  g_autoptr (LifePlacementGroups) groups = life_placement_groups_new (FALSE);
  g_autofree LifeContact *ways = g_new0 (LifeContact, WAYS.width);
  g_autoptr (GPtrArray) found = NULL;

  for (guint i = 0; i < WAYS.width; i++)
    {
      ways[i].piece = life_cells_set (empty->cells, &(LifeCell){ WAYS.x + i, WAYS.y, 1 }, 1);
      ways[i].number = i;
      life_placement_groups_add (groups, &ways[i], outcome);
    }
  found = life_placement_groups_list (groups);
  life_alternatives_place (life_workspace_get_alternatives (stage_workspace (stage)),
                           found->pdata[0]);
  for (guint i = 0; i < WAYS.width; i++)
    life_cells_unref (ways[i].piece);
}

static void
set_up (Stage *stage, Setup setup, const LifePattern *pattern)
{
  LifeCamera *camera = life_workspace_get_camera (stage_workspace (stage));
  g_autofree char *text = NULL;
  LIFE_NUMBER (number);

  if (setup == TWO_TABS || setup == TAB_CLOSED)
    {
      life_run_command (stage_controller (stage), "clear", NULL);
      activate (stage, "new-tab", NULL);
    }
  open_pattern (stage, pattern, setup == EDITED ? stage->file : NULL);
  switch (setup)
    {
    case ZOOMED_AWAY:
      mpz_set_ui (number, 500);
      life_camera_set_cell_size (camera, ZOOMED_AWAY_SIZE);
      life_camera_go_to (camera, number, number);
      G_GNUC_FALLTHROUGH;
    case SELECTED:
      life_run_command (stage_controller (stage), "select", &(LifeArgument){ .rect = SELECTION });
      break;
    case REPEATING:
      life_run_command (stage_controller (stage), "select-all", NULL);
      break;
    case FLOATING:
      life_run_command (stage_controller (stage), "float",
                        &(LifeArgument){ .pattern = pattern, .cell = { 7, 6 } });
      break;
    case PLACED:
      place_first_way (stage);
      break;
    case COPIED:
      text = life_save_text (pattern, LIFE_FORMAT_RLE, G_MAXSIZE, NULL, NULL);
      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (stage->window)), text);
      break;
    case RUN:
    case JUMPING:
      mpz_set_ui (number, setup == RUN ? GENERATIONS_RUN : 1000);
      life_player_jump (stage_player (stage), number);
      if (setup == RUN)
        stage_wait_for_rest (stage);
      break;
    case IN_LESSON:
      life_lesson_begin (life_workspace_get_lesson (stage_workspace (stage)), 1);
      G_GNUC_FALLTHROUGH;
    case EDITED:
      life_run_command (stage_controller (stage), "toggle-cell",
                        &(LifeArgument){ .cell = { 8, 8, 1 } });
      break;
    case PAST_FOUND:
      life_lesson_begin (life_workspace_get_lesson (stage_workspace (stage)), 1);
      activate (stage, "find-past", NULL);
      stage_wait_until (stage, can_export_past, NULL);
      break;
    case TAB_CLOSED:
      activate (stage, "close", NULL);
      stage_wait_until (stage, can_reopen, pattern);
      break;
    default:
      break;
    }
}

static gboolean
is_done (Stage *stage, const Row *row)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (stage->window), row->action);
  g_autofree char *text = state ? g_variant_print (state, FALSE) : NULL;

  return !stage->complained && g_strcmp0 (text, row->state) == 0
         && (!row->dialog || (stage->dialog && strstr (stage->dialog, row->dialog)))
         && (!row->cell || has_cells (stage_pattern (stage), stage->before, row->cell))
         && (!row->is_done || row->is_done (stage));
}

static gboolean
has_ended (Stage *stage, gconstpointer row)
{
  return is_done (stage, row) || stage->complained
         || (((const Row *) row)->may_refuse && stage_has_new_toast (stage));
}

static void
try_row (Stage *stage, const Row *row, const LifePattern *pattern)
{
  GActionGroup *actions = G_ACTION_GROUP (stage->window);
  g_autofree char *rule = life_rule_and_grid_to_string (pattern->rule, &pattern->grid);
  g_autoptr (GVariant) state = NULL;
  gboolean done = FALSE;

  g_free (stage->label);
  stage->label = g_strdup_printf ("%s under %s", row->action, rule);
  set_up (stage, row->setup, pattern);
  state = g_action_group_get_action_state (actions, row->action);
  stage_begin (stage);

  /* A dimmed action says by itself that it does not apply. */
  if (g_action_group_get_action_enabled (actions, row->action))
    {
      activate (stage, row->action, row->parameter);
      stage_wait_until (stage, has_ended, row);
      stage_wait_for_rest (stage);
      done = is_done (stage, row);
      stage_draw (stage);
    }
  if (!done && !(row->may_refuse && row->may_refuse (stage->before)))
    g_error ("%s: it did not do its job (dialog: %s)", stage->label, stage->dialog);
  if (!done)
    life_assert_same_pattern (stage_pattern (stage), stage->before);
  if (state)
    g_action_group_change_action_state (actions, row->action, state);
}

static void
try_rows (const Samples *samples)
{
  /* One window serves all grids, until the slow rows have left it in another state. */
  static Stage *stage;
  const gboolean tries_slow_rows = samples->is_last || g_test_thorough ();

  stage = stage ? stage : stage_new ();
  for (const Row *row = rows; row->action; row++)
    if (!row->ignores_grid || tries_slow_rows)
      try_row (stage, row, row->setup == REPEATING ? samples->repeater : samples->sample);
  if (tries_slow_rows)
    g_clear_pointer (&stage, stage_free);
}

/* Nothing but the table stands between these actions and the controller. */
static void
test_commands_are_actions (void)
{
  g_autoptr (Stage) stage = stage_new ();
  g_autoptr (GPtrArray) commands = life_list_commands ();
  GActionGroup *actions = G_ACTION_GROUP (stage->window);

  for (const char *const *action =
           (const char *[]){ "random", "select-all", "invert", "undo", "redo", "clear", NULL };
       *action; action++)
    {
      const LifePattern *before = stage_pattern (stage);

      g_assert_true (g_action_group_get_action_enabled (actions, *action));
      activate (stage, *action, NULL);
      g_assert_true (stage_pattern (stage) != before || g_str_equal (*action, "select-all"));
      for (guint i = 0; i < commands->len; i++)
        {
          const LifeCommand *command = commands->pdata[i];

          /* At the start of a run, Step Back offers to find a past. */
          if (command->parameter == LIFE_PARAMETER_NONE
              && !g_str_equal (command->name, "step-back"))
            g_assert_cmpint (g_action_group_get_action_enabled (actions, command->name), ==,
                             !life_controller_check (stage_controller (stage), command->needs));
        }
    }
}

static gboolean
is_saved (Stage *stage, gconstpointer expected)
{
  g_autoptr (LifeLoaded) loaded = life_load_file (stage->file, NULL, NULL);

  return loaded && life_cells_equal (loaded->pattern->cells, expected);
}

static void
test_saving_waits_for_an_edit (void)
{
  g_autoptr (Stage) stage = stage_new ();
  g_autoptr (LifeLoaded) blinker = life_load_text ("x = 3, y = 1\n3o!", NULL, NULL);
  g_autoptr (LifePattern) next = life_reference_advance (blinker->pattern, 1);

  open_pattern (stage, blinker->pattern, stage->file);
  activate (stage, "select-all", NULL);
  activate (stage, "advance-piece", NULL);
  g_assert_true (life_player_is_editing (stage_player (stage)));
  activate (stage, "save", NULL);
  stage_wait_until (stage, is_saved, next->cells);
}

static void
test_every_action_has_a_row (void)
{
  g_autoptr (Stage) stage = stage_new ();
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (stage->window));

  for (char **action = actions; *action; action++)
    {
      const Row *row = rows;

      while (row->action && !g_str_equal (row->action, *action))
        row++;
      /* Scripts have a matrix of their own, in tests/model/test-script-run.c. */
      if (!life_find_command (*action) && !strstr (*action, "script")
          && !g_str_equal (*action, "run-clipboard"))
        g_assert_cmpstr (row->action, ==, *action);
    }
}

/* So the command search finds them all, and no key is bound to nothing. */
static void
test_every_action_is_listed (void)
{
  g_autoptr (Stage) stage = stage_new ();
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  GActionGroup *groups[] = { G_ACTION_GROUP (stage->window),
                             G_ACTION_GROUP (g_application_get_default ()) };

  for (const LifeListedCommand *command = life_get_command_list (); command->title; command++)
    if (command->action)
      {
        const char *name = strchr (command->action, '.') + 1;

        g_assert_true (
            g_action_group_has_action (groups[g_str_has_prefix (command->action, "app.")], name));
        g_hash_table_add (listed, (char *) name);
      }
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_auto (GStrv) actions = g_action_group_list_actions (groups[i]);

      /* Saving does the one by itself. */
      for (char **action = actions; *action; action++)
        if (!g_action_group_get_action_parameter_type (groups[i], *action)
            && !g_str_equal (*action, "keep-present") && !g_hash_table_contains (listed, *action))
          g_test_fail_printf ("%s is not listed", *action);
    }
}

/* Xvfb has no GPU. */
static void
test_cairo_draws_without_a_gpu (void)
{
  g_autoptr (Stage) stage = stage_new ();

  if (g_getenv ("GSK_RENDERER"))
    g_test_skip ("A renderer was asked for");
  else
    g_assert_true (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (stage->window))));
}

/* Any warning fails the test, but for those of tests/window/harmless-warnings. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  g_autofree char *text = g_log_writer_format_fields (level, fields, n_fields, FALSE);

  if (strstr (text, "unexpected blinking selection") || strstr (text, "allocate AdwFadingLabel"))
    return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

int
main (int argc, char **argv)
{
  g_autoptr (LifeApplication) application = NULL;

  g_test_init (&argc, &argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  g_set_application_name ("Matrix");
  application = life_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  /* No test may reach a real printer. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  watch_main_loop ();

  g_test_add_func ("/matrix/every-action-has-a-row", test_every_action_has_a_row);
  g_test_add_func ("/matrix/every-action-is-listed", test_every_action_is_listed);
  g_test_add_func ("/matrix/commands-are-actions", test_commands_are_actions);
  g_test_add_func ("/matrix/saving-waits-for-an-edit", test_saving_waits_for_an_edit);
  g_test_add_func ("/matrix/cairo-draws-without-a-gpu", test_cairo_draws_without_a_gpu);
  add_family_tests ("/matrix", try_rows);
  return g_test_run ();
}
