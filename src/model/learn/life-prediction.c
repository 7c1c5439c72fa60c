/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/life-prediction.h"

#include "core/life-edit.h"
#include "engine/life-engine.h"
#include "model/life-object.h"

#include <glib/gi18n.h>

struct _LifePrediction
{
  GObject parent_instance;
  LifeModel *model;
  LifePattern *pattern, *next; /* Both NULL unless it is active */
  LifeCells *marks;
  gboolean checked, counts;
};

enum
{
  PROP_ACTIVE = 1,
  PROP_COUNTS,
};

G_DEFINE_FINAL_TYPE (LifePrediction, life_prediction, G_TYPE_OBJECT)

LifePattern *
life_classroom_step (const LifePattern *pattern)
{
  /* Enough for so few cells, and a quick refusal on a vast grid that is all born at once */
  const LifeJob job = { .memory = 64 << 20, .threads = 1 };
  LifePattern *next = life_cells_count (pattern->cells) <= LIFE_MAX_CLASSROOM_CELLS
                          ? life_advance (pattern, 1, &job, NULL)
                          : NULL;

  if (next && life_cells_count (next->cells) > 4UL * LIFE_MAX_CLASSROOM_CELLS)
    g_clear_pointer (&next, life_pattern_unref);
  return next;
}

gboolean
life_prediction_is_active (LifePrediction *self)
{
  return self->pattern != NULL;
}

gboolean
life_prediction_is_checked (LifePrediction *self)
{
  return self->checked;
}

gboolean
life_prediction_shows_counts (LifePrediction *self)
{
  return self->pattern && (self->counts || self->checked);
}

const LifeCells *
life_prediction_get_marks (LifePrediction *self)
{
  return self->marks;
}

guint
life_prediction_count (LifePrediction *self, LifeGuess guess)
{
  g_autoptr (GArray) list = life_cells_list (self->marks, NULL);
  guint count = 0;

  for (guint i = 0; i < list->len; i++)
    count += g_array_index (list, LifeCell, i).state == guess;
  return count;
}

static void
set_marks (LifePrediction *self, const LifeCell *changes, gsize n_changes)
{
  g_autoptr (LifeCells) before = self->marks;

  self->marks = life_cells_set (before, changes, n_changes);
  g_signal_emit_by_name (self, "changed");
}

void
life_prediction_toggle (LifePrediction *self, LifeCell cell)
{
  if (!self->pattern || self->checked)
    return;

  const LifeRect grid = life_grid_get_rect (&self->pattern->grid);

  cell.state = life_cells_get (self->marks, cell.x, cell.y) ? 0 : LIFE_GUESS_OPEN;
  if (life_rect_contains (&grid, cell.x, cell.y))
    set_marks (self, &cell, 1);
}

static gboolean
is_live (const LifePattern *pattern, LifeCell cell)
{
  return life_rule_state_is_live (pattern->rule, life_cells_get (pattern->cells, cell.x, cell.y));
}

void
life_prediction_check (LifePrediction *self)
{
  if (!self->pattern || self->checked)
    return;

  g_autoptr (LifeCells) either = life_cells_overlay (self->pattern->cells, self->next->cells);
  g_autoptr (LifeCells) all = life_cells_overlay (either, self->marks);
  g_autoptr (GArray) list = life_cells_list (all, NULL);

  for (guint i = 0; i < list->len; i++)
    {
      LifeCell *cell = &g_array_index (list, LifeCell, i);
      const gboolean changes = is_live (self->pattern, *cell) != is_live (self->next, *cell);

      if (life_cells_get (self->marks, cell->x, cell->y))
        cell->state = changes ? LIFE_GUESS_RIGHT : LIFE_GUESS_WRONG;
      else
        cell->state = changes ? LIFE_GUESS_MISSED : 0;
    }
  self->checked = TRUE;
  set_marks (self, (const LifeCell *) list->data, list->len);
}

static void
set_active (LifePrediction *self, gboolean active)
{
  const LifePattern *pattern = life_model_get_pattern (self->model);

  g_clear_pointer (&self->next, life_pattern_unref);
  self->next = active ? life_classroom_step (pattern) : NULL;
  life_pattern_set (&self->pattern, self->next ? pattern : NULL);
  if (active && !self->next)
    life_model_give_notice (self->model, LIFE_NOTICE_WARNING,
                            _ ("This pattern is too large to predict"));
  self->checked = FALSE;
  life_cells_unref (self->marks);
  self->marks = life_cells_new_empty ();
  g_signal_emit_by_name (self, "changed");
}

static void
model_changed (LifePrediction *self)
{
  const gboolean running = life_model_get_running (self->model);

  if (self->pattern && (running || self->pattern != life_model_get_pattern (self->model)))
    g_object_set (self, "active", !running, NULL);
}

static void
life_prediction_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LifePrediction *self = LIFE_PREDICTION (object);

  g_value_set_boolean (value, id == PROP_ACTIVE ? self->pattern != NULL : self->counts);
}

static void
life_prediction_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifePrediction *self = LIFE_PREDICTION (object);

  if (id == PROP_COUNTS)
    {
      self->counts = g_value_get_boolean (value);
      g_signal_emit_by_name (self, "changed");
      return;
    }
  if (g_value_get_boolean (value))
    life_model_set_running (self->model, FALSE);
  set_active (self, g_value_get_boolean (value));
}

static void
life_prediction_finalize (GObject *object)
{
  LifePrediction *self = LIFE_PREDICTION (object);

  life_pattern_set (&self->pattern, NULL);
  life_pattern_set (&self->next, NULL);
  life_cells_unref (self->marks);
  g_object_unref (self->model);
  G_OBJECT_CLASS (life_prediction_parent_class)->finalize (object);
}

static void
life_prediction_class_init (LifePredictionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = life_prediction_get_property;
  object_class->set_property = life_prediction_set_property;
  object_class->finalize = life_prediction_finalize;
  g_object_class_install_property (
      object_class, PROP_ACTIVE,
      g_param_spec_boolean ("active", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_COUNTS,
      g_param_spec_boolean ("counts", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  life_add_signal (class, "changed");
}

static void
life_prediction_init (LifePrediction *self)
{
  self->marks = life_cells_new_empty ();
}

LifePrediction *
life_prediction_new (LifeModel *model)
{
  LifePrediction *self = g_object_new (LIFE_TYPE_PREDICTION, NULL);

  self->model = g_object_ref (model);
  life_listen (model, "notify::pattern", model_changed, self);
  life_listen (model, "notify::running", model_changed, self);
  return self;
}
