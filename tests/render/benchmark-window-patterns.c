/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window with a large soup, a large macrocell and a far generation. */

#include "config.h"

#include "benchmark-window.h"

#include "formats/life-format.h"

#include <math.h>

#define SIDE 2048
#define HUGE_SIDE 16384
#define GUN "resource://" LIFE_APP_PATH "/patterns/guns/gosper-glider-gun.rle"
#define GALAXY "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz"

static gboolean
scrub_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Benchmark *self = data;
  LIFE_NUMBER (generation);

  life_timeline_get_generation (life_model_get_timeline (self->model),
                                0.5 + cos (self->ticks++ / 10.0) / 2, generation);
  life_player_seek (life_controller_get_player (self->controller), generation);
  return G_SOURCE_CONTINUE;
}

/* From the whole down to single cells and back, panning all the while. */
static gboolean
roam_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Benchmark *self = data;

  life_cursor_zoom (life_workspace_get_cursor (self->workspace), self->ticks++ / 14 % 2 ? -1 : 1);
  life_camera_pan (self->camera, 3, 2);
  self->fresh = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
measure_opening (Benchmark *self, const char *title, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gboolean opened = FALSE;
  const gulong id =
      g_signal_connect_swapped (self->controller, "replaced", G_CALLBACK (raise_flag_cb), &opened);

  begin_trial (self);
  life_opener_open (life_window_get_opener (self->window), file);
  while (!opened)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (self->controller, id);
  end_trial (self, title);
}

static void
measure_jump (Benchmark *self, const char *title, const char *generation)
{
  LIFE_NUMBER (target);

  life_player_parse_generation (life_controller_get_player (self->controller), generation, target,
                                NULL);
  begin_trial (self);
  life_player_jump (life_controller_get_player (self->controller), target);
  while (life_player_is_busy (life_controller_get_player (self->controller)))
    g_main_context_iteration (NULL, TRUE);
  end_trial (self, title);
}

static void
measure_looks (Benchmark *self, int cell_size)
{
  life_camera_set_cell_size (self->camera, cell_size);
  for (LifeLook look = 0; look <= LIFE_LOOK_CLASSIC; look++)
    {
      g_autofree char *title =
          g_strdup_printf ("Soup running, %d px cells, %s look", cell_size,
                           g_enum_get_value (g_type_class_peek (LIFE_TYPE_LOOK), look)->value_nick);

      g_object_set (life_workspace_get_scene (self->workspace), "look", look, NULL);
      measure (self, title, NULL);
    }
  g_object_set (life_workspace_get_scene (self->workspace), "look", LIFE_LOOK_COLOUR, NULL);
}

LifePattern *
make_soup (int side)
{
  const LifeGrid grid = { LIFE_TOPOLOGY_TORUS, side, side };
  const LifeRect rect = life_grid_get_rect (&grid);
  g_autoptr (LifeCells) cells = life_soup_make (&(LifeSoup){ 0.5, .seed = 1 }, &rect, NULL, NULL);

  return life_pattern_new (cells, NULL, &grid);
}

static char *
write_soup (void)
{
  g_autoptr (LifePattern) soup = make_soup (SIDE);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "soup.rle", NULL);
  g_autoptr (GError) error = NULL;

  if (!life_save_file (soup, file, NULL, NULL, NULL, &error))
    g_error ("%s", error->message);
  return g_file_get_path (file);
}

static void
measure_soup (Benchmark *self)
{
  g_autofree char *path = write_soup ();

  measure_opening (self, "Opening a 2048x2048 soup", path);
  measure_jump (self, "Soup, jumping 10,000 generations", "+10000");
  measure (self, "Soup, scrubbing", scrub_cb);
  life_player_reset (life_controller_get_player (self->controller));

  life_model_set_speed (self->model, LIFE_SPEED_FRAME_RATE);
  life_model_set_running (self->model, TRUE);
  measure (self, "Soup running, seen whole", NULL);
  measure_looks (self, 1);
  measure_looks (self, 4);
  measure_looks (self, 16);
  life_camera_fit (self->camera);
  life_model_set_speed (self->model, LIFE_SPEED_FASTEST);
  measure (self, "Soup at the fastest speed, seen whole", NULL);
  life_model_set_running (self->model, FALSE);
}

static void
measure_galaxy (Benchmark *self)
{
  measure_opening (self, "Opening metapixel-galaxy", GALAXY);
  measure (self, "Galaxy, zooming and panning", roam_cb);
  life_camera_fit (self->camera);
  life_model_set_speed (self->model, LIFE_SPEED_FRAME_RATE);
  life_model_set_running (self->model, TRUE);
  measure (self, "Galaxy running, seen whole", NULL);
  life_model_set_running (self->model, FALSE);

  begin_trial (self);
  life_run_command (self->controller, "toggle-cell", &(LifeArgument){ .cell = { 0, 0, 1 } });
  end_trial (self, "Galaxy, toggling a cell");
  begin_trial (self);
  life_run_command (self->controller, "undo", NULL);
  end_trial (self, "Galaxy, undoing that");
}

static void
measure_huge_soup (Benchmark *self)
{
  g_autoptr (LifePattern) blank = life_blank_pattern_new (HUGE_SIDE, HUGE_SIDE, LIFE_EDGES_WRAP);

  life_run_command (self->controller, "load", &(LifeArgument){ .pattern = blank });
  begin_trial (self);
  life_run_command (self->controller, "random", NULL);
  while (life_player_is_busy (life_controller_get_player (self->controller)))
    g_main_context_iteration (NULL, TRUE);
  end_trial (self, "Making a 16384x16384 soup");
  measure_jump (self, "Huge soup, jumping 100 generations", "100");
  begin_trial (self);
  life_run_command (self->controller, "toggle-cell", &(LifeArgument){ .cell = { 0, 0, 1 } });
  end_trial (self, "Huge soup, toggling a cell");
}

static void
measure_gun (Benchmark *self, const char *generation, guint64 population)
{
  g_autofree char *title = g_strdup_printf ("Gosper gun, jumping to %s", generation);
  g_autoptr (GFile) file = g_file_new_for_uri (GUN);
  g_autoptr (LifeLoaded) gun = life_load_file (file, NULL, NULL);

  life_run_command (self->controller, "load", &(LifeArgument){ .pattern = gun->pattern });
  spin (SETTLING_MS);
  measure_jump (self, title, generation);
  if (life_cells_count (life_model_get_pattern (self->model)->cells) != population)
    g_error ("The gun has the wrong population");
}

void
measure_patterns (Benchmark *self)
{
  measure_soup (self);
  if (g_file_test (GALAXY, G_FILE_TEST_EXISTS))
    measure_galaxy (self);
  measure_huge_soup (self);
  measure_gun (self, "1e6", 166713);
  measure_gun (self, "1e18", 166666666666666713);
}

void
measure_large_screen (Benchmark *self)
{
  static const int cell_sizes[] = { 1, 4, 16, 64 };
  g_autoptr (LifePattern) soup = make_soup (2 * SIDE);

  gtk_window_set_default_size (GTK_WINDOW (self->window), 3840, 2160);
  life_run_command (self->controller, "load", &(LifeArgument){ .pattern = soup });
  spin (500);
  if (gtk_widget_get_width (GTK_WIDGET (self->window)) < 3800)
    g_error ("The window did not grow");
  life_camera_fit (self->camera);
  measure_ready_image (self, "At 3840x2160, a ready image");
  life_model_set_speed (self->model, LIFE_SPEED_FRAME_RATE);
  life_model_set_running (self->model, TRUE);
  measure (self, "A 4096x4096 soup running there, seen whole", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cell_sizes); i++)
    {
      g_autofree char *title = g_strdup_printf ("The same with %d px cells", cell_sizes[i]);

      life_camera_set_cell_size (self->camera, cell_sizes[i]);
      measure (self, title, NULL);
    }
  life_model_set_running (self->model, FALSE);
}
