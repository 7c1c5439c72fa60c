/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every change that a user makes to a model's pattern. Each applies to the pattern on show, ends
 * any activity, starts a new future and can be undone.
 *
 * Properties, writable where marked *:
 *   has-selection, floating   gboolean
 *   density *                 double from 0 to 1, for Random
 *   symmetry *                guint, a LifeSymmetry
 *   paste-mode *              one of life_blend_names
 *   seed *                    guint: that of the latest soup
 *
 * Signal: changed ()   The selection or the floating cells changed or moved */

#pragma once

#include "core/life-soup.h"
#include "model/edit/life-blend.h"
#include "model/life-model.h"

#define LIFE_TYPE_EDITOR (life_editor_get_type ())
G_DECLARE_FINAL_TYPE (LifeEditor, life_editor, LIFE, EDITOR, GObject)

LifeEditor *life_editor_new (LifeModel *model);
LifeModel *life_editor_get_model (LifeEditor *self);

void life_editor_undo (LifeEditor *self);
void life_editor_redo (LifeEditor *self);

/* New documents. Undo brings the old one back, file and all. */

/* Opens @pattern whole, on its own grid. With a NULL @source, it is untitled and kept nowhere. */
void life_editor_load (LifeEditor *self, const LifePattern *pattern, LifeSource *source);
/* The same, on a grid that lasts only for this pattern. */
void life_editor_borrow (LifeEditor *self, const LifePattern *pattern, LifeSource *source);
/* The same, centred. It gets the user's own grid if it behaves there as it does on the plane;
 * otherwise the grid becomes endless, with a notice. */
void life_editor_pick (LifeEditor *self, const LifePattern *pattern, LifeSource *source);
void life_editor_clear (LifeEditor *self);
/* A soup from a new seed. It fills a finite grid, and width by height cells of an endless one. */
void life_editor_randomise (LifeEditor *self);
/* The same from the seed property as it stands. */
void life_editor_repeat_soup (LifeEditor *self);

/* Cells */

/* A stroke is one step of undo. It draws an unbroken line in @state, also while running. */
void life_editor_begin_stroke (LifeEditor *self, gint64 x, gint64 y, guint8 state);
void life_editor_continue_stroke (LifeEditor *self, gint64 x, gint64 y);
void life_editor_end_stroke (LifeEditor *self);
/* Takes back the stroke under way, as when a touch turns out to be a pinch. */
void life_editor_cancel_stroke (LifeEditor *self);
/* Sets the cell to @state, or to 0 if it is in @state already. */
void life_editor_toggle_cell (LifeEditor *self, gint64 x, gint64 y, guint8 state);
/* Any other change to the cells. */
void life_editor_set_cells (LifeEditor *self, const LifeCells *cells);
/* Lays @cells over the grid, as a paste would by default. */
void life_editor_add_cells (LifeEditor *self, const LifeCells *cells);
/* Makes the generation on show generation 0, and forgets the past. */
void life_editor_renumber (LifeEditor *self);
/* Makes the generation on show the document, as it stands. */
void life_editor_keep_present (LifeEditor *self);

/* What the cells live on and by */

/* Both keep the pattern centred. Cells that are cut off come back if the grid grows next. */
void life_editor_resize (LifeEditor *self, int width, int height);
/* LIFE_EDGES_OTHER does nothing. */
void life_editor_set_edges (LifeEditor *self, LifeEdges edges);
/* A NULL @grid keeps the present one. A notice says why if the rule cannot run on the grid. */
void life_editor_set_rule (LifeEditor *self, const LifeRule *rule, const LifeGrid *grid);
void life_editor_set_notes (LifeEditor *self, const char *name, const char *author,
                            const char *comments);

/* The selection */

/* FALSE if nothing is selected. @rect may be NULL. */
gboolean life_editor_get_selection (LifeEditor *self, LifeRect *rect);
/* Selects what of @rect lies on the grid; NULL selects nothing. */
void life_editor_select (LifeEditor *self, const LifeRect *rect);
/* Selects the rectangle around all cells. */
void life_editor_select_all (LifeEditor *self);
/* Selects only @object, some of the cells on show. */
void life_editor_select_object (LifeEditor *self, const LifeCells *object);
/* The selected cells, or the whole pattern if nothing is selected. */
LifePattern *life_editor_dup_pattern (LifeEditor *self);

/* These two act on the floating cells, or else on the selection; a turn with neither acts on the
 * whole pattern. They pause a run. A series of them is one step of undo, and harms no cell that it
 * passes over: for a drag, call life_editor_move() at each motion. */
void life_editor_move (LifeEditor *self, gint64 dx, gint64 dy);
void life_editor_transform (LifeEditor *self, LifeTransform transform);

/* The floating or else the selected cells by themselves; NULL if there are neither. */
LifePattern *life_editor_dup_piece (LifeEditor *self);
/* Puts others in their place, as a move does. */
void life_editor_replace_piece (LifeEditor *self, const LifeCells *cells);

/* These do nothing without a selection. */
void life_editor_delete (LifeEditor *self);
void life_editor_clear_outside (LifeEditor *self);
/* With a new seed. */
void life_editor_fill_random (LifeEditor *self);

/* A paste or stamp, which floats over the grid until it is placed */

/* Floats @pattern centred on (x, y). The model gives a notice if its rule differs. */
void life_editor_float (LifeEditor *self, const LifePattern *pattern, gint64 x, gint64 y);
/* The floating cells where they would land, or NULL. @rect, which may be NULL, is their frame. */
const LifeCells *life_editor_get_floating (LifeEditor *self, LifeRect *rect);
/* Centres them on (x, y). */
void life_editor_float_to (LifeEditor *self, gint64 x, gint64 y);
LifeBlend life_editor_get_blend (LifeEditor *self);
/* Lays them over the grid. */
void life_editor_place (LifeEditor *self);
void life_editor_drop_floating (LifeEditor *self);
