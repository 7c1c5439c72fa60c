/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the grid looks: zooming, panning, fitting and following. */

#include "ui/grid/life-grid-view-private.h"

#include <math.h>

#define GRID_MARGIN 12
#define CONTROLS_HEIGHT 52
/* A pattern gets more room than a grid, for it will move. */
#define PATTERN_MARGIN_SHARE 0.08
#define PATTERN_CELL_SIZE 16
#define GRID_CELL_SIZE 64
/* On a grid larger than this, it is the pattern that is of interest. */
#define MAX_FITTED_SIDE 4096

static double
get_pattern_margin (const LifeViewport *viewport)
{
  return PATTERN_MARGIN_SHARE * MIN (viewport->width, viewport->height);
}

static void
viewport_changed (LifeGridView *self)
{
  life_grid_view_refresh (self);
  g_signal_emit_by_name (self, "moved");
}

static void
refit (LifeGridView *self)
{
  LifeViewport *viewport = self->viewport;
  const int height = viewport->height;
  const double margin =
      self->framed_cell_size == PATTERN_CELL_SIZE ? get_pattern_margin (viewport) : GRID_MARGIN;

  /* Unless height is scarce, no cell is left under the floating controls. */
  if (height > 6 * CONTROLS_HEIGHT && margin < CONTROLS_HEIGHT)
    life_viewport_resize (viewport, viewport->width, height - 2 * (CONTROLS_HEIGHT - (int) margin));
  life_viewport_fit (viewport, self->framed, margin, self->framed_cell_size);
  life_viewport_resize (viewport, viewport->width, height);
  viewport_changed (self);
}

/* Takes over @bounds. */
static void
frame (LifeGridView *self, LifeBounds *bounds, int max_cell_size)
{
  g_clear_pointer (&self->framed, life_bounds_free);
  self->framed = bounds;
  self->framed_cell_size = max_cell_size;
  refit (self);
}

void
life_grid_view_show_rect (LifeGridView *self, const LifeRect *rect)
{
  frame (self, life_bounds_new_for_rect (rect), GRID_CELL_SIZE);
}

void
life_grid_view_fit_pattern (LifeGridView *self)
{
  frame (self, life_cells_get_bounds (self->pattern->cells), PATTERN_CELL_SIZE);
}

void
life_grid_view_fit (LifeGridView *self)
{
  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);

  if (MAX (grid.width, grid.height) <= MAX_FITTED_SIDE)
    life_grid_view_show_rect (self, &grid);
  else
    life_grid_view_fit_pattern (self);
}

void
life_grid_view_resize (LifeGridView *self, int width, int height)
{
  life_viewport_resize (self->viewport, width, height);
  if (self->framed)
    refit (self);
  else if (self->follow)
    life_grid_view_keep_up (self);
}

void
life_grid_view_moved (LifeGridView *self)
{
  g_clear_pointer (&self->framed, life_bounds_free);
  if (self->follow)
    g_object_set (self, "follow", FALSE, NULL);
  viewport_changed (self);
}

void
life_grid_view_pan (LifeGridView *self, double dx, double dy)
{
  life_viewport_pan (self->viewport, dx, dy);
  life_grid_view_moved (self);
}

/* The pixel that the user is attending to. */
static void
get_focal_point (LifeGridView *self, double *x, double *y)
{
  const LifeRect visible = life_viewport_get_rect (self->viewport);

  *x = self->viewport->width / 2.0;
  *y = self->viewport->height / 2.0;
  if (self->has_cursor && life_rect_contains (&visible, self->cursor.x, self->cursor.y))
    {
      const LifeBox box = life_viewport_get_box (
          self->viewport, &(LifeRect){ self->cursor.x, self->cursor.y, 1, 1 });

      *x = box.x + box.width / 2;
      *y = box.y + box.height / 2;
    }
  else if (self->has_pointer)
    {
      *x = self->pointer_x;
      *y = self->pointer_y;
    }
}

void
life_grid_view_zoom (LifeGridView *self, int steps)
{
  double x;
  double y;

  get_focal_point (self, &x, &y);
  life_viewport_zoom_by (self->viewport, steps, x, y);
  life_grid_view_moved (self);
}

void
life_grid_view_close_in (LifeGridView *self, int cell_size)
{
  g_autoptr (LifeCells) shown = NULL;
  LifeRect visible;

  life_viewport_zoom_to (self->viewport, log2 (cell_size), self->viewport->width / 2.0,
                         self->viewport->height / 2.0);
  visible = life_viewport_get_rect (self->viewport);
  shown = life_cells_crop (self->pattern->cells, &visible);
  if (life_cells_is_empty (shown))
    life_viewport_seek_cells (self->viewport, self->pattern->cells);
  life_grid_view_moved (self);
}

void
life_grid_view_get_target (LifeGridView *self, gint64 *x, gint64 *y)
{
  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);
  double pixel_x;
  double pixel_y;

  get_focal_point (self, &pixel_x, &pixel_y);
  life_viewport_get_cell (self->viewport, pixel_x, pixel_y, x, y);
  *x = CLAMP (*x, grid.x, grid.x + grid.width - 1);
  *y = CLAMP (*y, grid.y, grid.y + grid.height - 1);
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
life_grid_view_reveal (LifeGridView *self, const LifeRect *rect)
{
  const LifeBox box = life_viewport_get_box (self->viewport, rect);
  const double dx = get_nudge (box.x, box.width, self->viewport->width, GRID_MARGIN);
  const double dy = get_nudge (box.y, box.height, self->viewport->height, GRID_MARGIN);

  if (dx != 0 || dy != 0)
    life_grid_view_pan (self, dx, dy);
}

gboolean
life_grid_view_shows_pattern (LifeGridView *self)
{
  g_autoptr (LifeBounds) bounds = life_cells_get_bounds (self->pattern->cells);
  const LifeBox box = life_viewport_get_far_box (self->viewport, bounds);

  return life_cells_is_empty (self->pattern->cells) || !is_outside (self->viewport, &box);
}

/* The view moves only when the pattern reaches its margin, and zooms with room to spare, so that
 * the flicker of a pattern's outline does not shake it. */
void
life_grid_view_keep_up (LifeGridView *self)
{
  LifeViewport *viewport = self->viewport;
  const double margin = get_pattern_margin (viewport);
  g_autoptr (LifeBounds) bounds = NULL;
  g_autoptr (LifeViewport) fitted = NULL;
  LifeBox box;

  if (self->drag != LIFE_DRAG_NONE || life_cells_is_empty (self->pattern->cells))
    return;
  g_clear_pointer (&self->framed, life_bounds_free);
  bounds = life_cells_get_bounds (self->pattern->cells);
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
