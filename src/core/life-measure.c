/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The population, bounds and size of LifeCells, at a cost that follows the number of nodes. */

#include "core/life-cells.h"
#include "core/life-descent.h"

static void
free_number (gpointer number)
{
  mpz_clear (number);
  g_free (number);
}

/* The answer is a number in @known, or NULL if the node holds its own population. */
static gboolean
recall_population (gpointer question, LifeAnswer *answer, gpointer known)
{
  const LifeNode *node = *(const LifeNode **) question;
  const gboolean is_large = node && node->population == G_MAXUINT64;

  answer->pointer = is_large ? g_hash_table_lookup (known, node) : NULL;
  return !is_large || answer->pointer;
}

static LifeAnswer
add_populations (gconstpointer question, const LifeAnswer parts[4], gpointer known)
{
  const LifeNode *node = *(const LifeNode *const *) question;
  mpz_ptr sum = g_malloc (sizeof (mpz_t));

  mpz_init (sum);
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (parts[quadrant].pointer)
      mpz_add (sum, sum, parts[quadrant].pointer);
    else if (life_node_child (node, quadrant))
      mpz_add_ui (sum, sum, life_node_child (node, quadrant)->population);
  g_hash_table_insert (known, (gpointer) node, sum);
  return (LifeAnswer){ .pointer = sum };
}

void
life_cells_get_population (const LifeCells *self, mpz_ptr population)
{
  static const LifeDescent descent = { sizeof (LifeNode *), recall_population,
                                       life_descent_narrow_node, add_populations };

  mpz_set_ui (population, life_cells_count (self));
  if (life_cells_count (self) == G_MAXUINT64)
    {
      g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, free_number);

      mpz_set (population, life_descend (&descent, &self->root, self->root->level, known).pointer);
    }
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

/* A node, and the one that another tree has in its place. */
typedef struct
{
  const LifeNode *node, *other;
} Pair;

static gboolean
get_leaf_size (gpointer question, LifeAnswer *size, gpointer seen)
{
  const Pair *pair = question;
  const LifeNode *node = pair->node;

  size->number = 0;
  if (!node || node == pair->other
      || (life_node_may_be_shared (node) && !g_hash_table_add (seen, (gpointer) node)))
    return TRUE;
  size->number = life_node_get_size (node);
  return node->level == LIFE_TILE_LEVEL;
}

static void
narrow_pair (gconstpointer question, guint quadrant, gpointer part, gpointer seen)
{
  const Pair *pair = question;

  *(Pair *) part =
      (Pair){ life_node_child (pair->node, quadrant), life_node_child (pair->other, quadrant) };
}

static LifeAnswer
add_sizes (gconstpointer question, const LifeAnswer parts[4], gpointer seen)
{
  return (LifeAnswer){ .number = sizeof (LifeBranch) + parts[0].number + parts[1].number
                                 + parts[2].number + parts[3].number };
}

gsize
life_cells_get_size (const LifeCells *self, const LifeCells *other)
{
  static const LifeDescent descent = { sizeof (Pair), get_leaf_size, narrow_pair, add_sizes };

  if (!self->root)
    return 0;

  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (LifeNode) twin = other ? life_node_centre (other->root, self->root->level) : NULL;

  return life_descend (&descent, &(Pair){ self->root, twin }, self->root->level, seen).number;
}

gint64
life_cells_get_side (const LifeCells *self)
{
  LifeRect rect;

  life_cells_get_rect (self, &rect);
  return MAX (rect.width, rect.height);
}
