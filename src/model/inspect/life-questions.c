/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/life-questions.h"

#include "analysis/settle/life-probe.h"
#include "engine/life-engine.h"
#include "formats/life-format.h"
#include "render/life-explain.h"

/* Beyond this, a forecast would come long after the pointer has moved on. */
#define MAX_FORECAST_CELLS 50000
#define MAX_QUICK_TILES 64
#define QUICK_JOB ((const LifeJob){ .memory = 64 << 20, .threads = 1 })

static gpointer
advance (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  return life_advance (question->pattern, *(const guint *) question->options, job, error);
}

void
life_ask_later_generation (LifeQuery *query, const LifePattern *pattern, guint generations)
{
  static const LifeQuestionKind kind = { advance, (GDestroyNotify) life_pattern_unref, .threads = 1,
                                         .options_size = sizeof generations };

  life_query_ask (query, &kind, pattern, &generations);
}

#define FINE_PIXELS 2000

typedef struct
{
  LifePaperOptions options; /* It owns what they point to */
  double width, height;
  int pixels;
} PrintOrder;

static void
print_order_clear (gpointer data)
{
  PrintOrder *order = data;

  g_free ((LifeRect *) order->options.rect);
  g_free ((char *) order->options.question);
}

static void
printout_free (LifePrintout *self)
{
  life_paper_free (self->paper);
  g_ptr_array_unref (self->previews);
  g_free (self);
}

static cairo_t *
begin_sheet (const PrintOrder *order, int pixels)
{
  const double scale = pixels / MAX (order->width, order->height);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (scale * order->width), (int) (scale * order->height));
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  return cr;
}

/* It is drawn as finely as a printer would and then shrunk, or grid lines would drop out. */
static cairo_surface_t *
draw_preview (const LifePaper *paper, guint page, const PrintOrder *order)
{
  g_autoptr (cairo_t) fine = begin_sheet (order, FINE_PIXELS);
  g_autoptr (cairo_t) cr = begin_sheet (order, order->pixels);
  const double scale = MAX (order->width, order->height) / FINE_PIXELS;

  life_paper_draw (paper, fine, page, order->width, order->height);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, cairo_get_target (fine), 0, 0);
  cairo_paint (cr);
  return cairo_surface_reference (cairo_get_target (cr));
}

static gpointer
lay_out (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const PrintOrder *order = question->options;
  LifePaper *paper = life_paper_new (question->pattern, &order->options, job, error);
  LifePrintout *self = paper ? g_new (LifePrintout, 1) : NULL;

  if (!paper)
    return NULL;
  *self = (LifePrintout){ paper,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy) };
  for (guint page = 0; page < life_paper_count_pages (paper); page++)
    if (life_job_check (job, error))
      g_ptr_array_add (self->previews, draw_preview (paper, page, order));
    else
      {
        printout_free (self);
        return NULL;
      }
  return self;
}

void
life_ask_printout (LifeQuery *query, const LifePattern *pattern, const LifePaperOptions *options,
                   double width, double height, int pixels)
{
  static const LifeQuestionKind kind = { lay_out, (GDestroyNotify) printout_free, LIFE_SHARE_FILE,
                                         .options_size = sizeof (PrintOrder),
                                         .clear_options = print_order_clear };
  PrintOrder order = { *options, width, height, pixels };

  order.options.rect = g_memdup2 (options->rect, sizeof (LifeRect));
  order.options.question = g_strdup (options->question);
  life_query_ask (query, &kind, pattern, &order);
}

static gpointer
write_pattern (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  life_save_file (question->pattern, *(GFile *const *) question->options, NULL, NULL, job, error);
  return NULL;
}

static void
file_clear (gpointer file)
{
  g_object_unref (*(GFile **) file);
}

void
life_ask_pattern_file (LifeQuery *query, const LifePattern *pattern, GFile *file)
{
  static const LifeQuestionKind kind = { write_pattern, NULL, LIFE_SHARE_SAVE,
                                         .options_size = sizeof (gpointer),
                                         .clear_options = file_clear };

  g_object_ref (file);
  life_query_ask (query, &kind, pattern, &file);
}

typedef struct
{
  LifePictureOptions options; /* It owns what they point to */
  GFile *file;
} Export;

static void
export_clear (gpointer data)
{
  Export *export = data;

  g_clear_pointer ((LifeViewport **) &export->options.viewport, life_viewport_free);
  g_clear_pointer ((LifeAges **) &export->options.ages, life_ages_free);
  g_free ((LifeRect *) export->options.rect);
  g_object_unref (export->file);
}

static gpointer
write_picture (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const Export *export = question->options;
  g_autoptr (GBytes) bytes =
      life_picture_render (question->pattern, &export->options, NULL, job, error);

  if (bytes)
    life_save_bytes (bytes, export->file, job, error);
  return NULL;
}

void
life_ask_picture_file (LifeQuery *query, const LifePattern *pattern,
                       const LifePictureOptions *options, GFile *file)
{
  static const LifeQuestionKind kind = { write_picture, NULL, LIFE_SHARE_FILE,
                                         .options_size = sizeof (Export),
                                         .clear_options = export_clear };
  Export export = { *options, g_object_ref (file) };

  export.options.viewport = options->viewport ? life_viewport_copy (options->viewport) : NULL;
  export.options.ages = options->ages ? life_ages_copy (options->ages) : NULL;
  export.options.rect = g_memdup2 (options->rect, sizeof (LifeRect));
  life_query_ask (query, &kind, pattern, &export);
}

static void
piece_clear (gpointer piece)
{
  life_cells_unref (*(LifeCells **) piece);
}

static gpointer
forecast (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  return life_outcome_find (question->pattern, *(LifeCells *const *) question->options, job, error);
}

void
life_ask_forecast (LifeQuery *query, LifeModel *model)
{
  static const LifeQuestionKind kind = {
    forecast,     (GDestroyNotify) life_outcome_unref,  LIFE_SHARE_ANALYSIS,
    .threads = 1, .options_size = sizeof (LifeCells *), .clear_options = piece_clear
  };
  LifeController *controller = life_model_get_controller (model);
  const LifePattern *pattern = life_model_get_pattern (model);
  const LifeCells *piece = life_controller_get_floating (controller, NULL);

  life_query_clear (query);
  if (piece && !life_model_get_running (model)
      && life_controller_get_options (controller)->blend == LIFE_BLEND_OR
      && !life_cells_is_empty (pattern->cells)
      && MAX (life_cells_count (pattern->cells), life_cells_count (piece)) <= MAX_FORECAST_CELLS)
    life_query_ask (query, &kind, pattern, &(LifeCells *){ life_cells_ref (piece) });
}

typedef struct
{
  LifeCells *piece;
  LifeCell place;
  LifePlacementOptions search;
} PlacementSearch;

static void
search_clear (gpointer options)
{
  life_cells_unref (((PlacementSearch *) options)->piece);
}

static void
offer (GPtrArray *found, double fraction, gpointer question)
{
  life_question_offer (question, g_ptr_array_ref (found));
}

static gpointer
find_placements (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  const PlacementSearch *options = question->options;
  LifePlacementOptions search = options->search;

  search.place = &options->place;
  search.found = offer;
  search.data = (gpointer) question;
  return life_find_placements (question->pattern, options->piece, &search, job, error);
}

void
life_ask_placements (LifeQuery *query, LifeController *controller, gboolean turn, gboolean survives,
                     LifeDirection direction)
{
  static const LifeQuestionKind kind = { find_placements, (GDestroyNotify) g_ptr_array_unref,
                                         LIFE_SHARE_ANALYSIS,
                                         .options_size = sizeof (PlacementSearch),
                                         .clear_options = search_clear };
  LifeRect frame;
  const LifeCells *piece = life_controller_get_floating (controller, &frame);
  const PlacementSearch options = {
    life_cells_ref (piece),
    { frame.x + frame.width / 2, frame.y + frame.height / 2 },
    { .reach = LIFE_AUTOMATIC_REACH, .turn = turn, .survives = survives, .direction = direction },
  };

  life_player_halt (life_controller_get_player (controller));
  life_query_clear (query);
  life_query_ask (query, &kind, life_controller_get_pattern (controller), &options);
}

/* Whether the main loop may take a step of @pattern itself, as QUICK_JOB. */
static gboolean
step_is_quick (const LifePattern *pattern)
{
  return !life_rule_is_long_range (pattern->rule) && !life_rule_fills_space (pattern->rule)
         && life_cells_count (pattern->cells) <= (guint64) MAX_QUICK_TILES << 2 * LIFE_TILE_LEVEL
         && life_count_tiles (pattern->cells, MAX_QUICK_TILES) < MAX_QUICK_TILES;
}

static gpointer
step (const LifeQuestion *question, const LifeJob *job, GError **error)
{
  return life_explain_advance (question->pattern, question->options, job, error);
}

const LifePattern *
life_lookahead_get (LifeQuery *query, const LifePattern *pattern, const LifeRect *area,
                    GError **error)
{
  static const LifeQuestionKind kind = { step, (GDestroyNotify) life_pattern_unref,
                                         LIFE_SHARE_GLANCE, .options_size = sizeof (LifeRect) };
  const LifeQuestion *last = life_query_get_question (query);

  if (!last || pattern != last->pattern || (area && !life_rect_covers (last->options, area)))
    {
      /* With a margin, so that panning seldom needs another step */
      const LifeRect wide = area ? life_rect_grow (area, area->width) : LIFE_RECT_REACH;

      life_query_clear (query);
      if (step_is_quick (pattern))
        life_query_ask_now (query, &kind, pattern, &wide, &QUICK_JOB);
      else
        life_query_ask (query, &kind, pattern, &wide);
    }
  if (life_query_get_error (query))
    g_propagate_error (error, g_error_copy (life_query_get_error (query)));
  return life_query_get_result (query);
}
