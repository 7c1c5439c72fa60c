/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What cells owe to their setting: the edges of the grid, and the walls of a History or Super rule.
 * A name or a code stands for an object on the empty plane, so it needs them to owe nothing. */

#pragma once

#include "analysis/shape/life-stepper.h"

/* A copy of @cells without walls, and in one piece even if they lie across a seam. */
LifeShape *life_shape_lift (const LifeShape *cells, const LifeStepper *stepper);
gsize life_shape_count_walls (const LifeShape *cells, const LifeStepper *stepper);

/* Whether @cells, which may include walls, do on the stepper's grid for @generations just what
 * their lifted copy does on the plane. It spends none of the stepper's budget. */
gboolean life_shape_runs_as_on_plane (const LifeShape *cells, guint64 generations,
                                      LifeStepper *stepper);
/* A copy of @cells with only those walls that affect them within @generations. */
LifeShape *life_shape_drop_idle_walls (const LifeShape *cells, guint64 generations,
                                       LifeStepper *stepper);
