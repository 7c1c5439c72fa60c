/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/view/life-cursor.h"

#include "commands/life-object.h"
#include "core/life-labels.h"

#include <glib/gi18n.h>
#include <math.h>

/* Far out a step is a pixel, up to a number of cells that leaves sums of coordinates in range. */
#define MAX_STEP_LEVEL 54

/* Cells around a text, for its past to spread into */
#define TEXT_MARGIN 4

struct _LifeCursor
{
  GObject parent_instance;

  LifeController *controller;
  LifeCamera *camera;
  LifePrediction *prediction;
  LifeTool tool;
  guint pen;

  gboolean has_pointer, dragging, floating_is_pinned;
  gboolean pointer_is_in_use; /* It has moved since this pattern came */
  double pointer_x, pointer_y;

  gboolean has_cell;
  gboolean extending; /* The arrows are making a selection, from @anchor */
  LifeCell cell, anchor;
  LifeCell pointed; /* What the property points to */
  GArray *lasso;
};

enum
{
  PROP_TOOL = 1,
  PROP_PEN,
  PROP_POINTED_CELL,
  PROP_LASSO,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifeCursor, life_cursor, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (LifeTool, life_tool, G_DEFINE_ENUM_VALUE (LIFE_TOOL_DRAW, "draw"),
                    G_DEFINE_ENUM_VALUE (LIFE_TOOL_SELECT, "select"),
                    G_DEFINE_ENUM_VALUE (LIFE_TOOL_PAN, "pan"),
                    G_DEFINE_ENUM_VALUE (LIFE_TOOL_LASSO, "lasso"),
                    G_DEFINE_ENUM_VALUE (LIFE_TOOL_FILL, "fill"))

LifeTool
life_cursor_get_tool (LifeCursor *self)
{
  return self->tool;
}

guint8
life_cursor_get_pen (LifeCursor *self)
{
  return self->pen;
}

static const LifePattern *
get_pattern (LifeCursor *self)
{
  return life_controller_get_pattern (self->controller);
}

static LifeCell
get_cell_at (LifeCursor *self, double x, double y)
{
  LifeCell cell = { 0 };

  life_viewport_get_cell (life_camera_get_viewport (self->camera), x, y, &cell.x, &cell.y);
  return cell;
}

static LifeCell
clamp_to_grid (LifeCursor *self, LifeCell cell)
{
  const LifeRect grid = life_grid_get_rect (&get_pattern (self)->grid);

  return (LifeCell){ CLAMP (cell.x, grid.x, grid.x + grid.width - 1),
                     CLAMP (cell.y, grid.y, grid.y + grid.height - 1) };
}

static gboolean
is_floating (LifeCursor *self)
{
  return life_controller_get_floating (self->controller, NULL) != NULL;
}

static void
notify_pointed_cell (LifeCursor *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POINTED_CELL]);
}

void
life_cursor_set_pointer (LifeCursor *self, double x, double y, gboolean moved)
{
  const gboolean had_pointer = self->has_pointer;
  const LifeCell before =
      self->has_cell ? self->cell : get_cell_at (self, self->pointer_x, self->pointer_y);
  const LifeCell cell = get_cell_at (self, x, y);

  self->has_pointer = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  if (!moved || (had_pointer && cell.x == before.x && cell.y == before.y))
    return;

  /* The window may only have come up under the pointer, or a dialog have gone from under it */
  if (had_pointer)
    self->has_cell = FALSE;
  self->pointer_is_in_use |= had_pointer;
  if (!self->has_cell && !self->floating_is_pinned && !self->dragging
      && !life_controller_is_lent (self->controller))
    life_run_command (self->controller, "float-to", &(LifeArgument){ .cell = { cell.x, cell.y } });
  notify_pointed_cell (self);
}

void
life_cursor_unset_pointer (LifeCursor *self)
{
  self->has_pointer = FALSE;
  notify_pointed_cell (self);
}

void
life_cursor_pin_floating (LifeCursor *self)
{
  self->floating_is_pinned = TRUE;
}

void
life_cursor_set_dragging (LifeCursor *self, gboolean dragging)
{
  self->dragging = dragging;
  g_array_set_size (self->lasso, 0);
  life_camera_set_held (self->camera, dragging);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LASSO]);
  notify_pointed_cell (self);
}

const LifeCell *
life_cursor_get_cell (LifeCursor *self)
{
  return self->has_cell ? &self->cell : NULL;
}

void
life_cursor_set_cell (LifeCursor *self, const LifeCell *cell)
{
  self->extending = FALSE;
  self->has_cell = cell != NULL;
  if (cell)
    self->cell = *cell;
  notify_pointed_cell (self);
}

gboolean
life_cursor_get_pointed_cell (LifeCursor *self, LifeCell *cell)
{
  const LifeRect grid = life_grid_get_rect (&get_pattern (self)->grid);

  *cell = self->cell;
  if (self->dragging || is_floating (self))
    return FALSE;
  if (!self->has_cell
      && !(self->has_pointer
           && life_viewport_get_cell (life_camera_get_viewport (self->camera), self->pointer_x,
                                      self->pointer_y, &cell->x, &cell->y)))
    return FALSE;
  return life_rect_contains (&grid, cell->x, cell->y);
}

static gboolean
is_in_sight (LifeCursor *self)
{
  const LifeRect visible = life_viewport_get_rect (life_camera_get_viewport (self->camera));
  const LifeRect grid = life_grid_get_rect (&get_pattern (self)->grid);

  return self->has_cell && life_rect_contains (&visible, self->cell.x, self->cell.y)
         && life_rect_contains (&grid, self->cell.x, self->cell.y);
}

static void
get_focal_point (LifeCursor *self, double *x, double *y)
{
  const LifeViewport *viewport = life_camera_get_viewport (self->camera);
  LifeBox box = { 0, 0, viewport->width, viewport->height };

  if (is_in_sight (self))
    box = life_viewport_get_box (viewport, &(LifeRect){ self->cell.x, self->cell.y, 1, 1 });
  else if (self->has_pointer)
    box = (LifeBox){ self->pointer_x, self->pointer_y };
  *x = box.x + box.width / 2;
  *y = box.y + box.height / 2;
}

static LifeCell
get_target (LifeCursor *self)
{
  double x, y;

  get_focal_point (self, &x, &y);
  return is_in_sight (self) ? self->cell : clamp_to_grid (self, get_cell_at (self, x, y));
}

void
life_cursor_zoom (LifeCursor *self, int steps)
{
  double x, y;

  get_focal_point (self, &x, &y);
  life_camera_zoom_by (self->camera, steps, x, y);
}

void
life_cursor_float (LifeCursor *self, const LifePattern *pattern)
{
  const LifeCell target = get_target (self);

  life_run_command (self->controller, "float",
                    &(LifeArgument){ .pattern = pattern, .cell = { target.x, target.y } });
}

void
life_cursor_float_text (LifeCursor *self, const LifePattern *text)
{
  const LifeRect grid = life_grid_get_rect (&get_pattern (self)->grid);
  LifeRect rect, visible;

  life_cells_get_rect (text->cells, &rect);

  const gboolean needs_room =
      rect.width + 2 * TEXT_MARGIN > grid.width || rect.height + 2 * TEXT_MARGIN > grid.height;

  if (needs_room)
    life_run_command (self->controller, "set-edges",
                      &(LifeArgument){ .edges = LIFE_EDGES_ENDLESS });
  life_cursor_unset_pointer (self);
  life_cursor_float (self, text);
  life_cursor_pin_floating (self);
  visible = life_viewport_get_rect (life_camera_get_viewport (self->camera));
  if (life_controller_get_floating (self->controller, &rect) && !life_rect_covers (&visible, &rect))
    life_camera_show_rect (self->camera, &rect);
  if (needs_room)
    life_controller_give_notice (self->controller, LIFE_NOTICE_GRID_CHANGED,
                                 _ ("The grid is now endless, to give this pattern room"));
}

void
life_cursor_add_label (LifeCursor *self, const char *text)
{
  const LifeCell target = get_target (self);
  g_autoptr (LifePattern) noted =
      life_pattern_add_label (life_controller_get_pattern (self->controller),
                              &(LifeLabel){ target.x, target.y, (char *) text },
                              exp2 (life_camera_get_viewport (self->camera)->zoom));

  life_run_command (self->controller, "set-notes", &(LifeArgument){ .pattern = noted });
}

const GArray *
life_cursor_get_lasso (LifeCursor *self)
{
  return self->lasso;
}

void
life_cursor_extend_lasso (LifeCursor *self, LifeCell corner)
{
  g_array_append_val (self->lasso, corner);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LASSO]);
}

void
life_cursor_fill (LifeCursor *self, LifeCell cell)
{
  LifeRect bounds;

  if (!life_controller_get_selection (self->controller, &bounds))
    bounds = life_viewport_get_rect (life_camera_get_viewport (self->camera));
  cell.state =
      life_cells_get (get_pattern (self)->cells, cell.x, cell.y) == self->pen ? 0 : self->pen;
  life_run_command (self->controller, "flood-fill",
                    &(LifeArgument){ .cell = cell, .rect = bounds });
}

void
life_cursor_select (LifeCursor *self, LifeCell from, LifeCell to)
{
  life_run_command (
      self->controller, "select",
      &(LifeArgument){ .rect = { MIN (from.x, to.x), MIN (from.y, to.y), ABS (from.x - to.x) + 1,
                                 ABS (from.y - to.y) + 1 } });
}

/* FALSE if the cursor was hidden or out of sight, and has only now appeared. */
static gboolean
show_cell (LifeCursor *self)
{
  const gboolean was_shown = is_in_sight (self);
  const LifeViewport *viewport = life_camera_get_viewport (self->camera);

  /* Someone who uses only the keyboard cannot know where the pointer was left. */
  self->cell =
      was_shown || self->pointer_is_in_use
          ? get_target (self)
          : clamp_to_grid (self, get_cell_at (self, viewport->width / 2.0, viewport->height / 2.0));
  self->has_cell = TRUE;
  return was_shown;
}

static void
move_cell (LifeCursor *self, gint64 dx, gint64 dy, gboolean selecting)
{
  if (!show_cell (self) || !self->extending
      || !life_controller_get_selection (self->controller, NULL))
    self->anchor = self->cell;
  self->extending = selecting;
  self->cell = clamp_to_grid (self, (LifeCell){ self->cell.x + dx, self->cell.y + dy });
  life_camera_reveal (self->camera, &(LifeRect){ self->cell.x, self->cell.y, 1, 1 });
  if (selecting)
    life_cursor_select (self, self->anchor, self->cell);
}

void
life_cursor_press_arrow (LifeCursor *self, int dx, int dy, gboolean selecting)
{
  const double zoom = life_camera_get_viewport (self->camera)->zoom;
  const gint64 step = (gint64) exp2 (CLAMP (floor (-zoom), 0, MAX_STEP_LEVEL));
  LifeRect rect;

  if (is_floating (self) || (!selecting && life_controller_get_selection (self->controller, NULL)))
    {
      self->extending = self->has_cell = FALSE;
      self->floating_is_pinned = TRUE;
      life_run_command (self->controller, "move",
                        &(LifeArgument){ .cell = { dx * step, dy * step } });
      if (life_controller_get_floating (self->controller, &rect)
          || life_controller_get_selection (self->controller, &rect))
        life_camera_reveal (self->camera, &rect);
    }
  else
    move_cell (self, dx * step, dy * step, selecting);
  notify_pointed_cell (self);
}

void
life_cursor_press_enter (LifeCursor *self)
{
  if (is_floating (self))
    life_run_command (self->controller, "place", NULL);
  else if (self->tool == LIFE_TOOL_FILL && is_in_sight (self))
    life_cursor_fill (self, self->cell);
  else if (life_controller_get_selection (self->controller, NULL))
    life_run_command (self->controller, "select-none", NULL);
  else if (show_cell (self))
    {
      if (life_prediction_is_active (self->prediction))
        life_prediction_toggle (self->prediction, self->cell);
      else
        life_run_command (self->controller, "toggle-cell",
                          &(LifeArgument){ .cell = { self->cell.x, self->cell.y, self->pen } });
    }
  notify_pointed_cell (self);
}

gboolean
life_cursor_press_escape (LifeCursor *self)
{
  LifePlayer *player = life_controller_get_player (self->controller);

  if (life_player_is_editing (player))
    life_player_interrupt (player);
  else if (is_floating (self))
    life_run_command (self->controller, "drop-floating", NULL);
  else if (life_controller_get_selection (self->controller, NULL))
    life_run_command (self->controller, "select-none", NULL);
  else if (self->has_cell)
    life_cursor_set_cell (self, NULL);
  else
    return FALSE;
  return TRUE;
}

static void
pattern_changed (LifeCursor *self)
{
  if (self->pen >= life_rule_get_states (get_pattern (self)->rule))
    g_object_set (self, "pen", 1, NULL);
}

static void
replaced (LifeCursor *self)
{
  self->pointer_is_in_use = FALSE;
  life_cursor_set_cell (self, NULL);
}

static void
floating_changed (LifeCursor *self)
{
  self->floating_is_pinned = FALSE;
}

static void
life_cursor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeCursor *self = LIFE_CURSOR (object);

  if (id == PROP_TOOL)
    g_value_set_enum (value, self->tool);
  else if (id == PROP_PEN)
    g_value_set_uint (value, self->pen);
  else if (id == PROP_LASSO)
    g_value_set_boxed (value, self->lasso);
  else if (life_cursor_get_pointed_cell (self, &self->pointed))
    g_value_set_pointer (value, &self->pointed);
}

static void
life_cursor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeCursor *self = LIFE_CURSOR (object);

  if (id == PROP_PEN)
    self->pen = g_value_get_uint (value);
  else
    self->tool = g_value_get_enum (value);
}

static void
life_cursor_finalize (GObject *object)
{
  g_array_unref (LIFE_CURSOR (object)->lasso);
  g_object_unref (LIFE_CURSOR (object)->camera);
  g_object_unref (LIFE_CURSOR (object)->prediction);
  g_object_unref (LIFE_CURSOR (object)->controller);
  G_OBJECT_CLASS (life_cursor_parent_class)->finalize (object);
}

static void
life_cursor_class_init (LifeCursorClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_cursor_get_property;
  object_class->set_property = life_cursor_set_property;
  object_class->finalize = life_cursor_finalize;
  properties[PROP_TOOL] =
      g_param_spec_enum ("tool", NULL, NULL, LIFE_TYPE_TOOL, LIFE_TOOL_DRAW, LIFE_PARAM_WRITE);
  properties[PROP_PEN] = g_param_spec_uint ("pen", NULL, NULL, 1, G_MAXUINT8, 1, LIFE_PARAM_WRITE);
  properties[PROP_POINTED_CELL] =
      g_param_spec_pointer ("pointed-cell", NULL, NULL, LIFE_PARAM_READ);
  properties[PROP_LASSO] = g_param_spec_boxed ("lasso", NULL, NULL, G_TYPE_ARRAY, LIFE_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
life_cursor_init (LifeCursor *self)
{
  self->pen = 1;
  self->lasso = g_array_new (FALSE, FALSE, sizeof (LifeCell));
}

LifeCursor *
life_cursor_new (LifeController *controller, LifeCamera *camera, LifePrediction *prediction)
{
  LifeCursor *self = g_object_new (LIFE_TYPE_CURSOR, NULL);

  self->controller = g_object_ref (controller);
  self->camera = g_object_ref (camera);
  self->prediction = g_object_ref (prediction);
  life_listen (controller, "moved", pattern_changed, self);
  life_listen (controller, "replaced", replaced, self);
  life_listen (self->controller, "notify::floating", floating_changed, self);
  return self;
}
