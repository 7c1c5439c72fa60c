/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/grid/life-grid-view.h"

#include "commands/life-object.h"
#include "render/life-explain.h"
#include "ui/common/life-pixel-bin.h"
#include "ui/common/life-speech.h"
#include "ui/common/life-widget-names.h"
#include "ui/common/life-widget-style.h"
#include "ui/grid/life-grid-picture.h"
#include "ui/grid/life-grid-pointer.h"

#include <glib/gi18n.h>

#define LONG_STRIDE 10

struct _LifeGridView
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  GtkWidget *area;
  char *hint, *description;
  guint describe_id;
  LifeRect hint_rect;  /* The cells that the hint speaks of, if any */
  gboolean is_steered; /* The user has just moved the cursor or a piece */
};

enum
{
  PROP_WORKSPACE = 1,
  PROP_HINT,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifeGridView, life_grid_view, ADW_TYPE_BIN)

LifeBox
life_grid_view_get_hint_box (LifeGridView *self)
{
  const LifeBox box =
      life_viewport_get_box (life_workspace_get_viewport (self->workspace), &self->hint_rect);
  const double unit =
      life_widget_get_scale (self->area) / life_widget_get_scale (GTK_WIDGET (self));

  return (LifeBox){ box.x * unit, box.y * unit, box.width * unit, box.height * unit };
}

/* NULL if there is nothing to say. @rect gets the cells that it speaks of. */
static char *
make_hint (LifeWorkspace *workspace, LifeRect *rect)
{
  const LifePattern *pattern = life_workspace_get_pattern (workspace);
  LifePrediction *prediction = life_workspace_get_prediction (workspace);
  g_autoptr (LifeCells) object = NULL;
  char *name = NULL;
  LifeCell cell;

  *rect = (LifeRect){ 0 };
  if (!life_cursor_get_pointed_cell (life_workspace_get_cursor (workspace), &cell))
    return NULL;
  if (life_scene_get_explain (life_workspace_get_scene (workspace))
      || life_prediction_is_checked (prediction))
    {
      *rect = life_rect_grow (&(LifeRect){ cell.x, cell.y, 1, 1 },
                              life_rule_get_reach (pattern->rule, 1));
      return life_explain_cell (pattern, cell.x, cell.y);
    }

  if (life_prediction_is_active (prediction))
    return NULL;
  if (life_rule_has_named_states (pattern->rule) && life_cells_get (pattern->cells, cell.x, cell.y))
    {
      *rect = (LifeRect){ cell.x, cell.y, 1, 1 };
      return life_rule_get_state_name (pattern->rule,
                                       life_cells_get (pattern->cells, cell.x, cell.y));
    }

  object = life_census_taker_find_object (life_workspace_get_object_finder (workspace), cell.x,
                                          cell.y, &name);
  if (object)
    life_cells_get_rect (object, rect);
  return name;
}

static char *
describe_rect (const char *format, const LifeRect *rect)
{
  g_autofree char *width = life_number_format_int (rect->width);
  g_autofree char *height = life_number_format_int (rect->height);
  g_autofree char *x = life_number_format_int (rect->x);
  g_autofree char *y = life_number_format_int (rect->y);

  return g_strdup_printf (format, width, height, x, y);
}

static char *
describe_cell (const LifePattern *pattern, const LifeCell *cell, const char *hint)
{
  const guint8 state = life_cells_get (pattern->cells, cell->x, cell->y);
  g_autofree char *name = life_rule_get_state_name (pattern->rule, state);
  g_autofree char *x = life_number_format_int (cell->x);
  g_autofree char *y = life_number_format_int (cell->y);
  /* Translators: the last %s is the cell's state, such as "Alive" */
  g_autofree char *place = g_strdup_printf (_ ("Column %s, row %s: %s"), x, y, name);

  return g_strjoin (". ", place, hint, NULL);
}

static char *
describe (LifeWorkspace *workspace, const char *hint)
{
  LifeController *controller = life_workspace_get_controller (workspace);
  const LifeCell *cell = life_cursor_get_cell (life_workspace_get_cursor (workspace));
  LifeRect rect;

  if (life_controller_get_floating (controller, &rect))
    {
      const LifeOutcome *forecast = life_query_get_result (life_workspace_get_forecast (workspace));
      g_autofree char *place =
          describe_rect (_ ("Pasting %s by %s cells at column %s, row %s"), &rect);

      return g_strjoin (" · ", place, forecast ? forecast->sentence : NULL, NULL);
    }
  if (life_controller_get_selection (controller, &rect))
    return describe_rect (_ ("Selected %s by %s cells at column %s, row %s"), &rect);
  /* An empty cell beside an object is no part of it. */
  if (cell && !life_cells_get (life_controller_get_pattern (controller)->cells, cell->x, cell->y)
      && !life_scene_get_explain (life_workspace_get_scene (workspace))
      && !life_prediction_is_checked (life_workspace_get_prediction (workspace)))
    hint = NULL;
  if (cell && !hint
      && life_cells_get (life_prediction_get_marks (life_workspace_get_prediction (workspace)),
                         cell->x, cell->y))
    hint = _ ("You expect it to change");
  if (cell)
    return describe_cell (life_controller_get_pattern (controller), cell, hint);
  return g_strdup (_ ("The arrow keys move the cell cursor, and Enter toggles the cell. Space "
                      "starts and stops, I describes the grid, and Control+K finds any command."));
}

/* Takes over @text. FALSE if it is what @kept says already. */
static gboolean
replace_text (char **kept, char *text)
{
  g_autofree char *old = *kept;

  *kept = text;
  return g_strcmp0 (old, text) != 0;
}

/* Spoken words may have taken its place since. */
static void
show_description (LifeGridView *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->description ?: "", -1);
}

/* What a lesson has to say comes first: the cell under the cursor would seem to be its subject. */
static void
describe_cb (gpointer data)
{
  LifeGridView *self = data;

  self->describe_id = 0;
  if (!life_speech_is_waiting (self)
      || !life_lesson_get_exercise (life_workspace_get_lesson (self->workspace)))
    show_description (self);
}

static void
update_words (LifeGridView *self)
{
  if (replace_text (&self->hint, make_hint (self->workspace, &self->hint_rect)) || self->hint)
    {
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
      gtk_widget_queue_draw (self->area);
    }
  /* A screen reader speaks each new description, so during a run only the user changes it. */
  if ((self->is_steered || !life_model_get_running (life_workspace_get_model (self->workspace)))
      && replace_text (&self->description, describe (self->workspace, self->hint))
      && !self->describe_id)
    self->describe_id = g_idle_add_once (describe_cb, self);
  self->is_steered = FALSE;
}

static void
refresh (LifeGridView *self)
{
  update_words (self);
  gtk_widget_queue_draw (self->area);
}

static void
steered (LifeGridView *self)
{
  self->is_steered = TRUE;
  refresh (self);
}

/* Arrows, Enter and Escape should reach the paste, wherever it was asked for. */
static void
floating_changed (LifeGridView *self)
{
  if (life_controller_get_floating (life_workspace_get_controller (self->workspace), NULL))
    gtk_widget_grab_focus (self->area);
}

static gboolean
key_pressed_cb (LifeGridView *self, guint key, guint code, GdkModifierType modifiers)
{
  LifeCursor *cursor = life_workspace_get_cursor (self->workspace);
  const int stride = modifiers & GDK_CONTROL_MASK ? LONG_STRIDE : 1;
  const int dx = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
                 - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  const int dy =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (modifiers & GDK_ALT_MASK || (modifiers & GDK_CONTROL_MASK && dx == 0 && dy == 0))
    return GDK_EVENT_PROPAGATE;
  if (dx != 0 || dy != 0)
    life_cursor_press_arrow (cursor, dx * stride, dy * stride, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter)
    life_cursor_press_enter (cursor);
  else
    return key == GDK_KEY_Escape && life_cursor_press_escape (cursor);
  return GDK_EVENT_STOP;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifeGridView *self = data;

  life_draw_workspace (self->area, cr, self->workspace, &self->hint_rect);
}

void
life_grid_view_focus (LifeGridView *self)
{
  gtk_widget_grab_focus (self->area);
}

static void
life_grid_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, LIFE_GRID_VIEW (object)->hint);
}

static void
life_grid_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeGridView *self = LIFE_GRID_VIEW (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  life_listen (life_workspace_get_model (self->workspace), "notify::pattern", refresh, self);
  life_listen (life_workspace_get_model (self->workspace), "notify::running", refresh, self);
  life_listen (life_workspace_get_controller (self->workspace), "notify::piece", steered, self);
  life_listen (life_workspace_get_controller (self->workspace), "notify::floating",
               floating_changed, self);
  life_listen (life_workspace_get_camera (self->workspace), "notify::viewport", refresh, self);
  life_listen (life_workspace_get_cursor (self->workspace), "notify", steered, self);
  life_listen (life_workspace_get_scene (self->workspace), "notify", refresh, self);
  life_listen (life_workspace_get_controller (self->workspace), "edited", refresh, self);
  life_listen (life_workspace_get_comparison (self->workspace), "changed", refresh, self);
  life_listen (life_workspace_get_prediction (self->workspace), "notify", refresh, self);
  life_listen (life_workspace_get_object_finder (self->workspace), "notify::result", update_words,
               self);
  life_listen (life_workspace_get_forecast (self->workspace), "notify::result", update_words, self);
  life_listen (self->area, "resize", life_camera_resize,
               life_workspace_get_camera (self->workspace));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  life_grid_take_pointer (self->area, self->workspace);
  refresh (self);
}

static void
life_grid_view_dispose (GObject *object)
{
  LifeGridView *self = LIFE_GRID_VIEW (object);

  g_clear_pointer (&self->hint, g_free);
  g_clear_pointer (&self->description, g_free);
  g_clear_object (&self->workspace);
  g_clear_handle_id (&LIFE_GRID_VIEW (object)->describe_id, g_source_remove);
  G_OBJECT_CLASS (life_grid_view_parent_class)->dispose (object);
}

static void
life_grid_view_class_init (LifeGridViewClass *class)
{
  G_OBJECT_CLASS (class)->get_property = life_grid_view_get_property;
  G_OBJECT_CLASS (class)->set_property = life_grid_view_set_property;
  G_OBJECT_CLASS (class)->dispose = life_grid_view_dispose;
  properties[PROP_WORKSPACE] = life_param_spec_workspace ();
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, LIFE_PARAM_READ);
  g_object_class_install_properties (G_OBJECT_CLASS (class), N_PROPERTIES, properties);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "lifegrid");
}

static void
life_grid_view_init (LifeGridView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                             "focusable", TRUE, NULL);
  life_set_accessible_name (self->area, _ ("Grid"));
  gtk_widget_set_size_request (GTK_WIDGET (self), 300, 160);
  life_widget_follow_style (self->area);
  life_listen (keys, "key-pressed", key_pressed_cb, self);
  gtk_widget_add_controller (self->area, keys);
  life_listen (focus, "enter", show_description, self);
  gtk_widget_add_controller (self->area, focus);
  adw_bin_set_child (ADW_BIN (self), life_pixel_bin_new (self->area));
}
