/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/life-export-dialog.h"

#include "commands/life-object.h"
#include "formats/life-file-error.h"
#include "model/document/life-file-name.h"
#include "model/inspect/life-questions.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define PREVIEW_CELL_SIZE 16

/* In the order of the row's list. */
/* Frames a second */
#define FILM_RATE 2

typedef enum
{
  AREA_WHOLE,
  AREA_VIEW,
  AREA_SELECTION,
} Area;

struct _LifeExportDialog
{
  AdwWindow parent_instance;

  LifeQuery *query; /* NULL once the dialog has closed */
  LifePattern *pattern;
  LifeViewport *viewport;
  LifeAges *ages;
  LifeRect selection;
  LifePictureOptions picture;
  GFile *file;

  GtkWidget *export_button, *preview, *options, *cell_size_row, *frames_row, *rate_row, *step_row;
  AdwComboRow *area_row, *format_row;
  GtkSpinButton *cell_size, *frames, *rate, *step;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (LifeExportDialog, life_export_dialog, ADW_TYPE_WINDOW)

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LifeExportDialog *self = data;
  const LifePictureOptions *options = &self->picture;
  g_autoptr (LifeViewport) viewport = life_viewport_copy (self->viewport);
  LifeStyle style = options->style;

  style.device_scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  if (!options->viewport && !options->rect)
    {
      life_paint_thumbnail (cr, self->pattern, width, height, &style);
      return;
    }

  life_viewport_resize (viewport, width, height);
  if (options->rect)
    {
      LifeBox box;

      life_viewport_fit_rect (viewport, options->rect, 6, PREVIEW_CELL_SIZE);
      box = life_viewport_get_box (viewport, options->rect);
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      cairo_clip (cr);
    }
  else
    life_viewport_zoom_to (viewport,
                           viewport->zoom
                               + log2 (fmin ((double) width / self->viewport->width,
                                             (double) height / self->viewport->height)),
                           width / 2.0, height / 2.0);
  life_paint (cr, self->pattern, viewport, &style, NULL);
}

static void
update (LifeExportDialog *self)
{
  Area area;

  if (!self->query)
    return;
  area = adw_combo_row_get_selected (self->area_row);
  /* The row lists the formats, and then the worksheet */
  self->picture.format = MIN (adw_combo_row_get_selected (self->format_row), LIFE_PICTURE_PDF);
  self->picture.worksheet = adw_combo_row_get_selected (self->format_row) > LIFE_PICTURE_PDF;
  self->picture.viewport = area == AREA_VIEW ? self->viewport : NULL;
  self->picture.ages = area == AREA_VIEW ? self->ages : NULL;
  self->picture.rect = area == AREA_SELECTION ? &self->selection : NULL;
  self->picture.style.edges = area == AREA_VIEW;

  gtk_widget_set_sensitive (self->cell_size_row,
                            area != AREA_VIEW && self->picture.format != LIFE_PICTURE_PDF);
  gtk_widget_set_sensitive (self->frames_row, self->picture.format >= LIFE_PICTURE_GIF);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->frames_row),
                               self->picture.format == LIFE_PICTURE_PDF
                                   ? _ ("How many generations to show")
                                   : _ ("Automatic is one period of a pattern that repeats"));
  gtk_widget_set_visible (self->rate_row, self->picture.format == LIFE_PICTURE_GIF);
  gtk_widget_set_visible (self->step_row, self->picture.format >= LIFE_PICTURE_GIF);
  gtk_widget_queue_draw (self->preview);
}

static gboolean
show_automatic_cb (GtkSpinButton *button)
{
  if (gtk_spin_button_get_value_as_int (button) > 0)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (button), _ ("Automatic"));
  return TRUE;
}

static int
read_automatic_cb (GtkSpinButton *button, double *value)
{
  *value = 0;
  return g_str_equal (gtk_editable_get_text (GTK_EDITABLE (button)), _ ("Automatic"));
}

static void
show_progress (LifeExportDialog *self)
{
  const double fraction = life_query_get_progress (self->query);

  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);
}

static void
exported_cb (LifeExportDialog *self)
{
  const GError *error = life_query_get_error (self->query);
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  if (error)
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Export the Picture"), error);
      return;
    }

  name = life_file_get_shown_name (self->file);
  message = g_strdup_printf (_ ("Exported “%s”"), name);
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                              "win.toast", "s", message);
  gtk_window_close (GTK_WINDOW (self));
}

static void
file_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  LifeExportDialog *self = LIFE_EXPORT_DIALOG (source);
  g_autoptr (GFile) file = life_choose_file_finish (result);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  LifePictureFormat format;

  if (!file || !self->query)
    return;

  /* A name typed with another picture's extension means that format. */
  name = g_file_get_basename (file);
  if (life_picture_format_from_name (name, &format, &error) && format != self->picture.format)
    adw_combo_row_set_selected (self->format_row, format);
  else if (error && strchr (name, '.'))
    {
      life_show_error (GTK_WIDGET (self), _ ("Could Not Export the Picture"), error);
      return;
    }
  gtk_spin_button_update (self->cell_size);
  gtk_spin_button_update (self->frames);
  gtk_spin_button_update (self->rate);
  gtk_spin_button_update (self->step);
  self->picture.frames_per_second = gtk_spin_button_get_value_as_int (self->rate);
  self->picture.step = gtk_spin_button_get_value_as_int (self->step);
  self->picture.cell_size = gtk_spin_button_get_value_as_int (self->cell_size);
  self->picture.frames = gtk_spin_button_get_value_as_int (self->frames);
  g_set_object (&self->file, file);
  life_ask_picture_file (self->query, self->pattern, &self->picture, file);
}

static void
export_cb (LifeExportDialog *self)
{
  const char *title = *self->pattern->name ? self->pattern->name : _ ("Pattern");
  g_autofree char *stem = life_file_stem_from_name (title);
  g_autofree char *name =
      g_strconcat (stem, ".", life_picture_format_get_extension (self->picture.format), NULL);
  GtkFileChooser *chooser =
      life_file_chooser_new (GTK_WIDGET (self), _ ("Save Picture"), GTK_FILE_CHOOSER_ACTION_SAVE);

  gtk_file_chooser_set_current_name (chooser, name);
  life_choose_file_async (GTK_WIDGET (self), chooser, file_chosen_cb, NULL);
}

static LifeExportDialog *
present (LifePage *page)
{
  LifeWorkspace *workspace = life_page_get_workspace (page);
  LifeExportDialog *self = g_object_new (LIFE_TYPE_EXPORT_DIALOG, NULL);
  LifeController *controller = life_workspace_get_controller (workspace);
  LifeModel *model = life_workspace_get_model (workspace);
  LifeScene *scene = life_workspace_get_scene (workspace);

  self->pattern = life_pattern_ref (life_model_get_pattern (model));
  self->viewport = life_viewport_copy (life_workspace_get_viewport (workspace));
  self->ages = life_ages_copy (life_scene_get_ages (scene));
  self->picture.style = life_scene_get_style (scene, life_widget_get_style (GTK_WIDGET (page)));
  self->picture.explain = life_scene_get_explain (scene);

  self->query = life_query_new (life_workspace_get_budget (workspace), NULL);
  g_object_bind_property (self->query, "busy", self->progress, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (self->query, "busy", self->options, "sensitive",
                          G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (self->query, "busy", self->export_button, "sensitive",
                          G_BINDING_INVERT_BOOLEAN);
  life_listen (self->query, "notify::progress", show_progress, self);
  life_listen (self->query, "finished", exported_cb, self);

  gtk_spin_button_set_value (self->rate,
                             life_speed_get_steps_per_second (life_model_get_speed (model)));
  if (life_controller_get_selection (controller, &self->selection))
    adw_combo_row_set_selected (self->area_row, AREA_SELECTION);
  else
    gtk_string_list_remove (GTK_STRING_LIST (adw_combo_row_get_model (self->area_row)),
                            AREA_SELECTION);
  update (self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
  life_dialog_fit (GTK_WINDOW (self), GTK_WIDGET (page));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

void
life_export_dialog_present (LifePage *page)
{
  present (page);
}

void
life_export_dialog_present_film (LifePage *page, guint n_frames)
{
  LifeExportDialog *self = present (page);

  /* Trails would blur what appears. */
  self->picture.style.look = LIFE_LOOK_CLASSIC;
  self->picture.lingers = TRUE;
  adw_combo_row_set_selected (self->format_row, LIFE_PICTURE_GIF);
  gtk_spin_button_set_value (self->frames, n_frames);
  gtk_spin_button_set_value (self->rate, FILM_RATE);
}

/* However the dialog goes away, the work stops with it. */
static void
life_export_dialog_unrealize (GtkWidget *widget)
{
  g_clear_object (&LIFE_EXPORT_DIALOG (widget)->query);
  GTK_WIDGET_CLASS (life_export_dialog_parent_class)->unrealize (widget);
}

static void
life_export_dialog_dispose (GObject *object)
{
  LifeExportDialog *self = LIFE_EXPORT_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_EXPORT_DIALOG);
  g_clear_pointer (&self->pattern, life_pattern_unref);
  g_clear_pointer (&self->viewport, life_viewport_free);
  g_clear_pointer (&self->ages, life_ages_free);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (life_export_dialog_parent_class)->dispose (object);
}

static void
life_export_dialog_class_init (LifeExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_export_dialog_dispose;
  widget_class->unrealize = life_export_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LIFE_APP_PATH "/life-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, options);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, area_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, cell_size_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, cell_size);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, frames_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, frames);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, rate_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, rate);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, step_row);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, step);
  gtk_widget_class_bind_template_child (widget_class, LifeExportDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, show_automatic_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_automatic_cb);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
}

static void
life_export_dialog_init (LifeExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
