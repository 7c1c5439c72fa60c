/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The population, bounds and size of LifeCells, at a cost that follows the number of nodes. */

#include "core/life-cells.h"

static void
free_number (gpointer number)
{
  mpz_clear (number);
  g_free (number);
}

static void
add_population (const LifeNode *node, mpz_ptr total, GHashTable *known)
{
  if (!node || node->population < G_MAXUINT64)
    {
      mpz_add_ui (total, total, node ? node->population : 0);
      return;
    }

  mpz_ptr population = g_hash_table_lookup (known, node);
  if (!population)
    {
      population = g_malloc (sizeof (mpz_t));
      mpz_init (population);
      for (guint quadrant = 0; quadrant < 4; quadrant++)
        add_population (life_node_child (node, quadrant), population, known);
      g_hash_table_insert (known, (gpointer) node, population);
    }
  mpz_add (total, total, population);
}

void
life_cells_get_population (const LifeCells *self, mpz_ptr population)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, free_number);

  mpz_set_ui (population, 0);
  add_population (self->root, population, known);
}

static int
compare_addresses (const void *a, const void *b)
{
  const guintptr first = (guintptr) * (const gconstpointer *) a;
  const guintptr second = (guintptr) * (const gconstpointer *) b;

  return (first > second) - (first < second);
}

static void
drop_repeats (GPtrArray *nodes)
{
  guint kept = 0;

  g_ptr_array_sort (nodes, compare_addresses);
  for (guint i = 0; i < nodes->len; i++)
    if (kept == 0 || nodes->pdata[i] != nodes->pdata[kept - 1])
      nodes->pdata[kept++] = nodes->pdata[i];
  g_ptr_array_set_size (nodes, kept);
}

/* @axis is the bit of a quadrant that says east, or the one that says south. */
static void
add_children (GPtrArray *children, const GPtrArray *nodes, guint axis, gboolean high_half)
{
  for (guint i = 0; i < nodes->len; i++)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      if (((quadrant & axis) != 0) == high_half && life_node_child (nodes->pdata[i], quadrant))
        g_ptr_array_add (children, (gpointer) life_node_child (nodes->pdata[i], quadrant));
}

/* The lowest or highest coordinate along @axis, from the root's corner. It goes down a level at a
 * time, keeping only the nodes of the outermost row or column that has any. */
static void
find_extreme (const LifeNode *root, guint axis, gboolean highest, mpz_ptr extreme)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (GPtrArray) children = g_ptr_array_new ();
  guint64 occupied = 0;

  mpz_set_ui (extreme, 0);
  g_ptr_array_add (nodes, (gpointer) root);
  for (guint level = root->level; level > LIFE_TILE_LEVEL; level--)
    {
      GPtrArray *spare = nodes;
      gboolean high_half = highest;

      add_children (children, nodes, axis, high_half);
      if (children->len == 0)
        {
          high_half = !high_half;
          add_children (children, nodes, axis, high_half);
        }
      if (high_half)
        mpz_setbit (extreme, level - 1);

      drop_repeats (children);
      nodes = children;
      children = spare;
      g_ptr_array_set_size (children, 0);
    }

  for (guint i = 0; i < nodes->len; i++)
    for (guint y = 0; y < LIFE_TILE_SIDE; y++)
      {
        const guint64 row = life_node_occupied (nodes->pdata[i], y);

        occupied |= axis == LIFE_NE ? row : (guint64) (row != 0) << y;
      }
  mpz_add_ui (extreme, extreme,
              highest ? 63 - __builtin_clzll (occupied) : __builtin_ctzll (occupied));
}

static void
find_span (const LifeNode *root, guint axis, gint64 origin, mpz_ptr start, mpz_ptr length)
{
  LIFE_NUMBER (offset);

  find_extreme (root, axis, FALSE, start);
  find_extreme (root, axis, TRUE, length);
  mpz_sub (length, length, start);
  mpz_add_ui (length, length, 1);

  mpz_setbit (offset, root->level - 1);
  mpz_sub (start, start, offset);
  mpz_set_si (offset, origin);
  mpz_add (start, start, offset);
}

LifeBounds *
life_cells_get_bounds (const LifeCells *self)
{
  LifeBounds *bounds = g_new (LifeBounds, 1);

  mpz_inits (bounds->x, bounds->y, bounds->width, bounds->height, NULL);
  if (self->root)
    {
      find_span (self->root, LIFE_NE, self->origin_x, bounds->x, bounds->width);
      find_span (self->root, LIFE_SW, self->origin_y, bounds->y, bounds->height);
    }
  return bounds;
}

void
life_bounds_free (LifeBounds *bounds)
{
  mpz_clears (bounds->x, bounds->y, bounds->width, bounds->height, NULL);
  g_free (bounds);
}

static gboolean
is_within_reach (mpz_srcptr start, mpz_srcptr length)
{
  return mpz_cmpabs_ui (start, LIFE_REACH) <= 0
         && mpz_cmp_si (length, LIFE_REACH - mpz_get_si (start)) <= 0;
}

gboolean
life_cells_get_rect (const LifeCells *self, LifeRect *rect)
{
  g_autoptr (LifeBounds) bounds = life_cells_get_bounds (self);

  if (!is_within_reach (bounds->x, bounds->width) || !is_within_reach (bounds->y, bounds->height))
    return FALSE;

  *rect = (LifeRect){ mpz_get_si (bounds->x), mpz_get_si (bounds->y), mpz_get_si (bounds->width),
                      mpz_get_si (bounds->height) };
  return TRUE;
}

static gsize
get_size (const LifeNode *node, const LifeNode *other, GHashTable *seen)
{
  if (!node || node == other
      || (life_node_may_be_shared (node) && !g_hash_table_add (seen, (gpointer) node)))
    return 0;

  gsize size = life_node_get_size (node);
  for (guint quadrant = 0; quadrant < 4 && node->level > LIFE_TILE_LEVEL; quadrant++)
    size += get_size (life_node_child (node, quadrant), life_node_child (other, quadrant), seen);
  return size;
}

gsize
life_cells_get_size (const LifeCells *self, const LifeCells *other)
{
  if (!self->root)
    return 0;

  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (LifeNode) twin = other ? life_node_centre (other->root, self->root->level) : NULL;

  return get_size (self->root, twin, seen);
}
