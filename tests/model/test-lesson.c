/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The course, and exercises as teachers and pupils pass them around. */

#include "rig.h"

#include "core/life-edit.h"
#include "model/learn/life-gate.h"

#define SOLVED NULL
/* What differs between the word and a parent of it */
#define PAST_OF_HI                                                                                 \
  "5bo6bo$bo3bo3bo2bo$4b2o2bobo$2b3o7bo$b2obob4o2bo$2bo2b5o$b2obob4o2bo$2b3o7bo$4b2o2bobo$"        \
  "bo3bo3bo2bo$5bo6bo!"
#define ACORN "bo$3bo$2o2b3o!"

/* Cells to toggle, as RLE whose top left is at (x, y). */
typedef struct
{
  const char *rle;
  gint64 x, y;
} Move;

static void
play (LifeWorkspace *workspace, Move move)
{
  g_autoptr (LifePattern) pattern = make_pattern (move.rle, "B3/S23");
  g_autoptr (GArray) list = life_cells_list (pattern->cells, NULL);

  for (const LifeCell *cell = (LifeCell *) list->data; cell < (LifeCell *) list->data + list->len;
       cell++)
    life_run_command (life_workspace_get_controller (workspace), "toggle-cell",
                      &(LifeArgument){ .cell = { cell->x + move.x, cell->y + move.y, 1 } });
}

static void
count_cb (guint *count)
{
  ++*count;
}

static void
assert_answer (LifeWorkspace *workspace, const char *reason)
{
  LifeLesson *lesson = life_workspace_get_lesson (workspace);
  guint n_messages = 0;
  const gulong handler =
      g_signal_connect_swapped (lesson, "notify::message", G_CALLBACK (count_cb), &n_messages);

  life_lesson_check (lesson);
  WAIT_UNTIL (n_messages > 0);
  g_signal_handler_disconnect (lesson, handler);
  if (life_lesson_is_solved (lesson) != (reason == SOLVED)
      || !strstr (life_lesson_get_message (lesson), reason ?: ""))
    g_error ("%s: expected %s, but got: %s", life_lesson_get_exercise (lesson)->title,
             reason ?: "praise", life_lesson_get_message (lesson));
}

/* Each is failed as it starts, failed again after a wrong move, and solved as its hint says. */
static void
test_course (void)
{
  static const struct
  {
    Move wrong;
    const char *reason;
    Move right;
  } answers[LIFE_COURSE_LENGTH] = {
    { { "bo!" }, "too few", { "bo$o!" } },
    { { "o!", 9, 9 }, "no empty square", { "o!", 2 } },
    { { "o!" }, "no cell has four", { "o!", 2 } },
    { { "o!", 2 }, "does not come back", { "o!", 1, 1 } },
    { { "$o!" }, "does not come back", { "o!", 2 } },
    { { "o!" }, "Not yet", { "o!", 2, 2 } },
    { { "o!", 90 }, "still fires", { "o!", 14, 5 } },
    { { "o!", 0, 4 }, "gate is broken" },
    { { "o!", 30 }, "do not turn into", { PAST_OF_HI, -2, -2 } },

    { { "2o!" }, "given is gone", { "o!", -2, -1 } },
    { { "4o$o2bo3$o2bo!", 0, -3 }, "Not yet", { "2b2o$2b2o3$o2bo!", 0, -3 } },
    { { "o!", 20 }, "how it ends: Spaceship", { "o!", -1 } },
    { { BLOCK }, "score: 4 cells. Can you get more", { "3o$bo!" } },
    { { "o!", 0, 1 }, "Not yet", { "$o$4bo$3bo!" } },
    { { "o!", 20 }, "how it ends: Still life", { "o$2o!", -1, -1 } },
    { { "6o!" }, "Too many cells have changed: 6", { R_PENTOMINO } },
    { { BLINKER }, "period is 2, and should be 3", { "5ob5o!" } },
    { { "2bo4bo$2ob4ob2o$2bo4bo!" }, "works, with 12 cells", { "10o!" } },
    { { "o!", 30 }, "how it ends: Oscillator", { "o!", 0, -1 } },
    { { BLOCK, -10, 4 }, "works, with 4 cells", { "2o$o!", -10, 4 } },
    { { "o!", 90 }, "grows for ever", { "2o$o$b3o$3bo!", 30, 17 } },
    { { BLOCK }, "how it ends: Still life", { DIEHARD } },
    { { R_PENTOMINO }, "score: 6 spaceships", { ACORN } },
    { { R_PENTOMINO }, "score: 1,103 generations", { ACORN } },
  };

  for (guint i = 0; i < LIFE_COURSE_LENGTH; i++)
    {
      g_autoptr (LifeWorkspace) workspace = workspace_new (BLOCK, "B36/S23:T20,20");
      LifeLesson *lesson = life_workspace_get_lesson (workspace);
      guint index;

      life_lesson_begin (lesson, i);
      g_assert_true (life_lesson_get_index (lesson, &index));
      g_assert_cmpuint (index, ==, i);
      life_player_halt (life_workspace_get_player (workspace));
      assert_answer (workspace, "Not yet");
      play (workspace, answers[i].wrong);
      assert_answer (workspace, answers[i].reason);

      life_lesson_start_over (lesson);
      life_player_halt (life_workspace_get_player (workspace));
      for (guint input = 0; input < 2 && !answers[i].right.rle; input++)
        {
          g_autoptr (LifeCells) cells = life_gate_set_input (
              LIFE_GATE_AND, life_workspace_get_pattern (workspace)->cells, input, TRUE);

          assert_answer (workspace, "stays dark");
          life_run_command (life_workspace_get_controller (workspace), "set-cells",
                            &(LifeArgument){ .cells = cells });
        }
      play (workspace, answers[i].right.rle ? answers[i].right : (Move){ "!" });
      assert_answer (workspace, SOLVED);
      g_assert_false (life_document_get_modified (life_workspace_get_document (workspace)));
      g_assert_false (life_document_has_work (life_workspace_get_document (workspace)));
      play (workspace, (Move){ "o!", -40 });
      g_assert_false (life_lesson_is_solved (lesson));
    }
}

static LifeWorkspace *
open_text (const char *text)
{
  LifeWorkspace *workspace = workspace_new ("!", "B3/S23");
  g_autoptr (GFile) file = make_file ("exercise.rle", text);
  g_autoptr (LifeLoaded) loaded = life_load_file (file, NULL, NULL);

  life_document_open (life_workspace_get_document (workspace), loaded, file);
  return workspace;
}

static const LifeExercise *
get_exercise (LifeWorkspace *workspace)
{
  return life_document_get_exercise (life_workspace_get_document (workspace));
}

static void
test_text_stays_text (void)
{
  static const char *const texts[] = {
    "<b>Fish & chips</b> %s %n",
    "Goal: vanish",
    "Start",
    "x = 3, y = 1, rule = B2/S 3o!",
    "@RULE Mine",
    "#N Other",
    "<svg> [[ ZOOM 4 ]]",
    "مرحبا 🙂",
    "=SUM(A1)",
    "#CXRLE Pos=4,4",
  };
  g_autoptr (LifePattern) pattern = make_pattern (BLINKER, "B36/S23:T20,20");
  const LifeTerms terms = { life_find_goal ("pulse"), 3, 9, TRUE };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (texts); i++)
    {
      const char *text = texts[i / 2];
      g_autoptr (LifePattern) made = life_pattern_with_exercise (pattern, text, text, text, &terms);
      g_autofree char *saved = life_save_text (
          made, i % 2 ? LIFE_FORMAT_MACROCELL : LIFE_FORMAT_RLE, G_MAXSIZE, NULL, NULL);
      g_autoptr (LifeWorkspace) workspace = open_text (saved);
      const LifeExercise *exercise = get_exercise (workspace);

      g_assert_cmpstr (exercise->title, ==, text);
      g_assert_cmpstr (exercise->task, ==, text);
      g_assert_cmpstr (exercise->hint, ==, text);
      g_assert_true (exercise->terms.goal == terms.goal && exercise->terms.period == 3
                     && exercise->terms.max_changes == 9 && exercise->terms.keeps_cells);
      life_assert_same_pattern (exercise->start, pattern);
    }
}

static void
test_typed_by_hand (void)
{
  g_autoptr (LifeWorkspace) workspace =
      open_text ("#C task:Make it\r\n#C   TASK: still.  \r\n#C goal:  Still \r\n#C Changes: "
                 "1,000\r\nx = 2, y = 2\r\n2o$o!\r\n");

  g_assert_cmpstr (get_exercise (workspace)->task, ==, "Make it still.");
  g_assert_cmpuint (get_exercise (workspace)->terms.max_changes, ==, 1000);
  g_assert_false (life_document_can_save (life_workspace_get_document (workspace)));
}

static void
test_what_is_no_exercise (void)
{
  static const char *const cases[][2] = {
    { "#C Goal: still\no!" },
    { "#C Task: Think\no!" },
    { "#C Task: Think\n#C Goal: fly\no!", "“fly” is not known" },
    { "#C Task: Think\n#C Goal: still\n#C Changes: few\no!", "“Changes” must be a number" },
    { "#C Task: Think\n#C Goal: still\nx = 1, y = 1\n20001o!", "at most 20,000" },
    { "#C Task: Think\n#C Goal: still\n#C Given: ?\no!", "cannot be read" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LifeLoaded) loaded = life_load_text (cases[i][0], NULL, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (life_exercise_read (loaded->pattern, &error));
      g_assert_true (cases[i][1] ? error && strstr (error->message, cases[i][1]) : !error);
    }
}

/* The teacher's Check counts the changes from the start, even if a forum drops the position. */
static void
test_an_answer_is_handed_in (void)
{
  g_autoptr (LifeWorkspace) pupil = open_text (
      "#C Task: Clear it\n#C Goal: vanish\n#C Beat: 2\n#C Keep: yes\nx = 2, y = 2\n2o$2o!");
  g_autoptr (LifePattern) answer = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (GString) posted = NULL;

  play (pupil, (Move){ "o8$o!", -2, -9 });
  answer = life_document_dup_pattern (life_workspace_get_document (pupil), LIFE_SAVE_DEFAULT);
  saved = life_save_text (answer, LIFE_FORMAT_RLE, G_MAXSIZE, NULL, NULL);
  posted = g_string_new (saved);
  g_assert_cmpuint (g_string_replace (posted, "#CXRLE Pos=-2,-9\n", "", 1), ==, 1);
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (LifeWorkspace) teacher = open_text (i ? posted->str : saved);

      assert_answer (teacher, "works, with 2 cells");
      g_assert_true (life_document_can_save (life_workspace_get_document (teacher)));
      life_lesson_start_over (life_workspace_get_lesson (teacher));
      g_assert_cmpuint (life_cells_count (life_workspace_get_pattern (teacher)->cells), ==, 4);
      g_assert_false (life_document_can_save (life_workspace_get_document (teacher)));
    }
}

static void
test_ending_and_undoing (void)
{
  g_autoptr (LifeWorkspace) workspace = workspace_new ("!", "B3/S23");
  LifeController *controller = life_workspace_get_controller (workspace);
  g_autoptr (LifeRule) other = life_rule_parse ("B36/S23", NULL, NULL);

  life_lesson_begin (life_workspace_get_lesson (workspace), 1);
  g_assert_false (life_workspace_is_free (workspace));
  life_run_command (controller, "set-rule", &(LifeArgument){ .rule = other });
  assert_answer (workspace, "rule or the grid has changed");
  life_lesson_end (life_workspace_get_lesson (workspace));
  g_assert_null (get_exercise (workspace));
  g_assert_cmpstr (life_workspace_get_pattern (workspace)->comments, ==, "");
  life_run_command (controller, "undo", NULL);
  g_assert_cmpstr (get_exercise (workspace)->title, ==, "Cause a birth");
}

/* Otherwise a drawing would no longer be asked about. */
static void
test_typed_notes_make_no_lesson (void)
{
  g_autoptr (Rig) rig = rig_new (BLOCK, "B3/S23");

  rig_set_notes (rig, "Mine", "", "Task: Think\nGoal: still");
  g_assert_null (life_document_get_exercise (rig->document));
  g_assert_true (life_document_has_work (rig->document));
}

void
add_tests (void)
{
  g_test_add_func ("/lesson/course", test_course);
  add_file_test ("/lesson/text-stays-text", test_text_stays_text);
  add_file_test ("/lesson/typed-by-hand", test_typed_by_hand);
  g_test_add_func ("/lesson/what-is-no-exercise", test_what_is_no_exercise);
  add_file_test ("/lesson/an-answer-is-handed-in", test_an_answer_is_handed_in);
  g_test_add_func ("/lesson/ending-and-undoing", test_ending_and_undoing);
  g_test_add_func ("/lesson/typed-notes-make-no-lesson", test_typed_notes_make_no_lesson);
}
