/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-plot-dialog.h"

#include "commands/life-object.h"
#include "model/inspect/life-population-record.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-text-export.h"
#include "ui/common/life-widget-names.h"
#include "ui/dialogs/life-plot-view.h"

#include <glib/gi18n.h>

struct _LifePlotDialog
{
  AdwWindow parent_instance;

  LifeQuery *query;
  GPtrArray *series; /* The one on show */

  AdwWindowTitle *heading;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  LifePlotView *plot;
  GtkWidget *spinner, *save_button;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (LifePlotDialog, life_plot_dialog, ADW_TYPE_WINDOW)

static void
update (LifePlotDialog *self)
{
  GPtrArray *counted = (GPtrArray *) life_query_get_result (self->query);
  const GError *error = life_query_get_error (self->query);
  g_autofree char *range = NULL;

  if (counted)
    {
      g_ptr_array_unref (self->series);
      self->series = life_population_series_copy (counted);
    }
  range = life_population_record_describe (self->series);
  life_plot_view_set_series (self->plot, self->series);
  adw_window_title_set_subtitle (self->heading, range);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->plot), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  range, -1);
  gtk_widget_set_visible (self->spinner, life_query_get_busy (self->query));
  /* Until then it would hold only some of the generations. */
  gtk_widget_set_sensitive (self->save_button, !life_query_get_busy (self->query));
  if (error)
    life_label_set_optional_text (self->note, error->message);
}

static void
save_cb (LifePlotDialog *self)
{
  /* Translators: a file name. Keep the extension. */
  const char *name = _ ("population.csv");
  const LifeTextExport words = { _ ("Save Populations"), name, _ ("Populations saved"),
                                 _ ("Could Not Save the Populations") };

  life_export_text (GTK_WIDGET (self), &words, life_population_record_to_csv (self->series));
}

static void
toast_cb (GtkWidget *widget, const char *action, GVariant *text)
{
  adw_toast_overlay_add_toast (LIFE_PLOT_DIALOG (widget)->toasts,
                               life_toast_new (g_variant_get_string (text, NULL)));
}

static void
life_plot_dialog_dispose (GObject *object)
{
  LifePlotDialog *self = LIFE_PLOT_DIALOG (object);

  if (self->query)
    g_signal_handlers_disconnect_by_data (self->query, self);
  g_clear_object (&self->query);
  g_clear_pointer (&self->series, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PLOT_DIALOG);
  G_OBJECT_CLASS (life_plot_dialog_parent_class)->dispose (object);
}

static void
life_plot_dialog_class_init (LifePlotDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_plot_dialog_dispose;

  g_type_ensure (LIFE_TYPE_PLOT_VIEW);
  gtk_widget_class_install_action (widget_class, "win.toast", "s", toast_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-plot-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePlotDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, LifePlotDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, LifePlotDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, LifePlotDialog, plot);
  gtk_widget_class_bind_template_child (widget_class, LifePlotDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, LifePlotDialog, note);
  gtk_widget_class_bind_template_child (widget_class, LifePlotDialog, save_button);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
}

static void
life_plot_dialog_init (LifePlotDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_plot_dialog_present (LifePage *page)
{
  LifePlotDialog *self = g_object_new (LIFE_TYPE_PLOT_DIALOG, NULL);
  LifeController *controller = life_page_get_controller (page);
  const LifeTimeline *timeline =
      life_model_get_timeline (life_workspace_get_model (life_page_get_workspace (page)));

  life_player_halt (life_controller_get_player (controller));
  self->series = life_timeline_dup_series (timeline);
  if (self->series->len > 1)
    {
      g_autofree char *step = life_population_record_describe_step (timeline);

      life_label_set_optional_text (self->note, step ?: "");
      self->query = life_query_new (life_controller_get_budget (controller), NULL);
      life_ask_population_record (self->query, timeline);
      life_listen (self->query, "notify::result", update, self);
      life_listen (self->query, "notify::busy", update, self);
      update (self);
      life_stack_show (gtk_stack_get_child_by_name (self->stack, "plot"));
    }
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_present (GTK_WINDOW (self));
}
