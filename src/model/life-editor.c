/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/life-editor.h"

#include "model/life-model-private.h"

#include <glib/gi18n.h>

/* Laying more cells than this over the grid is left to the runner. */
#define MAX_QUICK_CELLS 300000

/* Cells apart from the grid, and their frame. */
typedef struct
{
  LifeCells *cells;
  LifeRect rect;
} Piece;

/* A piece over other cells: turned, and then moved to @place. */
typedef struct
{
  LifeCells *below;
  Piece above;
  LifeTransform transform;
  LifeRect place;
} Layers;

struct _LifeEditor
{
  GObject parent_instance;
  LifeModel *model;
  gboolean has_selection;
  Piece floating;

  /* While the selection is moved or turned. Its cells stay as they were lifted. */
  Layers lifted;
  /* The cells of a selected object, for as long as the pattern is the one it was found in. */
  LifeCells *object;
};

enum
{
  PROP_HAS_SELECTION = 1,
  PROP_FLOATING,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeEditor, life_editor, G_TYPE_OBJECT)

static void
replace_cells (LifeCells **place, LifeCells *cells)
{
  g_clear_pointer (place, life_cells_unref);
  *place = cells;
}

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

static void
layers_clear (Layers *layers)
{
  replace_cells (&layers->below, NULL);
  replace_cells (&layers->above.cells, NULL);
}

LifeModel *
life_editor_get_model (LifeEditor *self)
{
  return self->model;
}

gboolean
life_editor_get_selection (LifeEditor *self, LifeRect *rect)
{
  if (rect)
    *rect = self->model->selection;
  return !life_rect_is_empty (&self->model->selection);
}

void
life_editor_select (LifeEditor *self, const LifeRect *rect)
{
  const LifeRect grid = life_grid_get_rect (&life_model_get_pattern (self->model)->grid);
  const LifeRect selection = rect ? life_rect_intersect (rect, &grid) : (LifeRect){ 0 };

  replace_cells (&self->object, NULL);
  life_model_select (self->model, &selection);
}

void
life_editor_select_all (LifeEditor *self)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);
  LifeRect rect;

  if (life_cells_is_empty (pattern->cells) && life_grid_is_finite (&pattern->grid))
    rect = life_grid_get_rect (&pattern->grid);
  else if (!life_cells_get_rect (pattern->cells, &rect))
    rect = LIFE_RECT_REACH;
  life_editor_select (self, &rect);
}

void
life_editor_select_object (LifeEditor *self, const LifeCells *object)
{
  LifeRect rect;

  if (!life_cells_get_rect (object, &rect))
    return;
  life_model_set_running (self->model, FALSE);
  life_editor_select (self, &rect);
  self->object = life_cells_ref (object);
}

static LifeCells *
get_selected (LifeEditor *self)
{
  if (self->object)
    return life_cells_ref (self->object);
  return life_cells_crop (life_model_get_pattern (self->model)->cells, &self->model->selection);
}

static LifeCells *
get_unselected (LifeEditor *self)
{
  const LifeCells *cells = life_model_get_pattern (self->model)->cells;
  g_autoptr (GArray) list = NULL;

  if (!self->object)
    return life_cells_erase (cells, &self->model->selection);

  list = life_cells_list (self->object, NULL);
  for (guint i = 0; i < list->len; i++)
    g_array_index (list, LifeCell, i).state = 0;
  return life_cells_set (cells, &g_array_index (list, LifeCell, 0), list->len);
}

LifePattern *
life_editor_dup_pattern (LifeEditor *self)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);
  g_autoptr (LifeCells) cells = NULL;
  g_autoptr (LifePattern) part = NULL;
  LIFE_NUMBER (generation);

  if (!life_editor_get_selection (self, NULL))
    return life_pattern_ref (pattern);

  cells = get_selected (self);
  part = life_pattern_new (cells, &pattern->rule, NULL);
  /* What the cells mean under such a rule depends on the generation being odd. */
  mpz_set_ui (generation, life_rule_alternates (&pattern->rule) && life_pattern_is_odd (pattern));
  return life_pattern_with_generation (part, generation);
}

static void
layers_free (gpointer data)
{
  layers_clear (data);
  g_free (data);
}

static LifePattern *
flatten (const LifePattern *pattern, gconstpointer data, const LifeJob *job, GError **error)
{
  const Layers *layers = data;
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
lay (LifeEditor *self, const Layers *layers, const LifeEdit *edit)
{
  life_cells_ref (layers->below);
  life_cells_ref (layers->above.cells);
  life_model_edit (self->model, edit, life_cells_count (layers->above.cells) > MAX_QUICK_CELLS,
                   flatten, g_memdup2 (layers, sizeof *layers), layers_free);
}

static gboolean
is_moving (LifeEditor *self)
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

  if (is_moving (self))
    return TRUE;
  if (!life_editor_get_selection (self, &rect))
    return FALSE;
  layers_clear (&self->lifted);
  self->lifted = (Layers){ get_unselected (self), { get_selected (self), rect }, .place = rect };
  return TRUE;
}

static void
put_down (LifeEditor *self)
{
  life_model_set_running (self->model, FALSE);
  lay (self, &self->lifted,
       &(LifeEdit){
           .gesture = LIFE_GESTURE_MOVE, .selects = TRUE, .selection = self->lifted.place });
}

void
life_editor_move (LifeEditor *self, gint64 dx, gint64 dy)
{
  if (self->floating.cells)
    {
      Piece *piece = &self->floating;
      const LifeRect rect = shift_rect (piece->rect, dx, dy);

      replace_cells (&piece->cells, life_cells_translate (piece->cells, rect.x - piece->rect.x,
                                                          rect.y - piece->rect.y));
      piece->rect = rect;
      g_signal_emit (self, changed_signal, 0);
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
      replace_cells (&self->floating.cells,
                     life_cells_transform (self->floating.cells, transform, &self->floating.rect));
      g_signal_emit (self, changed_signal, 0);
      return;
    }

  if (!is_moving (self) && !life_editor_get_selection (self, NULL) && !life_cells_is_empty (cells))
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

static void
keep_only (LifeEditor *self, LifeCells *(*get_cells) (LifeEditor *self))
{
  g_autoptr (LifeCells) cells = life_editor_get_selection (self, NULL) ? get_cells (self) : NULL;

  if (cells
      && (life_cells_count (cells) == G_MAXUINT64
          || life_cells_count (cells)
                 != life_cells_count (life_model_get_pattern (self->model)->cells)))
    life_model_set_cells (self->model, cells);
}

void
life_editor_delete (LifeEditor *self)
{
  keep_only (self, get_unselected);
}

void
life_editor_clear_outside (LifeEditor *self)
{
  keep_only (self, get_selected);
}

void
life_editor_fill_random (LifeEditor *self)
{
  LifeRect rect;

  if (life_editor_get_selection (self, &rect))
    life_model_fill (self->model, &rect);
}

void
life_editor_float (LifeEditor *self, const LifePattern *pattern, gint64 x, gint64 y)
{
  const LifeRule rule = life_model_get_pattern (self->model)->rule;
  g_autoptr (LifePattern) converted = life_pattern_with_rule (pattern, &rule);
  LifeRect rect;

  if (life_cells_is_empty (converted->cells) || !life_cells_get_rect (converted->cells, &rect))
    {
      life_model_give_notice (self->model, LIFE_NOTICE_ERROR,
                              life_cells_is_empty (converted->cells)
                                  ? _ ("There are no cells to paste")
                                  : _ ("This pattern is too wide to paste. Open it as a new one."));
      return;
    }

  replace_cells (&self->floating.cells, life_cells_ref (converted->cells));
  self->floating.rect = rect;
  life_editor_select (self, NULL);
  life_editor_float_to (self, x, y);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FLOATING]);

  if (!life_rule_equal (&pattern->rule, &rule))
    {
      g_autofree char *text =
          g_strdup_printf (_ ("This pattern is for the rule %s, but the rule here is %s"),
                           pattern->rule.name, rule.name);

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
  lay (self, &(Layers){ pattern->cells, { inside } }, &(LifeEdit){ 0 });
  if (*cut)
    life_model_give_notice (self->model, LIFE_NOTICE_CUT_OFF, cut);
}

void
life_editor_drop_floating (LifeEditor *self)
{
  if (!self->floating.cells)
    return;
  replace_cells (&self->floating.cells, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FLOATING]);
  g_signal_emit (self, changed_signal, 0);
}

static void
selection_changed (LifeEditor *self)
{
  if (self->has_selection != life_editor_get_selection (self, NULL))
    {
      self->has_selection = !self->has_selection;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_SELECTION]);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
pattern_changed (LifeEditor *self)
{
  replace_cells (&self->object, NULL);
  if (!is_moving (self))
    layers_clear (&self->lifted);
}

static void
life_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeEditor *self = LIFE_EDITOR (object);

  g_value_set_boolean (value,
                       id == PROP_FLOATING ? self->floating.cells != NULL : self->has_selection);
}

static void
life_editor_finalize (GObject *object)
{
  LifeEditor *self = LIFE_EDITOR (object);

  replace_cells (&self->floating.cells, NULL);
  layers_clear (&self->lifted);
  replace_cells (&self->object, NULL);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_editor_parent_class)->finalize (object);
}

static void
life_editor_class_init (LifeEditorClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_editor_get_property;
  object_class->finalize = life_editor_finalize;

  properties[PROP_HAS_SELECTION] = g_param_spec_boolean ("has-selection", NULL, NULL, FALSE,
                                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FLOATING] = g_param_spec_boolean ("floating", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  changed_signal = g_signal_new ("changed", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
life_editor_init (LifeEditor *self)
{
}

LifeEditor *
life_editor_new (LifeModel *model)
{
  LifeEditor *self = g_object_new (LIFE_TYPE_EDITOR, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "selection-changed", G_CALLBACK (selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::pattern", G_CALLBACK (pattern_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
