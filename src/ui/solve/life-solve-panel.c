/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/solve/life-solve-panel.h"

#include "commands/life-object.h"
#include "model/life-workspace.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

struct _LifeSolvePanel
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  GtkLabel *title, *words;
  GtkSpinner *spinner;
  GtkWidget *stop_button, *another_button, *past_buttons;
  GtkSpinButton *period;
};

G_DEFINE_FINAL_TYPE (LifeSolvePanel, life_solve_panel, ADW_TYPE_BIN)

static LifeSolutionFinder *
get_solution_finder (LifeSolvePanel *self)
{
  return life_workspace_get_solution_finder (self->workspace);
}

static void
stop_cb (LifeSolvePanel *self)
{
  if (life_solution_finder_is_busy (get_solution_finder (self)))
    life_solution_finder_stop (get_solution_finder (self));
  else
    life_solution_finder_go_on (get_solution_finder (self));
}

static void
another_cb (LifeSolvePanel *self)
{
  life_solution_finder_find_another (get_solution_finder (self));
}

static void
play_cb (LifeSolvePanel *self)
{
  life_solution_finder_play (get_solution_finder (self));
}

static void
period_cb (LifeSolvePanel *self)
{
  life_solution_finder_set_period (get_solution_finder (self),
                                   gtk_spin_button_get_value_as_int (self->period));
}

static void
close_cb (LifeSolvePanel *self)
{
  life_solution_finder_end (get_solution_finder (self));
}

static void
update (LifeSolvePanel *self)
{
  LifeSolutionFinder *finder = get_solution_finder (self);
  const LifeSolving kind = life_solution_finder_get_kind (finder);
  const gboolean is_busy = life_solution_finder_is_busy (finder);
  const gboolean has_answer = life_solution_finder_get_generations (finder) > 0;
  const gboolean in_lesson =
      life_lesson_get_exercise (life_workspace_get_lesson (self->workspace)) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), kind != LIFE_SOLVING_NOTHING);
  gtk_spinner_set_spinning (self->spinner, is_busy);
  if (kind == LIFE_SOLVING_NOTHING)
    return;
  gtk_label_set_text (self->title, kind == LIFE_SOLVING_PAST ? _ ("Find a Past") : _ ("Stabilise"));
  life_label_take_text (self->words, life_solution_finder_describe (finder));
  life_speak_instead (self, gtk_label_get_text (self->words));
  gtk_button_set_label (GTK_BUTTON (self->stop_button),
                        is_busy ? _ ("Stop Looking") : _ ("Look Further"));
  gtk_widget_set_sensitive (self->stop_button, is_busy || life_solution_finder_can_go_on (finder));
  gtk_widget_set_sensitive (self->another_button, has_answer);
  /* Under a lesson's panel there is little room. */
  gtk_widget_set_visible (self->another_button, !in_lesson);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->title)), !in_lesson);
  gtk_widget_set_sensitive (self->past_buttons, has_answer);
  gtk_widget_set_visible (self->past_buttons, kind == LIFE_SOLVING_PAST);
  if (kind == LIFE_SOLVING_STABILITY)
    gtk_spin_button_set_value (self->period, life_solution_finder_get_period (finder));
}

static void
life_solve_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeSolvePanel *self = LIFE_SOLVE_PANEL (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  life_listen (get_solution_finder (self), "changed", update, self);
  update (self);
}

static void
life_solve_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_SOLVE_PANEL);
  g_clear_object (&LIFE_SOLVE_PANEL (object)->workspace);
  G_OBJECT_CLASS (life_solve_panel_parent_class)->dispose (object);
}

static void
life_solve_panel_class_init (LifeSolvePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->set_property = life_solve_panel_set_property;
  G_OBJECT_CLASS (class)->dispose = life_solve_panel_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1, life_param_spec_workspace ());
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-solve-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSolvePanel, title);
  gtk_widget_class_bind_template_child (widget_class, LifeSolvePanel, words);
  gtk_widget_class_bind_template_child (widget_class, LifeSolvePanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, LifeSolvePanel, stop_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSolvePanel, another_button);
  gtk_widget_class_bind_template_child (widget_class, LifeSolvePanel, past_buttons);
  gtk_widget_class_bind_template_child (widget_class, LifeSolvePanel, period);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
  gtk_widget_class_bind_template_callback (widget_class, another_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, period_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
}

static void
life_solve_panel_init (LifeSolvePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
}
