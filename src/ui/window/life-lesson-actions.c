/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/life-lesson-actions.h"

#include "commands/life-object.h"
#include "ui/common/life-actions.h"
#include "ui/learn/life-course-dialog.h"

#include <glib/gi18n.h>

struct _LifeLessonActions
{
  GObject parent_instance;

  GActionMap *window; /* These three outlive it */
  LifeTabs *tabs;
  LifeOpener *opener;
  GSettings *settings;
  GSignalGroup *page_signals;
};

G_DEFINE_FINAL_TYPE (LifeLessonActions, life_lesson_actions, G_TYPE_OBJECT)

static LifeWorkspace *
get_workspace (LifeLessonActions *self)
{
  return life_page_get_workspace (life_tabs_get_page (self->tabs));
}

static LifeLesson *
get_lesson (LifeLessonActions *self)
{
  return life_workspace_get_lesson (get_workspace (self));
}

static void
show_list (LifeLessonActions *self)
{
  guint index;

  if (!life_lesson_get_index (get_lesson (self), &index))
    index = life_course_find_unsolved_lesson (self->settings);
  life_course_dialog_present (GTK_WIDGET (self->tabs), self->settings, index);
}

static void
learn (LifeLessonActions *self)
{
  const guint index = life_course_find_unsolved_lesson (self->settings);

  if (life_opener_return_to_course (self->opener))
    return;
  if (index < LIFE_N_LESSONS)
    life_opener_open_lesson (self->opener, index);
  else
    show_list (self);
}

static void
open_lesson_cb (GSimpleAction *action, GVariant *index, gpointer self)
{
  if (g_variant_get_uint32 (index) < LIFE_COURSE_LENGTH)
    life_opener_open_lesson (LIFE_LESSON_ACTIONS (self)->opener, g_variant_get_uint32 (index));
}

static void
go_back (LifeLessonActions *self)
{
  guint index;

  if (life_lesson_get_index (get_lesson (self), &index) && index > 0)
    life_lesson_begin (get_lesson (self), index - 1);
}

/* The lessons and the challenges both end at the list, on the first challenge. */
static void
go_on (LifeLessonActions *self)
{
  guint index;

  if (!life_lesson_get_index (get_lesson (self), &index))
    return;
  if (index + 1 != LIFE_N_LESSONS && index + 1 != LIFE_COURSE_LENGTH)
    life_lesson_begin (get_lesson (self), index + 1);
  else
    {
      life_player_set_running (life_workspace_get_player (get_workspace (self)), FALSE);
      life_course_dialog_present (GTK_WIDGET (self->tabs), self->settings, LIFE_N_LESSONS);
    }
}

static void
check (LifeLessonActions *self)
{
  LifePrediction *prediction = life_workspace_get_prediction (get_workspace (self));
  guint index;

  if (life_prediction_is_checked (prediction))
    life_run_command (life_workspace_get_controller (get_workspace (self)), "step", NULL);
  else if (life_prediction_is_active (prediction))
    life_prediction_check (prediction);
  else if (life_lesson_is_solved (get_lesson (self))
           && life_lesson_get_index (get_lesson (self), &index))
    go_on (self);
  else
    life_lesson_check (get_lesson (self));
}

static void
show_hint (LifeLessonActions *self)
{
  life_lesson_show_hint (get_lesson (self));
}

static void
read_task (LifeLessonActions *self)
{
  life_page_read_task (life_tabs_get_page (self->tabs));
}

static void
start_over (LifeLessonActions *self)
{
  life_lesson_start_over (get_lesson (self));
}

static void
end (LifeLessonActions *self)
{
  life_lesson_end (get_lesson (self));
  life_focus_grid (GTK_WIDGET (self->tabs));
}

static void
update (LifeLessonActions *self)
{
  const LifeExercise *exercise = life_lesson_get_exercise (get_lesson (self));
  const char *no_lesson = exercise ? NULL : _ ("This tab is not a lesson");
  const char *no_task = life_page_sets_task (life_tabs_get_page (self->tabs)) ? NULL : no_lesson;
  guint index;
  const gboolean in_course = life_lesson_get_index (get_lesson (self), &index);

  life_set_obstacle (self->window, "check", no_task);
  life_set_obstacle (self->window, "read-task", no_lesson);
  life_set_obstacle (self->window, "start-over", no_lesson);
  life_set_obstacle (self->window, "end-lesson", no_lesson);
  life_set_obstacle (self->window, "hint",
                     exercise && !*exercise->hint ? _ ("This exercise has no hint") : no_lesson);
  life_enable_action (self->window, "previous-lesson", in_course && index > 0);
  life_enable_action (self->window, "next-lesson", in_course);
}

static void
switched_cb (LifeLessonActions *self)
{
  g_signal_group_set_target (self->page_signals, life_tabs_get_page (self->tabs));
  update (self);
}

static void
life_lesson_actions_finalize (GObject *object)
{
  g_object_unref (LIFE_LESSON_ACTIONS (object)->page_signals);
  g_object_unref (LIFE_LESSON_ACTIONS (object)->settings);
  G_OBJECT_CLASS (life_lesson_actions_parent_class)->finalize (object);
}

static void
life_lesson_actions_class_init (LifeLessonActionsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = life_lesson_actions_finalize;
}

static void
life_lesson_actions_init (LifeLessonActions *self)
{
  self->page_signals = g_signal_group_new (LIFE_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "notify::title", G_CALLBACK (update), self);
}

LifeLessonActions *
life_lesson_actions_new (GActionMap *window, LifeTabs *tabs, LifeOpener *opener,
                         GSettings *settings)
{
  static const GActionEntry with_parameter[] = { { "open-lesson", open_lesson_cb, "u" } };
  LifeLessonActions *self = g_object_new (LIFE_TYPE_LESSON_ACTIONS, NULL);
  const LifeAction actions[] = {
    { "learn", G_CALLBACK (learn), self },
    { "lessons", G_CALLBACK (show_list), self },
    { "check", G_CALLBACK (check), self },
    { "hint", G_CALLBACK (show_hint), self },
    { "read-task", G_CALLBACK (read_task), self },
    { "start-over", G_CALLBACK (start_over), self },
    { "previous-lesson", G_CALLBACK (go_back), self },
    { "next-lesson", G_CALLBACK (go_on), self },
    { "end-lesson", G_CALLBACK (end), self },
  };

  self->window = window;
  self->tabs = tabs;
  self->opener = opener;
  self->settings = g_object_ref (settings);
  life_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (window, with_parameter, G_N_ELEMENTS (with_parameter), self);
  life_listen (tabs, "notify::page", switched_cb, self);
  return self;
}
