/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Advancing a LifeShape by one generation, under any rule and on any grid. Labels pass from cells
 * to their offspring, so a step can also tell which objects affect one another. */

#pragma once

#include "analysis/shape/life-labels.h"
#include "analysis/shape/life-orientations.h"
#include "analysis/shape/life-shape.h"
#include "core/life-job.h"
#include "core/life-pattern.h"

/* When two labels become one. */
typedef enum
{
  LIFE_JOIN_TOUCHING,    /* Their cells are neighbours, and neither is a wall */
  LIFE_JOIN_NEAR,        /* Some cell has a neighbour in each */
  LIFE_JOIN_INTERACTING, /* Together they do something other than each does alone */
} LifeJoin;

typedef struct _LifeTransition LifeTransition;
typedef struct _LifeWord LifeWord;

typedef struct
{
  LifeRule *rule;
  LifeGrid grid;
  LifeOrientations orientations;
  gboolean odd;  /* The parity of time 0, which matters under B0 */
  gint64 budget; /* Cells that may yet be stepped */
  GCancellable *cancellable;
  guint8 wall;                    /* The state of a wall, or 0 if the rule has none */
  guint8 states[LIFE_MAX_STATES]; /* What each counts as, so that a step leaves no trail */
  guint8 lives[2][LIFE_N_BLOCKS];
  guint8 part_lives[2][LIFE_N_BLOCKS]; /* Whether any part of a block gives a live cell */
  guint8 has_met[LIFE_N_BLOCKS];       /* The blocks of cells that its steps have come across */
  LifeShape scratch;
  LifeWord *words;
  gsize n_words;
  LifeTransition *transitions; /* The latest that were asked of a rule with more than two states */
} LifeStepper;

/* Time 0 is the generation of @pattern. @job must outlive the stepper's work. */
LifeStepper *life_stepper_new (const LifePattern *pattern, gint64 budget, const LifeJob *job);
void life_stepper_free (LifeStepper *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeStepper, life_stepper_free)

/* Whether the budget is spent or the job cancelled. Steps then give nothing to rely on. */
gboolean life_stepper_is_halted (const LifeStepper *self);

/* @shape at @time, for an engine to run on @grid or, for NULL, on the endless plane. */
LifePattern *life_stepper_make_pattern (const LifeStepper *self, const LifeShape *shape,
                                        gint64 time, const LifeGrid *grid);

/* From @time to the next, in place, on @grid or, for NULL, on the endless plane. With @labels, it
 * joins those that interact. FALSE once halted. */
gboolean life_stepper_step (LifeStepper *self, LifeShape *shape, gint64 time, const LifeGrid *grid,
                            LifeLabels *labels);
/* Only joins labels. */
void life_stepper_join (LifeStepper *self, const LifeShape *shape, const LifeGrid *grid,
                        LifeJoin join, LifeLabels *labels);
