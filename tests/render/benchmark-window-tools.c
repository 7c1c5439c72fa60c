/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Labels, Compare and the solver, each on something small and something large. */

#include "benchmark-window.h"

#include "core/life-labels.h"
#include "render/life-lettering.h"

static void
load (Benchmark *self, LifePattern *pattern)
{
  g_autoptr (LifePattern) taken = pattern;

  life_run_command (self->controller, "load", &(LifeArgument){ .pattern = taken });
  life_camera_fit (self->camera);
  spin (SETTLING_MS);
}

static void
measure_running (Benchmark *self, const char *title)
{
  life_model_set_speed (self->model, LIFE_SPEED_FRAME_RATE);
  life_model_set_running (self->model, TRUE);
  measure (self, title, NULL);
  life_model_set_running (self->model, FALSE);
}

static void
measure_labels (Benchmark *self, int n_labels)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *title = g_strdup_printf ("A 512x512 soup running, with %d labels", n_labels);
  LifePattern *pattern = make_soup (512);

  for (int i = 0; i < n_labels; i++)
    {
      g_autoptr (LifePattern) before = pattern;
      g_autofree char *text = g_strdup_printf ("Reflector %d", i);

      pattern = life_pattern_add_label (before,
                                        &(LifeLabel){ g_rand_int_range (random, -256, 256),
                                                      g_rand_int_range (random, -256, 256), text },
                                        1);
    }
  load (self, pattern);
  measure_running (self, title);
}

static void
measure_comparison (Benchmark *self, int side)
{
  g_autofree char *title =
      g_strdup_printf ("A %dx%d soup, compared with generation 100", side, side);
  LifeComparison *comparison = life_workspace_get_comparison (self->workspace);
  LIFE_NUMBER (generation);

  load (self, make_soup (side));
  mpz_set_ui (generation, 100);
  begin_trial (self);
  life_comparison_begin (comparison, self->model, generation, "Later");
  while (!life_comparison_get_difference (comparison))
    g_main_context_iteration (NULL, TRUE);
  end_trial (self, title);
  measure_running (self, "The same, running");
}

static void
measure_past (Benchmark *self, const char *text, guint generations)
{
  g_autofree char *title =
      g_strdup_printf ("The past of “%s”, until %u back is shown", text, generations);
  g_autoptr (LifeCells) cells = life_cells_new_from_text (text, NULL);
  LifeSolutionFinder *finder = life_workspace_get_solution_finder (self->workspace);

  load (self, life_pattern_new (cells, NULL, NULL));
  begin_trial (self);
  life_solution_finder_find_past (finder);
  while (life_solution_finder_get_generations (finder) < generations
         && life_solution_finder_is_busy (finder))
    g_main_context_iteration (NULL, TRUE);
  if (life_solution_finder_get_generations (finder) < generations)
    g_error ("No past was found");
  life_solution_finder_stop (finder);
  end_trial (self, title);
}

void
measure_tools (Benchmark *self)
{
  measure_labels (self, 10);
  measure_labels (self, LIFE_MAX_LABELS);
  measure_comparison (self, 64);
  measure_comparison (self, 2048);
  measure_past (self, "Mia", 3);
  measure_past (self, "The quick brown fox jumps", 1);
}
