/* SPDX-License-Identifier: GPL-3.0-or-later */

/* New cells from old. Each call shares what it does not change, and visits a shared node once. */

#pragma once

#include "core/life-cells.h"

/* Bit 2 swaps x and y; then bit 0 mirrors x and bit 1 mirrors y. */
typedef enum
{
  LIFE_TRANSFORM_NONE = 0,
  LIFE_TRANSFORM_FLIP_X = 1,
  LIFE_TRANSFORM_FLIP_Y = 2,
  LIFE_TRANSFORM_HALF_TURN = 3,
  LIFE_TRANSFORM_TRANSPOSE = 4,
  LIFE_TRANSFORM_CLOCKWISE = 5,
  LIFE_TRANSFORM_ANTICLOCKWISE = 6,
  LIFE_TRANSFORM_ANTITRANSPOSE = 7,
} LifeTransform;

#define LIFE_N_TRANSFORMS 8

/* Later entries win; those beyond LIFE_REACH are ignored. */
LifeCells *life_cells_set (const LifeCells *self, const LifeCell *changes, gsize n_changes);
/* The same on an empty plane. */
LifeCells *life_cells_new_from_list (const LifeCell *list, gsize n_cells);
/* Keeps what is inside @rect. */
LifeCells *life_cells_crop (const LifeCells *self, const LifeRect *rect);
/* Keeps what is outside @rect. */
LifeCells *life_cells_erase (const LifeCells *self, const LifeRect *rect);
/* Keeps what lies where @other is in state 0. */
LifeCells *life_cells_subtract (const LifeCells *self, const LifeCells *other);
/* @self, with every cell of @top that is not in state 0 laid over it. */
LifeCells *life_cells_overlay (const LifeCells *self, const LifeCells *top);
/* Turns each state s into states[s]; states[0] is 0. */
LifeCells *life_cells_map_states (const LifeCells *self, const guint8 states[256]);

/* Moves by up to 2 * LIFE_REACH each way. */
LifeCells *life_cells_translate (const LifeCells *self, gint64 dx, gint64 dy);
/* The same cells in a tree with the given origin. */
LifeCells *life_cells_align (const LifeCells *self, gint64 origin_x, gint64 origin_y);
/* Turns or mirrors the plane about the centre of @frame, which is moved to match. Four quarter
 * turns give back the start. */
LifeCells *life_cells_transform (const LifeCells *self, LifeTransform transform, LifeRect *frame);

/* Whether the same cells are in the same places, whatever the origins. */
gboolean life_cells_equal (const LifeCells *a, const LifeCells *b);
gboolean life_cells_equal_within (const LifeCells *a, const LifeCells *b, const LifeRect *rect);
gboolean life_cells_has_any_within (const LifeCells *self, const LifeRect *rect);
