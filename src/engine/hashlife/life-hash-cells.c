/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/hashlife/life-hash-cells.h"

#include "core/life-descent.h"
#include "engine/hashlife/life-hash-kernel.h"

/* Remembered nodes may take this many times the room of one pattern, and at least this much. */
#define KEPT_PATTERNS 4
#define MIN_KEPT_BYTES (4 << 20)

/* A leaf's rows, which the pool sees as words. */
typedef guint32 __attribute__ ((may_alias)) LeafRow;

typedef struct
{
  LifeStore *store;
  const LifeJob *job;
  GHashTable *ids;
  GError *error;
} Importer;

/* After a failure, every square comes out empty. */
static void
add_squares (Importer *self, guint level, const guint64 *records, guint n, LifeId *ids)
{
  memset (ids, 0, sizeof (LifeId) * n);
  if (self->error || !life_job_check (self->job, &self->error))
    return;

  if (life_store_try_reserve (self->store, level, LIFE_BATCH))
    life_pool_intern (&life_store_get_level (self->store, level)->pool, records, n, ids);
  else
    life_set_memory_error (&self->error, self->store->budget);
}

/* The four squares of @level at the corner of @states, which has the rows of a tile. */
static LifeQuad
import_bytes (Importer *self, const guint8 *states, guint level)
{
  const gsize side = (gsize) 1 << level;
  const gboolean is_leaf = level == self->store->leaf_level;
  guint64 records[4 * LIFE_LEAF_WORDS];
  LifeQuad quad;

  for (gsize quadrant = 0; quadrant < 4; quadrant++)
    {
      const guint8 *corner = states + (quadrant / 2 * LIFE_TILE_SIDE + quadrant % 2) * side;

      for (gsize y = 0; is_leaf && y < side; y++)
        memcpy ((guint8 *) records + (quadrant * side + y) * side, corner + y * LIFE_TILE_SIDE,
                side);
      if (!is_leaf)
        memcpy (records + 2 * quadrant, import_bytes (self, corner, level - 1).words, sizeof quad);
    }
  add_squares (self, level, records, 4, quad.ids);
  return quad;
}

static LifeQuad
import_tile (Importer *self, const LifeNode *tile)
{
  guint64 leaves[4 * LIFE_MAX_PLANES * LIFE_LEAF_WORDS];
  LeafRow *row = (LeafRow *) leaves;
  LifeQuad quad;

  if (self->store->planes == 0)
    {
      life_node_read_states (tile, (guint8 *) leaves);
      return import_bytes (self, (guint8 *) leaves, LIFE_TILE_LEVEL - 1);
    }
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    for (guint plane = 0; plane < self->store->planes; plane++)
      for (guint y = 0; y < LIFE_LEAF_SIDE; y++)
        *row++ = life_node_row (tile, plane, (quadrant >> 1) * LIFE_LEAF_SIDE + y)
                 >> (quadrant & 1) * LIFE_LEAF_SIDE;
  add_squares (self, LIFE_LEAF_LEVEL, leaves, 4, quad.ids);
  return quad;
}

static LifeAnswer
add_node (Importer *self, const LifeNode *node, LifeQuad quad)
{
  LifeId id;

  add_squares (self, node->level, quad.words, 1, &id);
  if (life_node_may_be_shared (node))
    g_hash_table_insert (self->ids, (gpointer) node, GUINT_TO_POINTER (id));
  return (LifeAnswer){ .number = id };
}

static gboolean
import_whole (gpointer question, LifeAnswer *id, gpointer data)
{
  const LifeNode *node = *(const LifeNode **) question;
  Importer *self = data;

  id->number =
      life_node_may_be_shared (node) ? GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, node)) : 0;
  if (!node || id->number || self->error)
    return TRUE;
  if (node->level > LIFE_TILE_LEVEL)
    return FALSE;
  *id = add_node (self, node, import_tile (self, node));
  return TRUE;
}

static LifeAnswer
import_branch (gconstpointer question, const LifeAnswer ids[4], gpointer self)
{
  return add_node (
      self, *(const LifeNode *const *) question,
      (LifeQuad){ .ids = { ids[0].number, ids[1].number, ids[2].number, ids[3].number } });
}

static LifeId
import_node (Importer *self, const LifeNode *node)
{
  static const LifeDescent descent = { sizeof node, import_whole, life_descent_narrow_node,
                                       import_branch };

  return node ? life_descend (&descent, &node, node->level, self).number : 0;
}

gboolean
life_store_import (LifeStore *store, const LifeCells *cells, const LifeJob *job, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  Importer importer = { store, job, ids };
  const guint root_level = cells->root ? cells->root->level - 1 : LIFE_TILE_LEVEL;
  LifeQuad root;

  for (guint level = store->leaf_level; level <= root_level; level++)
    if (!life_store_try_reserve (store, level, LIFE_BATCH))
      return life_set_memory_error (error, store->budget);

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    root.ids[quadrant] = import_node (&importer, life_node_child (cells->root, quadrant));
  if (importer.error)
    {
      g_propagate_error (error, importer.error);
      return FALSE;
    }
  store->roots[LIFE_LAYER_SHIPS] = (LifeQuad){ 0 };
  store->roots[LIFE_LAYER_REST] = root;
  store->root_level = root_level;
  return TRUE;
}

void
life_exporter_init (LifeExporter *self)
{
  *self =
      (LifeExporter){ g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) life_node_unref) };
}

void
life_exporter_clear (LifeExporter *self)
{
  g_hash_table_unref (self->nodes);
}

static void
export_bytes (const LifeStore *store, const LifeQuad *quad, guint level, guint8 *states)
{
  const LifePool *pool = &life_store_get_level (store, level)->pool;
  const gsize side = (gsize) 1 << level;

  for (gsize quadrant = 0; quadrant < 4; quadrant++)
    {
      const void *record = life_pool_get (pool, quad->ids[quadrant], pool->words);
      guint8 *corner = states + (quadrant / 2 * LIFE_TILE_SIDE + quadrant % 2) * side;

      if (quad->ids[quadrant] && level > store->leaf_level)
        export_bytes (store, record, level - 1, corner);
      else
        for (gsize y = 0; quad->ids[quadrant] && y < side; y++)
          memcpy (corner + y * LIFE_TILE_SIDE, (const guint8 *) record + y * side, side);
    }
}

static LifeNode *
export_tile (const LifeStore *store, const LifeQuad *quad)
{
  const LifePool *pool = &life_store_get_level (store, LIFE_LEAF_LEVEL)->pool;
  guint64 rows[LIFE_MAX_PLANES * LIFE_TILE_SIDE];

  if (store->planes == 0)
    {
      export_bytes (store, quad, LIFE_TILE_LEVEL - 1, memset (rows, 0, sizeof rows));
      return life_node_new_tile_from_states ((guint8 *) rows);
    }
  for (gsize half = 0; half < 2; half++)
    for (gsize plane = 0; plane < store->planes; plane++)
      life_join_leaves (
          life_pool_get (pool, quad->ids[2 * half], pool->words) + plane * LIFE_LEAF_WORDS,
          life_pool_get (pool, quad->ids[2 * half + 1], pool->words) + plane * LIFE_LEAF_WORDS,
          rows + plane * LIFE_TILE_SIDE + half * LIFE_LEAF_SIDE);
  return life_node_new_tile (rows, store->planes);
}

typedef struct
{
  LifeExporter *exporter;
  const LifeStore *store;
} Export;

typedef struct
{
  guint level;
  LifeId id;
} Square;

static gpointer
make_key (const Square *square)
{
  /* GLib hashes a pointer by its low bits. */
  return GSIZE_TO_POINTER ((gsize) square->level << 32
                           | (LifeId) (square->id + square->level * 0x9e3779b9));
}

static const LifeQuad *
get_quad (const Export *export, const Square *square)
{
  return life_pool_get_quad (&life_store_get_level (export->store, square->level)->pool,
                             square->id);
}

static LifeAnswer
keep_node (const Export *export, const Square *square, LifeNode *node)
{
  g_hash_table_insert (export->exporter->nodes, make_key (square), life_node_ref (node));
  export->exporter->size += node ? life_node_get_size (node) : 0;
  return (LifeAnswer){ node };
}

/* Past the budget, what is left comes out empty. */
static gboolean
export_whole (gpointer question, LifeAnswer *answer, gpointer data)
{
  const Square *square = question;
  const Export *export = data;

  answer->node = NULL;
  if (!square->id || export->exporter->size > export->store->budget)
    return TRUE;
  answer->node = life_node_ref (g_hash_table_lookup (export->exporter->nodes, make_key (square)));
  if (answer->node || square->level > LIFE_TILE_LEVEL)
    return answer->node != NULL;
  *answer = keep_node (export, square, export_tile (export->store, get_quad (export, square)));
  return TRUE;
}

static void
narrow_square (gconstpointer question, guint quadrant, gpointer part, gpointer export)
{
  const Square *square = question;

  *(Square *) part = (Square){ square->level - 1, get_quad (export, square)->ids[quadrant] };
}

static LifeAnswer
export_branch (gconstpointer square, const LifeAnswer parts[4], gpointer export)
{
  return keep_node (export, square, life_descent_make_branch (parts));
}

static LifeNode *
export_root (LifeExporter *self, const LifeStore *store, const LifeQuad *root)
{
  static const LifeDescent descent = { sizeof (Square), export_whole, narrow_square,
                                       export_branch };
  LifeAnswer children[4];

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    children[quadrant] =
        life_descend (&descent, &(Square){ store->root_level, root->ids[quadrant] },
                      store->root_level, &(Export){ self, store });
  return life_descent_make_branch (children);
}

static void
forget_nodes (LifeExporter *self)
{
  g_hash_table_remove_all (self->nodes);
  self->size = 0;
}

gboolean
life_exporter_export (LifeExporter *self, const LifeStore *store, guint layer, LifeNode **root,
                      GError **error)
{
  if (self->collections != store->collections || self->size > store->budget / 8
      || self->size > MAX (KEPT_PATTERNS * self->first_size, MIN_KEPT_BYTES))
    forget_nodes (self);
  self->collections = store->collections;

  const gboolean fresh = self->size == 0;
  *root = export_root (self, store, &store->roots[layer]);
  if (fresh)
    self->first_size = self->size;
  if (self->size <= store->budget)
    return TRUE;

  g_clear_pointer (root, life_node_unref);
  forget_nodes (self);
  return fresh ? life_set_memory_error (error, store->budget)
               : life_exporter_export (self, store, layer, root, error);
}
