/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The selection, and the edits that keep or remove its cells. */

#include "model/edit/life-editor-private.h"

enum
{
  PROP_HAS_SELECTION = 1,
  PROP_FLOATING,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (LifeEditor, life_editor, G_TYPE_OBJECT)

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

  life_cells_replace (&self->object, NULL);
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

LifeCells *
life_editor_dup_selected (LifeEditor *self)
{
  if (self->object)
    return life_cells_ref (self->object);
  return life_cells_crop (life_model_get_pattern (self->model)->cells, &self->model->selection);
}

LifeCells *
life_editor_dup_unselected (LifeEditor *self)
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

  cells = life_editor_dup_selected (self);
  part = life_pattern_new (cells, pattern->rule, NULL);
  /* What the cells mean under such a rule depends on the generation being odd. */
  mpz_set_ui (generation, life_rule_alternates (pattern->rule) && life_pattern_is_odd (pattern));
  return life_pattern_with_generation (part, generation);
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
  keep_only (self, life_editor_dup_unselected);
}

void
life_editor_clear_outside (LifeEditor *self)
{
  keep_only (self, life_editor_dup_selected);
}

void
life_editor_fill_random (LifeEditor *self)
{
  LifeRect rect;

  if (life_editor_get_selection (self, &rect))
    life_model_fill (self->model, &rect);
}

static void
selection_changed (LifeEditor *self)
{
  if (self->has_selection != life_editor_get_selection (self, NULL))
    {
      self->has_selection = !self->has_selection;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_SELECTION]);
    }
  g_signal_emit_by_name (self, "changed");
}

static void
pattern_changed (LifeEditor *self)
{
  life_cells_replace (&self->object, NULL);
  if (!life_editor_is_moving (self))
    life_layers_clear (&self->lifted);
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

  life_cells_replace (&self->floating.cells, NULL);
  life_layers_clear (&self->lifted);
  life_cells_replace (&self->object, NULL);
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
  g_signal_new ("changed", LIFE_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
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
