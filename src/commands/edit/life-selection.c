/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "commands/edit/life-selection.h"

static void
selection_clear (gpointer data)
{
  LifeSelection *self = data;

  g_clear_pointer (&self->piece, life_cells_unref);
  g_clear_pointer (&self->below, life_cells_unref);
  g_clear_pointer (&self->whole, life_cells_unref);
  g_clear_pointer (&self->label_places, life_cells_unref);
}

void
life_selection_unref (LifeSelection *self)
{
  g_atomic_rc_box_release_full (self, selection_clear);
}

void
life_selection_set (LifeSelection **holder, const LifeSelection *selection)
{
  G_GNUC_UNUSED g_autoptr (LifeSelection) old = *holder;

  *holder = selection ? g_atomic_rc_box_acquire ((gpointer) selection) : NULL;
}

/* Takes over the cells in @fields. */
static LifeSelection *
selection_new (LifeSelection fields)
{
  return g_atomic_rc_box_dup (sizeof fields, &fields);
}

LifeSelection *
life_selection_new (const LifeRect *rect, const LifeGrid *grid)
{
  LifeSelection fields = { *rect };

  return life_selection_get_rect_on_grid (&fields, grid, &fields.frame) ? selection_new (fields)
                                                                        : NULL;
}

LifeSelection *
life_selection_new_for_object (const LifePattern *pattern, const LifeCells *object)
{
  g_autoptr (GArray) list = life_cells_list (object, NULL);
  LifeRect frame;

  life_cells_get_rect (object, &frame);
  for (guint i = 0; i < list->len; i++)
    g_array_index (list, LifeCell, i).state = 0;
  return selection_new (
      (LifeSelection){ frame, life_cells_ref (object),
                       life_cells_set (pattern->cells, (const LifeCell *) list->data, list->len),
                       life_cells_ref (pattern->cells) });
}

LifeSelection *
life_selection_new_floating (const LifeCells *cells)
{
  LifeRect frame;

  life_cells_get_rect (cells, &frame);
  return selection_new ((LifeSelection){ frame, life_cells_ref (cells), life_cells_new_empty () });
}

gboolean
life_selection_get_rect_on_grid (const LifeSelection *self, const LifeGrid *grid, LifeRect *rect)
{
  const LifeRect whole = life_grid_get_rect (grid);
  const LifeRect part = self ? life_rect_intersect (&self->frame, &whole) : (LifeRect){ 0 };

  if (rect)
    *rect = life_rect_is_empty (&part) ? (LifeRect){ 0 } : part;
  return !life_rect_is_empty (&part);
}

LifeSelection *
life_selection_lift (const LifeSelection *self, const LifePattern *pattern)
{
  LifeRect frame;

  if (self->whole && life_cells_equal (self->whole, pattern->cells))
    return g_atomic_rc_box_acquire ((gpointer) self);
  life_selection_get_rect_on_grid (self, &pattern->grid, &frame);
  return selection_new ((LifeSelection){ frame, life_cells_crop (pattern->cells, &frame),
                                         life_cells_erase (pattern->cells, &frame),
                                         life_cells_ref (pattern->cells) });
}

LifePattern *
life_selection_dup_pattern (const LifeSelection *self, const LifePattern *pattern)
{
  const LifeRect grid = life_grid_get_rect (&pattern->grid);
  g_autoptr (LifeSelection) lifted = life_selection_lift (self, pattern);
  g_autoptr (LifeCells) cells = life_cells_crop (lifted->piece, &grid);
  g_autoptr (LifePattern) part = life_pattern_new (cells, pattern->rule, NULL);
  LIFE_NUMBER (generation);

  /* Under an alternating rule, odd and even generations run differently. */
  mpz_set_ui (generation, life_rule_alternates (pattern->rule) && life_pattern_is_odd (pattern));
  return life_pattern_with_generation (part, generation);
}

LifeSelection *
life_selection_move (const LifeSelection *self, gint64 dx, gint64 dy)
{
  const LifeRect *frame = &self->frame;

  dx = CLAMP (dx, -LIFE_REACH - frame->x, LIFE_REACH - frame->width - frame->x);
  dy = CLAMP (dy, -LIFE_REACH - frame->y, LIFE_REACH - frame->height - frame->y);
  return selection_new (
      (LifeSelection){ { frame->x + dx, frame->y + dy, frame->width, frame->height },
                       life_cells_translate (self->piece, dx, dy),
                       life_cells_ref (self->below),
                       .has_pivot = self->has_pivot,
                       .pivot = { self->pivot.x + dx, self->pivot.y + dy } });
}

static LifeCells *
ref_label_places (const LifeSelection *self)
{
  return self->label_places ? life_cells_ref (self->label_places) : NULL;
}

LifeSelection *
life_selection_with_piece (const LifeSelection *self, const LifeCells *piece, const LifeRect *frame,
                           const LifeCell *pivot)
{
  LifeCells *reachable = life_cells_crop (piece, &LIFE_RECT_REACH);
  LifeRect rect;

  life_cells_get_rect (reachable, &rect);
  return selection_new ((LifeSelection){
      frame ? life_rect_enclose (frame, &rect) : rect, reachable, life_cells_ref (self->below),
      NULL, pivot != NULL, pivot ? *pivot : (LifeCell){ 0 }, ref_label_places (self) });
}

LifeSelection *
life_selection_with_label_places (const LifeSelection *self, const LifeCells *places)
{
  return selection_new ((LifeSelection){ self->frame, life_cells_ref (self->piece),
                                         life_cells_ref (self->below), NULL, self->has_pivot,
                                         self->pivot, life_cells_ref (places) });
}

LifeSelection *
life_selection_land (const LifeSelection *self, const LifePattern *pattern)
{
  return selection_new ((LifeSelection){
      self->frame, life_cells_ref (self->piece), life_cells_ref (self->below),
      life_cells_ref (pattern->cells), self->has_pivot, self->pivot, ref_label_places (self) });
}
