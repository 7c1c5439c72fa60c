/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real window at 1920x1080: frames a second, and the longest that the main loop is held.
 *
 * A frame counts only if it shows something new. The yardstick is the same window with its grid
 * painting a ready image at every frame. in-own-display.sh gives this program its display.
 *
 * usage: benchmark-window [MILLISECONDS [patterns|dialogs|library|scripts|tools|4k|million]] */

#include "config.h"

#include "benchmark-window.h"

#include "engine/life-thread-pool.h"
#include "ui/grid/life-grid-picture.h"
#include "ui/grid/life-grid-view.h"
#include "ui/life-application.h"

#define STOP_POLL_MS 5

/* A GPollFunc has no data of its own. */
static gint64 poll_ended, longest_hold;

GtkWidget *
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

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
  Benchmark *self = data;

  self->frames += self->fresh || self->ready;
  self->fresh = FALSE;
  if (self->ready)
    {
      cairo_set_source_surface (cr, self->ready, 0, 0);
      cairo_paint (cr);
    }
  else
    life_draw_workspace (GTK_WIDGET (area), cr, self->workspace, &(LifeRect){ 0 });
}

static void
changed_cb (Benchmark *self)
{
  self->fresh = TRUE;
}

void
raise_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
spin (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag_cb, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

void
begin_trial (Benchmark *self)
{
  self->frames = self->ticks = 0;
  longest_hold = 0;
  self->began = poll_ended = g_get_monotonic_time ();
}

static void
print_times (const char *title, gint64 time)
{
  g_print ("| %s | %.0f ms | | | | %.0f ms |\n", title, (double) time / 1000,
           (double) longest_hold / 1000);
}

void
end_trial (Benchmark *self, const char *title)
{
  gint64 time;

  /* What was done counts once it is on the screen. */
  gtk_widget_queue_draw (self->view);
  self->fresh = TRUE;
  while (self->fresh)
    g_main_context_iteration (NULL, TRUE);
  time = g_get_monotonic_time () - self->began;
  spin (SETTLING_MS);
  print_times (title, time);
}

static gint64
get_other_threads_time (void)
{
  struct timespec all;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &all);
  return all.tv_sec * G_USEC_PER_SEC + all.tv_nsec / 1000 - life_get_thread_time ();
}

void
measure_stop (Benchmark *self, const char *title)
{
  gint64 busy = g_get_monotonic_time ();

  while (g_get_monotonic_time () - busy < SETTLING_MS * G_TIME_SPAN_MILLISECOND)
    {
      const gint64 used = get_other_threads_time ();

      spin (STOP_POLL_MS);
      if (get_other_threads_time () - used > G_TIME_SPAN_MILLISECOND)
        busy = g_get_monotonic_time ();
    }
  print_times (title, busy - self->began);
}

void
measure (Benchmark *self, const char *title, GtkTickCallback tick)
{
  const guint id = tick ? gtk_widget_add_tick_callback (self->view, tick, self, NULL) : 0;
  gint64 used;
  double rate;

  spin (SETTLING_MS);
  begin_trial (self);
  used = life_get_thread_time ();
  spin (self->milliseconds);
  rate = self->frames * 1e6 / (double) (g_get_monotonic_time () - self->began);
  if (id)
    gtk_widget_remove_tick_callback (self->view, id);
  if (self->ready)
    self->ready_rate = rate;
  g_print ("| %s | | %.0f | %.0f%% | %.1f ms | %.0f ms |\n", title, rate,
           100 * rate / self->ready_rate,
           (double) (life_get_thread_time () - used) / 1000 / MAX (self->frames, 1),
           (double) longest_hold / 1000);
}

static gboolean
redraw_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (view);
  return G_SOURCE_CONTINUE;
}

void
measure_ready_image (Benchmark *self, const char *title)
{
  const LifeStyle style = { .device_scale = 1 };
  const LifeViewport *viewport = life_camera_get_viewport (self->camera);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, viewport->height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  life_paint (cr, life_model_get_pattern (self->model), viewport, &style, NULL);
  self->ready = image;
  measure (self, title, redraw_cb);
  self->ready = NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (LifeApplication) application = life_application_new ();
  g_autoptr (GSettings) settings = g_settings_new (LIFE_APP_ID);
  g_autoptr (LifeBudget) budget = life_budget_new ();
  g_autoptr (LifeLibrary) library = life_library_new (budget);
  Benchmark self = { .milliseconds = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 600 };

  if (!application || !g_application_register (G_APPLICATION (application), NULL, NULL))
    g_error ("The application did not start");
  self.library = library;
  self.window =
      life_window_new (GTK_APPLICATION (application), settings, library, life_blank_pattern_new);
  self.view = find_widget (find_widget (GTK_WIDGET (self.window), LIFE_TYPE_GRID_VIEW),
                           GTK_TYPE_DRAWING_AREA);
  self.workspace =
      life_page_get_workspace (LIFE_PAGE (gtk_widget_get_ancestor (self.view, LIFE_TYPE_PAGE)));
  self.model = life_workspace_get_model (self.workspace);
  self.controller = life_workspace_get_controller (self.workspace);
  self.camera = life_workspace_get_camera (self.workspace);
  gtk_window_set_default_size (GTK_WINDOW (self.window), 1920, 1080);
  gtk_window_present (GTK_WINDOW (self.window));

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self.view), draw_cb, &self, NULL);
  g_signal_connect_swapped (self.model, "notify::pattern", G_CALLBACK (changed_cb), &self);
  g_main_context_set_poll_func (NULL, poll_cb);
  spin (500);

  g_print ("| At 1920x1080 | Until shown | Frames a second | Of a ready image "
           "| Main thread's time a frame | Longest hold |\n"
           "|---|--:|--:|--:|--:|--:|\n");
  g_set_application_name ("Benchmark");
  measure_ready_image (&self, "A ready image");
  if (argc < 3 || g_str_equal (argv[2], "patterns"))
    measure_patterns (&self);
  if (argc < 3 || g_str_equal (argv[2], "dialogs"))
    measure_dialogs (&self);
  if (argc < 3 || g_str_equal (argv[2], "library"))
    measure_library (&self);
  if (argc < 3 || g_str_equal (argv[2], "scripts"))
    measure_scripts (&self);
  if (argc < 3 || g_str_equal (argv[2], "tools"))
    measure_tools (&self);
  if (argc < 3 || g_str_equal (argv[2], "4k"))
    measure_large_screen (&self);
  if (argc > 2 && g_str_equal (argv[2], "million"))
    measure_search_of_soups (&self, "C1", 1000000);

  g_signal_handlers_disconnect_by_data (self.model, &self);
  gtk_window_destroy (GTK_WINDOW (self.window));
  return 0;
}
