/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/page/life-canvas.h"

#include "model/edit/life-editor.h"
#include "render/life-explain.h"
#include "ui/common/life-widget-names.h"
#include "ui/dialogs/life-export-dialog.h"
#include "ui/page/life-pen-button.h"

#define HINT_GAP 8
#define HINT_ROOM_ABOVE 56
#define EXPLAIN_CELL_SIZE 24
/* Looking for cells at every frame would cost time, and make the prompt flicker. */
#define LOOK_INTERVAL_MS 500

struct _LifeCanvas
{
  AdwBin parent_instance;

  LifeEditor *editor;
  gboolean lost; /* There are cells, and none is in sight */
  guint look_id;

  LifeGridView *view;
  GtkLabel *hint;
  GtkWidget *progress, *paste_bar, *selection_bar, *lost_prompt, *zoom_prompt, *banner_place;
  LifePenButton *pen_button;
};

G_DEFINE_FINAL_TYPE (LifeCanvas, life_canvas, ADW_TYPE_BIN)

enum
{
  PROP_EDITOR = 1,
  PROP_BANNER,
};

LifeGridView *
life_canvas_get_view (LifeCanvas *self)
{
  return self->view;
}

LifeProgress *
life_canvas_get_progress (LifeCanvas *self)
{
  return LIFE_PROGRESS (self->progress);
}

/* What belongs at the top of the grid, where there is room for one thing. */
static GtkWidget *
choose_bar (LifeCanvas *self)
{
  const int cell_size = life_viewport_get_cell_size (life_grid_view_get_viewport (self->view));
  gboolean explain;
  gboolean follow;

  g_object_get (self->view, "explain", &explain, "follow", &follow, NULL);
  if (gtk_widget_get_visible (self->progress))
    return self->progress;
  if (life_editor_get_floating (self->editor, NULL))
    return self->paste_bar;
  if (life_editor_get_selection (self->editor, NULL))
    return self->selection_bar;
  if (self->lost && !follow)
    return self->lost_prompt;
  if (explain && cell_size < LIFE_EXPLAIN_COUNT_SIZE)
    return self->zoom_prompt;
  return self->banner_place;
}

static void
update_bars (LifeCanvas *self)
{
  GtkWidget *bars[] = { self->paste_bar, self->selection_bar, self->lost_prompt, self->zoom_prompt,
                        self->banner_place };
  const GtkWidget *chosen = choose_bar (self);

  for (guint i = 0; i < G_N_ELEMENTS (bars); i++)
    gtk_widget_set_visible (bars[i], bars[i] == chosen);
}

static gboolean
look_cb (gpointer data)
{
  LifeCanvas *self = data;

  self->look_id = 0;
  self->lost = !life_grid_view_shows_pattern (self->view);
  update_bars (self);
  return G_SOURCE_REMOVE;
}

static void
look_soon (LifeCanvas *self)
{
  if (!self->look_id)
    self->look_id = g_timeout_add (LOOK_INTERVAL_MS, look_cb, self);
}

static void
moved_cb (LifeCanvas *self)
{
  self->lost = self->lost && !life_grid_view_shows_pattern (self->view);
  look_soon (self);
  update_bars (self);
}

static void
hint_changed_cb (LifeCanvas *self)
{
  g_autofree char *hint = NULL;

  g_object_get (self->view, "hint", &hint, NULL);
  gtk_label_set_text (self->hint, hint);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), hint != NULL);
  gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self->hint)));
}

/* The hint goes above what it speaks of, clear of the pointer's arrow, or below if it must. */
static gboolean
place_child_cb (LifeCanvas *self, GtkWidget *child, GdkRectangle *place, GtkWidget *overlay)
{
  const int width = gtk_widget_get_width (overlay);
  const int height = gtk_widget_get_height (overlay);
  LifeBox box;
  int least;

  if (child != GTK_WIDGET (self->hint))
    return FALSE;

  box = life_grid_view_get_hint_box (self->view);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place->width, NULL, NULL);
  place->width = MAX (least, MIN (place->width, width));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  place->x = (int) (box.x + (box.width - place->width) / 2);
  place->y = (int) box.y - HINT_GAP - place->height;
  if (place->y < HINT_ROOM_ABOVE)
    place->y = (int) (box.y + box.height) + 2 * HINT_GAP;
  place->x = MAX (0, MIN (place->x, width - place->width));
  place->y = MAX (0, MIN (place->y, height - place->height));
  return TRUE;
}

static void
zoom_for_counts_cb (LifeCanvas *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  life_grid_view_close_in (self->view, EXPLAIN_CELL_SIZE);
}

static void
place_cb (LifeCanvas *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  life_editor_place (self->editor);
}

static void
cancel_paste_cb (LifeCanvas *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  life_editor_drop_floating (self->editor);
}

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_grid_view_zoom (LIFE_CANVAS (data)->view, 1);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_grid_view_zoom (LIFE_CANVAS (data)->view, -1);
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_grid_view_fit (LIFE_CANVAS (data)->view);
}

static void
export_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  life_export_dialog_present (LIFE_CANVAS (data)->view);
}

void
life_canvas_add_actions (LifeCanvas *self, GActionMap *window)
{
  static const GActionEntry entries[] = {
    { "zoom-in", zoom_in_cb },
    { "zoom-out", zoom_out_cb },
    { "zoom-fit", zoom_fit_cb },
    { "export-picture", export_picture_cb },
  };
  static const char *const view_properties[] = { "explain", "follow", "tool" };

  g_action_map_add_action_entries (window, entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (view_properties); i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (view_properties[i], self->view, view_properties[i]);

      g_action_map_add_action (window, G_ACTION (action));
    }
}

/* A click on any of the buttons leaves the keys with the grid. */
static void
keep_focus_from_buttons (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget))
    gtk_widget_set_focus_on_click (widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    keep_focus_from_buttons (child);
}

static void
set_editor (LifeCanvas *self, LifeEditor *editor)
{
  LifeModel *model = life_editor_get_model (editor);

  self->editor = g_object_ref (editor);
  g_object_set (self->view, "editor", editor, NULL);
  life_pen_button_bind (self->pen_button, self->view, model);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (update_bars), self);
  g_signal_connect_swapped (model, "notify::pattern", G_CALLBACK (look_soon), self);
  g_signal_connect_swapped (self->progress, "notify::visible", G_CALLBACK (update_bars), self);
  g_signal_connect_swapped (self->view, "notify::explain", G_CALLBACK (update_bars), self);
  g_signal_connect_swapped (self->view, "moved", G_CALLBACK (moved_cb), self);
}

static void
life_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeCanvas *self = LIFE_CANVAS (object);

  if (id == PROP_EDITOR)
    set_editor (self, g_value_get_object (value));
  else
    adw_bin_set_child (ADW_BIN (self->banner_place), g_value_get_object (value));
}

static void
life_canvas_dispose (GObject *object)
{
  LifeCanvas *self = LIFE_CANVAS (object);

  if (self->editor)
    {
      g_signal_handlers_disconnect_by_data (self->editor, self);
      g_signal_handlers_disconnect_by_data (life_editor_get_model (self->editor), self);
      g_signal_handlers_disconnect_by_data (self->progress, self);
      g_signal_handlers_disconnect_by_data (self->view, self);
    }
  g_clear_handle_id (&self->look_id, g_source_remove);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (life_canvas_parent_class)->dispose (object);
}

static void
life_canvas_class_init (LifeCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = life_canvas_set_property;
  object_class->dispose = life_canvas_dispose;

  g_object_class_install_property (object_class, PROP_EDITOR,
                                   g_param_spec_object ("editor", NULL, NULL, LIFE_TYPE_EDITOR,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_BANNER,
                                   g_param_spec_object ("banner", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (LIFE_TYPE_GRID_VIEW);
  g_type_ensure (LIFE_TYPE_PEN_BUTTON);
  g_type_ensure (LIFE_TYPE_PROGRESS);
  gtk_widget_class_set_css_name (widget_class, "lifecanvas");
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, view);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, hint);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, paste_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, zoom_prompt);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, lost_prompt);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, banner_place);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, progress);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, pen_button);
  gtk_widget_class_bind_template_callback (widget_class, hint_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_child_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_for_counts_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_paste_cb);
}

static void
life_canvas_init (LifeCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_name_by_tooltips (GTK_WIDGET (self));
  keep_focus_from_buttons (GTK_WIDGET (self));
}
