/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/life-picture.h"

#include "core/life-edit.h"
#include "core/life-error.h"
#include "render/life-explain.h"
#include "render/life-gif.h"
#include "render/life-paper.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define AUTOMATIC_SIDE 1024
#define AUTOMATIC_CELL_SIZE 16
#define MARGIN_CELLS 2
/* Added around a whole pattern whose cells are smaller than a pixel. */
#define MARGIN_PIXELS 8
#define DEFAULT_FRAMES_PER_SECOND 10
#define LINGER_CENTISECONDS 300
/* Viewers slow down a GIF whose frames are shorter. */
#define MIN_CENTISECONDS 2
/* The image, the painter's own, and the samples and their ages. */
#define BYTES_PER_PIXEL 10
/* In points. The pages' margins leave room to print it on US Letter too. */
#define A4_WIDTH 595
#define A4_HEIGHT 842
#define MAX_SVG_CELLS 100000
/* The share of a GIF's progress that goes to finding its period. */
#define PLANNING_SHARE 0.2

typedef struct
{
  const LifePictureOptions *options;
  const LifeJob *job;
  gsize budget;
  LifeStyle style;
  LifeLoop loop;
  LifePattern *gun;       /* Shown in place of the pattern, */
  LifeRect gun_window;    /* within this */
  LifeViewport *viewport; /* Of the first frame */
  LifeAges *ages;
  GOutputStream *output;
  GError *error; /* The first, as the encoders can only say that they failed */
} Picture;

static void
picture_clear (Picture *self)
{
  g_clear_pointer (&self->viewport, life_viewport_free);
  life_ages_free (self->ages);
  g_clear_pointer (&self->gun, life_pattern_unref);
  g_object_unref (self->output);
  g_clear_error (&self->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Picture, picture_clear)

static const char *const extensions[] = { "png", "svg", "gif", "pdf" };

const char *
life_picture_format_get_extension (LifePictureFormat format)
{
  return extensions[format];
}

gboolean
life_picture_format_from_name (const char *name, LifePictureFormat *format, GError **error)
{
  const char *dot = strrchr (name, '.');

  for (guint i = 0; dot && i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (dot + 1, extensions[i]) == 0)
      {
        *format = i;
        return TRUE;
      }
  return life_fail (error, LIFE_ERROR_UNSUPPORTED,
                    _ ("The name of a picture must end in .png, .svg, .gif or .pdf"));
}

/* The cells to be shown, when there is no viewport. */
static LifeBounds *
get_bounds (const Picture *self, const LifePattern *pattern)
{
  LifeBounds *bounds;

  if (self->options->rect || self->gun)
    return life_bounds_new_for_rect (self->options->rect ?: &self->gun_window);

  bounds = life_rect_is_empty (&self->loop.rect) ? life_cells_get_bounds (pattern->cells)
                                                 : life_bounds_new_for_rect (&self->loop.rect);
  mpz_sub_ui (bounds->x, bounds->x, MARGIN_CELLS);
  mpz_sub_ui (bounds->y, bounds->y, MARGIN_CELLS);
  mpz_add_ui (bounds->width, bounds->width, 2UL * MARGIN_CELLS);
  mpz_add_ui (bounds->height, bounds->height, 2UL * MARGIN_CELLS);
  return bounds;
}

static LifeViewport *
frame_bounds (const LifeBounds *bounds, const LifeRule *rule, int cell_size, GError **error)
{
  g_autoptr (LifeViewport) viewport = life_viewport_new (AUTOMATIC_SIDE, AUTOMATIC_SIDE);
  LifeBox box;

  life_viewport_suit_rule (viewport, rule);
  life_viewport_fit (viewport, bounds, 0, AUTOMATIC_CELL_SIZE);
  /* Below a pixel a cell, only powers of two are crisp. */
  if (cell_size || viewport->zoom < 0)
    life_viewport_zoom_to (viewport, cell_size ? log2 (cell_size) : floor (viewport->zoom + 0.5),
                           AUTOMATIC_SIDE / 2.0, AUTOMATIC_SIDE / 2.0);
  box = life_viewport_get_far_box (viewport, bounds);
  if (fmax (box.width, box.height) > LIFE_MAX_PICTURE_SIDE)
    {
      g_autofree char *limit = life_number_format_int (LIFE_MAX_PICTURE_SIDE);

      life_fail (error, LIFE_ERROR_LIMIT,
                 _ ("A picture can be at most %s pixels wide or high; choose a smaller cell size"),
                 limit);
      return NULL;
    }
  life_viewport_resize (viewport, (int) ceil (box.width), (int) ceil (box.height));
  return g_steal_pointer (&viewport);
}

static void
report_planning (double fraction, gpointer data)
{
  life_job_report (((Picture *) data)->job, fraction * PLANNING_SHARE);
}

static gboolean
plan (Picture *self, const LifePattern *pattern)
{
  const LifePictureOptions *options = self->options;
  const LifeRect visible =
      options->viewport ? life_viewport_get_rect (options->viewport) : (LifeRect){ 0 };
  LifeJob job = self->job ? *self->job : (LifeJob){ 0 };

  job.progress = report_planning;
  job.progress_data = self;
  if (options->format == LIFE_PICTURE_GIF
      && !life_loop_plan (pattern, options->viewport ? &visible : options->rect, options->frames,
                          MAX (options->step, 1), &self->loop, &job, &self->error))
    return FALSE;

  if (options->format == LIFE_PICTURE_GIF && !options->viewport && !options->rect
      && !options->frames && !self->loop.repeats && life_grid_is_endless (&pattern->grid))
    self->gun =
        life_loop_plan_gun (pattern, MAX (options->step, 1), &self->gun_window, &self->loop, &job);

  if (options->viewport)
    self->viewport = life_viewport_copy (options->viewport);
  else
    {
      g_autoptr (LifeBounds) bounds = get_bounds (self, pattern);

      self->viewport = frame_bounds (bounds, pattern->rule, options->cell_size, &self->error);
      if (self->viewport && !options->rect && self->viewport->zoom < 0)
        life_viewport_resize (self->viewport, self->viewport->width + 2 * MARGIN_PIXELS,
                              self->viewport->height + 2 * MARGIN_PIXELS);
    }
  return self->viewport
         && ((gsize) self->viewport->width * self->viewport->height * BYTES_PER_PIXEL
                 <= self->budget
             || life_set_memory_error (&self->error, self->budget));
}

static gboolean
write_bytes (gpointer data, const guint8 *bytes, gsize length)
{
  Picture *self = data;

  if (self->error || !life_job_check (self->job, &self->error))
    return FALSE;
  if (g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (self->output)) > self->budget)
    return life_set_memory_error (&self->error, self->budget);
  return g_output_stream_write_all (self->output, bytes, length, NULL, NULL, &self->error);
}

static cairo_status_t
write_for_cairo (void *data, const unsigned char *bytes, unsigned int length)
{
  return write_bytes (data, bytes, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* The viewer keeps pace with a spaceship, so that its loop has no jump. */
static gboolean
paint_frame (Picture *self, cairo_surface_t *surface, const LifePattern *pattern, guint frame)
{
  const double pixels = exp2 (self->viewport->zoom) * frame / self->loop.frames;
  const gboolean explained =
      self->options->explain
      && life_viewport_get_cell_size (self->viewport) >= LIFE_EXPLAIN_MARK_SIZE;
  g_autoptr (LifeViewport) viewport = life_viewport_copy (self->viewport);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (LifePattern) next = NULL;

  life_viewport_pan (
      viewport,
      -round (((double) self->loop.dx - viewport->slant * (double) self->loop.dy) * pixels),
      -round ((double) self->loop.dy * pixels));
  if (explained && life_explain_needs_engine (pattern->rule))
    {
      const LifeRect visible = life_viewport_get_rect (viewport);

      next = life_explain_advance (pattern, &visible, self->job, &self->error);
      if (!next)
        return FALSE;
    }
  life_paint (cr, pattern, viewport, &self->style, explained ? NULL : self->ages);
  if (explained)
    life_paint_explanation (cr, pattern, next, viewport, &self->style);
  return cairo_status (cr) == CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
new_image (const Picture *self)
{
  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->viewport->width,
                                     self->viewport->height);
}

static gboolean
render_png (Picture *self, const LifePattern *pattern)
{
  g_autoptr (cairo_surface_t) image = new_image (self);

  return paint_frame (self, image, pattern, 0)
         && cairo_surface_write_to_png_stream (image, write_for_cairo, self)
                == CAIRO_STATUS_SUCCESS;
}

static gboolean
render_svg (Picture *self, const LifePattern *pattern)
{
  const LifeRect visible = life_viewport_get_rect (self->viewport);
  g_autoptr (LifeCells) cells = life_cells_crop (pattern->cells, &visible);
  g_autoptr (cairo_surface_t) svg = NULL;

  if (life_viewport_get_cell_size (self->viewport) >= LIFE_SHAPE_SIZE
      && life_cells_count (cells) > MAX_SVG_CELLS)
    {
      g_autofree char *limit = life_number_format_int (MAX_SVG_CELLS);

      return life_fail (
          &self->error, LIFE_ERROR_LIMIT,
          _ ("An SVG can hold at most %s cells as shapes; choose PNG or a smaller cell size"),
          limit);
    }

  svg = cairo_svg_surface_create_for_stream (write_for_cairo, self, self->viewport->width,
                                             self->viewport->height);
  cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PX);
  if (!paint_frame (self, svg, pattern, 0))
    return FALSE;
  cairo_surface_finish (svg);
  return cairo_surface_status (svg) == CAIRO_STATUS_SUCCESS;
}

static gboolean
render_gif (Picture *self, const LifePattern *pattern)
{
  const guint period = self->loop.frames;
  const guint rate = self->options->frames_per_second ? self->options->frames_per_second
                                                      : DEFAULT_FRAMES_PER_SECOND;
  /* A loop is first run unseen, so that its first frame has the ages and trails left by its last.
   */
  const guint first = self->loop.repeats ? (LIFE_AGE_DIED + period - 1) / period * period : 0;
  g_autoptr (cairo_surface_t) image = new_image (self);
  g_autoptr (LifeGif) gif =
      life_gif_new (self->viewport->width, self->viewport->height, write_bytes, self);
  g_autoptr (LifeEngine) engine = life_engine_new (pattern, NULL);

  for (guint frame = 0; gif && frame < first + period; frame++)
    {
      g_autoptr (LifePattern) shown =
          frame ? life_loop_step (engine, MAX (self->options->step, 1), self->job, &self->error)
                : life_pattern_ref (pattern);

      if (!shown || (frame + LIFE_AGE_DIED >= first && !paint_frame (self, image, shown, frame)))
        return FALSE;
      if (frame < first)
        continue;
      if (!life_gif_add_frame (gif, image,
                               self->options->lingers && frame + 1 == first + period
                                   ? LINGER_CENTISECONDS
                                   : MAX ((100 + rate / 2) / rate, MIN_CENTISECONDS)))
        return FALSE;
      life_job_report (self->job,
                       PLANNING_SHARE + (1 - PLANNING_SHARE) * (frame + 1 - first) / period);
    }
  return gif != NULL;
}

static gboolean
render_pdf (Picture *self, const LifePattern *pattern)
{
  const LifePictureOptions *options = self->options;
  const LifeRect visible =
      options->viewport ? life_viewport_get_rect (options->viewport) : (LifeRect){ 0 };
  const LifePaperOptions wanted = { options->viewport ? &visible : options->rect,
                                    options->frames,
                                    options->step,
                                    options->explain,
                                    options->worksheet,
                                    options->question };
  g_autoptr (LifePaper) paper = life_paper_new (pattern, &wanted, self->job, &self->error);

  if (!paper)
    return FALSE;

  g_autoptr (cairo_surface_t) pdf =
      cairo_pdf_surface_create_for_stream (write_for_cairo, self, A4_WIDTH, A4_HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (pdf);

  self->viewport = life_viewport_new (A4_WIDTH, A4_HEIGHT);
  self->loop.frames = life_paper_count_frames (paper);
  for (guint page = 0; page < life_paper_count_pages (paper); page++)
    {
      life_paper_draw (paper, cr, page, A4_WIDTH, A4_HEIGHT);
      cairo_show_page (cr);
    }
  cairo_surface_finish (pdf);
  return cairo_surface_status (pdf) == CAIRO_STATUS_SUCCESS;
}

GBytes *
life_picture_render (const LifePattern *pattern, const LifePictureOptions *options,
                     LifePictureSize *size, const LifeJob *job, GError **error)
{
  static gboolean (*const renderers[]) (
      Picture *, const LifePattern *) = { render_png, render_svg, render_gif, render_pdf };
  g_auto (Picture) self = {
    .options = options,
    .job = job,
    .budget = life_job_get_memory (job),
    .style = options->style,
    .loop = { .frames = 1 },
    .ages = options->ages ? life_ages_copy (options->ages) : life_ages_new (),
    .output = g_memory_output_stream_new (NULL, 0, g_try_realloc, g_free),
  };

  self.style.device_scale = 1;
  if ((options->format != LIFE_PICTURE_PDF && !plan (&self, pattern))
      || !renderers[options->format](&self, self.gun ?: pattern) || self.error)
    {
      /* Given valid sizes, Cairo and giflib fail by themselves only for want of memory. */
      if (self.error)
        g_propagate_error (error, g_steal_pointer (&self.error));
      else
        life_set_memory_error (error, self.budget);
      return NULL;
    }

  if (size)
    *size = (LifePictureSize){ self.viewport->width, self.viewport->height, self.loop.frames };
  g_output_stream_close (self.output, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (self.output));
}
