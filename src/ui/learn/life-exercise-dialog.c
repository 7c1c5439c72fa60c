/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/learn/life-exercise-dialog.h"

#include "commands/life-object.h"
#include "core/life-error.h"
#include "core/life-text.h"
#include "model/document/life-file-name.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-files.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

/* On the page: the LifeExercise that the dialog last held, so that closing it loses no typing. */
#define DRAFT "life-exercise-draft"

struct _LifeExerciseDialog
{
  AdwWindow parent_instance;

  LifePage *page;
  LifePattern *pattern;
  LifeQuery *trial, *saving; /* NULL until it is set up, and once it has closed */
  GFile *file;

  GtkWidget *save_button, *period_row, *target_row;
  GtkEditable *title_row, *task_row, *hint_row;
  AdwComboRow *goal_row;
  GtkSpinButton *period, *target, *changes;
  GtkSwitch *keep;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (LifeExerciseDialog, life_exercise_dialog, ADW_TYPE_WINDOW)

static LifeTerms
get_terms (LifeExerciseDialog *self)
{
  const LifeGoal *goal = &life_list_goals ()[adw_combo_row_get_selected (self->goal_row)];

  return (LifeTerms){
    goal, goal->takes_period ? gtk_spin_button_get_value_as_int (self->period) : 0,
    gtk_spin_button_get_value_as_int (self->changes), gtk_switch_get_active (self->keep),
    goal->measure == LIFE_MEASURE_CHANGES ? 0 : gtk_spin_button_get_value_as_int (self->target)
  };
}

static LifePattern *
make_exercise (LifeExerciseDialog *self)
{
  const LifeTerms terms = get_terms (self);

  return life_pattern_with_exercise (self->pattern, gtk_editable_get_text (self->title_row),
                                     gtk_editable_get_text (self->task_row),
                                     gtk_editable_get_text (self->hint_row), &terms);
}

/* It has a result only if there would be nothing to do. */
static gpointer
try_start (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const LifeTerms *terms = question->options;
  guint64 score = 0;

  if (life_terms_check (terms, question->pattern, question->pattern, &score, job, NULL)
      && (terms->to_beat == 0 || score > terms->to_beat))
    return _ ("These cells meet the goal already, so pupils would have nothing to do. Cancel, and "
              "take some away or change them.");
  return NULL;
}

static void
tried_cb (LifeExerciseDialog *self)
{
  const char *note = life_query_get_result (self->trial);
  const gboolean is_new = !gtk_widget_get_visible (GTK_WIDGET (self->note));

  life_label_set_optional_text (self->note, note);
  if (is_new)
    life_speak_labels (GTK_WIDGET (self->note));
}

static void
update (LifeExerciseDialog *self)
{
  static const LifeQuestionKind kind = { try_start, NULL, LIFE_SHARE_ANALYSIS,
                                         .options_size = sizeof (LifeTerms) };

  if (!self->trial)
    return;

  const LifeTerms terms = get_terms (self);
  g_autofree char *task = g_strstrip (g_strdup (gtk_editable_get_text (self->task_row)));

  gtk_widget_set_visible (self->period_row, terms.goal->takes_period);
  gtk_widget_set_visible (self->target_row, terms.goal->measure != LIFE_MEASURE_CHANGES);
  gtk_widget_set_sensitive (self->save_button, *task != '\0');
  gtk_widget_set_tooltip_text (self->save_button, *task ? NULL : _ ("Write a task first"));
  life_query_ask (self->trial, &kind, self->pattern, &terms);
}

static void
saved_cb (LifeExerciseDialog *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autofree char *uri = g_file_get_uri (self->file);

  if (life_query_get_error (self->saving))
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Save the File"),
                       life_query_get_error (self->saving));
      return;
    }
  g_object_set_data (G_OBJECT (self->page), DRAFT, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action (window, "win.open-recent", "s", uri);
}

static gboolean
check_format (GFile *file, const LifePattern *exercise, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *loss = NULL;
  LifeFormat format = LIFE_FORMAT_RLE;

  life_format_from_name (name, &format, NULL);
  loss = life_format_describe_loss (format, exercise);
  return !loss || life_refuse (error, "%s", loss);
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  LifeExerciseDialog *self = LIFE_EXERCISE_DIALOG (source);
  g_autoptr (GFile) file = life_choose_save_file_finish (result);
  g_autoptr (LifePattern) exercise = file && self->saving ? make_exercise (self) : NULL;
  g_autoptr (GError) error = NULL;

  if (!exercise)
    return;
  g_set_object (&self->file, file);
  if (check_format (file, exercise, &error))
    life_ask_pattern_file (self->saving, exercise, file);
  else
    life_show_error (GTK_WIDGET (self), _ ("Save the Exercise as RLE"), error);
}

static void
save_cb (LifeExerciseDialog *self)
{
  const char *title = gtk_editable_get_text (self->title_row);
  g_autofree char *stem = life_file_stem_from_name (*title ? title : _ ("Exercise"));
  g_autofree char *name = g_strconcat (stem, ".rle", NULL);

  gtk_spin_button_update (self->period);
  gtk_spin_button_update (self->target);
  gtk_spin_button_update (self->changes);
  life_choose_save_file_async (GTK_WIDGET (self),
                               life_document_get_file (life_page_get_document (self->page)), name,
                               file_chosen_cb, NULL);
}

static void
fill_in (LifeExerciseDialog *self, const LifeExercise *exercise)
{
  const LifeTerms *terms = &exercise->terms;

  gtk_editable_set_text (self->title_row, *exercise->start->name ? exercise->title : "");
  gtk_editable_set_text (self->task_row, exercise->task);
  gtk_editable_set_text (self->hint_row, exercise->hint);
  if (terms->goal->title)
    adw_combo_row_set_selected (self->goal_row, terms->goal - life_list_goals ());
  gtk_spin_button_set_value (self->period, terms->period);
  gtk_spin_button_set_value (self->changes, terms->max_changes);
  gtk_spin_button_set_value (self->target, (double) terms->to_beat);
  gtk_switch_set_active (self->keep, terms->keeps_cells);
}

static gboolean
life_exercise_dialog_close_request (GtkWindow *window)
{
  LifeExerciseDialog *self = LIFE_EXERCISE_DIALOG (window);
  g_autoptr (LifePattern) draft = make_exercise (self);

  g_object_set_data_full (G_OBJECT (self->page), DRAFT, life_exercise_read (draft, NULL),
                          (GDestroyNotify) life_exercise_free);
  return GTK_WINDOW_CLASS (life_exercise_dialog_parent_class)->close_request (window);
}

void
life_exercise_dialog_present (LifePage *page)
{
  const LifePattern *pattern = life_page_get_pattern (page);
  const LifeExercise *earlier = g_object_get_data (G_OBJECT (page), DRAFT)
                                    ?: life_document_get_exercise (life_page_get_document (page));
  LifeBudget *budget = life_workspace_get_budget (life_page_get_workspace (page));
  LifeExerciseDialog *self;

  if (life_cells_count (pattern->cells) > LIFE_MAX_EXERCISE_CELLS)
    {
      life_page_toast (page, _ ("An exercise can start from at most 20,000 cells"));
      return;
    }
  life_player_halt (life_controller_get_player (life_page_get_controller (page)));
  self = g_object_new (LIFE_TYPE_EXERCISE_DIALOG, NULL);
  self->page = g_object_ref (page);
  pattern = life_page_get_pattern (page);
  self->pattern = life_pattern_new (pattern->cells, pattern->rule, &pattern->grid);
  if (earlier)
    fill_in (self, earlier);
  self->trial = life_query_new (budget, NULL);
  self->saving = life_query_new (budget, NULL);
  life_listen (self->trial, "finished", tried_cb, self);
  life_listen (self->saving, "finished", saved_cb, self);
  update (self);
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->title_row));
}

static void
life_exercise_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&LIFE_EXERCISE_DIALOG (widget)->trial);
  g_clear_object (&LIFE_EXERCISE_DIALOG (widget)->saving);
  GTK_WIDGET_CLASS (life_exercise_dialog_parent_class)->unrealize (widget);
}

static void
life_exercise_dialog_dispose (GObject *object)
{
  LifeExerciseDialog *self = LIFE_EXERCISE_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_EXERCISE_DIALOG);
  g_clear_pointer (&self->pattern, life_pattern_unref);
  g_clear_object (&self->file);
  g_clear_object (&self->page);
  G_OBJECT_CLASS (life_exercise_dialog_parent_class)->dispose (object);
}

static void
life_exercise_dialog_class_init (LifeExerciseDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_exercise_dialog_dispose;
  widget_class->unrealize = life_exercise_dialog_unrealize;
  GTK_WINDOW_CLASS (class)->close_request = life_exercise_dialog_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-exercise-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, period_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, target_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, task_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, hint_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, goal_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, period);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, target);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, changes);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, keep);
  gtk_widget_class_bind_template_child (widget_class, LifeExerciseDialog, note);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
limit_length (GtkEditable *row, int length)
{
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (row)), length);
}

static void
life_exercise_dialog_init (LifeExerciseDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const LifeGoal *goal = life_list_goals (); goal->title; goal++)
    gtk_string_list_append (titles, _ (goal->title));
  adw_combo_row_set_model (self->goal_row, G_LIST_MODEL (titles));
  life_name_rows (GTK_WIDGET (self));
  limit_length (self->title_row, LIFE_MAX_TITLE_LENGTH);
  limit_length (self->task_row, LIFE_MAX_EXERCISE_TEXT);
  limit_length (self->hint_row, LIFE_MAX_EXERCISE_TEXT);
}
