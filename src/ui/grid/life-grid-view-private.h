/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of LifeGridView share. */

#pragma once

#include "model/edit/life-editor.h"
#include "ui/grid/life-grid-view.h"

typedef enum
{
  LIFE_TOOL_DRAW,
  LIFE_TOOL_SELECT,
  LIFE_TOOL_PAN,
} LifeTool;

/* What the drag under way does. */
typedef enum
{
  LIFE_DRAG_NONE,
  LIFE_DRAG_STROKE,
  LIFE_DRAG_SELECT,
  LIFE_DRAG_MOVE,
  LIFE_DRAG_PAN,
} LifeDrag;

struct _LifeGridView
{
  GtkDrawingArea parent_instance;

  LifeEditor *editor;
  LifeModel *model;
  LifePattern *pattern; /* The model's, kept to tell what changed */
  LifeAges *ages;

  LifeLook look;
  LifeTool tool;
  guint pen;
  gboolean grid_lines, explain, follow;

  LifeViewport *viewport;
  LifeBounds *framed; /* What was fitted, until the user pans or zooms */
  int framed_cell_size;

  gboolean has_pointer;
  double pointer_x, pointer_y;
  graphene_point_t pointer_in_window;
  double wheel; /* The part of a notch that has not zoomed yet */
  double pinch_zoom, pinch_x, pinch_y;
  GtkGesture *drag_gesture, *click_gesture; /* The widget owns them */
  LifeDrag drag;
  gboolean dragged; /* It has gone too far to be a click */
  double drag_x, drag_y;
  gboolean ghost_is_pinned;  /* The floating cells have stopped following the pointer */
  gboolean ghost_is_preview; /* They show a drag from outside that has not been dropped */

  gboolean has_cursor;
  LifeCell cursor;
  LifeCell anchor;    /* Where a selection began, or by which cell it is held */
  gboolean extending; /* Shift and the arrows are making a selection */

  LifeCells *highlight;
  GArray *pins;
  LifeObjectFinder finder;
  gpointer finder_data;
  char *hint, *description;
  LifeRect hint_rect; /* The cells that the hint speaks of, if any */
};

/* life-grid-view.c */
/* Brings the picture, the hint and the pointer's shape up to date. */
void life_grid_view_refresh (LifeGridView *self);

/* life-grid-view-camera.c */
void life_grid_view_pan (LifeGridView *self, double dx, double dy);
/* Call this after the user has changed the viewport. */
void life_grid_view_moved (LifeGridView *self);
void life_grid_view_resize (LifeGridView *self, int width, int height);
/* Pans as little as brings @rect into view. */
void life_grid_view_reveal (LifeGridView *self, const LifeRect *rect);
void life_grid_view_fit_pattern (LifeGridView *self);
void life_grid_view_keep_up (LifeGridView *self);

/* life-grid-view-draw.c */
void life_grid_view_draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);

/* life-grid-view-drop.c */
void life_grid_view_init_dropping (LifeGridView *self);

/* life-grid-view-hint.c */
/* The cell under the cursor or else the pointer. FALSE if there is none, or it is off the grid. */
gboolean life_grid_view_get_pointed_cell (LifeGridView *self, LifeCell *cell);

/* life-grid-view-keys.c */
void life_grid_view_init_keys (LifeGridView *self);

/* life-grid-view-pins.c */
void life_grid_view_draw_pins (LifeGridView *self, cairo_t *cr);
/* The switch at a pixel. */
gboolean life_grid_view_find_switch (LifeGridView *self, double x, double y, guint *index);

/* life-grid-view-pointer.c */
void life_grid_view_init_pointer (LifeGridView *self);
void life_grid_view_update_pointer_shape (LifeGridView *self);
/* Selects from the anchor to @corner. */
void life_grid_view_select_to (LifeGridView *self, const LifeCell *corner);

/* life-grid-view-scroll.c */
void life_grid_view_init_scrolling (LifeGridView *self);
