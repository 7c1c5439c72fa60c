/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/inspector/life-object-namer.h"

#include "ui/inspector/life-census-taker.h"

/* In a pattern with more cells, only the pointer's surroundings are looked at: its square of the
 * plane and the eight around it. So objects have names in patterns of any size. */
#define FEW_CELLS 5000
#define SQUARE 64
#define LONGEST_NAME 40

typedef struct
{
  LifeModel *model;
  LifeCensusTaker *taker;
} Namer;

static void
namer_free (gpointer data)
{
  Namer *self = data;

  life_census_taker_stop (self->taker);
  g_object_unref (self->taker);
  g_object_unref (self->model);
  g_free (self);
}

static gboolean
has_cells_near (const LifePattern *pattern, gint64 x, gint64 y)
{
  g_autoptr (GArray) cells = life_cells_list (pattern->cells, &(LifeRect){ x - 1, y - 1, 3, 3 });

  return cells->len > 0;
}

static LifeCells *
find_object (gint64 x, gint64 y, char **name, gpointer data)
{
  const Namer *self = data;
  const LifePattern *pattern = life_model_get_pattern (self->model);
  const LifeRect around = { (x & -SQUARE) - SQUARE, (y & -SQUARE) - SQUARE, 3 * SQUARE,
                            3 * SQUARE };
  const LifeCensus *census = life_census_taker_get_census (self->taker);
  const LifeObject *object = census ? life_census_find_object (census, x, y) : NULL;
  LifeCells *cells = object ? life_census_follow_object (census, object, pattern) : NULL;

  if (has_cells_near (pattern, x, y))
    life_census_taker_request (self->taker,
                               life_cells_count (pattern->cells) > FEW_CELLS ? &around : NULL);

  if (cells && object->row->name)
    *name = g_strdup (life_census_row_get_title (object->row));
  else if (cells && object->row->apgcode && strlen (object->row->apgcode) <= LONGEST_NAME)
    *name = g_strdup (object->row->apgcode);
  else if (cells && object->row->kind != LIFE_KIND_OTHER)
    *name = life_census_row_describe (object->row);
  return cells;
}

void
life_name_objects_in (LifeGridView *view, LifeModel *model)
{
  Namer *self = g_new (Namer, 1);

  *self = (Namer){ g_object_ref (model), life_census_taker_new (model) };
  g_object_set_data_full (G_OBJECT (view), "life-object-namer", self, namer_free);
  g_signal_connect_object (self->taker, "changed", G_CALLBACK (life_grid_view_update_hint), view,
                           G_CONNECT_SWAPPED);
  life_grid_view_set_object_finder (view, find_object, self);
}
