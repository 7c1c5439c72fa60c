/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-paper.h"

#include "core/life-edit.h"
#include "core/life-error.h"
#include "core/life-text.h"
#include "render/life-explain.h"
#include "render/life-loop.h"
#include "render/life-painter.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#define WORKSHEET_FRAMES 5
#define FRAMES_PER_PAGE 6
/* A finite grid up to this size is shown whole, since its edges matter. */
#define MAX_WHOLE_SIDE 24

/* In points */
#define MARGIN 45
#define NAME_LINE 34
#define MAX_LINES 6
#define CAPTION 18
#define LABELS 16
#define GAP 16
#define MAX_CELL 30

/* The painter's grid lines are one of its pixels wide, so these decide how bold they come out. */
#define CELL_PIXELS 20
/* Across a page. Printing compresses them in the main loop, so its frames share them. */
#define MAX_PIXELS 2000
/* Explain's marks are images, which need more pixels to print sharply. */
#define FINE_SCALE 4
#define MAX_FINE_AREA 1000000

struct _LifePaper
{
  GPtrArray *frames; /* Of LifePattern */
  GPtrArray *nexts;  /* The generation after each, if Explain needs an engine for it */
  LifeBounds *bounds;
  gboolean explain, worksheet;
  gboolean is_partial; /* It leaves out cells that were not asked to be left out */
  char *question;
};

void
life_paper_free (LifePaper *self)
{
  g_ptr_array_unref (self->frames);
  g_ptr_array_unref (self->nexts);
  g_clear_pointer (&self->bounds, life_bounds_free);
  g_free (self->question);
  g_free (self);
}

static LifeBounds *
find_room (const GPtrArray *frames)
{
  const LifePattern *first = frames->pdata[0];
  const LifeRect grid = life_grid_get_rect (&first->grid);
  LifeRect room = { 0 };

  if (MAX (grid.width, grid.height) <= MAX_WHOLE_SIDE)
    return life_bounds_new_for_rect (&grid);
  for (guint i = 0; i < frames->len; i++)
    {
      const LifeCells *cells = ((const LifePattern *) frames->pdata[i])->cells;
      LifeRect rect;

      if (!life_cells_get_rect (cells, &rect))
        return life_cells_get_bounds (cells);
      room = life_rect_enclose (&room, &rect);
    }
  room = life_rect_grow (&room, 2);
  room = life_rect_intersect (&room, &grid);
  return life_bounds_new_for_rect (&room);
}

static gboolean
fits_worksheet (const LifeBounds *bounds)
{
  return mpz_cmp_ui (bounds->width, LIFE_MAX_WORKSHEET_SIDE) <= 0
         && mpz_cmp_ui (bounds->height, LIFE_MAX_WORKSHEET_SIDE) <= 0;
}

/* Around the cells of all frames that lie within @area. */
static LifeRect
enclose_frames (const GPtrArray *frames, const LifeRect *area)
{
  LifeRect all = { 0 };

  for (guint i = 0; i < frames->len; i++)
    {
      g_autoptr (LifeCells) cells =
          life_cells_crop (((const LifePattern *) frames->pdata[i])->cells, area);
      LifeRect rect;

      life_cells_get_rect (cells, &rect);
      all = life_rect_enclose (&all, &rect);
    }
  return all;
}

/* The cells nearest to the middle, with all that come near them in any frame. Nothing outside can
 * then touch what the pupils see. NULL if that is too large, or reaches an edge of the grid. */
static LifeBounds *
find_part (const GPtrArray *frames)
{
  const LifePattern *first = frames->pdata[0];
  const LifeRect grid = life_grid_get_rect (&first->grid);
  const gint64 reach = life_rule_get_reach (first->rule, 1);
  LifeRect whole, part = { 0 }, before = { 0 }, around;

  if (!life_cells_get_rect (first->cells, &whole))
    return NULL;
  around = (LifeRect){ whole.x + whole.width / 2, whole.y + whole.height / 2, 1, 1 };
  for (int i = 0; i < LIFE_MAX_WORKSHEET_SIDE && life_rect_is_empty (&part); i++)
    {
      part = enclose_frames (frames, &around);
      around = life_rect_grow (&around, 1);
    }
  while (memcmp (&part, &before, sizeof part) != 0
         && MAX (part.width, part.height) <= LIFE_MAX_WORKSHEET_SIDE)
    {
      before = part;
      around = life_rect_grow (&part, 2 * reach);
      part = enclose_frames (frames, &around);
    }
  if (life_rect_is_empty (&part) || !life_rect_covers (&grid, &around))
    return NULL;
  part = life_rect_grow (&part, reach);
  return life_bounds_new_for_rect (&part);
}

static gboolean
fill (LifePaper *self, const LifePattern *pattern, const LifePaperOptions *options,
      const LifeJob *job, GError **error)
{
  const guint n_frames = options->frames ?: self->worksheet ? WORKSHEET_FRAMES : 1;
  g_autoptr (LifeEngine) engine = life_engine_new (pattern, NULL);

  if (n_frames > LIFE_MAX_PAPER_FRAMES)
    return life_fail (error, LIFE_ERROR_LIMIT, _ ("At most %d generations can be put on paper"),
                      LIFE_MAX_PAPER_FRAMES);
  g_ptr_array_add (self->frames, life_pattern_ref (pattern));
  while (self->frames->len < MAX (n_frames, 1U + self->worksheet))
    {
      LifePattern *next = life_loop_step (engine, MAX (options->step, 1), job, error);

      if (!next)
        return FALSE;
      g_ptr_array_add (self->frames, next);
    }
  self->bounds =
      options->rect ? life_bounds_new_for_rect (options->rect) : find_room (self->frames);
  if (self->worksheet && !options->rect && !fits_worksheet (self->bounds))
    {
      life_bounds_free (self->bounds);
      self->bounds = find_part (self->frames);
      self->is_partial = TRUE;
    }
  return !self->worksheet || (self->bounds && fits_worksheet (self->bounds))
         || life_fail (
             error, LIFE_ERROR_LIMIT,
             _ ("A worksheet’s grids can be at most %d cells wide or high; select a part, or "
                "choose fewer steps"),
             LIFE_MAX_WORKSHEET_SIDE);
}

/* Pages are drawn in the main loop, where no engine may run for long. */
static gboolean
find_nexts (LifePaper *self, const LifeJob *job, GError **error)
{
  for (guint i = 0; i < self->frames->len; i++)
    {
      LifePattern *next = life_advance (self->frames->pdata[i], 1, job, error);

      if (!next)
        return FALSE;
      g_ptr_array_add (self->nexts, next);
    }
  return TRUE;
}

LifePaper *
life_paper_new (const LifePattern *pattern, const LifePaperOptions *options, const LifeJob *job,
                GError **error)
{
  g_autoptr (LifePaper) self = g_new (LifePaper, 1);

  *self = (LifePaper){ g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref),
                       g_ptr_array_new_with_free_func ((GDestroyNotify) life_pattern_unref),
                       NULL,
                       options->explain,
                       !!options->worksheet,
                       .question =
                           life_text_shorten (options->question ?: "", LIFE_MAX_MESSAGE_LENGTH) };
  if (!fill (self, pattern, options, job, error)
      || (self->explain && life_explain_needs_engine (pattern->rule)
          && !find_nexts (self, job, error)))
    return NULL;
  return g_steal_pointer (&self);
}

guint
life_paper_count_frames (const LifePaper *self)
{
  return self->frames->len;
}

static guint
count_pages_of_frames (const LifePaper *self)
{
  return (self->frames->len + FRAMES_PER_PAGE - 1) / FRAMES_PER_PAGE;
}

guint
life_paper_count_pages (const LifePaper *self)
{
  return count_pages_of_frames (self) * (1 + self->worksheet);
}

typedef struct
{
  double size;  /* In points */
  double room;  /* A longer text shrinks to this */
  double align; /* 0 for text that starts at its place, and 1 for text that ends there */
  gboolean is_bold;
} Lettering;

static PangoLayout *
layout_new (cairo_t *cr, const char *text, Lettering lettering)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (lettering.is_bold ? "Sans Bold" : "Sans");

  pango_font_description_set_absolute_size (font, lettering.size * PANGO_SCALE);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* @y is the baseline. */
static void
write_text (cairo_t *cr, const char *text, double x, double y, Lettering lettering)
{
  g_autoptr (PangoLayout) layout = layout_new (cr, text, lettering);
  PangoRectangle extents;
  double width, scale;

  pango_layout_get_extents (layout, NULL, &extents);
  width = pango_units_to_double (extents.width);
  scale = width > lettering.room ? lettering.room / width : 1;

  cairo_save (cr);
  cairo_move_to (cr, x - lettering.align * scale * width, y);
  cairo_scale (cr, scale, scale);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_restore (cr);
  cairo_new_path (cr);
}

/* Letters for the columns and numbers for the rows, as in a spreadsheet. */
static void
write_labels (cairo_t *cr, const LifeViewport *viewport, const LifeBounds *bounds, double scale)
{
  const LifeRect rect = { mpz_get_si (bounds->x), mpz_get_si (bounds->y),
                          mpz_get_si (bounds->width), mpz_get_si (bounds->height) };
  const double cell = scale * life_viewport_get_cell_size (viewport);
  const double size = fmin (9, 0.7 * cell);

  for (int i = 0; i < rect.width; i++)
    {
      const char name[] = { 'A', (char) ('A' + i % 26), '\0' };
      const LifeBox box = life_viewport_get_box (viewport, &(LifeRect){ rect.x + i, rect.y, 1, 1 });

      write_text (cr, name + (i < 26), scale * (box.x + box.width / 2), -4,
                  (Lettering){ size, 0.9 * cell, 0.5 });
    }
  for (int i = 0; i < rect.height; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d", i + 1);

      write_text (cr, name, -4, (i + 0.5) * cell + size / 3, (Lettering){ size, LABELS, 1 });
    }
}

/* As large as the picture needs to be, in the painter's pixels. */
static LifeViewport *
make_viewport (const LifePaper *self)
{
  const int side = (int) (MAX_PIXELS / sqrt (MIN (self->frames->len, FRAMES_PER_PAGE)));
  LifeViewport *viewport = life_viewport_new (side, side);
  LifeBox box;

  life_viewport_suit_rule (viewport, ((const LifePattern *) self->frames->pdata[0])->rule);
  life_viewport_fit (viewport, self->bounds, 0, CELL_PIXELS);
  /* Small cells go as one image, and not as a million shapes */
  if (life_viewport_get_cell_size (viewport) < LIFE_EXPLAIN_MARK_SIZE)
    life_viewport_zoom_to (viewport, fmin (floor (viewport->zoom), 1), side / 2.0, side / 2.0);
  box = life_viewport_get_far_box (viewport, self->bounds);
  life_viewport_resize (viewport, (int) ceil (box.width), (int) ceil (box.height));
  return viewport;
}

static void
draw_frame (const LifePaper *self, cairo_t *cr, const LifePattern *pattern, const LifePattern *next,
            const LifeViewport *viewport, double scale, gboolean explain)
{
  const LifeStyle style = {
    LIFE_LOOK_CLASSIC, .high_contrast = TRUE, .grid_lines = TRUE, .on_paper = TRUE,
    .device_scale = explain && viewport->width * viewport->height < MAX_FINE_AREA ? FINE_SCALE : 1
  };

  if (self->worksheet)
    write_labels (cr, viewport, self->bounds, scale);
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_clip (cr);
  life_paint (cr, pattern, viewport, &style, NULL);
  if (explain)
    life_paint_explanation (cr, pattern, next, viewport, &style);
  cairo_restore (cr);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, 0, 0, scale * viewport->width, scale * viewport->height);
  cairo_stroke (cr);
}

/* Wraps @text, and returns its height. A long one shrinks before any of it is left out. */
static double
write_paragraph (cairo_t *cr, const char *text, double y, Lettering lettering)
{
  g_autoptr (PangoLayout) layout = NULL;
  const double most = MAX_LINES * 1.2 * lettering.size;
  int height;

  for (int attempt = 0; attempt < 4; attempt++)
    {
      lettering.size *= attempt > 0 ? 0.8 : 1;
      g_clear_object (&layout);
      layout = layout_new (cr, text, lettering);
      pango_layout_set_width (layout, pango_units_from_double (lettering.room));
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_get_size (layout, NULL, &height);
      if (pango_units_to_double (height) <= most)
        break;
    }
  pango_layout_set_height (layout, pango_units_from_double (most));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_size (layout, NULL, &height);
  cairo_move_to (cr, 0, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return pango_units_to_double (height);
}

static void
write_name_line (cairo_t *cr, double width)
{
  write_text (cr, _ ("Name"), 0, 9, (Lettering){ 9, width });
  cairo_set_line_width (cr, 0.6);
  cairo_move_to (cr, 0, 14);
  cairo_line_to (cr, 0.6 * width, 14);
  cairo_stroke (cr);
}

/* Returns its height. */
static double
write_heading (const LifePaper *self, cairo_t *cr, gboolean is_task, double width)
{
  const LifePattern *first = self->frames->pdata[0];
  g_autofree char *rule =
      life_rule_is_conway (first->rule)
          ? g_strdup (_ ("Each square has 8 neighbours, corners included. A live cell with 2 or 3 "
                         "live neighbours survives, and any other dies. An empty square with "
                         "exactly 3 comes alive. All change at the same moment."))
          : life_rule_describe_for_print (first->rule);
  g_autofree char *name = life_text_shorten (first->name, LIFE_MAX_TITLE_LENGTH);
  /* The pattern's name could give the answer away */
  const char *question = *self->question
                             ? self->question
                             : _ ("What happens next? Shade the cells of each generation.");
  const char *title = is_task           ? question
                      : self->worksheet ? _ ("Answers")
                      : *name           ? name
                                        : _ ("Game of Life");
  double y = is_task ? NAME_LINE : 0;

  if (is_task)
    write_name_line (cr, width);
  y += write_paragraph (cr, title, y, (Lettering){ 16, width, .is_bold = TRUE }) + 4;
  y += write_paragraph (cr, rule, y, (Lettering){ 10, width });
  if (self->is_partial && !is_task)
    y += write_paragraph (cr, _ ("The pattern was too large, so this is its middle part."), y,
                          (Lettering){ 10, width });
  return y + GAP;
}

/* The room for one of @n frames in so many @columns, on a page that has this much for all. */
static LifeBox
get_slot (guint n, guint columns, double width, double height)
{
  const guint rows = (n + columns - 1) / columns;

  return (LifeBox){ .width = (width + GAP) / columns, .height = (height + GAP) / rows };
}

static double
get_scale (const LifeViewport *viewport, LifeBox slot, double labels)
{
  return fmin (fmin ((slot.width - GAP - labels) / viewport->width,
                     (slot.height - GAP - CAPTION - labels) / viewport->height),
               (double) MAX_CELL / MAX (life_viewport_get_cell_size (viewport), 1));
}

void
life_paper_draw (const LifePaper *self, cairo_t *cr, guint page, double width, double height)
{
  const gboolean is_task = self->worksheet && page < count_pages_of_frames (self);
  const guint first = page % count_pages_of_frames (self) * FRAMES_PER_PAGE;
  const guint n = MIN (self->frames->len, FRAMES_PER_PAGE);
  const double labels = self->worksheet ? LABELS : 0;
  g_autoptr (LifeViewport) viewport = make_viewport (self);
  g_autoptr (LifeCells) nothing = life_cells_new_empty ();
  guint columns = 1;
  double scale = 0, heading;

  cairo_save (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_translate (cr, MARGIN, MARGIN);
  width -= 2 * MARGIN;
  heading = write_heading (self, cr, is_task, width);
  height -= 2 * MARGIN + heading;
  for (guint i = 1; i <= n; i++)
    if (get_scale (viewport, get_slot (n, i, width, height), labels) > scale)
      scale = get_scale (viewport, get_slot (n, columns = i, width, height), labels);

  for (guint i = 0; i < n && first + i < self->frames->len; i++)
    {
      const LifePattern *pattern = self->frames->pdata[first + i];
      const guint row = i / columns;
      g_autoptr (LifePattern) blank = life_pattern_with_cells (pattern, nothing);
      g_autofree char *caption = life_number_printf (_ ("Generation %s"), pattern->generation);

      cairo_save (cr);
      cairo_translate (cr, i % columns * (width + GAP) / columns,
                       heading + row * (CAPTION + labels + scale * viewport->height + GAP));
      write_text (cr, caption, labels, 11, (Lettering){ 11, width / columns });
      cairo_translate (cr, labels, CAPTION + labels);
      draw_frame (self, cr, is_task && first + i > 0 ? blank : pattern,
                  self->nexts->len ? self->nexts->pdata[first + i] : NULL, viewport, scale,
                  self->explain && !is_task);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}
