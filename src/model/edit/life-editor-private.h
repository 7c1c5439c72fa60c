/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files of LifeEditor. */

#pragma once

#include "model/edit/life-editor.h"
#include "model/life-model-private.h"

/* Cells apart from the grid, and their frame. */
typedef struct
{
  LifeCells *cells;
  LifeRect rect;
} LifePiece;

/* A piece over other cells: turned, and then moved to @place. */
typedef struct
{
  LifeCells *below;
  LifePiece above;
  LifeTransform transform;
  LifeRect place;
} LifeLayers;

struct _LifeEditor
{
  GObject parent_instance;
  LifeModel *model;
  gboolean has_selection;
  LifePiece floating;

  /* While the selection is moved or turned. Its cells stay as they were lifted. */
  LifeLayers lifted;
  /* The cells of a selected object, for as long as the pattern is the one it was found in. */
  LifeCells *object;
};

/* Takes over @cells, which may be NULL. */
static inline void
life_cells_replace (LifeCells **place, LifeCells *cells)
{
  g_clear_pointer (place, life_cells_unref);
  *place = cells;
}

/* life-editor.c */
LifeCells *life_editor_dup_selected (LifeEditor *self);
LifeCells *life_editor_dup_unselected (LifeEditor *self);

/* life-editor-move.c */
void life_layers_clear (LifeLayers *layers);
/* Whether a further move or turn would continue the series under way. */
gboolean life_editor_is_moving (LifeEditor *self);
