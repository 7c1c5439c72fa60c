/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/page/life-canvas.h"

#include "commands/life-object.h"
#include "render/life-explain.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-names.h"
#include "ui/grid/life-grid-view.h"
#include "ui/page/life-float-box.h"
#include "ui/page/life-pen-button.h"
#include "ui/page/life-verdict-chip.h"
#include "ui/workbench/life-overview.h"
#include "ui/workbench/life-readout.h"

#include <glib/gi18n.h>

#define HINT_GAP 8
#define HINT_ROOM_ABOVE 56
#define EXPLAIN_CELL_SIZE 24
/* Looking for cells at every frame would cost time, and make the prompt flicker. */
#define LOOK_INTERVAL_MS 500

struct _LifeCanvas
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  LifeCanvasMode mode;
  gboolean lost; /* There are cells, and none is in sight */
  guint look_id;

  LifeGridView *view;
  GtkLabel *hint, *welcome_line;
  GtkWidget *floats, *welcome, *learn_button, *select_button;
  GMenuModel *grid_menu;
  GtkWidget *progress, *piece_bar, *cut_button, *lost_prompt, *zoom_prompt, *verdict_chip;
};

G_DEFINE_FINAL_TYPE (LifeCanvas, life_canvas, ADW_TYPE_BIN)

LifeProgress *
life_canvas_get_progress (LifeCanvas *self)
{
  return LIFE_PROGRESS (self->progress);
}

/* A pattern that has died out has a verdict instead. */
static gboolean
is_blank (LifeCanvas *self)
{
  return life_cells_is_empty (life_workspace_get_pattern (self->workspace)->cells)
         && !life_document_has_moved (life_workspace_get_document (self->workspace));
}

static void
update_welcome (LifeCanvas *self)
{
  const gboolean has_button = self->mode.welcomes && self->mode.offers_lessons;

  life_label_set_optional_text (
      self->welcome_line, is_blank (self)
                              ? _ ("Click the squares to bring cells to life, then press Start")
                              : _ ("Cells live, die and are born by counting their neighbours"));
  gtk_widget_set_visible (self->learn_button, has_button);
  /* Otherwise the cells below it can be drawn */
  gtk_widget_set_can_target (self->welcome, has_button);
}

/* The top of the grid has room for one bar at a time. */
static GtkWidget *
choose_bar (LifeCanvas *self)
{
  const int cell_size = life_viewport_get_cell_size (life_workspace_get_viewport (self->workspace));
  const gboolean explain = life_scene_get_explain (life_workspace_get_scene (self->workspace));
  gboolean follow;

  g_object_get (life_workspace_get_camera (self->workspace), "follow", &follow, NULL);
  if (gtk_widget_get_visible (self->progress))
    return self->progress;
  if (life_controller_is_lent (life_workspace_get_controller (self->workspace)))
    return NULL;
  if (!life_controller_check (life_workspace_get_controller (self->workspace), LIFE_NEEDS_PIECE))
    return self->piece_bar;
  if (self->lost && !follow)
    return self->lost_prompt;
  if (explain && cell_size < LIFE_EXPLAIN_COUNT_SIZE
      && life_rule_has_small_counts (life_workspace_get_pattern (self->workspace)->rule))
    return self->zoom_prompt;
  if (self->mode.welcomes || (is_blank (self) && !self->mode.sets_task))
    return self->welcome;
  return self->mode.shows_verdict ? self->verdict_chip : NULL;
}

static void
update_bars (LifeCanvas *self)
{
  GtkWidget *bars[] = { self->piece_bar, self->lost_prompt, self->zoom_prompt, self->verdict_chip,
                        self->welcome };
  const GtkWidget *chosen = choose_bar (self);

  if (chosen == self->welcome)
    update_welcome (self);
  /* In the template, the buttons for a selection come with Cut, and those for a paste without it */
  gtk_widget_set_visible (
      self->cut_button,
      !life_controller_get_floating (life_workspace_get_controller (self->workspace), NULL));
  for (guint i = 0; i < G_N_ELEMENTS (bars); i++)
    gtk_widget_set_visible (bars[i], bars[i] == chosen);
}

void
life_canvas_set_mode (LifeCanvas *self, LifeCanvasMode mode)
{
  self->mode = mode;
  gtk_widget_set_visible (self->select_button, !mode.sets_task);
  update_bars (self);
}

static gboolean
look_cb (gpointer data)
{
  LifeCanvas *self = data;

  self->look_id = 0;
  self->lost = !life_camera_shows_pattern (life_workspace_get_camera (self->workspace));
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
  self->lost =
      self->lost && !life_camera_shows_pattern (life_workspace_get_camera (self->workspace));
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
  life_grid_view_focus (self->view);
  life_camera_set_cell_size (life_workspace_get_camera (self->workspace), EXPLAIN_CELL_SIZE);
}

static void
place_cb (LifeCanvas *self)
{
  life_grid_view_focus (self->view);
  life_run_command (life_workspace_get_controller (self->workspace), "place", NULL);
}

static void
cancel_paste_cb (LifeCanvas *self)
{
  life_grid_view_focus (self->view);
  life_run_command (life_workspace_get_controller (self->workspace), "drop-floating", NULL);
}

/* When a menu closes, the pointer is over the grid without having gone there. */
static void
menu_toggled_cb (LifeCanvas *self, GParamSpec *pspec, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    life_cursor_pin_floating (life_workspace_get_cursor (self->workspace));
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    life_grid_view_focus (self->view);
}

static void
show_menu (LifeCanvas *self, double x, double y)
{
  GtkPopover *menu = GTK_POPOVER (gtk_popover_menu_new_from_model (self->grid_menu));

  g_object_set (menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to",
                &(GdkRectangle){ (int) x, (int) y, 1, 1 }, NULL);
  life_cursor_pin_floating (life_workspace_get_cursor (self->workspace));
  life_pop_up_once (menu, self->floats);
}

/* The cell cursor keeps the place, since the pointer must leave it to choose. */
static void
right_clicked_cb (LifeCanvas *self, int n_presses, double x, double y)
{
  LifeCursor *cursor = life_workspace_get_cursor (self->workspace);
  LifeCell cell;

  if (life_cursor_get_pointed_cell (cursor, &cell))
    life_cursor_set_cell (cursor, &cell);
  show_menu (self, x, y);
}

static gboolean
menu_key_cb (GtkWidget *self, GVariant *arguments, gpointer data)
{
  show_menu (LIFE_CANVAS (self), gtk_widget_get_width (self) / 2.0,
             gtk_widget_get_height (self) / 3.0);
  return GDK_EVENT_STOP;
}

/* A click on any of the buttons, or in their menus, leaves the keys with the grid. */
static void
keep_keys_with_grid (LifeCanvas *self, GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget))
    gtk_widget_set_focus_on_click (widget, FALSE);
  if (GTK_IS_TOGGLE_BUTTON (widget) && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)))
    life_listen (widget, "notify::active", menu_toggled_cb, self);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    keep_keys_with_grid (self, child);
}

static void
let_label_wrap (GtkWidget *button)
{
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
}

void
life_canvas_focus_grid (LifeCanvas *self)
{
  life_grid_view_focus (self->view);
}

static void
life_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LIFE_CANVAS (object)->workspace);
}

static void
life_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeCanvas *self = LIFE_CANVAS (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  life_listen (life_workspace_get_controller (self->workspace), "notify::piece", update_bars, self);
  life_listen (life_workspace_get_model (self->workspace), "notify::pattern", look_soon, self);
  life_listen (life_workspace_get_controller (self->workspace), "notify::lent", update_bars, self);
  life_listen (self->progress, "notify::visible", update_bars, self);
  life_listen (life_workspace_get_scene (self->workspace), "notify::explain", update_bars, self);
  life_listen (life_workspace_get_camera (self->workspace), "notify::viewport", moved_cb, self);
}

static void
life_canvas_dispose (GObject *object)
{
  LifeCanvas *self = LIFE_CANVAS (object);

  g_clear_handle_id (&self->look_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_CANVAS);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (life_canvas_parent_class)->dispose (object);
}

static void
life_canvas_class_init (LifeCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = life_canvas_get_property;
  G_OBJECT_CLASS (klass)->set_property = life_canvas_set_property;
  G_OBJECT_CLASS (klass)->dispose = life_canvas_dispose;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("workspace", NULL, NULL, LIFE_TYPE_WORKSPACE, LIFE_PARAM_WRITE));

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, menu_key_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, menu_key_cb, NULL);
  g_type_ensure (LIFE_TYPE_FLOAT_BOX);
  g_type_ensure (LIFE_TYPE_GRID_VIEW);
  g_type_ensure (LIFE_TYPE_OVERVIEW);
  g_type_ensure (LIFE_TYPE_PEN_BUTTON);
  g_type_ensure (LIFE_TYPE_READOUT);
  g_type_ensure (LIFE_TYPE_PROGRESS);
  g_type_ensure (LIFE_TYPE_VERDICT_CHIP);
  gtk_widget_class_set_css_name (widget_class, "lifecanvas");
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, view);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, hint);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, piece_bar);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, cut_button);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, zoom_prompt);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, lost_prompt);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, verdict_chip);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, progress);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, floats);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, welcome);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, welcome_line);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, learn_button);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, select_button);
  gtk_widget_class_bind_template_child (widget_class, LifeCanvas, grid_menu);
  gtk_widget_class_bind_template_callback (widget_class, hint_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_child_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_for_counts_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_paste_cb);
}

static void
life_canvas_init (LifeCanvas *self)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                    "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  life_listen (click, "released", right_clicked_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (click));
  life_name_by_tooltips (GTK_WIDGET (self));
  keep_keys_with_grid (self, GTK_WIDGET (self));
  let_label_wrap (self->lost_prompt);
  let_label_wrap (self->zoom_prompt);
}
