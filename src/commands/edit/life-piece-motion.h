/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A move, a flip or a turn of a piece, which its labels share. */

#pragma once

#include "commands/edit/life-selection.h"
#include "core/life-job.h"

typedef struct
{
  LifeCell shift;
  LifeTransform transform; /* Or else it is a move */
  gboolean turns_frame;    /* Or else it turns about the pivot */
  LifeCell pivot;
} LifePieceMotion;

/* @lifted is a piece of @pattern, or floats over it. */
LifeSelection *life_piece_motion_apply (const LifePieceMotion *self, const LifeSelection *lifted,
                                        const LifePattern *pattern, const LifeJob *job,
                                        GError **error);
/* Moves the labels of @lifted: those beside its cells, or all if it is the whole pattern. @places
 * receives where they then stand. */
LifePattern *life_piece_motion_carry_labels (const LifePieceMotion *self,
                                             const LifeSelection *lifted,
                                             const LifePattern *pattern, LifeCells **places);
