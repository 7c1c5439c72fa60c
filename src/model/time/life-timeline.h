/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The generations of this run that can be returned to, and their populations. LifeModel keeps it;
 * life_model_seek() moves along it. A fraction is a place on it, from 0 (first) to 1 (last).
 *
 * Signal: changed () */

#pragma once

#include "core/life-pattern.h"

#define LIFE_TYPE_TIMELINE (life_timeline_get_type ())
G_DECLARE_FINAL_TYPE (LifeTimeline, life_timeline, LIFE, TIMELINE, GObject)

mpz_srcptr life_timeline_get_first (LifeTimeline *self);
/* The furthest generation reached. It equals the first until something has run. */
mpz_srcptr life_timeline_get_last (LifeTimeline *self);

/* 1 while the timeline has no length. */
double life_timeline_get_fraction (LifeTimeline *self, mpz_srcptr generation);
void life_timeline_get_generation (LifeTimeline *self, double fraction, mpz_ptr generation);

/* The population at @n_heights evenly spaced places, as a share of the greatest. */
void life_timeline_get_graph (LifeTimeline *self, double *heights, guint n_heights);
/* The generation nearest to @fraction whose population is known, and that population. */
void life_timeline_get_sample (LifeTimeline *self, double fraction, mpz_ptr generation,
                               mpz_ptr population);

/* The bytes held to make going back quick. */
gsize life_timeline_get_size (LifeTimeline *self);
