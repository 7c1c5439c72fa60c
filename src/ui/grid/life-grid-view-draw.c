/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid's picture: the painter's, and over it whatever the user is working with. */

#include "render/life-explain.h"
#include "ui/grid/life-grid-view-private.h"

#include <math.h>

#define MIN_FRAME_SIZE 5
#define MIN_HOVER_SIZE 6

/* Adds a frame around @rect, on whole pixels, large enough to see, and cut off out of sight. */
static void
add_frame (LifeGridView *self, cairo_t *cr, const LifeRect *rect, double padding, double radius)
{
  const LifeBox box = life_viewport_get_box (self->viewport, rect);
  const double grow_x = padding + fmax (0, MIN_FRAME_SIZE - box.width) / 2;
  const double grow_y = padding + fmax (0, MIN_FRAME_SIZE - box.height) / 2;
  const double beyond = radius + 4;
  const double left = fmax (floor (box.x - grow_x), -beyond);
  const double top = fmax (floor (box.y - grow_y), -beyond);
  const double right = fmin (ceil (box.x + box.width + grow_x), self->viewport->width + beyond);
  const double bottom = fmin (ceil (box.y + box.height + grow_y), self->viewport->height + beyond);

  if (left < right && top < bottom)
    life_rounded_rectangle (cr, left, top, right - left, bottom - top, radius);
}

static void
draw_tinted_frame (LifeGridView *self, cairo_t *cr, const LifeRect *rect, LifeColour colour)
{
  add_frame (self, cr, rect, 0, 3);
  life_set_source (cr, colour, 0.14);
  cairo_fill_preserve (cr);
  life_set_source (cr, colour, 1);
  cairo_stroke (cr);
}

static void
draw_editor (LifeGridView *self, cairo_t *cr, const LifeStyle *style, const LifePalette *palette)
{
  static const double dashes[] = { 6, 4 };
  LifeRect rect;
  const LifeCells *floating = life_editor_get_floating (self->editor, &rect);

  if (floating)
    {
      life_paint_overlay (cr, floating, self->viewport, style, palette->highlight, 0.75);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      draw_tinted_frame (self, cr, &rect, palette->highlight);
      cairo_set_dash (cr, NULL, 0, 0);
    }
  else if (life_editor_get_selection (self->editor, &rect))
    draw_tinted_frame (self, cr, &rect, palette->accent);
}

static void
draw_pointed_cell (LifeGridView *self, cairo_t *cr, const LifeStyle *style,
                   const LifePalette *palette)
{
  const int cell_size = life_viewport_get_cell_size (self->viewport);
  LifeCell cell;

  if (!life_grid_view_get_pointed_cell (self, &cell))
    return;

  if (self->explain && cell_size >= MIN_HOVER_SIZE)
    life_paint_neighbours (cr, self->pattern, self->viewport, style, cell.x, cell.y);
  else if (!self->explain && !life_rect_is_empty (&self->hint_rect))
    {
      add_frame (self, cr, &self->hint_rect, 3, 6);
      life_set_source (cr, palette->text, 0.3);
      cairo_stroke (cr);
    }

  if (self->has_cursor)
    {
      /* Two lines, so that one of them stands out from any cell. */
      add_frame (self, cr, &(LifeRect){ cell.x, cell.y, 1, 1 }, 1, cell_size / 4.0);
      life_set_source (cr, palette->ground, 1);
      cairo_set_line_width (cr, 4);
      cairo_stroke_preserve (cr);
      life_set_source (cr, palette->text, 1);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }
  else if (self->tool == LIFE_TOOL_DRAW && cell_size >= MIN_HOVER_SIZE)
    {
      add_frame (self, cr, &(LifeRect){ cell.x, cell.y, 1, 1 }, 0, cell_size / 4.0);
      life_set_source (cr, palette->text, 0.18);
      cairo_fill (cr);
    }
}

void
life_grid_view_draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifeGridView *self = LIFE_GRID_VIEW (area);
  const LifeStyle style = life_grid_view_get_style (self);
  const LifePalette palette = life_style_get_palette (&style);
  const gboolean explained =
      self->explain && life_viewport_get_cell_size (self->viewport) >= LIFE_EXPLAIN_MARK_SIZE;

  /* The colours of age would compete with the marks. */
  life_paint (cr, self->pattern, self->viewport, &style, explained ? NULL : self->ages);
  if (explained)
    life_paint_explanation (cr, self->pattern, self->viewport, &style);
  if (self->highlight)
    life_paint_highlight (cr, self->highlight, &self->pattern->grid, self->viewport, &style);

  cairo_set_line_width (cr, 2);
  draw_editor (self, cr, &style, &palette);
  draw_pointed_cell (self, cr, &style, &palette);
  life_grid_view_draw_pins (self, cr);
}
