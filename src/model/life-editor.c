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

typedef struct
{
  LifeCells *below, *above;
} Layers;

struct _LifeEditor
{
  GObject parent_instance;
  LifeModel *model;
  gboolean has_selection;
  Piece floating;

  /* While the selection is moved or turned: what moves, and what stays beneath it. */
  Piece lifted;
  LifeCells *beneath;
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

static void
piece_move (Piece *piece, gint64 dx, gint64 dy)
{
  const LifeRect *rect = &piece->rect;

  dx = CLAMP (dx, -LIFE_REACH - rect->x, LIFE_REACH - rect->width - rect->x);
  dy = CLAMP (dy, -LIFE_REACH - rect->y, LIFE_REACH - rect->height - rect->y);
  replace_cells (&piece->cells, life_cells_translate (piece->cells, dx, dy));
  piece->rect.x += dx;
  piece->rect.y += dy;
}

static void
piece_transform (Piece *piece, LifeTransform transform)
{
  replace_cells (&piece->cells, life_cells_transform (piece->cells, transform, &piece->rect));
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
  Layers *layers = data;

  life_cells_unref (layers->below);
  life_cells_unref (layers->above);
  g_free (layers);
}

static LifePattern *
flatten (const LifePattern *pattern, gconstpointer data, const LifeJob *job, GError **error)
{
  const Layers *layers = data;
  g_autoptr (LifeCells) cells = life_cells_overlay (layers->below, layers->above);

  return life_pattern_with_cells (pattern, cells);
}

static void
lay (LifeEditor *self, const LifeCells *below, const LifeCells *above, const LifeEdit *edit)
{
  Layers *layers = g_new (Layers, 1);

  *layers = (Layers){ life_cells_ref (below), life_cells_ref (above) };
  life_model_edit (self->model, edit, life_cells_count (above) > MAX_QUICK_CELLS, flatten, layers,
                   layers_free);
}

static gboolean
is_moving (LifeEditor *self)
{
  const LifeGesture gesture = life_model_is_editing (self->model)
                                  ? self->model->ordered_edit.gesture
                                  : self->model->gesture;

  return self->beneath && gesture == LIFE_GESTURE_MOVE;
}

static gboolean
lift (LifeEditor *self)
{
  if (is_moving (self))
    return TRUE;
  if (!life_editor_get_selection (self, &self->lifted.rect))
    return FALSE;
  replace_cells (&self->lifted.cells, get_selected (self));
  replace_cells (&self->beneath, get_unselected (self));
  return TRUE;
}

static void
put_down (LifeEditor *self)
{
  life_model_set_running (self->model, FALSE);
  lay (
      self, self->beneath, self->lifted.cells,
      &(LifeEdit){ .gesture = LIFE_GESTURE_MOVE, .selects = TRUE, .selection = self->lifted.rect });
}

void
life_editor_move (LifeEditor *self, gint64 dx, gint64 dy)
{
  if (self->floating.cells)
    {
      piece_move (&self->floating, dx, dy);
      g_signal_emit (self, changed_signal, 0);
    }
  else if ((dx || dy) && lift (self))
    {
      piece_move (&self->lifted, dx, dy);
      put_down (self);
    }
}

void
life_editor_transform (LifeEditor *self, LifeTransform transform)
{
  const LifeCells *cells = life_model_get_pattern (self->model)->cells;

  if (self->floating.cells)
    {
      piece_transform (&self->floating, transform);
      g_signal_emit (self, changed_signal, 0);
      return;
    }

  if (!is_moving (self) && !life_editor_get_selection (self, NULL) && !life_cells_is_empty (cells))
    life_editor_select_all (self);
  if (lift (self))
    {
      piece_transform (&self->lifted, transform);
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
  lay (self, pattern->cells, inside, &(LifeEdit){ 0 });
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
    {
      replace_cells (&self->lifted.cells, NULL);
      replace_cells (&self->beneath, NULL);
    }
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
  replace_cells (&self->lifted.cells, NULL);
  replace_cells (&self->beneath, NULL);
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
