/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/grid/life-grid-picture.h"

#include "core/life-edit.h"
#include "render/life-explain.h"
#include "render/life-slant.h"
#include "ui/common/life-widget-style.h"
#include "ui/grid/life-grid-pins.h"

#include <math.h>

#define MIN_FRAME_SIZE 5
#define MIN_HOVER_SIZE 6

typedef struct
{
  LifeController *controller;
  LifeCursor *cursor;
  const LifePattern *pattern;
  const LifeViewport *viewport;
  gboolean explain;
  const LifeRect *hinted;
} Picture;

/* Adds a frame around @rect, on whole pixels, large enough to see, and cut off out of sight. */
static void
add_frame (const Picture *self, cairo_t *cr, const LifeRect *rect, double padding, double radius)
{
  if (self->viewport->slant > 0 && rect->width == 1 && rect->height == 1)
    {
      life_hexagon_of_cell (cr, self->viewport, rect->x, rect->y);
      return;
    }

  g_auto (LifeSlant) slant = life_slant_begin (cr, self->viewport);
  const LifeBox box = life_viewport_get_box (slant.viewport, rect);
  const double grow_x = padding + fmax (0, MIN_FRAME_SIZE - box.width) / 2;
  const double grow_y = padding + fmax (0, MIN_FRAME_SIZE - box.height) / 2;
  const double beyond = radius + 4;
  const double left = fmax (floor (box.x - grow_x), -beyond);
  const double top = fmax (floor (box.y - grow_y), -beyond);
  const double right = fmin (ceil (box.x + box.width + grow_x), slant.viewport->width + beyond);
  const double bottom = fmin (ceil (box.y + box.height + grow_y), self->viewport->height + beyond);

  if (left < right && top < bottom)
    life_rounded_rectangle (cr, left, top, right - left, bottom - top, radius);
}

static void
draw_tinted_frame (const Picture *self, cairo_t *cr, const LifeRect *rect, LifeColour colour)
{
  add_frame (self, cr, rect, 0, 3);
  life_set_source (cr, colour, 0.14);
  cairo_fill_preserve (cr);
  life_set_source (cr, colour, 1);
  cairo_stroke (cr);
}

static void
draw_piece (const Picture *self, cairo_t *cr, const LifeStyle *style, const LifePalette *palette)
{
  static const double dashes[] = { 6, 4 };
  LifeRect rect;
  const LifeCells *floating = life_controller_get_floating (self->controller, &rect);

  if (floating)
    {
      life_paint_ghost (cr, floating, self->pattern->rule, self->viewport, style,
                        palette->highlight, 0.75);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      draw_tinted_frame (self, cr, &rect, palette->highlight);
      cairo_set_dash (cr, NULL, 0, 0);
    }
  else if (life_controller_get_selection (self->controller, &rect))
    draw_tinted_frame (self, cr, &rect, palette->accent);
}

static void
draw_lasso (const Picture *self, cairo_t *cr, const LifePalette *palette)
{
  const GArray *corners = life_cursor_get_lasso (self->cursor);

  for (const LifeCell *corner = (LifeCell *) corners->data;
       corner < (LifeCell *) corners->data + corners->len; corner++)
    {
      const LifeBox box =
          life_viewport_get_box (self->viewport, &(LifeRect){ corner->x, corner->y, 1, 1 });

      cairo_line_to (cr, box.x + box.width / 2, box.y + box.height / 2);
    }
  cairo_close_path (cr);
  life_set_source (cr, palette->accent, 1);
  cairo_stroke (cr);
}

static void
draw_pointed_cell (const Picture *self, cairo_t *cr, const LifeStyle *style,
                   const LifePalette *palette)
{
  const int cell_size = life_viewport_get_cell_size (self->viewport);
  LifeCell cell;

  if (!life_cursor_get_pointed_cell (self->cursor, &cell))
    return;

  if (self->explain && cell_size >= MIN_HOVER_SIZE)
    life_paint_neighbours (cr, self->pattern, self->viewport, style, cell.x, cell.y);
  else if (!self->explain && !life_rect_is_empty (self->hinted))
    {
      add_frame (self, cr, self->hinted, 3, 6);
      life_set_source (cr, palette->text, 0.3);
      cairo_stroke (cr);
    }

  if (life_cursor_get_cell (self->cursor))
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
  else if (life_cursor_get_tool (self->cursor) == LIFE_TOOL_DRAW && cell_size >= MIN_HOVER_SIZE)
    {
      add_frame (self, cr, &(LifeRect){ cell.x, cell.y, 1, 1 }, 0, cell_size / 4.0);
      life_set_source (cr, palette->text, 0.18);
      cairo_fill (cr);
    }
}

/* In a cell from (0, 0) to (1, 1). */
static void
draw_badge (cairo_t *cr, LifeGuess guess, LifeColour colour, LifeColour ground)
{
  cairo_new_path (cr);
  cairo_arc (cr, 0.8, 0.2, 0.2, 0, 2 * G_PI);
  life_set_source (cr, colour, 1);
  cairo_fill (cr);
  cairo_move_to (cr, 0.71, guess == LIFE_GUESS_RIGHT ? 0.21 : 0.11);
  if (guess == LIFE_GUESS_WRONG)
    {
      cairo_line_to (cr, 0.89, 0.29);
      cairo_move_to (cr, 0.71, 0.29);
    }
  else
    cairo_line_to (cr, 0.78, 0.28);
  cairo_line_to (cr, 0.89, 0.11);
  cairo_set_line_width (cr, 0.055);
  life_set_source (cr, ground, 1);
  cairo_stroke (cr);
}

static void
draw_guess (cairo_t *cr, LifeGuess guess, const LifePalette *palette)
{
  static const double dash = 0.14;
  const LifeColour colours[] = { [LIFE_GUESS_OPEN] = palette->highlight,
                                 [LIFE_GUESS_RIGHT] = palette->birth,
                                 [LIFE_GUESS_WRONG] = palette->death,
                                 [LIFE_GUESS_MISSED] = palette->highlight };

  cairo_new_path (cr);
  cairo_arc (cr, 0.5, 0.5, 0.38, 0, 2 * G_PI);
  cairo_set_line_width (cr, 0.18);
  life_set_source (cr, palette->ground, 1);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, &dash, guess == LIFE_GUESS_MISSED, 0);
  cairo_set_line_width (cr, 0.1);
  life_set_source (cr, colours[guess], 1);
  cairo_stroke (cr);
  if (guess == LIFE_GUESS_RIGHT || guess == LIFE_GUESS_WRONG)
    draw_badge (cr, guess, colours[guess], palette->ground);
}

/* Each kind of guess has a shape of its own, clear of the count in the middle. */
static void
draw_guesses (cairo_t *cr, LifePrediction *prediction, const LifeViewport *viewport,
              const LifePalette *palette)
{
  const LifeRect visible = life_viewport_get_rect (viewport);
  g_autoptr (GArray) marks = life_cells_list (life_prediction_get_marks (prediction), &visible);

  for (guint i = 0; i < marks->len; i++)
    {
      const LifeCell mark = g_array_index (marks, LifeCell, i);
      const LifeBox box = life_viewport_get_box (viewport, &(LifeRect){ mark.x, mark.y, 1, 1 });
      const double size = MAX (box.height, 4);

      cairo_save (cr);
      cairo_translate (cr, box.x + (box.width - size) / 2, box.y + (box.height - size) / 2);
      cairo_scale (cr, size, size);
      draw_guess (cr, mark.state, palette);
      cairo_restore (cr);
    }
}

void
life_draw_workspace (GtkWidget *area, cairo_t *cr, LifeWorkspace *workspace, const LifeRect *hinted)
{
  LifeScene *scene = life_workspace_get_scene (workspace);
  const LifePattern *pattern = life_workspace_get_pattern (workspace);
  const LifeViewport *viewport = life_workspace_get_viewport (workspace);
  const LifeRect visible = life_viewport_get_rect (viewport);
  const Picture picture = { life_workspace_get_controller (workspace),
                            life_workspace_get_cursor (workspace),
                            pattern,
                            viewport,
                            life_scene_get_explain (scene),
                            hinted };
  const LifeStyle chosen = life_scene_get_style (scene, life_widget_get_style (area));
  LifePrediction *prediction = life_workspace_get_prediction (workspace);
  const LifeDifference *difference =
      life_comparison_get_difference (life_workspace_get_comparison (workspace));
  LifeStyle style = life_style_suit (&chosen, pattern->rule);
  const LifePalette palette = life_style_get_palette (&style);
  const gboolean explained = (picture.explain || life_prediction_shows_counts (prediction))
                             && life_viewport_get_cell_size (viewport) >= LIFE_EXPLAIN_MARK_SIZE;

  style.is_paused = !life_model_get_running (life_workspace_get_model (workspace));
  style.hides_fates = !picture.explain;
  /* The colours of age would compete with the marks. */
  life_paint (cr, pattern, viewport, &style,
              explained || life_prediction_is_active (prediction) ? NULL
                                                                  : life_scene_get_ages (scene));
  if (difference)
    {
      life_paint_overlay (cr, difference->only_there, viewport, &style, palette.highlight, 0.35);
      life_paint_overlay (cr, difference->only_here, viewport, &style, palette.highlight, 1);
    }
  if (explained)
    life_paint_explanation (cr, pattern,
                            picture.explain ? life_scene_get_explained (scene, &visible) : pattern,
                            viewport, &style);
  if (life_scene_get_highlight (scene))
    life_paint_highlight (cr, life_scene_get_highlight (scene), &pattern->grid, viewport, &style);
  if (life_scene_get_highlight (scene)
      && life_solution_finder_get_kind (life_workspace_get_solution_finder (workspace))
             == LIFE_SOLVING_PAST)
    {
      /* A Garden of Eden is made of dead cells too, which must not pass for live ones. */
      g_autoptr (LifeCells) dead =
          life_cells_subtract (life_scene_get_highlight (scene), pattern->cells);

      life_paint_overlay (cr, dead, viewport, &style, palette.ground, 0.75);
    }

  draw_guesses (cr, prediction, viewport, &palette);
  cairo_set_line_width (cr, 2);
  draw_piece (&picture, cr, &style, &palette);
  draw_lasso (&picture, cr, &palette);
  draw_pointed_cell (&picture, cr, &style, &palette);
  life_draw_labels (area, cr, workspace, &palette);
  life_draw_pins (area, cr, workspace, &palette);
}
