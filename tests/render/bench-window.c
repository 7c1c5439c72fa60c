/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real window at 1920x1080: frames a second, and the longest that the main loop is held.
 *
 * A frame counts only if it shows something new. The yardstick is the same window with its grid
 * painting a ready image at every frame. bench-window.sh gives this program its display. */

#include "formats/life-format.h"
#include "ui/life-grid-view-private.h"
#include "ui/life-window-private.h"

#include <math.h>

#define SIDE 2048
#define GALAXY "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz"
#define SETTLING_MS 150

typedef struct
{
  LifeWindow *window;
  LifeModel *model;
  LifeGridView *view;
  guint milliseconds; /* Of each trial */

  cairo_surface_t *ready; /* Painted instead of the cells, when not NULL */
  gboolean fresh;
  guint frames, ticks;
  double ready_rate;
} Bench;

/* A GPollFunc has no data of its own. */
static gint64 poll_ended, longest_hold;

static int
poll_cb (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  longest_hold = MAX (longest_hold, g_get_monotonic_time () - poll_ended);
  result = g_poll (fds, n_fds, timeout);
  poll_ended = g_get_monotonic_time ();
  return result;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Bench *self = data;

  self->frames += self->fresh || self->ready;
  self->fresh = FALSE;
  if (self->ready)
    {
      cairo_set_source_surface (cr, self->ready, 0, 0);
      cairo_paint (cr);
    }
  else
    life_grid_view_draw (area, cr, width, height, NULL);
}

static void
changed_cb (Bench *self)
{
  self->fresh = TRUE;
}

static void
raise_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
spin (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag_cb, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

static gint64
begin_trial (Bench *self)
{
  self->frames = self->ticks = 0;
  longest_hold = 0;
  poll_ended = g_get_monotonic_time ();
  return poll_ended;
}

static void
print_hold (const char *title)
{
  g_print ("| %s | | | %.0f ms |\n", title, (double) longest_hold / 1000);
}

/* @tick, which may be NULL, plays the user at each frame. */
static void
measure (Bench *self, const char *title, GtkTickCallback tick)
{
  const guint id =
      tick ? gtk_widget_add_tick_callback (GTK_WIDGET (self->view), tick, self, NULL) : 0;
  gint64 start;
  double rate;

  spin (SETTLING_MS);
  start = begin_trial (self);
  spin (self->milliseconds);
  rate = self->frames * 1e6 / (double) (g_get_monotonic_time () - start);
  if (id)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->view), id);
  if (self->ready)
    self->ready_rate = rate;
  g_print ("| %s | %.0f | %.0f%% | %.0f ms |\n", title, rate, 100 * rate / self->ready_rate,
           (double) longest_hold / 1000);
}

static gboolean
redraw_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (view);
  return G_SOURCE_CONTINUE;
}

static gboolean
scrub_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Bench *self = data;
  LIFE_NUMBER (generation);

  life_timeline_get_generation (life_model_get_timeline (self->model),
                                0.5 + cos (self->ticks++ / 10.0) / 2, generation);
  life_model_seek (self->model, generation);
  return G_SOURCE_CONTINUE;
}

/* From the whole down to single cells and back, panning all the while. */
static gboolean
roam_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Bench *self = data;

  life_grid_view_zoom (self->view, self->ticks++ / 14 % 2 ? -1 : 1);
  life_grid_view_pan (self->view, 3, 2);
  self->fresh = TRUE;
  return G_SOURCE_CONTINUE;
}

static gboolean
toggle_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Bench *self = data;

  life_model_toggle_cell (self->model, self->ticks++, 0, 1);
  return G_SOURCE_CONTINUE;
}

static void
measure_opening (Bench *self, const char *title, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gboolean opened = FALSE;
  const gulong id =
      g_signal_connect_swapped (self->model, "replaced", G_CALLBACK (raise_flag_cb), &opened);

  begin_trial (self);
  life_window_open (self->window, file);
  while (!opened)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (self->model, id);
  spin (SETTLING_MS);
  print_hold (title);
}

static void
measure_ready_image (Bench *self)
{
  const LifeStyle style = life_grid_view_get_style (self->view);
  const LifeViewport *viewport = self->view->viewport;
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, viewport->height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  life_paint (cr, self->view->pattern, viewport, &style, NULL);
  self->ready = image;
  measure (self, "A ready image", redraw_cb);
  self->ready = NULL;
}

static void
measure_looks (Bench *self, int cell_size)
{
  life_viewport_fit_rect (self->view->viewport, &(LifeRect){ 0, 0, 1, 1 }, 0, cell_size);
  life_grid_view_moved (self->view);
  for (LifeLook look = 0; look <= LIFE_LOOK_CLASSIC; look++)
    {
      g_autofree char *title = g_strdup_printf ("Soup running, %d px cells, %s look", cell_size,
                                                life_look_to_name (look));

      g_object_set (self->view, "look", life_look_to_name (look), NULL);
      measure (self, title, NULL);
    }
  g_object_set (self->view, "look", life_look_to_name (LIFE_LOOK_COLOUR), NULL);
}

static char *
write_soup (void)
{
  const LifeGrid grid = { LIFE_TOPOLOGY_TORUS, SIDE, SIDE };
  const LifeRect rect = life_grid_get_rect (&grid);
  g_autoptr (LifeCells) cells = life_soup_make (&(LifeSoup){ 0.5, .seed = 1 }, &rect, NULL, NULL);
  g_autoptr (LifePattern) soup = life_pattern_new (cells, NULL, &grid);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "soup.rle", NULL);
  g_autoptr (GError) error = NULL;

  if (!life_save_file (soup, file, NULL, NULL, NULL, &error))
    g_error ("%s", error->message);
  return g_file_get_path (file);
}

static void
measure_soup (Bench *self)
{
  g_autofree char *path = write_soup ();
  LIFE_NUMBER (target);

  measure_opening (self, "Opening a 2048x2048 soup", path);
  measure_ready_image (self);

  life_model_set_speed (self->model, LIFE_SPEED_FRAME_RATE);
  life_model_set_running (self->model, TRUE);
  measure (self, "Soup running, seen whole", NULL);
  measure_looks (self, 1);
  measure_looks (self, 4);
  life_grid_view_fit (self->view);
  life_model_set_speed (self->model, LIFE_SPEED_FASTEST);
  measure (self, "Soup at the fastest speed, seen whole", NULL);
  life_model_set_running (self->model, FALSE);

  mpz_add_ui (target, self->view->pattern->generation, 10000);
  begin_trial (self);
  life_model_jump (self->model, target);
  while (life_model_is_busy (self->model))
    spin (SETTLING_MS);
  print_hold ("Jumping 10,000 generations");
  measure (self, "Scrubbing", scrub_cb);
}

static void
measure_galaxy (Bench *self)
{
  measure_opening (self, "Opening metapixel-galaxy", GALAXY);
  measure (self, "Galaxy, zooming and panning", roam_cb);
  life_grid_view_fit (self->view);
  life_model_set_speed (self->model, LIFE_SPEED_FRAME_RATE);
  life_model_set_running (self->model, TRUE);
  measure (self, "Galaxy running, seen whole", NULL);
  life_model_set_running (self->model, FALSE);
  measure (self, "Galaxy, toggling cells", toggle_cb);
}

int
main (int argc, char **argv)
{
  g_autoptr (LifeApplication) application = life_application_new ();
  g_autoptr (LifePattern) blank = life_pattern_new (NULL, NULL, NULL);
  Bench self = { .milliseconds = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 600 };

  if (!application || !g_application_register (G_APPLICATION (application), NULL, NULL))
    g_error ("The application did not start");
  self.window = life_window_new (application, blank);
  self.model = self.window->model;
  self.view = life_canvas_get_view (self.window->canvas);
  gtk_window_set_default_size (GTK_WINDOW (self.window), 1920, 1080);
  gtk_window_present (GTK_WINDOW (self.window));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self.view), draw_cb, &self, NULL);
  g_signal_connect_swapped (self.model, "notify::pattern", G_CALLBACK (changed_cb), &self);
  g_main_context_set_poll_func (NULL, poll_cb);
  spin (500);

  g_print (
      "| At 1920x1080 | Frames a second | Of a ready image | Longest hold |\n|---|--:|--:|--:|\n");
  measure_soup (&self);
  if (g_file_test (GALAXY, G_FILE_TEST_EXISTS))
    measure_galaxy (&self);

  g_signal_handlers_disconnect_by_data (self.model, &self);
  gtk_window_destroy (GTK_WINDOW (self.window));
  return 0;
}
