/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/life-plot-view.h"

#include "model/inspect/life-population-record.h"
#include "model/view/life-axis.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 8
#define MARGIN 16
/* The least room from tick to tick: in height, and between labels that stand side by side. */
#define ROW_HEIGHT 44
#define LABEL_SPACING 32

struct _LifePlotView
{
  GtkDrawingArea parent_instance;

  GPtrArray *series;
  gboolean logarithmic;
  double pointer_x; /* Negative when it is elsewhere */
};

G_DEFINE_FINAL_TYPE (LifePlotView, life_plot_view, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  LifePalette palette;
  const LifeAxis *across, *up;
  int full_width, line_height;
  double left, top, right, bottom; /* Of the part between the axes */
} Plot;

/* Makes @text the layout's. */
static int
measure (const Plot *plot, const char *text)
{
  int width;

  pango_layout_set_text (plot->layout, text, -1);
  pango_layout_get_pixel_size (plot->layout, &width, NULL);
  return width;
}

/* @align is the share of its width that lies left of @x. It is kept within the widget. */
static void
draw_text (const Plot *plot, const char *text, double x, double top, double align, double alpha)
{
  const int width = measure (plot, text);

  cairo_move_to (plot->cr,
                 round (fmax (0, fmin (x - align * width, plot->full_width - width - GAP))),
                 round (top));
  life_set_source (plot->cr, plot->palette.text, alpha);
  pango_cairo_show_layout (plot->cr, plot->layout);
  cairo_new_path (plot->cr);
}

static double
get_x (const Plot *plot, double place)
{
  return plot->left + place * (plot->right - plot->left);
}

static double
get_y (const Plot *plot, double place)
{
  return plot->bottom - place * (plot->bottom - plot->top);
}

static void
locate (const Plot *plot, const LifeSample *sample, double *x, double *y)
{
  *x = get_x (plot, life_axis_get_place (plot->across, sample->generation)) + 0.5;
  *y = get_y (plot, life_axis_get_place (plot->up, sample->population)) + 0.5;
}

static void
draw_axes (const Plot *plot)
{
  cairo_t *cr = plot->cr;

  for (guint i = 0; i < plot->up->ticks->len; i++)
    {
      const LifeTick *tick = &g_array_index (plot->up->ticks, LifeTick, i);
      const double y = round (get_y (plot, tick->place));

      draw_text (plot, tick->label, plot->left - GAP, y - plot->line_height / 2.0, 1, 0.8);
      cairo_rectangle (cr, plot->left, y, plot->right - plot->left, 1);
      life_set_source (cr, plot->palette.border, 0.22);
      cairo_fill (cr);
    }
  for (guint i = 0; i < plot->across->ticks->len; i++)
    {
      const LifeTick *tick = &g_array_index (plot->across->ticks, LifeTick, i);
      const double x = round (get_x (plot, tick->place));

      draw_text (plot, tick->label, x, plot->bottom + GAP, 0.5, 0.8);
      cairo_rectangle (cr, x, plot->bottom, 1, 5);
      life_set_source (cr, plot->palette.border, 1);
      cairo_fill (cr);
    }
  cairo_rectangle (cr, plot->left, plot->bottom, plot->right - plot->left, 1);
  cairo_rectangle (cr, plot->left, plot->top, 1, plot->bottom - plot->top);
  life_set_source (cr, plot->palette.border, 1);
  cairo_fill (cr);
  draw_text (plot, _ ("Generation"), get_x (plot, 0.5),
             plot->bottom + 1.5 * GAP + plot->line_height, 0.5, 1);
}

/* In short pieces, since Cairo is slow to stroke a long path that keeps crossing itself. */
static void
draw_curve (const Plot *plot, const GPtrArray *series)
{
  life_set_source (plot->cr, plot->palette.accent, 1);
  cairo_set_line_width (plot->cr, series->len > plot->right - plot->left ? 1.25 : 2);
  cairo_set_line_join (plot->cr, CAIRO_LINE_JOIN_BEVEL);
  for (guint i = 0; i < series->len; i++)
    {
      double x, y;

      locate (plot, series->pdata[i], &x, &y);
      cairo_line_to (plot->cr, x, y);
      if (i % 64 == 63)
        {
          cairo_stroke (plot->cr);
          cairo_move_to (plot->cr, x, y);
        }
    }
  cairo_stroke (plot->cr);
}

static void
draw_readout (const Plot *plot, const LifeSample *sample)
{
  g_autofree char *text = life_describe_population_at (sample->generation, sample->population);
  double x, y;

  locate (plot, sample, &x, &y);
  draw_text (plot, text, x, MARGIN - GAP / 2.0, 0.5, 1);
  cairo_rectangle (plot->cr, floor (x), plot->top, 1, plot->bottom - plot->top);
  life_set_source (plot->cr, plot->palette.text, 0.35);
  cairo_fill (plot->cr);
  cairo_arc (plot->cr, x, y, 3.5, 0, 2 * G_PI);
  life_set_source (plot->cr, plot->palette.text, 1);
  cairo_fill (plot->cr);
}

static LifeAxis *
lay_out_populations (LifePlotView *self, Plot *plot, int height)
{
  LifeAxis *axis;
  LIFE_NUMBER (least);
  LIFE_NUMBER (greatest);

  plot->top = MARGIN + plot->line_height + GAP;
  plot->bottom = height - MARGIN - GAP - 2 * plot->line_height;
  life_population_series_get_range (self->series, least, greatest);
  axis = life_axis_new (self->logarithmic ? LIFE_AXIS_LOGARITHMIC : LIFE_AXIS_ROUNDED, least,
                        greatest, (guint) fmax (1, (plot->bottom - plot->top) / ROW_HEIGHT));
  for (guint i = 0; i < axis->ticks->len; i++)
    plot->left = fmax (
        plot->left, MARGIN + measure (plot, g_array_index (axis->ticks, LifeTick, i).label) + GAP);
  return axis;
}

static LifeAxis *
lay_out_generations (LifePlotView *self, Plot *plot)
{
  const LifeSample *first = self->series->pdata[0];
  mpz_srcptr last = life_population_series_get_last (self->series);
  g_autofree char *longest = life_number_format_short (last);

  plot->right = fmax (plot->left + 1, plot->full_width - MARGIN - GAP);
  return life_axis_new (
      LIFE_AXIS_EXACT, first->generation, last,
      (guint) ((plot->right - plot->left) / (measure (plot, longest) + LABEL_SPACING)));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifePlotView *self = LIFE_PLOT_VIEW (area);
  const LifeStyle style = life_widget_get_style (GTK_WIDGET (area));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), "0");
  g_autoptr (LifeAxis) up = NULL;
  g_autoptr (LifeAxis) across = NULL;
  Plot plot = { cr, layout, life_style_get_palette (&style), .full_width = width };

  if (!self->series)
    return;
  pango_layout_get_pixel_size (layout, NULL, &plot.line_height);
  up = lay_out_populations (self, &plot, height);
  across = lay_out_generations (self, &plot);
  plot.up = up;
  plot.across = across;
  draw_axes (&plot);
  draw_curve (&plot, self->series);
  if (self->pointer_x < 0)
    draw_text (&plot, _ ("Population"), MARGIN, MARGIN - GAP / 2.0, 0, 1);
  else
    draw_readout (&plot,
                  life_population_series_get_nearest (
                      self->series, (self->pointer_x - plot.left) / (plot.right - plot.left)));
}

static void
motion_cb (LifePlotView *self, double x)
{
  self->pointer_x = x;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
leave_cb (LifePlotView *self)
{
  motion_cb (self, -1);
}

void
life_plot_view_set_series (LifePlotView *self, GPtrArray *series)
{
  g_ptr_array_ref (series);
  g_clear_pointer (&self->series, g_ptr_array_unref);
  self->series = series;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
life_plot_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LIFE_PLOT_VIEW (object)->logarithmic = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
life_plot_view_finalize (GObject *object)
{
  g_clear_pointer (&LIFE_PLOT_VIEW (object)->series, g_ptr_array_unref);
  G_OBJECT_CLASS (life_plot_view_parent_class)->finalize (object);
}

static void
life_plot_view_class_init (LifePlotViewClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = life_plot_view_set_property;
  G_OBJECT_CLASS (klass)->finalize = life_plot_view_finalize;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("logarithmic", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
life_plot_view_init (LifePlotView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->pointer_x = -1;
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  life_widget_follow_style (GTK_WIDGET (self));
}
