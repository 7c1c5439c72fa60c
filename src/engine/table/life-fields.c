/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/table/life-fields.h"

#include "core/life-builder.h"

#include <string.h>

#define SIDE LIFE_TILE_SIDE
/* A field's tile, with all planes, and its share of the branches and lists. */
#define FIELD_OVERHEAD 4608
#define FIRST_SWEEP 64

struct LifeFields
{
  LifeGrid grid;
  gint64 origin_x, origin_y;
  GHashTable *fields;
  gsize most_fields, next_sweep;
};

static guint
hash_field (gconstpointer data)
{
  const gint64 *place = data;

  return ((guint64) place[0] * 0x9e3779b97f4a7c15 + (guint64) place[1] * 0xc2b2ae3d27d4eb4f) >> 32;
}

static gboolean
is_same_place (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (gint64[2])) == 0;
}

static void
free_field (gpointer data)
{
  LifeField *field = data;

  g_clear_pointer (&field->seams, g_array_unref);
  life_node_unref (field->tile);
  g_free (field);
}

LifeFields *
life_fields_new (const LifeGrid *grid, gint64 origin_x, gint64 origin_y, gsize memory)
{
  LifeFields *self = g_new (LifeFields, 1);

  *self = (LifeFields){
    .grid = *grid,
    .origin_x = origin_x,
    .origin_y = origin_y,
    .fields = g_hash_table_new_full (hash_field, is_same_place, free_field, NULL),
    .most_fields = memory / (sizeof (LifeField) + FIELD_OVERHEAD),
    .next_sweep = FIRST_SWEEP,
  };
  return self;
}

void
life_fields_free (LifeFields *self)
{
  g_hash_table_unref (self->fields);
  g_free (self);
}

/* Positions count from the origin here. */
static gboolean
has_cell (const LifeFields *self, gint64 x, gint64 y)
{
  return (!self->grid.width || (x >= 0 && x < self->grid.width))
         && (!self->grid.height || (y >= 0 && y < self->grid.height));
}

gboolean
life_fields_is_on_grid (const LifeFields *self, gint64 column, gint64 row)
{
  return has_cell (self, column * SIDE, row * SIDE);
}

/* FALSE unless (x, y) lies beyond a joined edge. */
static gboolean
cross_edge (const LifeFields *self, gint64 *x, gint64 *y)
{
  gint64 u = *x + self->origin_x, v = *y + self->origin_y;

  if (has_cell (self, *x, *y) || !life_grid_wrap (&self->grid, &u, &v))
    return FALSE;
  *x = u - self->origin_x;
  *y = v - self->origin_y;
  return TRUE;
}

/* If the place (x, y) stands for a cell of @field, joins that to each field that sees the place. */
static void
add_seams (const LifeFields *self, LifeField *field, gint64 x, gint64 y)
{
  gint64 u = x, v = y;

  if (!cross_edge (self, &u, &v) || u >> LIFE_TILE_LEVEL != field->column
      || v >> LIFE_TILE_LEVEL != field->row)
    return;
  if (!field->seams)
    field->seams = g_array_new (FALSE, FALSE, sizeof (LifeSeam));
  for (gint64 row = (y - 1) >> LIFE_TILE_LEVEL; row <= (y + 1) >> LIFE_TILE_LEVEL; row++)
    for (gint64 column = (x - 1) >> LIFE_TILE_LEVEL; column <= (x + 1) >> LIFE_TILE_LEVEL; column++)
      if (life_fields_is_on_grid (self, column, row))
        {
          const LifeSeam seam = {
            u & (SIDE - 1),           v & (SIDE - 1), (gint8) (x - column * SIDE),
            (gint8) (y - row * SIDE), column,         row
          };

          g_array_append_val (field->seams, seam);
        }
}

/* Going out over an edge and straight back leads to the same cell. Only corners need not obey. */
static void
find_seams (const LifeFields *self, LifeField *field)
{
  static const gint64 ways[4][2] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  const gint64 width = __builtin_popcountll (field->columns),
               height = __builtin_popcountll (field->rows);

  for (guint way = 0; way < 4; way++)
    for (gint64 i = 0; i < (way % 2 ? width : height); i++)
      {
        const gint64 edge = way >= 2 ? -1 : way % 2 ? height : width;
        gint64 x = field->column * SIDE + (way % 2 ? i : edge);
        gint64 y = field->row * SIDE + (way % 2 ? edge : i);

        if (!cross_edge (self, &x, &y))
          break;
        for (guint back = 0; back < 4; back++)
          add_seams (self, field, x + ways[back][0], y + ways[back][1]);
      }
  for (guint corner = 0; life_grid_is_finite (&self->grid) && corner < 4; corner++)
    add_seams (self, field, corner % 2 ? self->grid.width : -1,
               corner / 2 ? self->grid.height : -1);
}

LifeField *
life_fields_ensure (LifeFields *self, gint64 column, gint64 row)
{
  LifeField *field = g_hash_table_lookup (self->fields, (gint64[]){ column, row });

  if (field || g_hash_table_size (self->fields) >= self->most_fields)
    return field;
  field = g_try_new0 (LifeField, 1);
  if (!field)
    return NULL;
  field->column = column;
  field->row = row;
  field->columns = life_row_mask (0, self->grid.width ? self->grid.width - column * SIDE : SIDE);
  field->rows = life_row_mask (0, self->grid.height ? self->grid.height - row * SIDE : SIDE);
  if (self->grid.topology != LIFE_TOPOLOGY_PLANE)
    find_seams (self, field);
  g_hash_table_add (self->fields, field);
  return field;
}

static gboolean
tidy_field (gpointer key, gpointer value, gpointer data)
{
  LifeField *field = key;

  memset (field->near, 0, sizeof field->near);
  for (guint i = 0; field->seams && i < field->seams->len; i++)
    g_array_index (field->seams, LifeSeam, i).to = NULL;
  return !field->awake_rows && !field->cells[0]
         && memcmp (field->cells, field->cells + 1, sizeof field->cells - 1) == 0;
}

void
life_fields_sweep (LifeFields *self)
{
  gsize n_left;

  if (g_hash_table_size (self->fields) < self->next_sweep)
    return;
  g_hash_table_foreach_remove (self->fields, tidy_field, NULL);
  n_left = g_hash_table_size (self->fields);
  self->next_sweep = n_left + 1 + MIN (n_left + FIRST_SWEEP, (self->most_fields - n_left) / 2);
}

/* A tile that is the same as before stays, so that patterns share it. */
static void
update_tile (LifeField *field)
{
  guint8 states[SIDE * SIDE] = { 0 };
  LifeNode *tile;

  for (gssize y = 0; y < __builtin_popcountll (field->rows); y++)
    memcpy (states + y * SIDE, life_field_at (field, 0, y), __builtin_popcountll (field->columns));
  tile = life_node_new_tile_from_states (states);
  if (tile && field->tile && tile->planes == field->tile->planes
      && memcmp (life_node_rows (tile), life_node_rows (field->tile),
                 sizeof (guint64[SIDE]) * tile->planes)
             == 0)
    life_node_unref (tile);
  else
    {
      life_node_unref (field->tile);
      field->tile = tile;
    }
  field->is_stale = FALSE;
}

LifeCells *
life_fields_get_cells (LifeFields *self)
{
  g_autofree LifePlacedTile *placed =
      g_try_new (LifePlacedTile, g_hash_table_size (self->fields) + 1);
  gsize n_placed = 0;
  GHashTableIter iter;
  LifeField *field;

  if (!placed)
    return NULL;
  g_hash_table_iter_init (&iter, self->fields);
  while (g_hash_table_iter_next (&iter, (gpointer *) &field, NULL))
    {
      if (field->is_stale)
        update_tile (field);
      placed[n_placed++] =
          (LifePlacedTile){ field->column, field->row, life_node_ref (field->tile) };
    }
  return life_cells_new_from_tiles (placed, n_placed, self->origin_x, self->origin_y);
}
