/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Part of a pattern, to be copied, moved or turned. It never changes, so undo can keep it.
 *
 * At first it is a frame, and means whatever cells are in it. Once lifted it also knows its own
 * cells and those below them, for as long as the pattern's cells stay as it left them. So a piece
 * that was put down beside other cells, on top of them or partly off the grid comes away whole and
 * by itself. A floating piece is a lifted selection with nothing below it. */

#pragma once

#include "core/life-edit.h"
#include "core/life-pattern.h"

/* Read the fields freely; never write them. */
typedef struct
{
  LifeRect frame; /* It may lie partly off the grid */

  /* These are NULL until it is lifted. */
  LifeCells *piece;
  LifeCells *below;
  LifeCells *whole; /* What those two made together; NULL until it is put down */

  /* Hexagons and triangles turn about a cell. Keeping it lets six turns give back the start. */
  gboolean has_pivot;
  LifeCell pivot;

  /* The places of the labels that go with the piece, so that it gathers none that it passes over.
   * NULL until it is first moved or turned. */
  LifeCells *label_places;
} LifeSelection;

/* The part of @rect that is on @grid, or NULL if there is none. */
LifeSelection *life_selection_new (const LifeRect *rect, const LifeGrid *grid);
/* Only @object, some of the cells of @pattern, which must all be within reach. */
LifeSelection *life_selection_new_for_object (const LifePattern *pattern, const LifeCells *object);
/* @cells must be within reach. */
LifeSelection *life_selection_new_floating (const LifeCells *cells);
void life_selection_unref (LifeSelection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSelection, life_selection_unref)
/* Replaces the reference in @holder with one to @selection. Either may be NULL. */
void life_selection_set (LifeSelection **holder, const LifeSelection *selection);

/* FALSE, with an empty @rect, if none of it is on @grid. @self and @rect may be NULL. */
gboolean life_selection_get_rect_on_grid (const LifeSelection *self, const LifeGrid *grid,
                                          LifeRect *rect);
LifeSelection *life_selection_lift (const LifeSelection *self, const LifePattern *pattern);
/* Its cells in @pattern, by themselves on an endless grid. */
LifePattern *life_selection_dup_pattern (const LifeSelection *self, const LifePattern *pattern);

/* The rest take a lifted one. */

LifeSelection *life_selection_move (const LifeSelection *self, gint64 dx, gint64 dy);
/* With other cells. The frame is the smallest that holds them and
 * @frame. That and @pivot may be NULL. */
LifeSelection *life_selection_with_piece (const LifeSelection *self, const LifeCells *piece,
                                          const LifeRect *frame, const LifeCell *pivot);
LifeSelection *life_selection_with_label_places (const LifeSelection *self,
                                                 const LifeCells *places);
/* The same selection, after it was put down to make @pattern. */
LifeSelection *life_selection_land (const LifeSelection *self, const LifePattern *pattern);
