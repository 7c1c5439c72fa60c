/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "commands/edit/life-piece-motion.h"

#include "core/life-builder.h"
#include "core/life-labels.h"
#include "core/life-lattice.h"

/* @frame is that of the piece, and turns too if the motion says so. */
static LifeCells *
turn (const LifePieceMotion *self, const LifeCells *cells, const LifeRule *rule, LifeRect *frame,
      const LifeJob *job, GError **error)
{
  g_autoptr (LifePattern) piece = life_pattern_new (cells, rule, NULL);

  if (!self->turns_frame)
    return life_lattice_transform (piece, self->transform, self->pivot, job, error);
  return life_cells_check_room (cells, 2, job, error)
             ? life_cells_transform (cells, self->transform, frame)
             : NULL;
}

LifeSelection *
life_piece_motion_apply (const LifePieceMotion *self, const LifeSelection *lifted,
                         const LifePattern *pattern, const LifeJob *job, GError **error)
{
  LifeRect frame = lifted->frame;
  g_autoptr (LifeCells) cells = NULL;

  if (self->transform == LIFE_TRANSFORM_NONE)
    return life_selection_move (lifted, self->shift.x, self->shift.y);
  if (!(cells = turn (self, lifted->piece, pattern->rule, &frame, job, error)))
    return NULL;
  return self->turns_frame ? life_selection_with_piece (lifted, cells, &frame, NULL)
                           : life_selection_with_piece (lifted, cells, NULL, &self->pivot);
}

/* Whether the label at @place is one of the piece's. */
static gboolean
goes_along (const LifeSelection *lifted, LifeCell place)
{
  const LifeRect spot = { place.x, place.y, 1, 1 };

  if (life_cells_is_empty (lifted->below))
    return TRUE;
  if (lifted->label_places)
    return life_cells_get (lifted->label_places, place.x, place.y) != 0;
  if (!life_rect_covers (&lifted->frame, &spot))
    return FALSE;
  /* It stays if it is nearer to a cell that a lasso has left out. */
  for (gint64 reach = 0; reach < MAX (lifted->frame.width, lifted->frame.height);
       reach += 1 + reach / 4)
    {
      const LifeRect grown = life_rect_grow (&spot, reach);
      const LifeRect near = life_rect_intersect (&grown, &lifted->frame);

      if (life_cells_has_any_within (lifted->piece, &near))
        break;
      if (life_cells_has_any_within (lifted->below, &near))
        return FALSE;
    }
  return TRUE;
}

typedef struct
{
  const LifePieceMotion *motion;
  const LifeRule *rule;
  const LifeSelection *lifted;
  GArray *to; /* Of LifeCell */
} Carriage;

static LifeCell
carry (LifeCell place, gpointer data)
{
  const Carriage *self = data;
  g_autoptr (LifeCells) cell = NULL;
  g_autoptr (LifeCells) moved = NULL;
  LifeRect frame = self->lifted->frame, at;

  if (!goes_along (self->lifted, place))
    return place;
  cell = life_cells_new_from_list (&place, 1);
  moved = self->motion->transform == LIFE_TRANSFORM_NONE
              ? life_cells_translate (cell, self->motion->shift.x, self->motion->shift.y)
              : turn (self->motion, cell, self->rule, &frame, NULL, NULL);
  if (moved && life_cells_get_rect (moved, &at))
    place = (LifeCell){ at.x, at.y, 1 };
  g_array_append_val (self->to, place);
  return place;
}

LifePattern *
life_piece_motion_carry_labels (const LifePieceMotion *self, const LifeSelection *lifted,
                                const LifePattern *pattern, LifeCells **places)
{
  g_autoptr (GArray) to = g_array_new (FALSE, FALSE, sizeof (LifeCell));
  LifePattern *carried =
      life_pattern_map_labels (pattern, carry, &(Carriage){ self, pattern->rule, lifted, to });

  *places = life_cells_new_from_list ((const LifeCell *) to->data, to->len);
  return carried;
}
