/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/learn/life-lesson.h"

#include "commands/life-object.h"
#include "core/life-builder.h"
#include "model/learn/life-gate.h"

#include <glib/gi18n.h>

/* Cells of room around the start. A challenge is solved by building beside it. */
#define LESSON_MARGIN 3
#define CHALLENGE_MARGIN 7

struct _LifeLesson
{
  GObject parent_instance;

  LifeDocument *document;
  LifeController *controller; /* The document's */
  LifeCamera *camera;
  LifeScene *scene;
  LifeCursor *cursor;
  GSettings *settings;
  LifeQuery *check;
  char *message;
  gboolean is_solved;
};

typedef struct
{
  LifeTerms terms;
  LifePattern *start;
} Check;

enum
{
  PROP_EXERCISE = 1,
  PROP_MESSAGE,
  PROP_SETTINGS,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifeLesson, life_lesson, G_TYPE_OBJECT)

const LifeExercise *
life_lesson_get_exercise (LifeLesson *self)
{
  return life_document_get_exercise (self->document);
}

gboolean
life_lesson_get_index (LifeLesson *self, guint *index)
{
  return life_lesson_get_exercise (self)
         && life_course_find (life_lesson_get_exercise (self), index);
}

char *
life_lesson_dup_heading (LifeLesson *self)
{
  const char *title = life_lesson_get_exercise (self)->title;
  guint index;

  if (!life_lesson_get_index (self, &index))
    return g_strdup (title);
  if (index < LIFE_N_LESSONS)
    return g_strdup_printf (_ ("Lesson %u of %u: %s"), index + 1, LIFE_N_LESSONS, title);
  return g_strdup_printf (_ ("Challenge %u of %u: %s"), index + 1 - LIFE_N_LESSONS,
                          LIFE_N_CHALLENGES, title);
}

char *
life_lesson_dup_terms (LifeLesson *self)
{
  const LifeTerms *terms = &life_lesson_get_exercise (self)->terms;
  g_autofree char *line = life_terms_describe (terms);
  g_autofree char *score = NULL;
  g_autofree char *own = NULL;
  guint64 best;
  guint index;

  if (life_lesson_get_exercise (self)->is_answer && !life_lesson_get_exercise (self)->course_id)
    return g_strjoin (" · ", _ ("An answer: Start Over shows what was given"), *line ? line : NULL,
                      NULL);
  if (terms->to_beat == 0 || !self->settings || !life_lesson_get_index (self, &index)
      || !life_course_get_best (self->settings, index, &best))
    return g_steal_pointer (&line);
  score = life_score_describe (terms->goal->measure, best);
  own = g_strdup_printf (_ ("Your best: %s"), score);
  return g_strjoin (" · ", line, own, NULL);
}

const char *
life_lesson_get_message (LifeLesson *self)
{
  return self->message ?: "";
}

gboolean
life_lesson_is_solved (LifeLesson *self)
{
  return self->is_solved;
}

/* Takes over @message, which may be NULL. */
static void
say (LifeLesson *self, char *message, gboolean is_solved)
{
  g_free (self->message);
  self->message = message;
  self->is_solved = is_solved;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MESSAGE]);
}

/* What was said of the cells no longer holds. A hint does. */
static void
edited_cb (LifeLesson *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (self);

  life_query_cancel (self->check);
  if (self->message && !(exercise && g_str_equal (self->message, exercise->hint)))
    say (self, NULL, FALSE);
}

static void
frame (LifeLesson *self, const LifeExercise *exercise)
{
  const LifePattern *shown = life_controller_get_pattern (self->controller);
  LifeRect rect, answer;
  LifeGate gate;

  if (life_gate_recognise (shown, &gate))
    {
      rect = life_gate_get_rect (gate);
      life_camera_fill_with_rect (self->camera, &rect);
      life_player_set_speed (life_controller_get_player (self->controller), LIFE_SPEED_FRAME_RATE);
      life_player_set_running (life_controller_get_player (self->controller), TRUE);
      return;
    }
  life_cells_get_rect (exercise->start->cells, &rect);
  if (life_cells_get_rect (shown->cells, &answer))
    rect = life_rect_enclose (&rect, &answer);
  if (life_rect_is_empty (&rect))
    rect = (LifeRect){ 0, 0, 1, 1 };
  rect = life_rect_grow (&rect, exercise->terms.to_beat > 0 ? CHALLENGE_MARGIN : LESSON_MARGIN);
  life_camera_show_rect (self->camera, &rect);
}

static void
set_stage (LifeLesson *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (self);

  say (self, NULL, FALSE);
  if (exercise)
    {
      g_object_set (self->scene, "explain", FALSE, NULL);
      g_object_set (self->camera, "follow", FALSE, NULL);
      g_object_set (self->cursor, "tool", LIFE_TOOL_DRAW, NULL);
      frame (self, exercise);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EXERCISE]);
}

void
life_lesson_begin (LifeLesson *self, guint index)
{
  g_autoptr (LifeExercise) exercise = life_course_load (index);
  g_autoptr (LifeDocumentOrigin) origin = life_document_origin_new (NULL);

  life_run_command (self->controller, "borrow",
                    &(LifeArgument){ .pattern = exercise->start, .origin = origin });
}

void
life_lesson_start_over (LifeLesson *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (self);
  const LifeDocumentOrigin *old =
      life_undo_stack_get_origin (life_controller_get_undo_stack (self->controller));
  g_autoptr (LifeDocumentOrigin) origin = life_document_origin_new (NULL);

  if (!exercise)
    return;
  if (old->file)
    life_document_origin_set_file (origin, old->file, old->etag, exercise->start);
  life_run_command (self->controller, "borrow",
                    &(LifeArgument){ .pattern = exercise->start, .origin = origin });
}

void
life_lesson_end (LifeLesson *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (self);
  g_autoptr (LifePattern) plain =
      exercise ? life_exercise_strip (exercise, life_controller_get_pattern (self->controller))
               : NULL;
  g_autoptr (LifeDocumentOrigin) origin = life_document_origin_new (NULL);

  if (plain)
    life_run_command (self->controller, "borrow",
                      &(LifeArgument){ .pattern = plain, .origin = origin });
}

void
life_lesson_show_hint (LifeLesson *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (self);

  if (exercise && *exercise->hint)
    say (self, g_strdup (exercise->hint), FALSE);
}

static void
check_clear (gpointer data)
{
  life_pattern_unref (((Check *) data)->start);
}

static gpointer
run_check (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const Check *check = question->options;
  guint64 score = 0;

  return life_terms_check (&check->terms, check->start, question->pattern, &score, job, error)
             ? g_memdup2 (&score, sizeof score)
             : NULL;
}

/* The answer is what was drawn, however far it has run since. */
void
life_lesson_check (LifeLesson *self)
{
  static const LifeQuestionKind kind = { run_check, g_free, LIFE_SHARE_FILE,
                                         .options_size = sizeof (Check),
                                         .clear_options = check_clear };
  const LifeExercise *exercise = life_lesson_get_exercise (self);
  g_autoptr (LifePattern) answer =
      life_undo_stack_dup_document (life_controller_get_undo_stack (self->controller));

  if (exercise)
    life_query_ask (self->check, &kind, answer,
                    &(Check){ exercise->terms, life_pattern_ref (exercise->start) });
}

static void
reward (LifeLesson *self, const LifeExercise *exercise, const char *score)
{
  const LifeTerms *terms = &exercise->terms;
  const char *praise = *exercise->praise ? exercise->praise : _ ("That is right. Well done!");
  /* Translators: %s is a score, such as "7 cells" */
  g_autofree char *result = g_strdup_printf (
      terms->to_beat > 0 ? _ ("You won! Your score: %s.") : _ ("Your score: %s."), score);

  say (self,
       terms->to_beat > 0 || terms->goal->measure != LIFE_MEASURE_CHANGES
           ? g_strjoin (" ", result, praise, NULL)
           : g_strdup (praise),
       TRUE);
  if (terms->goal->reward == LIFE_REWARD_EXPLAIN)
    g_object_set (self->scene, "explain", TRUE, NULL);
  else if (terms->goal->reward == LIFE_REWARD_FOLLOW)
    g_object_set (self->camera, "follow", TRUE, NULL);
}

/* The grid may show a later generation, of which the reason is not true. */
static char *
explain_failure (LifeLesson *self, const GError *error)
{
  const gboolean shows_later =
      life_document_has_moved (self->document)
      && !life_model_get_running (life_document_get_model (self->document));

  return g_strjoin (" ", error->message,
                    shows_later ? _ ("Check starts from the cells as you drew them.") : NULL, NULL);
}

static void
checked_cb (LifeLesson *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (self);
  const GError *error = life_query_get_error (self->check);

  if (error)
    {
      say (self, explain_failure (self, error), FALSE);
      return;
    }

  const guint64 score = *(const guint64 *) life_query_get_result (self->check);
  const LifeMeasure measure = exercise->terms.goal->measure;
  g_autofree char *words = life_score_describe (measure, score);
  guint index;

  if (self->settings && life_lesson_get_index (self, &index))
    life_course_record (self->settings, index, measure, score);
  if (measure == LIFE_MEASURE_CHANGES && score == 0)
    say (self, g_strdup (_ ("No cell has changed: these met the goal as they were given.")), FALSE);
  else if (exercise->terms.to_beat == 0
           || life_score_is_better (measure, score, exercise->terms.to_beat))
    reward (self, exercise, words);
  else
    say (self,
         g_strdup_printf (measure == LIFE_MEASURE_CHANGES
                              ? _ ("It works, with %s. Can you do it with fewer?")
                              : _ ("Your score: %s. Can you get more?"),
                          words),
         FALSE);
}

static void
life_lesson_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EXERCISE)
    g_value_set_pointer (value, (gpointer) life_lesson_get_exercise (LIFE_LESSON (object)));
  else
    g_value_set_string (value, life_lesson_get_message (LIFE_LESSON (object)));
}

static void
life_lesson_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&LIFE_LESSON (object)->settings, g_value_get_object (value));
}

static void
life_lesson_finalize (GObject *object)
{
  LifeLesson *self = LIFE_LESSON (object);

  g_free (self->message);
  g_object_unref (self->check);
  g_clear_object (&self->settings);
  g_object_unref (self->cursor);
  g_object_unref (self->scene);
  g_object_unref (self->camera);
  g_object_unref (self->document);
  G_OBJECT_CLASS (life_lesson_parent_class)->finalize (object);
}

static void
life_lesson_class_init (LifeLessonClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_lesson_get_property;
  object_class->set_property = life_lesson_set_property;
  object_class->finalize = life_lesson_finalize;
  properties[PROP_EXERCISE] = g_param_spec_pointer ("exercise", NULL, NULL, LIFE_PARAM_READ);
  properties[PROP_MESSAGE] = g_param_spec_string ("message", NULL, NULL, "", LIFE_PARAM_READ);
  properties[PROP_SETTINGS] =
      g_param_spec_object ("settings", NULL, NULL, G_TYPE_SETTINGS, G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
life_lesson_init (LifeLesson *self)
{
}

LifeLesson *
life_lesson_new (LifeDocument *document, LifeCamera *camera, LifeScene *scene, LifeCursor *cursor)
{
  LifeLesson *self = g_object_new (LIFE_TYPE_LESSON, NULL);

  self->document = g_object_ref (document);
  self->controller = life_model_get_controller (life_document_get_model (document));
  self->camera = g_object_ref (camera);
  self->scene = g_object_ref (scene);
  self->cursor = g_object_ref (cursor);
  self->check = life_query_new (life_controller_get_budget (self->controller), NULL);
  life_listen (self->check, "finished", checked_cb, self);
  life_listen (self->controller, "edited", edited_cb, self);
  life_listen (self->controller, "replaced", set_stage, self);
  return self;
}

LifePattern *
life_block_pattern_new (const char *block)
{
  g_autoptr (LifeCells) cells = NULL;
  guint8 states[9];

  if (strlen (block) != sizeof states)
    return NULL;
  for (gsize i = 0; i < sizeof states; i++)
    states[i] = block[i] == 'O';
  cells = life_cells_new_from_states (&(LifeRect){ -1, -1, 3, 3 }, states);
  return life_pattern_new (cells, NULL, NULL);
}
