/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/life-lesson-panel.h"

#include "commands/life-object.h"
#include "model/life-workspace.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

struct _LifeLessonPanel
{
  AdwBin parent_instance;

  LifeLesson *lesson;
  LifePrediction *prediction;
  LifeSolutionFinder *finder;

  GtkLabel *title, *task, *terms, *answer;
  GtkWidget *list_button, *check_button, *past_button, *hint_button, *course_buttons, *skip_button;
  AdwBin *slot;
};

G_DEFINE_FINAL_TYPE (LifeLessonPanel, life_lesson_panel, ADW_TYPE_BIN)

AdwBin *
life_lesson_panel_get_slot (LifeLessonPanel *self)
{
  return self->slot;
}

void
life_lesson_panel_read_task (LifeLessonPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  life_speak_labels (GTK_WIDGET (self->title));
  life_speak_labels (GTK_WIDGET (self->task));
  life_speak_labels (GTK_WIDGET (self->terms));
  if (gtk_widget_get_visible (GTK_WIDGET (self->slot)))
    life_speak (self, _ ("Shift+Tab leads to the switches."));
  life_speak (self, _ ("Control+Enter checks, H gives a hint, I describes the grid, and Shift+H "
                       "repeats this."));
}

/* NULL if the button is to check the answer. */
static const char *
get_way_on (LifeLessonPanel *self)
{
  guint index;

  if (!life_lesson_is_solved (self->lesson) || !life_lesson_get_index (self->lesson, &index))
    return NULL;
  return index + 1 < LIFE_N_LESSONS       ? _ ("Next Lesson")
         : index + 1 == LIFE_N_LESSONS    ? _ ("Finish")
         : index + 1 < LIFE_COURSE_LENGTH ? _ ("Next Challenge")
                                          : _ ("Finish");
}

/* The answer keeps its line even when empty, so that the grid stays under the pointer. */
static void
update (LifeLessonPanel *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (self->lesson);
  const gboolean is_solved = life_lesson_is_solved (self->lesson);
  const gboolean offers_search = exercise && g_strcmp0 (exercise->course_id, "past") == 0;
  g_autofree char *terms = exercise ? life_lesson_dup_terms (self->lesson) : NULL;
  guint index;

  /* Predict has a Check of its own. */
  if (!exercise || life_prediction_is_active (self->prediction))
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      return;
    }
  life_label_take_text (self->title, life_lesson_dup_heading (self->lesson));
  gtk_label_set_text (self->task, exercise->task);
  life_label_set_optional_text (self->terms, terms);
  gtk_label_set_text (self->answer, life_lesson_get_message (self->lesson));
  life_widget_set_css_class (GTK_WIDGET (self->answer), "success", is_solved);
  gtk_button_set_label (GTK_BUTTON (self->check_button), get_way_on (self) ?: _ ("Check"));
  /* There is room for only one of the two, and that search is its own hint. */
  gtk_widget_set_visible (self->past_button, offers_search
                                                 && life_solution_finder_get_kind (self->finder)
                                                        == LIFE_SOLVING_NOTHING);
  gtk_widget_set_visible (self->hint_button, *exercise->hint && !offers_search && !is_solved);
  gtk_widget_set_visible (self->skip_button, !is_solved);
  gtk_widget_set_visible (self->course_buttons, life_lesson_get_index (self->lesson, &index));
  gtk_widget_set_visible (self->list_button, life_lesson_get_index (self->lesson, &index));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
message_changed (LifeLessonPanel *self)
{
  update (self);
  life_speak (self, life_lesson_get_message (self->lesson));
  if (get_way_on (self))
    life_speak (self, _ ("Control+Enter goes on."));
}

static void
exercise_changed (LifeLessonPanel *self)
{
  update (self);
  if (!life_lesson_get_exercise (self->lesson))
    return;
  life_focus_grid (GTK_WIDGET (self));
  life_lesson_panel_read_task (self);
}

static void
life_lesson_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeLessonPanel *self = LIFE_LESSON_PANEL (object);

  g_return_if_fail (!self->lesson);
  self->lesson = g_object_ref (life_workspace_get_lesson (g_value_get_object (value)));
  self->prediction = g_object_ref (life_workspace_get_prediction (g_value_get_object (value)));
  self->finder = g_object_ref (life_workspace_get_solution_finder (g_value_get_object (value)));
  life_listen (self->finder, "changed", update, self);
  life_listen (self->prediction, "notify::active", update, self);
  life_listen (self->lesson, "notify::exercise", exercise_changed, self);
  life_listen (self->lesson, "notify::message", message_changed, self);
  update (self);
}

static void
life_lesson_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_LESSON_PANEL);
  g_clear_object (&LIFE_LESSON_PANEL (object)->lesson);
  g_clear_object (&LIFE_LESSON_PANEL (object)->prediction);
  g_clear_object (&LIFE_LESSON_PANEL (object)->finder);
  G_OBJECT_CLASS (life_lesson_panel_parent_class)->dispose (object);
}

static void
life_lesson_panel_class_init (LifeLessonPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_lesson_panel_set_property;
  G_OBJECT_CLASS (class)->dispose = life_lesson_panel_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-lesson-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, title);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, task);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, terms);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, answer);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, list_button);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, check_button);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, past_button);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, hint_button);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, course_buttons);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, skip_button);
  gtk_widget_class_bind_template_child (widget_class, LifeLessonPanel, slot);
}

static void
life_lesson_panel_init (LifeLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (life_lesson_panel_read_task), NULL);
}
