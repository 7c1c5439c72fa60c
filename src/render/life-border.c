/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-border.h"

#include <math.h>

#define LINE_WIDTH 2.0
#define DASH 6.0
#define ARROW 5.0
#define MIN_LENGTH_FOR_ARROWS 60

/* An edge, as if it ran from left to right. */
typedef struct
{
  double start, end, across;
  double visible_length;
  gboolean wraps;
  int arrows;      /* Negative to point backwards */
  double arrow_at; /* From 0 to 1 */
} Edge;

/* An endless side goes on even beyond LIFE_REACH. */
static LifeBox
get_grid_box (const LifeGrid *grid, const LifeViewport *viewport)
{
  const LifeRect rect = life_grid_get_rect (grid);
  const LifeBox box = life_viewport_get_box (viewport, &rect);
  const double left = grid->width ? floor (box.x) : 0;
  const double top = grid->height ? floor (box.y) : 0;

  return (LifeBox){ left, top, grid->width ? ceil (box.x + box.width) - left : viewport->width,
                    grid->height ? ceil (box.y + box.height) - top : viewport->height };
}

LifeBox
life_border_get_inside (const LifeGrid *grid, const LifeViewport *viewport)
{
  const LifeBox box = get_grid_box (grid, viewport);
  const double left = CLAMP (box.x, 0, viewport->width);
  const double top = CLAMP (box.y, 0, viewport->height);

  return (LifeBox){ left, top, CLAMP (box.x + box.width, 0, viewport->width) - left,
                    CLAMP (box.y + box.height, 0, viewport->height) - top };
}

static void
draw_edge (cairo_t *cr, const Edge *edge)
{
  const double from = fmax (edge->start - LINE_WIDTH, 0);
  const double to = fmin (edge->end + LINE_WIDTH, edge->visible_length);
  const double middle = round (edge->start + (edge->end - edge->start) * edge->arrow_at);
  const double direction = edge->arrows < 0 ? -1 : 1;
  const gboolean has_arrows = edge->wraps && edge->end - edge->start >= MIN_LENGTH_FOR_ARROWS;
  const double top = edge->across - LINE_WIDTH / 2;

  if (!edge->wraps && from < to)
    cairo_rectangle (cr, from, top, to - from, LINE_WIDTH);
  /* The dashes count from the arrowheads, and leave room for them. */
  for (int i = (int) floor ((from - middle) / (2 * DASH));
       edge->wraps && middle + (2 * i - 0.5) * DASH < to; i++)
    {
      const double left = fmax (middle + (2 * i - 0.5) * DASH, from);
      const double right = fmin (middle + (2 * i + 0.5) * DASH, to);

      if (left < right && (i != 0 || !has_arrows))
        cairo_rectangle (cr, left, top, right - left, LINE_WIDTH);
    }
  cairo_fill (cr);

  for (int i = 0; has_arrows && i < ABS (edge->arrows); i++)
    {
      const double tip =
          middle + direction * (ARROW / 2 + (i - (ABS (edge->arrows) - 1) / 2.0) * DASH);

      cairo_move_to (cr, tip - direction * ARROW, edge->across - ARROW);
      cairo_line_to (cr, tip, edge->across);
      cairo_line_to (cr, tip - direction * ARROW, edge->across + ARROW);
    }
  cairo_stroke (cr);
}

/* Where the middle of the first edge meets the second, after a shift along them. */
static double
get_shifted_middle (gint64 shift, gint64 length)
{
  const double at = 0.5 - (length ? (double) shift / (double) length : 0);

  return at - floor (at);
}

/* The top and bottom edges; or, with the axes swapped, the left and right. */
static void
draw_opposite_edges (cairo_t *cr, const LifeGrid *grid, const LifeBox *box, double visible_length,
                     gboolean upright)
{
  const LifeTopology twist = upright ? LIFE_TOPOLOGY_KLEIN_Y : LIFE_TOPOLOGY_KLEIN_X;
  Edge edge = {
    .start = box->x,
    .end = box->x + box->width,
    .across = box->y - LINE_WIDTH / 2,
    .visible_length = visible_length,
    .wraps = grid->topology != LIFE_TOPOLOGY_PLANE,
    .arrows = upright && grid->topology != LIFE_TOPOLOGY_SPHERE ? 2 : 1,
    .arrow_at = 0.5,
  };

  draw_edge (cr, &edge);

  edge.across += box->height + LINE_WIDTH;
  edge.arrow_at = upright ? get_shifted_middle (grid->shift_y, grid->height)
                          : get_shifted_middle (grid->shift_x, grid->width);
  if (grid->topology == LIFE_TOPOLOGY_SPHERE)
    edge.arrows = 2;
  else if (grid->topology == twist || grid->topology == LIFE_TOPOLOGY_CROSS_SURFACE)
    edge.arrows = -edge.arrows;
  draw_edge (cr, &edge);
}

void
life_paint_border (cairo_t *cr, const LifeGrid *grid, const LifeViewport *viewport,
                   const LifeStyle *style)
{
  const LifePalette palette = life_style_get_palette (style);
  const LifeBox box = get_grid_box (grid, viewport);
  const LifeBox inside = life_border_get_inside (grid, viewport);
  const gboolean faint = grid->topology != LIFE_TOPOLOGY_PLANE && !style->high_contrast;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_clip_preserve (cr);
  cairo_rectangle (cr, inside.x, inside.y, inside.width, inside.height);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  life_set_source (cr, palette.outside, 1);
  cairo_fill (cr);

  life_set_source (cr, life_colour_mix (palette.border, palette.outside, faint ? 0.45 : 0), 1);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (grid->height)
    draw_opposite_edges (cr, grid, &box, viewport->width, FALSE);
  if (grid->width)
    {
      cairo_transform (cr, &(cairo_matrix_t){ .xy = 1, .yx = 1 });
      draw_opposite_edges (cr, grid, &(LifeBox){ box.y, box.x, box.height, box.width },
                           viewport->height, TRUE);
    }
  cairo_restore (cr);
}
