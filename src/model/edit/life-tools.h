/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that are built from those of the editor. One that cannot be made gives a notice. */

#pragma once

#include "model/edit/life-editor.h"

/* These act on the selection. */
void life_invert_selection (LifeEditor *editor);
/* Repeats its cells across it. The gap is as wide as their margin at the top and the left. */
void life_tile_selection (LifeEditor *editor);
void life_recolour_selection (LifeEditor *editor, guint8 state);
void life_mark_selection (LifeEditor *editor);

/* Of the selection, or else of everything. */
void life_clear_history (LifeEditor *editor);
/* Changes the rule to the same with History, or without. */
void life_toggle_history (LifeEditor *editor);

/* Gives @cell's state to it and to all that are joined to it in its old one, within @bounds. */
void life_flood_fill (LifeEditor *editor, LifeCell cell, const LifeRect *bounds);
/* Selects the cells within a ring of LifeCell corners. */
void life_select_within (LifeEditor *editor, const GArray *corners);

/* Makes the generation on show generation 0. */
void life_start_from_here (LifeEditor *editor);
