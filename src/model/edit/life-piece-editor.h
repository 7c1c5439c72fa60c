/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Steps and turns of a piece: the floating cells, or else the selected ones. Quick ones are made at
 * once and the rest on the runner, where those that are asked for meanwhile add up. One that cannot
 * be made gives a notice. */

#pragma once

#include "model/edit/life-hand.h"

#define LIFE_TYPE_PIECE_EDITOR (life_piece_editor_get_type ())
G_DECLARE_FINAL_TYPE (LifePieceEditor, life_piece_editor, LIFE, PIECE_EDITOR, GObject)

LifePieceEditor *life_piece_editor_new (LifeModel *model, LifeHand *hand);

void life_piece_editor_advance (LifePieceEditor *self);
/* Only what repeats can be rewound. */
void life_piece_editor_rewind (LifePieceEditor *self);
/* As the rule's lattice allows: see life-lattice.h. With no piece, it turns the whole pattern. */
void life_piece_editor_turn (LifePieceEditor *self, LifeTransform transform);
