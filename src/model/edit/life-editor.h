/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The selection, and the paste or stamp that floats over the grid until it is placed.
 *
 * Properties: has-selection, floating (gboolean, read only)
 * Signal: changed ()   The selection or the floating cells changed or moved */

#pragma once

#include "core/life-edit.h"
#include "model/life-model.h"

#define LIFE_TYPE_EDITOR (life_editor_get_type ())
G_DECLARE_FINAL_TYPE (LifeEditor, life_editor, LIFE, EDITOR, GObject)

LifeEditor *life_editor_new (LifeModel *model);
LifeModel *life_editor_get_model (LifeEditor *self);

/* FALSE if nothing is selected. @rect may be NULL. */
gboolean life_editor_get_selection (LifeEditor *self, LifeRect *rect);
/* Selects what of @rect lies on the grid; NULL selects nothing. */
void life_editor_select (LifeEditor *self, const LifeRect *rect);
/* Selects the rectangle around all cells. */
void life_editor_select_all (LifeEditor *self);
/* Selects the rectangle around @object, some of the cells on show. Moving or turning it next takes
 * only those cells along. */
void life_editor_select_object (LifeEditor *self, const LifeCells *object);
/* The selected cells, or the whole pattern if nothing is selected. */
LifePattern *life_editor_dup_pattern (LifeEditor *self);

/* These two act on the floating cells, or else on the selection; a turn with neither acts on the
 * whole pattern. They pause a run. A series of them is one step of undo, and harms no cell that it
 * passes over: for a drag, call life_editor_move() at each motion. */
void life_editor_move (LifeEditor *self, gint64 dx, gint64 dy);
void life_editor_transform (LifeEditor *self, LifeTransform transform);

/* These do nothing without a selection. */
void life_editor_delete (LifeEditor *self);
void life_editor_clear_outside (LifeEditor *self);
/* With the model's density and symmetry, and a new seed. */
void life_editor_fill_random (LifeEditor *self);

/* life_editor_dup_pattern() as RLE. With @cut, the selection is deleted once that has worked. */
void life_editor_copy_async (LifeEditor *self, gboolean cut, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
char *life_editor_copy_finish (LifeEditor *self, GAsyncResult *result, GError **error);

/* Reads pasted text in any format. Give the pattern to life_editor_float(), or for Paste as New
 * Pattern to life_model_load(). */
void life_editor_read_async (LifeEditor *self, const char *text, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
LifePattern *life_editor_read_finish (LifeEditor *self, GAsyncResult *result, GError **error);

/* Floats @pattern centred on (x, y). The model gives a notice if its rule differs. */
void life_editor_float (LifeEditor *self, const LifePattern *pattern, gint64 x, gint64 y);
/* The floating cells where they would land, or NULL. @rect, which may be NULL, is their frame. */
const LifeCells *life_editor_get_floating (LifeEditor *self, LifeRect *rect);
/* Centres them on (x, y). */
void life_editor_float_to (LifeEditor *self, gint64 x, gint64 y);
/* Lays them over the grid. */
void life_editor_place (LifeEditor *self);
void life_editor_drop_floating (LifeEditor *self);
