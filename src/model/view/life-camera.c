/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/view/life-camera.h"

#include "commands/life-object.h"

#include <math.h>

#define GRID_MARGIN 12
#define CONTROLS_HEIGHT 52
/* A pattern gets more room than a grid, for it will move. */
#define PATTERN_MARGIN_SHARE 0.08
#define PATTERN_CELL_SIZE 16
#define GRID_CELL_SIZE 64
#define CLOSE_MARGIN_CELLS 3
#define LARGE_CELL_SIZE 96
#define ORDINARY_HEIGHT 640
/* On a grid larger than this, it is the pattern that is of interest. */
#define MAX_FITTED_SIDE 4096

typedef enum
{
  FRAME_PATTERN,
  FRAME_RECT,
  FRAME_TO_THE_EDGES,
} Framing;

struct _LifeCamera
{
  GObject parent_instance;
  LifeModel *model;
  LifeGrid grid; /* As last seen */
  LifeViewport *viewport;
  LifeBounds *framed; /* What was fitted, until the user pans or zooms */
  Framing framing;
  int least_cell_size;
  gboolean follow, held;
};

enum
{
  PROP_FOLLOW = 1,
  PROP_VIEWPORT,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifeCamera, life_camera, G_TYPE_OBJECT)

static const LifePattern *
get_pattern (LifeCamera *self)
{
  return life_model_get_pattern (self->model);
}

const LifeViewport *
life_camera_get_viewport (LifeCamera *self)
{
  return self->viewport;
}

static double
get_pattern_margin (const LifeViewport *viewport)
{
  return PATTERN_MARGIN_SHARE * MIN (viewport->width, viewport->height);
}

static void
viewport_changed (LifeCamera *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEWPORT]);
}

/* Moves on to some cells if none would show. */
static void
zoom_to_cells (LifeCamera *self, int cell_size)
{
  g_autoptr (LifeCells) shown = NULL;
  LifeRect visible;

  life_viewport_zoom_to (self->viewport, log2 (cell_size), self->viewport->width / 2.0,
                         self->viewport->height / 2.0);
  visible = life_viewport_get_rect (self->viewport);
  shown = life_cells_crop (get_pattern (self)->cells, &visible);
  if (life_cells_is_empty (shown))
    life_viewport_seek_cells (self->viewport, get_pattern (self)->cells);
}

static void
refit (LifeCamera *self)
{
  LifeViewport *viewport = self->viewport;
  const int height = viewport->height;
  const double margin = self->framing == FRAME_PATTERN ? get_pattern_margin (viewport)
                        : self->framing == FRAME_RECT  ? GRID_MARGIN
                                                       : 0;
  const int cell_size = self->framing == FRAME_PATTERN ? PATTERN_CELL_SIZE : GRID_CELL_SIZE;

  /* Unless height is scarce, no cell is left under the floating controls. */
  if (self->framing != FRAME_TO_THE_EDGES && height > 6 * CONTROLS_HEIGHT
      && margin < CONTROLS_HEIGHT)
    life_viewport_resize (viewport, viewport->width, height - 2 * (CONTROLS_HEIGHT - (int) margin));
  /* On a projector, a small pattern has to be seen from the back of the room */
  life_viewport_fit (viewport, self->framed, margin,
                     MAX (cell_size, MIN ((height - ORDINARY_HEIGHT) / 3, LARGE_CELL_SIZE)));
  life_viewport_resize (viewport, viewport->width, height);
  if (life_viewport_get_cell_size (viewport) < self->least_cell_size)
    zoom_to_cells (self, self->least_cell_size);
  viewport_changed (self);
}

/* Takes over @bounds. */
static void
frame (LifeCamera *self, LifeBounds *bounds, Framing framing)
{
  g_clear_pointer (&self->framed, life_bounds_free);
  self->framed = bounds;
  self->framing = framing;
  self->least_cell_size = 0;
  refit (self);
}

void
life_camera_show_rect (LifeCamera *self, const LifeRect *rect)
{
  frame (self, life_bounds_new_for_rect (rect), FRAME_RECT);
}

void
life_camera_fill_with_rect (LifeCamera *self, const LifeRect *rect)
{
  frame (self, life_bounds_new_for_rect (rect), FRAME_TO_THE_EDGES);
}

void
life_camera_frame_cells (LifeCamera *self)
{
  const LifeCells *cells = get_pattern (self)->cells;
  LifeRect rect;

  if (life_cells_is_empty (cells) || !life_cells_get_rect (cells, &rect))
    return;
  rect = life_rect_grow (&rect, CLOSE_MARGIN_CELLS);
  life_camera_show_rect (self, &rect);
}

static void
fit_pattern (LifeCamera *self)
{
  frame (self, life_cells_get_bounds (get_pattern (self)->cells), FRAME_PATTERN);
}

void
life_camera_fit (LifeCamera *self)
{
  const LifeRect grid = life_grid_get_rect (&get_pattern (self)->grid);

  if (MAX (grid.width, grid.height) <= MAX_FITTED_SIDE)
    life_camera_show_rect (self, &grid);
  else
    fit_pattern (self);
}

static void
user_moved (LifeCamera *self)
{
  g_clear_pointer (&self->framed, life_bounds_free);
  if (self->follow)
    g_object_set (self, "follow", FALSE, NULL);
  viewport_changed (self);
}

void
life_camera_go_to (LifeCamera *self, mpz_srcptr x, mpz_srcptr y)
{
  life_viewport_centre (self->viewport, x, y);
  user_moved (self);
}

void
life_camera_copy_view (LifeCamera *self, const LifeViewport *other)
{
  life_viewport_zoom_to (self->viewport, other->zoom, 0, 0);
  life_viewport_copy_middle (self->viewport, other);
  g_clear_pointer (&self->framed, life_bounds_free);
  viewport_changed (self);
}

void
life_camera_pan (LifeCamera *self, double dx, double dy)
{
  life_viewport_pan (self->viewport, dx, dy);
  user_moved (self);
}

void
life_camera_zoom_by (LifeCamera *self, int steps, double x, double y)
{
  life_viewport_zoom_by (self->viewport, steps, x, y);
  user_moved (self);
}

void
life_camera_zoom_to (LifeCamera *self, double zoom, double x, double y)
{
  life_viewport_zoom_to (self->viewport, zoom, x, y);
  user_moved (self);
}

void
life_camera_set_cell_size (LifeCamera *self, int cell_size)
{
  zoom_to_cells (self, cell_size);
  user_moved (self);
}

void
life_camera_keep_close (LifeCamera *self, int cell_size)
{
  self->least_cell_size = cell_size;
  if (self->framed)
    refit (self);
  else if (life_viewport_get_cell_size (self->viewport) < cell_size)
    life_camera_set_cell_size (self, cell_size);
}

/* How far something must move along one axis to lie within @room. 0 if it never can. */
static double
get_nudge (double start, double length, double room, double margin)
{
  if (length > room - 2 * margin)
    return 0;
  return fmax (0, margin - start) - fmax (0, start + length - (room - margin));
}

static gboolean
is_outside (const LifeViewport *viewport, const LifeBox *box)
{
  return box->x >= viewport->width || box->y >= viewport->height || box->x + box->width <= 0
         || box->y + box->height <= 0;
}

void
life_camera_reveal (LifeCamera *self, const LifeRect *rect)
{
  const LifeBox box = life_viewport_get_box (self->viewport, rect);
  const double dx = get_nudge (box.x, box.width, self->viewport->width, GRID_MARGIN);
  const double dy = get_nudge (box.y, box.height, self->viewport->height, GRID_MARGIN);

  if (dx != 0 || dy != 0)
    life_camera_pan (self, dx, dy);
}

gboolean
life_camera_shows_pattern (LifeCamera *self)
{
  g_autoptr (LifeBounds) bounds = life_cells_get_bounds (get_pattern (self)->cells);
  const LifeBox box = life_viewport_get_far_box (self->viewport, bounds);

  return life_cells_is_empty (get_pattern (self)->cells) || !is_outside (self->viewport, &box);
}

/* The view moves only when the pattern reaches its margin, and zooms with room to spare, so that
 * the flicker of a pattern's outline does not shake it. */
static void
keep_up (LifeCamera *self)
{
  LifeViewport *viewport = self->viewport;
  const double margin = get_pattern_margin (viewport);
  g_autoptr (LifeBounds) bounds = NULL;
  g_autoptr (LifeViewport) fitted = NULL;
  LifeBox box;

  if (self->held || life_cells_is_empty (get_pattern (self)->cells))
    return;
  g_clear_pointer (&self->framed, life_bounds_free);
  bounds = life_cells_get_bounds (get_pattern (self)->cells);
  box = life_viewport_get_far_box (viewport, bounds);
  fitted = life_viewport_copy (viewport);
  life_viewport_fit (fitted, bounds, margin, PATTERN_CELL_SIZE);

  if (fitted->zoom < viewport->zoom || fitted->zoom > viewport->zoom + 2
      || is_outside (viewport, &box))
    life_viewport_fit (viewport, bounds, 1.5 * margin, PATTERN_CELL_SIZE);
  else
    life_viewport_pan (viewport, get_nudge (box.x, box.width, viewport->width, margin),
                       get_nudge (box.y, box.height, viewport->height, margin));
  viewport_changed (self);
}

void
life_camera_resize (LifeCamera *self, int width, int height)
{
  life_viewport_resize (self->viewport, width, height);
  if (self->framed)
    refit (self);
  else if (self->follow)
    keep_up (self);
}

void
life_camera_set_held (LifeCamera *self, gboolean held)
{
  self->held = held;
}

static void
pattern_changed (LifeCamera *self)
{
  const LifeGrid before = self->grid;

  self->grid = get_pattern (self)->grid;
  if (life_viewport_suit_rule (self->viewport, get_pattern (self)->rule))
    (self->framed ? refit : viewport_changed) (self);
  if (self->follow)
    keep_up (self);
  else if (self->framed && life_grid_is_finite (&self->grid)
           && !life_grid_equal (&before, &self->grid))
    life_camera_fit (self);
}

static void
arrived (LifeCamera *self)
{
  if (!life_camera_shows_pattern (self))
    life_camera_fit (self);
}

static void
life_camera_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FOLLOW)
    g_value_set_boolean (value, LIFE_CAMERA (object)->follow);
  else
    g_value_set_pointer (value, LIFE_CAMERA (object)->viewport);
}

static void
life_camera_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeCamera *self = LIFE_CAMERA (object);

  self->follow = g_value_get_boolean (value);
  if (self->follow)
    fit_pattern (self);
}

static void
life_camera_finalize (GObject *object)
{
  LifeCamera *self = LIFE_CAMERA (object);

  g_clear_pointer (&self->framed, life_bounds_free);
  life_viewport_free (self->viewport);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_camera_parent_class)->finalize (object);
}

static void
life_camera_class_init (LifeCameraClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_camera_get_property;
  object_class->set_property = life_camera_set_property;
  object_class->finalize = life_camera_finalize;
  properties[PROP_FOLLOW] = g_param_spec_boolean ("follow", NULL, NULL, FALSE, LIFE_PARAM_WRITE);
  properties[PROP_VIEWPORT] = g_param_spec_pointer ("viewport", NULL, NULL, LIFE_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
life_camera_init (LifeCamera *self)
{
  self->viewport = life_viewport_new (1, 1);
}

LifeCamera *
life_camera_new (LifeModel *model)
{
  LifeController *controller = life_model_get_controller (model);
  LifeCamera *self = g_object_new (LIFE_TYPE_CAMERA, NULL);

  self->model = g_object_ref (model);
  self->grid = get_pattern (self)->grid;
  life_viewport_suit_rule (self->viewport, get_pattern (self)->rule);
  life_listen (model, "notify::pattern", pattern_changed, self);
  life_listen (controller, "replaced", life_camera_fit, self);
  life_listen (life_controller_get_player (controller), "arrived", arrived, self);
  life_camera_fit (self);
  return self;
}
