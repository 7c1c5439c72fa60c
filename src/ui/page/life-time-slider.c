/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A real GtkScale lies over the graph, for its keys, gestures and accessible value. */

#include "config.h"

#include "ui/page/life-time-slider.h"

#include "commands/life-object.h"
#include "model/inspect/life-population-record.h"
#include "model/life-workspace.h"
#include "model/view/life-time-scale.h"
#include "ui/common/life-widget-style.h"

#include <math.h>

/* The keys take this many steps, or pages, from end to end, unless a step is one generation. */
#define STEPS 500
#define PAGES 10
/* Room for the slider at either end, as in grid.css. */
#define INSET 10
#define HEADROOM 6
#define MARK_SIZE 5

struct _LifeTimeSlider
{
  AdwBin parent_instance;

  LifeWorkspace *workspace;
  LifeModel *model; /* The workspace's */
  const LifeTimeline *timeline;
  gboolean updating;
  double pointer_x; /* Negative when it is elsewhere */

  GtkWidget *overlay, *graph, *scale, *readout, *placeholder;
  GtkAdjustment *adjustment;
};

G_DEFINE_FINAL_TYPE (LifeTimeSlider, life_time_slider, ADW_TYPE_BIN)

static gboolean
has_length (LifeTimeSlider *self)
{
  return self->timeline
         && mpz_cmp (life_timeline_get_last (self->timeline),
                     life_timeline_get_first (self->timeline))
                > 0;
}

static double
get_track_width (LifeTimeSlider *self)
{
  return MAX (gtk_widget_get_width (self->graph) - 2 * INSET, 1);
}

static double
get_pointed_fraction (LifeTimeSlider *self)
{
  return CLAMP ((self->pointer_x - INSET) / get_track_width (self), 0, 1);
}

static double
get_slider_fraction (LifeTimeSlider *self)
{
  const double lower = gtk_adjustment_get_lower (self->adjustment);
  const double length = gtk_adjustment_get_upper (self->adjustment) - lower;

  return length > 0 ? CLAMP ((gtk_adjustment_get_value (self->adjustment) - lower) / length, 0, 1)
                    : 0;
}

static void
update_readout (LifeTimeSlider *self)
{
  const gboolean pointed = self->pointer_x >= 0 && has_length (self);
  g_autofree char *text = NULL;
  LIFE_NUMBER (generation);
  LIFE_NUMBER (population);

  gtk_widget_set_visible (self->readout, pointed);
  gtk_widget_queue_draw (self->graph);
  if (!pointed)
    return;
  life_timeline_get_sample (self->timeline, get_pointed_fraction (self), generation, population);
  text = life_describe_population_at (generation, population);
  gtk_label_set_text (GTK_LABEL (self->readout), text);
  gtk_widget_queue_allocate (self->overlay);
}

static void
update (LifeTimeSlider *self)
{
  const LifeTimeScale scale =
      life_time_scale_read (self->model, gtk_adjustment_get_value (self->adjustment));
  const double length = scale.upper - scale.lower;
  g_autofree char *text =
      life_number_format_short (life_model_get_pattern (self->model)->generation);

  self->updating = TRUE;
  gtk_adjustment_configure (self->adjustment, scale.value, scale.lower, scale.upper,
                            ceil (length / STEPS), ceil (length / PAGES), 0);
  self->updating = FALSE;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  text, -1);
  gtk_widget_set_visible (self->placeholder, !has_length (self));
  life_widget_set_css_class (GTK_WIDGET (self), "empty", !has_length (self));
  update_readout (self);
}

static void
value_changed_cb (LifeTimeSlider *self)
{
  if (self->updating || !self->timeline)
    return;
  life_time_scale_seek (self->model, gtk_adjustment_get_value (self->adjustment));
  gtk_widget_queue_draw (self->graph);
}

static void
motion_cb (LifeTimeSlider *self, double x)
{
  self->pointer_x = MAX (x, 0);
  update_readout (self);
}

static void
leave_cb (LifeTimeSlider *self)
{
  self->pointer_x = -1;
  update_readout (self);
}

/* The readout goes beside the pointer, on the side that has more room. */
static gboolean
place_child_cb (LifeTimeSlider *self, GtkWidget *child, GdkRectangle *place)
{
  const int width = gtk_widget_get_width (self->overlay);
  GtkRequisition size;

  if (child != self->readout)
    return FALSE;
  gtk_widget_get_preferred_size (child, NULL, &size);
  *place = (GdkRectangle){
    .x = (int) self->pointer_x + (self->pointer_x > width / 2.0 ? -INSET - size.width : INSET),
    .y = (gtk_widget_get_height (self->overlay) - size.height) / 2,
    .width = size.width,
    .height = size.height,
  };
  place->x = MAX (0, MIN (place->x, width - size.width));
  return TRUE;
}

/* Between two distances along the track: a pale area under a line. Each column is its own
 * rectangle on whole pixels, which Cairo fills many times faster than a jagged path. */
static void
draw_columns (cairo_t *cr, const double *tops, int from, int to, int floor_y, LifeColour colour)
{
  for (int x = from; x < to; x++)
    cairo_rectangle (cr, x, round (tops[x]), 1, floor_y - round (tops[x]));
  life_set_source (cr, colour, 0.18);
  cairo_fill (cr);

  for (int x = from; x < to; x++)
    cairo_rectangle (cr, x, round (fmin (tops[x], tops[x + 1])) - 1, 1,
                     round (fabs (tops[x] - tops[x + 1])) + 2);
  life_set_source (cr, colour, 1);
  cairo_fill (cr);
}

/* A small wedge hangs over each edit. */
static void
draw_edit_marks (cairo_t *cr, const LifeTimeline *timeline, int track, LifeColour colour)
{
  g_autoptr (GArray) places = life_timeline_dup_edit_places (timeline);
  double last = -MARK_SIZE;

  for (guint i = 0; i < places->len; i++)
    {
      const double x = round (g_array_index (places, double, i) * track);

      if (x - last < MARK_SIZE)
        continue;
      last = x;
      cairo_move_to (cr, x - MARK_SIZE, 0);
      cairo_line_to (cr, x + MARK_SIZE, 0);
      cairo_line_to (cr, x, 1.4 * MARK_SIZE);
    }
  life_set_source (cr, colour, 1);
  cairo_fill (cr);
}

static void
draw_graph (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LifeTimeSlider *self = data;
  const LifeStyle style = life_widget_get_style (GTK_WIDGET (area));
  const LifePalette palette = life_style_get_palette (&style);
  const int track = (int) get_track_width (self);
  g_autofree double *tops = g_new (double, track + 1);
  const int now = (int) (track * get_slider_fraction (self));

  if (!has_length (self))
    return;
  life_timeline_get_graph (self->timeline, tops, track + 1);
  for (int x = 0; x <= track; x++)
    tops[x] = height - 1 - tops[x] * (height - 1 - HEADROOM);

  cairo_translate (cr, INSET, 0);
  draw_columns (cr, tops, 0, now, height, palette.accent);
  draw_columns (cr, tops, now, track, height,
                life_colour_mix (palette.border, palette.ground, 0.3));
  draw_edit_marks (cr, self->timeline, track, palette.highlight);
  if (self->pointer_x >= 0)
    {
      const int x = (int) (get_pointed_fraction (self) * track);

      cairo_rectangle (cr, x, 0, 1, height);
      life_set_source (cr, palette.text, 0.35);
      cairo_fill (cr);
      cairo_arc (cr, x + 0.5, tops[x], 3, 0, 2 * G_PI);
      life_set_source (cr, palette.text, 1);
      cairo_fill (cr);
    }
}

static void
life_time_slider_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeTimeSlider *self = LIFE_TIME_SLIDER (object);

  g_return_if_fail (!self->workspace);
  self->workspace = g_value_dup_object (value);
  self->model = life_workspace_get_model (self->workspace);
  self->timeline = life_model_get_timeline (self->model);
  life_listen (self->model, "notify::timeline", update, self);
  update (self);
}

static void
life_time_slider_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_TIME_SLIDER);
  g_clear_object (&LIFE_TIME_SLIDER (object)->workspace);
  G_OBJECT_CLASS (life_time_slider_parent_class)->dispose (object);
}

static void
life_time_slider_class_init (LifeTimeSliderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = life_time_slider_set_property;
  G_OBJECT_CLASS (klass)->dispose = life_time_slider_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, life_param_spec_workspace ());

  gtk_widget_class_set_css_name (widget_class, "lifetimeslider");
  gtk_widget_class_set_template_from_resource (widget_class, LIFE_APP_PATH "/life-time-slider.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeTimeSlider, overlay);
  gtk_widget_class_bind_template_child (widget_class, LifeTimeSlider, graph);
  gtk_widget_class_bind_template_child (widget_class, LifeTimeSlider, scale);
  gtk_widget_class_bind_template_child (widget_class, LifeTimeSlider, readout);
  gtk_widget_class_bind_template_child (widget_class, LifeTimeSlider, placeholder);
  gtk_widget_class_bind_template_child (widget_class, LifeTimeSlider, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, value_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_child_cb);
}

static void
life_time_slider_init (LifeTimeSlider *self)
{
  self->pointer_x = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A graph runs from left to right in every script. */
  gtk_widget_set_direction (self->scale, GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->graph), draw_graph, self, NULL);
  life_widget_follow_style (self->graph);
}
