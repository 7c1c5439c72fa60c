/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A tab's search for a past, or for cells that make it stable. Each answer takes the place of the
 * pattern, and all the answers of one search are one step of undo. Any other edit ends it.
 *
 * Signal: changed ()   Anything that the calls below return may have changed */

#pragma once

#include "model/solve/life-solve-question.h"
#include "model/view/life-camera.h"
#include "model/view/life-scene.h"

#define LIFE_TYPE_SOLUTION_FINDER (life_solution_finder_get_type ())
G_DECLARE_FINAL_TYPE (LifeSolutionFinder, life_solution_finder, LIFE, SOLUTION_FINDER, GObject)

LifeSolutionFinder *life_solution_finder_new (LifeModel *model, LifeCamera *camera,
                                              LifeScene *scene);

/* Whether the rule and the size allow a search for a past. */
gboolean life_solution_finder_can_find_past (LifeSolutionFinder *self);
/* Both work on the selection, or else on the whole grid. The first goes back one generation after
 * another, until it is stopped or finds no more. A refusal is a notice. */
void life_solution_finder_find_past (LifeSolutionFinder *self);
void life_solution_finder_stabilise (LifeSolutionFinder *self);

/* Stabilises the first cells afresh, with this period. */
void life_solution_finder_set_period (LifeSolutionFinder *self, guint period);
guint life_solution_finder_get_period (LifeSolutionFinder *self);
/* Goes on after a stop, with more room after "impossible", and with more time after "unknown". */
void life_solution_finder_go_on (LifeSolutionFinder *self);
void life_solution_finder_find_another (LifeSolutionFinder *self);
void life_solution_finder_stop (LifeSolutionFinder *self);
/* Stops, and puts the past on show. FALSE if none has been found. */
gboolean life_solution_finder_rewind (LifeSolutionFinder *self);
/* The same, and then runs it slowly as far as the first cells. */
void life_solution_finder_play (LifeSolutionFinder *self);
/* Forgets the search, and leaves its answer on the grid. */
void life_solution_finder_end (LifeSolutionFinder *self);

LifeSolving life_solution_finder_get_kind (LifeSolutionFinder *self);
gboolean life_solution_finder_is_busy (LifeSolutionFinder *self);
gboolean life_solution_finder_can_go_on (LifeSolutionFinder *self);
/* How far back the answer on the grid is, or its period; 0 while there is none. */
guint life_solution_finder_get_generations (LifeSolutionFinder *self);
/* What has been found, and how the search stands, in a sentence or two. */
char *life_solution_finder_describe (LifeSolutionFinder *self);
