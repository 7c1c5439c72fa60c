/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-print-dialog.h"

#include "commands/life-object.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"

#include <glib/gi18n.h>

#define PREVIEW_PIXELS 700

struct _LifePrintDialog
{
  AdwWindow parent_instance;

  GSettings *settings;
  LifeQuery *query; /* NULL until it is set up, and once it has closed */
  LifePattern *pattern;
  LifeRect selection;
  GtkPageSetup *page_setup;
  gboolean is_wanted; /* Print was pressed before the pages were ready */

  GtkWidget *print_button, *steps_row, *question_row;
  GtkBox *pages;
  GtkLabel *problem;
  AdwComboRow *kind_row;
  GtkSpinButton *steps;
  GtkSwitch *explain;
};

G_DEFINE_FINAL_TYPE (LifePrintDialog, life_print_dialog, ADW_TYPE_WINDOW)

static LifePrintKind
get_kind (LifePrintDialog *self)
{
  return adw_combo_row_get_selected (self->kind_row);
}

static const char *
get_steps_key (LifePrintDialog *self)
{
  return get_kind (self) == LIFE_PRINT_WORKSHEET ? "print-worksheet-steps" : "print-strip-steps";
}

static void
update (LifePrintDialog *self)
{
  if (!self->query)
    return;

  const LifePaperOptions options = {
    .rect = life_rect_is_empty (&self->selection) ? NULL : &self->selection,
    .frames = get_kind (self) == LIFE_PRINT_PATTERN
                  ? 1
                  : 1 + gtk_spin_button_get_value_as_int (self->steps),
    .explain = gtk_switch_get_active (self->explain),
    .worksheet = get_kind (self) == LIFE_PRINT_WORKSHEET,
    .question = gtk_editable_get_text (GTK_EDITABLE (self->question_row)),
  };

  life_ask_printout (self->query, self->pattern, &options,
                     gtk_page_setup_get_paper_width (self->page_setup, GTK_UNIT_POINTS),
                     gtk_page_setup_get_paper_height (self->page_setup, GTK_UNIT_POINTS),
                     PREVIEW_PIXELS * gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

static void
steps_changed_cb (LifePrintDialog *self)
{
  if (self->query)
    g_settings_set_uint (self->settings, get_steps_key (self),
                         gtk_spin_button_get_value_as_int (self->steps));
  update (self);
}

static void
kind_changed_cb (LifePrintDialog *self)
{
  if (!self->settings)
    return;
  gtk_widget_set_visible (self->steps_row, get_kind (self) != LIFE_PRINT_PATTERN);
  gtk_widget_set_visible (self->question_row, get_kind (self) == LIFE_PRINT_WORKSHEET);
  gtk_spin_button_set_value (self->steps,
                             g_settings_get_uint (self->settings, get_steps_key (self)));
  update (self);
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer paper)
{
  life_paper_draw (paper, gtk_print_context_get_cairo_context (context), page,
                   gtk_print_context_get_width (context), gtk_print_context_get_height (context));
}

static void
remember_printer (GSettings *settings, GtkPrintOperation *operation)
{
  g_settings_set_value (
      settings, "printer-settings",
      gtk_print_settings_to_gvariant (gtk_print_operation_get_print_settings (operation)));
  g_settings_set_value (
      settings, "page-setup",
      gtk_page_setup_to_gvariant (gtk_print_operation_get_default_page_setup (operation)));
}

/* GTK's dialog runs a main loop of its own, in which this one may be closed. */
static void
print (LifePrintDialog *dialog)
{
  g_autoptr (LifePrintDialog) self = g_object_ref (dialog);
  g_autoptr (LifeQuery) query = g_steal_pointer (&self->query);
  g_autoptr (GSettings) settings = g_object_ref (self->settings);
  const LifePrintout *printout = life_query_get_result (query);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "printer-settings");
  g_autoptr (GtkPrintSettings) printer = gtk_print_settings_new_from_gvariant (stored);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", printout->previews->len, "unit",
                    GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE,
                    "print-settings", printer, "default-page-setup", self->page_setup, NULL);
  g_autoptr (GError) error = NULL;

  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), printout->paper);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                               GTK_WINDOW (self), &error)
      == GTK_PRINT_OPERATION_RESULT_APPLY)
    {
      remember_printer (settings, operation);
      gtk_window_close (GTK_WINDOW (self));
    }
  else if (life_widget_is_in_window (GTK_WIDGET (self)))
    self->query = g_steal_pointer (&query);
  if (error)
    life_show_error (GTK_WIDGET (self), _ ("Could Not Print"), error);
}

static void
print_cb (LifePrintDialog *self)
{
  gtk_spin_button_update (self->steps);
  self->is_wanted = self->query && life_query_get_busy (self->query);
  if (self->query && !self->is_wanted && life_query_get_result (self->query))
    print (self);
}

static GtkWidget *
make_page (cairo_surface_t *surface, guint number, guint n_pages)
{
  const int height = cairo_image_surface_get_height (surface);
  const int stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), (gsize) height * stride,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, pixels, stride);
  g_autofree char *name = g_strdup_printf (_ ("Page %u of %u"), number, n_pages);
  GtkWidget *picture = gtk_picture_new_for_paintable (GDK_PAINTABLE (texture));

  life_set_accessible_name (picture, name);
  return picture;
}

static void
laid_out_cb (LifePrintDialog *self)
{
  const GError *error = life_query_get_error (self->query);
  const LifePrintout *printout = error ? NULL : life_query_get_result (self->query);

  for (GtkWidget *page; (page = gtk_widget_get_first_child (GTK_WIDGET (self->pages)));)
    gtk_box_remove (self->pages, page);
  for (guint i = 0; printout && i < printout->previews->len; i++)
    gtk_box_append (self->pages,
                    make_page (printout->previews->pdata[i], i + 1, printout->previews->len));
  life_label_set_optional_text (self->problem, error ? error->message : NULL);
  life_speak_labels (GTK_WIDGET (self->problem));
  gtk_widget_set_sensitive (self->print_button, !error);
  if (self->is_wanted && !error)
    gtk_widget_activate (self->print_button);
  self->is_wanted = FALSE;
}

void
life_print_dialog_present (LifePage *page, GSettings *settings)
{
  LifeWorkspace *workspace = life_page_get_workspace (page);
  LifePrintDialog *self = g_object_new (LIFE_TYPE_PRINT_DIALOG, NULL);
  g_autoptr (GVariant) setup = g_settings_get_value (settings, "page-setup");

  self->settings = g_object_ref (settings);
  self->pattern = life_pattern_ref (life_page_get_pattern (page));
  self->page_setup = g_variant_n_children (setup) ? gtk_page_setup_new_from_gvariant (setup)
                                                  : gtk_page_setup_new ();
  life_controller_get_selection (life_page_get_controller (page), &self->selection);
  gtk_switch_set_active (self->explain,
                         life_scene_get_explain (life_workspace_get_scene (workspace)));
  g_settings_bind (settings, "print-kind", self->kind_row, "selected", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "print-question", self->question_row, "text", G_SETTINGS_BIND_DEFAULT);
  kind_changed_cb (self);

  self->query = life_query_new (life_workspace_get_budget (workspace), NULL);
  life_listen (self->query, "finished", laid_out_cb, self);
  update (self);
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->kind_row));
  gtk_window_present (GTK_WINDOW (self));
}

/* However the dialog goes away, the work stops with it. */
static void
life_print_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&LIFE_PRINT_DIALOG (widget)->query);
  GTK_WIDGET_CLASS (life_print_dialog_parent_class)->unrealize (widget);
}

static void
life_print_dialog_dispose (GObject *object)
{
  LifePrintDialog *self = LIFE_PRINT_DIALOG (object);

  if (self->kind_row)
    g_settings_unbind (self->kind_row, "selected");
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_PRINT_DIALOG);
  g_clear_pointer (&self->pattern, life_pattern_unref);
  g_clear_object (&self->page_setup);
  G_OBJECT_CLASS (life_print_dialog_parent_class)->dispose (object);
}

static void
life_print_dialog_class_init (LifePrintDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = life_print_dialog_dispose;
  widget_class->unrealize = life_print_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, steps_row);
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, question_row);
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, steps);
  gtk_widget_class_bind_template_child (widget_class, LifePrintDialog, explain);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, steps_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, kind_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, print_cb);
}

static void
life_print_dialog_init (LifePrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_rows (GTK_WIDGET (self));
}
