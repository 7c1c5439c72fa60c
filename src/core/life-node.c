/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/life-node.h"

/* Plain arithmetic, which the compiler vectorises without needing a counting instruction. */
guint64
life_rows_count_bits (const guint64 rows[LIFE_TILE_SIDE])
{
  guint64 sums = 0;

  for (guint y = 0; y < LIFE_TILE_SIDE; y++)
    {
      guint64 bits = rows[y] - (rows[y] >> 1 & 0x5555555555555555);

      bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
      bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
      sums += (bits + (bits >> 8)) & 0x00ff00ff00ff00ff;
    }
  return sums * 0x0001000100010001 >> 48;
}

LifeNode *
life_node_new_tile (const guint64 *rows, guint planes)
{
  guint64 occupied[LIFE_TILE_SIDE] = { 0 };
  guint used = 0;

  for (guint plane = 0; plane < planes; plane++)
    {
      const guint64 *plane_rows = rows + (gsize) plane * LIFE_TILE_SIDE;
      guint64 any = 0;

      for (guint y = 0; y < LIFE_TILE_SIDE; y++)
        {
          any |= plane_rows[y];
          occupied[y] |= plane_rows[y];
        }
      if (any)
        used = plane + 1;
    }
  if (used == 0)
    return NULL;

  const gsize size = sizeof (guint64) * LIFE_TILE_SIDE * used;
  LifeTile *tile = g_malloc (sizeof (LifeTile) + size);

  tile->node = (LifeNode){ 1, LIFE_TILE_LEVEL, used, life_rows_count_bits (occupied) };
  memcpy (tile->rows, rows, size);
  return &tile->node;
}

#define LOW_BITS 0x0101010101010101

/* Eight cells at a time: one multiplication gathers a bit from each byte, or spreads them out. */
LifeNode *
life_node_new_tile_from_states (const guint8 *states)
{
  guint64 rows[LIFE_MAX_PLANES * LIFE_TILE_SIDE] = { 0 };

  for (gsize i = 0; i < (gsize) LIFE_TILE_SIDE * 8; i++)
    {
      guint64 eight;

      memcpy (&eight, states + 8 * i, sizeof eight);
      eight = GUINT64_FROM_LE (eight);
      for (gsize plane = 0; eight; plane++, eight = (eight & ~LOW_BITS) >> 1)
        rows[plane * LIFE_TILE_SIDE + i / 8] |=
            (eight & LOW_BITS) * 0x0102040810204080 >> 56 << i % 8 * 8;
    }
  return life_node_new_tile (rows, LIFE_MAX_PLANES);
}

void
life_node_read_states (const LifeNode *tile, guint8 *states)
{
  for (gsize i = 0; i < (gsize) LIFE_TILE_SIDE * 8; i++)
    {
      guint64 eight = 0;

      for (guint plane = 0; plane < tile->planes; plane++)
        {
          const guint64 bits = life_node_row (tile, plane, i / 8) >> i % 8 * 8 & 0xff;

          eight |= (((bits * LOW_BITS & 0x8040201008040201) + 0x7f7f7f7f7f7f7f7f) >> 7 & LOW_BITS)
                   << plane;
        }
      eight = GUINT64_TO_LE (eight);
      memcpy (states + 8 * i, &eight, sizeof eight);
    }
}

LifeNode *
life_node_new_branch (LifeNode *const children[4])
{
  LifeBranch branch = { .node.references = 1 };

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      LifeNode *child = children[quadrant];

      if (!child)
        continue;
      branch.children[quadrant] = child;
      branch.node.level = child->level + 1;
      branch.node.planes = MAX (branch.node.planes, child->planes);
      branch.density += life_node_density (child) / 4;
      if (!g_uint64_checked_add (&branch.node.population, branch.node.population,
                                 child->population))
        branch.node.population = G_MAXUINT64;
    }
  return branch.node.level ? g_memdup2 (&branch, sizeof branch) : NULL;
}

LifeNode *
life_node_ref (const LifeNode *node)
{
  LifeNode *counted = (LifeNode *) node;

  if (counted)
    g_atomic_int_inc (&counted->references);
  return counted;
}

/* Takes the next child to release from the list of dead branches, freeing those that have none
 * left. The list is linked through their first children. */
static LifeNode *
take_orphan (LifeBranch **dead)
{
  while (*dead)
    {
      LifeBranch *branch = *dead;

      for (guint quadrant = 1; quadrant < 4; quadrant++)
        if (branch->children[quadrant])
          return g_steal_pointer (&branch->children[quadrant]);
      *dead = (LifeBranch *) branch->children[0];
      g_free (branch);
    }
  return NULL;
}

void
life_node_unref (LifeNode *node)
{
  LifeBranch *dead = NULL;

  while (node)
    {
      LifeNode *next = NULL;

      if (g_atomic_int_dec_and_test (&node->references))
        {
          if (node->level == LIFE_TILE_LEVEL)
            g_free (node);
          else
            {
              LifeBranch *branch = (LifeBranch *) node;

              next = branch->children[0];
              branch->children[0] = (LifeNode *) dead;
              dead = branch;
            }
        }
      node = next ?: take_orphan (&dead);
    }
}

LifeNode *
life_node_centre (const LifeNode *node, guint level)
{
  LifeNode *quadrants[4];

  if (!node || node->level == level)
    return life_node_ref (node);

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      const guint inner = 3 - quadrant;
      const LifeNode *part = life_node_child (node, quadrant);

      while (part && part->level >= level)
        part = life_node_child (part, inner);

      LifeNode *padded = life_node_ref (part);
      while (padded && padded->level + 1U < level)
        {
          LifeNode *children[4] = { NULL };

          children[inner] = padded;
          padded = life_node_new_branch (children);
        }
      quadrants[quadrant] = padded;
    }
  return life_node_new_branch (quadrants);
}

gsize
life_node_get_size (const LifeNode *node)
{
  if (node->level > LIFE_TILE_LEVEL)
    return sizeof (LifeBranch);
  return sizeof (LifeTile) + sizeof (guint64) * LIFE_TILE_SIDE * node->planes;
}
