/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cells that are off the grid for a while: a selection being moved or turned, and a paste that
 * floats. */

#include "config.h"

#include "model/edit/life-editor-private.h"

#include <glib/gi18n.h>

/* Laying more cells than this over the grid is left to the runner. */
#define MAX_QUICK_CELLS 300000

static LifeRect
shift_rect (LifeRect rect, gint64 dx, gint64 dy)
{
  rect.x += CLAMP (dx, -LIFE_REACH - rect.x, LIFE_REACH - rect.width - rect.x);
  rect.y += CLAMP (dy, -LIFE_REACH - rect.y, LIFE_REACH - rect.height - rect.y);
  return rect;
}

static LifeTransform
compose (LifeTransform first, LifeTransform then)
{
  const gboolean mirrors_one = !(first & LIFE_TRANSFORM_FLIP_X) != !(first & LIFE_TRANSFORM_FLIP_Y);

  /* Swapping x and y turns a mirror of the one into a mirror of the other. */
  return first ^ then
         ^ (mirrors_one && (then & LIFE_TRANSFORM_TRANSPOSE) ? LIFE_TRANSFORM_HALF_TURN : 0);
}

void
life_layers_clear (LifeLayers *layers)
{
  life_cells_replace (&layers->below, NULL);
  life_cells_replace (&layers->above.cells, NULL);
}

static void
layers_free (gpointer data)
{
  life_layers_clear (data);
  g_free (data);
}

static LifePattern *
flatten (const LifePattern *pattern, gconstpointer data, const LifeJob *job, GError **error)
{
  const LifeLayers *layers = data;
  LifeRect rect = layers->above.rect;
  g_autoptr (LifeCells) turned =
      layers->transform == LIFE_TRANSFORM_NONE
          ? life_cells_ref (layers->above.cells)
          : life_cells_transform (layers->above.cells, layers->transform, &rect);
  g_autoptr (LifeCells) moved =
      life_cells_translate (turned, layers->place.x - rect.x, layers->place.y - rect.y);
  g_autoptr (LifeCells) cells = life_cells_overlay (layers->below, moved);

  return life_pattern_with_cells (pattern, cells);
}

static void
lay (LifeEditor *self, const LifeLayers *layers, const LifeEdit *edit)
{
  life_cells_ref (layers->below);
  life_cells_ref (layers->above.cells);
  life_model_edit (self->model, edit, life_cells_count (layers->above.cells) > MAX_QUICK_CELLS,
                   flatten, g_memdup2 (layers, sizeof *layers), layers_free);
}

gboolean
life_editor_is_moving (LifeEditor *self)
{
  const LifeGesture gesture = life_model_is_editing (self->model)
                                  ? self->model->ordered_edit.gesture
                                  : self->model->gesture;

  return self->lifted.below && gesture == LIFE_GESTURE_MOVE;
}

static gboolean
lift (LifeEditor *self)
{
  LifeRect rect;

  if (life_editor_is_moving (self))
    return TRUE;
  if (!life_editor_get_selection (self, &rect))
    return FALSE;
  life_layers_clear (&self->lifted);
  self->lifted = (LifeLayers){ life_editor_dup_unselected (self),
                               { life_editor_dup_selected (self), rect },
                               .place = rect };
  return TRUE;
}

/* The part of the piece's own frame that lands on @grid. */
static LifeRect
find_landing (const LifeLayers *layers, const LifeGrid *grid)
{
  const LifeRect whole = life_grid_get_rect (grid);
  LifeRect part = life_rect_intersect (&layers->place, &whole);

  if (life_rect_is_empty (&part))
    return part;
  part.x -= layers->place.x;
  part.y -= layers->place.y;
  if (layers->transform & LIFE_TRANSFORM_FLIP_X)
    part.x = layers->place.width - part.x - part.width;
  if (layers->transform & LIFE_TRANSFORM_FLIP_Y)
    part.y = layers->place.height - part.y - part.height;
  if (layers->transform & LIFE_TRANSFORM_TRANSPOSE)
    part = (LifeRect){ part.y, part.x, part.height, part.width };
  part.x += layers->above.rect.x;
  part.y += layers->above.rect.y;
  return part;
}

static void
put_down (LifeEditor *self)
{
  const LifeLayers *lifted = &self->lifted;
  const LifeRect landing = find_landing (lifted, &life_model_get_pattern (self->model)->grid);
  g_autoptr (LifeCells) landed = life_cells_crop (lifted->above.cells, &landing);
  g_autofree char *cut = life_describe_cut (lifted->above.cells, landed);

  life_model_set_running (self->model, FALSE);
  lay (self, lifted,
       &(LifeEdit){ .gesture = LIFE_GESTURE_MOVE,
                    .selects = TRUE,
                    .selection = lifted->place,
                    .cut_off = cut });
}

void
life_editor_move (LifeEditor *self, gint64 dx, gint64 dy)
{
  if (self->floating.cells)
    {
      LifePiece *piece = &self->floating;
      const LifeRect rect = shift_rect (piece->rect, dx, dy);

      life_cells_replace (&piece->cells, life_cells_translate (piece->cells, rect.x - piece->rect.x,
                                                               rect.y - piece->rect.y));
      piece->rect = rect;
      g_signal_emit_by_name (self, "changed");
    }
  else if ((dx || dy) && lift (self))
    {
      self->lifted.place = shift_rect (self->lifted.place, dx, dy);
      put_down (self);
    }
}

void
life_editor_transform (LifeEditor *self, LifeTransform transform)
{
  const LifeCells *cells = life_model_get_pattern (self->model)->cells;

  if (self->floating.cells)
    {
      life_cells_replace (
          &self->floating.cells,
          life_cells_transform (self->floating.cells, transform, &self->floating.rect));
      g_signal_emit_by_name (self, "changed");
      return;
    }

  if (!life_editor_is_moving (self) && !life_editor_get_selection (self, NULL)
      && !life_cells_is_empty (cells))
    life_editor_select_all (self);
  if (lift (self))
    {
      g_autoptr (LifeCells) nothing = life_cells_new_empty ();

      /* Only the frame turns here, as the cells may take long. */
      life_cells_unref (life_cells_transform (nothing, transform, &self->lifted.place));
      self->lifted.transform = compose (self->lifted.transform, transform);
      put_down (self);
    }
}

void
life_editor_float (LifeEditor *self, const LifePattern *pattern, gint64 x, gint64 y)
{
  g_autoptr (LifeRule) rule = life_rule_ref (life_model_get_pattern (self->model)->rule);
  g_autoptr (LifePattern) converted = life_pattern_with_rule (pattern, rule);
  LifeRect rect;

  if (life_cells_is_empty (converted->cells) || !life_cells_get_rect (converted->cells, &rect))
    {
      life_model_give_notice (self->model, LIFE_NOTICE_ERROR,
                              life_cells_is_empty (converted->cells)
                                  ? _ ("There are no cells to paste")
                                  : _ ("This pattern is too wide to paste. Open it as a new one."));
      return;
    }

  life_cells_replace (&self->floating.cells, life_cells_ref (converted->cells));
  self->floating.rect = rect;
  life_editor_select (self, NULL);
  life_editor_float_to (self, x, y);
  g_object_notify (G_OBJECT (self), "floating");

  if (!life_rule_equal (pattern->rule, rule))
    {
      g_autofree char *text =
          g_strdup_printf (_ ("This pattern is for the rule %s, but the rule here is %s"),
                           life_rule_get_name (pattern->rule), life_rule_get_name (rule));

      life_model_give_notice (self->model, LIFE_NOTICE_RULE_DIFFERS, text);
    }
}

const LifeCells *
life_editor_get_floating (LifeEditor *self, LifeRect *rect)
{
  if (rect)
    *rect = self->floating.rect;
  return self->floating.cells;
}

void
life_editor_float_to (LifeEditor *self, gint64 x, gint64 y)
{
  const LifeRect *rect = &self->floating.rect;

  if (self->floating.cells)
    life_editor_move (self, CLAMP (x, -LIFE_REACH, LIFE_REACH) - (rect->x + rect->width / 2),
                      CLAMP (y, -LIFE_REACH, LIFE_REACH) - (rect->y + rect->height / 2));
}

void
life_editor_place (LifeEditor *self)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);
  const LifeRect grid = life_grid_get_rect (&pattern->grid);
  g_autoptr (LifeCells) inside = NULL;
  g_autofree char *cut = NULL;

  if (!self->floating.cells)
    return;
  inside = life_cells_crop (self->floating.cells, &grid);
  cut = life_describe_cut (self->floating.cells, inside);
  life_editor_drop_floating (self);
  lay (self, &(LifeLayers){ pattern->cells, { inside } }, &(LifeEdit){ .cut_off = cut });
}

void
life_editor_drop_floating (LifeEditor *self)
{
  if (!self->floating.cells)
    return;
  life_cells_replace (&self->floating.cells, NULL);
  g_object_notify (G_OBJECT (self), "floating");
  g_signal_emit_by_name (self, "changed");
}
