/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A slider over the generations of this run, whose track is the population graph. Give it a
 * LifeModel as its "model" property. */

#pragma once

#include <gtk/gtk.h>

#define LIFE_TYPE_TIME_SLIDER (life_time_slider_get_type ())
G_DECLARE_FINAL_TYPE (LifeTimeSlider, life_time_slider, LIFE, TIME_SLIDER, GtkWidget)
