/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/life-course-dialog.h"

#include "model/learn/life-course.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-speech.h"

#include <glib/gi18n.h>

struct _LifeCourseDialog
{
  AdwWindow parent_instance;

  AdwPreferencesGroup *lessons, *challenges;
};

G_DEFINE_FINAL_TYPE (LifeCourseDialog, life_course_dialog, ADW_TYPE_WINDOW)

static char *
describe_score (GSettings *settings, guint index, const LifeTerms *terms)
{
  g_autofree char *score = NULL;
  guint64 best;

  if (terms->to_beat == 0 || !life_course_get_best (settings, index, &best))
    return life_terms_describe (&(LifeTerms){ terms->goal, .to_beat = terms->to_beat });
  score = life_score_describe (terms->goal->measure, best);
  return g_strdup_printf (_ ("Your best: %s"), score);
}

static GtkWidget *
make_row (GSettings *settings, guint index, gboolean *is_solved)
{
  g_autoptr (LifeExercise) exercise = life_course_load (index);
  g_autofree char *score = describe_score (settings, index, &exercise->terms);
  g_autofree char *number =
      g_strdup_printf ("%u", 1 + index - (index < LIFE_N_LESSONS ? 0 : LIFE_N_LESSONS));
  g_autofree char *spoken = NULL;
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", exercise->title, "subtitle",
                    score, "activatable", TRUE, "action-target", g_variant_new_uint32 (index),
                    "action-name", "win.open-lesson", NULL);

  *is_solved = life_course_is_solved (settings, index, &exercise->terms);
  adw_action_row_add_prefix (
      row, g_object_new (GTK_TYPE_LABEL, "label", number, "width-chars", 2, "css-classes",
                         (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  if (*is_solved)
    adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, "icon-name",
                                                  "object-select-symbolic", "css-classes",
                                                  (const char *[]){ "success", NULL }, NULL));
  spoken = g_strjoin (". ", *is_solved ? _ ("Solved") : _ ("Not solved yet"), *score ? score : NULL,
                      NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken,
                                  -1);
  return GTK_WIDGET (row);
}

/* Returns the row of @wanted if it is one of these. */
static GtkWidget *
fill_group (AdwPreferencesGroup *group, GSettings *settings, guint first, guint count, guint wanted)
{
  g_autofree char *summary = NULL;
  GtkWidget *found = NULL;
  guint n_solved = 0;

  for (guint index = first; index < first + count; index++)
    {
      gboolean is_solved;
      GtkWidget *row = make_row (settings, index, &is_solved);

      adw_preferences_group_add (group, row);
      n_solved += is_solved;
      found = index == wanted ? row : found;
    }
  summary = g_strdup_printf (
      n_solved == count ? _ ("All solved. Well done!") : _ ("%u of %u solved"), n_solved, count);
  adw_preferences_group_set_description (group, summary);
  return found;
}

/* The list can scroll to the row only once it has been laid out. */
static gboolean
focus_cb (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (row);
  return G_SOURCE_REMOVE;
}

void
life_course_dialog_present (GtkWidget *parent, GSettings *settings, guint index)
{
  LifeCourseDialog *self = g_object_new (LIFE_TYPE_COURSE_DIALOG, NULL);
  GtkWidget *lesson = fill_group (self->lessons, settings, 0, LIFE_N_LESSONS, index);
  GtkWidget *challenge =
      fill_group (self->challenges, settings, LIFE_N_LESSONS, LIFE_N_CHALLENGES, index);

  /* The lessons are out of sight by then, and the praise with them. */
  if (index == LIFE_N_LESSONS && life_course_find_unsolved_lesson (settings) == LIFE_N_LESSONS)
    {
      g_autofree char *praise =
          g_strjoin (" ", _ ("You have solved every lesson. Now for the challenges!"),
                     adw_preferences_group_get_description (self->challenges), NULL);

      adw_preferences_group_set_description (self->challenges, praise);
      life_speak (self, praise);
    }
  life_dialog_fit (GTK_WINDOW (self), parent);
  gtk_widget_add_tick_callback (lesson ?: challenge, focus_cb, NULL, NULL);
  gtk_window_present (GTK_WINDOW (self));
}

static void
life_course_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_COURSE_DIALOG);
  G_OBJECT_CLASS (life_course_dialog_parent_class)->dispose (object);
}

static void
life_course_dialog_class_init (LifeCourseDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_course_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "win.open-lesson", "u", life_hand_over_action);
  gtk_widget_class_install_action (widget_class, "win.make-exercise", NULL, life_hand_over_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-course-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCourseDialog, lessons);
  gtk_widget_class_bind_template_child (widget_class, LifeCourseDialog, challenges);
}

static void
life_course_dialog_init (LifeCourseDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
