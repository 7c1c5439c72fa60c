/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/life-window.h"

#define SETTLING_MS 150

typedef struct
{
  LifeWindow *window;
  LifeModel *model;
  LifeWorkspace *workspace;
  LifeController *controller;
  LifeCamera *camera;
  LifeLibrary *library;
  GtkWidget *view;
  guint milliseconds; /* Of each trial */

  cairo_surface_t *ready; /* Painted instead of the cells, when not NULL */
  gboolean fresh;
  guint frames, ticks;
  gint64 began;
  double ready_rate;
} Benchmark;

GtkWidget *find_widget (GtkWidget *widget, GType type);

/* Runs the main loop. */
void spin (guint milliseconds);
void raise_flag_cb (gpointer flag);

/* Each prints a row: these two for what is done between them, */
void begin_trial (Benchmark *self);
void end_trial (Benchmark *self, const char *title);
/* and these for a stretch of time. @tick, which may be NULL, plays the user at each frame. */
void measure (Benchmark *self, const char *title, GtkTickCallback tick);
void measure_ready_image (Benchmark *self, const char *title);

/* For the work that has just been told to stop: the time until no other thread uses a processor. */
void measure_stop (Benchmark *self, const char *title);

LifePattern *make_soup (int side);

void measure_dialogs (Benchmark *self);
void measure_search_of_soups (Benchmark *self, const char *symmetry, guint64 n_soups);
void measure_patterns (Benchmark *self);
void measure_large_screen (Benchmark *self);
void measure_library (Benchmark *self);
void measure_tools (Benchmark *self);
void measure_scripts (Benchmark *self);
