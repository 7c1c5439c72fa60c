/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid: shows a model's pattern, and edits it by pointer, touch and keyboard.
 *
 * Properties, all writable:
 *   editor      LifeEditor, set once; it leads to the model
 *   look        "colour", "size" or "classic"
 *   grid-lines  boolean
 *   explain     boolean
 *   follow      boolean: keeps the whole pattern in view
 *   tool        "draw", "select" or "pan"
 *   pen         the state that the draw tool sets
 * and, to read only:
 *   hint        what to tell the user about the cell or object pointed at, or NULL
 *
 * Signals:
 *   moved ()                     the viewport changed
 *   pin-activated (guint index)  a pin of kind LIFE_PIN_SWITCH was clicked
 *
 * It takes a dropped LIFE_TYPE_PATTERN, and floats it like a paste. */

#pragma once

#include "render/life-painter.h"

#include <gtk/gtk.h>

#define LIFE_TYPE_GRID_VIEW (life_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (LifeGridView, life_grid_view, LIFE, GRID_VIEW, GtkDrawingArea)

const LifeViewport *life_grid_view_get_viewport (LifeGridView *self);
const LifeAges *life_grid_view_get_ages (LifeGridView *self);
LifeStyle life_grid_view_get_style (LifeGridView *self);

/* About the pointer if it is over the grid, else about the cell cursor or the middle. */
void life_grid_view_zoom (LifeGridView *self, int steps);
/* Zooms to @cell_size pixels a cell, and moves on to some cells if none would show. */
void life_grid_view_close_in (LifeGridView *self, int cell_size);
/* Shows the whole pattern, or the whole of a finite grid. Both calls hold through changes of the
 * widget's size until the user pans or zooms, so they may come before it is shown. */
void life_grid_view_fit (LifeGridView *self);
void life_grid_view_show_rect (LifeGridView *self, const LifeRect *rect);
/* FALSE if there are cells and all of them lie beyond one edge of the view. */
gboolean life_grid_view_shows_pattern (LifeGridView *self);
/* Where a paste should appear: the cell under the pointer, else the cursor, else the middle. */
void life_grid_view_get_target (LifeGridView *self, gint64 *x, gint64 *y);
/* The pixels that the hint speaks of, which its label should stay clear of. */
LifeBox life_grid_view_get_hint_box (LifeGridView *self);

/* Lights @cells and dims the rest. NULL ends it. */
void life_grid_view_set_highlight (LifeGridView *self, const LifeCells *cells);

/* Returns the cells of the object at or beside (x, y) in the pattern on show, and its name; or
 * NULL. It runs on the main loop whenever the pointer enters a cell, so it must be quick. */
typedef LifeCells *(*LifeObjectFinder) (gint64 x, gint64 y, char **name, gpointer data);
/* The grid names the object under the pointer, and a double click with the select tool picks it
 * up. Set NULL before @data goes away. */
void life_grid_view_set_object_finder (LifeGridView *self, LifeObjectFinder finder, gpointer data);
/* Asks the finder again, as when it has learnt more. */
void life_grid_view_update_hint (LifeGridView *self);

typedef enum
{
  LIFE_PIN_LAMP,
  LIFE_PIN_SWITCH, /* A lamp that can be clicked */
} LifePinKind;

/* A lamp and its plain text, centred on a cell. It keeps its size at any zoom. */
typedef struct
{
  LifePinKind kind;
  gint64 x, y;
  const char *text;
  gboolean lit;
} LifePin;

/* Copies the pins and their text, in place of the earlier ones. */
void life_grid_view_set_pins (LifeGridView *self, const LifePin *pins, guint n_pins);
